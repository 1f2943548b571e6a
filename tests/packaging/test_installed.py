"""Each way to link an installed sayso, in a folder outside the checkout."""

import shlex
from pathlib import Path

import pytest
from routes import (
    BUILD,
    ENROLL,
    HERE,
    OTHER,
    ROOT,
    SAME,
    build_project,
    check_example,
    needed_libraries,
    run,
    scores_of,
)

VERIFY = ROOT / "examples" / "c" / "verify.c"
C_PROJECT = {"LANGUAGE": "C", "PROGRAM": VERIFY, "LIBRARIES": "sayso::c;sayso::c_io"}


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    folder = tmp_path_factory.mktemp("install")
    run("cmake", "--install", BUILD, "--strip", "--prefix", folder / "before")
    return (folder / "before").rename(folder / "moved")


def pkg_config(prefix, *arguments):
    path = next(prefix.rglob("pkgconfig"))
    return shlex.split(run("pkg-config", "--cflags", "--libs", *arguments, PKG_CONFIG_PATH=path))


def library_folder(prefix):
    return next(prefix.rglob("libsayso.so")).parent


@pytest.mark.parametrize("static", [False, True])
def test_a_c_project_finds_the_package(prefix, tmp_path, static):
    program = build_project(
        "installed", tmp_path, CMAKE_PREFIX_PATH=prefix, SAYSO_STATIC=static, **C_PROJECT
    )
    check_example(program)
    assert ("libsayso" in needed_libraries(program)) != static


@pytest.mark.skipif("avx2" not in Path("/proc/cpuinfo").read_text(), reason="needs AVX2")
def test_a_cpp_project_with_its_own_eigen_can_use_avx2(prefix, tmp_path):
    program = build_project(
        "installed",
        tmp_path,
        CMAKE_PREFIX_PATH=prefix,
        CMAKE_CXX_FLAGS=" ".join(["-mavx2", run("pkg-config", "--cflags", "eigen3").strip()]),
        LANGUAGE="CXX",
        PROGRAM=HERE / "own_eigen.cpp",
        LIBRARIES="sayso::cpp;sayso::io",
    )
    check_example(program)


def test_the_library_defines_no_eigen_symbol_that_a_caller_could_replace(prefix):
    symbols = run("nm", "-C", "--defined-only", library_folder(prefix) / "libsayso-cpp.a")
    assert "sayso_eigen::" in symbols
    assert "Eigen::" not in symbols


def test_every_installed_header_has_what_it_includes(prefix, tmp_path):
    headers = [*prefix.rglob("*.hpp"), *prefix.rglob("*.h")]
    assert len(headers) == len([*ROOT.glob("include/**/*.hpp"), *ROOT.glob("capi/*.h")])
    eigen = run("pkg-config", "--cflags", "eigen3").split()
    run("c++", "-std=c++17", "-M", f"-I{prefix}/include", *eigen, *headers)


def test_pkg_config_links_the_file_decoder(prefix, tmp_path):
    program = tmp_path / "program"
    run(
        "cc", "-std=c99", "-pedantic-errors", VERIFY, *pkg_config(prefix, "sayso-io"), "-o", program
    )
    check_example(program, LD_LIBRARY_PATH=library_folder(prefix))


@pytest.mark.parametrize("static", [False, True])
def test_pkg_config_links_the_core(prefix, tmp_path, static):
    program, flags = tmp_path / "program", pkg_config(prefix, "sayso", *["--static"] * static)
    if static:
        flags[flags.index("-lsayso")] = "-l:libsayso.a"
    run("cc", HERE / "core_only.c", *flags, f"-Wl,-rpath,{library_folder(prefix)}", "-o", program)
    run(program, "enroll", tmp_path / "voice.vp", *ENROLL)
    scores_of([program], tmp_path / "voice.vp")
    assert ("libsayso" in needed_libraries(program)) != static


def test_the_stripped_core_is_small_and_links_no_ffmpeg(prefix):
    core = library_folder(prefix) / "libsayso.so"
    assert core.stat().st_size <= 5_000_000
    toolchain = {"libc", "libm", "libdl", "libpthread", "libstdc++", "libgcc_s"}
    others = {name for name in needed_libraries(core) - toolchain if not name.startswith("ld-")}
    assert others <= {"libhwy", "libspeexdsp"}


@pytest.mark.parametrize("generator", ["DEB", "TGZ"])
def test_a_package_does_the_main_job(tmp_path, generator):
    run("cpack", "--config", BUILD / "CPackConfig.cmake", "-G", generator, "-B", tmp_path)
    if generator == "DEB":
        (package,) = tmp_path.glob("*.deb")
        assert "libhwy" in run("dpkg-deb", "--field", package, "Depends")
        run("dpkg-deb", "--extract", package, tmp_path / "root")
        prefix = tmp_path / "root" / "usr"
    else:
        (package,) = tmp_path.glob("*.tar.gz")
        run("tar", "-xf", package, cwd=tmp_path)
        prefix = tmp_path / package.name.removesuffix(".tar.gz")

    command, voiceprint = prefix / "bin" / "sayso", tmp_path / "voice.vp"
    run(command, "enroll", "-o", voiceprint, *ENROLL)
    run(command, "verify", voiceprint, SAME)
    run(command, "verify", voiceprint, OTHER, exits=1)
    check_example(
        build_project("installed", tmp_path / "user", CMAKE_PREFIX_PATH=prefix, **C_PROJECT)
    )
