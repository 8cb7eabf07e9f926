"""A Rhinox must be hunted before it is bought."""

from wyrdhouse.campaign.injuries import injure
from wyrdhouse.campaign.participation import participation
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.campaign.trade.market import Price, market, offer_purchase, rarity
from wyrdhouse.campaign.trade.searches import RARE_ROLL, roll_rarity
from wyrdhouse.dice import RollLabel
from wyrdhouse.warband.gear import gear_facts
from wyrdhouse.warband.items import ITEM
from wyrdhouse.warband.prices import price
from wyrdhouse.warband.roster import Gear

_RHINOX = Gear(item="rhinox")


def hunt_a_rhinox(context: StepContext, warrior_id: str) -> None:
    sheet, rules = context.sheet(warrior_id), context.rules
    name, strength, score = sheet.warrior.name, sheet.profile.S, rarity(sheet, _RHINOX)
    facts = participation(context, sheet) | gear_facts(rules, _RHINOX)
    bonus = sheet.tally(RARE_ROLL, facts, strength).value
    text = f"{name} hunts a Rhinox (Rare {score}, {bonus:+})"
    if not roll_rarity(context.dice, market(rules).rare_roll, score, bonus, text):
        context.do(f"{name} finds nothing")
        return
    base = price(sheet, _RHINOX, starting=False).value
    why = RollLabel(f"rhinox/{warrior_id}", f"{name} tests S {strength} to master it")
    if context.dice.d6(why) > min(strength, 5):
        injure(context, warrior_id)
    else:
        offer_purchase(context, _RHINOX, Price(base, rules.get(ITEM, _RHINOX.item).cost_dice), [1])
