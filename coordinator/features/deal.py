"""Deeds dealt before the first throw: by a rule set, and so that a game has foreign investors (I20)."""

from collections import Counter

from coordinator.feature import World
from coordinator.state import Player
from ledger.money import cost
from protos.orders_pb2 import DealtDeed
from protos.value_types import NO_MONEY, CountryId


class _Dealer:
    def __init__(self, world: World) -> None:
        self.world = world
        self.dealt: list[DealtDeed] = []
        nations = world.state.nations
        self.squares = {country: nation.country.edition.squares for country, nation in nations.items()}
        self.piles = {
            country: world.randomness.shuffled(
                (n for n, square in enumerate(squares) if square.group), f"deal/{country}"
            )
            for country, squares in self.squares.items()
        }
        self.cash = {player.id: nations[player.home].country.start_cash for player in world.state.playing()}
        self.foreign: Counter[str] = Counter()
        self.held: Counter[tuple[str, str]] = Counter()

    def deal_abroad(self, player: Player) -> None:
        others = (country for country, pile in self.piles.items() if pile and country != player.home)
        if choices := self.world.randomness.shuffled(others, f"deal/abroad/{len(self.dealt)}"):
            country = min(choices, key=lambda c: (self.foreign[c], self.held[player.id, c]))
            self.foreign[country] += self.deal(player, country)

    def deal(self, player: Player, country: CountryId, free: bool = False) -> bool:
        pile, rates = self.piles[country], self.world.state.rates
        if not pile:
            return False
        square = pile.pop()
        price = NO_MONEY if free else self.squares[country][square].price
        paid = cost(price, rates[country] / rates[player.home])
        if paid > self.cash[player.id]:
            pile.insert(0, square)
            return False
        self.cash[player.id] -= paid
        self.held[player.id, country] += 1
        self.dealt.append(
            DealtDeed(player=player.id, home=player.home, country=country, square=square, price=price)
        )
        return True


def deal(world: World) -> list[DealtDeed]:
    """Round by round, home and abroad in turn, so that what there is goes round fairly.

    A rule set's own deal comes first, and counts toward `deal_home`.
    """
    settings, dealer = world.state.settings, _Dealer(world)
    players = world.randomness.shuffled(world.state.playing(), "deal/players")
    own = {country: nation.country.deal for country, nation in world.state.nations.items()}
    for round in range(max(local.deeds for local in own.values())):
        for player in players:
            if round < own[player.home].deeds:
                dealer.deal(player, player.home, own[player.home].free)
    for round in range(max(settings.deal_home, settings.deal_abroad)):
        for player in players:
            if own[player.home].deeds <= round < settings.deal_home:
                dealer.deal(player, player.home)
        for player in players if round < settings.deal_abroad else ():
            dealer.deal_abroad(player)
    return dealer.dealt
