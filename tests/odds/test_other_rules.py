"""A club's warriors, under rules that lack some of what they have."""

import pytest

from tests.support.house_rules import BLADES, OURS
from tests.support.rules import ruleset
from wyrdhouse import odds
from wyrdhouse.app import playtests
from wyrdhouse.app.rulesets import load_ruleset, select
from wyrdhouse.errors import InputError
from wyrdhouse.playtest.battles import BattlesJob
from wyrdhouse.playtest.findings import Findings
from wyrdhouse.playtest.running import PlaytestRun
from wyrdhouse.render.playtest_summary import PlaytestSummary
from wyrdhouse.warband.copies import portable_roster
from wyrdhouse.warband.sheet import Band


def test_the_odds_name_a_missing_weapon_and_skill():
    hans = odds.from_roster(BLADES, "Hans", ruleset())
    (caution,) = odds.duel(hans, odds.warrior("", ruleset())).cautions
    assert caution == "Hans fights without what these rules lack: Meat axe, Thick hide."


def test_a_warrior_with_no_profile_is_refused():
    with pytest.raises(InputError, match="these rules have no Golem, and Lump has no profile"):
        odds.from_roster(BLADES, "Lump", ruleset())


def test_a_playtest_names_what_each_set_of_rules_lacks():
    ours = portable_roster(Band(load_ruleset(OURS), BLADES))
    arms = playtests.arms_to_compare(lambda _: [ours, ours], OURS, select(), each_rule=True)
    summary = PlaytestSummary(
        Findings(PlaytestRun(playtests.plan_job(BattlesJob, arms, battles=2)))
    )
    first, *others = summary.omissions()
    assert first == (
        "The rules “core” lack these, so Blades played without their effects:"
        " Marta's Cleaver (Hans); Grit (Hans); Clay Golem (Lump)."
    )
    assert ["Without club.things" in each for each in others] == [False, True, True]
    assert first in summary.cautions()
