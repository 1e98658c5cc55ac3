"""The currency market in a terminal: its page, and what a player is told as it happens."""

from collections.abc import Iterator

from imonopoly.players.typed_client.watched_room import WatchedRoom
from imonopoly.translator import Translator
from protos.market_pb2 import Fill, MarketAccount, Telegram


def page(room: WatchedRoom, player: str, translator: Translator) -> Iterator[str]:
    if not (currencies := room.world().market.currencies):
        yield translator.tell("refusal.no_market")
    for currency in currencies:
        yield translator.tell(
            f"terminal.market.{currency.regime}",
            country=currency.country,
            percent=round(100 * currency.price / currency.value),
            amount=currency.reserves,
            to_country=currencies[0].country,
        )
    account = room.market_account(player)
    for order in account.orders:
        route = {"country": order.from_country, "to_country": order.to_country}
        yield translator.tell("terminal.market.order", amount=order.amount, **route)
    for country, owed in sorted(account.loans.items()):
        yield translator.tell("terminal.market.loan", amount=owed, country=country)
    yield from (_telegram(telegram, translator) for telegram in account.telegrams)


def changes(before: MarketAccount, now: MarketAccount, translator: Translator) -> Iterator[str]:
    if now.fixing != before.fixing:
        yield from (_fill(done, translator) for done in now.fills)
    yield from (_telegram(each, translator) for each in now.telegrams if each not in before.telegrams)


def _fill(done: Fill, translator: Translator) -> str:
    route = {"country": done.order.from_country, "to_country": done.order.to_country}
    return translator.tell("terminal.market.fill", paid=done.paid + done.fee, bought=done.bought, **route)


def _telegram(telegram: Telegram, translator: Translator) -> str:
    key = f"terminal.market.{'up' if telegram.percent > 0 else 'down'}"
    return translator.tell(key, country=telegram.country, percent=abs(telegram.percent))
