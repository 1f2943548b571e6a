cmake_minimum_required(VERSION 3.22)
project(sayso VERSION 0.1.0 LANGUAGES C CXX
  DESCRIPTION "Speaker verification at the false-accept rate asked for")

option(SAYSO_BUILD_IO "Build sayso::io, which decodes files with FFmpeg" ${PROJECT_IS_TOP_LEVEL})
option(SAYSO_BUILD_CLI "Build the sayso command (needs SAYSO_BUILD_IO)" ${PROJECT_IS_TOP_LEVEL})
option(SAYSO_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(SAYSO_BUILD_EXAMPLES "Build the examples (needs SAYSO_BUILD_IO)" ${PROJECT_IS_TOP_LEVEL})
option(SAYSO_BUILD_BENCHMARKS "Build the benchmarks" OFF)
option(SAYSO_WARNINGS_AS_ERRORS "Fail on a compiler warning" OFF)

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
  set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
endif()

include(GNUInstallDirs)
include(cmake/Targets.cmake)
include(cmake/Dependencies.cmake)

add_subdirectory(src)
if(SAYSO_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
