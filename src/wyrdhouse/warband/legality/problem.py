"""A thing that is wrong with a roster, and the rule that makes it so."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Self

from wyrdhouse.rules import Ruleset, Tally
from wyrdhouse.warband.bans import ban_on
from wyrdhouse.warband.limits import LimitBreach
from wyrdhouse.warband.sheet import Band, Sheet
from wyrdhouse.warband.wording import with_counts

_Source = str | Tally


class Fault(StrEnum):
    TOO_MANY = "too-many"
    TOO_FEW = "too-few"
    BARRED = "barred"
    """A warrior has something that is not open to him."""
    OVERSPENT = "overspent"
    UNPICKED = "unpicked"
    """A spell or a free skill is still to be taken."""
    UNKNOWN = "unknown"
    """Something is kept on the roster, though no active rule knows it."""
    UNUSUAL = "unusual"
    """Something is hard to come by, but not impossible in a long campaign."""


@dataclass(frozen=True, slots=True)
class Problem:
    fault: Fault
    text: str
    warrior: str | None = None
    rule: str | None = None
    """This is the id of the house rule behind it."""
    about: str = field(default="", repr=False)
    """This key names what is broken, so that the problem is known again after a change."""
    by: float = field(default=1, repr=False)
    """This grows if a change makes the problem worse."""
    limit: str = field(default="", repr=False)
    """This is the limit in words, with nobody named and nothing counted."""

    @property
    def is_warning(self) -> bool:
        return self.fault in (Fault.UNPICKED, Fault.UNKNOWN, Fault.UNUSUAL)

    @property
    def reason(self) -> str:
        """Return the limit alone, to show beside a choice that would break it."""
        return self.limit or self.text

    def __str__(self) -> str:
        return f"{self.text} [{self.rule}]" if self.rule else self.text

    @classmethod
    def of(cls, sheet: Sheet, fault: Fault, text: str, *sources: _Source, about: str = "") -> Self:
        """Make a problem with one warrior. The house rule behind it is found from `sources`."""
        warrior, rule = sheet.warrior, house_rule(sheet.rules, *sources)
        return cls(fault, f"{warrior.name}: {text}", warrior.id, rule, about, limit=text)

    @classmethod
    def barred(cls, sheet: Sheet, about: str, text: str, *sources: _Source) -> Self:
        return cls.of(sheet, Fault.BARRED, text, *sources, about=about)

    @classmethod
    def banned(cls, holder: Band | Sheet, *refs: str) -> Self | None:
        """Make the problem of a warrior or a warband that has one of those, if one is banned."""
        if (ban := ban_on(holder.rules, *refs)) is None:
            return None
        text, about = f"The club bans {ban.entry.name}.", ban.entry.ref
        if isinstance(holder, Band):
            return cls(Fault.BARRED, text, None, ban.rule, about)
        problem = cls.of(holder, Fault.BARRED, f"{ban}.", about=about)
        return replace(problem, rule=ban.rule, limit=text)

    @classmethod
    def unknown(cls, name: str, sheet: Sheet | None = None, so: str = "it has no effect") -> Self:
        text = f"{name} is not in the active rules, so {so}."
        return cls.of(sheet, Fault.UNKNOWN, text) if sheet else cls(Fault.UNKNOWN, text)

    @classmethod
    def of_breach(cls, rules: Ruleset, breach: LimitBreach, sheet: Sheet | None = None) -> Self:
        limit = breach.limit
        text = summary = limit.summary or f"{limit.name}."
        if breach.over > 0:
            text += f" Counted: {', '.join(with_counts(breach.names))}."
        fields = ("at_most", "at_least", "counts", "when", "weights", "per")
        rule = house_rule(rules, *(f"{limit.ref}.{name}" for name in fields))
        broken = Fault.TOO_MANY if breach.over > 0 else Fault.TOO_FEW
        fault = Fault.UNUSUAL if limit.advice else broken
        found = cls.of(sheet, fault, text) if sheet else cls(fault, text)
        return replace(found, rule=rule, about=limit.ref, by=abs(breach.over), limit=summary)


def house_rule(rules: Ruleset, *sources: _Source) -> str | None:
    """Return the first house rule behind those tallies, or paths such as `item.axe.cost`."""
    for source in sources:
        ids = [rules.source(source)] if isinstance(source, str) else [p.rule for p in source.parts]
        if found := next(filter(None, map(rules.house_rule, ids)), None):
            return found
    return None
