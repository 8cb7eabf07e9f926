"""Whole sequences with random reports, dice and choices, under every pack."""

from itertools import cycle
from random import Random

import pytest

from tests.support.rules import list_ids, ruleset
from tests.support.seasons import Fickle, Loaded, Season, answers_of, replayed
from wyrdhouse.campaign.record import rebuild
from wyrdhouse.campaign.sequences import OpenStep
from wyrdhouse.warband import size
from wyrdhouse.warband.legality import Fault, warrior_problems
from wyrdhouse.warband.sheet import Band

LISTS = list_ids(supplements=False)
"""tests/packs/test_every_list.py plays the others too."""
RULES = {
    "core": ("", ()),
    "errata": ("buckner,border-town,sewers,madness", ()),
    "streamlined": ("streamlined,border-town,sewers,madness", ("streamlined",)),
}


def overloads(band):
    found = (problem for sheet in band.sheets for problem in warrior_problems(sheet, new=False))
    return {(each.warrior, each.about) for each in found if each.fault is Fault.TOO_MANY}


def check(season, step, inputs, entry):
    for roster in season.inputs.rosters.values():
        assert roster.gold >= 0
    for name in entry.warbands:
        assert rebuild(season.entries, name) == season.inputs.rosters[name]
    answers = answers_of(entry)
    assert replayed(step, inputs, answers) == entry
    if answers:
        resumed = replayed(step, inputs, answers[:-1])
        assert isinstance(resumed, OpenStep)
        assert resumed.question.why.key == answers[-1].key
    before = Band(inputs.rules, inputs.rosters[entry.warband])
    band = Band(inputs.rules, season.inputs.rosters[entry.warband])
    if step.id in ("trading", "reallocation"):
        assert overloads(band) <= overloads(before)
    if step.id == "trading" and band.roster.warriors:
        assert size.members(band).value <= size.maximum_size(band).value
        assert band.roster.leader


def play(rules, list_id, seed, battles):
    """Against the next list, so that half as many seasons hold every one."""
    chosen, prefer = RULES[rules]
    enemy = LISTS[(LISTS.index(list_id) + 1) % len(LISTS)]
    seed = f"{rules}/{list_id}/{seed}"
    season = Season(
        ruleset(chosen, prefer=prefer),
        (list_id, enemy),
        seed,
        Fickle(seed),
        dice=Loaded(seed),
        check=check,
        gold=Random(seed).choice([0, 60, 400]),
    )
    fought = sum(season.battle() for _ in range(battles))
    assert fought == season.inputs.rosters["a"].battles > 0


@pytest.mark.slow
@pytest.mark.parametrize(
    ("list_id", "rules"),
    [
        pytest.param(*case, marks=[pytest.mark.slow] if number > 1 else [])
        for number, case in enumerate(zip(LISTS[::2], cycle(["errata", "core"])))
    ],
)
def test_two_sequences_in_a_row(rules, list_id):
    play(rules, list_id, 0, battles=2)


@pytest.mark.slow
@pytest.mark.parametrize(("list_id", "rules"), list(zip(LISTS[1::2], cycle(reversed(RULES)))))
def test_a_longer_season(rules, list_id):
    play(rules, list_id, 1, battles=4)
