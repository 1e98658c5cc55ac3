"""A game as a Recording: the views that the live screens had, a sentence for each event, the highlights."""

import gzip
from dataclasses import replace

from board_node import view as board_view
from imonopoly.reports.debrief import Analysis, debrief
from imonopoly.reports.replay.frames import FrameRecorder
from imonopoly.reports.replay.highlights import HighlightFinder
from imonopoly.reports.replay.net_worth import NetWorthHistory
from imonopoly.reports.replay.sentences import SentenceRecorder
from imonopoly.reports.replay.visibility import fit_to_show
from imonopoly.reports.replay.world_views import WorldViews
from imonopoly.storage.fork_points import playable
from imonopoly.storage.record import Record, Replay
from ledger.core import COORDINATOR
from protos.coordinator_events_pb2 import PlayerEnrolled
from protos.replay_pb2 import Recording


def packed(record: Record, analysis: Analysis | None = None) -> bytes:
    """Compresses the recording for a browser. The same game always gives the same bytes."""
    whole = recording(record, analysis).SerializeToString(deterministic=True)
    return gzip.compress(whole, compresslevel=6, mtime=0)


def recording(record: Record, analysis: Analysis | None = None) -> Recording:
    """Raises Damaged if an event does not fit. Whoever has the record's `analysis` saves making it again."""
    analysis = analysis or Analysis(record)
    last = analysis.world
    record = replace(record, personal_data=fit_to_show(record.personal_data, last))
    made = Recording(countries=[nation.country for nation in last.nations.values()])
    enrolled = {event.player for event in record.world_events(PlayerEnrolled)}
    for player in sorted(enrolled - last.players.keys()):
        made.struck_off.add(id=player, name=f"#{player.removeprefix('p')}")
    made.debrief.CopyFrom(debrief(record, analysis))
    made.playable_from, made.playable_until = (span := playable(record)).start, span.stop
    _add_steps(made, record)
    return made


def _add_steps(made: Recording, record: Record) -> None:
    replay, history, personal_data = Replay(), NetWorthHistory(record.logs), record.personal_data
    sentences = SentenceRecorder(made, personal_data)
    finder = HighlightFinder(replay.world, personal_data, made.debrief.shocks)
    tracks = {ledger: index for index, ledger in enumerate(record.logs)}
    frames = {ledger: FrameRecorder(made.tracks.add(ledger=ledger)) for ledger in record.logs}
    world_views = WorldViews(personal_data)
    for step in record.steps():
        commit = step.commit
        replay.apply(commit)
        made.step_tracks.append(tracks[commit.ledger])
        made.step_sizes.append(len(commit.events))
        made.step_ms.append(commit.game_ms)
        if commit.ledger == COORDINATOR:
            frames[COORDINATOR].take(world_views.after(commit, replay.world))
        else:
            frames[commit.ledger].take(board_view.view(replay.boards[commit.ledger]))
        history.see(step, replay.world)
        sentences.tell(step)
        finder.see(step)
    made.fortunes.extend(history.by_player.values())
    made.highlights.extend(finder.highlights(history.lasting_leads(record.length)))
