"""A captor ransoms, exchanges or disposes of a captured Hero."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from wyrdhouse.battle.report import Who
from wyrdhouse.campaign.advances import roll_advances
from wyrdhouse.campaign.enemies import assailant
from wyrdhouse.campaign.injuries import RESULT
from wyrdhouse.campaign.language.effects import use_outcome
from wyrdhouse.campaign.language.results import is_open
from wyrdhouse.campaign.outcomes import OUTCOME, NamedOutcome
from wyrdhouse.campaign.ransoms import AskingPrice
from wyrdhouse.campaign.record import PendingOffer
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.campaign.succession import replace_leader
from wyrdhouse.dice import Option, RollLabel
from wyrdhouse.errors import InputError
from wyrdhouse.rules import Flag, Hook
from wyrdhouse.rules.vocabulary import OfferTag
from wyrdhouse.warband.effects import Equip, Gain, Gold, Leave, Lose, Unequip
from wyrdhouse.warband.gear import is_bound
from wyrdhouse.warband.lists import Rank
from wyrdhouse.warband.roster import Gear, HeldTrait, Warrior

STEP = "captive"
HELD = "condition.captive"

FATE = OfferTag(
    "captive-fate",
    "A captor may choose it for the other, who is struck off unless it says `cancel`",
    may_cancel=True,
)
RELEASE = OfferTag("captive-release", "A captor may choose it for the other, who goes home")
KEEPS_GEAR = Flag(
    "keeps-captives-gear",
    "The warband keeps the gear of a captive whom it disposes of; it starts at 1",
)
NEVER_FREES = Flag("never-frees-captives", "The warband neither ransoms nor exchanges a captive")
CAPTIVE_FATE_BARRED = Flag(
    "captive-fate-barred", "The warband may not give a captive the fate that `result` names"
)


@dataclass(frozen=True)
class Captive:
    context: StepContext
    offer: PendingOffer
    warrior: Warrior
    """This is the warrior as he was taken, with his gear."""

    @property
    def who(self) -> Who:
        return Who(warband=self.offer.by, warrior=self.warrior.id)

    @property
    def loot(self) -> tuple[Gear, ...]:
        """Return the gear that could be taken from him and used."""
        if self.warrior.rank is not Rank.HERO:
            return ()
        return tuple(g for g in self.warrior.equipment if not is_bound(self.context.rules, g))

    @property
    def at_home(self) -> Warrior | None:
        """Return him as his own roster has him, or None if he has been struck off since."""
        home = self.context.other(self.offer.by)
        return home.roster.find(self.warrior.id) if home else None


GEAR_WITHHELD = Hook[Captive, tuple[Gear, ...]](
    "gear-withheld", "What a captor keeps of the gear of a captive whom he lets go."
)


def capture(context: StepContext, warrior_id: str) -> None:
    warrior, enemy = context.roster.warrior(warrior_id), assailant(context, warrior_id)
    if enemy is None:
        context.do(f"{warrior.name} is captured, but slips away")
        return
    captor = enemy.band.roster
    stripped = (Unequip(warrior=warrior_id, gear=gear) for gear in warrior.equipment)
    condition = HeldTrait(ref=HELD, about=captor.id, note=f"of {captor.name}")
    held = Gain(warrior=warrior_id, trait=condition)
    context.do(f"{warrior.name} is captured by {captor.name}", *stripped, held)
    text = f"{warrior.name} of {context.roster.name} is held by {captor.name}"
    context.offer(STEP, captor.id, text, warrior=warrior)


def settle(context: StepContext) -> None:
    """Run the captor's step, in which both rosters change."""
    offer = context.inputs.settling
    if offer is None or offer.warrior is None:
        raise InputError("there is no captive")
    captive = Captive(context, offer, offer.warrior)
    why = RollLabel("captive", f"What becomes of {captive.warrior.name}?")
    context.player.choose(why, list(_fates(captive)))()
    roll_advances(context)


def _fates(captive: Captive) -> Iterator[Option[Callable[[], None]]]:
    context, offer = captive.context, captive.offer
    if captive.at_home and not context.band.tally(NEVER_FREES):
        yield Option("ransom", "Ransom", partial(_ransom, captive), "For a price that both agree.")
        for other in context.inputs.offers:
            if other.warrior and (other.kind, other.by, other.to) == (STEP, offer.to, offer.by):
                own = Captive(context, other, other.warrior)
                if own.at_home:
                    label = f"Exchange for {own.warrior.name}"
                    yield Option(f"exchange-{own.warrior.id}", label, partial(_swap, captive, own))
    for fate in context.rules.all(OUTCOME):
        goes_home = RELEASE.id in fate.tags
        is_a_fate = captive.at_home if goes_home else FATE.id in fate.tags
        is_allowed = is_a_fate and not context.band.tally(CAPTIVE_FATE_BARRED, RESULT.about(fate))
        if is_allowed and is_open(context, fate.verbs, captive.who):
            deal_with = _send_home if goes_home else _dispose_of
            yield Option(fate.id, fate.name, partial(deal_with, captive, fate), fate.summary)


def _ransom(captive: Captive) -> None:
    context, name = captive.context, captive.warrior.name
    why = RollLabel("ransom", f"The ransom for {name}, in gold crowns")
    if price := context.player.ask(AskingPrice.of(why, context.inputs.rosters[captive.offer.by])):
        context.do(f"Ransom paid for {name}", Gold(amount=-price), warband=captive.offer.by)
        context.do(f"Ransom received for {name}", Gold(amount=price))
    terms = f"{name} is ransomed for {price} gc" if price else f"{name} goes free"
    context.require_agreement(terms)
    _release(captive)


def _swap(theirs: Captive, own: Captive) -> None:
    theirs.context.settle(own.offer)
    theirs.context.require_agreement(f"{theirs.warrior.name} is exchanged for {own.warrior.name}")
    _release(theirs)
    _release(own)


def _release(captive: Captive) -> None:
    context, warrior = captive.context, captive.at_home
    assert warrior, "only a captive who is still on his roster is let go"
    withheld = GEAR_WITHHELD.apply(context.rules, captive, ())
    returned = list(captive.warrior.equipment)
    for gear in withheld:
        returned.remove(gear)
    _take_gear(captive, withheld)
    context.do(
        f"{warrior.name} is free",
        *(Lose(warrior=warrior.id, trait=held) for held in warrior.traits if held.ref == HELD),
        *(Equip(warrior=warrior.id, gear=gear) for gear in returned),
        warband=captive.offer.by,
    )


def _take_gear(captive: Captive, taken: tuple[Gear, ...]) -> None:
    if taken:
        stashed = (Equip(warrior=None, gear=gear) for gear in taken)
        captive.context.do(f"Taken from {captive.warrior.name}", *stashed, warband=captive.offer.to)


def _send_home(captive: Captive, fate: NamedOutcome) -> None:
    _release(captive)
    use_outcome(captive.context, fate.id, None, other=captive.who)
    with captive.context.on_behalf_of(captive.offer.by):
        replace_leader(captive.context)


def _dispose_of(captive: Captive, fate: NamedOutcome) -> None:
    context, warrior = captive.context, captive.warrior
    if not use_outcome(context, fate.id, None, other=captive.who):
        if captive.at_home:
            _release(captive)
        return
    if context.band.tally(KEEPS_GEAR, RESULT.about(fate), 1):
        _take_gear(captive, captive.loot)
    if captive.at_home:
        with context.on_behalf_of(captive.offer.by):
            context.do(f"{warrior.name}: {fate.name}", Leave(warrior=warrior.id, fate=fate.name))
            replace_leader(context)
