"""The market in the two terminals and the typed client, against a real host."""

from imonopoly import join
from tests.players.test_playing import Terminal
from tests.support.hosts import Host
from tests.support.monitors import eventually

MARKET = ("--preset", "plain", "--countries", "us,uk,de")
SETTINGS = (
    "--set=market=mixed",
    "--set=news_items=0",
    "--set=fixing_seconds=1",
    "--set=news_lead_seconds=3600",
)


def test_news_is_sent_heard_and_traded_on_without_a_browser(tmp_path):
    with (
        Host(tmp_path, *MARKET, *SETTINGS) as host,
        join(host.join_url, "Ann", country="us") as ann,
        Terminal(host.join_url, "--name", "Dee", "--country", "de") as dee,
        Terminal(host.console_url, command="console") as console,
    ):
        dee.converse(("who", "Dee"))
        console.converse(("start", "Done."), ("news de 10 in 900", "Done."))
        console.types("market")
        planned = console.sees(r"unplan (\d+) +15:\d\d  news de 10")[1]
        console.converse((f"unplan {planned}", "Done."), ("news de -20%", "Done."))

        dee.sees("Telegram, Germany: the currency will soon lose 20%")
        dee.converse(("order de us 2000", r"The fixing gives you \$97 for DM\s1,993"))
        dee.converse(("market", "United Kingdom: pegged", r"Germany: floating, at 9\d% of its value"))

        assert ann.do("borrow uk 100")
        assert eventually(lambda: ann.market_account.loans)["uk"] >= 100
        assert [currency.regime for currency in ann.market.currencies] == ["fixed", "peg", "float"]
        assert not ann.market_account.telegrams
