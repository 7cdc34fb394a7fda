from hypothesis import given
from hypothesis import strategies as st

from sayso.core.validation import seconds
from sayso.web.times import exactly


@given(st.integers(0, 10**8) | st.integers(0, 10**9).map(lambda thousandths: thousandths / 1000))
def test_a_period_reads_back_from_how_it_is_shown(period):
    assert seconds(exactly(period)) == period
