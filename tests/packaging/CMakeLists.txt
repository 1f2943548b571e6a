add_executable(core_only core_only.c)
sayso_configure(core_only)
target_link_libraries(core_only PRIVATE sayso::c)
# A sanitized library needs the sanitizers' C++ runtime in the program.
set_target_properties(core_only PROPERTIES LINKER_LANGUAGE CXX)
