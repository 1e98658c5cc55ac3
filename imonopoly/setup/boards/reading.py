"""Turns a board file into an edition, or names the line and cause of its first error."""

import os
import unicodedata
from pathlib import Path

from board_node import editions
from board_node.editions.data import Data, build, data_of, named
from board_node.house_rules import HOUSE_RULES
from imonopoly.bad_input import BadInput, unknown
from imonopoly.setup.boards import Finder, codes
from imonopoly.setup.boards.changes import changed
from imonopoly.setup.boards.checks import check_board
from imonopoly.setup.boards.shape import BoardError, KeyPath, check_known, check_not_misplaced, validated
from imonopoly.setup.boxes import board_for
from imonopoly.setup.settings import Setting
from imonopoly.setup.text_files import file_and_line, parse_toml, read_text
from protos.game_pb2 import Edition


def read_board(path: Path, needed_by: tuple[Path, ...] = ()) -> Edition:
    text = read_text(path)
    if path.resolve() in needed_by:
        raise BadInput(f"{path} is based on itself")
    return parse_board(text, str(path), on_disk(path.parent, (*needed_by, path.resolve())))


def parse_board(text: str, source: str, find: Finder) -> Edition:
    return board_in(parse_toml(text, source), text, source, find)


def on_disk(folder: Path, needed_by: tuple[Path, ...] = ()) -> Finder:
    return lambda file: read_board(folder / os.path.expanduser(file), needed_by)  # noqa: PTH111 (it never raises)


def board_in(own: Data, text: str, source: str, find: Finder, within: KeyPath = ()) -> Edition:
    """`own` is what `text` holds, under the keys `within` if it holds more than this board."""
    data = own
    try:
        if "based_on" in own:
            data = changed(_base(own["based_on"], find), own)
        return _edition(data, source)
    except BoardError as problem:
        subject, path = _as_written(problem.path, own, data)
        raise BadInput(f"{file_and_line(source, text, *within, *path)}: {subject}{problem}") from None


def _base(name: object, find: Finder) -> Data:
    if isinstance(name, str) and codes.TOML_FILE.fullmatch(name) and name.isprintable():
        try:
            return data_of(find(name))
        except BadInput as error:
            raise BoardError(f"based_on: {error}", "based_on") from None
    code = unicodedata.normalize("NFKC", str(name)).strip().lower()
    check_known("edition", code, editions.codes(), "based_on")
    return editions.read(code)


def _edition(data: Data, source: str) -> Edition:
    board = validated(data)
    check_board(board)
    whole = named(board.model_dump(exclude_unset=True)) | {"house_rules": _house_rules(board.house_rules)}
    edition = build(board.code or codes.stem_of(source), whole)
    if edition.code in editions.codes() and edition == editions.load(edition.code):
        return edition
    edition.code = _checked_code(board.code) if board.code else codes.code_for(source, board.name)
    if board.rules:
        try:
            board_for(edition, board.rules)
        except BadInput as error:
            raise BoardError(error, "rules") from None
    return edition


def _checked_code(code: str) -> str:
    if not codes.CODE.fullmatch(code):
        raise BoardError(
            f"a code is 2 to {codes.LONGEST} small letters and digits, and begins with a letter", "code"
        )
    if codes.is_taken(code):
        raise BoardError(f'the code "{code}" is taken; choose another', "code")
    return code


def _house_rules(given: Data) -> dict[str, str]:
    spelled = {}
    for name, typed in given.items():
        check_not_misplaced("house_rules", name)
        try:
            if not (rule := HOUSE_RULES.get(name)):
                raise unknown("house rule", name, HOUSE_RULES)
            spelled[name] = Setting(rule.words, rule.numbers).word(name, str(typed))
        except BadInput as error:
            raise BoardError(error, "house_rules", name) from None
    return spelled


def _as_written(path: KeyPath, own: Data, data: Data) -> tuple[str, KeyPath]:
    """Gives what a message calls a part of the whole board, and the keys that lead to it in this file."""
    match path:
        case ("squares", int(number), *keys):
            is_listed = isinstance(own.get("squares"), list)
            return f"square {number}: ", path if is_listed else ("squares", str(number), *keys)
        case ("cards", int(index), *_) if isinstance(own.get("cards"), list):
            return f"card {index + 1}: ", path
        case ("cards", int(index), *keys):
            deck, id = data["cards"][index]["deck"], data["cards"][index]["id"]
            if id in own.get("cards", {}).get(deck, {}):
                return f"card {deck}.{id}: ", ("cards", deck, id, *keys)
            advice = f"which [cards.{deck}.{id}] with copies = 0 would leave out"
            return f"card {deck}.{id} of {own['based_on']}, {advice}: ", ("based_on",)
    return "", path
