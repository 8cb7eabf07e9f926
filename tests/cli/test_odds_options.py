import pytest

from tests.support.commands import wyrdhouse


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--attack --range 6", "two questions"),
        ("--charged --spell warpfire", "two questions"),
        ("--cover", "give --range"),
    ],
)
def test_a_comparison_ignores_no_option(options, cause):
    status, _, complaint = wyrdhouse(f"odds compare bow sword --rules buckner {options}")
    assert (status, cause in complaint) == (2, True)
