"""Only some warriors have these advances."""

from wyrdhouse.campaign.advances import ADVANCE_TRADED, AdvancingWarrior
from wyrdhouse.campaign.spells import learn_random_spell
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.campaign.trade.shopping import affordable_mutations
from wyrdhouse.dice import Option
from wyrdhouse.warband.effects import Gain, Gold, Lose
from wyrdhouse.warband.roster import HeldTrait
from wyrdhouse.warband.sheet import Band
from wyrdhouse.warband.traits import LORE, Ability, Mutation


def _leaders_magic(band: Band) -> Ability | None:
    leaders = (each.ref for each in band.types if each.leader)
    traits = band.rules.trait_set(leaders, alone=True).traits
    return next((trait for trait in traits if isinstance(trait, Ability) and trait.lore), None)


@ADVANCE_TRADED.handler
def inherit_magic(heir: AdvancingWarrior, is_traded: bool) -> bool:
    """The chance comes once, at the successor's first advance."""
    context, warrior = heir.context, heir.sheet.warrior
    magic = _leaders_magic(context.band)
    if is_traded or magic is None or magic.lore is None:
        return is_traded
    lore = context.rules.get(LORE, magic.lore)
    spent = [Lose(warrior=warrior.id, trait=h) for h in warrior.traits if h.ref == "condition.heir"]
    why = context.why("inherit-magic", warrior.id, f"take up {lore.name} in place of this advance?")
    if not context.player.confirm(why):
        context.do(f"{warrior.name} lets the leader's magic go", *spent)
        return False
    gain = Gain(warrior=warrior.id, trait=HeldTrait(ref=magic.ref))
    context.do(f"{warrior.name} takes up {lore.name}", *spent, gain)
    learn_random_spell(context, warrior.id, lore)
    return True


def buy_mutation(context: StepContext, warrior_id: str) -> None:
    sheet = context.sheet(warrior_id)
    priced = affordable_mutations(sheet)
    options: list[Option[Mutation | None]] = [
        Option(mutation.id, f"{mutation.name}, {price} gc", mutation, mutation.summary)
        for mutation, price in priced.items()
    ]
    why = context.why("mutation", warrior_id, "buy a mutation?")
    if bought := context.player.choose(why, [*options, Option("none", "Not now", None)]):
        gain = Gain(warrior=warrior_id, trait=HeldTrait(ref=bought.ref))
        context.do(f"{sheet.warrior.name} mutates", Gold(amount=-priced[bought]), gain)
