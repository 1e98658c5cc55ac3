"""Every event as a sentence, and how much it matters to a reader."""

from collections.abc import Mapping
from itertools import chain

from google.protobuf.message import Message

from imonopoly.storage.record import Step
from ledger import event_sentences, news
from ledger.events import OPTIONS
from protos.board_events_pb2 import CardPutOnTop
from protos.game_pb2 import Sentence
from protos.ledger_pb2 import Paper
from protos.replay_pb2 import WEIGHT_BOOKKEEPING, WEIGHT_NEWS, WEIGHT_STORY, Recording


class SentenceRecorder:
    """Adds the events of each step to a recording."""

    def __init__(self, recording: Recording, personal_data: Mapping[str, Paper]) -> None:
        self._recording = recording
        self._personal_data = personal_data
        self._words: dict[str, int] = {}
        self._by_sentence: dict[bytes, int] = {}
        self._by_event: dict[tuple[str, type[Message], bytes], int] = {}

    def tell(self, step: Step) -> None:
        recording, ledger = self._recording, step.commit.ledger
        told = {item.position: item.sentence for item in news.news(step.commit, self._personal_data)}
        for seq, position, event, undone in step.entries:
            if position in told:
                recording.event_sentences.append(self._start_of(told[position]))
                recording.event_weights.append(WEIGHT_NEWS)
            else:
                is_story = OPTIONS[type(event)].story
                recording.event_sentences.append(self._start_for(ledger, event))
                recording.event_weights.append(WEIGHT_STORY if is_story else WEIGHT_BOOKKEEPING)
            if undone:
                recording.undone.append(seq)

    def _start_for(self, ledger: str, event: Message) -> int:
        """Most bookkeeping comes again and again, and finding an event's facts is slow."""
        known = ledger, type(event), event.SerializeToString()
        if known not in self._by_event:
            if isinstance(event, CardPutOnTop):
                event = CardPutOnTop(deck=event.deck)  # the rest would tell what the next card is
            sentence = event_sentences.sentence(ledger, event, self._personal_data)
            self._by_event[known] = self._start_of(sentence)
        return self._by_event[known]

    def _start_of(self, sentence: Sentence) -> int:
        known = sentence.SerializeToString(deterministic=True)
        if known not in self._by_sentence:
            self._by_sentence[known] = len(self._recording.sentences)
            facts = sorted(sentence.facts.items())
            words = (sentence.key, *chain.from_iterable(facts))
            self._recording.sentences.extend([len(facts), *map(self._index_of_word, words)])
        return self._by_sentence[known]

    def _index_of_word(self, word: str) -> int:
        if word not in self._words:
            self._words[word] = len(self._words)
            self._recording.words.append(word)
        return self._words[word]
