"""No option is silently ignored, and a file that cannot be written is named."""

import pytest

from tests.support.commands import wyrdhouse

COMPARE = "odds compare bow sword --rules buckner"
PLAYTEST = "playtest blades.yaml blades.yaml --battles 2 --scenario skirmish --workers 1"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (f"{COMPARE} --attack --range 6", "two questions"),
        (f"{COMPARE} --charged --spell warpfire", "two questions"),
        (f"{COMPARE} --cover", "give --range"),
        (f"{PLAYTEST} --seasons 2 --precision 5", "not with --seasons"),
        (f"{PLAYTEST} --replay 0-0-0 --json", "takes no --json"),
        (f"{PLAYTEST} --out blades.yaml", "cannot write blades.yaml"),
        ("roster print blades.yaml --out nowhere/blades.pdf", "cannot write nowhere"),
    ],
)
def test_a_refusal_names_its_cause(line, cause, folder):
    status, _, complaint = wyrdhouse(line)
    assert (status, cause in complaint) == (2, True)


@pytest.mark.slow
def test_a_report_that_cannot_be_replaced_is_named(folder):
    (folder / "report" / "results.csv").mkdir(parents=True)
    status, _, complaint = wyrdhouse(f"{PLAYTEST} --out report")
    assert (status, "results.csv" in complaint) == (2, True)
