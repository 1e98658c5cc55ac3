"""What a school's server remembers beside the games: its teachers, and whose each room code is."""

import secrets
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from coordinator.names import LONGEST_NAME, comparison_key, tidy_name
from imonopoly.bad_input import BadInput, unknown
from imonopoly.server.school.tables import FolderTables, Query, SchoolTables
from imonopoly.storage.locations import holds_game
from imonopoly.storage.stored_game import Location

FORMAT = 1
REHEARSAL = ""  # the name under which a teacher's rehearsal has its room code
_TABLES = (
    "school (format INTEGER NOT NULL, revision BIGINT NOT NULL, url TEXT NOT NULL)",
    "teachers (id TEXT PRIMARY KEY, name TEXT NOT NULL, key TEXT NOT NULL, invitation INTEGER NOT NULL,"
    " open_game TEXT NOT NULL)",
    "games (teacher TEXT, name TEXT, room_code TEXT UNIQUE, used_ms BIGINT NOT NULL,"
    " PRIMARY KEY (teacher, name))",
    "lessons (teacher TEXT, name TEXT, toml TEXT NOT NULL, PRIMARY KEY (teacher, name))",
)


@dataclass(frozen=True)
class Teacher:
    id: str  # it ends every key of her games, so it says nothing about her
    name: str
    key: str  # of her link; empty once that is revoked
    invitation: int  # it changes whenever `invite` replaces or revokes her link
    open_game: str


@dataclass(frozen=True)
class Directory:
    """Whose each key is. Only her own process can tell whether it is genuine."""

    revision: int
    invited: Mapping[str, Teacher]  # by id
    by_room_code: Mapping[str, str]

    def teacher_for(self, key: str) -> Teacher | None:
        return self.invited.get(self.by_room_code.get(key.strip().upper()) or key.rpartition(".")[2])


@dataclass(frozen=True)
class Register:
    """Each call is a transaction of its own, since the server, its teachers and `invite` all write."""

    tables: SchoolTables

    @classmethod
    def open(cls, location: Location) -> "Register":
        """Makes the school, if it is new."""
        (tables := _tables_at(location)).prepare()
        with tables.transaction(writes=True) as query:
            for table in _TABLES:
                query(f"CREATE TABLE IF NOT EXISTS {table}")
            if not (rows := query("SELECT format FROM school")):
                query("INSERT INTO school VALUES (?, 0, '')", FORMAT)
            elif rows[0][0] > FORMAT:
                raise BadInput("a newer imonopoly has stored this school. Update imonopoly to open it")
        return cls(tables)

    def directory(self, known: Directory | None = None) -> Directory:
        with self.tables.transaction(writes=False) as query:
            [(revision,)] = query("SELECT revision FROM school")
            if known and known.revision == revision:
                return known
            invited = {teacher.id: teacher for teacher in _teachers(query) if teacher.key}
            codes = query("SELECT room_code, teacher FROM games WHERE room_code IS NOT NULL")
        return Directory(revision, invited, dict(codes))

    def url(self) -> str:
        """Where a console reached the server when it last ran; empty if it never has."""
        with self.tables.transaction(writes=False) as query:
            return str(query("SELECT url FROM school")[0][0])

    def set_url(self, url: str) -> None:
        with self._changing() as query:
            query("UPDATE school SET url = ?", url)

    # Teachers

    def teachers(self) -> list[Teacher]:
        with self.tables.transaction(writes=False) as query:
            return _teachers(query)

    def invite(self, name: str) -> tuple[Teacher, bool]:
        """Also tells whether she had this link already. After a revocation she gets her games back."""
        if not (tidy := tidy_name(name)) or tidy != tidy.encode(errors="replace").decode():
            raise BadInput(f"a teacher's name has 1 to {LONGEST_NAME} characters that can be seen")
        with self._changing() as query:
            if not (teacher := _named(query, name)):
                teacher = Teacher(secrets.token_hex(4), tidy, "", 0, "")
                query("INSERT INTO teachers VALUES (?, ?, '', 0, '')", teacher.id, teacher.name)
            return (teacher, True) if teacher.key else (_given_new_key(query, teacher), False)

    def replace_link(self, name: str) -> Teacher:
        with self._changing() as query:
            if not (teacher := _required(query, name)).key:
                raise BadInput(f"the link of {teacher.name} is revoked; invite her again without --replace")
            return _given_new_key(query, teacher)

    def revoke(self, name: str) -> Teacher:
        with self._changing() as query:
            return _given_key(query, _required(query, name), "")

    def replace_key(self, teacher: str, old: str, new: str) -> None:
        """From her console. It must not bring back a link that `invite` has ended a moment ago."""
        with self._changing() as query:
            query("UPDATE teachers SET key = ? WHERE id = ? AND key = ?", new, teacher, old)

    def set_open_game(self, teacher: str, game: str) -> None:
        with self.tables.transaction(writes=True) as query:
            query("UPDATE teachers SET open_game = ? WHERE id = ?", game, teacher)

    # Games

    def room_code(self, teacher: str, game: str, candidates: Sequence[str]) -> str:
        """Gives the game's code if it has one of these, or else the first that no other game has."""
        with self._changing() as query:
            marks = ", ".join("?" * len(candidates))
            rows = query(
                f"SELECT teacher, name, room_code FROM games WHERE room_code IN ({marks})", *candidates
            )
            taken = {(whose, name): code for whose, name, code in rows}
            free = (code for code in candidates if code not in taken.values())
            if not (code := taken.get((teacher, game)) or next(free, "")):
                raise BadInput("other games of this school have every room code that this one could have")
            query(
                "INSERT INTO games VALUES (?, ?, ?, ?)"
                " ON CONFLICT (teacher, name) DO UPDATE SET room_code = excluded.room_code",
                *(teacher, game, code, now_ms()),
            )
        return str(code)

    def note_use(self, teacher: str, last_events_ms: Mapping[str, int], listed_ms: int) -> dict[str, int]:
        """Takes all the games that she had at `listed_ms`, and gives when each was last used.

        That is its last event, or its coming to this server if that is later. It is kept here too, because
        a damaged game may no longer tell.
        """
        with self._changing() as query:
            known = dict(query("SELECT name, used_ms FROM games WHERE teacher = ?", teacher))
            for name, used_ms in known.items():
                if name not in last_events_ms and name != REHEARSAL and used_ms < listed_ms:
                    query("DELETE FROM games WHERE teacher = ? AND name = ?", teacher, name)
            used = {
                name: max(last_ms, known.get(name, listed_ms)) for name, last_ms in last_events_ms.items()
            }
            for name, used_ms in used.items() - known.items():
                query(
                    "INSERT INTO games VALUES (?, ?, NULL, ?)"
                    " ON CONFLICT (teacher, name) DO UPDATE SET used_ms = excluded.used_ms",
                    *(teacher, name, used_ms),
                )
        return used

    def note_scrubbed(self, teacher: str, game: str) -> None:
        """A damaged game cannot tell that its names are gone, and so counts as used now."""
        with self.tables.transaction(writes=True) as query:
            query("UPDATE games SET used_ms = ? WHERE teacher = ? AND name = ?", now_ms(), teacher, game)

    @contextmanager
    def _changing(self) -> Iterator[Query]:
        with self.tables.transaction(writes=True) as query:
            yield query
            query("UPDATE school SET revision = revision + 1")


def now_ms() -> int:
    return time.time_ns() // 1_000_000


def _tables_at(location: Location) -> SchoolTables:
    is_game = holds_game(location)  # for a database, it also says if the driver or the server is missing
    if not isinstance(location, Path):
        from imonopoly.server.school.database_tables import DatabaseTables

        return DatabaseTables(location)
    if is_game:
        raise BadInput(f"{location} holds one game, which `host` opens; a school needs a folder of its own")
    return FolderTables(location.resolve())


def _teachers(query: Query) -> list[Teacher]:
    return [Teacher(*row) for row in query("SELECT id, name, key, invitation, open_game FROM teachers")]


def _named(query: Query, name: str) -> Teacher | None:
    return next(
        (each for each in _teachers(query) if comparison_key(each.name) == comparison_key(name)), None
    )


def _required(query: Query, name: str) -> Teacher:
    if teacher := _named(query, name):
        return teacher
    if names := [each.name for each in _teachers(query)]:
        raise unknown("teacher", name, names)
    raise BadInput("nobody has been invited to this school")


def _given_new_key(query: Query, teacher: Teacher) -> Teacher:
    """It has the form of a game's own console key, by which a browser knows to keep it off plain HTTP."""
    return _given_key(query, teacher, f"facilitator..0.{secrets.token_urlsafe(18)}.{teacher.id}")


def _given_key(query: Query, teacher: Teacher, key: str) -> Teacher:
    query("UPDATE teachers SET key = ?, invitation = invitation + 1 WHERE id = ?", key, teacher.id)
    return Teacher(teacher.id, teacher.name, key, teacher.invitation + 1, teacher.open_game)
