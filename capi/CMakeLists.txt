# Makes lib<file> from `sources` and the objects of `cpp_objects`, twice over: sayso_<name> is
# shared and exports the C functions alone, and sayso_<name>_static is static.
function(sayso_c_library name file sources cpp_objects)
  set(target sayso_${name})
  add_library(${target}_objects OBJECT ${sources})
  sayso_configure(${target}_objects)
  target_compile_definitions(${target}_objects PRIVATE SAYSO_BUILDING)
  target_include_directories(${target}_objects PRIVATE . ../include)
  target_compile_options(${target}_objects PRIVATE $<$<BOOL:${SAYSO_ABI_DEBUG_INFO}>:-g>)

  set(objects $<TARGET_OBJECTS:${target}_objects> $<TARGET_OBJECTS:${cpp_objects}>)
  add_library(${target} SHARED ${objects})
  add_library(${target}_static STATIC ${objects})
  set_target_properties(${target} PROPERTIES
    EXPORT_NAME ${name}_shared OUTPUT_NAME ${file} VERSION ${PROJECT_VERSION} SOVERSION 0)
  set_target_properties(${target}_static PROPERTIES
    EXPORT_NAME ${name}_static OUTPUT_NAME ${file}$<$<BOOL:${MSVC}>:-static>)
  foreach(library ${target} ${target}_static)
    target_include_directories(${library} PUBLIC
      $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
    target_link_libraries(${library} PRIVATE "$<BUILD_INTERFACE:${ARGN}>")
  endforeach()
  if(APPLE)
    target_link_options(${target} PRIVATE "LINKER:-exported_symbol,_sayso_*" LINKER:-dead_strip)
  elseif(NOT WIN32)
    target_link_options(${target} PRIVATE
      LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/sayso.map LINKER:--gc-sections)
  endif()

  add_library(sayso::${name}_shared ALIAS ${target})
  add_library(sayso::${name}_static ALIAS ${target}_static)
  if(SAYSO_STATIC)
    add_library(sayso::${name} ALIAS ${target}_static)
  else()
    add_library(sayso::${name} ALIAS ${target})
  endif()
endfunction()

sayso_sources(sources .)
sayso_c_library(c sayso "${sources}" sayso_objects ${sayso_libraries})

if(SAYSO_BUILD_IO)
  sayso_c_library(c_io sayso-io io/io.cpp sayso_io_objects PkgConfig::SAYSO_FFMPEG)
  target_link_libraries(sayso_c_io PUBLIC sayso_c PRIVATE sayso_cpp)
  target_link_libraries(sayso_c_io_static PUBLIC sayso_c_static)
endif()
