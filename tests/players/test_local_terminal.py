"""Local rule sets in a player's terminal, against a real host."""

from tests.players.test_playing import Terminal
from tests.support.gateway_api import api_of
from tests.support.hosts import Host

ROOM = ("--preset", "plain", "--countries", "us:bertonopoly,uk:newopoly,de", "--set", "dice=real")


def test_a_traveller_is_told_each_table_s_rules_and_can_use_its_dice_and_choices(tmp_path):
    with (
        Host(tmp_path, *ROOM) as host,
        api_of(host) as api,
        Terminal(host.join_url, "--name", "Ada") as player,
    ):
        player.sees("Played here: Bertonopoly")
        player.sees(r"  - Passing a tax square .* \$75 ")
        api.join("Bo", "de")
        api.order(start={"as_listed": True})
        player.sees("throw DIE DIE")
        api.order(player="p1", country="us", place_token={"square": 20})
        player.converse(
            ("throw 1 1", "How far do you go", "move 1 +1: to Kentucky Avenue", "move 2 +2: to Chance"),
            ("move 2", "choose chance-first +Spend a Chance card on the half after GO"),
            ("wallet", "us:chance  Chance card of United States"),
            ("look", "in the pot; Bertonopoly", "0 GO +<- Hotels beside GO: 0"),
            ("choose chance-first", "Throw for your Chance card"),
            ("throw 3 4", "decline +leave Electric Company to the bank"),
            ("decline", "throw DIE DIE"),
            ("throw 1 2", "move 3"),
            ("move to 25", "decline"),
            ("decline", r"travel uk 4 +go to King.*, United Kingdom \(Newopoly\)"),
            ("exchange us uk 500", "changes"),
            ("travel uk 4", "Played here: Newopoly", "  - Each turn begins with a card"),
        )
        player.has_seen("buy +buy King")  # the coordinator admits a traveller before the board seats them
        player.converse(
            ("rules us", "Played here: Bertonopoly", "  - A Community Chest card is kept"),
            ("look", "0 === Go line ===", "35 Mayfair"),
        )
        api.order(country="uk", put_card_on_top={"deck": "chance", "card": "collect-150"})
        player.converse(
            ("buy", "throw +Draw a card"),
            ("throw", r"throw DIE DIE DIE +throw the dice \(die 3: 1, 2, 3, or, tycoon\)"),
            ("throw 1 2 or", r"Ada throws 1 \+ 2 \+ OR\.", "move 2 +2: to Gas Company"),
        )


def test_a_table_without_auctions_offers_none_and_a_rule_set_s_own_deed_is_translated(tmp_path):
    (board := tmp_path / "campus.toml").write_text(
        'based_on = "fr"\nname = "Campus"\n[house_rules]\nauctions = false', encoding="utf-8"
    )
    room = ("--preset", "plain", "--countries", f"{board}:newopoly,us", "--set", "dice=real")
    with (
        Host(tmp_path / "game", *room) as host,
        api_of(host) as api,
        Terminal(host.join_url, "--name", "Ada", "--language", "de") as player,
    ):
        player.sees("Hier gilt: Newopoly")
        api.join("Bo", "us")
        api.order(start={"as_listed": True})
        api.order(country="campus", put_card_on_top={"deck": "chance", "card": "collect-150"})
        player.sees("Karte ziehen")
        player.converse(
            ("throw", "throw DIE DIE DIE"),
            ("throw 2 3 1", "decline +Gaswerk der Bank lassen"),
            ("look", "  6 Gaswerk {33}15.000\u00a0F"),
        )
        player.sees(" 11 Compagnie de distribution d'électricité 15.000\u00a0F")
