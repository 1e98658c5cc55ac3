"""The figures by which the presets are tuned."""

from types import SimpleNamespace

from imonopoly import simulate
from imonopoly.bot_games.experience import Experience, PlayerFigures, experience_of, figures_of
from protos.board_events_pb2 import QuestionAsked
from protos.coordinator_events_pb2 import CitizenshipGranted
from protos.orders_pb2 import Admitted, PlayerLeft, TableOpened


def after(*events):
    opening = [TableOpened(country="us", players=["a", "b"]), TableOpened(country="de", players=["c", "d"])]
    return experience_of([SimpleNamespace(events=[*opening, *events])])


def journey(player, reason, *, forced=False):
    question = QuestionAsked(question={"kind": "journey", "player": player, "forced": forced})
    return question, Admitted(player=player, from_country="de", country="us", reason=reason)


def test_a_table_grows_by_force_only_through_a_card_or_a_double():
    def sizes(*events):
        return after(*events).largest_table, after(*events).largest_table_unforced

    assert sizes(*journey("c", "go"), *journey("d", "summons")) == (4, 3)
    assert sizes(*journey("c", "go", forced=True)) == (3, 2)
    assert sizes(*journey("c", "return"), *journey("d", "railroad")) == (4, 4)
    assert sizes(PlayerLeft(player="a", reason="resigned"), *journey("c", "go")) == (2, 2)


def test_each_player_counts_once_and_a_reseating_is_no_journey():
    game = after(
        *journey("c", "reseating"),
        *journey("d", "go"),
        *(CitizenshipGranted(player="a", country=country) for country in ("de", "uk")),
        *[PlayerLeft(player="b", reason="bankrupt")] * 2,
        PlayerLeft(player="a", reason="resigned"),
    )
    quiet = Experience(players=set("abcd"), moves=20, largest_table=2, largest_table_unforced=2)
    assert figures_of([game, quiet, quiet]) == PlayerFigures(3.3, 8.3, 8.3, 8.3, 4, 2, 4)


def test_a_timed_game_is_played_to_its_bell():
    tally = simulate(preset="classroom", countries=2, players=4, settings={"minutes": 3}, seed=1)
    assert 9 <= tally.players.moves_a_player <= 11  # a round every 20 seconds, and the last one at the bell
