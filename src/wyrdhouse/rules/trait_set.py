"""The modifiers and hooks of a set of traits, ready to ask."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property

from wyrdhouse.rules.content import Trait
from wyrdhouse.rules.hooks import BoundHandler
from wyrdhouse.rules.modifiers import Tally, TallyPart
from wyrdhouse.rules.vocabulary import Stat
from wyrdhouse.rules.when import NO_FACTS, Facts


class TraitSet:
    """A warrior, a weapon or a warband. Get one from `Ruleset.trait_set`, which shares them."""

    def __init__(
        self, traits: tuple[Trait, ...], source: Callable[[str], str], points: Mapping[str, str]
    ) -> None:
        self.traits = traits
        self._source = source
        self._points = points
        self._handlers: dict[str, Sequence[BoundHandler]] = {}

    @cached_property
    def _parts(self) -> Mapping[str, Sequence[TallyPart]]:
        parts = defaultdict(list)
        for trait in self.traits:
            for stat, amount in trait.sets.items():
                rule = self._source(f"{trait.ref}.sets.{stat}")
                parts[stat].append(TallyPart(trait.name, "set", amount, rule))
            for stat, amount in trait.adds.items():
                rule = self._source(f"{trait.ref}.adds.{stat}")
                parts[stat].append(TallyPart(trait.name, "add", amount, rule))
            for index, modifier in enumerate(trait.modifiers):
                rule = self._source(f"{trait.ref}.modifiers.{index}")
                parts[modifier.stat].append(modifier.part(trait.name, rule))
        return dict(parts)

    def parts(self, stat: Stat) -> Sequence[TallyPart]:
        """Every modifier of a stat, whether or not its condition holds."""
        return self._parts.get(stat.id, ())

    def tally(
        self, stat: Stat, facts: Facts = NO_FACTS, base: float = 0, also: Iterable[TallyPart] = ()
    ) -> Tally:
        return Tally.of((*also, *self.parts(stat)), facts, base)

    def handlers(self, point: str) -> Sequence[BoundHandler]:
        """Only the code for this point is imported. A trait held twice acts once."""
        found = self._handlers.get(point)
        if found is None:
            bound = (
                BoundHandler(code.load(), self._source(f"{trait.ref}.hooks.{index}"), trait.ref)
                for trait in dict.fromkeys(self.traits)
                for index, code in enumerate(trait.hooks)
                if self._points.get(code.path) == point
            )
            found = self._handlers[point] = sorted(bound, key=lambda b: (b.handler.order, b.rule))
        return found
