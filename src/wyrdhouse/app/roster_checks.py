"""Pricing, rating and judging a roster, and finding the limits that a change makes it break."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from wyrdhouse.errors import InputError
from wyrdhouse.rules import Ruleset
from wyrdhouse.warband import legality, one_off, prices, size
from wyrdhouse.warband.rating import rating
from wyrdhouse.warband.roster import Roster
from wyrdhouse.warband.sheet import Band
from wyrdhouse.warband.wording import list_name


@dataclass(frozen=True, kw_only=True)
class RosterCheck:
    name: str
    list: str
    models: int
    """This counts every model, Hired Swords too."""
    members: int
    """This is the number that counts toward the warband's maximum."""
    rating: int
    cost: int
    budget: int | None
    """This is what it may spend on a one-off battle, if it was judged for one."""
    gold: int
    wyrdstone: int
    problems: tuple[str, ...]
    """The roster is legal if this is empty."""
    warnings: tuple[str, ...]


def check_warband(
    band: Band,
    remarks: Sequence[str],
    *,
    new: bool,
    budget: int | None,
    worded: Callable[[legality.Problem], str] = str,
) -> RosterCheck:
    """Judge a warband. `remarks` come from reading its file, and name its unknown entries."""
    if new and budget is not None:
        raise InputError("a warband is judged as new or for a budget, not both")
    judged = legality.problems(band, new=new) if budget is None else one_off.problems(band, budget)
    found = [each for each in judged if each.fault is not legality.Fault.UNKNOWN]
    return RosterCheck(
        name=band.roster.name,
        list=list_name(band),
        models=size.models(band),
        members=size.members(band).value,
        rating=rating(band).value,
        cost=(prices.cost(band) if budget is None else one_off.cost(band)).value,
        budget=None if budget is None else one_off.budget(band, budget).value,
        gold=band.roster.gold,
        wyrdstone=band.roster.wyrdstone,
        problems=tuple(worded(each) for each in found if not each.is_warning),
        warnings=(*remarks, *(worded(each) for each in found if each.is_warning)),
    )


def newly_broken(
    rules: Ruleset, before: Roster, after: Roster, earlier: Roster | None = None
) -> list[str]:
    """List the limits that `after` breaks and `before` did not, or not by the same amount.

    A warrior who comes back is not blamed for what he broke already on the `earlier` roster.
    """
    known = list(legality.problems(Band(rules, before), new=False))
    for each in legality.problems(Band(rules, earlier), new=False) if earlier else ():
        if each.warrior and not before.find(each.warrior):
            known.append(each)
    found = legality.problems(Band(rules, after), new=False)
    return [each.text for each in found if not each.is_warning and each not in known]
