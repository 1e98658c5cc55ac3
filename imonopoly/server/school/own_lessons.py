"""A teacher's own lessons, in the school's tables."""

from dataclasses import dataclass

from imonopoly.lessons.library import OwnLessons
from imonopoly.server.school.tables import SchoolTables


@dataclass(frozen=True)
class LessonsInTable(OwnLessons):
    tables: SchoolTables
    teacher: str

    def names(self) -> list[str]:
        with self.tables.transaction(writes=False) as query:
            return sorted(
                name for (name,) in query("SELECT name FROM lessons WHERE teacher = ?", self.teacher)
            )

    def read(self, name: str) -> str:
        with self.tables.transaction(writes=False) as query:
            rows = query("SELECT toml FROM lessons WHERE teacher = ? AND name = ?", self.teacher, name)
        return str(rows[0][0]) if rows else ""

    def write(self, name: str, toml: str) -> None:
        with self.tables.transaction(writes=True) as query:
            query("DELETE FROM lessons WHERE teacher = ? AND name = ?", self.teacher, name)
            query("INSERT INTO lessons VALUES (?, ?, ?)", self.teacher, name, toml)

    def remove(self, name: str) -> None:
        with self.tables.transaction(writes=True) as query:
            query("DELETE FROM lessons WHERE teacher = ? AND name = ?", self.teacher, name)
