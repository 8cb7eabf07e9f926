"""Results as data, so that a club can rewrite a chart without code."""

from collections.abc import Callable, Iterator, Mapping
from typing import Annotated

from pydantic import Field

from wyrdhouse.campaign.aftermath import Aftermath
from wyrdhouse.dice import Option, Roll, Why
from wyrdhouse.rules import ALWAYS, Chart, Code, Entry, Kind, Ref, Rolled, Value, When
from wyrdhouse.warband.effects import (
    Effect,
    Equip,
    Experience,
    Gain,
    Gold,
    Leave,
    Mark,
    Miss,
    Wyrdstone,
)
from wyrdhouse.warband.items import ITEM, ItemId
from wyrdhouse.warband.roster import Gear, Held
from wyrdhouse.warband.traits import TrackId


class Outcome(Value):
    """What befalls a warband, or one of its warriors. Its parts apply in the order below."""

    name: str = ""
    when: When = ALWAYS
    on: Annotated[int, Field(ge=1, le=6)] = 1
    """It happens only on a D6 of this or more."""
    gold: Rolled | None = None
    wyrdstone: Rolled | None = None
    items: Mapping[ItemId, Rolled] = {}
    """These go to the stash."""
    warband_gains: tuple[Ref, ...] = ()
    experience: Rolled | None = None
    misses: Rolled | None = None
    marks: Mapping[TrackId, Rolled] = {}
    gains: tuple[Ref, ...] = ()
    leaves: str = ""
    """He leaves the roster, and this is his fate."""
    run: Code[Callable[[Aftermath, str | None], None]] | None = None
    """Called with the warrior's id, if there is one."""
    chart: "Chart[Outcome] | None" = None
    first: "tuple[Outcome, ...]" = ()
    """Only the first whose condition holds."""
    choose: "tuple[Outcome, ...]" = ()
    """The player picks, by name, among those whose conditions hold."""
    each: "tuple[Outcome, ...]" = ()


class NamedOutcome(Entry):
    """A result that has an id of its own, for a pack to patch or replace."""

    does: Outcome


OUTCOME = Kind("outcome", NamedOutcome)


def resolve(
    after: Aftermath, outcome: Outcome, why: Why, warrior: str | None = None, rule: str = ""
) -> None:
    """Apply an outcome. Its rolls and choices are asked under `why`'s topic."""
    if not _holds(after, outcome, warrior):
        return
    why = Why(why.key, f"{why.text}: {outcome.name}") if outcome.name else why
    if not after.dice.test(outcome.on, _part(why, "on", f"on {outcome.on}+")):
        return
    effects = [*_for_warband(after, outcome, why), *_for_warrior(after, outcome, why, warrior)]
    if effects or outcome.name:
        after.do(why.text, *effects, rule=rule)
    if outcome.run:
        outcome.run.load()(after, warrior)
    for index, inner in enumerate(_inner(after, outcome, why, warrior)):
        resolve(after, inner, Why(f"{why.key}/{index}", why.text), warrior, rule)


def _holds(after: Aftermath, outcome: Outcome, warrior: str | None) -> bool:
    if warrior is None:
        return outcome.when.holds(after.band.facts)
    return bool(after.roster.find(warrior)) and outcome.when.holds(after.sheet(warrior).facts)


def _part(why: Why, key: str, text: str) -> Why:
    return Why(f"{why.key}/{key}", f"{why.text}, {text}")


def _inner(after: Aftermath, outcome: Outcome, why: Why, warrior: str | None) -> Iterator[Outcome]:
    if outcome.chart:
        yield after.dice.table(outcome.chart.table, Why(f"{why.key}/chart", why.text))
    yield from [case for case in outcome.first if _holds(after, case, warrior)][:1]
    options = [
        Option(str(index), case.name, case)
        for index, case in enumerate(outcome.choose)
        if _holds(after, case, warrior)
    ]
    if options:
        yield after.player.choose(Why(f"{why.key}/choose", why.text), options)
    yield from outcome.each


def _for_warband(after: Aftermath, outcome: Outcome, why: Why) -> Iterator[Effect]:
    def amount(roll: Roll, key: str, text: str) -> int:
        return after.dice.roll(roll, _part(why, key, text))

    if outcome.gold:
        yield Gold(amount=max(-after.roster.gold, amount(outcome.gold, "gold", "gold crowns")))
    if outcome.wyrdstone:
        shards = amount(outcome.wyrdstone, "wyrdstone", "shards")
        yield Wyrdstone(amount=max(-after.roster.wyrdstone, shards))
    for item_id, roll in outcome.items.items():
        item = after.rules.get(ITEM, item_id)
        for _ in range(amount(roll, item.id, f"how many of: {item.name}")):
            yield Equip(warrior=None, gear=Gear(item=item.id))
    for ref in outcome.warband_gains:
        yield Gain(warrior=None, trait=Held(ref=ref))


def _for_warrior(
    after: Aftermath, outcome: Outcome, why: Why, warrior: str | None
) -> Iterator[Effect]:
    def amount(roll: Roll, key: str, text: str) -> int:
        return after.dice.roll(roll, _part(why, key, text))

    if warrior is None:
        return
    if outcome.experience:
        yield Experience(warrior=warrior, amount=amount(outcome.experience, "xp", "experience"))
    if outcome.misses:
        yield Miss(warrior=warrior, games=amount(outcome.misses, "misses", "games missed"))
    for track, roll in outcome.marks.items():
        yield Mark(warrior=warrior, track=track, amount=amount(roll, track, "points"))
    for ref in outcome.gains:
        yield Gain(warrior=warrior, trait=Held(ref=ref))
    if outcome.leaves:
        yield Leave(warrior=warrior, fate=outcome.leaves, count=1)
