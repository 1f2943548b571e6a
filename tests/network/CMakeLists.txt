add_executable(embed_frames embed_frames.cpp)
sayso_configure(embed_frames)
target_include_directories(embed_frames PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(embed_frames PRIVATE sayso::cpp)
