"""Duels worked out a second time, straight from the rules, with none of the engine's code."""

from collections import Counter
from dataclasses import dataclass
from functools import cache
from itertools import product

import pytest

from tests.support.rules import ruleset
from wyrdhouse import odds

UP, ROSE, DOWN, STUNNED, OUT = range(5)
D6 = range(1, 7)


@dataclass(frozen=True)
class Man:
    kit: tuple
    rules: str
    ws: int = 3
    s: int = 3
    t: int = 3
    w: int = 1
    i: int = 3
    a: int = 1

    def __str__(self):
        profile = f"WS{self.ws} S{self.s} T{self.t} W{self.w} I{self.i} A{self.a}"
        return ", ".join((profile, *self.kit))

    def weapons(self, opening):
        arms = ("sword", "mace", "axe", "dagger", "flail", "spear", *["pistol"] * opening)
        return [each for each in self.kit if each in arms][:2]

    def attacks(self, opening):
        """Each with whether its benefits count."""
        main, *off = self.weapons(opening)
        is_full = self.rules != "buckner" or off == ["pistol"]
        return [(main, True)] * self.a + [(each, is_full) for each in off]


def on(need):
    return min(6, max(0, 7 - need)) / 6


def numbers(by, to, attack, opening):
    """The scores to wound and to save."""
    weapon, is_full = attack
    strength = 4 if weapon == "pistol" else by.s + 2 * (weapon == "flail" and opening)
    armour = ("light armour" in to.kit) + 2 * ("heavy armour" in to.kit) + ("shield" in to.kit)
    if by.rules == "streamlined":
        strength -= weapon == "dagger"
        armour += "shield" in to.kit and "spear" not in to.kit
    else:
        armour -= max(0, strength - 3) + (weapon == "pistol") + (weapon == "axe" and is_full)
        armour += weapon == "dagger"
    gap = to.t - strength
    return (7 if gap > 3 else min(6, max(2, 4 + gap))), 7 - armour


def injuries(to, attack, rolls, bonus):
    smashes = attack == ("mace", True) and "hard head" not in to.kit
    out_on = 6 if "hard to kill" in to.kit else 5
    for face in D6:
        chance, score = (face / 6) ** rolls - ((face - 1) / 6) ** rolls, face + bonus
        helmet = 0.5 * ("helmet" in to.kit)
        if score >= out_on:
            yield OUT, chance
        elif to.rules == "streamlined":
            helmet *= not smashes
            yield from ((UP, chance * helmet), (DOWN, chance * (1 - helmet)))
        elif score >= 3 - smashes:
            yield from ((DOWN, chance * helmet), (STUNNED, chance * (1 - helmet)))
        else:
            yield DOWN, chance


def wounds(by, to, attack, opening, may_be_critical):
    """Unsaved wounds, the injury bonus, whether it was critical, and the chance."""
    need, save = numbers(by, to, attack, opening)
    critical = (may_be_critical and need < 6) / 6
    ward = 0
    if to.rules == "buckner" and "shield" in to.kit and to.kit[0] in ("axe", "mace"):
        ward = 1 / 6
    ward = 1 / 3 if "step aside" in to.kit else ward
    yield 0, 0, False, 1 - on(need)
    for count, saved, bonus, chance in (
        (1, on(save), 0, on(need) - critical),
        (2, on(save), 0, critical / 3),
        (2, 0, 0, critical / 3),
        (2, 0, 2, critical / 3),
    ):
        yield 0, 0, count > 1, chance * saved
        for kept in product((0, 1), repeat=count):
            each = (1 - ward) ** sum(kept) * ward ** (count - sum(kept))
            yield sum(kept), bonus, count > 1, chance * (1 - saved) * each


def hits(by, to, opening):
    attacks = by.attacks(opening)
    need = 3 if by.ws > to.ws else 5 if to.ws > 2 * by.ws else 4
    need += by.rules == "streamlined" and len(by.weapons(opening)) > 1
    parries = to.rules != "streamlined" and ("sword", True) in to.attacks(opening)
    ties = to.rules == "buckner" and to.ws > by.ws

    def danger(place):
        wound, save = numbers(by, to, attacks[place], opening)
        return round(on(wound) * (1 - on(save)), 6), attacks[place] == ("mace", True), -place

    found = Counter()
    for *faces, parry in product(D6, repeat=len(attacks) + 1):
        hit = [place for place, face in enumerate(faces) if face >= need]
        beaten = [place for place in hit if parries and faces[place] < parry + ties]
        if to.rules != "buckner":
            beaten = [place for place in beaten if faces[place] == max(faces)]
        if beaten:
            hit.remove(max(beaten, key=danger))
        found[tuple(attacks[place] for place in hit)] += 6 ** -(len(attacks) + 1)
    return found


@cache
def struck(by, to, state, opening):
    left, stance = state
    if stance == STUNNED:
        return {(0, OUT): 1}
    found = Counter()
    landed = {tuple(by.attacks(opening)): 1} if stance == DOWN else hits(by, to, opening)
    for attacks, chance in landed.items():
        ways = {(left, stance, True): chance}
        for attack in attacks:
            ways, before = Counter(), ways
            for (w, now, may), p in before.items():
                for count, bonus, critical, q in wounds(by, to, attack, opening, may):
                    results = [(UP, 1)]
                    if count and stance == DOWN:
                        results = [(OUT, 1)]
                    elif count >= w:
                        results = injuries(to, attack, count - w + 1, bonus)
                    for result, r in results:
                        ways[max(1, w - count), max(now, result), may and not critical] += p * q * r
        for (w, now, _), p in ways.items():
            found[w, now] += p
    return found


def speed(man, state, opening, charges):
    initiative = man.i
    if man.rules == "streamlined":
        initiative += ("sword" in man.kit) - ("heavy armour" in man.kit)
    has_spear = opening and "spear" in man.kit
    if man.rules == "buckner" and has_spear and not charges:
        return 2, 0
    return (-1 if state[1] == ROSE else opening and (charges or has_spear)), initiative


@cache
def fought(men, states, opening):
    first, second = (speed(men[n], states[n], opening, n == 0) for n in (0, 1))
    leaders = [0, 1] if first == second else [int(second > first)]
    found = Counter()
    for leader in leaders:
        ways = {states: 1 / len(leaders)}
        for by in (leader, 1 - leader):
            ways, before = Counter(), ways
            for now, p in before.items():
                target = now[1 - by]
                may_strike = now[by][1] <= ROSE and target[1] != OUT
                after = struck(men[by], men[1 - by], target, opening) if may_strike else {target: 1}
                for state, q in after.items():
                    ways[(state, now[1]) if by else (now[0], state)] += p * q
        found.update(ways)
    return found


def wins(*men):
    ways, won = {tuple((man.w, UP) for man in men): 1}, 0
    for number in range(400):
        is_shared = men[0].rules == "streamlined"
        active = ((0, 1), ())[number % 2] if is_shared else (number % 2,)
        ways, before = Counter(), ways
        for states, p in before.items():
            recovered = tuple(
                (w, UP if stance <= ROSE else stance - (n in active))
                for n, (w, stance) in enumerate(states)
            )
            for after, q in fought(men, recovered, number == 0).items():
                won += p * q * (after[1][1] == OUT)
                if OUT not in (after[0][1], after[1][1]):
                    ways[after] += p * q
    return won


DWARF = "hard to kill, hard head"
DUELS = {
    "unlike weapons": (("mace, axe", {"a": 2}), ("sword, shield, light armour, helmet", {"w": 2})),
    "a dwarf": (("mace, dagger", {"ws": 4}), (f"mace, shield, {DWARF}, helmet", {"t": 4, "i": 2})),
    "a spear": (("sword, dagger", {"i": 4}), ("spear, shield, heavy armour", {"w": 3, "i": 4})),
    "step aside": (("sword, mace", {"s": 4, "w": 2}), ("sword, step aside", {"ws": 5, "w": 2})),
    "a flail": (("flail, helmet", {"a": 2}), ("axe, sword, heavy armour", {"t": 4, "w": 2})),
    "a pistol": (("sword, pistol, dagger", {}), ("sword, shield, heavy armour", {"i": 5})),
}
CASES = [
    *product(("", "buckner"), DUELS),
    *product(["streamlined"], ("a dwarf", "a spear", "step aside")),
]


@pytest.mark.parametrize(("rules", "duel"), CASES)
def test_the_engine_agrees(rules, duel):
    men = [Man(tuple(kit.split(", ")), rules, **profile) for kit, profile in DUELS[duel]]
    for pair in (men, men[::-1]):
        found = odds.duel(*(odds.warrior(str(man), ruleset(rules)) for man in pair))
        assert found.first == pytest.approx(wins(*pair), abs=1e-7)
