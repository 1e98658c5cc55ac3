"""Answers to the room's questions. No view says who answered what, and a text is shown only once approved."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from coordinator.checks import player_named
from coordinator.feature import PersonalData, World, WorldFeature, action
from coordinator.features.poll_plan import CHOICE, NUMBER, TEXT, WORKSHEET, Polls, bounds, worded
from coordinator.names import comparison_key
from coordinator.state import Player, WorldState
from ledger import notes
from ledger.refusals import Refusal, Why
from protos.commands_pb2 import AnswerPoll, Command
from protos.coordinator_events_pb2 import AnswersApproved, PaperErased, PlayerStruckOff, PollAnswered
from protos.ledger_pb2 import Paper
from protos.polls_pb2 import Poll, PollAnswer, PollResult
from protos.views_pb2 import Action

ANSWER = "answer"
LONGEST_SHORT_TEXT = 140
LONGEST_WORKSHEET_TEXT = 1000

feature = WorldFeature()


@feature.state
@dataclass
class Answers:
    by_id: dict[int, PollAnswered] = field(default_factory=dict)  # only those that stand
    by_poll: dict[int, dict[str, int]] = field(default_factory=dict)  # their ids, by player
    approved: list[int] = field(default_factory=list)  # as they were
    last_id: int = 0
    changed_at: int = 0  # a position in the log


def answer_key(id: int) -> str:
    """Under which an answer's text is stored."""
    return f"{ANSWER}/{id}"


def may_answer(player: Player) -> bool:
    return not (player.bot or player.is_waiting or player.removed)


@feature.command("answer_poll")
def answer(world: World, command: Command) -> None:
    state, answers = world.state, world.state.of(Answers)
    if not may_answer(player_named(state, command.player)):
        raise Refusal(Why.NOT_PLAYING, player=command.player)
    if command.question not in state.of(Polls).open:
        raise Refusal(Why.POLL_CLOSED)
    poll, given = state.of(Polls).asked[command.question], command.answer_poll
    event = PollAnswered(id=answers.last_id + 1, poll=poll.id, player=command.player)
    if poll.kind == CHOICE:
        event.choice = _choice(poll, given)
    elif poll.kind == NUMBER:
        event.number = _number(poll, given)
    else:
        world.personal_data[answer_key(event.id)] = Paper(text=_text(poll, given))
        if earlier := answers.by_poll.get(poll.id, {}).get(command.player):
            notes.erase(world, [answer_key(earlier)])
    world.emit(event)


def _choice(poll: Poll, given: AnswerPoll) -> int:
    if not given.HasField("choice") or given.choice >= len(poll.choices):
        raise Refusal(Why.NO_ANSWER)
    return given.choice


def _number(poll: Poll, given: AnswerPoll) -> float:
    least, most = bounds(poll)
    if not given.HasField("number"):
        raise Refusal(Why.NO_ANSWER)
    if not least <= given.number <= most:
        raise Refusal(Why.ANSWER_OUT_OF_RANGE, least=f"{least:.15g}", most=f"{most:.15g}")
    return given.number + 0.0  # which makes 0 of -0


def _text(poll: Poll, given: AnswerPoll) -> str:
    longest = LONGEST_WORKSHEET_TEXT if poll.when == WORKSHEET else LONGEST_SHORT_TEXT
    if len(text := notes.printable(given.text.replace("\t", " ")).strip()) > longest:
        raise Refusal(Why.TEXT_TOO_LONG, most=longest)
    if not comparison_key(text):
        raise Refusal(Why.NO_ANSWER)
    return text


@feature.command("approve_answers")
def approve(world: World, command: Command) -> None:
    """An answer that was changed meanwhile has another id, so nothing is approved unseen."""
    state, answers, withdraw = world.state, world.state.of(Answers), command.approve_answers.withdraw
    ids = [
        id
        for id in dict.fromkeys(command.approve_answers.answers)
        if id in answers.by_id
        and state.of(Polls).asked[answers.by_id[id].poll].kind == TEXT
        and (id in answers.approved) == withdraw
    ]
    if not ids:
        raise Refusal(Why.NOTHING_TO_APPROVE)
    world.emit(AnswersApproved(answers=ids, withdrawn=withdraw))


@feature.player_actions("answer_poll")
def _offers(state: WorldState, player: Player) -> Iterator[Action]:
    for id in state.of(Polls).open if may_answer(player) else ():
        offer = action(player=player.id, question=id, answer_poll={})
        offer.answered = player.id in state.of(Answers).by_poll.get(id, ())
        yield offer


@feature.facilitator_actions
def _offers_approval(state: WorldState) -> Iterator[Action]:
    if any(poll.kind == TEXT for poll in state.of(Polls).asked.values()):
        yield action(approve_answers={})


def result(state: WorldState, personal_data: PersonalData, id: int) -> PollResult:
    """It is fit for any screen."""
    polls, answers = state.of(Polls), state.of(Answers)
    poll, by_player = polls.asked[id], answers.by_poll.get(id, {})
    given = [answers.by_id[each] for each in by_player.values()]
    here = {p.id for p in state.players.values() if may_answer(p) and (p.joined or state.phase != "lobby")}
    told = PollResult(
        poll=worded(poll, personal_data),
        open=id in polls.open,
        answered=len(given),
        asked=len(here | {*by_player}),
    )
    if poll.kind == CHOICE:
        told.counts.extend(sum(one.choice == n for one in given) for n in range(len(poll.choices)))
    elif poll.kind == NUMBER:
        told.numbers.extend(sorted(one.number for one in given))
    else:
        approved = (each for each in answers.approved if answers.by_id[each].poll == id)
        told.notes.extend(filter(None, (_typed(personal_data, each) for each in approved)))
    return told


def with_authors(
    state: WorldState, personal_data: PersonalData, poll: int = 0, player: str = ""
) -> Iterator[PollAnswer]:
    """Oldest first: those to one poll or to all, by one player or by everybody."""
    approved = set(state.of(Answers).approved)
    for id, one in state.of(Answers).by_id.items():
        if poll in (0, one.poll) and player in ("", one.player):
            yield PollAnswer(
                id=id,
                poll=one.poll,
                player=one.player,
                choice=one.choice if one.HasField("choice") else None,
                number=one.number if one.HasField("number") else None,
                text=_typed(personal_data, id),
                approved=id in approved,
            )


def _typed(personal_data: PersonalData, id: int) -> str:
    return personal_data.get(answer_key(id), Paper()).text


def _forget(state: WorldState, id: int) -> None:
    answers = state.of(Answers)
    if gone := answers.by_id.pop(id, None):
        del answers.by_poll[gone.poll][gone.player]
    if id in answers.approved:
        answers.approved.remove(id)
    answers.changed_at = state.position


@feature.event
def _poll_answered(state: WorldState, event: PollAnswered) -> None:
    answers = state.of(Answers)
    by_player = answers.by_poll.setdefault(event.poll, {})
    _forget(state, by_player.get(event.player, 0))
    by_player[event.player], answers.by_id[event.id], answers.last_id = event.id, event, event.id


@feature.event
def _answers_approved(state: WorldState, event: AnswersApproved) -> None:
    answers, named = state.of(Answers), set(event.answers)
    answers.approved = [id for id in answers.approved if id not in named]
    # A renumbered game lacks the answers of those who were struck off.
    answers.approved += () if event.withdrawn else [id for id in event.answers if id in answers.by_id]
    answers.changed_at = state.position


@feature.event
def _player_struck_off(state: WorldState, event: PlayerStruckOff) -> None:
    for id in [id for id, one in state.of(Answers).by_id.items() if one.player == event.player]:
        _forget(state, id)


@feature.event
def _erased(state: WorldState, event: PaperErased) -> None:
    _forget(state, event.id if event.paper == ANSWER else 0)
