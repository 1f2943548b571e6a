# Install rules, the files that find_package and pkg-config read, and CPack's settings.
include(CMakePackageConfigHelpers)

# Installed static libraries name what they need by linker flag. Finding it as packages would make
# those who link the shared library install the same development files, for nothing.
set(cxx_runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(REMOVE_ITEM cxx_runtime ${CMAKE_C_IMPLICIT_LINK_LIBRARIES})
set(system_flags ${cxx_runtime} ${CMAKE_DL_LIBS})
list(REMOVE_DUPLICATES system_flags)
list(TRANSFORM system_flags PREPEND -l REGEX "^[^/]")
set(core_flags
  ${SAYSO_HIGHWAY_LDFLAGS} ${SAYSO_SPEEXDSP_LDFLAGS} ${system_flags} ${CMAKE_THREAD_LIBS_INIT})

# Installs `targets`, and writes <package>.pc; `flags` is what the static ones among them need.
function(sayso_install package description requires targets flags)
  foreach(target IN LISTS targets)
    get_target_property(type ${target} TYPE)
    if(type STREQUAL STATIC_LIBRARY)
      target_link_libraries(${target} INTERFACE "$<INSTALL_INTERFACE:${flags}>")
    endif()
  endforeach()
  install(TARGETS ${targets} EXPORT sayso)

  set(folder ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig)
  file(RELATIVE_PATH includedir ${folder} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
  list(JOIN flags " " flags)
  configure_file(cmake/package.pc.in ${package}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${package}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

sayso_install(sayso "${PROJECT_DESCRIPTION}" "" "sayso_c;sayso_c_static;sayso_cpp" "${core_flags}")
install(FILES capi/sayso.h TYPE INCLUDE)
install(DIRECTORY include/sayso TYPE INCLUDE PATTERN io.hpp EXCLUDE)
if(SAYSO_BUILD_IO)
  sayso_install(sayso-io "Audio files for sayso, decoded by FFmpeg" "sayso = ${PROJECT_VERSION}"
    "sayso_c_io;sayso_c_io_static;sayso_io" "${SAYSO_FFMPEG_LDFLAGS}")
  set_target_properties(sayso_c_io PROPERTIES
    INSTALL_RPATH $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>)
  install(FILES capi/sayso_io.h TYPE INCLUDE)
  install(FILES include/sayso/io.hpp DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/sayso)
endif()
if(TARGET sayso)
  install(TARGETS sayso)
  install(FILES src/models/make_neural.py DESTINATION ${CMAKE_INSTALL_DATADIR}/sayso)
endif()
file(GLOB notices LICENSE NOTICE)
install(FILES ${notices} TYPE DOC)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/sayso)
install(EXPORT sayso NAMESPACE sayso:: FILE sayso-targets.cmake DESTINATION ${package_folder})
write_basic_package_version_file(sayso-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/sayso-config.cmake ${PROJECT_BINARY_DIR}/sayso-config-version.cmake
  DESTINATION ${package_folder})

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB TGZ)
  set(CPACK_PACKAGE_CONTACT "The sayso authors")
  set(CPACK_PACKAGE_FILE_NAME sayso-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION libdevel)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "libhwy-dev, libspeexdsp-dev, libavformat-dev, libavcodec-dev, libswresample-dev")
  set(CPACK_PACKAGE_DESCRIPTION "The command, and the C and C++ libraries with their headers.")
  include(CPack)
endif()
