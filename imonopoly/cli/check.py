"""`imonopoly check`."""

import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Annotated, Any

from google.protobuf.json_format import MessageToDict
from typer import Argument, Option

from coordinator.names import numbered_if_alike
from imonopoly.bad_input import BadInput
from imonopoly.catalogue import catalogue, dotted
from imonopoly.cli import options
from imonopoly.cli.roster_flags import with_roster_flags
from imonopoly.cli.terminal import Terminal
from imonopoly.lessons.library import LessonsFolder, find_lesson
from imonopoly.lessons.positions import check_position
from imonopoly.setup.boards.codes import TOML_FILE
from imonopoly.setup.boards.reading import read_board
from imonopoly.setup.config import is_board, read_config
from imonopoly.setup.lesson_keys import SHIPPED
from imonopoly.setup.plan import Plan
from imonopoly.setup.poll_keys import keys_of
from imonopoly.setup.roster import read_roster
from imonopoly.setup.text_files import parse_toml, read_text
from ledger.money import read_rates
from protos.lessons_pb2 import Lesson
from protos.roster_pb2 import RosterChoices

Understood = dict[str, Any]


@with_roster_flags
def check(
    file: Annotated[
        Path,
        Argument(help="A roster (text, CSV or xlsx), a config, lesson or board (TOML), or a lesson's name."),
    ],
    countries: Annotated[
        str | None,
        Option(metavar="LIST", help="Allow a roster only these countries. The default is any edition."),
    ] = None,
    as_json: options.Json = False,
    *,
    choices: RosterChoices,
) -> None:
    """Read a config, lesson, roster or board file, and say what it understood.

    With --json it gives `kind`. For a roster it also gives `players` with their `name` and `country`,
    their `short_names`, `details` and `groups` in the same order, and `notes`.
    """
    describe: Callable[[Understood], Iterator[str]]
    match _kind_of(file):
        case "board":
            understood, describe = _board(file), _board_lines
        case "config":
            understood, describe = _config(file, read_config(file)), _config_lines
        case "lesson":
            understood, describe = _config(file, find_lesson(str(file), _own_lessons())), _config_lines
        case _:
            understood, describe = _roster(file, countries, choices), _roster_lines
    Terminal().say(json.dumps(understood) if as_json else "\n".join(describe(understood)))


def _kind_of(file: Path) -> str:
    """Any file that is not TOML is taken for a roster, unless its name says that it should be TOML."""
    if not file.is_file() and str(file) in (*SHIPPED, *_own_lessons().names()):
        return "lesson"
    if file.suffix.lower() == ".game":
        raise BadInput(f"{file}: this is a game script; `imonopoly script` plays it")
    try:
        keys = parse_toml(read_text(file), str(file)).keys()
    except BadInput:
        if TOML_FILE.fullmatch(file.name):
            raise
        return "roster"
    return "board" if is_board(keys) else "config"


def _own_lessons() -> LessonsFolder:
    from imonopoly.server.games.game_stores import GamesFolder

    return LessonsFolder.among(GamesFolder.of_user().path)


def _roster(file: Path, countries: str | None, choices: RosterChoices) -> Understood:
    plan = None if countries is None else options.plan_from(None, None, countries, None, None)
    notes: list[str] = []
    people = read_roster(file, plan.arrangement("").game.countries if plan else None, choices, notes.append)
    names = numbered_if_alike(person.name for person in people)
    return {
        "kind": "roster",
        "players": [{"name": name, "country": one.country} for name, one in zip(names, people, strict=True)],
        "short_names": [person.short_name for person in people],
        "details": [{detail.heading: detail.value for detail in person.details} for person in people],
        "groups": [person.group for person in people],
        "notes": notes,
    }


def _roster_lines(roster: Understood) -> Iterator[str]:
    players = roster["players"]
    yield f"A roster of {len(players)} {'name' if len(players) == 1 else 'names'}:"
    width = max(len(player["name"]) for player in players)
    yield from (f"  {player['name']:<{width}}  {player['country']}".rstrip() for player in players)
    yield from roster["notes"]


def _config(file: Path, plan: Plan) -> Understood:
    try:
        game = plan.arrangement("").game
        check_position(plan)
    except BadInput as error:
        raise BadInput(f"{file}: {error}") from None
    given = _as_dict(game.settings)
    return {
        "kind": "config",
        "lesson": _lesson(plan.lesson) if plan.lesson else None,
        "preset": plan.preset,
        "countries": [country.id for country in game.countries],
        "rules": {country.id: country.rules for country in game.countries},
        "rates": {country: str(rate) for country, rate in read_rates(game.rates).items()},
        "bots": plan.bots,
        "settings": {
            f.name: given.get(f.name) for f in game.settings.DESCRIPTOR.fields if f.name != "preset"
        },
        "boxes": {country: vars(box) for country, box in plan.boxes.items()},
        "cues": None if plan.cues is None else [_as_dict(cue) for cue in plan.cues],
        "questions": None if plan.polls is None else [keys_of(poll) for poll in plan.polls],
    }


def _lesson(lesson: Lesson) -> Understood:
    shipped = {
        key: catalogue().get(dotted(f"lesson.{lesson.sentences}.{key}"), "") for key in ("title", "aim")
    }
    return _as_dict(lesson) | {key: getattr(lesson, key) or words for key, words in shipped.items()}


def _config_lines(config: Understood) -> Iterator[str]:
    if lesson := config["lesson"]:
        title = lesson["title"] or "no title, so it cannot be chosen"
        facts = (title, lesson["minutes"] and f"{lesson['minutes']} minutes", lesson["level"])
        yield f"A lesson: {', '.join(filter(None, facts))}"
        yield from (f"  {line}" for line in lesson["aim"].splitlines())
        yield from (f"  position: {line}" for line in lesson["position"].splitlines())
        yield f"  debrief: {', '.join(notes['chart'] for notes in lesson['debrief']) or 'the usual charts'}"
    yield f"A config: the preset {config['preset']}, bots: {config['bots']}"
    for country in config["countries"]:
        edited = ", edited to match its box" if country in config["boxes"] else ""
        yield f"  {country}: {config['rules'][country]} rules, rate {config['rates'][country]}{edited}"
    for key, value in config["settings"].items():
        if isinstance(value, bool):
            value = "yes" if value else "no"
        yield f"  {key} = {'none' if value is None else value}"
    for cue in config["cues"] or ():
        what = f"{cue['kind']} {cue['country']} {cue['percent'] or cue['choice']}"
        yield f"  minute {cue['minute']}: {what}".rstrip()
    for question in config["questions"] or ():
        when = question.get("when") or f"minute {question['minute']}"
        yield f"  question, {when}: {question['kind']}, {question.get('text') or question['sentence']}"


def _board(file: Path) -> Understood:
    edition = read_board(file)
    return {
        "kind": "board",
        **_fields(edition, "code", "name", "flag", "currency", "symbol", "scale"),
        **_fields(edition, "salary", "jail_fine", "journey_rent", "rules"),
        "house_rules": dict(sorted(edition.house_rules.items())),
        "caveats": [catalogue()[caveat.key] for caveat in edition.caveats],
        "squares": [
            _fields(square, "name", "kind", "group", "price", "house_cost", "tax")
            | {"rents": list(square.rents)}
            for square in edition.squares
        ],
        "cards": [
            _fields(card, "deck", "id", "effect", "target", "amount", "amount2", "words")
            for card in edition.cards
        ],
    }


def _board_lines(board: Understood) -> Iterator[str]:
    yield "A board: {name}, in {currency} ({symbol}) at a scale of {scale}".format_map(board)
    for number, square in enumerate(board["squares"]):
        kind, amount = square["group"] or square["kind"], square["price"] or square["tax"] or ""
        rents = " ".join(map(str, square["rents"]))
        yield f"{number:>4}  {square['name']:<32} {kind:<12} {amount:>8}  {rents}".rstrip()
    yield f"Salary {board['salary']}, jail fine {board['jail_fine']}, cards: {len(board['cards'])}"
    yield from (f"  {c['deck']}.{c['id']}: {c['words']}" for c in board["cards"] if c["words"])
    yield from (f"House rule: {name} = {value}" for name, value in board["house_rules"].items())
    yield from board["caveats"]
    yield f"Its code is {board['code']}" + (f", and its rules are {board['rules']}" if board["rules"] else "")


def _fields(message: Any, *names: str) -> Understood:
    return {name: getattr(message, name) for name in names}


def _as_dict(message: Any) -> Understood:
    return MessageToDict(message, always_print_fields_with_no_presence=True, preserving_proto_field_name=True)
