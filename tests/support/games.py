"""Games for tests to start from."""

from pathlib import Path
from textwrap import dedent

from board_node.past_steps import review
from imonopoly.players.scripts.runner import Script
from imonopoly.setup.plan import Plan
from imonopoly.storage.folder import GameFolder, seed_from
from imonopoly.storage.in_memory_game import InMemoryGame
from imonopoly.storage.locations import created_atomically, location_of
from imonopoly.storage.stored_game import first_files
from ledger.histories import history_of
from ledger.news import news
from ledger.slices import at_once
from ledger.snapshots.indexed_log import IndexedLog
from protos.commands_pb2 import Command, Enrol

TWO_TABLES = """
game plain us de
player A us
player B us
player C de
player D de
start
"""


def scripted(text):
    """The script after it has been played; `.play` takes further lines."""
    script = Script("test")
    script.play(dedent(text))
    return script


def create_game(location, game, seed):
    """A store that has a game's id and secrets, and no ledger yet."""
    if isinstance(location, Path):
        return GameFolder.create_from(location, first_files(game, seed))
    with created_atomically(location, first_files(game, seed)) as made:
        return made


def stored_script(location, text):
    """Plays a script into a game folder, or a database, and leaves its logs open."""
    script = Script("test", create_game(location_of(location), "script", seed_from(0)).create_log)
    script.play(dedent(text))
    return script


def stored(location, text):
    stored_script(location, text).game.close()
    return location


def in_memory(arrangement, seed=0):
    return InMemoryGame(arrangement, seed_from(seed))


def lobby(preset, countries, players, seed=0, **settings):
    """A game that has not started, with players p1, p2 and so on."""
    plan = Plan(preset, countries.split(), {key: str(value) for key, value in settings.items()})
    game = in_memory(plan.arrangement("test"), seed)
    for number in range(players):
        game.submit(Command(enrol=Enrol(name=f"Player {number}")))
    return game


def started(preset, countries, players, seed=0, **settings):
    """Unlike a script's, it has had its deal and its opening throws."""
    game = lobby(preset, countries, players, seed, **settings)
    game.submit(Command(start={}))
    return game


def do(game, **command):
    """Why the command with these fields is refused; empty if it is carried out."""
    return why(game.submit(Command(**command)))


def events(game, ledger, kind):
    commits = game.ledgers[ledger].log.commits()
    return [event for commit in commits for event in commit.events if isinstance(event, kind)]


def news_of(game, ledger):
    return [item.sentence for commit in game.ledgers[ledger].log.commits() for item in news(commit)]


def last_steps(ledger, **wanted):
    return at_once(review(IndexedLog.of(ledger.core, ledger.log), ledger.personal_data, **wanted))


def history(ledger, player):
    return at_once(history_of(player, IndexedLog.of(ledger.core, ledger.log), ledger.personal_data))


def why(answer):
    """The reason of a refusal; empty if there is none."""
    return answer.refusal.key.removeprefix("refusal.")
