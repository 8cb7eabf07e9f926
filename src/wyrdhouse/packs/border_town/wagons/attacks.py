"""Shots and blows at a wagon are passed on to its parts."""

from functools import partial

from wyrdhouse.battle import triggers
from wyrdhouse.battle.model import Model, Presence
from wyrdhouse.battle.triggers import AttackEvent
from wyrdhouse.combat import Fighter, Harm, State, parting_blow
from wyrdhouse.combat.blow import LandedHit, NeededScore
from wyrdhouse.combat.hands import FIST
from wyrdhouse.combat.plan import plan_attack
from wyrdhouse.combat.terms import MELEE, SHOOTING
from wyrdhouse.combat.wounds import take_hit
from wyrdhouse.dice import Option, RollLabel
from wyrdhouse.packs.border_town.wagons.control import WagonAttack, take_hits
from wyrdhouse.packs.border_town.wagons.wagon import Location, Wagon

CREW_HIT_ON = 6
CUT_LOOSE_ON = 2


@triggers.IS_ATTACKED.handler
def locate_hits(event: AttackEvent) -> None:
    if not (event.attacker and event.hits and event.model.present):
        return
    wagon, by, hits = Wagon.of(event.game, event.model), event.attacker, event.hits
    if event.weapon:
        take_hits(wagon, hits, WagonAttack(partial(_missile, wagon, by, event.weapon), by))
        return
    harm = partial(parting_blow, wagon.battle.dice_of(by), by.fighter, by.state)
    blows = WagonAttack(harm, by, lands_on=partial(_lands, wagon, by))
    if wagon.is_moving:
        take_hits(wagon, hits, blows)
    elif part := _pick_part(wagon, by):
        take_hits(wagon, hits, blows._replace(aimed_at=part))
    else:
        _cut_loose(wagon, by, hits)


def _missile(wagon: Wagon, by: Model, ref: str, target: Fighter, state: State) -> Harm:
    weapon = next((each for each in by.fighter.missiles if each.ref == ref), None)
    if weapon is None:
        return Harm(state)
    shooter, victim = by.fighter.in_action(by.state), target.in_action(state)
    plan = plan_attack(shooter, weapon, victim, frozenset({SHOOTING.id}))
    return take_hit(wagon.battle.dice_of(by), Harm(state), LandedHit(plan.blow))


def _pick_part(wagon: Wagon, by: Model) -> Location | None:
    """Ask which part he strikes at. Return None if he goes for the harness."""
    parts: list[Location] = ["crew", "animal", "wheel", "chassis"]
    lacking = {"crew": not wagon.crew, "animal": not wagon.team}
    options: list[Option[Location | None]] = [
        Option(part, part.title(), part) for part in parts if not lacking.get(part)
    ]
    if wagon.team:
        options.append(Option("harness", f"Cut an animal loose, on {CUT_LOOSE_ON}+", None))
    why = by.why("wagon-part", f"which part of {wagon.model.name}?")
    return wagon.battle.choose(by.side, why, options, by)


def _cut_loose(wagon: Wagon, by: Model, blows: int) -> None:
    battle = wagon.battle
    why = RollLabel(f"cut-loose/{by.id}", f"{by.name} cuts an animal loose on {CUT_LOOSE_ON}+")
    for _ in range(blows):
        if not wagon.team:
            break
        animal = wagon.team[0]
        if battle.dice_of(by).test(CUT_LOOSE_ON, why):
            battle.models.remove(animal, Presence.LEFT)
            battle.say("wagon", f"{by.name} cuts {animal.name} loose.", by)
        else:
            battle.say("attack", f"{by.name} fails to cut the harness.", by, animal)


def _lands(wagon: Wagon, by: Model, victim: Model) -> bool:
    need = _usual_need(by, victim) if victim in wagon.team else NeededScore(CREW_HIT_ON)
    why = by.why("to-hit", f"to hit {victim.name}")
    if need is None or need.met(wagon.battle.dice_of(by), why):
        return True
    wagon.battle.say("attack", f"The blow misses {victim.name}.", by, victim)
    return False


def _usual_need(by: Model, victim: Model) -> NeededScore | None:
    """Return his score to hit with his main weapon, or None if he cannot miss."""
    own, enemy = (each.fighter.in_action(each.state) for each in (by, victim))
    weapon = next(iter(own.grip.weapons), FIST)
    return plan_attack(own, weapon, enemy, frozenset({MELEE.id}), not victim.standing).blow.hit
