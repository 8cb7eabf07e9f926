"""This module says what lies behind a set of odds, and what they leave out."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, TypeVar, cast

from wyrdhouse.combat import EngagedFighter, Fighter, State
from wyrdhouse.combat.schedule import schedule
from wyrdhouse.odds.cautions import cautions
from wyrdhouse.odds.language.bout import Bout
from wyrdhouse.odds.results import Attacks, Odds
from wyrdhouse.rules import Ruleset

AnyOdds = TypeVar("AnyOdds", bound=Odds)

REACTIONS = frozenset(
    {
        "recovers",
        "turn-begins",
        "round-begins",
        "round-ends",
        "turn-ends",
        "is-charged",
        "attacks",
        "is-attacked",
        "hits",
        "is-hit",
        "parries",
        "wounds",
        "scores-critical",
        "takes-critical",
        "about-to-be-injured",
        "about-to-fall",
        "stands-up",
        "passed-test",
        "wounded",
        "downed",
        "fells",
        "failed-test",
        "second-chance",
        "happened",
    }
)
"""A battle fires these triggers in the course of a fight. The odds run no Python for them."""


def explained(
    odds: AnyOdds, bout: Bout, attacks: Iterable[Attacks], rules: frozenset[str]
) -> AnyOdds:
    """Return the odds with what lies behind them, what they leave out, and any cautions."""
    hooked = {name for who in bout.fighters for name in (*_reactions(who), *_rerolls(who))}
    left_out = hooked | bout.left_out | bout.rules.derived(_tagged_reactions)
    reacted = filter(None, (bout.rules.house_rule(source.rule) for source in bout.acted))
    return replace(
        odds,
        attacks=tuple(attacks),
        rules=rules.union(reacted),
        left_out=tuple(sorted(left_out)),
        cautions=(*cautions(bout.fighters), *sorted(bout.cautions)),
    )


def first_round(
    combat: tuple[EngagedFighter, ...], states: Sequence[State], strikers: Iterable[int]
) -> tuple[tuple[Attacks, ...], frozenset[str]]:
    """Return their attacks on their first enemies, in order, and the house rules behind them."""
    order, shown = schedule(combat, states), set(strikers)
    attacks: list[Attacks] = []
    rules: set[str] = set()
    for group in order.in_order:
        if group.by in shown:
            foe = states[group.foes[0]]
            strike = order.strike_plan(group, group.foes[0], foe.stance, may_parry=foe.standing)
            names = (combat[group.by].fighter.name, combat[group.foes[0]].fighter.name)
            places = zip(strike.plans, strike.throw.attacks, strict=True)
            keyed = [((plan.weapon, place), plan) for plan, place in places]
            counts, parries = Counter(key for key, _ in keyed), strike.throw.parries
            attacks += [
                Attacks(*names, counts[key], plan, parries[key[1]])
                for key, plan in dict(keyed).items()
            ]
            rules |= strike.rules | group.rules
    return tuple(attacks), frozenset(rules)


def _tagged_reactions(rules: Ruleset) -> frozenset[str]:
    """A house rule that acts on the facts of the report says so with the tag `reaction`."""
    entries = cast(dict[str, dict[str, Any]], rules.compiled["entries"])
    tagged = (ref for ref, entry in entries.items() if "reaction" in (entry.get("tags") or ()))
    return frozenset(filter(None, (rules.house_rule(rules.source(ref)) for ref in tagged)))


def _reactions(who: Fighter) -> Iterator[str]:
    """Only names are read here, so that no battle code is imported."""
    rules = who.rules
    held = (
        trait for weapon in who.carried if weapon.trait_set for trait in weapon.trait_set.traits
    )
    for trait in (*who.person.traits, *held):
        for index, code in enumerate(trait.hooks):
            if rules.compiled["points"].get(code.path) not in REACTIONS:
                continue
            if house_rule := rules.house_rule(rules.source(f"{trait.ref}.hooks.{index}")):
                yield house_rule
            elif not trait.ref.startswith("everyone."):
                yield trait.name


def _rerolls(who: Fighter) -> list[str]:
    """Return the names of the pools from which a battle would let him re-roll."""
    held = {None, *(trait.ref for trait in who.person.traits), *(arm.ref for arm in who.carried)}
    return [name for name, holder in who.rules.derived(_reroll_pools) if holder in held]


def _reroll_pools(rules: Ruleset) -> list[tuple[str, str | None]]:
    entries = cast(dict[str, dict[str, Any]], rules.compiled["entries"])
    pools = (entry for ref, entry in entries.items() if ref.startswith("pool."))
    return [(pool["name"], pool.get("of")) for pool in pools if pool.get("rerolls")]
