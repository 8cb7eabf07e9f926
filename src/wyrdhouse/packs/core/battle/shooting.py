"""Choosing a target, and what a shot does on the table."""

from collections.abc import Iterator
from dataclasses import replace

from wyrdhouse.battle import terms, triggers
from wyrdhouse.battle.actions import Action, ActionHandler, ActionKind
from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.harm import counted, fire_attacked, hurt
from wyrdhouse.battle.model import THIS_TURN, Model
from wyrdhouse.battle.morale import passes
from wyrdhouse.battle.orders import check_action
from wyrdhouse.battle.permissions import action_refusal, is_bystander, target_refusal
from wyrdhouse.battle.rerolls import attack_dice, offer_reroll
from wyrdhouse.battle.table import Sight, gap
from wyrdhouse.battle.table.geometry import to_segment
from wyrdhouse.battle.variables import Variable
from wyrdhouse.combat import (
    Aim,
    EffectiveStats,
    Harm,
    Shot,
    State,
    Weapon,
    aim,
    can_fire,
    catch,
    shoot,
    weapon_range,
)
from wyrdhouse.combat.charts import Misfire
from wyrdhouse.combat.fighter import NOTHING
from wyrdhouse.combat.marks import marks_that_matter
from wyrdhouse.combat.plan import plan_attack
from wyrdhouse.combat.stats import LARGE_TARGET
from wyrdhouse.combat.terms import COVER, OVER_A_FIGHT, PART_LOADED, RAPID_FIRE
from wyrdhouse.dice import Option, Roll
from wyrdhouse.packs.core.battle.hiding import STAYS_HIDDEN, reveal
from wyrdhouse.packs.core.battle.templates import caught_by
from wyrdhouse.rules import Flag, Term
from wyrdhouse.warband.effects import Effect, Gold, Unequip
from wyrdhouse.warband.prices import chart_price

PICKS_TARGETS = Flag("picks-targets", "With this weapon he may shoot at any enemy in sight")
SHOOTERS_MAY_IGNORE = Flag(
    "shooters-may-ignore", "A shooter may ignore him when he looks for the closest enemy"
)
SHOTS_STRAY = Flag("shots-stray", "A shot at him finds him or any of his foes, at random")
SILENT = Flag("silent", "Firing it gives him away only if the target passes an Initiative test")

SHOT_A_CRITICAL = Term("shot-a-critical", "A shot of his this turn was a critical hit")
MISFIRED = Term("misfired", "His weapon misfired this turn, and the shot was lost")

_SHOTS_FIRED = Variable("shots", 0, "The shots that he has fired in this battle")
_IN_COVER = frozenset({COVER.id})


def weapons_of(model: Model) -> list[Weapon]:
    """Return one missile weapon of each sort that he carries, a loaded one if he has it."""
    found: dict[str, Weapon] = {}
    for weapon in (*model.effective.ready, *model.fighter.missiles):
        if weapon in model.fighter.missiles:
            found.setdefault(weapon.ref, weapon)
    return list(found.values())


def offer_shots(battle: Battle, model: Model, kind: ActionKind) -> Iterator[Action]:
    for weapon in weapons_of(model) if model.fighter.missiles else ():
        is_part_loaded = PART_LOADED.id in model.effective.facts_of(weapon)
        detail = weapon.name.lower() + (", part loaded" if is_part_loaded else "")
        action = Action(kind, model, using=str(weapon.index), detail=detail)
        if can_fire(model.fighter, model.state, weapon):
            yield from _targets(battle, action, weapon)
        else:
            yield action.refused(f"He cannot fire his {action.detail} just now")


def _targets(battle: Battle, action: Action, weapon: Weapon) -> Iterator[Action]:
    """Yield his shots, nearest first. Past the closest enemy, only an easier one is allowed."""
    model = action.model
    inches = weapon_range(model.fighter, model.state, weapon)
    closest: Action | None = None
    for enemy in battle.closest_within(model, inches):
        shot = aimed_at(battle, action, weapon, enemy)
        if shot.aim and closest and not _may_prefer(battle, shot, closest, weapon):
            shot = shot.refused("Another enemy is closer, and no harder to hit")
        elif shot.aim and not closest and enemy.steady and not enemy.value(SHOOTERS_MAY_IGNORE):
            closest = shot
        yield shot


def aimed_at(
    battle: Battle, action: Action, weapon: Weapon, target: Model, how: Term | None = None
) -> Action:
    model, action = action.model, action._replace(target=target)
    if refusal := action_refusal(model, action.kind.id, target, how):
        return action._replace(refusal=refusal)
    allies = battle.progress.alliances.get(model.side)
    if allies and not (how or target.foe_sides.isdisjoint(allies)):
        return action.refused(f"An ally is fighting {target.name}")
    sight = battle.sight(model, target, action.kind.id)
    if not sight:
        return action.refused(f"He cannot see {target.name}")
    facts = _IN_COVER if sight is Sight.COVER else NOTHING
    if _is_over_a_fight(battle, model, target):
        facts |= {OVER_A_FIGHT.id}
    inches = max(0.0, gap(model, target))
    aimed = aim(model.fighter, model.state, weapon, target.fighter, target.state, inches, facts)
    return action._replace(aim=aimed) if aimed else action.refused("It cannot be fired at him")


def _is_over_a_fight(battle: Battle, model: Model, target: Model) -> bool:
    """The line is seen from above, and is looked at only if a rule asks."""
    return OVER_A_FIGHT.id in battle.rules.derived(marks_that_matter) and any(
        to_segment(*each.at.xy, model.at, target.at) <= each.radius
        for each in battle.models.present
        if each.foes and each not in (model, target)
    )


def _may_prefer(battle: Battle, shot: Action, closest: Action, weapon: Weapon) -> bool:
    model = shot.model
    if not (shot.aim and shot.target and closest.aim and closest.target):
        return False
    if shot.aim.need < closest.aim.need or shot.target.value(LARGE_TARGET):
        return True
    if weapon.value(PICKS_TARGETS, model.facts) or model.value(PICKS_TARGETS, weapon.facts):
        return True
    building = battle.table.building_at(model.at)
    has_company = building and building == battle.table.building_at(closest.target.at)
    return model.marked(terms.ELEVATED) and not has_company


def goes_ahead(shot: triggers.FiringEvent) -> bool:
    """Let the shooter's rules stop the shot, and then his target's."""
    game, target = shot.game, shot.target
    if not game.allows(triggers.DECLARES_SHOT, shot):
        return False
    coming = target and triggers.AttackEvent(game, target, shot.model, shot.weapon)
    return not coming or game.allows(triggers.ABOUT_TO_BE_SHOT, coming)


def _in_action(*models: Model) -> tuple[EffectiveStats, ...]:
    return tuple(each.fighter.in_action(each.state) for each in models)


def fire(battle: Battle, model: Model, target: Model, aimed: Aim) -> Shot:
    """Loose his shots, and deal with all that comes of them."""
    declared = triggers.FiringEvent(battle, model, target, aimed.guns[0].ref)
    before = _in_action(model, target)
    if not (goes_ahead(declared) and model.standing and target.present):
        return Shot(model.state, Harm(target.state, 0))
    own, enemy = _in_action(model, target)
    if (own, enemy) != before:  # A reaction has just changed one of them.
        aimed = replace(aimed, plan=plan_attack(own, aimed.guns[0], enemy, aimed.facts))
    weapon, aimed = aimed.guns[0], asking_about_misfires(battle, model, aimed)
    others = caught_by(battle, model, target, weapon)
    may_be_critical = not model.marked(SHOT_A_CRITICAL)
    shot = shoot(
        attack_dice(battle, model, target), aimed, model.state, target.state, may_be_critical
    )
    result = counted(shot.hits, "hit") + (f", {shot.misfire.name.lower()}" if shot.misfire else "")
    needing = f", needing {aimed.need}" if aimed.need > 1 else ""
    text = f"{model.name} shoots at {target.name} ({weapon.name.lower()}{needing}): {result}"
    # Any harm to himself is told after the shot.
    unhurt = model.state = shot.shooter._replace(
        stance=model.state.stance, wounds=model.state.wounds
    )
    _land(battle, model, target, shot.harm, text, aimed.rules_behind(shot), weapon)
    if not _SHOTS_FIRED.get(model):
        battle.note("shot", model, about=weapon.ref)
    _SHOTS_FIRED.add(model, shot.shots)
    for gun in shot.burst_before:
        _lose_gun(battle, model, gun)
    if shot.misfire and shot.gun:
        left = model.state if shot.shooter == unhurt else shot.shooter
        state = model.state._replace(stance=left.stance, wounds=left.wounds)
        suffer_misfire(battle, model, shot.gun, shot.misfire, state)
    covered = _hit_under_template(battle, model, others, aimed, shot)
    for other in (*covered, *_strays(battle, model, target, shot)):
        _catch_too(battle, model, other, aimed)
    _give_away(battle, model, target, weapon)
    fire_attacked(battle, target, model, shot.hits, weapon.ref)
    battle.fire(triggers.SHOOTS, model, target, weapon.ref)
    for bound in weapon.trait_set.handlers(triggers.HAS_SHOT.id) if weapon.trait_set else ():
        battle.react(bound, triggers.ShotEvent(battle, model, target, weapon.ref, shot.hits))
    battle.fire(triggers.HAS_SHOT, model, target, weapon.ref, shot.hits)
    return shot


def _hit_under_template(
    battle: Battle, model: Model, others: list[Model], aimed: Aim, shot: Shot
) -> list[Model]:
    """A template that needs a roll to hit its target needs the same for each of the others."""
    if aimed.need <= 1 or shot.misfire:
        return others if shot.hits else []
    dice, text = battle.dice_of(model), f"under the template, and hit on {aimed.need}+"
    return [each for each in others if dice.d6(each.why("template", text)) >= aimed.need]


def _strays(battle: Battle, model: Model, target: Model, shot: Shot) -> Iterator[Model]:
    """A model who gave cover takes the near misses, and a ricochet finds the nearest enemy."""
    if shot.grazes:
        screen = battle.table.screen(model, target, battle.models.present)
        yield from [screen] * shot.grazes if isinstance(screen, Model) else ()
    if shot.harm.critical and (inches := shot.harm.critical.ricochet):
        others = (enemy for enemy in battle.models.enemies(model) if enemy is not target)
        yield from battle.closest_within(target, inches, others)[:1]


def _catch_too(battle: Battle, model: Model, other: Model, aimed: Aim) -> None:
    weapon = aimed.guns[0]
    if not other.present or target_refusal(model, "shoot", other, is_aimed=False):
        return
    plan = plan_attack(aimed.shooter, weapon, other.effective, aimed.facts)
    may_be_critical = not model.marked(SHOT_A_CRITICAL)
    harm = catch(
        attack_dice(battle, model, other), replace(aimed, plan=plan), other.state, may_be_critical
    )
    rules = plan.credits._replace(always=NOTHING).due(True, harm)
    _land(battle, model, other, harm, f"The shot hits {other.name}", rules, weapon)


def _land(
    battle: Battle,
    model: Model,
    victim: Model,
    harm: Harm,
    text: str,
    rules: frozenset[str],
    weapon: Weapon,
) -> None:
    if harm.critical:
        model.mark(SHOT_A_CRITICAL, THIS_TURN)
    hurt(battle, victim, harm, "shot", text, model, sorted(rules), weapon.ref)


def _give_away(battle: Battle, model: Model, target: Model, weapon: Weapon) -> None:
    if model.hidden and model.value(STAYS_HIDDEN, weapon.facts):
        return
    is_silent = model.hidden and weapon.value(SILENT, model.facts)
    if not is_silent or (target.present and passes(battle, target, "initiative", other=model)):
        reveal(battle, model)


def asking_about_misfires(game: Game, model: Model, aimed: Aim) -> Aim:
    """Return the same shot, with any re-roll of a misfire left to his player."""

    def ask(misfire: Misfire) -> bool:
        return offer_reroll(game, model, describe_misfire(misfire))

    return replace(aimed, wants_reroll=ask) if aimed.rerolls_misfire else aimed


def describe_misfire(misfire: Misfire) -> str:
    if misfire.hits_at is not None:
        outcome = f"the shot hits, at {misfire.hits_at:+} Strength"
    elif misfire.destroyed or misfire.jammed:
        outcome = "the gun is lost" if misfire.destroyed else "it cannot fire again in this battle"
    else:
        outcome = f"{counted(misfire.lost_turns, 'turn')} lost" if misfire.lost_turns else "no shot"
    return f"{misfire.name} ({outcome})"


def suffer_misfire(game: Game, model: Model, gun: Weapon, misfire: Misfire, state: State) -> None:
    """Apply a misfire to him. `state` is what it has left him in."""
    if misfire.destroyed:
        _lose_gun(game, model, gun)
    wounds = max(model.state.wounds - state.wounds, int(state.stance != model.state.stance))
    if misfire.backfire or wounds:
        what = "gun" if "blackpowder" in gun.words else gun.name.lower()
        hurt(game, model, Harm(state, wounds), "hit", f"{model.name} is hit by his own {what}")
    else:
        model.state = state
    if misfire.hits_at is None:
        model.mark(MISFIRED, THIS_TURN)


def _lose_gun(game: Game, model: Model, gun: Weapon) -> None:
    sheet = model.fighter.sheet
    if model.guest or gun.index < 0 or model.held(gun.ref):  # It is on no roster.
        return
    gear = sheet.warrior.equipment[gun.index]
    lost: Effect = Unequip(warrior=model.warrior, gear=gear)
    if sheet.warrior.count > 1:
        price = chart_price(sheet, gear)
        lost = Gold(amount=-price.value if price else 0)
    game.sides[model.warband].afterwards += (lost,)


def _shoot(battle: Battle, action: Action) -> None:
    model, left = action.model, action.aim.shots if action.aim else 0
    next_shot: Action | None = action
    while next_shot and next_shot.target and (aimed := next_shot.aim):
        volley = aimed if left == aimed.shots else replace(aimed, guns=aimed.guns[:left])
        shot = fire(battle, model, *_in_the_press(battle, model, next_shot.target, volley))
        left -= shot.shots
        can_go_on = left > 0 and shot.shots and model.standing and not (shot.misfire or battle.over)
        next_shot = _next_target(battle, next_shot, aimed) if can_go_on else None
    model.mark(terms.SHOT_SPENT, THIS_TURN)


def _in_the_press(battle: Battle, model: Model, target: Model, aimed: Aim) -> tuple[Model, Aim]:
    """A shot into others' fight finds the target or any of his foes."""
    if not (is_bystander(model, target) or (target.foes and target.value(SHOTS_STRAY))):
        return target, aimed
    fighters, why = [target, *battle.models.foes(target)], model.why("stray", "whom does it find?")
    victim = fighters[battle.dice_of(model).roll(Roll(1, len(fighters)), why) - 1]
    plan = plan_attack(aimed.shooter, aimed.guns[0], victim.effective, aimed.facts)
    return victim, aimed if victim is target else replace(aimed, plan=plan)


def _next_target(battle: Battle, last: Action, aimed: Aim) -> Action | None:
    """Ask where the shots go that a fallen target has left him. They keep their rate of fire."""
    model = last.model
    offered = (
        check_action(battle, each) for each in offer_shots(battle, model, last.kind) if each.aim
    )
    options: list[Option[Action | None]] = [
        Option(each.target.id, each.target.name, each)
        for each in offered
        if each.target and each.aim and not each.refusal
        if each.aim.guns[0].ref == aimed.guns[0].ref
        if (RAPID_FIRE.id in each.aim.facts) == (RAPID_FIRE.id in aimed.facts)
    ]
    why = model.why("next-shot", "at whom does he shoot next?")
    return battle.choose(model.side, why, [*options, Option("nobody", "Nobody", None)], model)


SHOOT = ActionHandler(offer_shots, _shoot)
