"""Every route of a school's server, with every key of another teacher."""

from contextlib import ExitStack, closing
from http.client import HTTPConnection
from importlib import import_module

import pytest
from google.protobuf.message_factory import GetMessageClass
from websockets.exceptions import InvalidStatus

from imonopoly import join
from imonopoly.gateway.limits import WRONG_TRIES
from imonopoly.storage.reading import read_game
from protos import archive_pb2, credit_pb2
from protos import gateway_pb2 as public
from protos.commands_pb2 import Command
from protos.game_pb2 import Sentence
from tests.support.games import why
from tests.support.gateway_api import answer_on, key_in, socket_to
from tests.support.hosts import ROOT, TIMEOUT
from tests.support.lobbies import ask, fetch, status_of
from tests.support.schools import School

METHODS = [
    method
    for proto in sorted((ROOT / "protos").glob("*.proto"))
    for service in import_module(f"protos.{proto.stem}_pb2").DESCRIPTOR.services_by_name.values()
    for method in service.methods
    if proto.stem not in ("cluster", "parts")
]
FRAMES = {field.message_type: field.name for field in public.RequestFrame.DESCRIPTOR.fields}


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    with School(tmp_path_factory.mktemp("school")) as school:
        yield school


def keys_of_a_class(teacher, *names):
    with teacher.console() as console:
        console.set_up()
        with join(console.join_url, names[0]) as seat, join(console.join_url, names[1]):
            assert console.order(add_assistant={}) == ""
        viewer = console.wait(lambda room: room.viewer.assistant_urls).viewer
    urls = [seat.link, viewer.projector_url, viewer.table_urls["us"], viewer.all_tables_url]
    return [viewer.room_code, *map(key_in, [*urls, *viewer.assistant_urls.values(), teacher.link])]


def call(school, method, key, game=""):
    """Gives the reason for the refusal, and all that was sent back."""
    request = GetMessageClass(method.input_type)()
    values = {"key": key, "player": "p1", "country": "us", "game": game, "name": game}
    for name in values.keys() & method.input_type.fields_by_name.keys():
        setattr(request, name, values[name])
    if isinstance(request, public.SubmitRequest):
        request.command.MergeFrom(Command(id="any", announce={"text": "Intruding"}))
    if isinstance(request, archive_pb2.ExportGameRequest):
        request.form, request.with_names = archive_pb2.EXPORT_FORM_REPORT, True
    if hasattr(request, "wish"):
        request.wish.gradebook = credit_pb2.GRADEBOOK_CANVAS
        request.wish.games.append(game)
    if method.input_type not in FRAMES:
        path = f"/desk/{method.containing_service.name}/{method.name}"
        status, body = fetch(school, path, request.SerializeToString(), key=key)
        assert status < 500, (path, school.lines)
        return "" if status == 200 else Sentence.FromString(body).key.removeprefix("refusal."), body
    with socket_to(school) as socket:
        socket.send(public.RequestFrame(**{FRAMES[method.input_type]: request}).SerializeToString())
        response = getattr(answer_on(socket), FRAMES[method.input_type])
    return why(getattr(response, "answer", response)), response.SerializeToString()


def test_no_key_of_another_teacher_reads_or_changes_her_game(school):
    her, him = school.invite("Hers"), school.invite("His")
    her_keys = keys_of_a_class(her, "Quibble", "Oddsock")
    ((name, folder),) = her.games.locations().items()
    before = read_game(folder).length
    his_keys = keys_of_a_class(him, "Cy", "Di")

    # A socket that her pupil has opened stays hers.
    with socket_to(school) as socket:
        for key, refusal in [(her_keys[0], "not_allowed"), *((key, "wrong_key") for key in his_keys)]:
            socket.send(public.RequestFrame(list_choices={"key": key}).SerializeToString())
            assert why(answer_on(socket).list_choices) == refusal

    # His keys, addressed to her. They are spread over the routes, since wrong tries are slowed down.
    forged = [key.replace(him.id, her.id) for key in his_keys[1:]]
    for number, method in enumerate(METHODS):
        for key in (forged[number % (len(forged) - 1)], forged[-1]):
            assert call(school, method, key, name)[0] == "wrong_key", method.full_name

    names = [f"../{her.id}/{name}", str(folder), f"{her.id}_{name}"]
    for key in his_keys:
        for method in METHODS:
            for game in names if {"game", "name"} & {*method.input_type.fields_by_name} else [""]:
                refusal, sent = call(school, method, key, game)
                assert not [word for word in ("Quibble", "Hers", *her_keys) if word.encode() in sent]
                if game and key == him.facilitator_key:
                    is_lesson = method.containing_service.name == "LessonService"
                    assert refusal == ("no_such_lesson" if is_lesson else "no_such_game"), method.full_name

    assert [(name, read_game(folder).length)] == [(each, before) for each in her.games.locations()]
    assert [game.players for game in ask(her, "ListGames").games] == [2]
    assert (
        b"Quibble"
        in call(
            school,
            public.DESCRIPTOR.services_by_name["GatewayService"].methods_by_name["Watch"],
            her_keys[-1],
        )[1]
    )
    pictures = [fetch(school, f"/qr/{code}.svg") for code in (her_keys[0], "AAAAA")]
    assert [status for status, _ in pictures] == [200, 404]


def test_a_teacher_cannot_stop_the_server_or_open_its_folders(school):
    teacher = school.invite("Hers")
    assert [status_of(teacher, call) for call in ("Quit", "ShowGamesFolder")] == [404, 404]
    described = ask(teacher, "DescribeHost")
    assert (described.teacher, described.games_folder, described.erase_after_days) == ("Hers", "", 90)


def test_a_teachers_key_is_refused_where_others_could_read_it(school):
    teacher = school.invite("Hers")
    with socket_to(school, additional_headers={"X-Forwarded-For": "192.0.2.1"}) as socket:
        socket.send(public.RequestFrame(watch={"key": teacher.facilitator_key}).SerializeToString())
        assert why(answer_on(socket).watch) == "not_private"
    with pytest.raises(InvalidStatus, match="403"), socket_to(school, origin="http://elsewhere.example"):
        pass


def test_guesses_at_room_codes_are_counted_across_all_teachers(school):
    teacher = school.invite("Hers")
    path, source = "/desk/HostService/DescribeHost", "127.0.0.9"
    with ExitStack() as stack:
        for number in range(2 * WRONG_TRIES.at_once):
            guess = stack.enter_context(
                closing(HTTPConnection("127.0.0.1", school.port, TIMEOUT, (source, 0)))
            )
            guess.request("POST", path, b"", {"Authorization": f"Bearer A{number}"})
        assert guess.getresponse().status == 429
        assert fetch(school, path, b"", key=teacher.facilitator_key, source=source)[0] == 200
