"""A rule's test is a game script."""

import re
from contextlib import suppress
from pathlib import Path

import pytest

from imonopoly import BadInput, ScriptFailed, play_script
from imonopoly.players.scripts.runner import Script

ROOT = Path(__file__).parents[2]
CASES = sorted((ROOT / "tests/cases").glob("*.game"))
# For each rule, an event that shows it at work, with the event's reason after a dot.
_SHOWN_BY = """
    S1=MoneyMoved.salary S2=Jailed.doubles S3=AuctionClosed.won S4=MoneyMoved.rent S5=ClaimEnded.asked
    S6=MoneyMoved.card S7=Released.fine S8=MoneyMoved.building S9=MoneyMoved.interest S10=TradeEnded.settled
    S11=MoneyMoved.building S12=PlayerLeft.bankrupt S13=MoneyMoved.tax
    M1=MoneyMoved.pot M2=MoneyMoved.building M3=MoneyMoved.unmortgage M4=DeedTransferred.trade
    M5=DeedTransferred.estate M6=Released.fine
    I1=MoneyMoved.start I2=OfficeGiven.appointed I3=PassportValidated I4=MoveEnded I5=BatonPassed I6=MoveBegun
    I7=Departed.go I8=Departed.railroad I9=FurtherThrowLost I10=Arrived.railroad I11=Departed.summons
    I12=MoneyMoved.exchange I13=CitizenshipGranted I14=Nationalized I15=BuildingsChanged.sale
    I16=PlayerLeft.resigned I17=PlayerLeft.bankrupt I18=GameEnded I19=PlayerRejoined I20=DeedTransferred.deal
    I21=RoundBegun I22=BidSealed I23=CameBack I24=SeatGranted
    F1=BellMoved.later F2=CurrencyRevalued.down F3=DeadlinePassed.buy F4=Arrived.reseating F5=PlayerRemoved
    F6=MoneyMoved.correction F7=PlayerStruckOff F8=Arrived.reseating
    C1=LeaderFound C2=MoneyMoved.card C3=AuctionClosed.won C4=DeedsTickedOff C5=Undone.entry
    C6=RemotePlayChosen.remote
    L1=FreshThrowMade L2=DeedTransferred.deal L3=TokenMoved.tycoon L4=EndingReached.hotels
    L5=EndingReached.fortune L6=CardTransferred.theft
    X1=OrderPlaced X2=RegimeSet.fixed X3=FixingHeld X4=FixingHeld X5=NewsPublished.down X6=PegEnded.broken
    X7=LoanRepaid.repaid X8=PolicyAdopted.defend X9=SalarySet X10=MarketPaid
"""
SHOWN_BY = dict(pair.split("=") for pair in _SHOWN_BY.split())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.stem)
def test_the_script_holds(case):
    play_script(case)


def test_every_numbered_rule_of_the_rulebook_is_listed_here():
    pages = "\n".join(page.read_text(encoding="utf-8") for page in (ROOT / "docs").rglob("*.md"))
    numbered = set(re.findall(r"^(?:\*\*|#+ )([A-Z][0-9]+)\. ", pages, re.MULTILINE))
    assert numbered == set(SHOWN_BY)


def lines_that_cause(wanted, case, lines):
    script, seen = Script(str(case)), 0
    for number, line in enumerate(lines):
        with suppress(BadInput):  # until the start, which the whole script is known to reach
            script.play(line)
        ledgers = script.game.ledgers.values() if script.game else ()
        events = (event for ledger in ledgers for commit in ledger.log.commits() for event in commit.events)
        count = sum(
            wanted in (name := type(e).__name__, f"{name}.{getattr(e, 'reason', '')}") for e in events
        )
        if count > seen:
            yield number
        seen = count


def is_checked(number, case, lines):
    """A check must follow the line, and the script must fail without the line."""
    if not any(line.startswith(("expect", "refuse")) for line in lines[number + 1 :]):
        return False
    try:
        Script(str(case)).play("\n".join(lines[:number] + lines[number + 1 :]))
    except (ScriptFailed, BadInput):
        return True
    return False


@pytest.mark.parametrize("rule", SHOWN_BY)
def test_a_script_plays_the_rule_and_checks_what_came_of_it(rule):
    cases = (case for case in CASES if case.name.startswith(f"{rule[0]}{rule[1:]:0>2}-"))
    scripts = ((case, case.read_text(encoding="utf-8").split("\n")) for case in cases)
    assert any(
        is_checked(number, *script)
        for script in scripts
        for number in lines_that_cause(SHOWN_BY[rule], *script)
    )
