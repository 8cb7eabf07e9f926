"""The special rules of one warband, as its club plays them."""

from collections.abc import Iterator

from wyrdhouse.odds.tables import ScoredEntry
from wyrdhouse.render.cards import Note, entry_note, is_replaced_lore
from wyrdhouse.rules import Entry, Rule
from wyrdhouse.rules.ruleset import EVERYONE
from wyrdhouse.warband.sheet import Band
from wyrdhouse.warband.traits import Mutation

_HEADINGS = {
    "item": "Equipment",
    "upgrade": "Equipment",
    "ability": "Special rules",
    "skill": "Skills",
    "spell": "Spells and prayers",
    "mutation": "Mutations",
    "injury": "Injuries and conditions",
    "condition": "Injuries and conditions",
}
_HELD = {*_HEADINGS, "warrior", "race", "list"}
"""An entry of these kinds concerns a warband only if the warband has it."""


def _holdings(band: Band) -> Iterator[Entry]:
    carried = (gear for warrior in band.roster.warriors for gear in warrior.equipment)
    refs = [ref for gear in (*carried, *band.roster.stash) for ref in gear.refs]
    refs += (held.ref for warrior in band.roster.warriors for held in warrior.traits)
    yield from band.rules.trait_set((*band.shared_refs, *refs), alone=True).traits
    for sheet in band.sheets:
        yield from (each for each in sheet.personal.traits if not is_replaced_lore(sheet, each))


def glossary(band: Band) -> dict[str, list[Note]]:
    """Describe everything that the warband's members carry and are, by heading."""
    found: dict[str, list[Note]] = {heading: [] for heading in _HEADINGS.values()}
    for entry in sorted(set(_holdings(band)), key=lambda entry: (entry.name, entry.ref)):
        kind = entry.ref.partition(".")[0]
        heading = entry.heading if isinstance(entry, Mutation) else _HEADINGS.get(kind)
        if heading and (note := entry_note(band.rules, entry)).text:
            found.setdefault(heading, []).append(note)
    return {heading: notes for heading, notes in found.items() if notes}


def house_rules(band: Band) -> list[Rule]:
    """List the active house rules, but not those about things that this warband lacks."""
    rules, held = band.rules, {entry.ref for entry in _holdings(band)}

    def concerns(rule: Rule) -> bool:
        touched = rules.touched.get(rule.id, ())
        if any(isinstance(rules.entry(ref), ScoredEntry) for ref in touched):
            return not held.isdisjoint(touched)
        kinds = {ref.partition(".")[0] for ref in touched}
        return EVERYONE.id in kinds or kinds.isdisjoint(_HELD) or not held.isdisjoint(touched)

    return [rule for rule in rules.rules.values() if rules.house_rule(rule.id) and concerns(rule)]
