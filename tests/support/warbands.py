"""Small warbands for tests, written in a line or two."""

from tests.support.rules import ruleset
from wyrdhouse.warband.effects import applied
from wyrdhouse.warband.legality import problems
from wyrdhouse.warband.lists import WARRIOR
from wyrdhouse.warband.recruiting import joining, new_recruit
from wyrdhouse.warband.roster import Gear, HeldTrait, Roster
from wyrdhouse.warband.sheet import Band


def gear(written):
    """`sword`, or `gromril axe`."""
    *upgrades, item = written.split()
    return Gear(item=item, upgrades=tuple(upgrades))


def warband(list_id, *warriors, rules=None, **fields):
    """Each warrior is `[count] type[: item, kind.trait, ...]`, and has his free dagger."""
    rules = rules or ruleset()
    roster = Roster(id="band", name="Test", list=list_id, **fields)
    for written in warriors:
        head, _, tail = written.partition(":")
        *count, type_id = head.split()
        words = [word.strip() for word in tail.split(",") if word.strip()]
        band = Band(rules, roster)
        warrior = new_recruit(
            band,
            rules.get(WARRIOR, type_id),
            count=int(count[0]) if count else 1,
            gear=[gear(word) for word in words if "." not in word],
            traits=[HeldTrait(ref=word) for word in words if "." in word],
            starting=True,
        )
        roster = applied(roster, joining(band, warrior))
    return Band(rules, roster)


def reikland(captain="", *others, rules=None):
    """A legal warband around a Captain with that gear."""
    captain = f"reikland-captain: {captain}"
    return warband("reikland", captain, *(others or ["2 reikland-warrior"]), rules=rules)


def changed(band, *effects):
    return band.after(effects)


def faults(band, new=True):
    """Its problems in words, without the warnings."""
    return " ".join(str(each) for each in problems(band, new=new) if not each.is_warning)


def warnings(band, new=True):
    return " ".join(str(each) for each in problems(band, new=new) if each.is_warning)
