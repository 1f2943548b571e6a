# A user's project, which links PROGRAM against LIBRARIES of an installed sayso.
cmake_minimum_required(VERSION 3.22)
project(user ${LANGUAGE})

find_package(sayso 0.1 REQUIRED)
add_executable(program ${PROGRAM})
target_link_libraries(program PRIVATE ${LIBRARIES})
