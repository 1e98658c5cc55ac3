"""Patches and narrow pictures leave out only what has not changed, or what is not that screen's concern."""

from copy import copy
from random import Random

import pytest

from board_node.observing import BoardObserver
from coordinator.observing import WorldObserver
from imonopoly.gateway.identity import Identity, Role
from imonopoly.gateway.room_state.observed_room import ObservedRoom
from imonopoly.gateway.room_state.subscribers import Inbox
from imonopoly.gateway.updates.screen_updates import Screen
from imonopoly.players.typed_client.watched_room import WatchedRoom
from imonopoly.room import find_player, net_worths
from ledger.core import COORDINATOR
from ledger.money import rounded_down
from ledger.slices import at_once
from protos.board_events_pb2 import Deposited
from protos.gateway_pb2 import Picture
from protos.reports_pb2 import AccountOpened, Withdrawn
from protos.views_pb2 import BoardView, WorldView
from tests.support.games import TWO_TABLES, events, scripted
from tests.support.random_games import RandomGame


def timed(observation):
    if view := observation.WhichOneof("view"):
        getattr(observation, view).clock.SetInParent()
    return observation


class Gateway:
    """All of one but its sockets."""

    def __init__(self, game):
        self.game, self.room, self.patches = game, ObservedRoom(), 0
        self._observers = {COORDINATOR: WorldObserver(game.coordinator, dict)}
        self._observers |= {country: BoardObserver(board) for country, board in game.boards.items()}
        self.observe()

    def observe(self):
        for name, observer in self._observers.items():
            if observer.shown_up_to < observer.ledger.state.position:
                self.room.take(name, observation := timed(at_once(observer.next(may_patch=True))))
                self.patches += observation.HasField("patch")


def unpatched(picture, world):
    """Merges as `gateway.proto` says."""
    if not picture.HasField("world_patch"):
        return picture
    patch, whole = picture.world_patch, copy(picture)
    whole.world.CopyFrom(patch)
    del whole.world.players[:], whole.world.nations[:]
    whole.world.players.extend({each.id: each for each in (*world.players, *patch.players)}.values())
    whole.world.nations.extend({each.country: each for each in (*world.nations, *patch.nations)}.values())
    if world.HasField("market") and not patch.HasField("market"):
        whole.world.market.CopyFrom(world.market)
    return whole


class Phone:
    """It takes a picture only when it has been woken."""

    def __init__(self, room, player, **wishes):
        self.player, self.inbox, self.shows = player, Inbox(narrow=True), WatchedRoom()
        self._room, self._screen = room, Screen(room, Identity(Role.PLAYER, player), self.inbox, **wishes)
        self._joined = room.subscribers.subscribed(player, self.inbox)
        self._joined.__enter__()
        self._seen = None
        self.first = self.take()

    def take(self):
        if self._seen != self._counts():
            picture = Picture.FromString(self._screen.next_update(None))
            self.shows, self._seen = self.shows.after(unpatched(picture, self.shows.world())), self._counts()
            return picture
        return None

    def _counts(self):
        return self.inbox.posted.count, self._screen.shows_all and self._room.changes.count


def stake(board, player):
    return (
        [(a.cash, a.worth) for a in board.accounts if a.player == player and (a.cash or a.worth)],
        [deed for deed in board.deeds if deed.owner == player],
        [card for card in board.cards if card.holder == player],
    )


def worths_in(game):
    """What the boards hold, and what the logs show to have left one board and not reached another."""
    arrived = {event.remittance.ref for country in game.boards for event in events(game, country, Deposited)}
    worths = net_worths(game)
    for sent in (event.remittance for country in game.boards for event in events(game, country, Withdrawn)):
        if not (sent.ref in arrived or sent.to_pot or sent.HasField("pays_for")):
            worths[sent.player] += sent.bought / game.coordinator.state.rates[sent.to_country]
    return {player: rounded_down(worth) for player, worth in worths.items()}


def require_same(patched, whole, worths):
    for name, observed in whole.ledgers.items():
        assert patched.ledgers[name].view == observed.view
        assert {player: offered.actions for player, offered in patched.ledgers[name].offered.items()} == {
            player: offered.actions for player, offered in observed.offered.items()
        }
        assert list(patched.ledgers[name].facilitator_actions) == list(observed.facilitator_actions)
    for room in (patched, whole):
        assert Picture.FromString(room.net_worths.of_everyone()).net_worth == worths


def require_up_to_date(phone, whole, worths):
    shows, player, table = phone.shows, phone.player, whole.table_of(phone.player)
    assert find_player(shows, player) == whole.player(player)
    assert shows.board(table) == whole.board(table)
    assert shows.world().offers == whole.world().offers
    assert shows.picture.net_worth[player] == worths[player]
    for ledger in whole.ledgers:
        offered = [a for a in whole.actions(ledger, player) if not a.command.HasField("join")]
        lapsed = whole.lapsed_offers()
        assert shows.actions(ledger, player) == [
            a for a in offered if a.command.accept_offer.trade not in lapsed
        ]
        if board := whole.board(ledger):
            assert stake(shows.board(ledger) or BoardView(), player) == stake(board, player)
            if whole.actions(table, player, "travel") or whole.actions(COORDINATOR, player, "reject_offer"):
                assert shows.board(ledger) == board


@pytest.mark.parametrize(("seed", "together"), [*((seed, False) for seed in range(4)), (0, True), (1, True)])
def test_in_any_game_patches_add_up_to_the_whole_and_a_phone_has_all_that_concerns_it(seed, together):
    random_game, random = RandomGame.together(seed) if together else RandomGame(seed), Random(seed)
    random_game.game.catch_up()
    gateway = Gateway(random_game.game)
    phones = [Phone(gateway.room, player.id) for player in gateway.room.world().players]
    console, world = (
        Screen(gateway.room, Identity(Role.FACILITATOR), Inbox(narrow=False), patches=True),
        WorldView(),
    )
    for step in range(60):
        if step % 20 == 0:
            phones += [Phone(gateway.room, player, patches=True) for player in ("p1", "p2")]
        random_game.play(random.choice([1, 1, 1, 3]))
        gateway.observe()
        whole, worths = whole_room(random_game.game), worths_in(random_game.game)
        require_same(gateway.room, whole, worths)
        if random.random() < 0.5:
            if (picture := unpatched(Picture.FromString(console.next_update(None)), world)).HasField("world"):
                world = picture.world
            world.position = whole.world().position  # all that an answer to a poll changes
            assert world == whole.world()
        for phone in phones:
            phone.take()
            require_up_to_date(phone, whole, worths)
    assert gateway.patches


def test_a_fixing_replaces_only_the_traders_market_actions_and_that_adds_up_to_the_whole():
    script = scripted(THREE_TABLES.replace("start", "set market mixed\nset news_items 0\nstart"))
    game, gateway = script.game, Gateway(script.game)
    phones = [Phone(gateway.room, player, patches=True) for player in ("p1", "p2", "p3", "p4")]
    # C's bet buys nothing and is repaid, so that C may resign again. B's credit is all taken.
    for lines in ("A order us uk 100\nB bet uk\nC bet de 1\nD borrow de 9000", "wait 15", "wait 15"):
        script.play(lines)
        gateway.observe()
        whole, worths = whole_room(game), worths_in(game)
        require_same(gateway.room, whole, worths)
        assert gateway.room.ledgers[COORDINATOR].market_accounts == whole.ledgers[COORDINATOR].market_accounts
        for phone in phones:
            phone.take()
            require_up_to_date(phone, whole, worths)
    assert gateway.room.actions(COORDINATOR, "p3", "resign")
    assert not gateway.room.notices.of(["p2"], brief=True)[1:]  # only of the loan, and of no payout
    assert not events(game, "uk", AccountOpened)[1:]  # the coordinator knows whom it has paid


def whole_room(game):
    room = ObservedRoom()
    room.take(COORDINATOR, timed(at_once(WorldObserver(game.coordinator, dict).whole())))
    for country, board in game.boards.items():
        room.take(country, timed(at_once(BoardObserver(board).whole())))
    return room


def test_a_phone_hears_nothing_of_another_table_until_it_looks_and_then_gets_what_it_missed():
    script = scripted(TWO_TABLES)
    gateway = Gateway(script.game)
    near, far = Phone(gateway.room, "p2"), Phone(gateway.room, "p3")
    script.play("A throw 4 6")
    gateway.observe()
    seen = near.take()
    assert [board.country for board in seen.boards] == ["us"]
    assert not seen.HasField("world")
    assert "event.DiceThrown" in [item.sentence.key for item in seen.news]
    assert far.take() is None

    far.inbox.set_width(narrow=False)
    seen = far.take()
    assert [board.country for board in seen.boards] == ["us"]
    assert "event.DiceThrown" in [item.sentence.key for item in seen.missed_news]
    assert len(seen.net_worth) == 4


def test_a_journey_is_a_patch_of_the_world_that_wakes_only_its_two_tables():
    script = scripted("game plain us de uk\nplayer A us\nplayer B us\nplayer C de\nplayer D uk\nstart")
    gateway = Gateway(script.game)
    phones = [Phone(gateway.room, player) for player in ("p1", "p2", "p3", "p4")]
    script.play("A throw 2 3\nA buy\nA travel de 5")
    gateway.observe()
    assert [phone.take() is not None for phone in phones] == [True, True, True, False]
    assert find_player(phones[0].shows, "p1").country == "de"


THREE_TABLES = "game plain us de uk\nplayer A us\nplayer B us\nplayer C de\nplayer D uk\nstart\n"


def test_a_phone_that_takes_patches_begins_with_its_own_boards_and_is_sent_only_who_has_changed():
    script = scripted(THREE_TABLES + "A exchange us uk 100")
    gateway = Gateway(script.game)
    phone, program = Phone(gateway.room, "p1", patches=True), Phone(gateway.room, "p1")
    assert [board.country for board in phone.first.boards] == ["us", "uk"]
    assert [board.country for board in program.first.boards] == ["us", "de", "uk"]
    script.play("A throw 2 3\nA buy\nA travel de 5")
    gateway.observe()
    patched, whole = phone.take(), program.take()
    assert ([player.id for player in patched.world_patch.players], patched.HasField("world")) == (
        ["p1"],
        False,
    )
    assert (len(whole.world.players), whole.HasField("world_patch")) == (4, False)
    assert phone.shows.world() == whole.world


@pytest.mark.parametrize(
    "lines",
    [
        pytest.param("C throw 2 3\nC buy\nC travel us 5", id="a traveller's cash"),
        pytest.param("A throw 1 3", id="a draw for a debt"),
        pytest.param("wait 5", id="public news"),
    ],
)
def test_a_floating_price_that_moves_between_fixings_reaches_a_phone_at_another_table(lines):
    market = "set market float\nset news_items 0\nset news_lead_seconds 5\nstart"
    script = scripted(THREE_TABLES.replace("start", market) + "cash A us 0\ncash A de 9000\nnews de -20")
    gateway = Gateway(script.game)
    phone = Phone(gateway.room, "p4", patches=True)
    before = phone.shows.world().market
    script.play(lines)
    gateway.observe()
    phone.take()
    after = script.game.world().market
    assert after.fixings == before.fixings
    assert after.currencies[1].price < before.currencies[1].price
    assert phone.shows.world().market == after


def test_an_order_for_a_floating_currency_wakes_no_phone_at_another_table():
    script = scripted(THREE_TABLES.replace("start", "set market float\nstart"))
    gateway = Gateway(script.game)
    phone = Phone(gateway.room, "p4", patches=True)
    script.play("C order de us 2000")
    gateway.observe()
    assert phone.take() is None


def test_a_phone_follows_the_one_board_that_it_looks_at_for_as_long_as_it_does():
    script = scripted(THREE_TABLES + "A throw 4 6")
    gateway = Gateway(script.game)
    phone = Phone(gateway.room, "p3", patches=True)
    phone.inbox.set_width(narrow=True, looks_at=["us", "nowhere", COORDINATOR])
    seen = phone.take()
    assert [board.country for board in seen.boards] == ["us"]
    assert {item.ledger for item in seen.missed_news} == {"us"}
    script.play("B throw 4 6\nD throw 4 6")
    gateway.observe()
    seen = phone.take()
    assert [board.country for board in seen.boards] == ["us"]
    assert [item.sentence.key for item in seen.news].count("event.DiceThrown") == 1
    phone.inbox.set_width(narrow=True)
    phone.take()
    script.play("A throw 4 6")
    gateway.observe()
    assert phone.take() is None


def test_a_phone_that_comes_back_is_not_sent_the_countries_that_it_has():
    room = Gateway(scripted(THREE_TABLES).game).room
    digest = Phone(room, "p1", patches=True).first.countries_digest
    assert len(Phone(room, "p1", patches=True, countries_digest=digest).first.countries) == 0
    assert len(Phone(room, "p1", patches=True, countries_digest=digest[::-1]).first.countries) == 3
