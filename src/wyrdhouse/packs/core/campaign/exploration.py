"""This is the exploration step, with the finds that data cannot describe."""

from wyrdhouse.campaign.advances import roll_advances
from wyrdhouse.campaign.exploration import EXPLORATION, explore
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.campaign.succession import replace_leader
from wyrdhouse.campaign.trade.hirelings import hired_swords
from wyrdhouse.campaign.trade.item_uses import use_at_once
from wyrdhouse.campaign.trade.menus import Menu, run_menu
from wyrdhouse.campaign.trade.recruits import reinforcements
from wyrdhouse.dice import Option, RollLabel
from wyrdhouse.rules import Flag, Stat
from wyrdhouse.rules.when import Predicate
from wyrdhouse.warband.effects import Gain, Lose
from wyrdhouse.warband.roster import HeldTrait

TUNNEL_PLACES = Stat("tunnel-places", "How many warriors may start the battle in the tunnels")
MAY_TUNNEL = Flag("may-tunnel", "He may start the battle in the tunnels")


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
