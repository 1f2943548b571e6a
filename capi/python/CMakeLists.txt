# Puts the C library inside the Python package. pip runs this, through pyproject.toml.
cmake_minimum_required(VERSION 3.22)
project(sayso_python C CXX)

add_subdirectory(../.. sayso EXCLUDE_FROM_ALL)
# A wheel holds no links, and ctypes opens a file of any name.
set_target_properties(sayso_c PROPERTIES
  EXCLUDE_FROM_ALL OFF PREFIX lib SUFFIX .so)
set_property(TARGET sayso_c PROPERTY VERSION)
set_property(TARGET sayso_c PROPERTY SOVERSION)
install(TARGETS sayso_c
  LIBRARY DESTINATION sayso COMPONENT python
  RUNTIME DESTINATION sayso COMPONENT python)
