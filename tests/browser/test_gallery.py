import pytest

from tests.gallery.layout import layout_faults
from tests.gallery.scenes import all_scenes
from tests.gallery.studio import Studio

pytestmark = pytest.mark.slow

# The whole gallery takes minutes. `python -m tests.gallery` makes the same check of all of it.
ONE_FOR_EACH_SCREEN = ("phone.together", "projector.twelve_tables", "table.rounds", "console.a_conference")

BOX = "width: 60px; background: tan; white-space: nowrap"
AT_THE_TOP = "position: absolute; top: 20px; margin: 0"
FAULTY = {
    f'<p style="{BOX}; overflow: hidden; text-overflow: ellipsis">Marvin Gardens</p>': "is cut by p",
    '<p style="width: 60px; height: 20px; overflow: hidden">Marvin Gardens</p>': "is cut by p",
    f'<p style="{BOX}">Marvin Gardens</p>': "spills out of p",
    '<p style="width: 30px; overflow-wrap: anywhere">Gardens</p>': "is split",
    f'<p style="{AT_THE_TOP}">Marvin</p><p style="{AT_THE_TOP}">Gardens</p>': "overlaps",
    f'<p style="{AT_THE_TOP}">Marvin</p><p style="{AT_THE_TOP}; {BOX}; height: 20px"></p>': "is covered by p",
    '<p style="position: fixed; bottom: -30px">Marvin</p>': "runs off the screen",
    '<select style="width: 50px"><option>Marvin Gardens</select>': "is cut by its select",
}
SOUND = (
    f'<p style="{BOX}; overflow: auto">Marvin Gardens</p>',
    '<p style="width: 70px; line-height: 1">Marvin <b>Gardens</b></p>',
    f'<p style="{AT_THE_TOP}">Marvin</p><p data-layer style="{AT_THE_TOP}; {BOX}">Go</p>',
)


def test_the_check_finds_each_kind_of_fault_and_no_other(browser):
    page = browser.new_page()
    for markup, fault in FAULTY.items():
        page.set_content(markup)
        assert fault in " ".join(layout_faults(page)), markup
    for markup in SOUND:
        page.set_content(markup)
        assert layout_faults(page) == [], markup
    page.close()


@pytest.mark.parametrize("name", ONE_FOR_EACH_SCREEN)
def test_no_text_is_cut_or_overlapped(browser, name):
    studio = Studio(browser)
    all_scenes()[name](studio)
    assert studio.pictures
    assert studio.faults == []
