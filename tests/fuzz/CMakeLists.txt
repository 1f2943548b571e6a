add_executable(write_fuzz_seeds seeds.cpp)
sayso_configure(write_fuzz_seeds)
target_link_libraries(write_fuzz_seeds PRIVATE sayso_test_support)
add_test(NAME fuzz_seeds COMMAND write_fuzz_seeds)
set_tests_properties(fuzz_seeds PROPERTIES FIXTURES_SETUP fuzz_seeds)

set(SAYSO_FUZZ_SECONDS 5 CACHE STRING "How long ctest runs each fuzzer")

function(sayso_fuzzer name)
  add_executable(fuzz_${name} ${name}.cpp mutator.cpp)
  sayso_configure(fuzz_${name})
  target_link_libraries(fuzz_${name} PRIVATE sayso_test_support ${ARGN})
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  add_test(NAME fuzz_${name}
    COMMAND fuzz_${name} corpus/${name} -max_total_time=${SAYSO_FUZZ_SECONDS} -timeout=60 -seed=1)
  set_tests_properties(fuzz_${name} PROPERTIES FIXTURES_REQUIRED fuzz_seeds)
endfunction()

sayso_fuzzer(model)
sayso_fuzzer(voiceprint)
sayso_fuzzer(recipe)
if(TARGET sayso_commands)
  sayso_fuzzer(lists sayso_commands)
endif()
