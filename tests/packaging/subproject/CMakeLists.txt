# A user's project, which fetches sayso from REPOSITORY and refuses any change to its own settings.
cmake_minimum_required(VERSION 3.22)
project(user C CXX)
include(FetchContent)

function(read_settings variable)
  get_cmake_property(names VARIABLES)
  list(FILTER names INCLUDE REGEX
    "^(BUILD_|CPACK_|CMAKE_.*(FLAGS|STANDARD|BUILD_TYPE|OUTPUT_DIR|POSITION|VISIB|RPATH$|MODULE_PATH))")
  list(REMOVE_DUPLICATES names)
  foreach(name IN LISTS names)
    string(APPEND settings "${name}=${${name}}\n")
  endforeach()
  set(${variable} "${settings}" PARENT_SCOPE)
endfunction()

read_settings(before)
FetchContent_Declare(sayso GIT_REPOSITORY ${REPOSITORY} GIT_TAG ${COMMIT})
FetchContent_MakeAvailable(sayso)
read_settings(after)
if(NOT before STREQUAL after)
  message(FATAL_ERROR "sayso changed the settings from\n${before}to\n${after}")
endif()

add_executable(program ${PROGRAM})
target_link_libraries(program PRIVATE sayso::c)
