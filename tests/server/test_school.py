"""One server for many teachers, in a folder and in a database."""

import os
import shutil
import stat

import psycopg
import pytest

from imonopoly import join, verify
from imonopoly.players.typed_client.connection import ShutOut
from imonopoly.server.school import retention
from imonopoly.server.school.register import Register, now_ms
from imonopoly.storage.locations import location_of
from imonopoly.storage.reading import read_game
from protos.commands_pb2 import Command
from protos.gateway_pb2 import RequestFrame
from tests.support.games import TWO_TABLES, stored
from tests.support.gateway_api import answer_on, api_of, socket_to
from tests.support.hosts import Host, imonopoly
from tests.support.lobbies import ask, status_of
from tests.support.monitors import eventually
from tests.support.schools import School
from tests.support.stores import sql

SECOND = 1 / (24 * 3600)  # in days


@pytest.fixture(params=["folder", "database"])
def place(request, tmp_path):
    if request.param == "folder":
        return tmp_path / "school"
    server = request.getfixturevalue("postgres").server
    with psycopg.connect(server, autocommit=True) as connection:
        connection.execute("DROP DATABASE IF EXISTS school WITH (FORCE)")
        connection.execute("CREATE DATABASE school")
    return server.removesuffix("postgres") + "school"


def start_class(teacher, *names):
    """Gives the address for joining, and each pupil's link. No screen is left open."""
    with teacher.console() as console:
        console.set_up()
        links = []
        for name in names:
            with join(console.join_url, name) as seat:
                links.append(seat.link)
        assert console.order(start={}) == ""
        return console.join_url, links


def key_of(url):
    return url.rpartition("#" if "#" in url else "/")[2]


def test_an_idle_game_is_unloaded_and_its_room_code_or_a_seats_key_brings_it_back(place):
    with School(place, "--idle-minutes", 0.03) as school:
        teacher = school.invite("History")
        assert teacher.process() is None
        join_url, (ann, _) = start_class(teacher, "Ann", "Bo")
        for key in (key_of(join_url).lower(), key_of(ann)):
            eventually(lambda: teacher.process() is None, school)
            assert school.refusal_of(key) == ""
        with teacher.console() as console:
            assert (console.names(), console.room.world().paused) == (["Ann", "Bo"], True)
            (first,) = (game.name for game in ask(teacher, "ListGames").games)
            fork = ask(teacher, "ForkGame", seq=read_game(teacher.games.locations()[first]).length).game
            ask(teacher, "OpenGame", name=fork)
            assert [school.refusal_of(key_of(url)) for url in (join_url, ann)] == ["game_not_open"] * 2
            assert {game.name for game in ask(teacher, "ListGames").games} == {first, fork}
        assert (
            "another server has this school open"
            in imonopoly("serve", place, "--port=0", "--bind=127.0.0.1").stderr
        )
    assert school.process.returncode == 0
    assert [verify(game).problems for game in teacher.games.locations().values()] == [(), ()]
    secrets = teacher.facilitator_key, key_of(join_url), "Ann", "History"
    assert [line for line in school.lines if any(secret in line for secret in secrets)] == []


def test_a_stuck_killed_or_damaged_game_disturbs_no_other(tmp_path):
    with School(tmp_path / "school") as school:
        unlucky, other = school.invite("Unlucky"), school.invite("Other")
        join_url, _ = start_class(unlucky, "Ann", "Bo")
        start_class(other, "Cy", "Di")
        with other.console() as console:
            process = other.process()
            unlucky.process().suspend()
            assert [console.order(pause={}), console.order(resume={})] == ["", ""]
            (killed := unlucky.process()).kill()
            eventually(lambda: not killed.is_running(), school)  # its socket goes before its last thread
            with unlucky.console() as again:
                assert (again.names(), again.join_url) == (["Ann", "Bo"], join_url)
            (killed := unlucky.process()).kill()
            eventually(lambda: not killed.is_running(), school)  # its socket goes before its last thread

            ((name, folder),) = unlucky.games.locations().items()
            sql(folder, "us", "DELETE FROM stored_events WHERE originator_version = 2")
            with unlucky.console() as again:
                assert again.names() == []
                assert name in [game.name for game in ask(unlucky, "ListGames").games]
            assert school.refusal_of(key_of(join_url)) == "game_not_open"
            assert (console.order(pause={}), other.process()) == ("", process)

        school.kill()
        eventually(lambda: not process.is_running() or process.status() == "zombie")
    with School(tmp_path / "school", port=school.port), other.console() as console:
        assert console.names() == ["Cy", "Di"]


def test_a_link_that_is_replaced_or_revoked_opens_nothing_even_on_an_open_console(tmp_path):
    def invite(*words):
        done = imonopoly("invite", school.location, *words)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    with School(tmp_path / "school") as school:
        teacher = school.invite("Économie 2")
        join_url, (ann, _) = start_class(teacher, "Ann", "Bo")
        assert invite(" ÉCONOMIE  2") == teacher.link
        first = teacher.facilitator_key
        with teacher.console() as console:
            replacing = {"key": first, "command": Command(id="new", replace_key={"screen": "facilitator"})}
            with socket_to(school) as socket:
                socket.send(RequestFrame(submit=replacing).SerializeToString())
                second = teacher.facilitator_key = answer_on(socket).submit.facilitator_key
        assert (school.refusal_of(first), invite("Économie 2")) == ("wrong_key", teacher.link)

        with teacher.console() as console:
            assert console.order(add_assistant={}) == ""
            viewer = console.wait(lambda room: room.viewer.assistant_urls).viewer
            seen = [first, second, *map(key_of, (viewer.table_urls["us"], *viewer.assistant_urls.values()))]
            teacher.facilitator_key = key_of(invite("Économie 2", "--replace"))
            with pytest.raises(ShutOut):
                console.sees(lambda room: False)
        assert [school.refusal_of(key) for key in (*seen, key_of(ann))] == ["wrong_key"] * 4 + [""]

        with teacher.console() as console:
            invite("Économie 2", "--revoke")
            with pytest.raises(ShutOut):
                console.sees(lambda room: False)
        assert {school.refusal_of(key_of(url)) for url in (teacher.link, join_url, ann)} == {"wrong_key"}
        assert (status_of(teacher, "ListGames"), invite()) == (401, f"{teacher.id}  revoked  Économie 2")

        with school.invite("Économie 2").console() as console:
            assert console.names() == ["Ann", "Bo"]
    assert stat.S_IMODE((tmp_path / "school/school.sqlite").stat().st_mode) == 0o600


def test_names_are_erased_after_the_set_time_in_open_closed_and_damaged_games(place):
    register = Register.open(location_of(place))
    games = register.tables.games_of(register.invite("History")[0].id)
    (_, closed), (_, damaged) = games.free("closed"), games.free("damaged")
    for location in (closed, damaged):
        stored(location, TWO_TABLES)
    sql(damaged, "us", "DELETE FROM stored_events WHERE originator_version = 2")

    def names(location):
        return sorted(paper.name for paper in read_game(location).personal_data.values() if paper.name)

    with School(place, "--erase-after-days", 4 * SECOND) as school:
        teacher = school.invite("History")
        assert ask(teacher, "DescribeHost").erase_after_days == 1
        with teacher.console() as console:
            assert console.order(enrol={"name": "Ann"}) == ""
            assert console.sees(
                lambda room: [each.name for each in room.world().players] not in (["Ann"], [])
            )
        eventually(lambda: not (sql(damaged, "coordinator", "SELECT * FROM papers") or names(closed)), school)
    whole = [game for game in games.locations().values() if game != damaged]
    assert [(names(game), verify(game).problems) for game in whole] == [([], ())] * 2
    assert sql(damaged, "coordinator", "SELECT * FROM stored_events")


def test_the_search_goes_on_past_what_it_cannot_read_and_spares_a_game_that_was_resumed(tmp_path):
    register = Register.open(tmp_path)
    teacher = register.invite("History")[0].id
    folder = register.tables.games_of(teacher).path
    stored(folder / "plain", TWO_TABLES).rename(folder / os.fsdecode(b"caf\xe9"))
    (stored(folder / "corrupt", TWO_TABLES) / "coordinator.sqlite").write_bytes(b"Quibble" * 1000)
    (folder / "loop").symlink_to("x" * 300)
    (draft := folder / ".imonopoly-0123456789ab/new").mkdir(parents=True)
    with Host(folder / "resumed") as host, api_of(host) as api:
        assert api.order(enrol={"name": "Ann"}) == ""

    due, problems = retention._search(register, now_ms() + 60_000)
    assert (len(problems), draft.exists()) == (1, False)
    done = {game.name: retention._erase_unless_used(register, game, now_ms() - 3_600_000) for game in due}
    assert done == {
        "caf\\udce9": "names erased",
        "corrupt": "names removed from a damaged game",
        "resumed": "",
    }
    assert sorted(path.name for path in (folder / "corrupt").glob("*.sqlite")) == ["de.sqlite", "us.sqlite"]


def test_a_game_is_due_from_its_last_event_or_its_coming_and_damage_does_not_bring_that_forward(tmp_path):
    register = Register.open(tmp_path)
    assert register.note_use("t", {"old": 5, "new": 150}, 100) == {"old": 100, "new": 150}
    assert register.note_use("t", {"old": 300, "new": 0}, 400) == {"old": 300, "new": 150}
    assert register.note_use("t", {}, 500) == {}
    assert register.note_use("t", {"old": 0}, 600) == {"old": 600}


def test_two_games_with_one_secret_get_two_room_codes_and_keep_them(tmp_path):
    original = stored(tmp_path / "original", TWO_TABLES)
    with School(tmp_path / "school") as school:
        teachers, codes = [school.invite(name) for name in ("One", "Two")], {}
        for teacher in (*teachers, *reversed(teachers)):
            shutil.copytree(original, teacher.games.path / "copy") if teacher not in codes else None
            ask(teacher, "NewGame")
            ask(teacher, "OpenGame", name="copy")
            with teacher.console() as console:
                assert codes.setdefault(teacher, key_of(console.join_url)) == key_of(console.join_url)
            assert school.register.directory().teacher_for(codes[teacher]).id == teacher.id
            assert school.refusal_of(codes[teacher]) == ""


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["invite", "{school}", "\u3164"], "a teacher's name has 1 to 60 characters"),
        (["invite", "{school}", os.fsdecode(b"M\xfcller")], "a teacher's name has 1 to 60 characters"),
        (["invite", "{school}", "Histroy", "--revoke"], 'unknown teacher "Histroy"; did you mean "History"?'),
        (["invite", "{school}-typo", "History", "--revoke"], "no school is kept there"),
        (["invite", "{game}", "History"], "holds one game"),
        (["serve", "{school}", "--erase-after-days", "nan"], "--erase-after-days takes more than 0"),
    ],
)
def test_bad_input_is_named(tmp_path, words, said):
    Register.open(tmp_path / "school").invite("History")
    places = {"school": tmp_path / "school", "game": stored(tmp_path / "game", TWO_TABLES)}
    done = imonopoly(*(word.format(**places) for word in words))
    assert (done.returncode, said in done.stderr) == (2, True), done.stderr


def test_a_teacher_finds_her_own_lesson_again_and_no_colleague_does(place):
    def own(teacher):
        return [each.lesson.title for each in ask(teacher, "ListLessons").lessons if each.own]

    with School(place) as school:
        history, maths = school.invite("History"), school.invite("Maths")
        ask(history, "SaveLesson", lesson={"title": "Weimar"})
        ask(history, "NewGame")
        assert (own(history), own(maths)) == (["Weimar"], [])
        for call in ("ChooseLesson", "ShareLesson", "RemoveLesson"):
            assert status_of(maths, call, name="weimar") == 400
        ask(history, "RemoveLesson", name="weimar")
        assert own(history) == []
