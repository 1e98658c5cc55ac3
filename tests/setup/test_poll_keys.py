"""Questions in a set-up file."""

import re

import pytest

from coordinator.features.poll_plan import FIGURES
from imonopoly import BadInput
from imonopoly.server.games.host_commands import set_up
from imonopoly.setup.config import parse_config, write_config
from imonopoly.setup.plan import Plan
from imonopoly.setup.poll_keys import shipped_wordings
from tests.support.games import do, in_memory
from tests.support.hosts import ROOT

FILE = """
countries = ["us", "de"]
bots = 2

[[questions]]
when = "before"
sentence = "foreign-ownership"
figure = "foreign_ownership"
country = "DE"

[[questions]]
minute = 0
text = "Would you invest?"
choices = ["Yes", "No"]

[[questions]]
when = "after"
sentence = "choice-or-luck"

[[questions]]
text = "How fair was it?"
least = 0
most = 2.5

[[questions]]
when = "worksheet"
text = "What would you change?"
"""


def test_questions_come_back_from_a_game_as_they_went_in_even_once_they_are_asked():
    plan = parse_config(FILE, "file")
    kinds = [(poll.kind, len(poll.choices)) for poll in plan.polls]
    assert kinds == [("number", 0), ("choice", 2), ("choice", 4), ("number", 0), ("text", 0)]
    game = in_memory(plan.arrangement("test"))
    set_up(lobby := game.coordinator, "test", plan)
    assert not do(game, question=2, ask_poll={})
    assert parse_config(write_config(Plan.of(lobby.state, lobby.personal_data)), "saved").polls == plan.polls


@pytest.mark.parametrize(
    ("keys", "told"),
    [
        ('kind = "text"', "needs either its text or a sentence"),
        ('sentence = "poorer_halve"', "poorer-half"),
        ('text = "A?"\nchoice = ["a", "b"]', "choices"),
        ('text = "A?"\nchoices = "a, b"', 'choices takes a list such as ["Yes", "No"]'),
        ('text = "A?"\nchoices = [1, 2]', "choices takes a list"),
        ('text = "A?"\nchoices = ["a"]', "2 to 8 different options"),
        ('text = "A?"\nchoices = ["a", "a"]', "2 to 8 different options"),
        ('text = "A?"\nwhen = "lobby"', "before"),
        ('text = "A?"\nwhen = "after"\nminute = 3', "not both"),
        ('text = "A?"\nfigure = "ginni"', "gini"),
        ('text = "A?"\nfigure = "gini"\nkind = "text"', "has no figure"),
        ('text = "A?"\nleast = 5\nmost = nan', "least lies below its most"),
        ('text = "A?"\nfigure = "foreign_ownership"\ncountry = "fr"', 'no country "fr"'),
        (f'text = "{"A" * 401}"', "400 characters"),
    ],
)
def test_a_faulty_question_is_told_with_its_line(keys, told):
    with pytest.raises(BadInput, match=rf"^file.*\b[2-5]: .*{re.escape(told)}"):
        parse_config(f'countries = ["us", "de"]\n[[questions]]\n{keys}', "file")


def test_the_catalogue_the_browser_and_the_docs_know_every_figure():
    browser = (ROOT / "client/src/polls/wording.ts").read_text(encoding="utf-8")
    assert re.findall(r"(\w+): \{ percent: (\w+)", browser) == [
        (name, str(figure.most == 100).lower()) for name, figure in FIGURES.items()
    ]
    assert {name.replace("_", "-") for name in FIGURES} <= set(shipped_wordings())
    docs = (ROOT / "docs/teach/questions.md").read_text(encoding="utf-8")
    assert [name for name in FIGURES if f"`{name}`" not in docs] == []
