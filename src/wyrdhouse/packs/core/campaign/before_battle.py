"""These rolls come before a battle. The inputs hold the rosters of all who will fight it."""

from wyrdhouse.battle.facts import FACT
from wyrdhouse.battle.form import absentees
from wyrdhouse.campaign.charts import at_random
from wyrdhouse.campaign.consequences import Occasion, apply_consequences, apply_to_warband
from wyrdhouse.campaign.scenario_choice import choose_scenario
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.campaign.succession import replace_leader
from wyrdhouse.dice import RollLabel
from wyrdhouse.warband.effects import Equip, Gain, Leave, MissGames, Unequip
from wyrdhouse.warband.roster import HeldTrait

scenario = choose_scenario


def muster(context: StepContext) -> None:
    apply_to_warband(context, Occasion.BEFORE_BATTLE, context.each_warrior())
    for warrior in context.roster.warriors:
        apply_consequences(context, Occasion.BEFORE_BATTLE, warrior.id)
    replace_leader(context)
    absent = [context.name(each) for each in absentees(context.band, context.facts)]
    context.do(f"Sitting this game out: {', '.join(absent)}" if absent else "All are fit to fight")


def old_battle_wound(context: StepContext, warrior_id: str) -> None:
    name = context.name(warrior_id)
    why = context.why("old-battle-wound", warrior_id, "Old Battle Wound, fights on 2+")
    if warrior_id not in absentees(context.band) and not context.dice.test(2, why):
        context.do(f"{name}'s old wound has opened", MissGames(warrior=warrior_id, games=1))


def craving(context: StepContext, warrior_id: str) -> None:
    name = context.name(warrior_id)
    if dose := next((gear for gear in context.roster.stash if gear.item == "crimson-shade"), None):
        moves = Unequip(warrior=None, gear=dose), Equip(warrior=warrior_id, gear=dose)
        context.do(f"{name} takes his Crimson Shade from the stash", *moves)
    elif warrior_id not in absentees(context.band):
        gone = Leave(warrior=warrior_id, fate="left for want of Crimson Shade")
        context.do(f"{name} has no Crimson Shade, and leaves", gone)


def rot(context: StepContext, warrior_id: str) -> None:
    sheet = context.sheet(warrior_id)
    name, toughness = sheet.warrior.name, sheet.profile.T
    # Somebody who has only just been infected does not test until the next battle.
    at_the_start = context.inputs.rosters[context.roster.id].warrior(warrior_id)
    if not any(held.ref == "injury.the-rot" for held in at_the_start.traits):
        return
    score = context.dice.d6(context.why("rot", warrior_id, f"the Rot, tests T {toughness}"))
    if score == 6:
        _spread(context)
    if score <= min(toughness, 5):
        return
    if toughness <= 1:
        context.do(f"{name} dies of the Rot", Leave(warrior=warrior_id, fate="dead"))
    else:
        wasting = Gain(warrior=warrior_id, trait=HeldTrait(ref="injury.rot-wasting"))
        context.do(f"{name} wastes away", wasting)


def _spread(context: StepContext) -> None:
    possible = context.rules.get(FACT, "infected").possible
    if healthy := [sheet.warrior for sheet in context.band.sheets if possible.holds(sheet.facts)]:
        names = ", ".join(f"{number} {each.name}" for number, each in enumerate(healthy, 1))
        why = RollLabel("rot/spreads", f"The Rot spreads: {names}")
        victim = at_random(context.dice, healthy, why)
        caught = Gain(warrior=victim.id, trait=HeldTrait(ref="injury.the-rot"))
        context.do(f"{victim.name} catches the Rot", caught)
