"""Questions to the room, from a guess before the start to the worksheet and the debrief."""

from pathlib import Path
from random import Random

from playwright.sync_api import expect

from tests.browser.screens import Console, choose, press
from tests.gallery.studio import PROJECTORS, TABLES

NOTES = (
    "The dice decided.",
    "Whoever started with <b>railroads</b> stayed ahead",
    "Nobody would trade with me",
)
GUESS = {"kind": "number", "sentence": "poorer-half", "figure": "poorer_half", "when": "before"}
LUCK = {"kind": "choice", "sentence": "choice-or-luck", "choices": [""] * 4, "when": "play"}


def draw_questions(studio):
    # Without pictures to save, one size of each screen is checked.
    def shoot(page, name, *sizes, **options):
        studio.shoot(page, f"question-{name}", sizes if studio.folder else sizes[-1:], **options)

    random = Random(1)
    with studio.hosted("deal_abroad=1") as game:
        ids = game.seat(**TABLES)
        others = [id for name, id in ids.items() if name not in ("Ada", "Noor")]
        game.send(plan_polls={"polls": [GUESS, LUCK]})
        viewer = game.look().viewer
        console = Console(studio.open(game.host.console_url, "laptop"))
        projector = studio.open(viewer.projector_url, "projector")
        phone = studio.open(game.seat_url(ids["Ada"]))

        def answer(players, given):
            poll = game.look().world.polls[0].id
            for player in players:
                game.send(player=player, question=poll, answer_poll=given())

        press(console.card("Ask the room"), "Ask now")
        phone.get_by_label("In percent").fill("35")
        shoot(phone, "phone-number", "phone", "small-phone")
        press(phone, "Send")
        answer(others, lambda: {"number": round(random.gauss(32, 7))})
        expect(projector.locator(".dot-field > i")).to_have_count(len(others) + 1)
        shoot(projector, "projector-number", *PROJECTORS)

        game.send(start={})
        press(console.concern("What decided most"), "Ask now")
        expect(phone.get_by_role("button", name="Luck")).to_be_visible()
        expect(phone.get_by_role("button", name="Throw")).to_be_in_viewport()
        shoot(phone, "phone-choice", "phone", "phone-on-its-side", "small-phone")
        press(phone, "Luck")
        table = studio.open(viewer.table_urls["us"], "tablet")
        card = table.get_by_role("region", name="A question for everybody")
        press(card, "Noor")
        shoot(table, "table", "tablet", at=table.locator(".poll-card"))
        press(card, "Luck")
        expect(card.get_by_role("button", name="Noor")).to_be_hidden()
        table.close()
        expect(projector.locator(".leads")).to_contain_text("Luck2")
        answer(others, lambda: {"choice": random.choice([0, 1, 2, 3, 3])})
        expect(projector.locator(".poll-count .flaps")).to_contain_text(str(len(ids)))
        shoot(projector, "projector-choice", *PROJECTORS)

        console.turn_to("Questions")
        form = console.card("A new question")
        choose(form.get_by_label("Kind"), "Short text")
        form.get_by_label("Question", exact=True).fill("Why did some of us get rich?")
        press(form, "Ask now")
        phone.get_by_role("textbox", name="Why did some").fill("Not for the wall")
        press(phone, "Send")
        answer(others[:3], iter({"text": note} for note in NOTES).__next__)
        for note in NOTES:
            press(console.card("Answers").get_by_role("listitem").filter(has_text=note), "Approve")
        expect(projector.locator(".poll-notes li")).to_have_text(list(NOTES))
        shoot(projector, "projector-text", *PROJECTORS)
        shoot(console.page, "console", "laptop", "phone")
        projector.close()

        game.send(ring_bell={})
        press(console.page, "Put the worksheet on the phones")
        phone.get_by_role("textbox", name="Gini").fill("When <rents> came due")
        phone.get_by_role("textbox", name="Name one rule").focus()
        expect(phone.get_by_text("Answered: 1 of 8")).to_be_visible()
        phone.reload()
        expect(phone.get_by_role("textbox", name="Gini")).to_have_value("When <rents> came due")
        shoot(phone, "phone-worksheet", "phone", "laptop", "small-phone")
        press(phone.get_by_role("navigation", name="Worksheet"), "Your statement")
        with phone.expect_download() as download:
            press(phone, "Save as a file")
        saved = Path(download.value.path()).read_text(encoding="utf-8")
        for words in ("Ada", "Net worth", "When &lt;rents&gt; came due", "Luck", "35%"):
            assert words in saved

        page = console.page
        page.goto(f"{game.host.url}/replay#{game.api.facilitator}")
        page.get_by_text("Debrief", exact=True).first.click()
        page.get_by_label("More charts").select_option("answers")
        expect(page.locator(".finding")).to_contain_text("it came to 50%. Too high: 0. Too low: 23.")
        shoot(page, "debrief", "projector", "phone")
        choose(page.get_by_label("Question", exact=True), "Short text")
        expect(page.locator(".poll-notes li")).to_have_text(list(NOTES))
        shoot(page, "debrief-text", "projector")
