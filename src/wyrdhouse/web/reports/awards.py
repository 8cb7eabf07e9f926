"""The part of the short form that holds a warband's awards, and what was settled at the table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from wyrdhouse.warband.descriptions import describe_all
from wyrdhouse.warband.effects import Effect, Equip, Experience, Gold, Wyrdstone
from wyrdhouse.warband.items import ITEM
from wyrdhouse.warband.roster import Gear
from wyrdhouse.warband.sheet import Band
from wyrdhouse.warband.training import gains_experience
from wyrdhouse.web.shell.posted import Posted

_MOST_AWARDED = 9999


@dataclass(frozen=True)
class Awards:
    """The fields start from `effects`. One that fits no field is listed, to keep or take back."""

    band: Band
    effects: Sequence[Effect]
    prefix: str
    """The names of its fields begin with this."""

    @cached_property
    def _learners(self) -> dict[str, str]:
        return {s.warrior.id: s.warrior.name for s in self.band.sheets if gains_experience(s)}

    def _field_for(self, effect: Effect) -> tuple[str, int | str] | None:
        """Return the name of the field that can show an effect, and its value there."""
        match effect:
            case Gold(amount=amount) | Wyrdstone(amount=amount) if 0 < amount <= _MOST_AWARDED:
                return effect.kind, amount
            case Experience(warrior=warrior, amount=amount) if 0 < amount <= _MOST_AWARDED:
                return (f"experience:{warrior}", amount) if warrior in self._learners else None
            case Equip(warrior=None, gear=gear) if gear == Gear(item=gear.item):
                return ("item", gear.item) if self.band.rules.find(ITEM, gear.item) else None
        return None

    @cached_property
    def _shown(self) -> dict[str, tuple[int, int | str]]:
        """For each field that starts filled in, return the place of its effect, and its value."""
        shown: dict[str, tuple[int, int | str]] = {}
        for at, effect in enumerate(self.effects):
            if field := self._field_for(effect):
                shown.setdefault(field[0], (at, field[1]))
        return shown

    @cached_property
    def values(self) -> dict[str, int | str]:
        return {name: value for name, (_, value) in self._shown.items()}

    @property
    def experience(self) -> list[tuple[str, str, int | str]]:
        """Return the id and the name of each who can learn, with the points that he starts with."""
        return [
            (warrior, name, self.values.get(f"experience:{warrior}", 0))
            for warrior, name in self._learners.items()
        ]

    @property
    def others(self) -> list[tuple[int, str]]:
        """Return the place of each effect that fits no field, and what it does."""
        shown = {at for at, _ in self._shown.values()}
        told = enumerate(describe_all(self.effects, self.band))
        return [(at, words) for at, words in told if at not in shown]

    def read(self, form: Posted) -> tuple[Effect, ...]:
        taken_back, typed = form.several(f"{self.prefix}:take-back"), dict(self._typed(form))
        fields = {at: name for name, (at, _) in self._shown.items()}
        kept = [
            typed.pop(fields[at], None) if at in fields else effect
            for at, effect in enumerate(self.effects)
            if str(at) not in taken_back
        ]
        return (*filter(None, kept), *typed.values())

    def _typed(self, form: Posted) -> Iterator[tuple[str, Effect]]:
        def awarded(name: str, label: str) -> int:
            return form.number(f"{self.prefix}:{name}", label, 0, least=0, most=_MOST_AWARDED)

        if gold := awarded("gold", "the gold awarded"):
            yield "gold", Gold(amount=gold)
        if shards := awarded("wyrdstone", "the wyrdstone awarded"):
            yield "wyrdstone", Wyrdstone(amount=shards)
        if item := form.text(f"{self.prefix}:item"):
            yield "item", Equip(warrior=None, gear=Gear(item=self.band.rules.get(ITEM, item).id))
        for warrior, name in self._learners.items():
            field = f"experience:{warrior}"
            if points := awarded(field, f"the experience awarded to {name}"):
                yield field, Experience(warrior=warrior, amount=points)
