"""Conditions that end with the battle, but that a club's rule asks about after it."""

from collections.abc import Iterator, Mapping

from wyrdhouse.rules.content import Entry
from wyrdhouse.rules.language.effects import Give, Take
from wyrdhouse.rules.language.fields import ONE, Ends
from wyrdhouse.rules.language.reactions import Reaction
from wyrdhouse.rules.review.findings import Spot
from wyrdhouse.rules.review.parts import within
from wyrdhouse.rules.review.sites import ContextIndex
from wyrdhouse.rules.when import Predicate

_ONLY_IN_A_BATTLE = ("action", "marker")
_ADVICE = "Give it 'until: 2 battles', or ask about it in a battle's event, such as fells"


def warn_of_fleeting(index: ContextIndex, touched: Mapping[str, Spot], added: list[Spot]) -> None:
    """Only a club's own entries can give a condition that the club has added."""
    entries = [index.entries[ref] for ref in touched]
    asked = {each.ref: _asked_afterwards(index, each) for each in entries}
    texts = {e.ref: {part for part in within(e) if isinstance(part, str)} for e in entries}
    for ref in (spot.ref for spot in added if spot.ref.startswith("condition.")):
        term = f"has.{index.entries[ref].id}"
        askers = [each for each in entries if term in asked[each.ref]]
        naming = (each for each in entries if ref in texts[each.ref])
        if askers and all(_gives_only_for_now(index, each, ref) for each in naming):
            for entry in askers:
                touched[entry.ref].warn(f"{term} has ended by the time that it is asked. {_ADVICE}")


def _reactions(index: ContextIndex, entry: Entry, *, in_battle: bool) -> Iterator[Reaction]:
    reactions = (each for each in within(entry) if isinstance(each, Reaction))
    events = index.vocabulary.events
    return (each for each in reactions if events[each.event].in_battle == in_battle)


def _asked_afterwards(index: ContextIndex, entry: Entry) -> set[str]:
    is_award = entry.kind_id == "award" and not getattr(entry, "at_once", False)
    parts = (entry,) if is_award else tuple(_reactions(index, entry, in_battle=False))
    terms = (t for each in within(parts) if isinstance(each, Predicate) for t in each.terms())
    return {".".join(term.split(".")[-2:]) for term in terms}


def _gives_only_for_now(index: ContextIndex, entry: Entry, ref: str) -> bool:
    """Tell whether every mention of the ref in an entry takes it, or gives it for one battle."""
    if entry.ref == ref:
        return True
    is_all = entry.kind_id in _ONLY_IN_A_BATTLE
    parts = (entry,) if is_all else tuple(_reactions(index, entry, in_battle=True))
    gifts = sum(isinstance(v, Give) and v.give == ref and not _lasts(v) for v in within(parts))
    takings = sum(isinstance(verb, Take) and verb.take == ref for verb in within(entry))
    return gifts + takings == sum(each == ref for each in within(entry))


def _lasts(gift: Give) -> bool:
    until = gift.until
    if until is None:
        return False
    return until.ends is Ends.NEVER or (until.ends is Ends.BATTLE and until.times != ONE)
