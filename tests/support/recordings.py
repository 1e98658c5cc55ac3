"""What the live screens had after each commit of a game, and what a recording says they had."""

from bisect import bisect_right
from copy import copy
from itertools import accumulate

from imonopoly.room import boards
from imonopoly.storage.record import Record
from ledger.core import COORDINATOR
from protos.game_pb2 import Sentence
from protos.gateway_pb2 import Picture
from tests.support.random_games import RandomGame


def record_of(game):
    logs = {name: list(ledger.log.commits()) for name, ledger in game.ledgers.items()}
    personal_data = {
        key: paper for ledger in game.ledgers.values() for key, paper in ledger.log.personal_data().items()
    }
    links = [link for c in game.boards for link in ((COORDINATOR, c), (c, COORDINATOR))]
    return Record(
        logs, {(to, source): game.ledgers[to].followed(source) for to, source in links}, personal_data
    )


def watched_random_game(seed, steps):
    """Gives the record of some random play, and the live views after each commit, by its last seq."""
    random_game = RandomGame(seed)
    game, live = random_game.game, {}

    def look(commit):
        picture = Picture(world=game.world(), boards=boards(game))
        live[sum(ledger.state.position for ledger in game.ledgers.values())] = comparable(picture)

    for ledger in game.ledgers.values():
        ledger.listeners.append(look)
    random_game.play(steps)
    return record_of(game), live


def comparable(picture):
    """Leaves out the clocks and what was typed, because a game keeps only the latest wording of that."""
    picture = copy(picture)
    for field in ("countries", "net_worth", "steady_worth"):  # test_net_worth.py holds those to each other
        picture.ClearField(field)
    for view in (picture.world, *picture.boards):
        view.ClearField("clock")
    for player in picture.world.players:
        player.name = ""
    for nation in picture.world.nations:
        nation.anthem_title = nation.anthem_lines = ""
    for poll in picture.world.polls:
        poll.text = ""
        poll.ClearField("choices")
    picture.world.ClearField("announcements")
    return picture


def replayed_views(recording):
    """Gives the views by the seq of each step's last event, read as protos/replay.proto says."""
    frames = [iter(track.frames) for track in recording.tracks]
    views, played = {}, {}
    for seq, index in zip(accumulate(recording.step_sizes), recording.step_tracks, strict=True):
        frame = next(frames[index])
        source = views.get(index, b"") + frame.fresh
        runs = zip(frame.runs[::2], frame.runs[1::2], strict=True)
        views[index] = b"".join(source[start : start + size] for start, size in runs) or frame.fresh
        picture = played[seq] = Picture()
        for track in sorted(views):
            view = picture.world if recording.tracks[track].ledger == COORDINATOR else picture.boards.add()
            view.ParseFromString(views[track])
        for series in recording.fortunes:
            if count := bisect_right(series.seqs, seq):
                picture.net_worth[series.player] = series.worths[count - 1]
                picture.steady_worth[series.player] = series.steady_worths[count - 1]
    return played


def sentences(recording):
    """Gives one sentence for each event."""
    told = []
    for start in recording.event_sentences:
        indexes = recording.sentences[start + 1 : start + 2 + 2 * recording.sentences[start]]
        key, *facts = (recording.words[index] for index in indexes)
        told.append(Sentence(key=key, facts=dict(zip(facts[::2], facts[1::2], strict=True))))
    return told
