"""Rules that a campaign stored. If an upgrade has broken them, what is left of them is played."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from wyrdhouse.app.rulesets import known_packs, load_ruleset
from wyrdhouse.app.workers import BusyError
from wyrdhouse.errors import InputError
from wyrdhouse.rules import ClashError, Ruleset, Selection
from wyrdhouse.rules.selection import PackCatalogue

_MOST_TRIES = 12


class WorkingRules(NamedTuple):
    """This holds as much of a stored selection as compiles, and why the rest is left out."""

    selection: Selection
    faults: tuple[str, ...]


def stored_ruleset(selection: Selection) -> Ruleset:
    return load_ruleset(working_rules(selection).selection)


@lru_cache(maxsize=256)
def working_rules(selection: Selection) -> WorkingRules:
    """Leave out whatever does not compile, a little at a time, down to the base game."""
    faults: list[str] = []
    for _ in range(_MOST_TRIES):
        try:
            load_ruleset(selection)
        except BusyError:
            raise
        except InputError as error:
            faults.append(str(error))
            reduced = (each for each in _reduced_selections(selection, error) if each != selection)
            selection = next(reduced, Selection())
        else:
            return WorkingRules(selection, tuple(dict.fromkeys(faults)))
    return WorkingRules(Selection(), tuple(dict.fromkeys(faults)))


def _reduced_selections(selection: Selection, error: InputError) -> Iterator[Selection]:
    """Yield selections that may be free of the fault, the one that loses least first."""
    try:
        catalogue = PackCatalogue(known_packs(selection))
    except InputError:
        pass
    else:
        yield _of_known_rules(selection, catalogue)
        if culprit := rule_at_fault(error, catalogue):
            lost = [f"-{r}" for r in catalogue.rules if culprit in catalogue.with_needs([r])]
            yield selection.but(rules=tuple(dict.fromkeys((*selection.rules, *lost))))
    file = error.place.file if error.place else None
    yield selection.but(club_packs={n: t for n, t in selection.club_packs.items() if n != file})
    yield selection.but(settings={})


def _of_known_rules(selection: Selection, catalogue: PackCatalogue) -> Selection:
    """A gallery is never named whole, so its id can only have meant a club's pack, now gone."""
    galleries = {pack.id for pack in catalogue.packs.values() if pack.is_gallery}
    known = (word for word in selection.rules if catalogue.knows(word.removeprefix("-")))
    return selection.but(
        rules=tuple(word for word in known if word not in galleries),
        prefer=tuple(filter(catalogue.knows, selection.prefer)),
        settings={rule: each for rule, each in selection.settings.items() if catalogue.knows(rule)},
    )


def rule_at_fault(error: InputError, catalogue: PackCatalogue) -> str | None:
    """Return the rule at the error's line, or of a clash a shipped rule before the club's."""
    packs = catalogue.packs
    if isinstance(error, ClashError):
        rules = (rule for rule in error.clashes[0][:2] if not catalogue.is_base(rule))
        return min(
            rules, key=lambda rule: packs[catalogue.rules[rule].pack].package is None, default=None
        )
    if error.place is None:
        return None
    file, line = error.place
    written = ((node.place, rule) for p in packs.values() for rule, node in p.written.items())
    above = [(at.line, rule) for at, rule in written if at.file == file and at.line <= line]
    return max(above)[1] if above else None
