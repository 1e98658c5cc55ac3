"""The lessons that a teacher can choose from: the shipped ones, and those that she has saved."""

import hashlib
import re
from abc import ABC, abstractmethod
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

from imonopoly.bad_input import BadInput, unknown
from imonopoly.setup.config import parse_config, read_config
from imonopoly.setup.lesson_keys import SHIPPED
from imonopoly.setup.plan import Plan
from imonopoly.setup.text_files import read_text
from imonopoly.storage.atomic_files import os_errors_as_bad_input, write_atomically

MOST_OWN = 100
_LONGEST_NAME = 50  # in characters, each of which may take four bytes of a file's name
_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")  # Windows has no files of these names


class OwnLessons(ABC):
    """One teacher's lessons, as TOML by name. Every method may raise BadInput."""

    @abstractmethod
    def names(self) -> list[str]: ...

    @abstractmethod
    def read(self, name: str) -> str: ...

    @abstractmethod
    def write(self, name: str, toml: str) -> None: ...

    @abstractmethod
    def remove(self, name: str) -> None: ...


@dataclass(frozen=True)
class LessonsFolder(OwnLessons):
    path: Path

    @classmethod
    def among(cls, games: Path) -> "LessonsFolder":
        return cls(games / "lessons")

    def names(self) -> list[str]:
        return sorted(file.stem for file in self.path.glob("[!.]*.toml") if file.stem.isprintable())

    def read(self, name: str) -> str:
        return read_text(self._file(name))

    def write(self, name: str, toml: str) -> None:
        with os_errors_as_bad_input(self.path):
            self.path.mkdir(parents=True, exist_ok=True)
            write_atomically(self._file(name), toml.encode())

    def remove(self, name: str) -> None:
        with os_errors_as_bad_input(self.path):
            self._file(name).unlink(missing_ok=True)

    def _file(self, name: str) -> Path:
        return self.path / f"{name}.toml"


def own_names(own: OwnLessons) -> list[str]:
    return [name for name in own.names() if name not in SHIPPED]


def name_for(title: str) -> str:
    """It is fit for a file on any disk, and is never that of a shipped lesson."""
    words = title.casefold().split()
    name = "-".join(re.findall(r"[^\W_]+", title.casefold()))[:_LONGEST_NAME].strip("-") or "lesson"
    if words and name != "-".join(words):  # what was cut or left out may be all that tells two titles apart
        name = f"{name[: _LONGEST_NAME - 7]}-{hashlib.sha256(' '.join(words).encode()).hexdigest()[:6]}"
    return f"my-{name}" if name in SHIPPED or _DEVICES.fullmatch(name) else name


def shipped_text(name: str) -> str:
    return (files("imonopoly.lessons") / f"{name}.toml").read_text(encoding="utf-8")


def text_of(name: str, own: OwnLessons) -> str:
    """Only a listed name is looked up, so a name never leads outside her lessons."""
    if name in SHIPPED:
        return shipped_text(name)
    if name not in (names := own_names(own)):
        raise unknown("lesson", name, [*SHIPPED, *names])
    return own.read(name)


def parse_lesson(text: str, source: str) -> Plan:
    return _with_lesson(parse_config(text, source), source)


def find_lesson(name_or_file: str, own: OwnLessons) -> Plan:
    """For the command line, where a name comes before a file."""
    path = Path(name_or_file)
    if name_or_file not in (*SHIPPED, *own.names()) and (
        path.suffix or len(path.parts) > 1 or path.is_file()
    ):
        return _with_lesson(read_config(path), name_or_file)
    return parse_lesson(text_of(name_or_file, own), name_or_file)


def _with_lesson(plan: Plan, source: str) -> Plan:
    if not (plan.lesson and (plan.lesson.title or plan.lesson.sentences)):
        raise BadInput(f"{source}: this is a plain set-up; a lesson also has a [lesson] table with a title")
    return plan
