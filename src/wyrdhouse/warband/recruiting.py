"""Making new warriors, and the effects that hire them."""

import itertools
from collections.abc import Sequence

from wyrdhouse.dice import Dice, Option, Player, Roll, RollLabel
from wyrdhouse.warband import prices, training
from wyrdhouse.warband.bans import ban_on
from wyrdhouse.warband.effects import Effect, Gain, Gold, Join, Lead
from wyrdhouse.warband.items import ITEM
from wyrdhouse.warband.limits import excess, warrior_breaches
from wyrdhouse.warband.lists import WARRIOR, Rank, WarriorType
from wyrdhouse.warband.roster import Gear, HeldTrait, Warrior
from wyrdhouse.warband.sheet import Band, Sheet
from wyrdhouse.warband.traits import SKILL_LIST, SPELL, Skill, Spell
from wyrdhouse.warband.wording import with_counts


def free_gear(sheet: Sheet) -> tuple[Gear, ...]:
    owed = prices.free_items(sheet)
    owed.subtract(gear.item for gear in sheet.warrior.equipment if not gear.upgrades)
    free = (Gear(item=item_id, bound=True) for item_id in owed.elements())
    return tuple(gear for gear in free if not ban_on(sheet.rules, *gear.refs))


def with_free_gear(sheet: Sheet) -> Warrior:
    """Give him the free gear that he lacks, unless that would be more than he may carry."""
    before = excess(warrior_breaches(sheet))
    for gear in free_gear(sheet):
        if excess(warrior_breaches(armed := sheet.with_gear(gear))) <= before:
            sheet = armed
    return sheet.warrior


def with_gear_bound(sheet: Sheet, *, starting: bool) -> Warrior:
    """Mark what a recruit came with, which he can never sell or hand on."""
    lines = zip(sheet.warrior.equipment, prices.gear_bill(sheet, starting=starting), strict=True)
    return sheet.warrior.but(equipment=tuple(gear.but(bound=x.brought) for gear, x in lines))


def kit_name(band: Band, kit: Sequence[str]) -> str:
    return ", ".join(with_counts(band.rules.get(ITEM, each).name for each in kit))


def bare_recruit(band: Band, warrior_type: WarriorType, kit: int = 0) -> Warrior:
    """Make a recruit who has only his kit. This is quick, and enough to judge whom he serves."""
    fixed = warrior_type.kits[kit] if warrior_type.kits else ()
    return Warrior(
        id=band.roster.next_id,
        name=warrior_type.name,
        type=warrior_type.id,
        rank=warrior_type.rank,
        experience=warrior_type.experience,
        equipment=tuple(Gear(item=each) for each in fixed),
    )


def new_recruit(
    band: Band,
    warrior_type: WarriorType,
    *,
    count: int = 1,
    name: str = "",
    kit: int = 0,
    gear: Sequence[Gear] = (),
    traits: Sequence[HeldTrait] = (),
    starting: bool = False,
) -> Warrior:
    """Make a recruit, not on the roster yet, with his free dagger or his kit, and `gear`."""
    fixed = bare_recruit(band, warrior_type, kit).equipment
    warrior = Warrior(
        id=band.roster.next_id,
        name=name or band.roster.unused_name(warrior_type.called or warrior_type.name),
        type=warrior_type.id,
        rank=warrior_type.rank,
        count=count,
        experience=warrior_type.experience,
        equipment=(*fixed, *gear),
        traits=tuple(traits),
    )
    return with_gear_bound(Sheet(band, with_free_gear(Sheet(band, warrior))), starting=starting)


def joining(band: Band, warrior: Warrior) -> list[Effect]:
    """Return the effects by which he joins, unpaid for. The list's own leader takes command.

    If the list has none, the first Hero does. Whoever `comes_with` him joins too.
    """
    leads = (warrior_type := Sheet(band, warrior).type) and warrior_type.leader
    if band.picks_its_leader and band.roster.leader is None:
        leads = warrior.rank is Rank.HERO
    effects: list[Effect] = [Join(warrior=warrior), *([Lead(warrior=warrior.id)] if leads else [])]
    for type_id in warrior_type.comes_with if warrior_type else ():
        companion = new_recruit(band.after(effects), band.rules.get(WARRIOR, type_id))
        effects.append(Join(warrior=companion))
    return effects


def hiring(band: Band, warrior: Warrior, *, starting: bool = False) -> list[Effect]:
    """Return the effects by which he joins, and is paid for with his gear and mutations."""
    price = prices.model_cost(Sheet(band, warrior), starting=starting) * warrior.count
    return [*joining(band, warrior), *([Gold(amount=-price)] if price else [])]


def random_spell(sheet: Sheet, dice: Dice, key: str) -> Spell | None:
    """Roll on his lore until a spell that he lacks comes up. Return None if he has them all."""
    lore, lacking = training.lore(sheet), training.unknown_spells(sheet)
    spells = [sheet.rules.get(SPELL, each) for each in lore.spells] if lore else []
    if lore is None or not any(spell in lacking for spell in spells):
        return None
    for attempt in itertools.count():
        why = RollLabel(f"{key}/{attempt}", f"{sheet.warrior.name}: spell of {lore.name}")
        spell = spells[dice.roll(Roll(1, len(spells)), why) - 1]
        if spell in lacking:
            break
    return spell


def rolled_spells(sheet: Sheet, dice: Dice, key: str) -> list[Spell]:
    """Make each of his rolls for one starting spell, and return the spells that he picks from."""
    rolls = training.spell_rolls(sheet)
    keys = (f"{key}/roll-{number + 1}" if number else key for number in range(rolls))
    return list(dict.fromkeys(filter(None, (random_spell(sheet, dice, each) for each in keys))))


def _next_pick(sheet: Sheet, dice: Dice, player: Player, key: str) -> Spell | Skill | None:
    choose = f"{sheet.warrior.name}: choose a"
    if training.spells_due(sheet) and (lacking := training.unknown_spells(sheet)):
        why = RollLabel(f"first-spell/{key}", f"{choose} spell")
        is_free = training.chooses_next_spell(sheet)
        if spells := lacking if is_free else rolled_spells(sheet, dice, why.key):
            return player.choose(why, [Option(s.id, s.name, s, s.summary) for s in spells])
    if training.skills_due(sheet) and (learnable := training.learnable_skills(sheet)):
        skills = [
            Option(s.id, s.name, s, s.summary, sheet.rules.get(SKILL_LIST, s.lists[0]).name)
            for s in learnable
        ]
        return player.choose(RollLabel(f"first-skill/{key}", f"{choose} skill"), skills)
    return None


def starting_picks(sheet: Sheet, dice: Dice, player: Player) -> list[Effect]:
    """Roll or choose the spells and free skills that are still due to a warrior on the roster."""
    effects: list[Effect] = []
    while learned := _next_pick(sheet, dice, player, f"{sheet.warrior.id}/{len(effects)}"):
        held = HeldTrait(ref=learned.ref)
        effects.append(Gain(warrior=sheet.warrior.id, trait=held))
        sheet = sheet.with_trait(held)
    return effects


def recruit(
    band: Band, warrior: Warrior, dice: Dice, player: Player, *, starting: bool = False
) -> list[Effect]:
    """Hire a `new_recruit`, pay for him, and give him his first spells and skills."""
    effects = hiring(band, warrior, starting=starting)
    return [*effects, *starting_picks(band.after(effects).sheet(warrior.id), dice, player)]
