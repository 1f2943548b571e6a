sayso_sources(core . storage audio features codebooks scorers fusion training)
sayso_sources(evaluation evaluation)
sayso_sources(kernels kernels)

set(built_in ${CMAKE_CURRENT_BINARY_DIR}/built_in.cpp)
file(GLOB built_in_files CONFIGURE_DEPENDS models/*.sayso models/recipes/*.json)
add_custom_command(OUTPUT ${built_in}
  COMMAND ${CMAKE_COMMAND} "-DFILES=${built_in_files}" -DOUTPUT=${built_in}
          -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
  DEPENDS ${built_in_files} ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
  COMMENT "Embedding the built-in Model and recipes" VERBATIM)

# Compiled once, for the C++ library and for both C libraries.
add_library(sayso_objects OBJECT ${core} ${evaluation} ${kernels} ${built_in} ${sayso_fetched_sources})
sayso_configure(sayso_objects)
target_include_directories(sayso_objects PRIVATE . ../include)
target_include_directories(sayso_objects SYSTEM PRIVATE ${SAYSO_KISSFFT_DIR} ${SAYSO_XXHASH_DIR})
# Eigen gets a namespace of its own here, so that the linker cannot mix our instances of its
# templates with those of a caller who compiles with other -m flags, and so another alignment.
target_compile_definitions(sayso_objects PRIVATE
  Eigen=sayso_eigen EIGEN_MPL2_ONLY EIGEN_STACK_ALLOCATION_LIMIT=16384
  SAYSO_VERSION="${PROJECT_VERSION}")
# The frame kernel reads one workspace as floats, vectors and complex numbers.
set_source_files_properties(kernels/frames.cpp PROPERTIES
  COMPILE_OPTIONS $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-fno-strict-aliasing>)
if(SAYSO_BUILD_FUZZERS)
  # Kernels parse nothing, and tracing their loops makes every test several times slower.
  set_property(SOURCE ${kernels} APPEND PROPERTY COMPILE_OPTIONS -fno-sanitize=fuzzer-no-link)
endif()
set_source_files_properties(${sayso_fetched_sources} PROPERTIES
  COMPILE_OPTIONS $<IF:$<CXX_COMPILER_ID:MSVC>,/w,-w>)
# For unity builds. Kernels stay apart, since Highway reads each once for every instruction set.
set_target_properties(sayso_objects PROPERTIES UNITY_BUILD_MODE GROUP)
set_source_files_properties(${core} PROPERTIES UNITY_GROUP core)
set_source_files_properties(${evaluation} PROPERTIES UNITY_GROUP evaluation)
target_link_libraries(sayso_objects PRIVATE
  Eigen3::Eigen nlohmann_json::nlohmann_json ${sayso_libraries})

add_library(sayso_cpp STATIC $<TARGET_OBJECTS:sayso_objects>)
add_library(sayso::cpp ALIAS sayso_cpp)
set_target_properties(sayso_cpp PROPERTIES EXPORT_NAME cpp OUTPUT_NAME sayso-cpp)
target_compile_features(sayso_cpp PUBLIC cxx_std_17)
target_include_directories(sayso_cpp PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(sayso_cpp PRIVATE "$<BUILD_INTERFACE:${sayso_libraries}>")

if(SAYSO_BUILD_IO)
  sayso_sources(io_sources io)
  add_library(sayso_io_objects OBJECT ${io_sources})
  sayso_configure(sayso_io_objects)
  target_include_directories(sayso_io_objects PRIVATE . ../include)
  target_link_libraries(sayso_io_objects PRIVATE PkgConfig::SAYSO_FFMPEG)

  add_library(sayso_io STATIC $<TARGET_OBJECTS:sayso_io_objects>)
  add_library(sayso::io ALIAS sayso_io)
  set_target_properties(sayso_io PROPERTIES EXPORT_NAME io OUTPUT_NAME sayso-io-cpp)
  target_link_libraries(sayso_io PUBLIC sayso_cpp PRIVATE $<BUILD_INTERFACE:PkgConfig::SAYSO_FFMPEG>)
endif()

if(SAYSO_BUILD_CLI AND SAYSO_BUILD_IO)
  find_package(CLI11 REQUIRED)
  sayso_sources(command_sources cli)
  list(FILTER command_sources EXCLUDE REGEX "main\\.cpp$")
  add_library(sayso_commands STATIC ${command_sources})
  sayso_configure(sayso_commands)
  target_include_directories(sayso_commands PUBLIC .)
  target_link_libraries(sayso_commands PUBLIC sayso_io PRIVATE nlohmann_json::nlohmann_json)

  add_executable(sayso cli/main.cpp)
  sayso_configure(sayso)
  target_link_libraries(sayso PRIVATE sayso_commands CLI11::CLI11)
  # The parser runs once, and takes a minute to optimise.
  target_compile_options(sayso PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
endif()
