# What the core needs: the system's copy where there is one, or else a pinned release.
include(FetchContent)
find_package(Threads REQUIRED)
find_package(PkgConfig QUIET)

set(SAYSO_DOWNLOAD_DIR ${PROJECT_BINARY_DIR}/downloads CACHE PATH
  "Where the archives of missing dependencies are kept, as <name>.tar")

# Unpacks a release and sets `fetched` to its folder. Its own build is not run: we need only
# headers and a few files, which go into our libraries so that those stand alone once installed.
function(sayso_fetch name url sha256)
  message(STATUS "sayso: ${name} is not installed; using ${url}")
  FetchContent_Declare(sayso_${name} URL ${url} URL_HASH SHA256=${sha256}
    DOWNLOAD_DIR ${SAYSO_DOWNLOAD_DIR} DOWNLOAD_NAME ${name}.tar SOURCE_SUBDIR no-build)
  FetchContent_MakeAvailable(sayso_${name})
  FetchContent_GetProperties(sayso_${name} SOURCE_DIR folder)
  set(fetched ${folder} PARENT_SCOPE)
endfunction()

function(sayso_import target)
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE ${ARGN})
endfunction()

find_package(Eigen3 QUIET NO_MODULE)
if(NOT TARGET Eigen3::Eigen)
  sayso_fetch(eigen3 https://gitlab.com/libeigen/eigen/-/archive/3.4.0/eigen-3.4.0.tar.bz2
    b4c198460eba6f28d34894e3a5710998818515104d6e74e5cc331ce31e46e626)
  sayso_import(Eigen3::Eigen ${fetched})
endif()

find_package(nlohmann_json 3.10 QUIET)
if(NOT TARGET nlohmann_json::nlohmann_json)
  sayso_fetch(nlohmann-json3 https://github.com/nlohmann/json/archive/refs/tags/v3.11.2.tar.gz
    d69f9deb6a75e2580465c6c4c5111b89c4dc2fa94e3a85fcd2ffcd9a143d9273)
  sayso_import(nlohmann_json::nlohmann_json ${fetched}/include)
endif()

find_path(SAYSO_KISSFFT_DIR kissfft.hh PATH_SUFFIXES kissfft)
if(NOT SAYSO_KISSFFT_DIR)
  sayso_fetch(kissfft https://github.com/mborgerding/kissfft/archive/refs/tags/131.1.0.tar.gz
    76c1aac87ddb7258f34b08a13f0eebf9e53afa299857568346aa5c82bcafaf1a)
  set(SAYSO_KISSFFT_DIR ${fetched})
endif()

find_path(SAYSO_XXHASH_DIR xxhash.h)
if(NOT SAYSO_XXHASH_DIR)
  sayso_fetch(xxhash https://github.com/Cyan4973/xxHash/archive/refs/tags/v0.8.1.tar.gz
    3bb6b7d6f30c591dd65aaaff1c8b7a5b94d81687998ca9400082c739a690436c)
  set(SAYSO_XXHASH_DIR ${fetched})
endif()

if(PKG_CONFIG_FOUND)
  pkg_check_modules(SAYSO_HIGHWAY QUIET IMPORTED_TARGET libhwy>=1.0.3)
  pkg_check_modules(SAYSO_SPEEXDSP QUIET IMPORTED_TARGET speexdsp)
endif()

# Fetched code gets names of its own, so that it cannot collide with a caller's copy.
set(sayso_fetched_sources "")
if(TARGET hwy::hwy)
  # The enclosing project has chosen one.
elseif(SAYSO_HIGHWAY_FOUND)
  add_library(hwy::hwy ALIAS PkgConfig::SAYSO_HIGHWAY)
else()
  sayso_fetch(highway https://github.com/google/highway/archive/refs/tags/1.0.3.tar.gz
    566fc77315878473d9a6bd815f7de78c73734acdcb745c3dde8579560ac5440e)
  sayso_import(hwy::hwy ${fetched})
  target_compile_definitions(hwy::hwy INTERFACE hwy=sayso_hwy)
  list(APPEND sayso_fetched_sources
    ${fetched}/hwy/aligned_allocator.cc ${fetched}/hwy/per_target.cc ${fetched}/hwy/targets.cc)
endif()

if(NOT SAYSO_SPEEXDSP_FOUND)
  sayso_fetch(speexdsp https://downloads.xiph.org/releases/speex/speexdsp-1.2.1.tar.gz
    8c777343e4a6399569c72abc38a95b24db56882c83dbdb6c6424a5f4aeb54d3d)
  sayso_import(PkgConfig::SAYSO_SPEEXDSP ${fetched}/include ${fetched}/include/speex)
  target_compile_definitions(PkgConfig::SAYSO_SPEEXDSP INTERFACE
    OUTSIDE_SPEEX FLOATING_POINT RANDOM_PREFIX=speex_for_sayso)
  list(APPEND sayso_fetched_sources ${fetched}/libspeexdsp/resample.c)
endif()

# What the static libraries hand on to a program that links them from the build tree.
set(sayso_libraries hwy::hwy PkgConfig::SAYSO_SPEEXDSP Threads::Threads ${CMAKE_DL_LIBS})

if(SAYSO_BUILD_IO)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(SAYSO_FFMPEG REQUIRED IMPORTED_TARGET
    libavformat libavcodec libavutil>=57.24.100 libswresample)
endif()
