"""This module finds the weapons and armour that serve a warrior best against an enemy."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from math import inf
from time import monotonic

from wyrdhouse.combat import Fighter, fighter, stats, terms
from wyrdhouse.errors import InputError
from wyrdhouse.odds.cautions import cautions
from wyrdhouse.odds.fights import fight
from wyrdhouse.odds.results import USUAL, Budget
from wyrdhouse.rules import Ruleset
from wyrdhouse.warband import offers, prices
from wyrdhouse.warband.items import ITEM, Item, Slot
from wyrdhouse.warband.limits import warrior_breaches
from wyrdhouse.warband.recruiting import with_free_gear
from wyrdhouse.warband.roster import Gear
from wyrdhouse.warband.sheet import Sheet
from wyrdhouse.warband.wording import gear_name, with_counts

WIDTH = 4
"""So many of the best loadouts, with a shield and without, go on to the next stage."""

Pieces = tuple[Gear, ...]


@dataclass(frozen=True, kw_only=True)
class Kit:
    """A kit is one loadout, and how he fares with it."""

    pieces: Pieces
    """He buys these, main hand first. This field is not public."""
    name: str
    """It also lists what he has for nothing."""
    cost: int
    wins: float
    gain: float
    """He wins this much more often than with what he has for nothing."""
    exact: bool

    @property
    def gain_per_ten(self) -> float:
        """Return the gain for each 10 gold crowns."""
        return 10 * self.gain / self.cost if self.cost else 0.0


@dataclass(frozen=True, kw_only=True)
class Kits:
    bare: Kit
    """This is what he has for nothing."""
    tried: tuple[Kit, ...]
    finished: bool
    """It is False if the time ran out."""
    cautions: tuple[str, ...] = ()

    @property
    def by_wins(self) -> list[Kit]:
        return _by_wins(self.tried)

    @property
    def by_value(self) -> list[Kit]:
        """Return the kits that nothing as cheap beats, best value first."""
        paid = (kit for kit in _unbeaten(self.tried) if kit.cost and kit.gain > 0)
        return sorted(paid, key=lambda kit: -kit.gain_per_ten)


def best_kit(
    buyer: Fighter,
    enemies: Sequence[Fighter],
    *,
    gold: int | None = None,
    charged: bool = False,
    trading_post: bool = False,
    exhaustive: bool = False,
    budget: Budget = USUAL,
    seconds: float = inf,
) -> Kits:
    """Try weapons, then what goes in the other hand, then armour.

    Args:
        gold: The most that he spends.
        charged: His enemies charge.
        trading_post: He shops there, rather than as a starting warband does.
        exhaustive: Every loadout goes on to the next stage, not just the best few.
        seconds: After this, no further loadout is tried.
    """
    if gold is not None and gold < 0:
        raise InputError(f"the gold to spend is from 0 up, not {gold}")
    shop = _Shop(buyer, starting=not trading_post)
    deadline = monotonic() + seconds
    kits: dict[Pieces, Kit] = {}

    def weigh(loadouts: Iterable[Pieces]) -> bool:
        for pieces in loadouts:
            if kits and monotonic() > deadline:
                return False
            armed = None if pieces in kits else shop.armed(pieces)
            if armed and (cost := shop.cost(armed, pieces)) <= (inf if gold is None else gold):
                odds = fight([armed], enemies, charged=charged, budget=budget)
                kits[pieces] = Kit(
                    pieces=pieces,
                    name=shop.name(armed),
                    cost=cost,
                    wins=odds.first,
                    gain=odds.first - kits[()].wins if kits else 0.0,
                    exact=not odds.samples,
                )
        return True

    finished = weigh([(), *shop.weapons()])
    for twin in _duplicates(kits.values(), buyer.rules):
        shop.drop(*kits.pop(twin.pieces).pieces)
    for stage in (shop.other_hands, shop.armour):
        leaders = list(kits.values()) if exhaustive else shop.leaders(kits.values())
        finished &= weigh(more for kit in leaders for more in stage(kit.pieces))
    warned = cautions((buyer, *enemies))
    return Kits(bare=kits[()], tried=tuple(kits.values()), finished=finished, cautions=warned)


def _duplicates(kits: Iterable[Kit], rules: Ruleset) -> list[Kit]:
    """Find weapons that are another under a new name, as a hammer is a mace."""
    first: dict[object, Kit] = {}

    def likeness(kit: Kit) -> object:
        item = rules.get(ITEM, kit.pieces[0].item)
        return kit.cost, round(kit.wins, 9), repr((item.modifiers, item.sets, item.adds))

    return [kit for kit in kits if kit.pieces and first.setdefault(likeness(kit), kit) is not kit]


def _by_wins(kits: Iterable[Kit]) -> list[Kit]:
    return sorted(kits, key=lambda kit: (-round(kit.wins, 9), kit.cost))


def _unbeaten(kits: Iterable[Kit]) -> Iterator[Kit]:
    cheapest = inf
    for kit in _by_wins(kits):
        if kit.cost < cheapest:
            cheapest = kit.cost
            yield kit


class _Shop:
    """It holds what one warrior may buy, once he has put down his own weapons and armour."""

    def __init__(self, him: Fighter, starting: bool) -> None:
        sheet = him.sheet
        if sheet.type and (sheet.type.kits or not sheet.type.equipment):
            raise InputError(f"{sheet.type.name} buys no weapons or armour")
        self._rules, self._starting, self._extras = him.rules, starting, him.extras
        kept = tuple(gear for gear, item in sheet.items if not item.slot.is_arms)
        stripped = Sheet(sheet.band, sheet.warrior.but(equipment=kept))
        self._bare = Sheet(sheet.band, with_free_gear(stripped))
        self._stock = list(dict.fromkeys(self._on_sale()))

    def _on_sale(self) -> Iterator[Gear]:
        bare = self._bare
        yield from (offer.thing for offer in offers.listed_gear(bare, new=self._starting))
        for item in self._rules.all(ITEM):
            if item.slot.is_arms and offers.may_buy(bare, item):
                gear = Gear(item=item.id)
                if (bare.type is None and item.rarity is None) or (
                    not self._starting and offers.may_carry(bare, gear)
                ):
                    yield gear

    def drop(self, gear: Gear) -> None:
        self._stock.remove(gear)

    def _item(self, gear: Gear) -> Item:
        return self._rules.get(ITEM, gear.item)

    def _shelf(self, slot: Slot) -> list[Gear]:
        return [gear for gear in self._stock if self._item(gear).slot is slot]

    def weapons(self) -> list[Pieces]:
        return [(gear,) for gear in self._shelf(Slot.MELEE)]

    def other_hands(self, held: Pieces) -> Iterator[Pieces]:
        free = tuple(gear for gear, item in self._bare.items if item.slot is Slot.MELEE)
        for gear in (*self._shelf(Slot.SHIELD), *(self._shelf(Slot.MELEE) if held else ())):
            if not (gear.upgrades or gear.but(bound=True) in free):
                yield (*held, gear)
        for gear in self._shelf(Slot.MISSILE):
            if self._rules.trait_set([self._item(gear).ref], alone=True).parts(stats.SIDEARM):
                yield from ((*held, gear), (gear, gear, *held))

    def armour(self, held: Pieces) -> Iterator[Pieces]:
        layers = ([None, *self._shelf(slot)] for slot in (Slot.HELMET, Slot.ARMOUR))
        for helmet, suit in product(*layers):
            yield (*held, *filter(None, (suit, helmet)))

    def leaders(self, kits: Iterable[Kit]) -> Sequence[Kit]:
        """A shield comes into its own only with armour, so shields compete among themselves."""
        ranked = _by_wins(kits)
        shielded = [k for k in ranked if any(self._item(g).slot is Slot.SHIELD for g in k.pieces)]
        is_first_stage = all(len(kit.pieces) <= 1 for kit in ranked)
        best = ranked[: WIDTH * (2 if is_first_stage else 1)]
        return list(dict.fromkeys([*best, *shielded[:WIDTH], *_unbeaten(ranked)]))

    def armed(self, pieces: Pieces) -> Fighter | None:
        """Arm him, unless he may not carry it all or would never take some of it in hand.

        He leaves his free weapon behind if there is no room for it.
        """
        own = self._bare.warrior.equipment
        unarmed = tuple(gear for gear, item in self._bare.items if not item.slot.is_arms)
        sheet = self._carrying(pieces, own) or self._carrying(pieces, unarmed)
        if sheet is None:
            return None
        order = tuple(range(len(sheet.warrior.equipment)))
        who = fighter(sheet, self._extras.gained, self._extras.facts, hands=order)
        rounds = (who.fresh, who.fresh.marked(terms.FIRST_ROUND.id))
        used = {weapon.index for state in rounds for weapon in who.effective(state).wielded}
        bought = (weapon.index for weapon in who.carried if weapon.index < len(pieces))
        return who if used.issuperset(bought) else None

    def _carrying(self, pieces: Pieces, own: Pieces) -> Sheet | None:
        band, him = self._bare.band, self._bare.warrior
        sheet = Sheet(band, him.but(equipment=own))
        for count, gear in enumerate(pieces, 1):
            if sheet.type and not offers.may_carry(sheet, gear, new=self._starting):
                return None
            sheet = Sheet(band, him.but(equipment=(*pieces[:count], *own)))
        is_over = not sheet.type and any(each.over > 0 for each in warrior_breaches(sheet))
        return None if pieces and is_over else sheet

    def cost(self, armed: Fighter, pieces: Pieces) -> int:
        if not self._starting:
            return sum(prices.price(self._bare, gear, starting=False).value for gear in pieces)
        bills = (prices.gear_bill(each, starting=True) for each in (armed.sheet, self._bare))
        after, before = (sum(line.price.value for line in bill) for bill in bills)
        return after - before

    def name(self, armed: Fighter) -> str:
        arms = (gear for gear, item in armed.sheet.items if item.slot.is_arms)
        return ", ".join(with_counts(gear_name(self._rules, gear) for gear in arms)) or "Unarmed"
