# Read by find_package(sayso). Set SAYSO_STATIC before it to link the C libraries statically.
include(${CMAKE_CURRENT_LIST_DIR}/sayso-targets.cmake)

foreach(_sayso_target sayso::c sayso::c_io)
  if(TARGET ${_sayso_target}_shared AND NOT TARGET ${_sayso_target})
    if(SAYSO_STATIC)
      add_library(${_sayso_target} ALIAS ${_sayso_target}_static)
    else()
      add_library(${_sayso_target} ALIAS ${_sayso_target}_shared)
    endif()
  endif()
endforeach()
