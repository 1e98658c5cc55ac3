"""`imonopoly coordinator`."""

import asyncio
import secrets
from contextlib import ExitStack
from pathlib import Path

from client.messages import Speaker
from coordinator.service import CoordinatorNode
from coordinator.state import Phase
from imonopoly.bad_input import BadInput
from imonopoly.history.folder import GameFolder, ledger_locked, locked, seed_from
from imonopoly.hosting.ledgers import open_coordinator
from imonopoly.parts.process import Say, part_in
from imonopoly.setup.plan import Plan
from ledger.clock import SystemTime
from ledger.core import COORDINATOR, FACILITATOR
from protos.cluster_pb2 import DecideRequest, Listed
from protos.commands_pb2 import Command, PlanCues, Start


def make_game(path: Path, seed: int | None) -> None:
    if not GameFolder.holds_game(path):
        GameFolder.require_free(path)
        with locked(path):
            GameFolder.create(path, secrets.token_hex(6), seed_from(seed))


async def serve(
    path: Path, plan: Plan, roster: list[Listed], *, bind: str, port: int, start: bool, say: Say
) -> None:
    """Unlike a host, it pauses nothing on coming back: the tables have played on without it."""
    async with part_in(path, say) as part:
        part.stack.enter_context(ledger_locked(path, COORDINATOR))
        ledger = open_coordinator(part.folder, SystemTime(), part.stack.enter_context(ExitStack()))
        node = CoordinatorNode(ledger, part.cluster)
        part.stack.push_async_callback(node.stop)
        if not ledger.state.nations:
            arrangement = plan.arrangement(part.folder.game)
            arrangement.roster.extend(roster)
            _insist(node, DecideRequest(arrangement=arrangement))
            if plan.cues is not None:
                _insist(node, DecideRequest(command=Command(plan_cues=PlanCues(cues=plan.cues))))
        if start and ledger.state.phase is Phase.LOBBY:
            _insist(node, DecideRequest(command=Command(start=Start(waive_passports=True))))
        say(f"Coordinator: {await node.serve(bind, port)}")
        await asyncio.Future()


def _insist(node: CoordinatorNode, request: DecideRequest) -> None:
    request.actor = FACILITATOR
    if (answer := node.decide(request)).HasField("refusal"):
        raise BadInput(Speaker().say(answer.refusal))
