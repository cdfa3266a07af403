import sys

import pytest
from hypothesis import settings

from site_tests.fuzz.limits import answered

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux holds a process to a cap on memory.")


def test_input_past_a_limit_is_refused_with_that_limit_under_a_cap_on_memory():
    cases = answered("past")
    assert cases and [case for case in cases if case["expected"] not in case["refusal"]] == []


@pytest.mark.skipif(settings.get_current_profile_name() != "long", reason="Runs in make fuzz.")
def test_the_costliest_input_inside_the_limits_is_answered_under_a_cap_on_memory():
    for case in answered("inside"):
        assert case["expected"] in case["refusal"] and bool(case["expected"]) == bool(case["refusal"]), case
