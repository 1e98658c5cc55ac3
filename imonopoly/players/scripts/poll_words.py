"""The script words for asking the room, and for answering."""

import re
from string import ascii_lowercase

from imonopoly.players.scripts.line import Line, Unknown, Unreadable
from protos.commands_pb2 import AskPoll, Command
from protos.polls_pb2 import Poll
from protos.value_types import NOWHERE


def ask(line: Line) -> Command:
    if line.words and line.words[0].isdigit():
        return Command(question=line.number("the question"), ask_poll=AskPoll())
    poll = Poll(kind=line.one_of("choice", "number", "text", "prediction"))
    if poll.kind == "prediction":
        poll.kind, poll.figure = "number", line.word("the figure").lower()
        poll.sentence, poll.country = poll.figure.replace("_", "-"), line.country() if line.words else NOWHERE
    elif poll.kind == "choice":
        poll.text, *poll.choices[:] = line.text().split(" / ")
    else:
        poll.text = line.text()
    return Command(ask_poll=AskPoll(poll=poll))


def live(line: Line) -> Poll:
    if not (polls := [poll for poll in line.room.world().polls if poll.when != "worksheet"]):
        raise Unknown("no question is open")
    return polls[0]


def on_the_worksheet(line: Line) -> Poll:
    sheet = [poll for poll in line.room.world().polls if poll.when == "worksheet"]
    if not 1 <= (number := line.number("the question's number")) <= len(sheet):
        raise Unknown(f"the worksheet has no open question {number}")
    return sheet[number - 1]


def answer(line: Line, command: Command, poll: Poll) -> None:
    command.question, given = poll.id, command.answer_poll
    if poll.kind == "choice":
        given.choice = ascii_lowercase.index(line.one_of(*ascii_lowercase[: len(poll.choices)]))
    elif poll.kind == "text":
        given.text = line.text()
    elif re.fullmatch(r"-?[0-9]{1,20}(\.[0-9]{1,20})?%?", word := line.word("the number")):
        given.number = float(word.removesuffix("%"))
    else:
        raise Unreadable(f'the answer must be a number such as 35 or 0.4, not "{word}"')
