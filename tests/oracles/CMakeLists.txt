add_executable(dump_features dump_features.cpp)
sayso_configure(dump_features)
target_include_directories(dump_features PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(dump_features PRIVATE sayso::cpp)
