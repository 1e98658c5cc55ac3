"""A new set-up before the start, which keeps what has been arranged as far as it can."""

from coordinator.feature import World, WorldFeature
from coordinator.features import class_list, lessons, roster, seating
from coordinator.state import Nation, Phase, Player, WorldState
from ledger.money import read_rates
from ledger.refusals import Refusal, Why, require
from protos.cluster_pb2 import Arrangement
from protos.coordinator_events_pb2 import GameSetUp, OfficeGiven
from protos.ledger_pb2 import Paper
from protos.value_types import CountryId

feature = WorldFeature()


def set_up(world: World, arrangement: Arrangement) -> None:
    """Everybody stays at their table if the countries are the same, or if they were put there by hand."""
    state = world.state
    if state.phase is not Phase.LOBBY:
        raise Refusal(Why.ALREADY_STARTED)
    people = [player for player in state.players.values() if not player.bot]
    bots = [player for player in state.players.values() if player.bot]
    require(roster.why_full(arrangement.game, len(people) + len(arrangement.roster) + len(arrangement.bots)))
    nations = state.nations
    world.emit(arrangement.game)
    if arrangement.HasField("lesson"):
        lessons.choose(world, arrangement.lesson)
    lessons.move_cues(world, list(nations))

    def stays(player: Player) -> bool:
        return list(state.nations) == list(nations) or (player.wished_home and player.home in state.nations)

    unseated = [player for player in people if player.home and not stays(player)]
    unseated += class_list.add_all(world, class_list.personal_data_of(world, arrangement.roster))
    # The event has dismissed the bots, so they are enrolled again as they were.
    kept = {
        bot.id: world.stored_personal_data.get(bot.id, Paper()).name for bot in bots[: len(arrangement.bots)]
    }
    taken = set(kept.values())
    free = (name for name in arrangement.bots if name not in taken)
    for place in range(len(arrangement.bots)):
        earlier = bots[place] if place < len(bots) else None
        name = (earlier and kept[earlier.id]) or next(free)
        bot = roster.add(world, roster.name_paper(name), bot=True, joined=True)
        if earlier and stays(earlier):
            seating.give_home(world, bot, earlier.home, wished=earlier.wished_home)
        else:
            unseated.append(bot)
    for country in [country for country in state.nations if country in nations]:
        for office in sorted(nations[country].appointed):
            if not (holder := nations[country].offices[office]) or holder in state.players:
                reason = "appointed" if holder else "non_player"
                world.emit(OfficeGiven(country=country, office=office, player=holder, reason=reason))
    seating.spread(world, unseated)


@feature.event
def _game_set_up(state: WorldState, event: GameSetUp) -> None:
    state.game, state.settings, state.rates = event.game, event.settings, read_rates(event.rates)
    state.own_editions = {edition.code: edition for edition in event.own_editions}
    state.most_players = event.most_players
    state.nations = {CountryId(country.id): Nation(country) for country in event.countries}
    state.players = {id: player for id, player in state.players.items() if not player.bot}
