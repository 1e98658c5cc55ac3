"""Questions to the room and their answers, as lines."""

from collections.abc import Iterable, Iterator
from string import ascii_lowercase

from imonopoly.players.typed_client.watched_room import WatchedRoom
from imonopoly.poll_wording import in_words
from imonopoly.translator import Translator
from protos.gateway_pb2 import ShowAnswersResponse
from protos.polls_pb2 import Poll


def to_answer(room: WatchedRoom, polls: Iterable[Poll], translator: Translator) -> Iterator[str]:
    """Each question with the words that answer it."""
    sheet = [poll.id for poll in room.world().polls if poll.when == "worksheet"]
    for poll in (in_words(each, translator) for each in polls):
        verb = f"write {sheet.index(poll.id) + 1}" if poll.id in sheet else "answer"
        yield poll.text
        for letter, words in zip(ascii_lowercase, poll.choices, strict=False):
            yield f"  {verb} {letter}  {words}"
        if not poll.choices:
            limits = (
                f"  {poll.least:g} - {poll.most:g}"
                if poll.HasField("least") and poll.HasField("most")
                else ""
            )
            yield f"  {verb} {poll.kind.upper()}{limits}"


def listed(room: WatchedRoom, translator: Translator) -> Iterator[str]:
    if not room.picture.console.polls:
        yield translator.tell("terminal.nothing")
    for status in room.picture.console.polls:
        poll = in_words(status.poll, translator)
        planned = "polls.atMinute" if poll.when == "play" else f"polls.when.{poll.when}"
        key = "polls.open" if status.open else "polls.closed" if status.asked else planned
        yield f"  {poll.id:<3} {poll.text} ({translator.tell(key, minute=poll.minute)})"


def answers(found: ShowAnswersResponse, translator: Translator) -> Iterator[str]:
    """Each answer has the number by which it is approved or erased, and a star once it is approved."""
    if found.HasField("refusal"):
        yield translator.say(found.refusal)
    elif not found.results:
        yield translator.tell("terminal.nothing")
    for result in found.results:
        poll = in_words(result.poll, translator)
        yield f"{poll.text} {translator.tell('polls.count', answered=result.answered, asked=result.asked)}"
        for one in (answer for answer in found.answers if answer.poll == poll.id):
            said = {"number": f"{one.number:.15g}", "text": " ".join(one.text.split())}
            words = poll.choices[one.choice] if poll.choices else said[poll.kind]
            yield f"{'*' if one.approved else ' '} {one.id:<4} {translator.player(one.player)}: {words}"
