find_package(Catch2 REQUIRED)
set(SAYSO_TEST_ARGUMENTS "" CACHE STRING "Arguments for each Catch2 program, such as tags to leave out")
option(SAYSO_UNITY_TESTS "Compile each test program as one translation unit" OFF)
if(SAYSO_UNITY_TESTS)
  set(CMAKE_UNITY_BUILD ON)
  set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
endif()

sayso_sources(support support)
add_library(sayso_test_support STATIC ${support})
sayso_configure(sayso_test_support)
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(sayso_test_support PUBLIC . ../src)
target_link_libraries(sayso_test_support PUBLIC sayso::cpp Catch2::Catch2 hwy::hwy)
target_compile_definitions(sayso_test_support PUBLIC SAYSO_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")

# One program per folder, named test_<folder>; further arguments are libraries to link.
function(sayso_test folder)
  sayso_sources(sources ${folder})
  if(sources)
    add_executable(test_${folder} ${sources})
    sayso_configure(test_${folder})
    target_link_libraries(test_${folder} PRIVATE sayso_test_support ${ARGN})
    add_test(NAME ${folder} COMMAND test_${folder} ${SAYSO_TEST_ARGUMENTS})
  endif()
endfunction()

foreach(folder kernels storage features codebooks scorers fusion nouns evaluation training)
  sayso_test(${folder})
endforeach()
sayso_test(audio PkgConfig::SAYSO_SPEEXDSP)
sayso_test(capi sayso::c_static)
add_subdirectory(oracles)
add_subdirectory(network)
add_subdirectory(packaging)
if(SAYSO_BUILD_FUZZERS)
  add_subdirectory(fuzz)
endif()
if(TARGET sayso_commands)
  sayso_test(io sayso::io)
  sayso_test(lists sayso_commands)
  add_subdirectory(papers)
  sayso_test(corpus sayso_commands)
  target_sources(test_corpus PRIVATE papers/figures.cpp papers/scores.cpp)
  set_source_files_properties(papers/figures.cpp papers/scores.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  set_tests_properties(corpus PROPERTIES SKIP_REGULAR_EXPRESSION "SAYSO_CORPUS must name" COST 100)
endif()

# One pytest run per folder that has Python tests, named pytest_<folder>.
set(SAYSO_PYTHON "" CACHE FILEPATH "A Python with tests/requirements.txt, to run the Python tests")
if(SAYSO_PYTHON AND TARGET sayso)
  file(GLOB suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.py)
  list(TRANSFORM suites REPLACE "/.*" "")
  list(REMOVE_DUPLICATES suites)
  list(REMOVE_ITEM suites packaging)  # .ci/run has stages for it.
  set(environment SAYSO=$<TARGET_FILE:sayso> SAYSO_BUILD=${PROJECT_BINARY_DIR}
    OMP_NUM_THREADS=1 ORT_DISABLE_TELEMETRY=1)
  foreach(folder IN LISTS suites)
    add_test(NAME pytest_${folder} COMMAND ${SAYSO_PYTHON} -m pytest -q -rs tests/${folder}
      WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(pytest_${folder} PROPERTIES ENVIRONMENT "${environment}")
  endforeach()
endif()

if(NOT MSVC)
  # Test code is quicker to compile than to optimise. But the linker takes a test's instances of
  # templates in place of the library's, which halves the speed of the long corpus run.
  get_directory_property(programs BUILDSYSTEM_TARGETS)
  foreach(program IN LISTS programs)
    target_compile_options(${program} PRIVATE -O$<STREQUAL:${program},test_corpus>
      $<$<BOOL:${SAYSO_BUILD_FUZZERS}>:-fno-sanitize=fuzzer-no-link>)
  endforeach()
endif()
