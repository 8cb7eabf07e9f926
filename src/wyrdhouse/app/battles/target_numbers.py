"""What one model needs to hurt another, as they both stand in a battle."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from wyrdhouse import combat, odds
from wyrdhouse.battle.model import Model
from wyrdhouse.combat import terms
from wyrdhouse.odds.strikes import after_a_charge, attack_as_they_stand, shot_as_they_stand

_BUDGET = odds.Budget(branches=5_000, samples=2_000)
"""A player is waiting, with dice in his hand."""


class Chance(NamedTuple):
    label: str
    odds: odds.StrikeOdds


def chances(model: Model, target: Model, *, moved: bool = False) -> list[Chance]:
    """Only the players know the range and the cover, so each case is given."""
    if not model.standing or not target.present:
        return []
    found = (*_blows(model, target), *_shots(model, target, moved))
    return [each for each in found if each.odds.attacks]


def _blows(model: Model, target: Model) -> Iterator[Chance]:
    him, enemy = model.fighter, target.fighter
    is_charging = model.marked(terms.CHARGING)
    now = attack_as_they_stand(him, model.state, enemy, target.state, _BUDGET)
    yield Chance("Charging" if is_charging else "Close combat", now)
    if not model.foes:
        charger, charged = after_a_charge(model.state, target.state)
        charge = attack_as_they_stand(him, charger, enemy, charged, _BUDGET)
        if charge.states != now.states:
            yield Chance("Charging", charge)


def _shots(model: Model, target: Model, moved: bool) -> Iterator[Chance]:
    him, own = model.fighter, model.state.marked(terms.MOVED.id) if moved else model.state
    weapon = next((w for w in him.missiles if combat.can_fire(him, model.state, w)), None)
    if weapon is None or model.foes:
        return
    reach = combat.weapon_range(him, model.state, weapon)
    alike: dict[object, tuple[list[str], odds.StrikeOdds]] = {}
    for inches, cover in product((reach / 2, reach), (False, True)):
        found = shot_as_they_stand(him, own, target.fighter, target.state, inches, cover, _BUDGET)
        needs = tuple((a.number, *(t.need for t in a.plan.targets)) for a in found.attacks)
        cases, _ = alike.setdefault((needs, round(found.out_of_action, 9)), ([], found))
        cases.append(f'{inches:g}"{" in cover" if cover else ""}')
    for cases, found in alike.values():
        yield Chance(f"Shooting within {', or '.join(cases)}", found)
