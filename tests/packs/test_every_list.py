"""Every list's sample plays a short season of seeded battles, under core and under each pack.

The lists play in pairs, and the packs that do not clash are played together.
"""

from functools import partial

import pytest

from tests.support.rules import list_ids, ruleset, whole_packs
from tests.support.seasons import Fickle, Season, simulated
from wyrdhouse.battle.scenarios import SETTINGS
from wyrdhouse.campaign.record import rebuild

LISTS = list_ids()
PACKS = ("", "border-town,buckner,madness,sewers", "streamlined")
BATTLES = 2


def pairings():
    """Under each choice of packs a list has another enemy, and it is not always the first side."""
    for number, packs in enumerate(PACKS):
        half = (len(LISTS) + 1) // 2
        others = LISTS[-half:]
        for place, one in enumerate(LISTS[:half]):
            pair = (one, others[(place + 7 * number) % half])[:: -1 if number % 2 else 1]
            yield pytest.param(packs, pair, id=f"{packs or 'core'}-{'-v-'.join(pair)}")


def test_each_list_is_paired_under_core_and_under_each_pack():
    cases = [case.values for case in pairings()]
    met = {(pack, each) for packs, pair in cases for pack in packs.split(",") for each in pair}
    assert met == {(pack, each) for pack in ("", *whole_packs()) for each in LISTS}


@pytest.mark.slow
@pytest.mark.parametrize(("packs", "pair"), list(pairings()))
def test_a_short_season(packs, pair):
    rules, seed = ruleset(packs, settings=["core.allowed:grades=all"]), f"{packs}/{pair}"
    season, settings = Season(rules, pair, seed, Fickle(seed), gold=40), rules.all(SETTINGS)
    places = (settings[-1 - number % len(settings)] for number in range(BATTLES))
    fought = sum(season.battle(partial(simulated, place.id)) for place in places)
    for name, roster in season.inputs.rosters.items():
        assert roster.battles == fought > 0
        assert roster.gold >= 0
        assert rebuild(season.entries, name) == roster
