"""Only some warriors have these advances."""

from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.campaign.trade.shopping import affordable_mutations
from wyrdhouse.dice import Option
from wyrdhouse.warband.effects import Gain, Gold
from wyrdhouse.warband.roster import HeldTrait
from wyrdhouse.warband.traits import Ability, Mutation


def take_up_the_leaders_magic(context: StepContext, warrior_id: str) -> None:
    leaders = (each.ref for each in context.band.types if each.leader)
    traits = context.rules.trait_set(leaders, alone=True).traits
    for magic in [each for each in traits if isinstance(each, Ability) and each.lore][:1]:
        gain = Gain(warrior=warrior_id, trait=HeldTrait(ref=magic.ref))
        context.do(f"{context.name(warrior_id)} takes up the leader's magic", gain)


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
