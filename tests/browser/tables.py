"""What people do on a table's screen."""

from playwright.sync_api import expect

from tests.browser.screens import Screen, press


class Table(Screen):
    def sit_down(self, name):
        form = self.page.get_by_role("form", name="Sit down")
        form.get_by_label("Name").fill(name)
        press(form, "Sit down")
        expect(self.page.get_by_role("navigation", name="Act for")).to_contain_text(name)

    def hand_to(self, name, page):
        press(self.page.get_by_role("navigation", name="Act for"), name)
        self.turn_to(page)

    def shows(self, country):
        expect(self.page.get_by_role("heading", level=1)).to_contain_text(country)

    def put_down(self):
        press(self.page.get_by_role("navigation", name="Act for"), "The table")

    def has(self, name, cash):
        seats = self.page.get_by_role("list", name="Seats in")
        expect(seats.get_by_role("listitem").filter(has_text=name)).to_contain_text(cash)
