"""A Rhinox charges hard, and must be hunted."""

from wyrdhouse.battle.game import Game
from wyrdhouse.battle.harm import hit
from wyrdhouse.battle.movement import STRIDES, MoveLeg
from wyrdhouse.battle.table import Point
from wyrdhouse.battle.triggers import CHARGES, ChargeEvent
from wyrdhouse.battle.variables import Variable
from wyrdhouse.campaign.injuries import injure
from wyrdhouse.campaign.participation import participation
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.campaign.trade.market import Price, market, offer_purchase, rarity
from wyrdhouse.campaign.trade.searches import RARE_ROLL, roll_rarity
from wyrdhouse.combat import Hit
from wyrdhouse.combat.terms import MOUNTED
from wyrdhouse.dice import D3, RollLabel
from wyrdhouse.warband.gear import gear_facts
from wyrdhouse.warband.items import ITEM
from wyrdhouse.warband.prices import price
from wyrdhouse.warband.roster import Gear

THUNDEROUS_CHARGE = 7
_RHINOX = Gear(item="rhinox")
_LONG_CHARGE = Variable("run-up", 0, "It is 1 if his last move was long enough for impact hits")


@STRIDES.handler
def measure_charge(move_leg: MoveLeg, stop: Point | None) -> Point | None:
    _LONG_CHARGE.set(move_leg.model, int(move_leg.route.length > THUNDEROUS_CHARGE))
    return stop


@CHARGES.handler
def inflict_impact_hits(event: ChargeEvent[Game]) -> None:
    game, model, target = event.game, event.model, event.target
    beast = game.rules.get(ITEM, _RHINOX.item).profile
    if not (beast and MOUNTED.id in model.facts):
        return
    why = event.why("run-up", f'was the charge over {THUNDEROUS_CHARGE}"?')
    if game.space.judge(model, why, lambda _: bool(_LONG_CHARGE.pop(model)), usual=True):
        hits = event.dice.roll(D3, event.why("impact", "hits from the Rhinox's charge"))
        hit(game, target, Hit(beast.S, "The Rhinox", hits), model)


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
