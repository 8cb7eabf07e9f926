"""Refusing a tap or a filed report that says a warrior did what he may not."""

from collections.abc import Iterator

from wyrdhouse.battle.form import REPORT_PROBLEMS
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.permissions import FORCED, action_refusal
from wyrdhouse.battle.report import BattleReport
from wyrdhouse.battle.tracker.buttons import adds_to
from wyrdhouse.packs.core.battle.rout import as_reported
from wyrdhouse.packs.core.magic.casting import casting_ban
from wyrdhouse.warband.effects import warrior_of
from wyrdhouse.warband.sheet import Band
from wyrdhouse.warband.traits import Spell

_ACTIONS = {"shot": "shoot", "spell-cast": "cast"}
"""Each of these facts shows that a warrior took the action beside it."""


def why_barred(model: Model, action_id: str, target: Model | None = None) -> str:
    """Return why he cannot have taken an action. Players also report what a rule made him do."""
    refusal = action_refusal(model, action_id, target, FORCED)
    return f"{model.name}: {refusal.text}" if refusal else ""


@adds_to(REPORT_PROBLEMS)
def refuse_barred_actions(case: tuple[Band, BattleReport]) -> Iterator[str]:
    """A report does not say when he acted, so only a bar that held all through can refuse it."""
    band, report = case
    facts = [f for f in report.facts if f.kind in _ACTIONS and f.who.warband == band.roster.id]
    changed = set(map(warrior_of, report.side(band.roster.id).effects))
    models = {m.who: m for m in as_reported(band, report).models.values()} if facts else {}
    for fact in facts:
        model, spell = models.get(fact.who), band.rules.entry(fact.about) if fact.about else None
        if model is None or model.warrior in changed:
            continue
        if any(held.turns for held in model.fighter.sheet.warrior.traits):
            continue
        if reason := why_barred(model, _ACTIONS[fact.kind]):
            yield reason
        elif isinstance(spell, Spell) and (ban := casting_ban(model, spell)):
            yield f"{model.name}: {ban.text}"
