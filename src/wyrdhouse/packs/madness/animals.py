"""A warrior may refuse to harm animals, and then hate the kind that first attacks him."""

from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.triggers import IS_ATTACKED, IS_CHARGED, Event
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.combat.plan import PAIRING_FACTS, Opponents, against
from wyrdhouse.rules import Term
from wyrdhouse.warband.effects import Gain
from wyrdhouse.warband.lists import WARRIOR
from wyrdhouse.warband.roster import HeldTrait, Warrior
from wyrdhouse.warband.sheet import Sheet

BITTEN = Term("bitten", "An animal of this enemy's kind has once attacked him")

_HATRED = "condition.hates-an-animal"
_A_HEROS_DOG = "warhound"


def _hates(warrior: Warrior, kind: str) -> bool:
    return any((held.ref, held.about) == (_HATRED, WARRIOR.ref(kind)) for held in warrior.traits)


def _hatred(sheet: Sheet, kind: str) -> Gain:
    name = sheet.rules.get(WARRIOR, kind).name
    held = HeldTrait(ref=_HATRED, about=WARRIOR.ref(kind), note=name)
    return Gain(warrior=sheet.warrior.id, trait=held)


@PAIRING_FACTS.handler
def note_hated_animal(pairing: Opponents, facts: frozenset[str]) -> frozenset[str]:
    own, enemy = (effective.fighter.sheet.warrior for effective in pairing)
    return facts | {BITTEN.id} if _hates(own, enemy.type) else facts


def _spares(model: Model, other: Model) -> bool:
    return "is.animal" in other.facts and BITTEN.id not in against(model.effective, other.effective)


def _hate_animal(event: Event[Game], animal: Model | None) -> None:
    game, model = event.game, event.model
    if animal and _spares(model, animal) and game.bands[model.warband].roster.find(model.warrior):
        hatred = _hatred(model.fighter.sheet, animal.fighter.sheet.warrior.type)
        game.change(model.warband, hatred)
        game.say("madness", f"{model.name} hates every {hatred.trait.note} from now on.", model)


hate_charger = IS_CHARGED.handler(lambda event: _hate_animal(event, event.charger))
hate_attacker = IS_ATTACKED.handler(lambda event: _hate_animal(event, event.attacker))


def hate_those_reported(context: StepContext, warrior_id: str) -> None:
    """Give him the hatreds that a report calls for. A Hero who is named stands for his dog."""
    enemies = {band.roster.id: band for band in context.opponents}
    for fact in context.report.about(context.who(warrior_id), "attacked-by-animal"):
        if not (fact.by and fact.by.warrior and (enemy := enemies.get(fact.by.warband))):
            continue
        own, facts = context.sheet(warrior_id), enemy.sheet(fact.by.warrior).facts
        kind = _A_HEROS_DOG if "has.dog" in facts else enemy.roster.warrior(fact.by.warrior).type
        if {"is.animal", "has.dog"} & facts and not _hates(own.warrior, kind):
            text = f"{own.warrior.name} will not forget the bite"
            context.do(text, _hatred(own, kind), rule="madness.fluffy")
