"""A stored game that is full of what people typed and drew, each a word that stands nowhere else."""

from imonopoly.setup.plan import Plan
from imonopoly.storage.folder import seed_from
from imonopoly.storage.in_memory_game import InMemoryGame
from protos.commands_pb2 import Command
from tests.support.games import create_game, why

NAMES = ["Zoë Quibble", "Yusuf Wrangel", "Xenia Oddsock", "Wim Struckoff", "Vera Misspelt"]
TYPED = [
    *("Renamed Vera", "Anthem of Thistles", "Sing of thistles", "Announcing turnips", "Bookmark of parsnips"),
    *("Reason of radishes", "Undoing for leeks", "Card of cabbages", "SIGNATURESTROKES", "PORTRAITSTROKES!"),
]
ERASABLE = [*NAMES, *TYPED]
IN_EVENTS = ["Quibblestreet", "Quibbleland", "command-of-quibble"]


def personal_lobby(path):
    """It is left open. Wim is struck off before the start; p1 and p2 play in `us`, p3 and p5 in `de`."""
    arrangement = Plan("plain", ["us", "de"], {"dice": "real"}).arrangement("personal")
    germany = arrangement.game.countries[1]
    germany.edition.squares[1].name = "Quibblestreet"
    germany.edition.currency, germany.edition.symbol = "EUR", "Quibbles"
    germany.name = germany.edition.name = "Quibbleland"
    game = InMemoryGame(arrangement, seed_from(7), create_game(path, "personal", seed_from(7)).create_log)
    for name, country in zip(NAMES, ["us", "us", "de", "de", "de"], strict=True):
        do(game, country=country, enrol={"name": name})
    do(game, player="p4", remove={})
    do(game, player="p5", rename={"name": "Renamed Vera"})
    drawn = {"signature": {"strokes": [b"SIGNATURESTROKES"]}, "portrait": {"strokes": [b"PORTRAITSTROKES!"]}}
    do(game, player="p1", sign_passport=drawn)
    return game


def personal_game(path):
    game = personal_lobby(path)
    do(game, start={"as_listed": True})
    do(game, country="us", choose_anthem={"title": "Anthem of Thistles", "lines": "Sing of thistles"})
    do(game, announce={"text": "Announcing turnips"})
    do(game, set_bookmark={"note": "Bookmark of parsnips"})
    do(game, player="p1", country="us", set_cash={"amount": 999}, reason="Reason of radishes")
    do(game, player="p3", country="de", set_cash={"amount": 5}, id="command-of-quibble")
    do(game, country="de", undo={}, reason="Undoing for leeks")
    card = {"deck": "chance", "effect": "collect", "amount": 5}
    do(game, country="us", add_card={"card": card, "words": "Card of cabbages"})
    return game


def do(game, **command):
    assert why(game.submit(Command(**command))) == ""
