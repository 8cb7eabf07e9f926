"""A battle and all that follows it, under every combination of the packs."""

from functools import partial
from itertools import combinations

import pytest

from tests.support.rules import ruleset
from tests.support.seasons import Fickle, Season, simulated
from tests.support.warbands import warband
from wyrdhouse.battle.scenarios import SETTINGS
from wyrdhouse.campaign.record import rebuild
from wyrdhouse.errors import InputError

PACKS = ("border-town", "buckner", "madness", "sewers", "streamlined")
RIVALS_OF_STREAMLINED = ("border-town", "buckner")

HUNTERS = (
    "witch-hunters",
    "witch-hunter-captain: sword, pistol, light-armour",
    "witch-hunter: crossbow",
    "2 zealot: spear, shield",
    "warhound",
)
UNDEAD = (
    "undead",
    "vampire: double-handed-weapon",
    "necromancer: spell.spell-of-doom",
    "dreg: axe, shield",
    "2 zombie",
)


def selections():
    """Each with the packs that it prefers. Where they clash, one for each side."""
    for size in range(len(PACKS) + 1):
        for packs in combinations(PACKS, size):
            rivals = tuple(pack for pack in RIVALS_OF_STREAMLINED if pack in packs)
            sides = [rivals, ("streamlined",)] if rivals and "streamlined" in packs else [()]
            for prefer in sides:
                name = "+".join(packs or ["core"]) + (f" for {prefer[-1]}" if prefer else "")
                yield pytest.param(",".join(packs), prefer, id=name)


@pytest.mark.slow
@pytest.mark.parametrize(("packs", "prefer"), list(selections()))
def test_a_battle_in_each_setting_and_the_sequences_after(packs, prefer):
    if prefer:
        with pytest.raises(InputError, match="clash"):
            ruleset(packs)
    rules, seed = ruleset(packs, prefer=prefer), f"{packs}/{prefer}"
    rosters = [warband(*each, rules=rules).roster for each in (HUNTERS, UNDEAD)]
    for setting in rules.all(SETTINGS):
        season = Season(rules, rosters, seed, Fickle(seed), gold=100)
        assert season.battle(partial(simulated, setting.id))
        for name, roster in season.inputs.rosters.items():
            assert roster.battles == 1
            assert roster.gold >= 0
            assert rebuild(season.entries, name) == roster
