"""The parts of tools/bundle that need no network. `python -m tests.bundle` tries a whole download."""

import hashlib
import shutil
import struct
import subprocess
import tomllib
import zipfile
from pathlib import Path

import distlib
import pytest
import yaml

from tests.support.hosts import ROOT
from tools.bundle import archives, conda_packages, licences, wheels
from tools.bundle.__main__ import add_launcher
from tools.bundle.native_check import NativeCheck
from tools.bundle.platforms import PLATFORMS, PYTHON, BuildError

WINDOWS, APPLE, INTEL_MAC, LINUX = PLATFORMS.values()
A_WINDOWS_PROGRAM = Path(distlib.__file__).parent / "t64.exe"


def problems(platform, runtime, python, **libraries):
    files = {platform.python: python} | {Path(f"lib/{name}.dylib"): code for name, code in libraries.items()}
    for path, code in files.items():
        (runtime / path).parent.mkdir(exist_ok=True)
        (runtime / path).write_bytes(code)
    return [problem.partition(": ")[2] for problem in NativeCheck(platform, runtime).problems()]


def mach_o(*imports, macos=12, signed=True):
    """A program for Apple's processors, with no code in it."""

    def naming(command, fields, name):
        text = name.encode().ljust(-(-(len(name) + 1) // 8) * 8 + len(fields) % 8, b"\0")
        return struct.pack("<3I", command, 12 + len(fields + text), 12 + len(fields)) + fields + text

    page = 4096
    commands = [naming(0xC, bytes(12), name) for name in imports]
    commands += [
        naming(0x8000001C, b"", "@loader_path/../lib"),
        struct.pack("<6I", 0x32, 24, 1, macos << 16, 0, 0),
    ]
    commands += [struct.pack("<4I", 0x1D, 16, page, 96)] * signed
    header = struct.pack("<8I", 0xFEEDFACF, 0x0100000C, 0, 2, len(commands), len(b"".join(commands)), 0, 0)
    code = b"".join([header, *commands]).ljust(page, b"\0")
    directory = struct.pack(">9I4BI", 0xFADE0C02, 76, 0x20001, 2, 44, 0, 0, 1, page, 32, 2, 0, 12, 0)
    return code + struct.pack(">5I", 0xFADE0CC0, 96, 1, 0, 20) + directory + hashlib.sha256(code).digest()


def test_a_windows_program_needs_its_libraries_beside_it_with_their_symbols(tmp_path):
    program = A_WINDOWS_PROGRAM.read_bytes()
    assert problems(WINDOWS, tmp_path, program) == []
    needy = program.replace(b"SHLWAPI.dll", b"MSVCP14.dll")
    assert problems(WINDOWS, tmp_path, needy) == ["msvcp14.dll is not found"]
    (tmp_path / "msvcp14.dll").write_bytes(program)
    assert problems(WINDOWS, tmp_path, needy)[0].startswith("msvcp14.dll lacks Path")


def test_a_mac_program_needs_its_libraries_on_a_relative_path(tmp_path):
    program = mach_o("/usr/lib/libSystem.B.dylib", "@rpath/dice.dylib")
    assert problems(APPLE, tmp_path, program) == ["@rpath/dice.dylib is not found"]
    assert problems(APPLE, tmp_path, program, dice=mach_o()) == []
    absolute = str(tmp_path / "lib/dice.dylib")
    assert problems(APPLE, tmp_path, mach_o(absolute)) == [f"{absolute} is not found"]


@pytest.mark.parametrize(
    ("platform", "program", "problem"),
    [
        (APPLE, mach_o(signed=False), "its code signature is missing or broken"),
        (APPLE, mach_o().replace(b"../lib", b"../bin"), "its code signature is missing or broken"),
        (APPLE, mach_o(macos=14), "it needs macOS 14.0"),
        (INTEL_MAC, mach_o(), "it is not made for osx-64"),
        (LINUX, mach_o(), "it is not made for linux-64"),
    ],
    ids=["unsigned", "changed", "too new", "another processor", "another system"],
)
def test_a_program_that_its_system_would_refuse_is_named(tmp_path, platform, program, problem):
    assert problems(platform, tmp_path, program) == [problem]


@pytest.mark.skipif(not shutil.which("gcc"), reason="needs gcc")
def test_a_linux_module_needs_its_libraries_and_pythons_symbols(tmp_path):
    def compiled(path, source, *options):
        path.parent.mkdir(exist_ok=True)
        command = ["gcc", "-shared", "-fPIC", "-nostdlib", "-o", path, "-xc", "-", *options]
        subprocess.run(command, input=source, text=True, check=True)

    compiled(python := tmp_path / LINUX.python, "void PyOld(void) {}")
    compiled(dice := tmp_path / "lib/libdice.so", "void roll(void) {}")
    module = "void roll(void), PyOld(void), PyNew(void); void play(void) { roll(); PyOld(); %s }"
    linked = (f"-L{dice.parent}", "-ldice", "-Wl,-rpath,$ORIGIN/../lib")
    compiled(tmp_path / "modules/game.so", module % "", *linked)
    assert problems(LINUX, tmp_path, python.read_bytes()) == []
    compiled(tmp_path / "modules/game.so", module % "PyNew();", *linked)
    dice.unlink()
    assert problems(LINUX, tmp_path, python.read_bytes()) == [
        "libdice.so is not found",
        "nothing that it loads has PyNew",
    ]


@pytest.mark.parametrize(("platform", "wanted"), [(WINDOWS, {"game", "tint"}), (APPLE, {"game"})])
def test_what_only_the_other_system_needs_is_installed_for_it(tmp_path, monkeypatch, platform, wanted):
    for name, needs in {"game": "Requires-Dist: tint; sys_platform == 'win32'\n", "tint": ""}.items():
        with zipfile.ZipFile(tmp_path / f"{name}-1-py3-none-any.whl", "w") as wheel:
            wheel.writestr(f"{name}.py", "")
            wheel.writestr(
                f"{name}-1.dist-info/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: 1\n{needs}"
            )
            wheel.writestr(f"{name}-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
            wheel.writestr(f"{name}-1.dist-info/RECORD", f"{name}-1.dist-info/METADATA,,\n")
    monkeypatch.setenv("UV_NO_CACHE", "1")
    wheels.install(platform, ["--no-index", "--find-links", str(tmp_path), "game"], target := tmp_path / "to")
    assert {module.stem for module in target.glob("*.py")} == wanted
    with pytest.raises(BuildError, match="no licence came with game"):
        licences.gather([], target, tmp_path / "licences")


def test_without_micromamba_it_says_what_is_needed(tmp_path, monkeypatch):
    monkeypatch.setattr(conda_packages.platformdirs, "user_cache_path", lambda _: tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BuildError, match=r"micromamba.*not on the PATH"):
        conda_packages.fetch(LINUX)


def test_a_package_that_is_not_as_pinned_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(conda_packages.platformdirs, "user_cache_path", lambda _: tmp_path)
    for file in tomllib.loads(conda_packages.PINS.read_text(encoding="utf-8"))[LINUX.name]:
        (info := tmp_path / LINUX.name / Path(file).stem / "info").mkdir(parents=True)
        (info / "repodata_record.json").touch()
        (tmp_path / LINUX.name / file).touch()
    with pytest.raises(BuildError, match=r"is not the file that conda_pins\.toml names"):
        conda_packages.fetch(LINUX)


def test_an_archive_that_is_too_large_or_too_deep_is_not_left_behind(tmp_path, monkeypatch):
    (folder := tmp_path / "work/top").mkdir(parents=True)
    (folder / "runtime" / WINDOWS.site_packages).mkdir(parents=True)
    add_launcher(WINDOWS, folder)
    assert (
        f"%HERE:~{259 - archives.LONGEST_INNER_PATH},1%".encode() in (folder / WINDOWS.launcher).read_bytes()
    )
    monkeypatch.setattr(archives, "MOST_BYTES", 1000)
    with pytest.raises(BuildError, match="must stay under 1,000"):
        archives.pack(WINDOWS, folder, [], tmp_path / "out.zip")
    (folder / ("x" * (archives.LONGEST_INNER_PATH + 1))).touch()
    with pytest.raises(BuildError, match="too many for Windows"):
        archives.pack(WINDOWS, folder, [], tmp_path / "out.zip")
    assert not (tmp_path / "out.zip").exists()


def test_every_platform_has_a_pinned_python_and_is_built_and_played_for_a_release():
    pins = tomllib.loads(conda_packages.PINS.read_text(encoding="utf-8"))
    assert {name for name in pins if any(f.startswith(f"python-{PYTHON}.") for f in pins[name])} == set(
        PLATFORMS
    )
    jobs = yaml.safe_load((ROOT / ".github/workflows/release.yml").read_bytes())["jobs"]
    assert set(jobs["build"]["strategy"]["matrix"]["platform"]) == set(PLATFORMS)
    assert {each["platform"] for each in jobs["play"]["strategy"]["matrix"]["include"]} == set(PLATFORMS)
