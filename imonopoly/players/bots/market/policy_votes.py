"""A citizen of a pegged country votes its own interest (X8)."""

from collections.abc import Iterator

from imonopoly.players.bots.bot import BotView
from imonopoly.players.bots.market.watching import MarketWatch
from ledger.copies import copy
from ledger.core import COORDINATOR
from ledger.reasons import Policy
from protos.commands_pb2 import Command
from protos.market_pb2 import CurrencyView
from protos.views_pb2 import PlayerView

SLOW_FIXINGS = 2  # a country does not answer a run sooner, unless somebody calls for a policy
HOPELESS = 0.1  # of the full reserves
DANGEROUS = 0.35


def votes(view: BotView, watch: MarketWatch, me: PlayerView) -> Iterator[Command]:
    for country in me.citizenships:
        peg = watch.currencies[country]
        if peg.regime != "peg" or not (wish := _wish(view, watch, peg)):
            continue
        if wish != view.room.market_account(view.me).policy_votes.get(country, peg.policy):
            for action in view.offered(COORDINATOR, "vote_policy"):
                if action.command.country == country:
                    command = copy(action.command)
                    command.vote_policy.policy = wish
                    yield command


def _wish(view: BotView, watch: MarketWatch, peg: CurrencyView) -> Policy | None:
    """A policy that the facilitator has taken before any run is left alone."""
    trader, country = view.bot.trader, peg.country
    if not (run := watch.runs.get(country)):
        was_alarmed = country in trader.alarmed_about
        trader.alarmed_about.discard(country)
        return Policy.NONE if was_alarmed else None
    if watch.fixings < run.began + SLOW_FIXINGS and not peg.policy_votes:
        return None
    trader.alarmed_about.add(country)
    board = view.room.board(country)
    held = view.cash(board) + sum(deed.worth for deed in view.my_deeds(board)) if board else 0
    left = (peg.reserves - max(0, peg.offered)) / max(1, peg.full_reserves)
    if held < view.room.market_account(view.me).loans.get(country, 0) or left < HOPELESS:
        return Policy.LET_GO
    return Policy.CONTROLS if left < DANGEROUS or peg.policy == Policy.CONTROLS else Policy.DEFEND
