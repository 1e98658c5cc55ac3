"""Choosing, saving and sharing lessons, and presenting the debrief, through a host's HTTP API."""

import pytest

from imonopoly import verify
from tests.support.gateway_api import api_of, key_in
from tests.support.lobbies import Refused, ask, host_in


def chosen(host):
    return [each.name for each in ask(host, "ListLessons").lessons if each.chosen]


def test_a_lesson_is_saved_played_presented_and_played_again(tmp_path):
    with host_in(tmp_path, "first", "--lesson", "unequal-starts", "--countries", "fr,de") as host:
        with api_of(host) as api:
            assert chosen(host) == ["unequal-starts"]
            assert ask(host, "ReadPosition").problem == ""
            notes = [{"chart": "income", "ask": "Whose?"}]
            ask(host, "SaveLesson", lesson={"title": "Heirs", "aim": "Envy", "debrief": notes})
            shared = ask(host, "ShareLesson", name="heirs").toml
            assert (tmp_path / "games/lessons/heirs.toml").read_text(encoding="utf-8") == shared
            with pytest.raises(Refused, match="lesson_exists"):
                ask(host, "AddLesson", file_name="x.toml", content=shared.replace("Envy", "Greed").encode())
            ask(host, "ChooseLesson")
            assert (chosen(host), ask(host, "ReadPosition").script) == ([], "")
            ask(host, "ChooseLesson", name="heirs")

            for name in ("Ada", "Ben", "Cleo", "Dan"):
                api.order(enrol={"name": name})
            assert not api.order(start={})
            projector = key_in(api.picture(api.facilitator).viewer.projector_url)
            assert api.order(show_chart={"shown": {"chart": "income"}}) == "not_ended"
            api.order(resume={})
            api.order(ring_bell={})
            api.picture(api.facilitator, lambda picture: picture.world.phase == "ended")

            hers = ask(host, "ReadPresentation")
            assert (hers.lesson.debrief[0].ask, hers.debrief.order) == ("Whose?", ["income"])
            assert hers.debrief.timeline.gini[0] == pytest.approx(9 / 22, abs=0.001)
            with pytest.raises(Refused, match="no_chart_shown"):
                ask(host, "ReadPresentation", key=projector)
            assert not api.order(show_chart={"shown": {"chart": "income"}})
            api.picture(projector, lambda picture: picture.world.chart.chart == "income")
            shown = ask(host, "ReadPresentation", key=projector)
            assert (shown.debrief, shown.HasField("lesson")) == (hers.debrief, False)
            assert (len(shown.debrief.statements), shown.debrief.ranking[2:]) == (0, ["place-3", "place-4"])

        ask(host, "PlayAgain")
        assert (chosen(host), ask(host, "ReadPosition").script) == (["heirs"], "endow 45000 0")
        sections = [{"title": title, "lines": [{"name": "Eve"}]} for title in "AB"]
        ask(host, "MakeSections", course="Econ", sections=sections)
        ask(host, "OpenGame", name="section-econ-b")
        assert (chosen(host), ask(host, "ReadPosition").script) == (["heirs"], "endow 45000 0")
        ask(host, "SetPosition")
        assert (chosen(host), ask(host, "ReadPosition").script) == (["heirs"], "")
    assert verify(tmp_path / "first").problems == ()
