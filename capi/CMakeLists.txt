# A shared library that exports the C functions and nothing else.
function(sayso_c_library target name)
  sayso_configure(${target})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} VERSION ${PROJECT_VERSION} SOVERSION 0)
  target_compile_definitions(${target} PRIVATE SAYSO_BUILDING)
  target_include_directories(${target} PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  if(APPLE)
    target_link_options(${target} PRIVATE "LINKER:-exported_symbol,_sayso_*" LINKER:-dead_strip)
  elseif(NOT WIN32)
    target_link_options(${target} PRIVATE
      LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/sayso.map LINKER:--gc-sections)
  endif()
endfunction()

sayso_sources(sources .)
add_library(sayso_c_objects OBJECT ${sources})
sayso_configure(sayso_c_objects)
target_compile_definitions(sayso_c_objects PRIVATE SAYSO_BUILDING)
target_include_directories(sayso_c_objects PRIVATE ../include)
set(objects $<TARGET_OBJECTS:sayso_c_objects> $<TARGET_OBJECTS:sayso_objects>)

add_library(sayso_c SHARED ${objects})
add_library(sayso::c ALIAS sayso_c)
sayso_c_library(sayso_c sayso)
set_target_properties(sayso_c PROPERTIES EXPORT_NAME c)
target_link_libraries(sayso_c PRIVATE ${sayso_libraries})

add_library(sayso_c_static STATIC ${objects})
add_library(sayso::c_static ALIAS sayso_c_static)
set_target_properties(sayso_c_static PROPERTIES EXPORT_NAME c_static OUTPUT_NAME sayso$<$<BOOL:${MSVC}>:-static>)
target_include_directories(sayso_c_static PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(sayso_c_static PRIVATE ${sayso_libraries})

if(SAYSO_BUILD_IO)
  add_library(sayso_c_io SHARED io/io.cpp)
  add_library(sayso::c_io ALIAS sayso_c_io)
  sayso_c_library(sayso_c_io sayso-io)
  set_target_properties(sayso_c_io PROPERTIES EXPORT_NAME c_io)
  target_link_libraries(sayso_c_io PUBLIC sayso_c PRIVATE sayso_io)
endif()
