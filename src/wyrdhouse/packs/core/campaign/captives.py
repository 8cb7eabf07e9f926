"""A captured Hero, and what his captor does with him."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from wyrdhouse.campaign.advances import roll_advances
from wyrdhouse.campaign.bargains import AskingPrice
from wyrdhouse.campaign.outcomes import OUTCOME, NamedOutcome
from wyrdhouse.campaign.record import Offer
from wyrdhouse.campaign.resolving import applies, resolve_named
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.campaign.succession import replace_leader
from wyrdhouse.dice import Option, RollLabel
from wyrdhouse.errors import InputError
from wyrdhouse.packs.core.campaign.injuries import assailant
from wyrdhouse.rules import Hook
from wyrdhouse.warband.effects import Equip, Gain, Gold, Leave, Lose, Unequip
from wyrdhouse.warband.gear import is_bound
from wyrdhouse.warband.lists import Rank
from wyrdhouse.warband.roster import Gear, Held, Warrior

STEP = "captive"
HELD = "condition.captive"


@dataclass(frozen=True)
class Captive:
    after: StepContext
    offer: Offer
    warrior: Warrior
    """As he was taken, with his gear."""

    @property
    def loot(self) -> tuple[Gear, ...]:
        """What could be taken from him and used."""
        if self.warrior.rank is not Rank.HERO:
            return ()
        return tuple(g for g in self.warrior.equipment if not is_bound(self.after.rules, g))

    @property
    def at_home(self) -> Warrior | None:
        """None if his own warband has struck him off since."""
        home = self.after.other(self.offer.by)
        return home.roster.find(self.warrior.id) if home else None


GEAR_WITHHELD = Hook[Captive, tuple[Gear, ...]](
    "gear-withheld", "What a captor keeps of the gear of a captive whom he lets go."
)


def capture(after: StepContext, warrior_id: str) -> None:
    warrior, enemy = after.roster.warrior(warrior_id), assailant(after, warrior_id)
    if enemy is None:
        after.do(f"{warrior.name} is captured, but slips away")
        return
    captor = enemy.band.roster
    stripped = (Unequip(warrior=warrior_id, gear=gear) for gear in warrior.equipment)
    held = Gain(warrior=warrior_id, trait=Held(ref=HELD, about=captor.id, note=f"of {captor.name}"))
    after.do(f"{warrior.name} is captured by {captor.name}", *stripped, held)
    text = f"{warrior.name} of {after.roster.name} is held by {captor.name}"
    after.offer(STEP, captor.id, text, warrior=warrior)


def settle(after: StepContext) -> None:
    """The captor's step. Both rosters change in it."""
    offer = after.situation.settling
    if offer is None or offer.warrior is None:
        raise InputError("there is no captive")
    captive = Captive(after, offer, offer.warrior)
    why = RollLabel("captive", f"What becomes of {captive.warrior.name}?")
    after.player.choose(why, list(_fates(captive)))()
    roll_advances(after)


def _fates(captive: Captive) -> Iterator[Option[Callable[[], None]]]:
    after, offer = captive.after, captive.offer
    if captive.at_home:
        yield Option("ransom", "Ransom", partial(_ransom, captive), "For a price that both agree.")
        for other in after.situation.offers:
            if other.warrior and (other.kind, other.by, other.to) == (STEP, offer.to, offer.by):
                own = Captive(after, other, other.warrior)
                if own.at_home:
                    label = f"Exchange for {own.warrior.name}"
                    yield Option(f"exchange-{own.warrior.id}", label, partial(_swap, captive, own))
    for fate in after.rules.all(OUTCOME):
        if "captive-fate" in fate.tags and applies(after, fate.does):
            yield Option(fate.id, fate.name, partial(_dispose_of, captive, fate), fate.summary)


def _ransom(captive: Captive) -> None:
    after, name = captive.after, captive.warrior.name
    why = RollLabel("ransom", f"The ransom for {name}, in gold crowns")
    if price := after.player.ask(AskingPrice.of(why, after.situation.rosters[captive.offer.by])):
        after.do(f"Ransom paid for {name}", Gold(amount=-price), warband=captive.offer.by)
        after.do(f"Ransom received for {name}", Gold(amount=price))
    after.bargain(f"{name} is ransomed for {price} gc" if price else f"{name} goes free")
    _release(captive)


def _swap(theirs: Captive, own: Captive) -> None:
    theirs.after.settle(own.offer)
    theirs.after.bargain(f"{theirs.warrior.name} is exchanged for {own.warrior.name}")
    _release(theirs)
    _release(own)


def _release(captive: Captive) -> None:
    after, warrior = captive.after, captive.at_home
    assert warrior, "only a captive who is still on his roster is let go"
    withheld = GEAR_WITHHELD.apply(after.rules, captive, ())
    returned = list(captive.warrior.equipment)
    for gear in withheld:
        returned.remove(gear)
    _take_gear(captive, withheld)
    after.do(
        f"{warrior.name} is free",
        *(Lose(warrior=warrior.id, trait=held) for held in warrior.traits if held.ref == HELD),
        *(Equip(warrior=warrior.id, gear=gear) for gear in returned),
        warband=captive.offer.by,
    )


def _take_gear(captive: Captive, taken: tuple[Gear, ...]) -> None:
    if taken:
        stashed = (Equip(warrior=None, gear=gear) for gear in taken)
        captive.after.do(f"Taken from {captive.warrior.name}", *stashed, warband=captive.offer.to)


def _dispose_of(captive: Captive, fate: NamedOutcome) -> None:
    after, warrior = captive.after, captive.warrior
    _take_gear(captive, captive.loot)
    resolve_named(after, fate.id, None)
    if captive.at_home:
        with after.on_behalf_of(captive.offer.by):
            after.do(f"{warrior.name}: {fate.name}", Leave(warrior=warrior.id, fate=fate.name))
            replace_leader(after)
