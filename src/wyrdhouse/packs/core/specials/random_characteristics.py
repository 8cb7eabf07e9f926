"""Some characteristics are rolled: a Squig's Movement, a Spawn's Attacks, the Condemned's body."""

from collections.abc import Mapping

from wyrdhouse.battle.game import Game
from wyrdhouse.battle.triggers import BATTLE_BEGINS, ROUND_BEGINS, TURN_BEGINS, Event
from wyrdhouse.campaign.advance_options import INCREASE_TRADED, CharacteristicIncrease
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.dice import Roll
from wyrdhouse.warband.effects import Amend, Gain
from wyrdhouse.warband.profile import STATS, Characteristic
from wyrdhouse.warband.roster import HeldTrait
from wyrdhouse.warband.sheet import Sheet

PACE, FORM = "condition.rolled-pace", "condition.rolled-form"


def _roll(event: Event[Game], condition: str, dice: Mapping[Characteristic, Roll]) -> None:
    """Roll scores that replace those of his profile until they are rolled again."""
    game, model = event.game, event.model
    if not dice:
        return
    scores = {
        name: event.dice.roll(roll, event.why("rolled", STATS[name].meaning))
        for name, roll in dice.items()
    }
    trained = model.fighter.sheet.trained
    game.take(model, condition)
    game.give(model, condition, boosts={n: score - trained.of(n) for n, score in scores.items()})
    told = ", ".join(f"{name} {score}" for name, score in scores.items())
    game.say("rolled", f"{model.name} rolls {told}.", model)


@TURN_BEGINS.handler
def roll_pace(event: Event[Game]) -> None:
    model = event.model
    pace = model.fighter.sheet.rolled.get("M")
    if pace and model.standing and not any(foe.standing for foe in event.game.models.foes(model)):
        _roll(event, PACE, {"M": pace})


def _roll_form(event: Event[Game]) -> None:
    dice = event.model.fighter.sheet.rolled
    _roll(event, FORM, {name: roll for name, roll in dice.items() if name != "M"})


def _roll_form_out_of_turn(event: Event[Game]) -> None:
    if event.model.side not in event.game.progress.active:
        _roll_form(event)


roll_at_deployment = BATTLE_BEGINS.handler(_roll_form)
roll_each_turn = TURN_BEGINS.handler(_roll_form)
roll_in_enemy_turn = ROUND_BEGINS.handler(_roll_form_out_of_turn)
roll_each_round = ROUND_BEGINS.handler(_roll_form)


@INCREASE_TRADED.handler
def fix_or_forfeit(increasing: CharacteristicIncrease, is_traded: bool) -> bool:
    context, sheet, name = increasing
    if is_traded or name not in sheet.rolled:
        return is_traded
    warrior, meaning = sheet.warrior, STATS[name].meaning
    score = context.dice.roll(sheet.rolled[name], context.why("fix", warrior.id, name))
    why = context.why("keep", warrior.id, f"fix his {meaning} at {score}?")
    if context.player.confirm(why, "Fix it", "Lose the advance"):
        _fix(context, sheet, name, score)
    else:
        context.do(f"{warrior.name}'s {meaning} stays as it falls")
    return True


def _fix(context: StepContext, sheet: Sheet, name: Characteristic, score: int) -> None:
    warrior = sheet.warrior
    base = warrior.profile or (sheet.type.profile if sheet.type else sheet.trained)
    profile = " ".join(map(str, base._replace(**{name: score})))
    context.do(
        f"{warrior.name}'s {STATS[name].meaning} is fixed at {score}",
        Amend(warrior=warrior.id, field="profile", value=profile),
        Gain(warrior=warrior.id, trait=HeldTrait(ref="ability.fixed", about=name, note=name)),
    )
    if not context.sheet(warrior.id).rolled:
        settled = Gain(warrior=warrior.id, trait=HeldTrait(ref="ability.settled-form"))
        context.do(f"{warrior.name} may take up arms", settled)
