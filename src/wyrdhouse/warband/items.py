"""Equipment, as packs describe it."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated

from pydantic import NonNegativeFloat, NonNegativeInt

from wyrdhouse.rules import ALWAYS, Entry, Kind, RollField, Trait, When, id_of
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
        """Its modifiers and hooks act only while it is in use."""
        return self in (Slot.MELEE, Slot.MISSILE, Slot.SHIELD)

    @property
    def is_arms(self) -> bool:
        """Weapons and armour: what an equipment list governs."""
        return self.is_wielded or self in (Slot.ARMOUR, Slot.HELMET)


class Item(Trait):
    slot: Slot = Slot.MISC
    cost: NonNegativeInt | None = None
    """The price chart's base price. None if it is never on sale."""
    cost_dice: RollField | None = None
    """Added to the base price at the trading post."""
    rarity: NonNegativeInt | None = None
    """None if it is common."""
    buyers: When = ALWAYS
    """Who may buy it at the trading post."""
    users: When = ALWAYS
    """Who may carry it, beside what his equipment list says."""
    counts_as: ItemId | None = None
    """Allowed wherever an equipment list has that item, and of its families if in the same slot."""
    profile: ProfileField | None = None
    """An animal's own."""
    bound: bool = False
    """Once a warrior has it, it is never sold or handed on."""
    places: NonNegativeFloat = 0
    """What an animal counts toward the warband's maximum size."""
    rating: NonNegativeInt = 0
    """What it adds to the warband's rating."""
    worth: RollField | None = None
    """What it sells for, in place of its resale price."""
    use: Annotated[str, id_of("outcome")] | None = None
    """What comes of using it up between battles."""
    used_at_once: bool = False
    """It is used as soon as the warband has it."""
    unique: bool = False
    """Only one warband of a one-off battle may have it."""
    unfinished: bool = False
    """Its pack does not know all its effects, which are for the club to enter."""


class Upgrade(Trait):
    """A better make of an item, such as gromril. It acts whenever the item does."""

    fits: When = ALWAYS
    cost_times: NonNegativeInt = 1
    cost_plus: NonNegativeInt = 0
    rarity: NonNegativeInt | None = None
    on_sale: bool = True


class EquipmentList(Entry):
    items: tuple[ItemId, ...] = ()
    prices: Mapping[ItemId, NonNegativeInt] = {}
    """Only where they differ from the price chart."""
    only: Mapping[ItemId, When] = {}
    """Items of the list that are not for every warrior who uses it."""
    upgrades: Mapping[UpgradeId, NonNegativeInt] = {}
    """Upgrades open to a starting warband, each with its own `cost_times`."""


class ItemFamily(Entry):
    """A kind of item, such as any axe. Its id is the tag by which rules name its members.

    A tag among its `aka` makes an item a member too, and every member gains its `tags`.
    """


ITEM = Kind("item", Item)
ITEM_FAMILY = Kind("item-family", ItemFamily)
UPGRADE = Kind("upgrade", Upgrade)
EQUIPMENT = Kind("equipment", EquipmentList)
