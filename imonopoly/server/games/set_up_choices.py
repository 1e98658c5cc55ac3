"""What the console may make a game of."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from board_node import editions
from board_node.local_rules import RULE_SETS
from coordinator.state import WorldState
from imonopoly.bad_input import BadInput
from imonopoly.setup.plan import Plan
from imonopoly.setup.settings import DEFAULT_PRESET, PRESETS, SETTINGS
from ledger.refusals import Refusal, Why
from ledger.writer import Ledger
from protos.cluster_pb2 import Arrangement
from protos.gateway_pb2 import ListChoicesResponse, SetUpRequest


class LocalLobby:
    def __init__(self, coordinator: Callable[[], Ledger[WorldState]]) -> None:
        self._coordinator = coordinator

    async def choices(self) -> ListChoicesResponse:
        boards = [*map(editions.load, editions.codes()), *self._coordinator().state.own_editions.values()]
        offered = ListChoicesResponse(editions=boards, rule_sets=RULE_SETS)
        for edition in offered.editions:
            del edition.squares[:], edition.cards[:]
        for name, preset in PRESETS.items():
            offered.presets.add(
                name=name, settings=preset.settings, countries=preset.countries, rules=preset.rules
            )
        for key, setting in SETTINGS.items():
            offered.settings.add(key=key, words=setting.words, number=setting.numbers is not None)
        return offered

    async def arrange(self, request: SetUpRequest) -> Arrangement:
        state, preset = self._coordinator().state, request.preset or DEFAULT_PRESET
        plan = Plan(
            preset, request.countries, dict(request.settings), request.bots, own_editions=state.own_editions
        )
        with refusing_bad_set_up():
            return plan.with_boxes_of(Plan.of(state, {})).arrangement(state.game)


@contextmanager
def refusing_bad_set_up() -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        refusal = error.refusal or Refusal(Why.BAD_SET_UP)
        refusal.facts["problem"] = str(error)  # for a program; no sentence shows it
        raise refusal from None
