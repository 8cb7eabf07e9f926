"""Each level of sewer experience brings a random sewer skill."""

from wyrdhouse.campaign.advance_options import learn_skill
from wyrdhouse.campaign.charts import WarriorChart, chart_for
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.rules import Chart, Kind
from wyrdhouse.warband.traits import SKILL


class SewerSkills(WarriorChart):
    chart: Chart[str]
    """Its rows name skills by id. Each is a rule of its own, which may be off."""


SEWER_SKILLS = Kind("sewer-skills", SewerSkills)


def roll_skill(context: StepContext, warrior_id: str) -> None:
    sheet = context.sheet(warrior_id)
    skills = chart_for(context.rules.all(SEWER_SKILLS), sheet.facts)
    if skills is None:
        return
    held = {each.ref for each in sheet.warrior.traits}
    found = (context.rules.find(SKILL, each) for each in skills.chart.rows.values())
    lacking = {skill.id: skill for skill in found if skill and skill.ref not in held}
    if not lacking:
        return
    why = context.why("sewer-skill", warrior_id, "sewer skill")
    rolled = next(iter(lacking)) if len(lacking) == 1 else None
    while rolled is None or rolled not in lacking:
        rolled = context.dice.table(skills.chart.table, why)
    learn_skill(context, warrior_id, lacking[rolled])
