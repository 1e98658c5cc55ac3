"""What the coordinator shows, and what it lets each player and the facilitator do now."""

from collections.abc import Iterator, Mapping
from typing import Any

from coordinator import (
    announcements,
    approvals,
    awards,
    ballots,
    bell,
    cues,
    ending,
    estates,
    exchange,
    fair_trades,
    joining,
    offices,
    passports,
    revaluations,
    roster,
    screen_keys,
    seating,
    starting,
    trades,
)
from coordinator.checks import why_not_play, why_over
from coordinator.names import likeness, public_name, told_apart
from coordinator.state import Phase, Player, Status, WorldState
from ledger.money import LARGEST_RATE_TERM, write_rates
from protos import commands_pb2 as commands
from protos.ledger_pb2 import Paper
from protos.views_pb2 import Action, Assistant, ConsoleView, WorldView

_BLANK = Paper()
# One action stands for each of these, and the facilitator fills in whom it concerns.
_AT_ANY_TIME = ("announce", "set_bookmark", "rename", "erase", "revoke_key", "reopen_names")
_UNTIL_THE_BELL = ("fill_tables", "reseat", "remove", "plan_cues")


def names(state: WorldState, personal_data: Mapping[str, Paper], *, short: bool = False) -> dict[str, str]:
    """An erased name is the seat's number. Only the facilitator is shown any but the `short` ones."""
    given = (
        public_name(paper) if short else paper.name
        for paper in (personal_data.get(id, _BLANK) for id in state.players)
    )
    named = (
        name if likeness(name) else f"#{id.removeprefix('p')}"
        for id, name in zip(state.players, given, strict=True)
    )
    return dict(zip(state.players, told_apart(named), strict=True))


def view(state: WorldState, personal_data: Mapping[str, Paper]) -> WorldView:
    shown = WorldView(
        game=state.game,
        position=state.position,
        phase=state.phase,
        paused=state.paused,
        settings=state.settings,
        offers=[trade.offer for trade in state.trades.values()],
        baton=state.baton,
        standings=ending.shown_standings(state),
        awards=awards.awards(state) if state.standings else (),
        moves=moves(state),
        bell_ms=state.bell_ms,
        announcements=announcements.latest(state, personal_data),
        locked=state.locked,
        closed=state.is_closed,
        key_generations=state.key_generations,
        assistants=[Assistant(id=id, countries=tables) for id, tables in state.assistants.items()],
        enrolled=state.enrolled,
        unit=str(state.unit.limit_denominator(LARGEST_RATE_TERM**3)),
    )
    for country, citizens in state.citizens_by_country().items():
        add_nation(shown, state, personal_data, country, citizens)
    whole, short = names(state, personal_data), names(state, personal_data, short=True)
    for id, player in state.players.items():
        add_player(shown, state, player, whole[id], "" if short[id] == whole[id] else short[id])
    return shown


def moves(state: WorldState) -> int:
    return sum(nation.moves for nation in state.nations.values())


def add_nation(
    shown: WorldView, state: WorldState, personal_data: Mapping[str, Paper], country: str, citizens: list[str]
) -> None:
    nation = state.nations[country]
    added = shown.nations.add(
        country=country,
        rate=write_rates({country: state.rates[country]})[0],
        banker=nation.offices.get(offices.BANKER),
        officer=nation.offices.get(offices.OFFICER),
        citizens=citizens,
        ballot=nation.ballot,
        nationalizations=nation.nationalizations,
        singers=nation.singers or None,
        anthem_withheld=approvals.is_withheld(state, approvals.ANTHEM, country),
        revaluation=nation.revaluation,
    )
    if anthem := personal_data.get(approvals.paper_key(approvals.ANTHEM, country)):
        added.anthem_title, added.anthem_lines = anthem.anthem_title, anthem.anthem_lines


def add_player(shown: WorldView, state: WorldState, player: Player, name: str, short_name: str) -> None:
    added = shown.players.add(
        id=player.id,
        name=name,
        short_name=short_name,
        unadmitted=player.unadmitted,
        offered_key=player.offered_key,
        expected_back=player.invited and state.regathering,
        phoneless=not player.bot and (player.at_table or not player.joined),
        last_table="" if player.country else player.last_table,
        bot=player.bot,
        status=player.status,
        joined=player.joined,
        home=player.home,
        country=player.country,
        journey=player.journey,
        citizenships=player.citizenships,
        owes_in=player.owes_in or None,
        passport_signed=player.signed_at > 0,
        passport_revision=player.signed_at,
        passport_withheld=approvals.is_withheld(state, approvals.PASSPORT, player.id),
        name_withheld=approvals.is_withheld(state, approvals.NAME, player.id),
        passport_valid=player.valid,
        stand_in=player.stand_in,
        bound_for=seating.bound_for(player),
        key_generation=player.key_generation,
        removed=player.removed,
        came_back=player.came_back,
    )
    for country, stamps in player.stamps.items():
        added.stamps[country] = stamps


def console(state: WorldState, personal_data: Mapping[str, Paper]) -> ConsoleView:
    return ConsoleView(
        cues=cues.sheet(state),
        bookmarks=announcements.bookmarks(state, personal_data),
        lopsided_trades=fair_trades.lopsided(state),
        head_count=joining.head_count(state),
    )


def actions(state: WorldState, id: str) -> Iterator[Action]:
    player = state.players[id]
    if player.stand_in and state.phase is not Phase.ENDED:
        yield _action(player=id, take_seat_back=commands.TakeSeatBack())
    if why_over(state) or player.removed:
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


def facilitator_actions(state: WorldState) -> Iterator[Action]:
    yield from approvals.offers(state)
    yield from (_action(**{kind: {}}) for kind in _AT_ANY_TIME)
    yield _action(lock_room=commands.LockRoom(locked=not state.locked))
    yield from screen_keys.offers(state)
    if state.phase is not Phase.ENDED:
        yield _action(hand_to_bot=commands.HandToBot())
    if not starting.why_no_clock(state):
        yield _action(resume=commands.Resume()) if state.paused else _action(pause=commands.Pause())
    if why_over(state):
        return
    yield from (_action(**{kind: {}}) for kind in _UNTIL_THE_BELL)
    yield from joining.facilitator_offers(state)
    if state.phase is Phase.LOBBY:
        yield _action(spread_seats=commands.SpreadSeats())
        if state.earlier_seating:
            yield _action(spread_seats=commands.SpreadSeats(undo=True))
    if not bell.why_not_add_time(state):
        yield _action(add_time=commands.AddTime())
    if not roster.why_not_enrol(state):
        yield _action(enrol=commands.Enrol())
        yield _action(enrol_roster=commands.EnrolRoster())
    elif state.phase is Phase.LOBBY and not all(player.joined for player in state.players.values()):
        yield _action(enrol_roster=commands.EnrolRoster(replace=True))
    if not starting.why_not_start(state, waive_passports=False):
        yield _action(start=commands.Start())
    elif not starting.why_not_start(state, waive_passports=True):
        yield _action(start=commands.Start(waive_passports=True))
    if state.phase is Phase.PLAYING:
        yield _action(ring_bell=commands.RingBell())
        yield _action(give_warning=commands.GiveWarning())
        yield from (
            _action(take_cue=commands.TakeCue(cue=cue)) for cue in cues.sheet(state) if not cue.outcome
        )
    for country, citizens in state.citizens_by_country().items():
        yield from _country_actions(state, country, citizens)


def _country_actions(state: WorldState, country: str, citizens: list[str]) -> Iterator[Action]:
    yield from passports.officer_offers(state, country, "")
    yield from (
        _action(country=country, appoint=commands.Appoint(office=office)) for office in offices.OFFICES
    )
    if not exchange.why_not_set_rate(state, country):
        yield _action(country=country, set_rate=commands.SetRate())
    nation = state.nations[country]
    if not revaluations.why_not_revalue(state, nation):
        yield _action(country=country, revalue=commands.Revalue())
    if nation.revaluation:
        yield _action(country=country, call_off_revaluation=commands.CallOffRevaluation())
    if nation.ballot:
        yield _action(country=country, question=nation.ballot.id, close_ballot=commands.CloseBallot())
    if state.phase is Phase.PLAYING and state.international:
        yield _action(country=country, set_stamps=commands.SetStamps())
        if not ballots.why_not_call(state, nation, citizens):
            yield _action(country=country, call_ballot=commands.CallBallot())


def _action(**command: Any) -> Action:
    return Action(command=commands.Command(**command))
