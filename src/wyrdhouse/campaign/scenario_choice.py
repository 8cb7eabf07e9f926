"""Each warband runs the step that decides the scenario, and one of them makes the decision."""

from wyrdhouse.battle.scenarios import SCENARIOS, Scenario, ScenarioId
from wyrdhouse.campaign.charts import roll_off
from wyrdhouse.campaign.step_context import StepContext, StepVariable
from wyrdhouse.dice import Option, RollLabel
from wyrdhouse.rules import Chart, Entry, Kind, Stat
from wyrdhouse.warband.rating import rating
from wyrdhouse.warband.sheet import Band

SETS_SCENARIO = "sets-scenario"
"""A step with this tag is skipped once a scenario is agreed."""

CHOSEN_SCENARIO = StepVariable[str | None]("scenario", None)
"""This is set only for the warband that decided."""

PICKS_SCENARIO = Stat(
    "picks-scenario", "Above 0 the warband picks the next scenario; below 0 its opponent does"
)


class ScenarioChart(Entry):
    chart: Chart[tuple[ScenarioId, ...]]
    """The lower-rated warband picks from its row; from every scenario, if the row is empty."""


SCENARIO_CHART = Kind("scenario-chart", ScenarioChart)


def choose_scenario(context: StepContext) -> None:
    bands = [band for band in map(context.other, sorted(context.inputs.rosters)) if band]
    claims = {band: band.tally(PICKS_SCENARIO).value for band in bands}
    best = [band for band in bands if claims[band] == max(claims.values())]
    lowest = min(rating(band).value for band in best)
    rivals = [band for band in best if rating(band).value == lowest]
    if rivals[0].roster.id != context.roster.id:
        context.do(f"{rivals[0].roster.name} sees to the scenario")
        return
    picks_freely = len(best) < len(bands)
    scenario = _picked(context, rivals, () if picks_freely else _rolled(context))
    context.remember(CHOSEN_SCENARIO, scenario.id)
    context.do(f"The scenario is {scenario.name}")


def _rolled(context: StepContext) -> tuple[str, ...]:
    charts = context.rules.all(SCENARIO_CHART)
    options = [Option(each.id, each.name, each) for each in charts]
    chart = context.player.choose(RollLabel("scenario-chart", "Which scenario table?"), options)
    return context.dice.table(chart.chart.table, RollLabel("scenario", "The scenario"))


def _picked(context: StepContext, rivals: list[Band], among: tuple[str, ...]) -> Scenario:
    rules, place = context.rules, context.inputs.setting
    scenarios = [rules.get(SCENARIOS, each) for each in among] or rules.all(SCENARIOS)
    scenarios = [each for each in scenarios if not each.settings or place in each.settings]
    if len(scenarios) == 1:
        return scenarios[0]
    rosters = (band.roster for band in rivals)
    labels = {r: RollLabel(f"roll-off/{r.id}", f"{r.name}: roll to pick") for r in rosters}
    why = RollLabel("scenario-choice", f"{roll_off(context.dice, labels).name} picks the scenario")
    return context.player.choose(why, [Option(s.id, s.name, s, s.summary) for s in scenarios])
