"""A line that a player types, as a command: the script words without a name, and an officer's."""

import shlex
from random import Random

from imonopoly.players import scripts
from imonopoly.players.scripts import Line, Unreadable, market_words
from imonopoly.players.typed_client.watched_room import WatchedRoom
from imonopoly.room import auctions
from ledger.core import COORDINATOR
from protos.commands_pb2 import Command, SignPassport
from protos.game_pb2 import Drawing
from protos.views_pb2 import BoardView

USAGE = {
    "throw": "throw [DIE... [cards]]",
    **{verb: verb for verb in ("buy", "decline", "stay", "fine", "card", "settle", "rejoin", "back")},
    "here": "here",
    "sign": "sign",
    "draw": "draw [CARD|effect EFFECT AMOUNT]",
    **{verb: f"{verb} [OFFER]" for verb in ("accept", "reject", "withdraw")},
    "bid": "bid AMOUNT [SQ]",
    "pass": "pass [SQ]",
    "move": "move DISTANCE|to SQ",
    "choose": "choose OPTION",
    **{verb: f"{verb} CC" for verb in ("claim", "return", "sing", "propose")},
    **{verb: f"{verb} CC SQ" for verb in ("travel", "build", "sell", "mortgage", "unmortgage")},
    "exchange": "exchange CC CC AMOUNT",
    "offer": "offer P give ITEM... get ITEM...",
    "vote": "vote CC yes|no",
    "plead": "plead CC for|against|deal|fair",
    "counter": "counter P give ITEM... get ITEM...",
    "resign": "resign CC CC",
    "remote": "remote yes|no",
    "answer": "answer LETTER|NUMBER|TEXT",
    "write": "write N TEXT",
    **market_words.PLAYER_USAGE,
    "hear": "hear P",
    "validate": "validate P",
}
_FACE = (
    (128, 40, 66, 66, 40, 128, 66, 190, 128, 216, 190, 190, 216, 128, 190, 66, 128, 40),
    (100, 100, 100, 112),
    (156, 100, 156, 112),
    (90, 150, 112, 170, 144, 170, 166, 150),
)


def split(text: str) -> list[str]:
    """Double quotes hold a name with spaces together. An apostrophe is a letter."""
    lexer = shlex.shlex(text, posix=True)
    lexer.whitespace_split, lexer.quotes, lexer.escape, lexer.commenters = True, '"', "", ""
    try:
        return list(lexer)
    except ValueError:
        raise Unreadable("a quotation mark is not closed") from None


def line_of(room: WatchedRoom, typed: list[str]) -> Line:
    """Words that together are somebody's name become one. A name may be in any case, or the player's id."""
    players = room.world().players
    ids = {player.name.casefold(): player.id for player in players}
    ids |= {player.id: player.id for player in players}
    joined, longest = [], max((name.count(" ") + 1 for name in ids), default=1)
    while typed:
        length = next((n for n in range(longest, 1, -1) if " ".join(typed[:n]).casefold() in ids), 1)
        joined.append(" ".join(typed[:length]))
        typed = typed[length:]
    return Line(room, {word: ids[word.casefold()] for word in joined if word.casefold() in ids}, joined)


def command_for(room: WatchedRoom, typed: list[str]) -> Command:
    return command_of(room.viewer.player, line_of(room, typed))


def command_of(me: str, line: Line) -> Command:
    verb = line.word("what to do").lower()
    if verb not in USAGE:
        raise Unreadable(f'"{verb}" is not a word of this game')
    names_no_offer = verb in ("accept", "reject") and not line.words
    if names_no_offer and len(line.room.actions(COORDINATOR, me, "accept_offer")) > 1:
        raise Unreadable("several offers are open, so give the number of one")
    if verb in scripts.PLAYER_WORDS:
        command = scripts.player_command(line, me, verb)
        if verb == "pass" and line.words:
            _name_auction(command, line, line.square(command.country))
        elif command.bid.HasField("square"):
            _name_auction(command, line, command.bid.square)
    else:
        command = Command(player=me, country=line.table_of(me))
        if verb == "hear":
            command.hear_anthem.singer = line.player()
        elif verb == "validate":
            command.validate_passport.holder = line.player()
        else:
            command.sign_passport.CopyFrom(stock_drawings(me))
    line.end()
    return command


def _name_auction(command: Command, line: Line, square: int) -> None:
    """Several deeds may be at auction at once. In a building's auction the square is its site."""
    held = auctions(line.room.board(command.country) or BoardView())
    if named := [auction for auction in held if auction.lot == "deed" and auction.square == square]:
        command.question = named[0].id
    elif command.HasField("pass_bid"):
        raise Unreadable(f"square {square} is not at auction")


def stock_drawings(player: str) -> SignPassport:
    """Nobody can draw in a terminal, so the portrait is a smiling face and the signature a scrawl."""
    random = Random(player)
    scrawl = bytes(value for x in range(24, 240, 12) for value in (x, random.randint(100, 156)))
    return SignPassport(signature=Drawing(strokes=[scrawl]), portrait=Drawing(strokes=map(bytes, _FACE)))
