"""The coordinator's rules, put together from the modules of `features/`."""

from importlib import import_module

from google.protobuf.message import Message

from coordinator.feature import World, WorldFeature
from coordinator.features import forking, seat_limits, setting_up
from coordinator.features.market import consequences
from coordinator.state import Phase, WorldState
from ledger.commands import kind_of
from ledger.core import Core
from ledger.refusals import Refusal, Why
from protos.cluster_pb2 import DecideRequest

# The modules that register anything, in the order in which their actions are offered. The last two
# must stay last, since a fixing's patch replaces only their actions.
_MODULES = """
    approvals announcements bookmarks erasing stand_ins seat_access screen_keys setting_up joining roster
    class_list seating starting pausing forking passports trades fair_trades citizenship offices journeys
    baton exchange revaluations ballots accounts inquiries debt_draws insolvency estates bell ending awards
    run_sheet taking_cues remote_guests seat_limits even_tables muting tokens
    lessons presenting poll_plan polls
    poll_answers market.regimes market.instant_exchange market.fixings market.news market.policies
    market.salaries market.views market.orders market.loans
"""
FEATURES: list[WorldFeature] = [
    import_module(f"coordinator.features.{name}").feature for name in _MODULES.split()
]


class WorldCore(Core[WorldState]):
    def __init__(self) -> None:
        super().__init__(WorldState, FEATURES)

    def decide(self, decision: World, request: DecideRequest) -> None:
        if request.HasField("arrangement"):
            setting_up.set_up(decision, request.arrangement)
        elif not decision.state.nations:
            raise Refusal(Why.NOT_STARTED)
        elif request.HasField("fork"):
            forking.fork(decision, request.fork)
        elif request.HasField("time_out"):
            self.due(decision).act(decision)
        elif decide := self.commands.get(kind_of(request.command)):
            decision.inspections = request.inspections
            decide(decision, request.command)
        else:
            raise Refusal(Why.MALFORMED)
        consequences.follow(decision)
        seat_limits.tell_boards(decision)

    def react(self, decision: World, source: str, event: Message) -> None:
        self.reactions[type(event)](decision, source, event)
        consequences.follow(decision)
        seat_limits.tell_boards(decision)

    def clock_runs(self, state: WorldState) -> bool:
        return state.phase in (Phase.PLAYING, Phase.CLOSING) and not state.paused
