"""Who is told of each event: the room in its news, and whom it concerns in their history and by a notice.

A new event reaches no screen until someone has checked what it gives away, and listed it here.
"""

from enum import Enum, auto
from functools import cache
from typing import NamedTuple


class Weight(Enum):
    HISTORY = auto()  # no notice
    BRIEF = auto()  # a notice that goes by itself, and none for whoever gave the command
    AFAR = auto()  # brief for one who sits at that table and sees it happen, and otherwise lasting
    LASTING = auto()  # a notice that stays until it is acknowledged


class Telling(NamedTuple):
    whom: dict[str, Weight]  # by the field that names them
    is_news: bool


def _news(**whom: Weight) -> Telling:
    return Telling(whom, is_news=True)


def _personal(**whom: Weight) -> Telling:
    return Telling(whom, is_news=False)


HISTORY, BRIEF, AFAR, LASTING = Weight
_BY_ANOTHER = _personal()  # another event tells it better

# By the event's name, or by its name and reason.
_TELLINGS = {
    # The room
    **dict.fromkeys(("Paused", "Resumed", "Undone", "GameStarted", "ClosingBegun", "BellMoved"), _news()),
    **dict.fromkeys(("RatesChanged", "RevaluationAnnounced", "CurrencyRevalued"), _news()),
    **dict.fromkeys(("RevaluationCalledOff", "NotesErased", "CardAdded", "AuctionOpened"), _news()),
    "GameEnded": _news(winners=HISTORY),
    "ReasonGiven": _news(player=LASTING),
    # Seats
    "HomeGiven": _news(player=HISTORY),
    "OfficeGiven": _news(player=HISTORY),
    "Arrived": _news(player=LASTING),
    "Arrived.start": _BY_ANOTHER,
    "SeatHandedOver": _news(player=HISTORY),
    "PlayerLeft": _news(player=LASTING),
    "PlayerRemoved": _news(player=LASTING),
    "ResignationDropped": _news(player=LASTING),
    # Moves
    **dict.fromkeys(("OpeningThrown", "LeaderFound", "DiceThrown", "FreshThrowMade"), _news(player=HISTORY)),
    "TokenMoved": _news(player=HISTORY),
    "TokenMoved.correction": _news(player=LASTING),
    "CardDrawn": _news(player=HISTORY),
    "Jailed": _news(player=BRIEF),
    "Jailed.correction": _news(player=LASTING),
    "Released": _news(player=HISTORY),
    "Released.fine": _BY_ANOTHER,
    "Released.correction": _news(player=LASTING),
    "DeadlinePassed": _news(player=LASTING),
    "LocalRuleApplied": _news(player=BRIEF, partner=BRIEF),
    "CounterSet": _news(),
    # Cash
    "MoneyMoved": _news(payer=BRIEF, payee=BRIEF),
    "MoneyMoved.rent": _news(payer=BRIEF, payee=AFAR),
    "MoneyMoved.auction": _news(payer=HISTORY),
    "MoneyMoved.estate": _news(payer=HISTORY, payee=LASTING),
    "MoneyMoved.correction": _news(payer=LASTING, payee=LASTING),
    "MoneyMoved.trade": _personal(payer=BRIEF, payee=BRIEF),
    **{f"MoneyMoved.{why}": _BY_ANOTHER for why in ("start", "exchange", "carry", "draw", "deal")},
    "Withdrawn": _news(player=BRIEF),
    "DebtIncurred": _news(debtor=HISTORY, creditor=BRIEF),
    # Deeds
    "BidPlaced": _news(player=HISTORY),
    "AuctionClosed": _news(),
    "AuctionClosed.won": _personal(winner=LASTING, outbid=LASTING),
    "DeedTransferred": _news(old_owner=LASTING, owner=LASTING),
    "DeedTransferred.deal": _news(owner=BRIEF),
    "DeedTransferred.trade": _news(old_owner=BRIEF, owner=BRIEF),
    "DeedTransferred.estate": _news(old_owner=HISTORY, owner=LASTING),
    **{f"DeedTransferred.{why}": _BY_ANOTHER for why in ("purchase", "auction")},
    "BuildingsChanged": _news(player=BRIEF),
    "BuildingsChanged.correction": _news(player=LASTING),
    **{f"BuildingsChanged.{why}": _BY_ANOTHER for why in ("building", "sale")},
    "MortgageChanged": _BY_ANOTHER,
    "MortgageChanged.correction": _news(player=LASTING),
    "TradeEnded": _news(proposer=BRIEF, partner=BRIEF),
    "TradeEnded.settled": _news(proposer=LASTING, partner=BRIEF),
    # Citizenship
    "PassportValidated": _news(player=HISTORY),
    "Stamped": _news(player=HISTORY),
    "StampsSet": _news(player=LASTING),
    "AnthemSung": _news(player=HISTORY),
    "CitizenshipGranted": _news(player=LASTING),
    "BallotOpened": _news(citizens=BRIEF),
    "VoteCast": _news(player=HISTORY),
    "VotesDefaulted": _personal(players=LASTING),
    "BallotClosed": _news(citizens=LASTING),
}
TOLD_EVENTS = frozenset(name.partition(".")[0] for name in _TELLINGS)


@cache
def telling_of(key: str) -> Telling:
    """`key` is that of an event's sentence, such as `event.MoneyMoved.rent`."""
    _, name, *variants = key.split(".")
    if name == "CounterSet" and not variants:
        return _BY_ANOTHER
    return _TELLINGS.get(".".join([name, *variants[:1]])) or _TELLINGS.get(name, _BY_ANOTHER)
