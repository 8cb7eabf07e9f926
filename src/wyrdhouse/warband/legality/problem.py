"""A thing that is wrong with a roster, and the rule that makes it so."""

from dataclasses import dataclass, field
from enum import StrEnum

from wyrdhouse.rules import Ruleset, Tally
from wyrdhouse.warband.limits import LimitBreach
from wyrdhouse.warband.sheet import Sheet
from wyrdhouse.warband.wording import with_counts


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


def house_rule(rules: Ruleset, *sources: str | Tally) -> str | None:
    """Return the first house rule behind those tallies, or paths such as `item.axe.cost`."""
    for source in sources:
        ids = [rules.source(source)] if isinstance(source, str) else [p.rule for p in source.parts]
        if found := next(filter(None, map(rules.house_rule, ids)), None):
            return found
    return None


def breach_problem(rules: Ruleset, breach: LimitBreach, sheet: Sheet | None = None) -> Problem:
    limit = breach.limit
    text = rule = limit.summary or f"{limit.name}."
    if breach.over > 0:
        text += f" Counted: {', '.join(with_counts(breach.names))}."
    fields = ("at_most", "at_least", "counts", "when", "weights", "per")
    fault = Fault.TOO_MANY if breach.over > 0 else Fault.TOO_FEW
    return Problem(
        Fault.UNUSUAL if limit.advice else fault,
        f"{sheet.warrior.name}: {text}" if sheet else text,
        sheet.warrior.id if sheet else None,
        house_rule(rules, *(f"{limit.ref}.{name}" for name in fields)),
        limit.ref,
        abs(breach.over),
        rule,
    )


def unknown_problem(name: str, of: Sheet | None = None, so: str = "it has no effect") -> Problem:
    text = f"{name} is not in the active rules, so {so}."
    return problem_with(of, Fault.UNKNOWN, text) if of else Problem(Fault.UNKNOWN, text)


def problem_with(
    sheet: Sheet, fault: Fault, text: str, *sources: str | Tally, about: str = "", by: float = 1
) -> Problem:
    rule = house_rule(sheet.rules, *sources)
    return Problem(fault, f"{sheet.warrior.name}: {text}", sheet.warrior.id, rule, about, by, text)


def barred(sheet: Sheet, about: str, text: str, *sources: str | Tally, by: float = 1) -> Problem:
    return problem_with(sheet, Fault.BARRED, text, *sources, about=about, by=by)
