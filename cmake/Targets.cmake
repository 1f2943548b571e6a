# The settings that every target of the project shares. None of them reaches a consumer.
function(sayso_configure target)
  target_compile_features(${target} PRIVATE cxx_std_17)
  set_target_properties(${target} PROPERTIES
    POSITION_INDEPENDENT_CODE ON
    C_VISIBILITY_PRESET hidden
    CXX_VISIBILITY_PRESET hidden
    VISIBILITY_INLINES_HIDDEN ON
    CXX_STANDARD 17
    CXX_EXTENSIONS OFF)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4 /utf-8 $<$<BOOL:${SAYSO_WARNINGS_AS_ERRORS}>:/WX>)
  else()
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow
      -ffunction-sections -fdata-sections $<$<BOOL:${SAYSO_WARNINGS_AS_ERRORS}>:-Werror>)
    if(CMAKE_UNITY_BUILD)
      # These would complain of one file's private names as seen from the next.
      target_compile_options(${target} PRIVATE
        -Wno-shadow $<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-subobject-linkage>)
    endif()
  endif()
endfunction()

# Sets `variable` to the .cpp files of the given folders, so that a new file needs no entry.
function(sayso_sources variable)
  list(TRANSFORM ARGN APPEND /*.cpp)
  file(GLOB files CONFIGURE_DEPENDS ${ARGN})
  set(${variable} ${files} PARENT_SCOPE)
endfunction()
