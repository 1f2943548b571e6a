add_executable(benchmark_sayso sayso.cpp gallery.cpp peak.cpp)
sayso_configure(benchmark_sayso)
target_include_directories(benchmark_sayso PRIVATE .. ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(benchmark_sayso PRIVATE
  SAYSO_COMPILER="${CMAKE_CXX_COMPILER_ID}-${CMAKE_CXX_COMPILER_VERSION}")
target_link_libraries(benchmark_sayso PRIVATE sayso::cpp sayso::c hwy::hwy)

set(SAYSO_KALDI "" CACHE PATH "Where conda-forge's Kaldi is installed, to time it as a peer")
if(SAYSO_KALDI)
  add_executable(benchmark_kaldi kaldi.cpp)
  sayso_configure(benchmark_kaldi)
  target_include_directories(benchmark_kaldi SYSTEM PRIVATE
    ${SAYSO_KALDI}/include/kaldi ${SAYSO_KALDI}/include)
  target_compile_definitions(benchmark_kaldi PRIVATE OPENFST_VER=10800)
  target_link_directories(benchmark_kaldi PRIVATE ${SAYSO_KALDI}/lib)
  target_link_libraries(benchmark_kaldi PRIVATE kaldi-feat kaldi-matrix kaldi-base)
endif()
