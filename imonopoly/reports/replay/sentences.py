"""Every event as a sentence, and how much it matters to a reader."""

from collections.abc import Mapping
from itertools import chain

from google.protobuf.message import Message

from imonopoly.storage.record import Step
from ledger import event_sentences, news
from ledger.events import OPTIONS
from protos.board_events_pb2 import CardPutOnTop
from protos.ledger_pb2 import Paper
from protos.replay_pb2 import WEIGHT_BOOKKEEPING, WEIGHT_NEWS, WEIGHT_STORY, Recording

_WEIGHTS = {kind: WEIGHT_STORY if options.story else WEIGHT_BOOKKEEPING for kind, options in OPTIONS.items()}


class SentenceRecorder:
    """Adds the events of each step to a recording."""

    def __init__(self, recording: Recording, personal_data: Mapping[str, Paper]) -> None:
        self._recording = recording
        self._personal_data = personal_data
        self._words: dict[str, int] = {}
        self._starts: dict[tuple[int, ...], int] = {}  # by a sentence's words

    def tell(self, step: Step) -> None:
        recording, commit = self._recording, step.commit
        starts, weights = [], []
        for seq, _, event, undone in step.entries:
            key, facts = event_sentences.key_and_facts(
                commit.ledger, _fit_to_tell(event), self._personal_data
            )
            is_news = news.may_be_told(commit, type(event)) and news.audience_of(key).is_news
            starts.append(self._start_of(key, facts))
            weights.append(WEIGHT_NEWS if is_news else _WEIGHTS[type(event)])
            if undone:
                recording.undone.append(seq)
        recording.event_sentences.extend(starts)
        recording.event_weights.extend(weights)

    def _start_of(self, key: str, facts: Mapping[str, str]) -> int:
        known, sentences = self._words, self._recording.sentences
        words = [key, *chain.from_iterable(sorted(facts.items()))]
        for word in words:
            if word not in known:
                known[word] = len(known)
                self._recording.words.append(word)
        if (indexes := tuple(map(known.__getitem__, words))) not in self._starts:
            self._starts[indexes] = len(sentences)
            sentences.extend([len(facts), *indexes])
        return self._starts[indexes]


def _fit_to_tell(event: Message) -> Message:
    """The rest of that event would tell what the next card is."""
    return CardPutOnTop(deck=event.deck) if type(event) is CardPutOnTop else event
