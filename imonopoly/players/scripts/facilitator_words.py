"""The script words that stand for the facilitator's commands."""

from collections.abc import Callable
from functools import partial

from imonopoly.players.scripts import market_words, poll_words
from imonopoly.players.scripts.line import Line, Unknown
from protos import commands_pb2 as commands
from protos.commands_pb2 import Command
from protos.game_pb2 import Cue

Reader = Callable[[Line], Command]


def _deed(line: Line) -> Command:
    owner = "" if line.has("bank") else line.player()
    country = line.country()
    details = commands.SetDeed(square=line.square(country), mortgaged=line.has("mortgaged"))
    details.houses = line.number("the number of houses") if line.has("houses") else 0
    details.mortgaged |= line.has("mortgaged")
    return Command(player=owner, country=country, set_deed=details)


def _place(line: Line) -> Command:
    country = line.table_of(player := line.player())
    in_jail = line.has("jail")
    details = commands.PlaceToken(in_jail=in_jail, square=0 if in_jail else line.square(country))
    return Command(player=player, country=country, place_token=details)


def _cash(line: Line) -> Command:
    player, country, relative = line.player(), line.country(), line.has("by")
    amount = line.signed("the amount") if relative else line.amount()
    details = commands.SetCash(amount=amount, relative=relative)
    return Command(player=player, country=country, set_cash=details)


def _stamps(line: Line) -> Command:
    player, country = line.player(), line.country()
    details = commands.SetStamps(stamps=line.number("the number of stamps"))
    return Command(player=player, country=country, set_stamps=details)


def _with_reason(read: Reader) -> Reader:
    def read_both(line: Line) -> Command:
        # The first word is skipped, because it may be the name of a player called "because".
        names, line.words = line.words[:1], line.words[1:]
        reason = line.split_off("because")
        line.words[:0] = names
        command = read(line)
        command.reason = reason
        return command

    return read_both


def _add_card(line: Line) -> Command:
    words, country, deck = line.split_off("saying"), line.country(), line.word("the deck").lower()
    card = line.effect(country)
    card.deck = deck
    return Command(country=country, add_card=commands.AddCard(card=card, words=words))


def _appoint(line: Line) -> Command:
    country, office = line.country(), line.one_of("banker", "officer")
    holder = "" if line.has("none") else line.player()
    return Command(player=holder, country=country, appoint=commands.Appoint(office=office))


def _time(line: Line) -> Command:
    if abs(minutes := line.signed("the number of minutes")) > 1_000_000:
        raise Unknown(f"the number of minutes cannot be {minutes}")
    return Command(add_time=commands.AddTime(minutes=minutes))


def _revalue(sign: int, line: Line) -> Command:
    country = line.country()
    line.words[:1] = [word.removesuffix("%") for word in line.words[:1]]
    details = commands.Revalue(percent=sign * line.number("the percentage"))
    details.seconds = line.number("the seconds") if line.has("in") else 0
    return Command(country=country, revalue=details)


def _reseat(line: Line) -> Command:
    player, country = line.player(), line.country()
    details = commands.Reseat(square=line.square(country) if line.words else None)
    return Command(player=player, country=country, reseat=details)


def _paper(line: Line, *others: str) -> tuple[str, Command]:
    paper = line.one_of("name", "passport", "anthem", *others)
    if paper in others:
        return paper, Command()
    return paper, Command(country=line.country()) if paper == "anthem" else Command(player=line.player())


def _approve(line: Line) -> Command:
    if line.has("answer"):
        ids = [line.number("the answer") for _ in range(max(1, len(line.words)))]
        return Command(approve_answers=commands.ApproveAnswers(answers=ids))
    paper, command = _paper(line)
    command.approve.paper = paper
    return command


def _erase(line: Line) -> Command:
    paper, command = _paper(line, "answer", "everything")
    command.question = line.number("the answer") if paper == "answer" else 0
    command.erase.paper = paper
    return command


def _validate(line: Line) -> Command:
    holder = line.player()
    return Command(country=line.table_of(holder), validate_passport=commands.ValidatePassport(holder=holder))


def _lead(line: Line) -> Command:
    leader = line.player()
    return Command(country=line.table_of(leader), name_leader=commands.NameLeader(leader=leader))


def _sold(line: Line) -> Command:
    country, sale = line.country(), commands.EnterSale()
    if line.words:
        sale.winner, sale.amount = line.player(), line.amount()
    if line.words:
        sale.square = line.square(country)
    board = line.room.board(country)
    return Command(country=country, question=board.auction.id if board else 0, enter_sale=sale)


def _moved(line: Line) -> Command:
    player, country = line.player(), line.country()
    board = line.room.board(country)
    place = next((due for due in board.token_moves if due.player == player), None) if board else None
    return Command(country=country, tick_off_token=commands.TickOffToken(place=place))


FACILITATOR_WORDS: dict[str, Reader] = {
    # Corrections
    "place": _with_reason(_place),
    "deed": _with_reason(_deed),
    "cash": _with_reason(_cash),
    "stamps": _with_reason(_stamps),
    "undo": _with_reason(lambda line: Command(country=line.country(), undo=commands.Undo())),
    "add": _add_card,
    "top": lambda line: Command(
        country=line.country(),
        put_card_on_top=commands.PutCardOnTop(
            deck=line.word("the deck").lower(), card=line.word("the card").lower()
        ),
    ),
    # The clock and the room
    "pause": lambda line: Command(pause=commands.Pause()),
    "resume": lambda line: Command(resume=commands.Resume()),
    "time": _time,
    "warn": lambda line: Command(
        give_warning=commands.GiveWarning(seconds=line.number("the seconds") if line.words else 0)
    ),
    "end": lambda line: Command(ring_bell=commands.RingBell()),
    "announce": lambda line: Command(announce=commands.Announce(text=line.text())),
    "tell": lambda line: Command(country=line.country(), announce=commands.Announce(text=line.text())),
    "bookmark": lambda line: Command(set_bookmark=commands.SetBookmark(note=line.text())),
    "cue": lambda line: Command(
        take_cue=commands.TakeCue(cue=Cue(id=line.number("the cue")), skip=line.has("skip"))
    ),
    "lock": lambda line: Command(lock_room=commands.LockRoom(locked=True)),
    "unlock": lambda line: Command(lock_room=commands.LockRoom(locked=False)),
    "mute": lambda line: Command(mute_room=commands.MuteRoom(muted=True)),
    "unmute": lambda line: Command(mute_room=commands.MuteRoom(muted=False)),
    # Questions to the room
    "ask": poll_words.ask,
    "collect": lambda line: Command(question=poll_words.live(line).id, close_poll=commands.ClosePoll()),
    "project": lambda line: Command(
        question=0 if line.has("none") else line.number("the question"), show_poll=commands.ShowPoll()
    ),
    "worksheet": lambda line: Command(
        open_worksheet=commands.OpenWorksheet(open=line.one_of("open", "close") == "open")
    ),
    # Countries
    "rate": lambda line: Command(
        country=line.country(), set_rate=commands.SetRate(rate=line.word("the rate"))
    ),
    "devalue": partial(_revalue, -1),
    "revalue": partial(_revalue, 1),
    "calloff": lambda line: Command(
        country=line.country(), call_off_revaluation=commands.CallOffRevaluation()
    ),
    "ballot": lambda line: Command(country=line.country(), call_ballot=commands.CallBallot()),
    "close": lambda line: Command(
        country=line.country(), close_ballot=commands.CloseBallot(cancel=line.has("cancel"))
    ),
    "appoint": _appoint,
    "hear": lambda line: Command(
        hear_anthem=commands.HearAnthem(singer=line.player()), country=line.country()
    ),
    "hurry": lambda line: Command(country=line.country(), hurry=commands.Hurry()),
    **market_words.FACILITATOR_WORDS,
    # People
    "admit": lambda line: Command(
        player=line.player(), country=line.country() if line.words else "", admit=commands.Admit()
    ),
    "validate": _validate,
    "bot": lambda line: Command(player=line.player(), hand_to_bot=commands.HandToBot()),
    "reseat": _reseat,
    "even": lambda line: Command(even_tables=commands.EvenTables()),
    "latecomers": lambda line: Command(
        set_latecomers=commands.SetLatecomers(admitted=line.one_of("wait", "admit") == "admit")
    ),
    "rename": lambda line: Command(player=line.player(), rename=commands.Rename(name=line.text())),
    "remove": lambda line: Command(player=line.player(), remove=commands.Remove()),
    "revoke": lambda line: Command(player=line.player(), revoke_key=commands.RevokeKey()),
    "reopen": lambda line: Command(
        player=line.player() if line.words else "", reopen_names=commands.ReopenNames()
    ),
    "approve": _approve,
    "erase": _erase,
    # Cardboard
    "lead": _lead,
    "sold": _sold,
    "handed": lambda line: Command(country=line.country(), tick_off_deeds=commands.TickOffDeeds()),
    "moved": _moved,
    "retract": lambda line: Command(country=line.country(), undo_entry=commands.UndoEntry()),
}
