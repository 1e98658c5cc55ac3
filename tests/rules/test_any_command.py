"""Whatever the cores are sent, they refuse it in words or carry it out, and all that must hold does."""

from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from board_node import view as board_view
from coordinator import view as world_view
from imonopoly.room import net_worths
from ledger import news
from ledger.commands import COMMANDS
from ledger.loading import load
from ledger.money import LARGEST_RATE_TERM, MOST_MONEY
from protos.commands_pb2 import (
    Command,
    Exchange,
    RingBell,
    SetCash,
    Undo,
)
from tests.support.any_message import commands
from tests.support.games import TWO_TABLES, last_steps, lobby, scripted, why

CARDBOARD = TWO_TABLES.replace("game plain us de", "game cardboard us:official de")
PROPERTIED = "deed A us 37\ndeed A us 39 houses 1\ndeed B us 5 mortgaged\ndeed C de 1\ndeed C us 12\n"
POSITIONS = {
    "the lobby": lambda: lobby("classroom", "us de", 4),
    "a throw": lambda: scripted(TWO_TABLES + PROPERTIED + "A offer C give 5us get de:1\nA propose us").game,
    "a journey": lambda: scripted(TWO_TABLES + "A throw 2 3\nA buy\nC throw 1 2\nC decline").game,
    "a debt": lambda: (
        scripted(TWO_TABLES + PROPERTIED + "deed B us 3 houses 5\ncash A us 1\nA throw 1 2").game
    ),
    "an auction called aloud": lambda: scripted(CARDBOARD + PROPERTIED + "A throw 1 2\nA decline").game,
}
BATCHES = st.lists(commands(), min_size=12, max_size=12)
TERMS = st.integers(1, 500) | st.sampled_from([LARGEST_RATE_TERM - 63, LARGEST_RATE_TERM])


def look_at_everything(game):
    """What a ledger works out for its screens after each commit."""
    translator, world = game.translator(), game.coordinator.state
    list(world_view.facilitator_actions(world))
    world_view.console(world, game.coordinator.personal_data)
    net_worths(game)
    for name, ledger in game.ledgers.items():
        for player in list(world.players)[:4]:
            game.actions(name, player)
        for item in news.news(ledger.recent[-1], ledger.personal_data) if ledger.recent else ():
            translator.say(item.sentence)
    for board in game.boards.values():
        board_view.facilitator_actions(board.state)


@pytest.mark.parametrize("position", POSITIONS)
@settings(max_examples=25)
@given(BATCHES)
def test_any_commands_are_refused_in_words_or_keep_every_invariant(position, batch):
    game = POSITIONS[position]()
    for command in [*batch, Command(ring_bell=RingBell())]:
        before = [ledger.state.position for ledger in game.ledgers.values()]
        if (answer := game.submit(command)).HasField("refusal"):
            assert game.translator().say(answer.refusal)
            assert before == [ledger.state.position for ledger in game.ledgers.values()]
        else:
            game.wait(61_000)
            look_at_everything(game)
            assert game.problems() == []
    for name, ledger in game.ledgers.items():
        if commits := list(ledger.log.commits()):
            assert load(ledger.core, commits) == ledger.state
            assert name not in game.boards or last_steps(ledger)


@settings(max_examples=25)
@given(
    st.sampled_from(["a throw", "a journey", "a debt", "an auction called aloud"]),
    st.lists(st.one_of([commands(kind) for kind, route in COMMANDS.items() if route.to_board]), max_size=12),
)
def test_an_undo_puts_money_deeds_and_tokens_back(position, batch):
    def at_the_table(country):
        board = game.board(country)
        deeds = [(deed.square, deed.owner, deed.houses, deed.mortgaged) for deed in board.deeds]
        cash = {account.player: account.cash for account in board.accounts if account.cash}
        return deeds, cash, board.pot, list(board.seats)

    game = POSITIONS[position]()
    for command in batch:
        before = {country: at_the_table(country) for country in game.boards}
        if command.HasField("undo") or why(game.submit(command)):
            continue
        if at_the_table(command.country) != before[command.country]:
            refusal = why(game.submit(Command(country=command.country, undo=Undo())))
            if refusal != "undo_crosses_border":
                assert at_the_table(command.country) == before[command.country]


@given(
    st.lists(st.builds(Fraction, TERMS, TERMS), min_size=2, max_size=2),
    st.integers(1, 5000) | st.just(MOST_MONEY),
    st.lists(st.tuples(st.permutations(["us", "de", "fr"]), st.integers(1, 100)), min_size=1, max_size=8),
)
def test_no_exchange_between_real_boards_gains_anything_or_loses_a_whole_unit(rates, cash, exchanges):
    game = scripted(
        f"game plain us de fr\nrate de {rates[0]}\nrate fr {rates[1]}\nplayer A us\nplayer B us\nstart"
    ).game
    game.submit(Command(player="p1", country="us", set_cash=SetCash(amount=cash)))
    for (here, there, _), percent in exchanges:
        worth, held = net_worths(game)["p1"], game.boards[here].state.cash("p1")
        wish = Exchange(to_country=there, amount=held * percent // 100)
        answer = game.submit(Command(player="p1", country=here, exchange=wish))
        assert why(answer) in ("", "bad_amount", "buys_nothing")
        assert held - game.boards[here].state.cash("p1") <= wish.amount
        assert 0 <= worth - net_worths(game)["p1"] < 1 / game.coordinator.state.rates[here]
    assert game.problems() == []
