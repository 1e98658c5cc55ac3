"""A player who tries every action that is offered, and some that are not, while the logs lag behind."""

from copy import copy
from random import Random

from board_node import view as board_view
from coordinator import view as world_view
from coordinator.state import Phase
from imonopoly.history.folder import seed_from
from imonopoly.setup.plan import Plan
from imonopoly.simulation.local_game import LocalGame
from ledger.core import COORDINATOR
from protos.commands_pb2 import Command, Enrol, RingBell, Start
from protos.game_pb2 import Card

# How often each kind of action is picked, against 10 for any other.
WEIGHTS = {
    "throw_dice": 150, "buy": 80, "decline": 30, "pass_bid": 50, "stay": 40, "settle": 25, "build": 40,
    "accept_offer": 40, "resume": 300, "rejoin": 40, "set_deed": 6, "undo": 6, "mortgage": 3, "exchange": 3,
    "sell": 3, "resign": 0.15, "ring_bell": 0.03, "pause": 0.5, "enrol": 0.3, "propose": 1,
    "set_rate": 1, "appoint": 1, "add_card": 1, "sign_passport": 1, "choose_anthem": 1, "set_stamps": 2,
    "set_cash": 6, "place_token": 3, "reject_offer": 3, "call_ballot": 0.5,
    "hurry": 3, "reseat": 2, "remove": 0.1, "revalue": 1, "call_off_revaluation": 1, "close_ballot": 2,
    "announce": 0.3, "set_bookmark": 0.3, "rename": 0.3, "erase": 0.3, "revoke_key": 0.3, "lock_room": 0.3,
    "reopen_names": 0.3, "enrol_roster": 0.1, "fill_tables": 0.05, "plan_cues": 0.3, "take_cue": 1,
    "hand_to_bot": 0.3, "give_warning": 0.02, "add_time": 2, "name_card": 80, "tick_off_deeds": 2,
}  # fmt: skip
# An action of these kinds leaves something open, which this player fills in at random; or it is a guess.
MAY_BE_REFUSED = {
    "make_offer", "accept_offer", "exchange", "undo", "place_token", "set_cash", "set_deed",
    "put_card_on_top", "add_card", "appoint", "set_stamps", "claim_rent",
    "reseat", "remove", "hand_to_bot", "revoke_key", "take_cue", "enter_sale", "revalue", "hurry",
}  # fmt: skip
ABOUT_ANYONE = {
    "place_token", "set_cash", "set_deed", "appoint", "set_stamps", "reseat", "rename", "remove", "erase",
    "hand_to_bot", "revoke_key",
}  # fmt: skip
CHOICES = {
    "pace": ["free", "baton"],
    "rent": ["automatic", "notify", "silent"],
    "extra_cards": ["none", "one", "full"],
    "anthem": ["honour", "heard"],
    "decision_seconds": ["none", "30"],
    "move_gap_seconds": ["0", "5"],
    "start_cash": ["150", "600", "1500"],
    "deal_home": ["0", "3"],
    "deal_abroad": ["0", "4"],
    "silence": ["yes", "no"],
    "rejoin": ["yes", "no"],
    "carry_cash": ["yes", "no"],
    "rounds": ["none", "30"],
    "dice": ["screen", "screen", "real"],
}


class Chaos:
    def __init__(self, seed, log_for=None):
        self.random = random = Random(seed)
        codes = random.sample(["us", "de", "fr", "uk"], random.choice([1, 2, 3, 3]))
        countries = [f"{code}:{random.choice(['official', 'imoc'])}" for code in codes]
        settings = {key: random.choice(values) for key, values in CHOICES.items()}
        settings |= {
            f"rate.{code}": random.choice(["37/2", "2/3", "7"]) for code in codes[1:] if random.random() < 0.5
        }
        self.game = LocalGame(
            Plan("plain", countries, settings).arrangement("chaos"), seed_from(seed), log_for
        )
        self.lag = random.choice([0, 0.5, 0.85])
        self.accepted = set()
        for number in range(random.randint(2, 7)):
            self.game.submit(Command(enrol=Enrol(name=f"Player {number}")))
        self.game.submit(Command(start=Start()))

    def play(self, steps):
        game, random = self.game, self.random
        for _ in range(steps):
            if game.coordinator.state.phase is Phase.ENDED:
                break
            self._act(self._offered())
            if not self.lag:
                game.catch_up()
            while self.lag and random.random() > self.lag * 0.6:
                pair = [COORDINATOR, random.choice(list(game.boards))]
                random.shuffle(pair)
                game.deliver(*pair, most=random.choice([1, 1, 3, None]))
            if random.random() < 0.03:
                game.wait(random.choice([1, 6, 31]) * 1000)
                game.catch_up()
                assert game.problems() == []

    def finish(self):
        """Rings the bell, and answers what is still asked until there are standings."""
        game = self.game
        game.submit(Command(ring_bell=RingBell()))
        for _ in range(500):
            assert game.problems() == []
            if game.coordinator.state.phase is Phase.ENDED:
                return
            self._act(self._offered())
            game.catch_up()
        raise AssertionError("the game does not end")

    def _offered(self):
        game = self.game
        player = self.random.choice(list(game.coordinator.state.players))
        offered = [
            *world_view.facilitator_actions(game.coordinator.state),
            *game.actions(COORDINATOR, player),
        ]
        for country, board in game.boards.items():
            asked = board.state.question.player if board.state.question else player
            offered += [*game.actions(country, player), *game.actions(country, asked)]
            offered += board_view.facilitator_actions(board.state)
        return offered

    def _act(self, offered):
        game = self.game
        if not offered:
            return
        kinds = [action.command.WhichOneof("kind") for action in offered]
        weights = [WEIGHTS.get(kind, 10) / kinds.count(kind) ** 0.7 for kind in kinds]
        action = self.random.choices(offered, weights)[0]
        command = self._filled(action)
        kind = command.WhichOneof("kind")
        before = [ledger.state.position for ledger in game.ledgers.values()]
        answer = game.decide(command)
        if not answer.HasField("refusal"):
            self.accepted.add(kind)
            return
        said = game.speaker().say(answer.refusal)
        assert before == [ledger.state.position for ledger in game.ledgers.values()], said
        assert kind in MAY_BE_REFUSED or action.opens_ms, f"{kind} was offered, and refused: {said}"

    def _filled(self, action):
        random, game, command = self.random, self.game, copy(action.command)
        kind = command.WhichOneof("kind")
        wish = getattr(command, kind)
        anyone = random.choice(list(game.coordinator.state.players))
        countries = list(game.countries)
        if kind in ABOUT_ANYONE:
            command.player = anyone
        command.reason = random.choice(["", "A slip"])
        match kind:
            case "throw_dice":
                wish.dice.extend(random.randint(1, 6) for _ in range(action.typed_dice))
                wish.own_cards = random.random() < 0.5
            case "name_card" if random.random() < 0.3:
                wish.card.CopyFrom(Card(effect=random.choice(["pay", "get_out_of_jail"]), amount=30))
            case "enter_sale" if random.random() < 0.8:
                wish.winner, wish.amount = anyone, action.amount + random.randint(0, 50)
            case "reseat":
                command.country = random.choice(countries)
            case "revalue":
                wish.percent, wish.seconds = random.choice([-40, -7, 25]), random.choice([0, 5, 60])
            case "add_time":
                wish.minutes = 5
            case "announce":
                wish.text = "Typed by the facilitator"
            case "rename":
                wish.name = "Renamed"
            case "erase":
                wish.paper = random.choice(["name", "passport", "everything"])
            case "enrol_roster":
                wish.lines.add(name="Listed", country=random.choice(["", *countries]))
            case "plan_cues":
                wish.cues.add(minute=1, kind="ballot", country=random.choice(countries))
            case "bid":
                wish.amount = random.choice([action.amount, random.randint(action.amount, action.most)])
            case "exchange":
                wish.to_country, wish.amount = random.choice(action.countries), random.randint(1, action.most)
            case "make_offer":
                wish.partner = anyone
                self._fill_bundle(wish.give, command.player)
                self._fill_bundle(wish.get, anyone)
            case "resign":
                wish.cash_country, wish.deeds_country = random.choice(countries), random.choice(countries)
            case "sign_passport":
                wish.signature.strokes.append(b"\x01\x02")
                wish.portrait.strokes.append(b"\x03\x04")
            case "enrol":
                wish.name = "Latecomer"
            case "set_rate":
                wish.rate = random.choice(["1", "1/3", "18.5", "140"])
            case "set_stamps":
                wish.stamps = random.randint(0, 2)
            case "place_token":
                wish.square, wish.in_jail = random.randint(0, 40), random.random() < 0.4
            case "set_cash":
                wish.amount = random.choice([0, 0, 7, 3000])
            case "set_deed":
                wish.square, wish.houses = (
                    random.choice([1, 3, 37, 39, random.randint(0, 40)]),
                    random.randint(0, 5),
                )
            case "put_card_on_top":
                wish.deck = random.choice(["chance", "chest"])
                wish.card = random.choice(
                    ["free", "return", "deport", "deport-de", "utility", "pay-each", "collect-each"]
                )
            case "add_card":
                effect = random.choice(["move_back", "advance_to", "summons", "pay", "get_out_of_jail"])
                deck = random.choice(["chance", "chest"])
                wish.card.CopyFrom(
                    Card(deck=deck, effect=effect, target=random.randint(0, 40), amount=random.randint(0, 40))
                )
        return command

    def _fill_bundle(self, bundle, owner):
        random = self.random
        for country in self.game.countries:
            board = self.game.board(country)
            for deed in board.deeds:
                if deed.owner == owner and random.random() < 0.25:
                    bundle.deeds.add(country=country, square=deed.square)
            for card in board.cards:
                if card.holder == owner and random.random() < 0.4:
                    bundle.cards.add(country=country, deck=card.deck, card=card.card)
            for account in board.accounts:
                if account.player == owner and account.cash and random.random() < 0.4:
                    bundle.cash.add(country=country, amount=random.randint(1, account.cash))
