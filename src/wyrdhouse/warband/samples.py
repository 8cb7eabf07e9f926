"""A ready-made starting warband for each list."""

from wyrdhouse.errors import InputError
from wyrdhouse.rules import Entry, Kind, Ruleset, SmallCount, Value
from wyrdhouse.warband import prices
from wyrdhouse.warband.bans import require_allowed
from wyrdhouse.warband.items import ITEM
from wyrdhouse.warband.lists import LIST, WARRIOR, WarbandList
from wyrdhouse.warband.recruiting import joining, new_recruit
from wyrdhouse.warband.roster import Gear, HeldTrait, Roster
from wyrdhouse.warband.sheet import Band


class SampleWarrior(Value):
    """If a house rule bans his type, gear or trait, the sample does without it."""

    name: str
    type: str
    count: SmallCount = 1
    gear: tuple[str, ...] = ()
    """These are the ids of his items, apart from those that he has for nothing."""
    traits: tuple[str, ...] = ()
    """These are his spells and mutations, each written as `warrior_type.id`."""


class Sample(Entry):
    """A sample is a ready-made warband, and has the same id as its list."""

    warriors: tuple[SampleWarrior, ...]

    @property
    def belongs_to(self) -> str:
        return LIST.ref(self.id)


SAMPLE = Kind("sample", Sample)


def sample_roster(rules: Ruleset, listing: WarbandList) -> Roster:
    """Raise the list's sample warband at the prices of these rules."""
    require_allowed(rules, listing.ref)
    sample = rules.find(SAMPLE, listing.id)
    if sample is None:
        raise InputError(f"the {listing.name} list has no sample warband")
    band = Band(rules, Roster(id=listing.id, name=sample.name, list=listing.id))
    for recruit in sample.warriors:
        warrior_type = rules.find(WARRIOR, recruit.type)
        if warrior_type and warrior_type.ref not in rules.banned:
            items = filter(None, (rules.find(ITEM, each) for each in recruit.gear))
            traits = filter(None, map(rules.entry, recruit.traits))
            warrior = new_recruit(
                band,
                warrior_type,
                count=recruit.count,
                name=recruit.name,
                gear=[Gear(item=item.id) for item in items if item.ref not in rules.banned],
                traits=[HeldTrait(ref=t.ref) for t in traits if t.ref not in rules.banned],
                starting=True,
            )
            band = band.after(joining(band, warrior))
    return band.roster.but(gold=max(0, listing.gold - prices.cost(band).value))
