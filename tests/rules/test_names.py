"""What may be a name, and which two look alike."""

import pytest

from coordinator import view
from coordinator.short_names import shortened
from protos.commands_pb2 import Command
from tests.support.games import lobby, why

PERSIAN = "علی\u200cرضا"  # noqa: RUF001
FAMILY = "👩\u200d👩\u200d👧 Kim"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


def joined_as(*typed):
    game = lobby("plain", "us de", 0)
    refusals = [why(game.submit(Command(join={"name": name}))) for name in typed]
    return list(view.names(game.coordinator.state, game.coordinator.personal_data).values()), refusals


@pytest.mark.parametrize(
    "twin",
    ["Ann\u200b", "A\u200dnn", "\ufeffAnn", "Ann\u2060", "An\u00adn", "Ann\u3164", "Ann\ufe0f", "\u202eAnn"],
)
def test_an_invisible_character_makes_no_second_ann(twin):
    assert joined_as("Ann", twin)[0] == ["Ann", "Ann (2)"]


@pytest.mark.parametrize("twin", ["\uff21nn", "\u0410nn", "\u0391nn"])
def test_a_name_in_wide_cyrillic_or_greek_letters_is_told_from_its_twin(twin):
    assert joined_as("Ann", twin)[0] == ["Ann", f"{twin} (2)"]


@pytest.mark.parametrize("name", ["Maya Okafor", "Okafor, Maya", "Maya Adaeze Okafor"])
def test_a_new_name_is_shortened_to_the_first_name(name):
    assert shortened(name) == "Maya O."


@pytest.mark.parametrize(
    "blank", ["\u3164", "\u115f\u1160", "\u2800", "\uffa0 \u200b", "\u200d", "\u034f", "\ufe0f", "\u0301"]
)
def test_a_name_that_shows_nothing_is_refused(blank):
    assert joined_as(blank) == ([], ["bad_name"])


@pytest.mark.parametrize("name", [PERSIAN, FAMILY, SCOTLAND, "❤\ufe0f", "श्री\u200dकांत"])
def test_the_joiners_that_shape_a_name_are_kept(name):
    assert joined_as(name)[0] == [name]


def test_a_joiner_alone_does_not_tell_two_people_apart():
    plain = PERSIAN.replace("\u200c", "")
    assert joined_as(PERSIAN, plain)[0] == [PERSIAN, f"{plain} (2)"]
