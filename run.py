#!/usr/bin/env python3
"""Runs imonopoly from this checkout, in a private environment that it makes when needed.

    python3 run.py [ARGS]              imonopoly ARGS; with none, hosts a game
    python3 run.py test [ARGS]         pytest ARGS; with --quick, only the fast tests
    python3 run.py dev PROGRAM [ARGS]  a developer's tool, such as ruff or mypy

Python 3.6 must get as far as finding a newer one. Hence the quoted annotations and the late tomllib.
"""

import contextlib
import hashlib
import importlib.util
import json
import os
import re
import shutil
import signal
import stat
import subprocess
import sys
import sysconfig
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NoReturn

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

OLDEST = (3, 11)
# Best first: the pinned packages come ready-built for these.
KNOWN_MINORS = (13, 12, 11, 14)
MOST_TEST_WORKERS = 5
# Windows runs a Python for x64 on ARM too, and that one has every package.
WITHOUT_PACKAGES = {
    "win-arm64": "This Python is for ARM, and gRPC (the package grpcio) is not built for Windows on ARM.",
    "win32": "This Python is a 32-bit one, and the package psutil is not built for those.",
}

ROOT = Path(__file__).resolve().parent
CONSTRAINTS = ROOT / "constraints.txt"
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if sys.platform == "win32" else "bin")
PYTHON = PROGRAMS / ("python.exe" if sys.platform == "win32" else "python")
STAMP = VENV / "stamp.json"
LOCK = VENV / "lock"
LOG = VENV / "install.log"


class SetupError(Exception):
    """What went wrong and what to do about it, in words for someone who is no programmer."""


def main(arguments: "list[str]") -> NoReturn:
    if sys.version_info[:2] < OLDEST or sysconfig.get_platform() in WITHOUT_PACKAGES:
        replace_process_with([suitable_python(), str(ROOT / "run.py"), *arguments])
    if arguments[:1] == ["test"]:
        prepare({"test"})
        os.chdir(ROOT)
        # The tests start hundreds of programs, each of which would compile all the source again.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        run_in_environment([str(PYTHON), "-m", "pytest", *parallel_options(arguments[1:]), *arguments[1:]])
    if arguments[:1] == ["dev"]:
        if not arguments[1:]:
            raise SetupError("dev takes a program to run, as in: python3 run.py dev ruff check")
        prepare({"test", "dev"})
        os.chdir(ROOT)
        os.environ["PATH"] = os.pathsep.join([str(PROGRAMS), os.environ.get("PATH", "")])
        run_in_environment([shutil.which(arguments[1]) or arguments[1], *arguments[2:]])
    prepare({"postgres"} if names_database(arguments) else set())
    # Without -P, a folder named coordinator or ledger where the caller stands would be taken for ours.
    run_in_environment([str(PYTHON), "-P", "-m", "imonopoly", *arguments])


def names_database(arguments: "list[str]") -> bool:
    """PostgreSQL's driver is fetched only if an argument or a variable names a database."""
    settings = [value for name, value in os.environ.items() if name.startswith("IMONOPOLY_")]
    return any(re.search(r"(?i)(^|=)postgres(ql)?://", word) for word in [*arguments, *settings])


def say(text: str) -> None:
    """Standard output belongs to the program, whose caller may be reading JSON from it."""
    print(text, file=sys.stderr, flush=True)


def run_in_environment(command: "list[str]") -> NoReturn:
    """In a Mac's iCloud folders the files under .venv become hidden, and Python skips a hidden .pth file.

    They are shown again here. But iCloud may hide them anew before a child process starts, so the checkout is
    named in a variable too.
    """
    if hasattr(os, "chflags"):
        for link in site_packages().glob("*.pth"):
            with contextlib.suppress(OSError):
                os.chflags(link, getattr(link.stat(), "st_flags", 0) & ~stat.UF_HIDDEN)
    replace_process_with(command, PYTHONPATH=str(ROOT))


def replace_process_with(command: "list[str]", **own_variables: str) -> NoReturn:
    """Hands the streams, the signals and the exit status over to the command."""
    foreign = ("PYTHONPATH", "PYTHONHOME", "__PYVENV_LAUNCHER__")
    variables = {name: value for name, value in os.environ.items() if name not in foreign}
    variables.update(own_variables)
    try:
        if sys.platform == "win32":
            # Windows has no true exec. Ctrl-C reaches the child as well, which needs time to close its game.
            for number in (signal.SIGINT, signal.SIGBREAK):
                signal.signal(number, lambda *_: None)
            sys.exit(subprocess.call(command, env=variables))
        else:
            os.execve(command[0], command, variables)
    except OSError as error:
        raise SetupError(f"cannot start {command[0]}: {error.strerror}") from None


def parallel_options(arguments: "list[str]") -> "list[str]":
    """Workers take seconds to start and hide the terminal, so a choice of tests or a debugger gets none."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    alone = ("-k", "-n", "-s", "--numprocesses", "--capture", "--pdb", "--trace", "--co", "--lf", "no:xdist")
    if cores < 2 or any(word.startswith(alone) or ".py" in word for word in arguments):
        return []
    # One more fills the waits for a host. With more still, browsers crowd each other and need more CPU time.
    workers = min(cores if "--quick" in arguments else cores + 1, MOST_TEST_WORKERS)
    # By file, so that a module's host or browser is started once, and in the order of tests/conftest.py.
    return ["-n", str(workers), "--dist", "loadfile", "--no-loadscope-reorder"]


# Finding a Python


def suitable_python() -> str:
    for command in possible_pythons():
        found = suitable(command)
        if found:
            return found
    if sysconfig.get_platform() in WITHOUT_PACKAGES:
        raise SetupError(
            f"{WITHOUT_PACKAGES[sysconfig.get_platform()]}\n"
            "Use imonopoly's download for Windows (docs/teach/download.md), or install the Python called\n"
            '"Windows installer (64-bit)" from https://www.python.org/downloads/ and run this again.\n'
            "Both need a 64-bit Windows, and on ARM they need Windows 11."
        )
    advice = {
        "win32": "or run: winget install Python.Python.3.13",
        "darwin": "or run: brew install python@3.13",
    }.get(sys.platform, "or from your system's packages, such as: sudo apt install python3.11-venv")
    raise SetupError(
        f"imonopoly needs Python {OLDEST[0]}.{OLDEST[1]} or later. "
        f"This is {sys.version_info[0]}.{sys.version_info[1]}, and no newer one was found.\n"
        f"Install one from https://www.python.org/downloads/ {advice}\n"
        "Then run this again."
    )


def possible_pythons() -> "Iterator[list[str]]":
    names = [*(f"python3.{minor}" for minor in KNOWN_MINORS), "python3", "python"]
    for name in names:
        yield [name]
    if sys.platform == "win32":
        for minor in KNOWN_MINORS:
            yield ["py", f"-3.{minor}"]
        yield ["py", "-3"]
    for folder, pattern in usual_folders():
        with contextlib.suppress(OSError):
            for path in sorted(Path(folder).glob(pattern), reverse=True):
                if re.fullmatch(r"python[\d.]*(exe)?", path.name):
                    yield [str(path)]


def usual_folders() -> "list[tuple[str, str]]":
    home = os.environ.get("USERPROFILE" if sys.platform == "win32" else "HOME", str(ROOT))
    pyenv = os.environ.get("PYENV_ROOT", f"{home}/.pyenv")
    if sys.platform == "win32":
        return [
            (f"{home}/AppData/Local/Programs/Python", "Python3*/python.exe"),
            (f"{home}/AppData/Local/Python", "pythoncore-3*/python.exe"),
            (os.environ.get("PROGRAMFILES", "C:/Program Files"), "Python3*/python.exe"),
            ("C:/", "Python3*/python.exe"),
            (pyenv, "pyenv-win/versions/3*/python.exe"),
            (f"{home}/AppData/Roaming/uv/python", "cpython-3*/python.exe"),
            (home, "*conda3/python.exe"),
        ]
    on_path = [folder for folder in os.get_exec_path() if Path(folder).is_absolute()]
    return [
        (pyenv, "versions/3*/bin/python3"),
        *((folder, "python3*") for folder in [*on_path, "/opt/homebrew/bin", "/usr/local/bin", "/usr/bin"]),
        ("/Library/Frameworks/Python.framework/Versions", "3*/bin/python3"),
        (f"{home}/.local/share/uv/python", "cpython-3*/bin/python3"),
        (home, "*conda3/bin/python3"),
    ]


def suitable(command: "list[str]") -> "str | None":
    """Asks the program itself: a name may be a pyenv shim or the Microsoft Store's stub, with no Python."""
    fits = f"sys.version_info >= {OLDEST} and sysconfig.get_platform() not in {tuple(WITHOUT_PACKAGES)}"
    question = f"import json, sys, sysconfig; {fits} and print(json.dumps(sys.executable))"
    try:
        answer = subprocess.check_output(
            [*command, "-I", "-c", question], stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL, timeout=30
        )
        return str(json.loads(answer))
    except (OSError, subprocess.SubprocessError, ValueError):
        return None


# The private environment


def prepare(extras: "set[str]") -> None:
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    key = key_of(project)
    stamp = valid_stamp(key)
    if stamp and extras <= set(stamp["extras"]):
        return
    with lock() as held:
        stamp = valid_stamp(key)  # whoever had the lock may have done the work
        if stamp and extras <= set(stamp["extras"]):
            return
        options = []
        if stamp:
            # Extras are added in place, so that a game can still be hosted if adding them fails.
            extras = extras | set(stamp["extras"])
            if stamp.get("adding"):
                options = ["--ignore-installed"]  # a package may be half there
            write_stamp({**stamp, "adding": True})
        else:
            say(f"Setting up in {VENV}. This needs the internet once, and takes a minute or so.")
            make_environment(held)
        wanted = [line for extra in sorted(extras) for line in project["optional-dependencies"][extra]]
        install([*options, *project["dependencies"], *wanted], held)
        link_checkout(project)
        write_stamp({"key": key, "extras": sorted(extras), "files": installed_files()})
        say("Ready.")


def key_of(project: "dict[str, Any]") -> str:
    """All that an environment depends on. Its programs hold its path, so it does not survive a move."""
    needs = [project.get(field) for field in ("version", "dependencies", "optional-dependencies")]
    interpreter = [sys.version, os.path.realpath(sys.base_prefix)]
    facts = [needs, CONSTRAINTS.read_text(encoding="utf-8"), interpreter, str(ROOT)]
    return hashlib.sha256(json.dumps(facts).encode()).hexdigest()


def valid_stamp(key: str) -> "dict[str, Any] | None":
    """The stamp is written last, so an environment whose making was interrupted has none."""
    try:
        stamp: dict[str, Any] = json.loads(STAMP.read_bytes())
        is_valid = stamp["key"] == key and all(
            os.access(f"{VENV}/{name}", os.F_OK) for name in stamp["files"]
        )
    except (OSError, ValueError, KeyError, TypeError):
        return None
    return stamp if is_valid else None


def write_stamp(stamp: "dict[str, Any]") -> None:
    draft = STAMP.with_suffix(".new")
    draft.write_text(json.dumps(stamp), encoding="utf-8")
    for _ in range(25):
        with contextlib.suppress(PermissionError):  # on Windows, while a virus scanner has either file open
            draft.replace(STAMP)
            return
        time.sleep(0.1)
    draft.replace(STAMP)


def installed_files() -> "list[str]":
    """Lists the files that must still be there next time. Those of pip and of caches may change."""
    packages = [entry for entry in site_packages().iterdir() if not re.match(r"pip(-|$)", entry.name)]
    paths = [PYTHON, VENV / "pyvenv.cfg", *packages, *(path for top in packages for path in top.rglob("*"))]
    names = (path.relative_to(VENV) for path in paths)
    return [name.as_posix() for name in names if "__pycache__" not in name.parts]


def site_packages() -> Path:
    return Path(sysconfig.get_path("purelib", "venv", {"base": str(VENV)}))


@contextlib.contextmanager
def lock() -> "Iterator[tuple[int, ...]]":
    """Takes a system lock, which no crash leaves behind. Yields what a child must inherit to share it."""
    VENV.mkdir(exist_ok=True)
    with LOCK.open("ab") as file:
        if not try_lock(file.fileno()):
            say("Waiting for another run.py to finish setting up.")
            while not try_lock(file.fileno()):
                time.sleep(0.2)
        # A pip that outlives a killed run.py must go on keeping others out.
        yield () if sys.platform == "win32" else (file.fileno(),)


def try_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True


def make_environment(held: "tuple[int, ...]") -> None:
    if not (importlib.util.find_spec("venv") and importlib.util.find_spec("ensurepip")):
        raise SetupError(
            "this Python lacks the venv or ensurepip module, which some systems package apart.\n"
            f"On Debian or Ubuntu: sudo apt install python3.{sys.version_info[1]}-venv\n"
            "Then run this again."
        )
    STAMP.unlink(missing_ok=True)
    for entry in VENV.iterdir():
        if entry.is_dir() and not entry.is_symlink():
            shutil.rmtree(entry)
        elif entry != LOCK:
            entry.unlink()
    # sys.executable may be the very environment that has just been cleared.
    python = getattr(sys, "_base_executable", sys.executable)
    say(f"Making an environment for Python {sys.version.split()[0]}")
    run_logged([python, "-I", "-m", "venv", str(VENV)], held, "the environment could not be made.")


def install(requirements: "list[str]", held: "tuple[int, ...]") -> None:
    say("Fetching packages")
    pip = [str(PYTHON), "-I", "-m", "pip", "install", "--disable-pip-version-check", "--no-input"]
    # Wheels only: building gRPC takes a compiler and most of an hour.
    options = ["--no-user", "--only-binary", ":all:", "--constraint", str(CONSTRAINTS)]
    failure = "the packages could not be installed. Check the connection to the internet, and run this again."
    if sys.version_info[1] not in KNOWN_MINORS:
        failure += f"\nThey may not be built for this Python yet; they are for 3.{KNOWN_MINORS[0]}."
    run_logged([*pip, *options, *requirements], held, failure)


def run_logged(command: "list[str]", held: "tuple[int, ...]", failure: str) -> None:
    """Shows a line for each package, and keeps the rest for when it fails."""
    lines = []
    with subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        pass_fds=held,
        errors="replace",
    ) as process:
        for line in process.stdout or ():
            lines.append(line)
            package = re.match(r"Collecting ([\w.-]+)", line)
            if package:
                say(f"  {package[1]}")
            elif line.startswith("Installing collected"):
                say("Installing them")
            elif "Retrying" in line:
                say("  no answer; trying again")
    LOG.write_text("".join(lines), encoding="utf-8")
    if process.returncode:
        if lacks_a_wheel("".join(lines)):
            failure = (
                f"a package is not built for Python {sys.version.split()[0]} on {sysconfig.get_platform()}. "
                f"Try Python 3.{KNOWN_MINORS[0]}, or a download (docs/teach/download.md)."
            )
        last_words = "".join(f"    {line.strip()[:200]}\n" for line in lines[-3:] if line.strip())
        raise SetupError(f"{failure}\n{last_words}The whole report is in {LOG}")


def lacks_a_wheel(report: str) -> bool:
    """pip says much the same when it is offline, but then it has retried, or has found no other package."""
    has_found_others = re.search(r"(?m)^\s*(Downloading|Using cached|Processing) ", report)
    has_missed_one = re.search("No matching distribution|no matching distributions", report)
    return bool(has_found_others and has_missed_one) and "Retrying" not in report


def link_checkout(project: "dict[str, Any]") -> None:
    """Writes what an editable install would, without fetching a build tool: a path and a version."""
    packages = site_packages()
    record = f"{project['name']}-{project['version']}.dist-info"
    files = {
        # Relative, because Python reads this file in a code page that may not spell the user's name.
        f"{project['name']}.pth": os.path.relpath(ROOT, packages) + "\n",
        f"{record}/METADATA": (
            f"Metadata-Version: 2.1\nName: {project['name']}\nVersion: {project['version']}\n"
        ),
    }
    files[f"{record}/RECORD"] = "".join(f"{name},,\n" for name in [*files, f"{record}/RECORD"])
    (packages / record).mkdir(exist_ok=True)
    for name, text in files.items():
        (packages / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except SetupError as error:
        say(f"run.py: {error}")
        sys.exit(2)
    except OSError as error:
        say(f"run.py: could not set up in {ROOT}: {error}")
        say("The folder must be complete and writable, with some room on its disk.")
        sys.exit(2)
    except KeyboardInterrupt:
        say("run.py: interrupted. Run it again to finish setting up.")
        sys.exit(130)
