"""These are the first two steps after a battle, and the rolls that items and Daemons call for."""

from wyrdhouse.battle.facts import HAPPENED
from wyrdhouse.battle.report import OUT_OF_ACTION, Who
from wyrdhouse.campaign import awards
from wyrdhouse.campaign.advances import note_advances, roll_advances
from wyrdhouse.campaign.applying_report import settle_report
from wyrdhouse.campaign.corrections import amending
from wyrdhouse.campaign.language.effects import use_outcome
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.campaign.succession import replace_leader
from wyrdhouse.combat.check_dice import dice_for
from wyrdhouse.combat.stats import RIDES
from wyrdhouse.dice import RollLabel
from wyrdhouse.rules import Count, Stat
from wyrdhouse.warband.effects import Unequip, Wyrdstone
from wyrdhouse.warband.lists import Rank

ANIMAL_LIVES_ON = Stat("animal-lives-on", "The D6 score on which his fallen animal recovers")
INSTABILITY_REROLLS = Count("instability-rerolls", "Daemons re-roll a failed test of instability")

finish_correction = amending.finish
settle_as_it_happens = HAPPENED.handler(awards.settle_in_battle)


def injuries(context: StepContext) -> None:
    """Apply the report, then replace a leader who is gone."""
    settle_report(context)
    replace_leader(context)
    note_advances(context)


def experience(context: StepContext) -> None:
    awards.give_experience(context)
    replace_leader(context)
    roll_advances(context)


def shards_kept_and_taken(context: StepContext, _: str | None) -> None:
    """In Chance Encounter, each Hero who falls loses a shard to the warband that felled him."""
    report, own = context.report, context.inputs.warband

    def carried(warband: str) -> int:
        return report.count(Who(warband=warband), "starting-wyrdstone")

    fallen = sum(context.fell(w.id) for w in context.roster.warriors if w.rank is Rank.HERO)
    shards = max(0, carried(own) - fallen)
    for enemy in context.opponents:
        heroes = {w.id for w in enemy.roster.warriors if w.rank is Rank.HERO}
        felled = sum(
            fact.by.warband == own if fact.by else len(context.opponents) == 1
            for fact in report.facts
            if (fact.kind, fact.who.warband) == (OUT_OF_ACTION, enemy.roster.id)
            and fact.who.warrior in heroes
        )
        shards += min(felled, carried(enemy.roster.id))
    context.do("Shards kept and taken", *([Wyrdstone(amount=shards)] if shards else []))


def fallen_animals(context: StepContext, warrior_id: str) -> None:
    """Roll for his animals that went out of action, and for his mount if he fell from it."""
    sheet = context.sheet(warrior_id)
    reported = context.report.about(context.who(warrior_id), "animal-out-of-action")
    fallen = [fact.about for fact in reported for _ in range(fact.amount)]
    was_thrown = context.fell(warrior_id) and sheet.tally(RIDES, context.facts)
    for gear, item in sheet.items:
        if item.ref in fallen:
            fallen.remove(item.ref)
        elif not ("mount" in item.tags and was_thrown):
            continue
        need = sheet.tally(ANIMAL_LIVES_ON, {f"item.{tag}" for tag in item.tags}, base=3).value
        whose = f"{sheet.warrior.name}'s {item.name}"
        why = RollLabel(f"animal/{warrior_id}", f"{whose} lives on {need}+")
        if not context.dice.test(need, why):
            lost = [gear]
            if "mount" in item.tags:
                lost += (each for each, worn in sheet.items if worn.id == "barding")
            context.do(f"{whose} is dead", *(Unequip(warrior=warrior_id, gear=g) for g in lost))


def instability(context: StepContext, warrior_id: str) -> None:
    """After a rout, each Daemon that was still on the table passes a Ld test or is lost."""
    sheet = context.sheet(warrior_id)
    leadership = sheet.profile.Ld
    tries = 1 + context.band.tally(INSTABILITY_REROLLS).value
    why = context.why("instability", warrior_id, f"instability, on Ld {leadership}")
    test = dice_for(context.rules, "Ld", sheet.facts)
    for _ in range(sheet.warrior.count - context.report.out_of_action(context.who(warrior_id))):
        if not any(test.passes(context.dice, leadership, why) for _ in range(tries)):
            use_outcome(context, "banished", warrior_id)
