"""Whether a verb can act where it stands."""

import re
from collections.abc import Collection, Iterator

from wyrdhouse.names import quoted, unknown
from wyrdhouse.rules.amounts import Formula
from wyrdhouse.rules.content import Entry, Trait
from wyrdhouse.rules.contexts import ScopeKind
from wyrdhouse.rules.language import battle_effects, campaign_effects, control, effects
from wyrdhouse.rules.language.fields import Ends
from wyrdhouse.rules.language.reactions import EventKind, Level, Reaction
from wyrdhouse.rules.language.verb import Verb, walk
from wyrdhouse.rules.review.findings import Spot
from wyrdhouse.rules.review.parts import within
from wyrdhouse.rules.review.sites import ContextIndex, Site
from wyrdhouse.rules.targets import Target
from wyrdhouse.rules.when import Predicate

OF_GEAR = ("discard", "loses")
"""The condition under either of these keys is about each piece of gear."""
_OF_AN_INJURY = ("injury-roll", "injury-result", "enemy-injury-roll", "enemy-injury-result")
_OF_A_ROLL: dict[type[Verb], tuple[str, ...]] = {
    campaign_effects.RerollResult: ("injury-result", "advance-result", "enemy-injury-result"),
    campaign_effects.AdjustInjury: _OF_AN_INJURY,
    campaign_effects.ReplaceInjury: _OF_AN_INJURY,
}
_OF_A_LOSS = ("dies", "enemy-dies", "leaves")
_TOO_LATE = "battle-ends"
_AFTER_A_TEST = ("passed-test", "failed-test")
_OWN_TEST = "{event: rout-test, do: [{test: rout, failed: ...}, cancel]}"
_OF_AN_ADVANCE = ("talent", "advance-result")
_ONLY_IN_A_BATTLE: dict[type[Verb], tuple[str, ...]] = {
    effects.Give: ("pick",),
    control.Do: ("tell",),
    effects.Injure: ("at_worst",),
}
_ONLY_BETWEEN_BATTLES: dict[type[Verb], tuple[str, ...]] = {
    effects.Give: ("upgrades", "bound"),
    effects.Injure: ("except_",),
}
_CHARACTERISTICS = ("M", "WS", "BS", "S", "T", "W", "I", "A", "Ld")
_GIVEN_BESIDE_TRAITS = ("skill-list",)
_SUMMONED_WITH = tuple(
    f"{kind}."
    for kind in ("item", "skill", "spell", "ability", "condition", "mutation", "injury", "aura")
)


def faults_of_reaction(reaction: Reaction, event: EventKind) -> Iterator[tuple[str, str]]:
    """Yield each key of a reaction that does nothing, and why."""
    if not reaction.do:
        yield "do", f"its reaction to {event.id} does nothing: give it 'do', with some verbs"
    is_for_all = reaction.for_ is not None and reaction.for_.whom == Level.BATTLE.value
    if is_for_all and Level.BATTLE not in event.handlers and not reaction.uses:
        cause = f"{event.id} comes to one warrior at a time, so it is not once for the battle"
        yield "for", f"{cause}. Add 'uses: 1' for that, or leave out 'for'"
    if reaction.per == "turn" and not reaction.uses:
        yield "per", "'per' counts nothing without 'uses': add 'uses: 1'"
    elif reaction.per == "turn" and not event.in_battle:
        yield "per", f"there are no turns in {event.id}: leave out 'per'"


def check_names(index: ContextIndex, verb: Verb, spot: Spot) -> None:
    """Refuse a resource that exists nowhere, or an entry of a kind that the verb cannot take."""
    scopes = index.vocabulary.scopes
    for name in _resources(verb):
        if name not in (known := {each for s in scopes for each in _resources_in(index, s)}):
            spot.refuse(f"{verb.word}: {unknown('resource', name, sorted(known))}")
    match verb:
        case control.Use(use=ref) if entry := index.entries.get(ref):
            charts = [kind for scope in scopes for kind in scope.charts.split()]
            if not (isinstance(entry, control.Routine) or entry.kind_id in charts):
                kinds = ", ".join(["outcome", *charts])
                spot.refuse(f"{ref} cannot be used: 'use' takes one of these kinds: {kinds}")
        case battle_effects.Summon(with_=refs):
            for ref in (each for each in refs if each in index.entries):
                if not ref.startswith(_SUMMONED_WITH):
                    advice = "name an item, a skill, a spell, an ability or a condition"
                    spot.refuse(f"nobody can be summoned with {ref}: {advice}")
        case effects.Give(give=ref) | effects.Take(take=ref) if entry := index.entries.get(ref):
            if not (isinstance(entry, Trait) or entry.kind_id in _GIVEN_BESIDE_TRAITS):
                advice = "name an item, a skill, an ability, an injury or a condition"
                spot.refuse(f"nobody can have {ref}, so '{verb.word}' cannot take it: {advice}")


def _resources(verb: Verb) -> Collection[str]:
    match verb:
        case effects.Increase(gain=what) | effects.Decrease(lose=what) | effects.Spend(spend=what):
            return what
    return ()


def _resources_in(index: ContextIndex, scope: ScopeKind) -> set[str]:
    words = scope.resources.split()
    plain = {word for word in words if word not in index.vocabulary.kinds}
    return plain | {ref for ref in index.entries if ref.partition(".")[0] in words}


def faults_of(
    index: ContextIndex, verb: Verb, site: Site, rolled: Collection[str]
) -> Iterator[str]:
    """Yield each reason for which a verb would do nothing at a site."""
    if verb.is_off:
        yield f"'{verb.word}' does nothing when it is false: leave it out, or give it a 'when'"
        return
    if _is_hollow(verb):
        yield f"this '{verb.word}' does nothing: give it some verbs to run"
    if (
        isinstance(verb, battle_effects.Summon)
        and verb.counted
        and verb.side == battle_effects.NEUTRAL_SIDE
    ):
        yield "the neutrals take no Rout tests, so they cannot be 'counted': leave it out"
    if site.scope is None:
        return
    if not _can_run(verb, site.scope):
        part = "after-battle" if site.scope.in_battle else "battle-begins"
        yield f"'{verb.word}' cannot act {site.scope.where}. React to an event such as {part}"
        return
    for name in _resources(verb):
        if name not in _resources_in(index, site.scope):
            yield f"there is no {name} to {verb.word} {site.scope.where}: react to a battle's event"
        elif verb.to and verb.to.whom.is_warband and _is_a_warriors_track(index, name):
            advice = "give the track 'of: warband', or write 'to: each warrior'"
            yield f"{name} is kept for each warrior, and this is done to a warband: {advice}"
    elsewhere = _ONLY_BETWEEN_BATTLES if site.scope.in_battle else _ONLY_IN_A_BATTLE
    for name in verb.model_fields_set.intersection(elsewhere.get(type(verb), ())):
        yield f"'{name.rstrip('_')}' means nothing {site.scope.where}: leave it out"
    yield from _faults_of_the_event(index, verb, site)
    yield from _faults_of_its_own(index, verb, site, site.scope, rolled)
    if not site.scope.in_battle:
        yield from _faults_between_battles(verb)


def plunders_the_living(verb: Verb, site: Site, entry: Entry) -> bool:
    """Tell whether it is a `plunder` where neither the event nor its entry takes a warrior away."""
    if not (isinstance(verb, campaign_effects.Plunder) and verb.plunder):
        return False
    if site.scope is None or site.scope.in_battle or (site.event and site.event.id in _OF_A_LOSS):
        return False
    return not any(isinstance(each, effects.LeaveRoster) for each in within(entry))


def _is_a_warriors_track(index: ContextIndex, name: str) -> bool:
    return getattr(index.entries.get(name), "of", None) == Level.WARRIOR


def _is_hollow(verb: Verb) -> bool:
    if isinstance(verb, campaign_effects.SearchFor):
        return not verb.found
    is_a_frame = not verb.acts and not isinstance(verb, control.Use | control.May | control.Choose)
    return is_a_frame and not any(verb.blocks())


def _can_run(verb: Verb, scope: ScopeKind) -> bool:
    return type(verb) in scope.verbs or type(verb).__module__ == control.__name__


def _faults_of_the_event(index: ContextIndex, verb: Verb, site: Site) -> Iterator[str]:
    event = site.event
    if isinstance(verb, control.Cancel) and not (site.may_cancel or (event and event.cancels)):
        events = index.vocabulary.events.values()
        same = (each for each in events if site.scope and each.in_battle == site.scope.in_battle)
        able = ", ".join(each.id for each in same if each.cancels)
        if event and event.id in _AFTER_A_TEST:
            able += f". To change what a test brings, take it in the game's place: {_OWN_TEST}"
        yield f"there is nothing to cancel {site.where}. These events can be cancelled: {able}"
    is_rolled = (
        isinstance(verb, campaign_effects.TakeAdvance) and verb.advance is True and not verb.to
    )
    if is_rolled and event and event.id in _OF_AN_ADVANCE:
        advice = "To roll again, react to advance-result with 'reroll'"
        yield f"'advance' {site.where} is a further advance, and may set this off again. {advice}"
    is_a_result = isinstance(verb, battle_effects.WinBattle | battle_effects.RoutWarband)
    if is_a_result and event and event.id == _TOO_LATE:
        yield f"the battle is decided by {_TOO_LATE}: react to last-turn-ends"
    if (needed := _OF_A_ROLL.get(type(verb))) and not (event and event.id in needed):
        yield f"'{verb.word}' has no roll to change {site.where}: react to {' or '.join(needed)}"


def _faults_of_its_own(
    index: ContextIndex, verb: Verb, site: Site, scope: ScopeKind, rolled: Collection[str]
) -> Iterator[str]:
    match verb:
        case battle_effects.StrikeBlows() if site.is_warband:
            yield f"a warband cannot strike {site.where}: write 'for: each warrior'"
        case battle_effects.StrikeBlows(to=None) if not site.has_other:
            yield f"he has nobody to strike {site.where}: write 'to: random foe'"
        case battle_effects.MoveModel(toward=Target(), away_from=Target()):
            yield "he cannot move both toward and away: give each its own 'move'"
        case effects.Give(pick=Formula(), boost=boosts) if not boosts:
            yield "'pick' has nothing to pick from: add 'boost'"
        case effects.Give(give=ref) if scope.in_battle and ref.startswith(_GIVEN_BESIDE_TRAITS):
            yield f"{ref} cannot be given in a battle. React to an event such as after-battle"
        case (
            control.Say(say=text)
            | control.May(may=text)
            | control.Do(tell=text)
            | campaign_effects.RecruitWarriors(called=text)
        ):
            known = {"he", *rolled, *(site.event.numbers if site.event else ())}
            known.update(["other"] if site.has_other else [])
            for word in re.findall(r"{([\w-]+)}", text):
                if word.lower() not in known:
                    names = ", ".join(f"{{{each}}}" for each in sorted(known))
                    yield f"{{{word}}} is not filled in {site.where}. These are: {names}"
        case control.Use(use=ref) if entry := index.entries.get(ref):
            if isinstance(entry, control.Routine):
                unfit = [each for each in walk(entry.verbs) if not _can_run(each, scope)]
            else:
                unfit = [] if entry.kind_id in scope.charts.split() else [verb]
            if unfit:
                yield f"{ref} cannot be used {scope.where}: write verbs that act there"


def _faults_between_battles(verb: Verb) -> Iterator[str]:
    match verb:
        case effects.Take(until=lasts) if lasts and lasts.ends is not Ends.NEVER:
            yield "between battles, what is taken is gone for good: leave out 'until'"
        case effects.Give(give=ref, until=lasts) if lasts and lasts.ends is not Ends.NEVER:
            if ref.startswith(("item.", "upgrade.", *_GIVEN_BESIDE_TRAITS)):
                yield f"between battles, {ref} is given for good. To lend it, react to musters"
    for stat in verb.boost if isinstance(verb, effects.Give | effects.Boost) else ():
        if stat not in _CHARACTERISTICS:
            yield f"between battles, only a characteristic is boosted: give a trait with {stat}"


def unseen(condition: Predicate, site: Site) -> Iterator[str]:
    """Yield a warning for each word of a condition that the tracker cannot know."""
    numbers = (each for each in condition.operands() if isinstance(each, str))
    for word in (*(condition.wanted_terms() if site.is_picked else condition.terms()), *numbers):
        if site.scope and word.rpartition(".")[2] in site.scope.unseen.split():
            advice = "{if: ..., ask: a question for the players, then: ...}"
            yield f"at a real table, {quoted(word)} is not known. Write {advice}"


def rolls_of(index: ContextIndex, routine: control.Routine) -> Iterator[str]:
    """Yield the names of the rolls that an outcome makes, and those that it uses do."""
    waiting, seen = [routine], set[str]()
    while waiting:
        for verb in walk(waiting.pop().verbs):
            if isinstance(verb, control.RollDice):
                yield verb.as_
            elif isinstance(verb, control.Use) and verb.use not in seen:
                seen.add(verb.use)
                used: Entry | None = index.entries.get(verb.use)
                waiting += [used] if isinstance(used, control.Routine) else []
