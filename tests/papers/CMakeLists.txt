add_library(sayso_experiments STATIC
  scores.cpp hybrid_threshold.cpp conformity.cpp ../corpus/corpus.cpp)
target_include_directories(sayso_experiments PUBLIC ..)
target_link_libraries(sayso_experiments PUBLIC sayso_commands)

add_executable(reproduce_papers reproduce.cpp figures.cpp)
target_link_libraries(reproduce_papers PRIVATE sayso_experiments)

add_executable(test_papers recipes_test.cpp gate_test.cpp)
target_link_libraries(test_papers PRIVATE sayso_experiments sayso_test_support sayso::c_static)
target_compile_definitions(test_papers PRIVATE SAYSO_PROGRAM="$<TARGET_FILE:sayso>")
add_dependencies(test_papers sayso)

foreach(target sayso_experiments reproduce_papers test_papers)
  sayso_configure(${target})
  target_compile_options(${target} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O1>)
endforeach()

add_test(NAME papers COMMAND test_papers ~[corpus])
add_test(NAME papers_corpus COMMAND test_papers [corpus])
set_tests_properties(papers_corpus PROPERTIES SKIP_REGULAR_EXPRESSION "SAYSO_CORPUS must name")
