"""The pre-battle sequence, played by bots before a simulated battle."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from wyrdhouse.campaign.record import Line
from wyrdhouse.campaign.scenario_choice import CHOSEN_SCENARIO, SETS_SCENARIO
from wyrdhouse.campaign.sequences import PRE_BATTLE, inputs_after, play_step
from wyrdhouse.campaign.step_context import StepInputs
from wyrdhouse.dice import Player, Seeded
from wyrdhouse.errors import InputError
from wyrdhouse.rules import Ruleset
from wyrdhouse.warband.roster import Roster


class PreBattleResult(NamedTuple):
    scenario: str
    rosters: list[Roster]
    lines: list[Line]
    """These lines changed a roster, or decided the scenario."""


def before_battle(
    rules: Ruleset,
    rosters: Sequence[Roster],
    players: Sequence[Player],
    seed: int | str,
    scenario: str | None,
    setting: str = "",
) -> PreBattleResult:
    """Play the sequence, and roll for the scenario unless one is given. The ids must differ."""
    by_id = {roster.id: roster for roster in rosters}
    inputs = StepInputs(rules, rosters[0].id, by_id, setting=setting)
    steps = [s for s in rules.steps(PRE_BATTLE) if not (scenario and SETS_SCENARIO in s.tags)]
    lines: list[Line] = []
    for step in steps:
        for number, (roster, player) in enumerate(zip(rosters, players, strict=True)):
            dice = Seeded(f"{seed}/{step.id}/{number}")
            entry = play_step(step, replace(inputs, warband=roster.id, memo={}), dice, player)
            inputs = inputs_after(inputs, entry)
            if chosen := entry.memo.get(CHOSEN_SCENARIO.key):
                scenario = str(chosen)
            lines += (
                line for line in entry.lines if line.effects or (chosen and not line.answered)
            )
    if scenario is None:
        raise InputError("the rules in play have no table of scenarios to roll on")
    return PreBattleResult(scenario, [inputs.rosters[roster.id] for roster in rosters], lines)
