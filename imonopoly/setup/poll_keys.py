"""A question to the room as it stands in a set-up file."""

from collections import Counter
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from coordinator.features import poll_plan
from coordinator.features.poll_plan import ANY, CHOICE, FIGURES, KINDS, NUMBER, PLAY, TEXT
from imonopoly.bad_input import BadInput, unknown
from imonopoly.catalogue import ENGLISH, part_patterns
from imonopoly.translator import Translator
from ledger.refusals import Refusal
from protos.polls_pb2 import Poll

PART = "poll-wordings"  # of the catalogue
_TIMES = [time for time in poll_plan.TIMES if time != PLAY]
POLL_TAKES = {
    "text": "the question in quotes",
    "sentence": 'the name of a question that is shipped, such as "poorer-half"',
    "kind": " or ".join(KINDS),
    "choices": 'a list such as ["Yes", "No"]',
    "when": " or ".join(_TIMES),
    "minute": f"a whole number from 0 to {poll_plan.LAST_MINUTE}",
    "least": "a number",
    "most": "a number",
    "figure": " or ".join(FIGURES),
    "country": 'a code such as "de"',
}


class PollKeys(BaseModel):
    """Each `[[questions]]` is one for the phones. With none they stay; `questions = []` removes them."""

    model_config = ConfigDict(extra="forbid", strict=True)

    text: str = Field("", description=f"The question, in up to {poll_plan.LONGEST_WORDING} characters.")
    sentence: str = Field(
        "", description="In place of `text` and `choices`: a shipped question, which each phone translates."
    )
    kind: str = Field(
        "", description=f"One of {', '.join(KINDS)}. It is `text` unless the other keys say otherwise."
    )
    choices: list[str] = Field([], description=f"From 2 to {poll_plan.MOST_CHOICES} answers to choose from.")
    when: str = Field(
        "",
        description="The console prompts for it `before` the start or `after` the bell, or keeps it for "
        "`any` moment, which is the default. With `worksheet` it is one of the worksheet's.",
    )
    minute: int | None = Field(
        None, ge=0, le=poll_plan.LAST_MINUTE, description="In place of `when`: the minute of the game."
    )
    least: float | None = Field(None, description="The smallest number that may be answered.")
    most: float | None = Field(None, description="The largest.")
    figure: str = Field(
        "",
        description="What a number predicts: "
        + "; ".join(f"`{name}`, {figure.meaning}" for name, figure in FIGURES.items())
        + ".",
    )
    country: str = Field("", description="With `foreign_ownership`: only that country's board.")


def shipped_wordings() -> dict[str, int]:
    """Gives the name of each question of the catalogue, with the number of its choices."""
    names = [key.removeprefix("poll.").replace(".", "-") for key in part_patterns(ENGLISH, PART)]
    choices = Counter(name.rpartition("-")[0] for name in names if name.rpartition("-")[2].isdigit())
    return {name: choices[name] for name in names if not name.rpartition("-")[2].isdigit()}


def read_poll(keys: PollKeys) -> Poll:
    if bool(keys.text.strip()) == bool(keys.sentence):
        raise BadInput("a question needs either its text or a sentence")
    choices = keys.choices
    if keys.sentence:
        if keys.sentence not in (shipped := shipped_wordings()):
            raise unknown("sentence", keys.sentence, shipped)
        if choices:
            raise BadInput("a sentence brings its own choices; give the question as text to change them")
        choices = [""] * shipped[keys.sentence]
    is_number = bool(keys.figure) or keys.least is not None or keys.most is not None
    kind = keys.kind.lower() or (CHOICE if choices else NUMBER if is_number else TEXT)
    for what, given, known in (
        ("kind of question", kind, KINDS),
        ("time for a question", keys.when.lower(), _TIMES),
        ("figure", keys.figure, FIGURES),
    ):
        if given and given not in known:
            raise unknown(what, given, known)
    if problem := _contradiction(keys, kind, has_choices=bool(choices), is_number=is_number):
        raise BadInput(problem)
    poll = Poll(
        **keys.model_dump(include={"text", "sentence", "minute", "least", "most", "figure"}),
        kind=kind,
        choices=choices,
        when=keys.when.lower() if keys.minute is None else PLAY,
        country=keys.country.lower(),
    )
    try:
        return poll_plan.tidied(poll)
    except Refusal as refusal:
        raise BadInput(Translator().say(refusal.sentence())) from None


def _contradiction(keys: PollKeys, kind: str, *, has_choices: bool, is_number: bool) -> str:
    if keys.when and keys.minute is not None:
        return "a question takes when or minute, but not both"
    if has_choices and kind != CHOICE:
        return f"a question of the kind {kind} has no choices"
    if is_number and kind != NUMBER:
        return f"a question of the kind {kind} has no figure, least or most"
    if keys.figure and (keys.least, keys.most) != (None, None):
        return "a figure has its own least and most"
    if keys.country and keys.figure != poll_plan.FOREIGN_OWNERSHIP:
        return f"only a question with the figure {poll_plan.FOREIGN_OWNERSHIP} has a country"
    return ""


def keys_of(poll: Poll) -> dict[str, Any]:
    keys: dict[str, Any] = {"minute": poll.minute} if poll.when == PLAY else {"when": poll.when or ANY}
    choices = list(poll.choices) if poll.text else []
    given = {"kind": poll.kind, "text": poll.text, "sentence": poll.sentence, "choices": choices}
    keys |= {key: value for key, value in given.items() if value}
    keys |= {key: getattr(poll, key) for key in ("figure", "country") if getattr(poll, key)}
    for bound in () if poll.figure else ("least", "most"):
        if poll.HasField(bound):
            keys[bound] = int(value) if (value := getattr(poll, bound)).is_integer() else value
    return keys
