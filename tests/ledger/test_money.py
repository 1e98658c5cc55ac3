from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ledger.money import parse_rate, quote

rates = st.builds(Fraction, st.integers(1, 500), st.integers(1, 500))


@given(st.integers(0, 10**7), rates)
def test_money_buys_all_the_whole_units_that_it_can_and_pays_only_for_those(amount, rate):
    paid, bought = quote(amount, rate)
    assert bought <= amount * rate < bought + 1
    assert (paid - 1) * rate < bought <= paid * rate
    assert paid <= amount


@given(
    st.integers(1, 10**6), st.lists(rates, min_size=2, max_size=4), st.lists(st.integers(0, 3), max_size=8)
)
def test_no_chain_of_exchanges_gains_anything(amount, units, route):
    wallet, here = [amount] + [0] * (len(units) - 1), 0
    for there in (stop % len(units) for stop in route):
        paid, bought = quote(wallet[here], units[there] / units[here])
        wallet[here] -= paid
        wallet[there] += bought
        here = there
    assert sum(cash / unit for cash, unit in zip(wallet, units, strict=True)) <= amount / units[0]


@pytest.mark.parametrize("typed", ["37/2", "18.5", " 18.50 "])
def test_a_rate_is_read_exactly(typed):
    assert parse_rate(typed) == Fraction(37, 2)


@pytest.mark.parametrize("typed", ["", "0", "-2", "1/0", "1e9", "nan", "18,5", "9" * 30])
def test_what_is_no_rate_is_not_read(typed):
    assert parse_rate(typed) is None
