"""A lesson from its card to its debrief, which the console presents and the projector follows."""

from playwright.sync_api import expect

from tests.browser.screens import press
from tests.gallery.studio import CONSOLES, TABLES

ROOM = ("projector", "old-projector")


def draw_a_lesson(studio):
    with studio.hosted(countries=("us", "de")) as game:
        console = studio.open(game.host.console_url, "laptop")
        card = console.get_by_role("button", name="Unequal starts")
        card.click()
        expect(card).to_have_attribute("aria-pressed", "true")
        press(console, "Save as my own lesson")
        console.get_by_role("dialog").get_by_label("title").fill("Heirs and tenants")
        console.get_by_label("The question to ask").first.fill("Who climbed?")
        studio.shoot(console, "lesson-editor", CONSOLES)
        press(console, "Save the lesson")
        expect(console.get_by_role("button", name="Heirs and tenants")).to_have_attribute(
            "aria-pressed", "true"
        )
        studio.shoot(console, "lesson-choice", CONSOLES, at=console.locator("#step-lesson"))

        players = game.seat(us=TABLES["us"], de=TABLES["de"])
        guess = game.look().console.polls[0].poll.id
        game.send(question=guess, ask_poll={})
        for number, player in enumerate(list(players.values())[:6]):
            game.send(player=player, question=guess, answer_poll={"number": 45 + 7 * number})
        game.send(start={})
        game.send(resume={})
        game.give(game.offered("us", "throw_dice"))
        game.send(ring_bell={})
        picture = game.look(lambda picture: picture.world.phase == "ended")
        projector = studio.open(picture.viewer.projector_url, "projector")
        press(console.get_by_role("navigation", name="Pages"), "Debrief")
        press(console, "Show on the projector")
        expect(console.get_by_text("Who climbed?")).to_be_visible()
        expect(projector.get_by_role("heading", name="net worth move")).to_be_visible()
        expect(projector.get_by_text("Who climbed?")).to_have_count(0)
        studio.shoot(console, "lesson-presenter", CONSOLES)
        studio.shoot(projector, "lesson-projected", ROOM)
        press(console, "Next chart")
        expect(projector.get_by_role("heading", name="start in the richer half")).to_be_visible()
        studio.shoot(projector, "lesson-projected-guesses", ROOM[:1])
        press(console, "Back to the podium")
        expect(projector.locator(".presented")).to_have_count(0)
