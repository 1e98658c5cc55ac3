"""Whatever a real host is sent, by WebSocket, by gRPC or by HTTP, it answers and goes on."""

import json
from contextlib import contextmanager
from itertools import count

import grpc
import pytest
from google.protobuf import descriptor_pool
from google.protobuf.message import DecodeError
from google.protobuf.message_factory import GetMessageClass
from hypothesis import given, settings
from hypothesis import strategies as st

from board_node import editions
from imonopoly import verify
from imonopoly.catalogue import catalogue
from imonopoly.gateway.calls.commands import LONGEST_ID
from imonopoly.gateway.dispatcher import SERVICE
from imonopoly.gateway.permissions import ROLES_BY_CALL
from imonopoly.reports.credit.points import MOST_POINTS
from imonopoly.storage.fork_points import playable
from imonopoly.storage.reading import read_game
from ledger.core import COORDINATOR
from protos import archive_pb2, credit_pb2, debrief_pb2, lobby_pb2, replay_pb2, roster_pb2  # noqa: F401
from protos.game_pb2 import Sentence
from protos.gateway_pb2 import RequestFrame
from tests.support.any_message import commands, messages
from tests.support.gateway_api import answer_on, api_of, channel, socket_to
from tests.support.hosts import TIMEOUT
from tests.support.lobbies import fetch, host_in

# With any request at all, these switch to another game and so to other keys, or look beyond loopback.
LEFT_OUT = {"NewGame", "Rehearse", "CheckNetwork", "ChooseAddress", "AcceptMove", "OpenRelay"}
LEFT_OUT |= {"Quit", "ShowGamesFolder"}  # and these stop the host, or open a window
LEFT_OUT |= {"PlayAgain", "PlayRematches"}  # one switches games too, and the other plays for seconds
HTTP_CALLS = {
    call: descriptor_pool.Default().FindMethodByName(f"imonopoly.v1.{call.replace('/', '.')}")
    for call in ROLES_BY_CALL
    if call.partition("/")[0] not in (SERVICE.name, "web") and call.partition("/")[2] not in LEFT_OUT
}
CALLS = {field.message_type: field.name for field in RequestFrame.DESCRIPTOR.fields if field.message_type}
ids = map(str, count())


@pytest.fixture(scope="module", params=["in the lobby", "in play"])
def host(request, tmp_path_factory):
    place = tmp_path_factory.mktemp("host")
    options = ["--preset", "plain", "--countries", "us,de", "--bots", 4, "--bot-delay", 3600]
    with host_in(place, place / "game", *options, *(["--start"] * (request.param == "in play"))) as host:
        yield host
    assert verify(place / "game").problems == ()


@contextmanager
def without_a_traceback(host):
    with (host.folder / "host.log").open(encoding="utf-8") as log:
        log.seek(0, 2)
        yield
        assert [entry for entry in map(json.loads, log) if entry.get("exception")] == []


@st.composite
def requests(draw, host):
    """Half are commands, since there are so many kinds of those."""
    method = draw(st.just(SERVICE.methods_by_name["Submit"]) | st.sampled_from(list(SERVICE.methods)))
    given = {"key": st.sampled_from([host.facilitator_key] * 3 + [host.room_code])}
    if method.name != "Submit":
        return method, draw(messages(method.input_type, **given))
    request = draw(messages(method.input_type, **given, command=commands()))
    request.command.id = next(ids)
    return method, request


def mangled(requests):
    """Any bytes, or a request that breaks off or has some behind it."""
    whole = requests.map(lambda request: request.SerializeToString())
    return st.builds(
        lambda data, keep, tail: data[:keep] + tail, whole, st.integers(0, 200), st.binary(max_size=8)
    )


def assert_in_words(response):
    refusal = getattr(response, "answer", response).refusal
    assert not refusal.key or (refusal.key in catalogue() and refusal.key != "refusal.unreachable")


@given(data=st.data())
def test_the_websocket_answers_any_frame(host, data):
    frames = requests(host).map(lambda call: RequestFrame(**{CALLS[call[0].input_type]: call[1]}))
    sent = data.draw(frames.map(RequestFrame.SerializeToString) | mangled(frames) | st.text(max_size=8))
    with without_a_traceback(host), socket_to(host, max_size=None) as socket:
        socket.send(sent)
        frame = answer_on(socket)
        if not frame.HasField("malformed"):
            assert_in_words(getattr(frame, frame.WhichOneof("response")))


@given(data=st.data())
def test_grpc_answers_any_request(host, data):
    method, request = data.draw(requests(host))
    sent = data.draw(st.just(request.SerializeToString()) | mangled(st.just(request)))
    with without_a_traceback(host), channel(host.grpc_address) as opened:
        responses = opened.unary_stream(f"/{SERVICE.full_name}/{method.name}")(sent, timeout=TIMEOUT)
        try:
            assert_in_words(GetMessageClass(method.output_type).FromString(next(responses)))
        except grpc.RpcError:
            assert responses.code() is grpc.StatusCode.INVALID_ARGUMENT
            assert responses.details() == f"this is no {method.input_type.name}"


def world_of(host):
    """With all that is stored, which the gateway may not show yet when a call is answered."""
    stored = read_game(host.folder).logs[COORDINATOR][-1].last
    with api_of(host) as api:
        return api.picture(api.facilitator, lambda picture: picture.world.position >= stored).world


def right_answers(host, world, method, request):
    """The refusal that is due, or "" for none. There are several only where free text decides."""
    success = "" if world.phase == "lobby" else "already_started"
    countries = [nation.country for nation in world.nations]
    match method:
        case "ExportGame" if request.form not in archive_pb2.ExportForm.values()[1:]:
            return {"malformed"}
        case "ExportGame" | "ForkGame" | "EraseGame" | "ReadRecording" if request.game:
            return {"no_such_game"}
        case "ReadCredit" | "WriteGrades" if request.wish.gradebook not in credit_pb2.Gradebook.values()[1:]:
            return {"malformed"}
        case "ReadCredit" | "WriteGrades" if any(
            n > MOST_POINTS for _, n in request.wish.points.ListFields()
        ):
            return {"bad_number"}
        case "ReadCredit" | "WriteGrades" if any(request.wish.games):
            return {"no_such_game"}
        case "WriteGrades":
            return {"no_gradebook_id"}
        case "TitleGame" | "ReadCourse" if request.game:
            return {"no_such_game", "text_too_long"}
        case "MakeSections" if world.phase != "lobby":
            return {"already_started"}
        case "MakeSections" if not request.sections:
            return {"bad_number"}
        case "MakeSections":
            return {"", "no_title", "section_exists", "bad_name", "no_such_country"}
        case "ShareLesson" | "RemoveLesson":
            return {"", "no_such_lesson"}
        case "SaveLesson" if not request.lesson.title.strip():
            return {"empty_text"}
        case "ChooseLesson" | "SaveLesson" | "AddLesson" if world.phase != "lobby":
            return {"already_started", "bad_input"}
        case "ChooseLesson" if request.name:
            return {"", "no_such_lesson"}
        case "SaveLesson":
            return {"", "bad_input"}
        case "AddLesson":
            return {"bad_input"}
        case "ReadPresentation":
            return {"not_ended"}
        case "OpenGame" if request.name:
            return {"no_such_game"}
        case "ForkGame" if request.seq not in (span := playable(read_game(host.folder))):
            return {"fork_before_start" if request.seq < span.start else "fork_after_close"}
        case "GetStatement" if request.player not in [player.id for player in world.players]:
            return {"no_such_player"}
        case "GetStatement" if not (world.paused or world.phase == "ended"):
            return {"not_paused"}
        case "StarterBoard" if (request.based_on or "us").strip().lower() not in editions.codes():
            return {"bad_set_up"}
        case "LoadSetUp":  # eight bytes are too few for a set-up
            return {"bad_input"}
        case "SetPosition" if request.content:
            return {success, "bad_input"}
        case "MatchBox" if request.country not in countries:
            return {"no_such_country"}
        case "MatchBox":
            return {success, "bad_box_text", "bad_number", "bad_set_up"}
        case "EnrolList" if not 0 < len(request.id) <= LONGEST_ID:
            return {"malformed"}
        case "EnrolList" if any(
            commit.command_id == request.id for commit in read_game(host.folder).merged()
        ):
            return {""}  # a repeat gets its first answer
        case "EnrolList" if request.roster.replace and success:
            return {success}
        case "EnrolList" if any(line.country not in ("", *countries) for line in request.roster.lines):
            return {"no_such_country", "bad_name", "text_too_long"}
        case "EnrolList" if request.roster.lines:
            return {"", "bad_name", "text_too_long"}
    return {""}


@pytest.mark.parametrize("call", HTTP_CALLS)
@settings(max_examples=6)
@given(data=st.data())
def test_the_http_api_gives_any_request_the_right_answer_and_a_refusal_changes_nothing(host, call, data):
    method, before = HTTP_CALLS[call], world_of(host)
    asked = messages(method.input_type)
    sent = data.draw(asked.map(lambda request: request.SerializeToString()) | mangled(asked))
    try:
        right = right_answers(host, before, method.name, GetMessageClass(method.input_type).FromString(sent))
    except DecodeError:
        right = {"malformed"}
    with without_a_traceback(host):
        status, body = fetch(host, f"/desk/{call}", sent, key=host.facilitator_key)
    if status == 200:
        assert "" in right
        GetMessageClass(method.output_type).FromString(body)
    else:
        assert status == 400
        assert Sentence.FromString(body).key.removeprefix("refusal.") in right - {""}
        assert world_of(host).position == before.position
