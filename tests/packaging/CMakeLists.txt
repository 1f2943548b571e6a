add_executable(core_only core_only.c)
sayso_configure(core_only)
target_link_libraries(core_only PRIVATE sayso::c)
