"""A set-up as TOML, with its boxes and its run sheet."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from imonopoly import BadInput
from imonopoly.setup.boxes import Box
from imonopoly.setup.config import parse_config, write_config
from imonopoly.setup.plan import Plan
from imonopoly.setup.settings import PRESETS, SETTINGS
from protos.commands_pb2 import Command, PlanCues
from protos.game_pb2 import Cue
from tests.support.games import in_memory, why

PRINTED = st.text(st.sampled_from("aßé€“”\"'\\#=[] "), max_size=6)
SETTING_VALUES = {
    key: st.sampled_from([*setting.words, *map(str, (setting.numbers or ())[:3])])
    for key, setting in SETTINGS.items()
}
ENDINGS = SETTING_VALUES.pop("ending")  # which only Newopoly takes, played alone
BOXES = st.builds(Box, PRINTED, PRINTED, st.integers(0, 500), st.dictionaries(st.integers(0, 39), PRINTED))
CUES = [
    Cue(minute=0, kind="pause"),
    Cue(minute=5, kind="revalue", country="de", percent=-40, seconds=60),
    Cue(minute=9, kind="ballot", country="us-2"),
]
PLANS = st.builds(
    Plan,
    st.sampled_from(list(PRESETS)),
    st.just(["us", "de:official", "us"]),
    st.fixed_dictionaries({}, optional=SETTING_VALUES | {"rate.de": st.sampled_from(["37/2", "7", "0.125"])}),
    st.integers(0, 3),
    st.dictionaries(st.sampled_from(["us", "de", "us-2"]), BOXES),
    st.none() | st.lists(st.sampled_from(CUES), max_size=3),
) | st.builds(Plan, countries=st.just(["us:newopoly"]), settings=st.fixed_dictionaries({"ending": ENDINGS}))


@given(PLANS)
def test_a_saved_set_up_loads_as_the_same_game(plan):
    game = in_memory(plan.arrangement("test"))
    if plan.cues is not None:
        assert why(game.submit(Command(plan_cues=PlanCues(cues=plan.cues)))) == ""
    loaded = parse_config(write_config(Plan.of(game.coordinator.state, {})), "file")
    assert loaded.arrangement("test") == plan.arrangement("test")
    assert loaded.cues == (plan.cues and sorted(plan.cues, key=lambda cue: cue.minute))


def test_a_boxs_scale_changes_prices_cash_and_the_fair_rate():
    game = parse_config('countries = "us,de"\n[boxes.de]\nscale = 2', "file").arrangement("").game
    germany = game.countries[1]
    assert (germany.edition.squares[39].price, germany.start_cash, game.rates[1].numerator) == (
        800,
        14_000,
        2,
    )


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("[boxes.de]\nsimbol = 'M'", ':3: unknown key "simbol"; did you mean "symbol"'),
        ("[boxes.fr]\nscale = 2", ':2: boxes.fr: no country "fr"'),
        ("[boxes.de]\nscale = 0.5", ":3: scale takes a whole number"),
        ("[boxes.de]\nscale = -1", ":2: scale takes a whole number from 1"),
        ("[boxes.de.names]\n40 = 'X'", ":2: there is no square 40"),
        ("[boxes.de.names]\nfirst = 'X'", ':2: .*not by "first"'),
        ('[boxes.de.names]\n1 = "a\\u001bb"', ":2: the name of square 1"),
        ("boxes = 3", ":2: boxes takes a table"),
        ("[[cues]]\nminute = 1\nkind = 'balot'", ':2: .*did you mean "ballot"'),
        ("[[cues]]\nminute = 1\nkind = 'ballot'\ncountry = 'fr'", ':2: .*no country "fr"'),
        ("[[cues]]\nminute = 1\nkind = 'revalue'\ncountry = 'de'", ":2: .*needs a percent"),
        ("[[cues]]\nkind = 'pause'", ":2: every cue needs its minute"),
        ("[[cues]]\nminute = 1\nkind = 'pause'\n[[cues]]\nminute = -1\nkind = 'pause'", ":6: minute takes"),
        ("countrys = ['us']", ':2: .*did you mean "countries"'),
    ],
)
def test_a_bad_box_or_cue_is_named_with_its_line_and_cause(text, said):
    with pytest.raises(BadInput, match=said):
        parse_config(f'countries = ["us", "de"]\n{text}', "file")
