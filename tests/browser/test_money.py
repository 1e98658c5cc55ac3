from playwright.sync_api import expect

from tests.browser.screens import choose, press, press_and_confirm


def test_auction_trade_building_exchange_mortgage_and_debt(hosted):
    game = hosted()
    console, builder, debtor = game.start_two_americans()

    builder.throw(1, 2)
    press(builder.now, "Let it go to auction")
    press(debtor.now, "Bid $50")
    builder.now.get_by_label("Or from $51").fill("75")
    builder.now.get_by_label("Or from $51").press("Enter")
    expect(debtor.now).to_contain_text(f"{builder.name} leads with $75")
    press(debtor.now, "Pass")
    builder.has("$1,425")

    console.correct("Correct a deed", Deed="Mediterranean", Owner=debtor.name)
    builder.turn_to("Trade")
    choose(builder.page.get_by_label("Trade with"), debtor.name)
    builder.page.get_by_role("group", name="You get").get_by_label("Mediterranean").check()
    builder.page.get_by_role("group", name="You give").get_by_label("Cash").fill("100")
    press(builder.page, "Send the offer")
    press(debtor.now, "See the offer made to you")
    press(debtor.card(f"An offer from {builder.name}"), "Accept")
    debtor.has("$1,600")
    expect(builder.card("Notices")).to_contain_text("have made a trade.")

    builder.turn_to("Board")
    builder.square("Baltic").click()
    press(builder.page.get_by_role("article"), "Build for $50")
    builder.has("$1,275")

    builder.turn_to("Wallet")
    exchange = builder.card("Exchange money")
    exchange.get_by_label("Amount").fill("300")
    expect(exchange).to_contain_text("$300 buys £300.")
    press(exchange, "Exchange")
    expect(builder.card("Cash")).to_contain_text("£300")

    console.correct("Correct a deed", Deed="Boardwalk", Owner=debtor.name)
    debtor.turn_to("Wallet")
    press(debtor.card("Deeds and cards"), "Mortgage for $200")
    debtor.has("$1,800")
    press(debtor.card("Deeds and cards"), "Lift the mortgage for $200")
    debtor.has("$1,600")

    console.correct("Correct cash", Player=debtor.name, Cash="5")
    debtor.throw(1, 2)
    expect(debtor.now).to_contain_text(f"A debt of $20 is due to {builder.name}.")
    press_and_confirm(debtor.now, "Settle the debt")
    debtor.has("$185")

    press(builder.card("Deeds and cards"), "Sell a building for $25")
    builder.has("$1,020")


def test_a_claim_bankrupts_a_player_who_then_starts_again(hosted):
    game = hosted("rent=notify", "rejoin=yes")
    console, debtor, owner = game.start_two_americans()
    console.turn_to("People")
    console.page.get_by_label("Name", exact=True).fill("Cy")
    press(console.card("Add a name"), "Add")
    expect(console.page.get_by_role("button", name="Cy")).to_contain_text("United Kingdom")

    console.correct("Correct a deed", Deed="Baltic", Owner=owner.name)
    console.correct("Correct cash", Player=debtor.name, Cash="1")
    debtor.throw(1, 2)
    press(owner.now, "Ask for $4 rent")
    press_and_confirm(debtor.now, "Settle the debt")
    expect(debtor.now).to_contain_text("You are bankrupt.")
    press(debtor.now, "Start again")
    debtor.has("1,500")

    owner.turn_to("Passport")
    owner.page.get_by_text("Leave the game").click()
    press_and_confirm(owner.page, "Resign")
    expect(owner.now).to_contain_text("You have resigned.")
