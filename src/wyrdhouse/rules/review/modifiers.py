"""Modifiers whose conditions never hold, whose holder is never asked, or that are overruled."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from wyrdhouse.rules.content import Trait
from wyrdhouse.rules.contexts import Holder
from wyrdhouse.rules.modifiers import TallyPart
from wyrdhouse.rules.review.findings import Spot
from wyrdhouse.rules.review.phrases import PhraseReviewer
from wyrdhouse.rules.review.sites import ContextIndex, Site
from wyrdhouse.rules.when import Predicate


class _Placed(NamedTuple):
    trait: Trait
    part: TallyPart

    def __str__(self) -> str:
        return f"'{self.part.operation}: {self.part.amount:g}' of {self.trait.ref}"


class ModifierReviewer:
    def __init__(self, index: ContextIndex, touched: Mapping[str, Spot]) -> None:
        self._index, self._touched = index, touched
        self._phrases = PhraseReviewer(index, ())
        self._bounds: dict[tuple[str, str], dict[Predicate, list[_Placed]]] = defaultdict(dict)
        """By stat and by holder's ref, it has what can overrule others. Everyone's ref is blank."""
        for entry in index.entries.values():
            if isinstance(entry, Trait) and (entry.kind_id == "everyone" or entry.ref in touched):
                self._note_bounds(entry)

    def _note_bounds(self, trait: Trait) -> None:
        for stat, part, _ in trait.all_modifiers():
            if part.operation in ("set", "at_least", "at_most") and not part.formula:
                by_when = self._bounds[stat, "" if trait.kind_id == "everyone" else trait.ref]
                by_when.setdefault(part.when, []).append(_Placed(trait, part))

    def review(self) -> None:
        for ref, whole in self._touched.items():
            if isinstance(trait := self._index.entries[ref], Trait):
                for stat, part, path in trait.all_modifiers():
                    if (spot := whole.at(*path)).clubs:
                        self._modifier(trait, stat, part, spot)

    def _modifier(self, trait: Trait, stat: str, part: TallyPart, spot: Spot) -> None:
        site = self._index.reading(stat, trait.holder)
        self._phrases.condition(part.when, site, spot.at("when"))
        if part.formula:
            self._phrases.amount(part.formula.operands(), site, spot)
        if not trait.holder & (asked := self._index.holders(stat)):
            spot.warn(f"{stat} is never read from it. {self._advice(trait, asked, site)}")
        for cause in _overruled(part, self._rivals(trait, stat, part.when)):
            spot.warn(f"this change to {stat} never counts, as {cause}")
            break

    def _rivals(self, trait: Trait, stat: str, when: Predicate) -> list[_Placed]:
        """Return the bounds that hold wherever a modifier of that trait does."""
        wider = {Predicate(), when, *(Predicate(frozenset([term])) for term in when.required)}
        found = (self._bounds.get((stat, ref), {}) for ref in ("", trait.ref))
        return [
            each
            for by_when in found
            for key in sorted(wider, key=str)
            for each in by_when.get(key, ())
        ]

    def _advice(self, trait: Trait, asked: Holder, site: Site) -> str:
        if Holder.WARBAND not in asked:
            return "Put the modifier on the weapon, by patching the item"
        if trait.holder is Holder.SCENE or (
            trait.kind_id == "item" and self._index.has_term(site, "item")
        ):
            term = trait.kind_id
        else:
            term = "is" if trait.kind_id in ("warrior", "race") else "has"
            term = term if self._index.has_term(site, term) else f"friend.{term}"
        return f"Move the modifier to the rule itself, with 'when: {term}.{trait.id}'"


def _overruled(own: TallyPart, rivals: Sequence[_Placed]) -> Iterator[str]:
    def strongest(operation: str, sign: int) -> _Placed | None:
        found = (each for each in rivals if each.part.operation == operation)
        return max(found, key=lambda each: sign * each.part.amount, default=None)

    cap, floor, highest = strongest("at_most", -1), strongest("at_least", 1), strongest("set", 1)
    if own.operation in ("add", "times") or own.formula:
        is_bound = own.operation in ("at_least", "at_most")
        if cap and floor and floor.part.amount >= cap.part.amount and not is_bound:
            yield f"the {floor} and the {cap} fix it. Take one of those away"
        return
    if cap and own.amount > cap.part.amount:
        yield f"the {cap} always lowers it. Raise that, or give it a 'when'"
    if floor and own.amount < floor.part.amount and own.operation != "at_most":
        yield f"the {floor} always raises it. Lower that, or give it a 'when'"
    if highest and own.amount < highest.part.amount and own.operation == "set":
        yield f"the {highest} is higher, and the highest counts. Write 'at_most: {own.amount:g}'"
