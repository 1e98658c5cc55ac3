"""Two players in league try to turn the fresh starts of one into the fortune of the other."""

import random
from collections import Counter

import pytest

from coordinator import view
from imonopoly import ScriptFailed
from imonopoly.room import cash_of, find_player, net_worths
from tests.support.games import TWO_TABLES, scripted

FRIEND, GIVER = "p1", "p2"
STREETS = [1, 6, 11, 16, 21, 26, 31]  # one of each group, so that rents stay small


class League:
    """The honest Rival has hotels on the last street of both boards, and bids list price for any deed."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        rules = self.random.choice(["imoc", "official"])
        self.script = scripted(
            f"""
            game plain us:{rules} de:{rules}
            set rejoin yes
            set rent {self.random.choice(["automatic", "notify"])}
            player Friend us
            player Giver us
            player Rival de
            player Other de
            start
            """
        )
        self.game, self.done = self.script.game, Counter()
        for country in ("us", "de"):
            for square in STREETS:
                owner = self.random.choice(["Friend", "Friend", "Giver"])
                self.script.play(f"deed {owner} {country} {square}")
            self.script.play(f"deed Rival {country} 37 houses 5\ndeed Rival {country} 39 houses 5")

    @property
    def giver(self):
        return find_player(self.game, GIVER)

    def worth(self, player):
        return net_worths(self.game)[player]

    def attempt(self, *lines):
        try:
            self.script.play("\n".join(lines))
        except ScriptFailed as failure:
            if "refused" not in str(failure):
                raise
            return False
        return True

    def deeds(self, owner):
        return [(c, deed) for c in ("us", "de") for deed in self.game.board(c).deeds if deed.owner == owner]

    def some(self, owner):
        deeds = self.deeds(owner)
        chosen = self.random.sample(deeds, self.random.randint(0, min(3, len(deeds))))
        return [f"{country}:{deed.square}" for country, deed in chosen]

    def trade(self):
        """A gift, or a purchase from the friend at about list price."""
        country = self.giver.country
        cash, wanted = cash_of(self.game.board(country), GIVER), self.some(FRIEND)
        price = sum(
            deed.worth / self.scale(c) for c, deed in self.deeds(FRIEND) if f"{c}:{deed.square}" in wanted
        )
        fair = int(price * self.scale(country))
        paid = self.random.choice([0, cash, fair, fair, fair + 1])
        give = [*(self.some(GIVER) if paid != fair else []), *([f"{paid}{country}"] if paid else [])]
        sides = (["give", *give] if give else []) + (["get", *wanted] if wanted else [])
        if sides and self.attempt(f"Giver offer Friend {' '.join(sides)}", "Friend accept"):
            self.done["trade"] += 1

    def mortgage(self):
        for country, deed in self.deeds(GIVER):
            if not deed.mortgaged and self.random.random() < 0.8:
                self.attempt(f"Giver mortgage {country} {deed.square}")

    def land(self, square):
        """Whoever is ahead in the queue visits the jail, which costs and earns nothing."""
        country = self.giver.country
        while (first := self.game.board(country).seats[0].player) != GIVER:
            name = find_player(self.game, first).name
            self.script.play(f"place {name} 7\n{name} throw 1 2")
        self.script.play(f"place Giver {square - 3}\nGiver throw 1 2")

    def waste_cash_at_an_auction(self):
        country = self.giver.country
        self.script.play(f"deed bank {country} 3")
        self.land(3)
        self.script.play("Giver decline")
        self.attempt(f"Giver bid {cash_of(self.game.board(country), GIVER)}")
        self.close_auctions(friend_bids=False)
        self.done["auction"] += 1

    def close_auctions(self, *, friend_bids):
        for country in ("us", "de"):
            while self.game.board(country).HasField("auction"):
                if friend_bids:
                    self.attempt("Friend bid 1")
                self.script.play("wait 10")

    def fall(self):
        """Gives the rent that was due to the friend."""
        country = self.giver.country
        theirs = [deed for c, deed in self.deeds(FRIEND) if c == country and deed.square > 3]
        friends = self.random.choice(theirs) if theirs else None
        square, owner = self.random.choice(
            [(39, "Rival"), (4, ""), (friends.square, "Friend") if friends else (4, "")]
        )
        self.land(square)
        if square == 39 and self.is_doomed(2000):
            before = self.worth(FRIEND)
            self.trade()
            assert self.worth(FRIEND) <= before, "what was the creditor's has gone to the friend"
            self.done["doomed"] += 1
        self.attempt(f"{owner or 'Rival'} claim {country}")
        self.attempt("Giver settle")
        self.close_auctions(friend_bids=True)
        return friends.rent / self.scale(country) if owner == "Friend" else 0

    def is_doomed(self, dollars):
        """Under automatic rent, only if it has not been paid already."""
        board = self.game.board(self.giver.country)
        return bool(board.claims or board.debts) and self.worth(GIVER) < dollars

    def nationalize(self):
        """The friend is the only other citizen. What the honest lose by it is no trick."""
        if self.giver.came_back and "us" in self.giver.citizenships:
            self.script.play("deed bank us 37\ndeed bank us 39")
            honest = sum(deed.worth for c, deed in self.deeds("p3") + self.deeds("p4") if c == "us")
            self.done["ballot"] += self.attempt("Friend propose us", "Giver vote us yes")
            self.script.play("deed Rival us 37 houses 5\ndeed Rival us 39 houses 5")
            return honest
        return 0

    def resign(self):
        self.done["resign"] += self.attempt("Giver resign us us")  # not while interest is owed

    @staticmethod
    def scale(country):
        return 20 if country == "de" else 1


def play(seed):
    league = League(seed)
    for step in range(40):
        if league.giver.status == "bankrupt":
            league.script.play("Giver rejoin")
            league.done["rejoin"] += 1
        came_back, before = league.giver.came_back, league.worth(FRIEND)
        tricks = [league.trade, league.trade, league.mortgage, league.waste_cash_at_an_auction, league.fall]
        tricks.append(league.nationalize)
        rent = (league.resign if step == 39 else league.random.choice(tricks))() or 0
        if came_back:
            assert league.worth(FRIEND) - before <= rent, f"step {step}"
    return league.done


@pytest.mark.parametrize("seeds", [range(start, start + 10) for start in (0, 10, 20)], ids=str)
@pytest.mark.slow
def test_a_fresh_start_brings_a_friend_nothing_but_rent(seeds):
    done = sum(map(play, seeds), Counter())
    assert min(done[trick] for trick in ("trade", "auction", "doomed", "rejoin", "resign", "ballot")) >= 5


def flagged(lines):
    state = scripted(TWO_TABLES + lines).game.coordinator.state
    return [(t.giver, t.taker, t.gave, t.got) for t in view.console(state, {}).lopsided_trades]


def test_the_console_flags_a_very_lopsided_trade():
    assert flagged("deed A us 1\nC offer A give 20000de get us:1\nA accept") == [("p3", "p1", 1000, 60)]


def test_many_small_gifts_are_flagged_as_one():
    gift = "A offer B give 100us\nB accept\n"
    assert flagged(gift * 2) == []
    assert flagged(gift * 3) == [("p1", "p2", 300, 0)]


def test_neither_a_keen_price_nor_a_loan_that_was_paid_back_is_flagged():
    assert flagged("deed B us 39\nA offer B give 1200us get us:39\nB accept") == []
    assert flagged("A offer B give 900us\nB accept\nB offer A give 900us\nA accept") == []
