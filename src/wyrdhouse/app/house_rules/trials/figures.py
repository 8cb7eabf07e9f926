"""The prices, figures, legality and odds that differ with a rule and without it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice

from wyrdhouse.app.house_rules.trials.casting import Cast
from wyrdhouse.app.house_rules.trials.samples import DUELS, PAIRS
from wyrdhouse.app.house_rules.trials.subject import TriedRule
from wyrdhouse.combat import fighter
from wyrdhouse.combat.checks import TEST
from wyrdhouse.errors import InputError
from wyrdhouse.odds.checks import check
from wyrdhouse.odds.matchups import Contest, Matchup, RosterWarrior, WarriorSpec
from wyrdhouse.odds.results import Budget
from wyrdhouse.render.cards import card
from wyrdhouse.render.words.voice import Voice, capitalised
from wyrdhouse.rules import Ruleset, Stat
from wyrdhouse.warband import prices
from wyrdhouse.warband.items import ITEM
from wyrdhouse.warband.legality import problems
from wyrdhouse.warband.lists import WARRIOR
from wyrdhouse.warband.profile import CHARACTERISTICS
from wyrdhouse.warband.rating import rating
from wyrdhouse.warband.roster import Gear, Roster
from wyrdhouse.warband.sheet import Band
from wyrdhouse.warband.size import maximum_size

_MOST_SHOWN = 4
_BUDGET = Budget(states=150, branches=4000, samples=1)
"""A question that is past this is dropped, since rolled odds are too rough to compare."""


def roster_changes(rule: TriedRule, casts: Sequence[Cast]) -> Iterator[str]:
    """Yield what differs for the first of the warbands for which anything does."""
    for roster in dict.fromkeys(_known_to(rule.off, cast.own) for cast in casts):
        now, was = (_figures(Band(rules, roster), rule.off) for rules in (rule.on, rule.off))
        changed = [f"{x}: {now[x]} (was {was[x]})" for x in now if was.get(x, now[x]) != now[x]]
        if changed:
            yield from few(changed)
            return


def few(lines: Sequence[str]) -> list[str]:
    more = len(lines) - _MOST_SHOWN
    return [*lines[:_MOST_SHOWN], f"…and {more} more like those"] if more > 1 else [*lines]


def _figures(band: Band, without: Ruleset) -> dict[str, str]:
    name, first = band.roster.name, band.sheets[0]
    found = {}
    for item in without.all(ITEM):
        gear = Gear(item=item.id)
        if (listed := prices.list_price(first, gear, starting=True)) is not None:
            found[f"{item.name}, for {first.warrior.name}"] = f"{listed.value} gc"
    for item in without.all(ITEM):
        if (charted := prices.chart_price(first, Gear(item=item.id))) is not None:
            found[f"{item.name}, at the trading post"] = f"{charted.value} gc"
    own = {
        f"The cost of {name}": f"{prices.cost(band).value} gc",
        f"The rating of {name}": str(rating(band).value),
        f"The greatest size of {name}": str(maximum_size(band).value),
    }
    for sheet in band.sheets:
        who = sheet.warrior.name
        own[f"{who}, to hire"] = f"{prices.hire_price(sheet).value} gc"
        own |= {f"{who}, {each}": str(sheet.profile.of(each)) for each in CHARACTERISTICS}
        own[f"{who}, armour save"] = card(sheet).save.shown
    return own | found


def stat_changes(rule: TriedRule, casts: Sequence[Cast]) -> Iterator[str]:
    """Yield each stat that the rule moves on a roster, by facts that are truly so of a warrior."""
    voice = Voice(rule.on)
    for stat in dict.fromkeys(stat for each in rule.traits for stat, *_ in each.all_modifiers()):
        pairs = (
            pair
            for cast in casts
            for pair in zip(*(Band(r, cast.own).sheets for r in (rule.on, rule.off)), strict=True)
        )
        for now, was in pairs:
            after, before = (each.tally(Stat(stat, ""), base=1) for each in (now, was))
            if after.exact != before.exact or (after.parts and not before.parts):
                parts = ", ".join(str(part) for part in after.parts) or "no modifier"
                yield f"{capitalised(voice.stat(stat))}, for {now.warrior.name}: {parts}"
                break


def legality_changes(rule: TriedRule, casts: Sequence[Cast]) -> Iterator[str]:
    known = [_known_to(rule.off, cast.own) for cast in casts]
    rosters = (each for roster in known for each in (roster, _overdone(roster)))
    for roster in rosters:
        now, was = (_faults(Band(rules, roster)) for rules in (rule.on, rule.off))
        changed = [f"Now refused: {now[key]}" for key in now if key not in was]
        changed += [f"No longer refused: {was[key]}" for key in was if key not in now]
        if changed:
            yield from few(changed)
            return


def _known_to(rules: Ruleset, roster: Roster) -> Roster:
    """Leave out what those rules lack, since they would find fault with that alone."""
    warriors = (
        each.but(
            equipment=tuple(gear for gear in each.equipment if all(map(rules.entry, gear.refs))),
            traits=tuple(held for held in each.traits if rules.entry(held.ref)),
        )
        for each in roster.warriors
        if rules.find(WARRIOR, each.type)
    )
    return roster.but(warriors=tuple(warriors))


def _overdone(roster: Roster) -> Roster:
    """Return the warband with too much of everything, so that it meets any limit."""
    warriors = (
        each.but(equipment=each.equipment * 3, count=each.count * (3 if each.count > 1 else 1))
        for each in roster.warriors
    )
    return roster.but(warriors=tuple(warriors))


def _faults(band: Band) -> dict[object, str]:
    found = problems(band, new=not band.roster.battles)
    return {(each.fault, each.warrior, each.about): each.text for each in found}


def odds_changes(rule: TriedRule, casts: Sequence[Cast]) -> Iterator[str]:
    def moved() -> Iterator[str]:
        for question, chance in _questions(rule.on, casts):
            with suppress(InputError):
                now, was = f"{chance(rule.on):.2%}", f"{chance(rule.off):.2%}"
                if now != was:
                    yield f"{question}: {now} (was {was})"

    return islice(moved(), _MOST_SHOWN - 1)


def _questions(
    rules: Ruleset, casts: Sequence[Cast]
) -> Iterator[tuple[str, Callable[[Ruleset], float]]]:
    pairs: dict[tuple[str, str], tuple[WarriorSpec, WarriorSpec]] = {}
    for cast, at in ((cast, at) for cast in casts[:4] for at in (0, -1)):
        he, foe = cast.own.warriors[at], cast.enemy.warriors[at]
        specs = RosterWarrior(cast.own, he.id), RosterWarrior(cast.enemy, foe.id)
        names = (
            f"{w.name} ({_kit(Band(rules, r), w.id)})"
            for r, w in ((cast.own, he), (cast.enemy, foe))
        )
        pairs.setdefault((next(names), next(names)), specs)
    pairs |= {(f"a warrior ({a})", f"one ({b})"): (a, b) for a, b in PAIRS}
    for (one, other), (first, second) in pairs.items():
        contests = {
            f"{one} charges and fells {other}": Matchup(
                first, (second,), Contest.ATTACK, charging=True
            ),
            f"{other} fells {one} in a later round": Matchup(second, (first,), Contest.ATTACK),
            f'{one} shoots down {other} at 16"': Matchup(
                first, (second,), Contest.SHOT, distance=16
            ),
        }
        yield from (
            (capitalised(text), partial(_headline, each)) for text, each in contests.items()
        )
    for one, other in DUELS:
        duel = Matchup(one, (other,))
        yield f"A warrior ({one}) wins a duel with one ({other})", partial(_headline, duel)
    leader = casts[0].own.warriors[0]
    for test in rules.all(TEST):
        yield f"{leader.name} passes a test ({test.name})", partial(_passes, casts[0].own, test.id)


def _kit(band: Band, warrior_id: str) -> str:
    sheet = band.sheet(warrior_id)
    held = (note.name.lower() for notes in card(sheet).holdings.values() for note in notes)
    return ", ".join((*held, f"{sheet.warrior.experience} experience"))


def _headline(matchup: Matchup, rules: Ruleset) -> float:
    odds = matchup.odds(rules, _BUDGET)
    if odds.samples:
        raise InputError("sampled odds are too rough to compare")
    return odds.headline


def _passes(roster: Roster, test: str, rules: Ruleset) -> float:
    return check(fighter(Band(rules, roster).sheets[0]), test).passed
