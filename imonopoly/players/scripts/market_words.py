"""The script words of the currency market."""

from collections.abc import Callable

from imonopoly.players.scripts.line import Line, Unreadable
from ledger.reasons import Policy, Regime
from protos import commands_pb2 as commands
from protos.commands_pb2 import Command
from protos.market_pb2 import CurrencyView

PLAYER_USAGE = {
    "order": "order CC CC AMOUNT",
    "cancel": "cancel CC CC",
    "borrow": "borrow CC AMOUNT",
    "bet": "bet CC [AMOUNT] [for CC]",
    "repay": "repay CC",
    "favour": f"favour CC {'|'.join(Policy)}",
}
FACILITATOR_USAGE = (
    f"regime CC {'|'.join(Regime)}",
    f"policy CC {'|'.join(Policy)}",
    "news CC PERCENT [in SECONDS]",
    "unplan N",
)


def read_player_step(line: Line, command: Command, verb: str) -> None:
    command.country, command.question = line.country(), 0
    match verb:
        case "order":
            command.place_order.to_country, command.place_order.amount = line.country(), line.amount()
        case "cancel":
            command.withdraw_order.to_country = line.country()
        case "borrow":
            command.borrow.amount = line.amount()
        case "bet":
            command.bet_against.SetInParent()
            if line.words and line.words[0].lower() != "for":
                command.bet_against.amount = line.amount()
            if line.has("for"):
                command.bet_against.to_country = line.country()
        case "repay":
            command.repay.SetInParent()
        case "favour":
            command.vote_policy.policy = line.one_of(*Policy)


def _news(line: Line) -> Command:
    country = line.country()
    line.words[:1] = [word.removesuffix("%") for word in line.words[:1]]
    if abs(percent := line.signed("the percentage")) >= 2**31:
        raise Unreadable(f"the percentage cannot be {percent}")
    seconds = line.number("the seconds") if line.has("in") else 0
    return Command(country=country, send_news=commands.SendNews(percent=percent, seconds=seconds))


FACILITATOR_WORDS: dict[str, Callable[[Line], Command]] = {
    "regime": lambda line: Command(
        country=line.country(), set_regime=commands.SetRegime(regime=line.one_of(*Regime))
    ),
    "policy": lambda line: Command(
        country=line.country(), set_policy=commands.SetPolicy(policy=line.one_of(*Policy))
    ),
    "news": _news,
    "unplan": lambda line: Command(question=line.number("the news"), call_off_news=commands.CallOffNews()),
}


def _currency(line: Line) -> CurrencyView:
    country = line.country()
    for currency in line.room.world().market.currencies:
        if currency.country == country:
            return currency
    raise Unreadable("this game has no market")


def _expect_price(line: Line) -> tuple[object, object]:
    currency = _currency(line)
    return line.number("the percentage"), round(100 * currency.price / currency.value)


def _expect_figure(name: str) -> Callable[[Line], tuple[object, object]]:
    def expect(line: Line) -> tuple[object, object]:
        found = getattr(_currency(line), name)
        return line.amount() if isinstance(found, int) else line.word(f"the {name}").lower(), found

    return expect


def _expect_loan(line: Line) -> tuple[object, object]:
    account, country = line.room.market_account(line.player()), line.country()
    return line.amount(), account.loans.get(country, 0)


def _expect_telegram(line: Line) -> tuple[object, object]:
    account, country = line.room.market_account(line.player()), line.country()
    heard = [telegram.percent for telegram in account.telegrams if telegram.country == country]
    return [] if line.has("none") else [line.signed("the percentage")], heard


EXPECTATIONS: dict[str, Callable[[Line], tuple[object, object]]] = {
    **{name: _expect_figure(name) for name in ("regime", "policy", "reserves", "salary")},
    "price": _expect_price,
    "loan": _expect_loan,
    "telegram": _expect_telegram,
}
