from hypothesis import given
from hypothesis import strategies as st

from imonopoly.reports.replay.frames import difference

# Few pieces, so that two views have much in common, in any order.
VIEWS = st.lists(st.sampled_from([b"\0" * 70, b"\0", b"ab", bytes(range(200)), b"\xff" * 13]), max_size=30)


@given(VIEWS.map(b"".join), VIEWS.map(b"".join))
def test_a_frame_makes_the_next_view_from_the_one_before(before, after):
    fresh, runs = difference(before, after)
    source = before + fresh
    assert b"".join(source[at : at + size] for at, size in zip(runs[::2], runs[1::2], strict=True)) == after


def test_a_small_change_is_a_small_frame():
    before = b"".join(b"player %d;" % number for number in range(500))
    fresh, runs = difference(before, before.replace(b"player 250;", b"a new one;"))
    assert len(fresh) < 20
    assert len(runs) <= 8
