sayso_sources(sources . kernels storage audio features codebooks scorers fusion evaluation training)

set(built_in ${CMAKE_CURRENT_BINARY_DIR}/built_in.cpp)
file(GLOB built_in_files CONFIGURE_DEPENDS models/*.sayso models/recipes/*.json)
add_custom_command(OUTPUT ${built_in}
  COMMAND ${CMAKE_COMMAND} "-DFILES=${built_in_files}" -DOUTPUT=${built_in}
          -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
  DEPENDS ${built_in_files} ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
  COMMENT "Embedding the built-in Model and recipes" VERBATIM)

# Compiled once, for the C++ library and for both C libraries.
add_library(sayso_objects OBJECT ${sources} ${built_in})
sayso_configure(sayso_objects)
target_include_directories(sayso_objects PRIVATE . ../include)
target_include_directories(sayso_objects SYSTEM PRIVATE ${KISSFFT_INCLUDE_DIR} ${XXHASH_INCLUDE_DIR})
# Eigen gets a namespace of its own here, so that the linker cannot mix our instances of its
# templates with those of a caller who compiles with other -m flags, and so another alignment.
target_compile_definitions(sayso_objects PRIVATE
  Eigen=sayso_eigen EIGEN_MPL2_ONLY EIGEN_STACK_ALLOCATION_LIMIT=16384
  SAYSO_VERSION="${PROJECT_VERSION}")
set(sayso_libraries hwy::hwy PkgConfig::SPEEXDSP Threads::Threads ${CMAKE_DL_LIBS})
target_link_libraries(sayso_objects PRIVATE
  Eigen3::Eigen nlohmann_json::nlohmann_json ${sayso_libraries})
set(sayso_libraries ${sayso_libraries} PARENT_SCOPE)

add_library(sayso_cpp STATIC $<TARGET_OBJECTS:sayso_objects>)
add_library(sayso::cpp ALIAS sayso_cpp)
set_target_properties(sayso_cpp PROPERTIES EXPORT_NAME cpp OUTPUT_NAME sayso-cpp)
target_compile_features(sayso_cpp PUBLIC cxx_std_17)
target_include_directories(sayso_cpp PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(sayso_cpp PRIVATE ${sayso_libraries})
