"""Every call, by every way in, against every kind of key."""

import asyncio
from importlib import import_module

import pytest
from google.protobuf.message_factory import GetMessageClass
from websockets.exceptions import InvalidStatus

from imonopoly.gateway.callers import Caller
from imonopoly.gateway.identity import Identity, Role
from imonopoly.gateway.keys import Keys
from imonopoly.gateway.permissions import ROLES_BY_CALL, Authorizer
from imonopoly.storage.folder import GameFolder
from ledger import commands
from ledger.refusals import Refusal
from protos import gateway_pb2 as public
from protos.commands_pb2 import Command
from protos.game_pb2 import Sentence
from tests.support import lobbies
from tests.support.games import TWO_TABLES, stored, why
from tests.support.gateway_api import answer_on, api_of, socket_to
from tests.support.hosts import ROOT, TIMEOUT, Host, fetch

# Each request is about p1, who sits in the United States.
KEYS = [
    *("none", "revoked", "cluster", "code", "projector", "other_player", "own_player"),
    *("other_table", "own_table", "every_table", "facilitator"),
    *("other_assistant", "own_assistant", "every_assistant"),
]
VALID = set(KEYS[3:])
FOR_P1 = {"own_player", "own_table", "every_table", "facilitator"}
THE_FACILITATOR = {"facilitator"}
AT_ANY_TABLE = THE_FACILITATOR | {"every_assistant"}
AT_THIS_TABLE = AT_ANY_TABLE | {"own_assistant"}
CALLS = {
    "GatewayService/Watch": VALID,
    "GatewayService/Submit": FOR_P1 | AT_THIS_TABLE,
    "GatewayService/ShowPassport": VALID - {"code"},
    "GatewayService/ShowHistory": FOR_P1 | AT_THIS_TABLE,
    "GatewayService/IssueKey": AT_THIS_TABLE,
    "GatewayService/ReviewTable": AT_THIS_TABLE,
    "GatewayService/DrawCode": AT_THIS_TABLE | {"other_assistant"},
    "GatewayService/ShowAnswers": THE_FACILITATOR | {"own_player", "other_player"},
    "StatementService/GetStatement": FOR_P1,
    "PresentationService/ReadPresentation": THE_FACILITATOR | {"projector"},
    **{
        f"{service}/{method}": THE_FACILITATOR
        for service, methods in {
            "GatewayService": "ListChoices SetUp",
            "RosterService": "ReadRoster EnrolList",
            "ReplayService": "ReadRecording",
            "ArchiveService": "ExportGame ForkGame EraseGame",
            "CourseService": "TitleGame PlayAgain MakeSections",
            "ComparisonService": "ReadCourse PlayRematches",
            "LessonService": "ListLessons ChooseLesson SaveLesson AddLesson ShareLesson RemoveLesson",
            "CreditService": "ReadCredit WriteGrades",
            "RelayService": "DescribeRelay ShowLaptopKey OpenRelay CloseRelay",
            "HostService": "DescribeHost ShowGamesFolder Quit",
            "LobbyService": "ListGames OpenGame NewGame SaveSetUp LoadSetUp MatchBox Rehearse EndRehearsal "
            "StarterBoard SetPosition ReadPosition CheckNetwork ChooseAddress AcceptMove",
        }.items()
        for method in methods.split()
    },
}
PLAYERS_OWN = """
    throw_dice buy decline bid pass_bid claim_rent stay travel choose settle play_return_card pay_fine
    play_jail_card build sell mortgage unmortgage exchange name_card sign_passport make_offer accept_offer
    reject_offer sing propose vote take_seat_back come_back validate_passport hear_anthem choose_anthem
    change_vote plead play_remotely choose_token answer_poll place_order withdraw_order borrow bet_against
    repay vote_policy
"""
FOR_A_TABLE = """
    name_leader enter_sale tick_off_deeds undo_entry place_token set_cash set_deed put_card_on_top add_card
    undo hurry enrol admit turn_away appoint call_ballot close_ballot set_stamps approve announce reseat
    rename hand_to_bot revoke_key reopen_names tick_off_token
"""
FOR_THE_ROOM = """
    pause resume set_rate set_bookmark revalue call_off_revaluation lock_room mute_room even_tables
    set_regime set_policy send_news call_off_news
"""
FACILITATOR_ONLY = """
    start ring_bell add_time give_warning plan_cues take_cue enrol_roster spread_seats fill_tables remove
    erase replace_key add_assistant dismiss_assistant set_latecomers plan_polls ask_poll close_poll show_poll
    open_worksheet approve_answers show_chart
"""
COMMANDS = {
    "join": VALID - {"projector", "other_assistant", "own_assistant", "every_assistant"},
    "rejoin": FOR_P1 | AT_THIS_TABLE | {"other_table"},
    "resign": FOR_P1,
    **dict.fromkeys(PLAYERS_OWN.split(), FOR_P1 | AT_THIS_TABLE),
    **dict.fromkeys(FOR_A_TABLE.split(), AT_THIS_TABLE),
    **dict.fromkeys(FOR_THE_ROOM.split(), AT_ANY_TABLE),
    **dict.fromkeys(FACILITATOR_ONLY.split(), THE_FACILITATOR),
}
# In nobody's name, a table's screen is its own bank and officer.
IN_NOBODYS_NAME = """
    name_leader enter_sale tick_off_deeds undo_entry validate_passport hear_anthem choose_anthem
    tick_off_token
"""
SHUT = {"wrong_key", "not_allowed"}

SERVICES = {
    name: service
    for proto in (ROOT / "protos").glob("*.proto")
    for name, service in import_module(f"protos.{proto.stem}_pb2").DESCRIPTOR.services_by_name.items()
    if proto.stem not in ("cluster", "parts")
}


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    """A game that is over, so that no command that is let in changes who holds which key."""
    folder = stored(tmp_path_factory.mktemp("doors") / "game", TWO_TABLES + "end")
    with Host(folder) as host:
        yield host


@pytest.fixture(scope="module")
def api(host):
    with api_of(host) as api:
        yield api


@pytest.fixture(scope="module")
def keys(host, api):
    def issued(player):
        return api.issue_key(player).player_key

    revoked = issued("p1")
    api.order(player="p1", revoke_key={})
    for tables in (["de"], ["us"], []):
        api.order(add_assistant={"countries": tables})
    viewer = api.picture(api.facilitator).viewer
    screens = [viewer.table_urls["de"], viewer.table_urls["us"], viewer.all_tables_url]
    cluster = Keys(GameFolder.open(host.folder).secrets().keys).cluster
    given = ["", revoked, cluster, api.code, viewer.projector_url, issued("p2"), issued("p1"), *screens]
    given += [api.facilitator, *(viewer.assistant_urls[id] for id in ("a1", "a2", "a3"))]
    return dict(zip(KEYS, (key.rpartition("#")[2] for key in given), strict=True))


def request_for(method, key):
    request = GetMessageClass(method.input_type)()
    values = {"key": key, "player": "p1", "country": "us", "game": "no such game"}
    for name in values.keys() & method.input_type.fields_by_name.keys():
        setattr(request, name, values[name])
    if isinstance(request, public.SubmitRequest):
        request.command.MergeFrom(Command(id="any", player="p1", country="us", buy={}))
    return request


def refusal_in(response):
    return why(response.answer if isinstance(response, public.SubmitResponse) else response)


def by_grpc(host, method, key):
    with api_of(host) as api:
        response = getattr(api.stub, method.name)(request_for(method, key), timeout=TIMEOUT)
        return refusal_in(next(response) if method.server_streaming else response)


def by_websocket(host, method, key):
    (field,) = (f.name for f in public.RequestFrame.DESCRIPTOR.fields if f.message_type is method.input_type)
    with socket_to(host) as socket:
        socket.send(public.RequestFrame(**{field: request_for(method, key)}).SerializeToString())
        return refusal_in(getattr(answer_on(socket), field))


def by_http(host, method, key):
    name = f"{method.containing_service.name}/{method.name}"
    # What is the facilitator's alone is sent unreadable, so that being let in starts no new game.
    data = b"\xff" if CALLS[name] == THE_FACILITATOR else request_for(method, key).SerializeToString()
    status, body = lobbies.fetch(host, f"/desk/{name}", data, key=key)
    return "" if status == 200 else Sentence.FromString(body).key.removeprefix("refusal.")


def test_the_tables_are_whole():
    calls = {f"{name}/{method.name}" for name, service in SERVICES.items() for method in service.methods}
    assert set(CALLS) == calls == set(ROLES_BY_CALL) - {"web/qr"}
    assert set(COMMANDS) == set(commands.COMMANDS)
    framed = {field.message_type for field in public.RequestFrame.DESCRIPTOR.oneofs_by_name["request"].fields}
    # Look is no call: it has no key, and only narrows or widens a running watch.
    framed.remove(public.Look.DESCRIPTOR)
    assert framed == {method.input_type for method in SERVICES["GatewayService"].methods}


def test_a_call_that_is_not_listed_is_closed_even_to_the_facilitator():
    authorizer = Authorizer(lambda key: Identity(Role.FACILITATOR))
    with pytest.raises(Refusal, match="not_allowed"):
        asyncio.run(authorizer.admit("GatewayService/New", "key", Caller("127.0.0.1", True)))


def test_each_call_opens_to_the_keys_listed_and_to_no_other(host, keys):
    for call, opened_by in CALLS.items():
        service, name = call.split("/")
        for way in (by_grpc, by_websocket) if service == "GatewayService" else (by_http,):
            method = SERVICES[service].methods_by_name[name]
            let_in = {kind for kind in KEYS if way(host, method, keys[kind]) not in SHUT}
            assert let_in == opened_by, (call, way)


def test_each_command_is_taken_from_the_keys_listed_and_from_no_other(api, keys):
    def let_in(command):
        return {kind for kind in VALID if why(api.submit(keys[kind], command).answer) not in SHUT}

    for kind in [kind for kind in COMMANDS if kind != "revoke_key"]:
        assert let_in(Command(player="p1", country="us", **{kind: {}})) == COMMANDS[kind], kind
    assert let_in(Command(player="p4", revoke_key={})) == AT_ANY_TABLE | {"other_assistant"}
    for kind in COMMANDS.keys() - {"join", "rejoin", "reopen_names"}:
        banks = {"own_table", "every_table"} if kind in IN_NOBODYS_NAME.split() else set()
        is_a_players = kind in PLAYERS_OWN.split() and not banks
        consoles = THE_FACILITATOR if is_a_players else COMMANDS[kind] & AT_THIS_TABLE
        assert let_in(Command(country="us", **{kind: {}})) == consoles | banks, kind


def test_a_cardboard_table_undoes_only_its_own_last_entry(tmp_path):
    folder = stored(tmp_path, TWO_TABLES.replace("player", "set dice real\nplayer", 1))
    keys = Keys(GameFolder.open(folder).secrets().keys)
    own, other = (keys.issue(Identity(Role.TABLE, country)) for country in ("us", "de"))
    phone = keys.issue(Identity(Role.PLAYER, "p1"))
    with Host(folder, "--start") as host, api_of(host) as api:

        def give(key, **command):
            return api.give(key, country="us", **command)

        def answer(key, player, **command):
            (board,) = (board for board in api.picture(own).boards if board.country == "us")
            return give(key, player=player, question=board.question.id, **command)

        def is_offered(key):
            return any(action.command.HasField("undo_entry") for action in api.picture(key).actions)

        api.until_tables_run()
        assert answer(phone, "p1", throw_dice={"dice": [1, 2]}) == ""
        assert (is_offered(own), give(own, undo_entry={})) == (False, "not_last_entry")
        assert answer(own, "p1", buy={}) == answer(own, "p2", throw_dice={"dice": [2, 4]}) == ""
        assert [is_offered(key) for key in (own, other, phone)] == [True, False, False]
        assert [give(key, undo_entry={}) for key in (other, phone)] == ["not_allowed"] * 2
        assert (give(own, undo={}), give(own, undo_entry={}, question=1)) == ("not_allowed", "stale")
        assert give(own, undo_entry={}) == ""
        assert (is_offered(own), give(own, undo_entry={})) == (False, "not_last_entry")


def test_no_update_holds_a_secret_or_another_key(host, api, keys):
    secrets = GameFolder.open(host.folder).secrets()
    for kind in VALID - THE_FACILITATOR:
        picture = api.picture(keys[kind])
        sent = picture.SerializeToString()
        assert picture.HasField("console") == kind.endswith("assistant")
        for secret in (secrets.seed, secrets.keys, *(keys[other].encode() for other in VALID - {"code"})):
            assert secret not in sent
            assert secret.hex().encode() not in sent


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "null", "http://127.0.0.1:1"])
def test_another_sites_page_cannot_open_the_socket(host, origin):
    with pytest.raises(InvalidStatus, match="403"), socket_to(host, origin=origin):
        pass
    with socket_to(host, origin=host.url) as own:
        assert own.ping().wait(TIMEOUT)


@pytest.mark.parametrize("page", ["", "join/ABCDE", "play", "table", "projector", "console", "replay"])
def test_every_page_has_a_content_security_policy(host, page):
    assert "default-src 'self'" in fetch(f"{host.url}/{page}")["Content-Security-Policy"]
