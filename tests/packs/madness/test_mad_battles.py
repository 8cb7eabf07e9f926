"""Seeded battles in which every insanity is on the table, and more are on the way."""

from random import Random

import pytest

from tests.support.referee import Checked, referee
from tests.support.rules import ruleset
from tests.support.warbands import warband
from wyrdhouse.battle.form import check_report
from wyrdhouse.battle.muster import new_battle
from wyrdhouse.battle.seeding import seeded_battle, table_for
from wyrdhouse.campaign.sequences import play_step
from wyrdhouse.campaign.step_context import StepInputs
from wyrdhouse.dice import DefaultPlayer, Seeded
from wyrdhouse.packs.madness.insanity import INSANITY
from wyrdhouse.rules import STEP
from wyrdhouse.warband.roster import HeldTrait
from wyrdhouse.warband.sheet import Band

SHORT = """
id: club
name: Club
rules:
  short:
    title: Short battles
    patch: {scenario.skirmish: {turns: 6}}
"""


def asylum(rules, seed):
    """Two warbands that share out every condition. Each Hero is one point from a level."""
    random = Random(seed)
    refs = sorted(ref for insanity in rules.all(INSANITY) for ref in insanity.refs)
    random.shuffle(refs)
    men = ["reikland-captain: bow", *["reikland-champion: sword"] * 8, "2 reikland-warrior"]
    rats = ["assassin-adept: weeping-blades", *["black-skaven: sling"] * 8, "2 giant-rat"]
    for list_id, warriors in (("reikland", men), ("skaven", rats)):
        roster = warband(list_id, *warriors, rules=rules).roster
        *heroes, group = roster.warriors
        for place, hero in enumerate(heroes):
            spans = ({}, {}, {"battles": 1}, {"turns": random.randint(1, 6)})
            dealt = refs[place + 9 * (list_id == "skaven") :: 18]
            heroes[place] = hero.but(
                traits=tuple(HeldTrait(ref=ref, **random.choice(spans)) for ref in dealt),
                tracks={"insanity": random.choice([6, 6, 87, 89])},
            )
        yield roster.but(id=list_id, name=list_id.title(), warriors=(*heroes, group))


def play_and_recover(packs, seed):
    rules = ruleset(packs, pack=SHORT)
    rosters = list(asylum(rules, seed))
    players = [Checked(f"{seed}/{number}") for number in range(2)]
    progress = new_battle(rules, rosters, "skirmish", "street")
    table = table_for(rules, "skirmish", "street", 1)
    battle = seeded_battle(rules, progress, players, seed, table, watched=True)
    report = referee(battle)
    check_report(report, [Band(rules, roster) for roster in rosters])
    for model in battle.models.present:
        assert battle.bands[model.warband].roster.find(model.warrior), f"{model} has retired"
    for roster in rosters:
        inputs = StepInputs(rules, roster.id, {each.id: each for each in rosters}, 1, report)
        entry = play_step(rules.get(STEP, "injuries"), inputs, Seeded(seed), DefaultPlayer())
        assert not any(line.text.startswith("Left out") for line in entry.lines)
        assert not any(line.rule == "madness.points" for line in entry.lines), "counted twice"
    return battle


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_every_madness_at_once(seed):
    acted = play_and_recover("madness", seed).progress.acted
    assert len(acted) >= 5


@pytest.mark.slow
@pytest.mark.parametrize("packs", ["madness", "madness,streamlined", "madness,buckner"])
@pytest.mark.parametrize("seed", range(2, 6))
def test_every_madness_beside_other_packs(packs, seed):
    assert play_and_recover(packs, seed).progress.acted
