"""This is the exploration step, with the finds that data cannot describe."""

from wyrdhouse.campaign.advances import roll_advances
from wyrdhouse.campaign.exploration import EXPLORATION, explore
from wyrdhouse.campaign.language.results import resolve
from wyrdhouse.campaign.outcomes import Outcome
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.campaign.succession import replace_leader
from wyrdhouse.campaign.trade.hirelings import hired_swords
from wyrdhouse.campaign.trade.item_uses import use_at_once
from wyrdhouse.campaign.trade.menus import Menu, run_menu
from wyrdhouse.campaign.trade.recruits import reinforcements
from wyrdhouse.dice import TWO_D6, Option, RollLabel
from wyrdhouse.rules import Stat
from wyrdhouse.rules.when import Predicate
from wyrdhouse.warband.effects import Equip, Gain, Gold, Lose, Unequip
from wyrdhouse.warband.gear import gear_key
from wyrdhouse.warband.items import ITEM, Slot
from wyrdhouse.warband.lists import Rank
from wyrdhouse.warband.roster import Gear, HeldTrait
from wyrdhouse.warband.wording import gear_name

TUNNEL_PLACES = Stat("tunnel-places", "How many warriors may start the battle in the tunnels")
MAY_TUNNEL = Stat("may-tunnel", "He may start the battle in the tunnels")


def explore_the_ruins(context: StepContext) -> None:
    if not context.roster.warriors:
        return
    use_at_once(context)
    # Noted first, so that what this search finds is kept for the next.
    spent = _tagged(context, "next-exploration")
    if "opponent.warband.sigmarite" in context.facts:
        spent += _tagged(context, "until-sigmarites")
    explore(context, context.rules.get(EXPLORATION, "ruins"))
    if spent:
        context.do("Over and done with", *(Lose(warrior=None, trait=held) for held in spent))
    use_at_once(context)
    replace_leader(context)
    roll_advances(context)


def _tagged(context: StepContext, tag: str) -> list[HeldTrait]:
    entries = ((held, context.rules.entry(held.ref)) for held in context.roster.traits)
    return [held for held, entry in entries if entry and tag in entry.tags]


def enlist_a_prisoner(context: StepContext, _: str | None) -> None:
    why, humans = RollLabel("prisoner", "A prisoner would join"), Predicate.parse("is.human")
    menu = Menu(why, lambda: reinforcements(context, free=humans), repeats=False)
    run_menu(context, menu, "Send him home")


def call_in_a_favour(context: StepContext, _: str | None) -> None:
    why = RollLabel("favour", "Who owes the favour?")
    menu = Menu(why, lambda: hired_swords(context, free=True), repeats=False)
    run_menu(context, menu, "Nobody")


def bless_a_weapon(context: StepContext, _: str | None) -> None:
    """A group is equipped alike, so the weapon is a Hero's or lies in the stash."""
    heroes = (each for each in context.roster.warriors if each.rank is Rank.HERO)
    owners = [*((h.id, h.name, h.equipment) for h in heroes), (None, "Stash", context.roster.stash)]
    options = [
        Option(
            f"{holder or 'stash'}/{gear_key(gear)}",
            gear_name(context.rules, gear),
            (holder, gear),
            group=name,
        )
        for holder, name, pieces in owners
        for gear in sorted(dict.fromkeys(pieces), key=lambda gear: gear.bound)
        if _can_be_blessed(context, gear)
    ]
    if options:
        holder, gear = context.player.choose(RollLabel("blessing", "Bless which weapon?"), options)
        blessed = Equip(warrior=holder, gear=gear.but(upgrades=(*gear.upgrades, "blessed")))
        context.do("Blessed", Unequip(warrior=holder, gear=gear), blessed)


def _can_be_blessed(context: StepContext, gear: Gear) -> bool:
    item = context.rules.find(ITEM, gear.item)
    is_weapon = item is not None and item.slot in (Slot.MELEE, Slot.MISSILE)
    return is_weapon and "blessed" not in gear.upgrades


def ransack_the_merchants_house(context: StepContext, _: str | None) -> None:
    why = RollLabel("find/merchants-house", "Merchant's House")
    first, second = context.dice.throw(TWO_D6, why)
    if first == second:
        symbol = Outcome(name="a Freetraders' symbol", to="hero", carries=("freetraders-symbol",))
        resolve(context, symbol, why)
    else:
        context.do(why.text, Gold(amount=5 * (first + second)))


def enter_the_tunnels(context: StepContext) -> None:
    """Ask who starts in the tunnels. A group goes whole or not at all."""
    places = context.band.tally(TUNNEL_PLACES).value
    while options := [
        Option(sheet.warrior.id, sheet.warrior.name, sheet.warrior)
        for sheet in context.band.sheets
        if sheet.warrior.count <= places
        and not sheet.warrior.misses
        and sheet.tally(MAY_TUNNEL)
        and "has.in-the-tunnels" not in sheet.facts
    ]:
        why = RollLabel(f"tunnels/{places}", f"Who starts in the tunnels? ({places} more may)")
        warrior = context.player.choose(why, [Option("done", "Done", None), *options])
        if warrior is None:
            return
        below = HeldTrait(ref="condition.in-the-tunnels", battles=1)
        context.do("Into the tunnels", Gain(warrior=warrior.id, trait=below))
        places -= warrior.count
