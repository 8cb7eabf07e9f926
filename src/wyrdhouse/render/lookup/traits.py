"""The articles on skills, spells and special rules."""

from collections.abc import Iterator

from wyrdhouse.render.cards import Note
from wyrdhouse.render.lookup.contents import ArticlePoint, ArticleSection
from wyrdhouse.render.lookup.index import GRADED_SUBJECTS, index, lores_with
from wyrdhouse.render.lookup.warriors import points_on, references_to
from wyrdhouse.render.words.house_rules import card_text
from wyrdhouse.rules import Entry, Ruleset, Trait
from wyrdhouse.rules.caches import per_ruleset
from wyrdhouse.warband.lists import WARRIOR, WarbandList, WarriorType
from wyrdhouse.warband.traits import LORE, SKILL_LIST, Ability, Mutation, Skill, Spell


def _leads_to(entry: Entry | None) -> Iterator[str]:
    """Yield the refs of an entry's warriors, of what it grants, and of what it may learn from."""
    if isinstance(entry, Trait):
        yield from entry.grants
    if isinstance(entry, WarbandList):
        yield from map(WARRIOR.ref, entry.warriors)
    if isinstance(entry, WarriorType | Ability):
        yield from map(SKILL_LIST.ref, entry.skill_lists)
    if isinstance(entry, Ability) and entry.lore:
        yield LORE.ref(entry.lore)


@per_ruleset(1)
def _holders(rules: Ruleset) -> dict[str, list[Entry]]:
    """Map each trait, skill list and lore to the lists, hirelings and items that come with it."""
    found: dict[str, list[Entry]] = {}
    for line in (line for subject in GRADED_SUBJECTS for line in index(rules, subject)):
        reached = [line.entry.ref]
        for ref in reached:  # The list grows as it is read.
            reached.extend(each for each in _leads_to(rules.entry(ref)) if each not in reached)
            found.setdefault(ref, []).append(line.entry)
    return found


def _found_with(rules: Ruleset, *entries: Entry) -> tuple[ArticlePoint, ...]:
    holders = (each for entry in entries for each in _holders(rules).get(entry.ref, ()))
    return references_to(dict.fromkeys(holders))


def difficulty(spell: Spell) -> str:
    return "Automatic" if spell.difficulty is None else f"{spell.difficulty}+"


def trait_opening(rules: Ruleset, trait: Trait) -> ArticlePoint:
    facts = []
    if isinstance(trait, Spell):
        facts.append(("Difficulty", difficulty(trait)))
    elif isinstance(trait, Mutation) and trait.cost is not None:
        facts.append(("Cost", f"{trait.cost} gc"))
    return ArticlePoint(Note("", card_text(rules, trait)), facts=tuple(facts))


def trait_sections(rules: Ruleset, trait: Trait) -> Iterator[ArticleSection]:
    granted = rules.trait_set(trait.grants, alone=True).traits
    yield ArticleSection("It also gives", points_on(rules, granted))
    if isinstance(trait, Spell):
        yield ArticleSection("Cast by", _found_with(rules, *lores_with(rules, trait)))
    elif isinstance(trait, Skill):
        lists = (rules.get(SKILL_LIST, each) for each in trait.lists)
        yield ArticleSection(
            "A special skill of", _found_with(rules, *(x for x in lists if x.special))
        )
    yield ArticleSection("Comes with", _found_with(rules, trait))
