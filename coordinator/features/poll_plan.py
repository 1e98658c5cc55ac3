"""What a question to the room may be, and those that the facilitator has planned. None is asked by itself."""

import re
from copy import copy
from dataclasses import dataclass, field
from typing import NamedTuple

from coordinator.checks import nation_named
from coordinator.feature import PersonalData, World, WorldFeature
from coordinator.names import visible
from coordinator.state import WorldState
from ledger import notes
from ledger.refusals import Refusal, Why
from protos.commands_pb2 import Command
from protos.coordinator_events_pb2 import PollsPlanned
from protos.ledger_pb2 import Paper
from protos.polls_pb2 import Poll

CHOICE, NUMBER, TEXT = KINDS = ("choice", "number", "text")
BEFORE, PLAY, AFTER, ANY, WORKSHEET = TIMES = ("before", "play", "after", "any", "worksheet")
MOST_POLLS = 100
MOST_CHOICES = 8
LONGEST_WORDING = 400
LONGEST_CHOICE = 80
LARGEST_NUMBER = 10**12
LAST_MINUTE = 100_000


class Figure(NamedTuple):
    most: int  # the least is 0
    meaning: str


FOREIGN_OWNERSHIP = "foreign_ownership"
# imonopoly/reports/debrief/predictions.py works each of them out.
FIGURES = {
    "poorer_half": Figure(100, "the poorer half's share of all wealth at the end, in percent"),
    "richest_tenth": Figure(100, "the richest tenth's share of all wealth at the end, in percent"),
    "gini": Figure(1, "the Gini coefficient at the end"),
    FOREIGN_OWNERSHIP: Figure(100, "foreigners' share of the owned deeds at the end, by worth, in percent"),
    "stayed_ahead": Figure(
        100, "how many of the richer half at the start end in the richer half, in percent"
    ),
    "devaluation_loss": Figure(100, "what the largest devaluation cost that country's residents, in percent"),
    "nationalizations": Figure(64, "how many countries nationalize"),
    "bankruptcies": Figure(100, "how many of the players go bankrupt, in percent"),
    "attackers": Figure(100, "the most players who sell a pegged currency at one fixing, in percent"),
    "news_shown": Figure(100, "how much of the news a price shows before it is public, in percent"),
}

feature = WorldFeature()


@feature.state
@dataclass
class Polls:
    planned: dict[int, Poll] = field(default_factory=dict)  # by id, and without their typed words
    asked: dict[int, Poll] = field(default_factory=dict)
    open: list[int] = field(default_factory=list)
    shown: int = 0  # on the projector
    last_id: int = 0
    usual: set[int] = field(default_factory=set)  # the worksheet's, chosen for what happened in this game


def poll_key(id: int) -> str:
    """Under which a poll's typed words are stored."""
    return f"poll/{id}"


def worded(poll: Poll, personal_data: PersonalData) -> Poll:
    """With its typed words, unless they have been erased."""
    whole, paper = copy(poll), personal_data.get(poll_key(poll.id), Paper())
    whole.text = paper.text
    if len(paper.choices) == len(poll.choices):
        whole.choices[:] = paper.choices
    return whole


def planned(state: WorldState) -> list[Poll]:
    """A prediction about a country that a later set-up has dropped is left out."""
    return [poll for poll in state.of(Polls).planned.values() if poll.country in ("", *state.nations)]


def to_ask_again(state: WorldState, personal_data: PersonalData) -> list[Poll]:
    """All that another game of this set-up could ask: what was asked here, and what was only planned."""
    usual, countries = state.of(Polls).usual, ("", *state.nations)
    asked = (
        poll for id, poll in state.of(Polls).asked.items() if poll.country in countries and id not in usual
    )
    polls = [_without_id(worded(poll, personal_data)) for poll in (*asked, *planned(state))]
    return sorted((poll for poll in polls if poll.text or poll.sentence), key=order_in_lesson)


def order_in_lesson(poll: Poll) -> tuple[int, int]:
    return TIMES.index(poll.when), poll.minute


@feature.console_command("plan_polls")
def plan(world: World, command: Command) -> None:
    """A poll that stays as it was keeps its id, and one that has been asked is not planned again."""
    polls, wished = world.state.of(Polls), command.plan_polls.polls
    require_room(len(wished))
    known = {
        _without_id(worded(poll, world.stored_personal_data)).SerializeToString(): poll
        for poll in (*polls.planned.values(), *polls.asked.values())
    }
    fresh, last_id = dict[int, Poll](), polls.last_id
    for poll in (checked(world.state, each) for each in wished):
        if (same := known.pop(poll.SerializeToString(), None)) is None:
            same = kept(world, poll, last_id := last_id + 1)
        if same.id not in polls.asked:
            fresh[same.id] = same
    require_room(len(polls.asked) + len(fresh))
    notes.erase(world, [poll_key(id) for id, poll in polls.planned.items() if id not in fresh])
    world.emit(PollsPlanned(polls=fresh.values()))


def require_room(count: int) -> None:
    if count > MOST_POLLS:
        raise Refusal(Why.TOO_MANY_POLLS, most=MOST_POLLS)


def kept(world: World, poll: Poll, id: int) -> Poll:
    """Stores the typed words beside the log, and gives the poll as an event may hold it."""
    bare = copy(poll)
    bare.id, bare.text, bare.choices[:] = id, "", [""] * len(poll.choices)
    world.personal_data[poll_key(id)] = Paper(text=poll.text, choices=poll.choices if poll.text else ())
    return bare


def checked(state: WorldState, wished: Poll) -> Poll:
    poll = tidied(wished)
    if poll.country:
        nation_named(state, poll.country)
    return poll


def tidied(wished: Poll) -> Poll:
    """Only what its kind has. Raises the Refusal of whatever no game could ask."""
    poll = Poll(kind=wished.kind, when=wished.when or ANY, text=_line(wished.text, LONGEST_WORDING))
    is_sound = poll.kind in KINDS and poll.when in TIMES
    if not poll.text:
        poll.sentence = wished.sentence
        is_sound &= bool(re.fullmatch(r"[a-z][A-Za-z0-9-]{0,59}", poll.sentence))
    if poll.when == PLAY:
        poll.minute = wished.minute
    if poll.kind == CHOICE:
        poll.choices.extend(_line(choice, LONGEST_CHOICE) if poll.text else "" for choice in wished.choices)
        is_sound &= 2 <= len(poll.choices) <= MOST_CHOICES
        is_sound &= not poll.text or len(set(poll.choices) - {""}) == len(poll.choices)
    elif poll.kind == NUMBER and wished.figure:
        is_sound &= wished.figure in FIGURES
        poll.figure, poll.least, poll.most = wished.figure, 0, FIGURES.get(wished.figure, (0,))[0]
        if poll.figure == FOREIGN_OWNERSHIP:
            poll.country = wished.country
    elif poll.kind == NUMBER:
        for bound in ("least", "most"):
            if wished.HasField(bound):
                setattr(poll, bound, getattr(wished, bound))
        least, most = bounds(poll)
        is_sound &= -LARGEST_NUMBER <= least < most <= LARGEST_NUMBER
    if not is_sound or poll.minute > LAST_MINUTE:
        raise Refusal(Why.BAD_POLL, most=MOST_CHOICES)
    return poll


def bounds(poll: Poll) -> tuple[float, float]:
    return (
        poll.least if poll.HasField("least") else -LARGEST_NUMBER,
        poll.most if poll.HasField("most") else LARGEST_NUMBER,
    )


def _line(typed: str, longest: int) -> str:
    if len(line := notes.printable(visible(typed)).strip()) > longest:
        raise Refusal(Why.TEXT_TOO_LONG, most=longest)
    return line


def _without_id(poll: Poll) -> Poll:
    poll.ClearField("id")
    return poll


@feature.event
def _polls_planned(state: WorldState, event: PollsPlanned) -> None:
    polls = state.of(Polls)
    polls.planned = {poll.id: poll for poll in event.polls}
    polls.last_id = max([polls.last_id, *polls.planned])
