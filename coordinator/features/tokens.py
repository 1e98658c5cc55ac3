"""The token that each player moves: a figure on an outline, in a colour.

Players travel, so any two may meet. Figure and outline are therefore one player's in the whole room. There
are too few colours for that, so whoever comes to a table where theirs is worn gets another.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from coordinator.checks import player_named, why_over
from coordinator.feature import PersonalData, World, WorldFeature, action
from coordinator.state import Phase, Player, WorldState
from ledger.refusals import Refusal, Why, require
from protos.commands_pb2 import Command
from protos.coordinator_events_pb2 import HomeGiven, PlayerEnrolled, PlayerStruckOff, TokenChosen
from protos.orders_pb2 import Admitted
from protos.value_types import PlayerId
from protos.views_pb2 import Action, Token, WorldView

# Stored games take the tokens that nobody chose from the order of these lists.
# `client/src/tokens/` draws them.
FIGURES = """
    airplane rabbit sailboat butterfly rocket cactus fish bicycle crown bird lighthouse horse balloon
    suitcase cow anchor guitar beetle palm moped ghost cable_car shrimp compass ice_cream tent paw robot
    tractor umbrella planet tulip binoculars castle pizza bus lightning mountains key alien camera carrot
    sunglasses campfire moon paper_plane feather
""".split()  # noqa: SIM905
OUTLINES = ("circle", "square", "diamond", "shield", "hexagon", "flower", "arch")
COLOURS = 12

Shape = tuple[str, str]
# The two lengths have no common factor, so this has every pair once, and neighbours differ in both parts.
SHAPES = [
    (FIGURES[n % len(FIGURES)], OUTLINES[n % len(OUTLINES)]) for n in range(len(FIGURES) * len(OUTLINES))
]

feature = WorldFeature()


@dataclass(slots=True)
class Held:
    figure: str
    outline: str
    colour: int
    chosen: bool = False

    @property
    def shape(self) -> Shape:
        return self.figure, self.outline


@feature.state
@dataclass
class Tokens:
    held: dict[PlayerId, Held] = field(default_factory=dict)


@feature.command("choose_token")
def choose_token(world: World, command: Command) -> None:
    state, figure = world.state, command.choose_token.figure
    player = player_named(state, command.player)
    require(_why_not_choose(state, player))
    if figure not in FIGURES:
        raise Refusal(Why.NO_SUCH_FIGURE, figures=", ".join(FIGURES))
    held = state.of(Tokens).held
    others = {token.shape for id, token in held.items() if id != player.id}
    kept = _kept_shapes(state) & others
    outlines = [outline for outline in (held[player.id].outline, *OUTLINES) if (figure, outline) not in kept]
    if not outlines and figure != held[player.id].figure:
        raise Refusal(Why.FIGURE_TAKEN)
    outline = min(outlines, key=lambda each: (figure, each) in others, default=held[player.id].outline)
    world.emit(TokenChosen(player=player.id, figure=figure, outline=outline))


def token_of(state: WorldState, player: PlayerId) -> Token:
    held = state.of(Tokens).held[player]
    return Token(figure=held.figure, outline=held.outline, colour=held.colour)


def _why_not_choose(state: WorldState, player: Player) -> Refusal | None:
    return Refusal(Why.NOT_PLAYING, player=player.id) if player.removed else why_over(state)


def _kept_shapes(state: WorldState) -> set[Shape]:
    """A large room has few shapes to spare, so until the start one that was only handed out can be taken."""
    held = state.of(Tokens).held.values()
    return {token.shape for token in held if token.chosen or state.phase is not Phase.LOBBY}


@feature.player_actions("choose_token")
def _offers(state: WorldState, player: Player) -> Iterator[Action]:
    if not (player.bot or player.is_waiting or _why_not_choose(state, player)):
        yield action(player=player.id, choose_token={})


@feature.world_view
def _show(shown: WorldView, state: WorldState, personal_data: PersonalData) -> None:
    kept = Counter(figure for figure, _ in _kept_shapes(state))
    shown.taken_figures.extend(figure for figure in FIGURES if kept[figure] == len(OUTLINES))


@feature.event
def _player_enrolled(state: WorldState, event: PlayerEnrolled) -> None:
    held, number = state.of(Tokens).held, state.enrolled - 1
    start = number % len(SHAPES)
    taken = {token.shape for token in held.values()} if len(held) < len(SHAPES) else set()
    shape = next(shape for shape in SHAPES[start:] + SHAPES[:start] if shape not in taken)
    # Seats are dealt round the tables, so a plain count would give a whole table two colours.
    held[event.player] = Held(*shape, (number + number // COLOURS) % COLOURS)


@feature.event
def _player_struck_off(state: WorldState, event: PlayerStruckOff) -> None:
    del state.of(Tokens).held[event.player]


@feature.event
def _token_chosen(state: WorldState, event: TokenChosen) -> None:
    if not event.figure:
        return
    held, shape = state.of(Tokens).held, (event.figure, event.outline)
    own = held[event.player]
    if other := next((token for token in held.values() if token.shape == shape and not token.chosen), None):
        other.figure, other.outline = own.shape
    own.figure, own.outline, own.chosen = *shape, True


@feature.event
def _seated(state: WorldState, event: HomeGiven | Admitted) -> None:
    held = state.of(Tokens).held
    own = held[event.player]
    others = (
        id for id, each in state.players.items() if each.country == event.country and id != event.player
    )
    worn = Counter(held[id].colour for id in others)
    own.colour = min(((own.colour + n) % COLOURS for n in range(COLOURS)), key=worn.__getitem__)
