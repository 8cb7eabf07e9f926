"""Equipment, as packs describe it."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated

from pydantic import NonNegativeFloat, NonNegativeInt

from wyrdhouse.rules import ALWAYS, Entry, Kind, RollField, Trait, When, id_of
from wyrdhouse.rules.contexts import Holder
from wyrdhouse.warband.grades import Published
from wyrdhouse.warband.profile import ProfileField

ItemId = Annotated[str, id_of("item")]
UpgradeId = Annotated[str, id_of("upgrade")]


class Slot(StrEnum):
    MELEE = "melee"
    MISSILE = "missile"
    SHIELD = "shield"
    ARMOUR = "armour"
    HELMET = "helmet"
    MISC = "misc"
    ANIMAL = "animal"
    VEHICLE = "vehicle"

    @property
    def is_wielded(self) -> bool:
        """Tell whether the modifiers and hooks of such an item act only while it is in use."""
        return self in (Slot.MELEE, Slot.MISSILE, Slot.SHIELD)

    @property
    def is_arms(self) -> bool:
        """Tell whether it holds weapons or armour, which equipment lists govern."""
        return self.is_wielded or self in (Slot.ARMOUR, Slot.HELMET)


class Item(Trait, Published):
    slot: Slot = Slot.MISC
    cost: NonNegativeInt | None = None
    """This is its base price in the price chart. Without one, it is never on sale."""
    cost_dice: RollField | None = None
    """These dice are added to its base price at the trading post."""
    rarity: NonNegativeInt | None = None
    """An item without a rarity is common."""
    buyers: When = ALWAYS
    """Only these warriors may buy it at the trading post."""
    users: When = ALWAYS
    """Only these warriors may carry it, whatever their equipment lists say."""
    seekers_have: tuple[Annotated[str, id_of("ability")], ...] = ()
    """One who seeks it has these abilities, for his `rare-roll`, `price` and `searches`."""
    counts_as: ItemId | None = None
    """A list that has that item allows this one too. In the same slot, it joins its families."""
    profile: ProfileField | None = None
    """An animal has a profile of its own."""
    fights_as: Annotated[str, id_of("warrior")] | None = None
    """It takes the field beside its owner as a wardog does, but as a warrior of this type."""
    bound: bool = False
    """Once a warrior has it, it is never sold or handed on."""
    places: NonNegativeFloat = 0
    """An animal counts as this many members toward the warband's maximum size."""
    rating: NonNegativeInt = 0
    """It adds this much to the warband's rating."""
    worth: RollField | None = None
    """It sells for this much, in place of the usual share of its price."""
    use: Annotated[str, id_of("outcome")] | None = None
    """Using it up between battles brings this outcome."""
    used_at_once: bool = False
    """It is used as soon as the warband has it."""
    unique: bool = False
    """Only one warband of a one-off battle may have it."""
    unfinished: bool = False
    """Its pack does not know all its effects, which are for the club to enter."""

    @property
    def lends(self) -> tuple[str, ...]:
        return tuple(f"ability.{each}" for each in self.seekers_have)

    @property
    def is_incidental(self) -> bool:
        return self.cost is None

    @property
    def holder(self) -> Holder:
        return Holder.WEAPON if self.slot.is_wielded else Holder.WARRIOR


class Upgrade(Trait, Published):
    """An upgrade, such as gromril, improves an item. It acts whenever the item does."""

    fits: When = ALWAYS
    cost_times: NonNegativeInt = 1
    cost_plus: NonNegativeInt = 0
    rarity: NonNegativeInt | None = None
    on_sale: bool = True


class EquipmentList(Entry):
    items: tuple[ItemId, ...] = ()
    prices: Mapping[ItemId, NonNegativeInt] = {}
    """Give a price here only if it differs from the price chart's."""
    only: Mapping[ItemId, When] = {}
    """Each of these items is only for the warriors who meet its condition."""
    upgrades: Mapping[UpgradeId, NonNegativeInt] = {}
    """A starting warband may buy these upgrades. Each multiplies the price by its number."""


class ItemFamily(Entry):
    """A family is a kind of item, such as any axe. Rules name its members by its id, as a tag.

    A tag among its `aka` makes an item a member too, and every member gains its `tags`.
    """


ITEM = Kind("item", Item, may_be_banned=True)
ITEM_FAMILY = Kind("item-family", ItemFamily)
UPGRADE = Kind("upgrade", Upgrade, may_be_banned=True)
EQUIPMENT = Kind("equipment", EquipmentList)
