"""The game's course, the roster, tokens, passports and ballots."""

from copy import copy

from coordinator.state import HOME_STAMPS, Nation, Phase, Player, Status, WorldState
from ledger.core import Evolution
from ledger.money import read_rates
from ledger.reasons import Journey
from protos import coordinator_events_pb2 as events
from protos import orders_pb2 as orders
from protos.ledger_pb2 import Paused, Resumed

evolves: Evolution[WorldState] = Evolution()
evolves.ignores(events.BatonThrown, events.VotesDefaulted, orders.PlayerRejoined)


@evolves
def game_set_up(state: WorldState, event: events.GameSetUp) -> None:
    state.game, state.settings, state.rates = event.game, event.settings, read_rates(event.rates)
    state.own_editions = {edition.code: edition for edition in event.own_editions}
    state.most_players = event.most_players
    state.nations = {country.id: Nation(country) for country in event.countries}
    state.players = {id: player for id, player in state.players.items() if not player.bot}


@evolves
def game_started(state: WorldState, event: events.GameStarted) -> None:
    state.phase = Phase.PLAYING


@evolves
def table_opened(state: WorldState, event: orders.TableOpened) -> None:
    for seat, player in enumerate(event.players):
        state.players[player].journey, state.players[player].seated_at = 1, seat
        state.players[player].boards.add(event.country)
    for dealt in event.deal:
        state.players[dealt.player].boards.add(event.country)


@evolves
def paused(state: WorldState, event: Paused) -> None:
    state.paused = True


@evolves
def resumed(state: WorldState, event: Resumed) -> None:
    state.paused = state.regathering = False


@evolves
def baton_given(state: WorldState, event: orders.BatonGiven) -> None:
    state.baton = event.country


@evolves
def moves_counted(state: WorldState, event: events.MovesCounted) -> None:
    state.nations[event.country].moves = event.moves


@evolves
def closing_begun(state: WorldState, event: orders.ClosingBegun) -> None:
    state.phase, state.ending, state.winner = Phase.CLOSING, event.reason, event.winner


@evolves
def game_ended(state: WorldState, event: events.GameEnded) -> None:
    state.phase, state.standings = Phase.ENDED, event.standings


@evolves
def player_enrolled(state: WorldState, event: events.PlayerEnrolled) -> None:
    state.players[event.player] = Player(event.player, event.bot, event.joined, listed=not event.joined)
    state.players[event.player].at_table = event.at_table
    state.enrolled += 1
    if event.joined and not event.bot:  # a name on the roster is the facilitator's own
        state.unapproved["name", event.player] = state.position


@evolves
def player_joined(state: WorldState, event: events.PlayerJoined) -> None:
    player = state.players[event.player]
    if player.reopened:
        player.key_generation = state.position
    player.joined, player.reopened, player.invited, player.unadmitted = True, False, False, event.waits
    player.at_table = event.at_table


@evolves
def join_admitted(state: WorldState, event: events.JoinAdmitted) -> None:
    state.players[event.player].unadmitted = False


@evolves
def join_refused(state: WorldState, event: events.JoinRefused) -> None:
    player = state.players[event.player]
    player.joined, player.unadmitted, player.key_generation = False, False, state.position


@evolves
def home_given(state: WorldState, event: events.HomeGiven) -> None:
    player = state.players[event.player]
    if not player.left_at:
        player.home, player.wished_home = event.country, event.wished
    player.status, player.country, player.seated_at = Status.PLAYING, event.country, state.position
    player.citizenships = [event.country]
    player.stamps = {event.country: HOME_STAMPS} if player.valid else {}
    player.stamped_passes.clear()


@evolves
def admitted(state: WorldState, event: orders.Admitted) -> None:
    player = state.players[event.player]
    player.country, player.journey, player.seated_at = event.country, event.journey, state.position
    player.journeys_abroad += (
        event.from_country not in ("", event.country) and event.reason != Journey.RESEATING
    )
    state.crossings += 1


@evolves
def recall_queued(state: WorldState, event: events.RecallQueued) -> None:
    state.players[event.recall.player].recalls.append(event.recall)


@evolves
def recall_ordered(state: WorldState, event: orders.RecallOrdered) -> None:
    state.crossings += 1


@evolves
def recall_done(state: WorldState, event: events.RecallDone) -> None:
    del state.players[event.player].recalls[0]


@evolves
def office_given(state: WorldState, event: events.OfficeGiven) -> None:
    nation = state.nations[event.country]
    nation.offices[event.office] = event.player
    nation.appointed.discard(event.office)
    if event.reason in ("appointed", "non_player"):
        nation.appointed.add(event.office)


@evolves
def passport_signed(state: WorldState, event: events.PassportSigned) -> None:
    state.players[event.player].signed_at = state.unapproved["passport", event.player] = state.position


@evolves
def anthem_chosen(state: WorldState, event: events.AnthemChosen) -> None:
    state.unapproved["anthem", event.country] = state.position


@evolves
def paper_approved(state: WorldState, event: events.PaperApproved) -> None:
    del state.unapproved[event.paper, event.player or event.country]


@evolves
def passport_validated(state: WorldState, event: events.PassportValidated) -> None:
    player = state.players[event.player]
    player.valid = True
    player.stamps[player.citizenships[0]] = HOME_STAMPS


@evolves
def stamped(state: WorldState, event: events.Stamped) -> None:
    player = state.players[event.player]
    player.stamps[event.country] = player.stamps.get(event.country, 0) + 1
    player.stamped_passes.add((event.country, event.go_pass))


@evolves
def stamp_taken_back(state: WorldState, event: events.StampTakenBack) -> None:
    player = state.players[event.player]
    player.stamps[event.country] -= 1
    player.stamped_passes.remove((event.country, event.go_pass))
    _stop_singing(state, event.player, event.country)


@evolves
def stamps_set(state: WorldState, event: events.StampsSet) -> None:
    state.players[event.player].stamps[event.country] = event.stamps
    if event.stamps < state.settings.stamps_needed:
        _stop_singing(state, event.player, event.country)


@evolves
def anthem_sung(state: WorldState, event: events.AnthemSung) -> None:
    state.nations[event.country].singers.append(event.player)


@evolves
def citizenship_granted(state: WorldState, event: events.CitizenshipGranted) -> None:
    state.players[event.player].citizenships.append(event.country)
    _stop_singing(state, event.player, event.country)


@evolves
def ballot_opened(state: WorldState, event: events.BallotOpened) -> None:
    state.nations[event.country].ballot = copy(event.ballot)


@evolves
def vote_cast(state: WorldState, event: events.VoteCast) -> None:
    ballot = state.nations[event.country].ballot
    assert ballot is not None
    if event.yes:
        ballot.yes.append(event.player)


@evolves
def ballot_closed(state: WorldState, event: events.BallotClosed) -> None:
    nation = state.nations[event.country]
    nation.ballot, nation.next_ballot_ms = None, event.next_ms


@evolves
def player_left(state: WorldState, event: orders.PlayerLeft) -> None:
    player = state.players[event.player]
    player.status, player.left_at = Status(event.reason), state.position
    player.last_table, player.country = player.country, ""
    player.owes_in, player.recalls = [], []
    for country, nation in state.nations.items():
        _stop_singing(state, player.id, country)
        if nation.ballot and player.id in nation.ballot.yes:
            nation.ballot.yes.remove(player.id)
    state.draws = {key: draw for key, draw in state.draws.items() if key[0] != player.id}
    state.verdicts = {key: v for key, v in state.verdicts.items() if player.id not in (v.player, v.creditor)}
    state.crossings += 1
    for other in state.players.values():
        other.crossings += 1


def _stop_singing(state: WorldState, player: str, country: str) -> None:
    nation = state.nations[country]
    nation.singers = [singer for singer in nation.singers if singer != player]
