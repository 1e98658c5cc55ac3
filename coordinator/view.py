"""What the coordinator shows, and what it lets each player and the facilitator do now."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from coordinator import (
    approvals,
    awards,
    ballots,
    estates,
    exchange,
    offices,
    passports,
    roster,
    starting,
    trades,
)
from coordinator.checks import why_not_play, why_over
from coordinator.state import Phase, Status, WorldState
from ledger.money import write_rates
from protos import commands_pb2 as commands
from protos.ledger_pb2 import Paper
from protos.views_pb2 import Action, WorldView


def names(state: WorldState, papers: Mapping[str, Paper]) -> dict[str, str]:
    """A second player of the same name is told apart by a number."""
    seen: Counter[str] = Counter()
    told_apart = {}
    for id in state.players:
        name = papers[id].name if id in papers else id
        seen[name.casefold()] += 1
        told_apart[id] = name if seen[name.casefold()] == 1 else f"{name} ({seen[name.casefold()]})"
    return told_apart


def view(state: WorldState, papers: Mapping[str, Paper]) -> WorldView:
    shown = WorldView(
        game=state.game,
        position=state.position,
        phase=state.phase,
        paused=state.paused,
        settings=state.settings,
        offers=[trade.offer for trade in state.trades.values()],
        baton=state.baton,
        standings=state.standings,
        awards=awards.awards(state) if state.standings else (),
        moves=sum(nation.moves for nation in state.nations.values()),
    )
    for rate, (country, nation) in zip(write_rates(state.rates), state.nations.items(), strict=True):
        anthem = papers.get(f"anthem/{country}")
        shown.nations.add(
            country=country,
            rate=rate,
            banker=nation.offices.get(offices.BANKER),
            officer=nation.offices.get(offices.OFFICER),
            citizens=state.citizens(country),
            ballot=nation.ballot,
            nationalizations=nation.nationalizations,
            singers=nation.singers,
            anthem_title=anthem.anthem_title if anthem else None,
            anthem_lines=anthem.anthem_lines if anthem else None,
            anthem_withheld=approvals.is_withheld(state, approvals.ANTHEM, country),
        )
    for player, name in zip(state.players.values(), names(state, papers).values(), strict=True):
        shown.players.add(
            id=player.id,
            name=name,
            bot=player.bot,
            status=player.status,
            joined=player.joined,
            home=player.home,
            country=player.country,
            journey=player.journey,
            stamps=player.stamps,
            citizenships=player.citizenships,
            owes_in=player.owes_in,
            passport_signed=player.signed_at > 0,
            passport_revision=player.signed_at,
            passport_withheld=approvals.is_withheld(state, approvals.PASSPORT, player.id),
            name_withheld=approvals.is_withheld(state, approvals.NAME, player.id),
            passport_valid=player.valid,
        )
    return shown


def actions(state: WorldState, id: str) -> Iterator[Action]:
    player = state.players[id]
    if why_over(state):
        return
    if not player.bot:
        yield _action(player=id, sign_passport=commands.SignPassport())
    if player.status is not Status.PLAYING:
        if not roster.why_not_rejoin(state, player):
            yield _action(player=id, rejoin=commands.Rejoin())
        return
    if state.nations[player.country].offices.get(offices.OFFICER) == id:
        yield from passports.officer_offers(state, player.country, id)
    if why_not_play(state):
        return
    yield from trades.offers(state, id)
    yield from passports.singing_offers(state, player)
    yield from ballots.offers(state, player)
    if not estates.why_not_resign(state, player):
        yield _action(player=id, resign=commands.Resign())


def joining_actions(state: WorldState) -> Iterator[Action]:
    if why_over(state):
        return
    if not roster.why_not_enrol(state):
        yield _action(join=commands.Join())
    yield from (
        _action(player=id, join=commands.Join()) for id, player in state.players.items() if not player.joined
    )


def facilitator_actions(state: WorldState) -> Iterator[Action]:
    yield from approvals.offers(state)
    if not starting.why_no_clock(state):
        yield _action(resume=commands.Resume()) if state.paused else _action(pause=commands.Pause())
    if why_over(state):
        return
    if not roster.why_not_enrol(state):
        yield _action(enrol=commands.Enrol())
    if not starting.why_not_start(state, waive_passports=False):
        yield _action(start=commands.Start())
    elif not starting.why_not_start(state, waive_passports=True):
        yield _action(start=commands.Start(waive_passports=True))
    if state.phase is Phase.PLAYING:
        yield _action(ring_bell=commands.RingBell())
        waiting = (id for id, player in state.players.items() if player.status is Status.WAITING)
        yield from (_action(player=id, admit=commands.Admit()) for id in waiting)
    for country in state.nations:
        yield from _country_actions(state, country)


def _country_actions(state: WorldState, country: str) -> Iterator[Action]:
    yield from passports.officer_offers(state, country, "")
    yield from (
        _action(country=country, appoint=commands.Appoint(office=office)) for office in offices.OFFICES
    )
    if not exchange.why_not_set_rate(state, country):
        yield _action(country=country, set_rate=commands.SetRate())
    if state.phase is Phase.PLAYING and state.international:
        yield _action(country=country, set_stamps=commands.SetStamps())
        if not ballots.why_not_call(state, state.nations[country]):
            yield _action(country=country, call_ballot=commands.CallBallot())


def _action(**command: Any) -> Action:
    return Action(command=commands.Command(**command))
