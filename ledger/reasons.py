"""The words with which events say why. They are stored and exported, so a word is never renamed."""

from enum import StrEnum, auto


class Payment(StrEnum):
    START = auto()
    SALARY = auto()
    PURCHASE = auto()
    AUCTION = auto()
    DEAL = auto()
    RENT = auto()
    TAX = auto()
    FINE = auto()
    CARD = auto()
    POT = auto()
    BUILDING = auto()
    SALE = auto()
    MORTGAGE = auto()
    UNMORTGAGE = auto()
    INTEREST = auto()
    EXCHANGE = auto()
    CARRY = auto()
    DRAW = auto()
    TRADE = auto()
    ESTATE = auto()
    MARKET = auto()
    CORRECTION = auto()


class Journey(StrEnum):
    START = auto()
    LATECOMER = auto()
    GO = auto()
    RAILROAD = auto()
    SUMMONS = auto()
    RETURN = auto()
    RESEATING = auto()


class Cause(StrEnum):
    """Of a change to a token, deed or card."""

    THROW = auto()
    CARD = auto()
    SQUARE = auto()
    DOUBLES = auto()
    FINE = auto()
    RAILROAD = auto()
    PURCHASE = auto()
    AUCTION = auto()
    DEAL = auto()
    BUILDING = auto()
    SALE = auto()
    MORTGAGE = auto()
    UNMORTGAGE = auto()
    TRADE = auto()
    NATIONALIZATION = auto()
    ESTATE = auto()
    PLAYED = auto()
    TYCOON = auto()
    THEFT = auto()
    FREE_HOUSE = auto()
    CORRECTION = auto()


class Regime(StrEnum):
    FIXED = auto()
    PEG = auto()
    FLOAT = auto()


class Policy(StrEnum):
    NONE = auto()
    DEFEND = auto()
    LET_GO = auto()
    CONTROLS = auto()
