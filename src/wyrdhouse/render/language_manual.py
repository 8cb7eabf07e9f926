"""The reference to the rule language, as lists of words and as a page of the manual."""

from collections.abc import Iterable, Iterator
from inspect import cleandoc
from typing import NamedTuple

from wyrdhouse.render.manual import own_fields, table, takes, written_term
from wyrdhouse.render.words.voice import ENDS, sentence, series
from wyrdhouse.rules.field_docs import field_docs
from wyrdhouse.rules.language import control
from wyrdhouse.rules.language.reactions import EventKind
from wyrdhouse.rules.language.verb import VERBS, Verb
from wyrdhouse.rules.targets import Selector, Whom
from wyrdhouse.rules.vocabulary import Vocabulary

_TARGETS = {
    Whom.SELF: "He himself",
    Whom.OTHER: "The other party to the event, such as the charger or the victim",
    Whom.TARGET: "The model at whom a spell was aimed, or else the other",
    Whom.GIVER: "Whoever gave him the trait in this battle. In a spell, write `caster`",
    Whom.LEADER: "His warband's leader",
    Whom.HERO: "A Hero of his warband",
    Whom.HENCHMAN: "A henchman of his warband",
    Whom.WARRIOR: "Any warrior of his warband, himself too",
    Whom.FRIEND: "Any warrior of his warband but himself",
    Whom.ENEMY: "A warrior of an enemy warband, or a neutral who is not harmless",
    Whom.FOE: "A model with whom he is in close combat",
    Whom.MODEL: "Any model on the table but himself",
    Whom.NEUTRAL: "A model who fights for no warband",
    Whom.WARBAND: "His warband as a whole",
    Whom.OPPONENT: "An enemy warband as a whole",
    Whom.SIDE: "Any warband in the battle, his own too",
    Whom.BATTLE: "The battle as a whole",
}
_TARGET_PARTS = {
    f"{Selector.EACH} TARGET": "All of them. This is meant if no such word is given",
    f"{Selector.CHOSEN} TARGET": "One, whom the player picks",
    f"{Selector.RANDOM} TARGET": "One, by a roll",
    f"{Selector.NEAREST} TARGET": "The nearest, in a battle",
    "TARGET within N": "Those within N inches of him, or at 0, in close combat with him",
    "TARGET within N of X": "The same, measured from another, such as `target`",
    "TARGET within N of post": "The same, measured from the place where he was first set up",
    "TARGET in line within N": "Those on a line of N inches from him through the target",
    "TARGET with highest N": "Those with the highest of that amount, or with `lowest`, the lowest",
    "TARGET who CONDITION": "Those who meet the condition",
}
_COUNTED_DURATIONS = {
    "N rounds": "For so many close combat phases",
    "N turns": "Until so many of his own turns have ended",
    "N game turns": "Until the giver's turn has come round so many times",
    "N battles": "For so many battles",
}
_COMPOUND_NUMBERS = {
    "other.NUMBER": "That number of the other party. `enemy.` means the same",
    "opponent.NUMBER": "That number of the best-rated enemy warband",
    "track.ID": "His points on that track",
    "stat.ID": (
        "What modifiers make of that stat for him, counting from 0. Between battles, a "
        "characteristic, a fee or a size is given in full"
    ),
    "pool.ID": "The points that are left in that pool, in a battle",
    "felled.TYPE": "The neutral or lent models of that type that he has felled, in a battle",
    "mount.Ld": "That characteristic of the animal that he rides or has left, in a battle",
    "roster.Ld": "That characteristic as his roster has it, whatever a battle has done to it",
    "warband.NUMBER": "That number of his whole warband, between battles",
    "stash.ITEM": "How many items with that id or tag are in the stash, between battles",
    "price.ITEM": "What that item costs him before any dice, between battles",
    "held.KIND.ID": "How many times he has that trait or item on his roster",
    "fact.ID": "How often that has been noted, of him or his group, or of his warband as a whole",
    "carried.MARKER": "Those that he or the warband carries, or took off the table",
    "secured.MARKER": "Those that he or the warband took off the table by an exit",
    "loose.MARKER": "Those that lie on the table",
    "controlled.MARKER": "Those that the warband holds against the enemy",
    "maximum.W": "His maximum for that characteristic, between battles",
    "count(TARGET)": "How many models that target means, or of `sides` and `opponents`, warbands",
}


class WordMeaning(NamedTuple):
    word: str
    meaning: str
    details: str = ""


def _listed(meanings: Iterable[tuple[str, str]]) -> list[WordMeaning]:
    return [WordMeaning(str(word), sentence(meaning)) for word, meaning in meanings]


def events(vocabulary: Vocabulary) -> list[WordMeaning]:
    ordered = sorted(vocabulary.events.values(), key=lambda kind: not kind.in_battle)
    return [WordMeaning(k.id, sentence(k.meaning), " ".join(_brings(k))) for k in ordered]


def _brings(kind: EventKind) -> Iterator[str]:
    levels = series((f"the {level}" for level in kind.handlers), "or")
    yield f"{'In a battle' if kind.in_battle else 'Between battles'}, for {levels}."
    if kind.other:
        yield f"The other is {kind.other}."
    if kind.terms:
        yield f"Terms: {', '.join(f'`{term}`' for term in kind.terms)}."
    yield from (f"`{name}`: {sentence(meaning)}" for name, meaning in kind.numbers.items())
    if kind.cancels:
        yield f"`cancel` stops {kind.cancels}."


def verbs(vocabulary: Vocabulary) -> list[WordMeaning]:
    return [
        WordMeaning(word, _about(verb), f"{_where(verb, vocabulary)} Fields: {_keys(verb)}.")
        for word, verb in VERBS.items()
    ]


def _about(verb: type[Verb]) -> str:
    return " ".join(cleandoc(verb.__doc__ or "").split())


def _keys(verb: type[Verb]) -> str:
    return ", ".join(field.alias or name for name, field in own_fields(verb).items())


def _where(verb: type[Verb], vocabulary: Vocabulary) -> str:
    places = {scope.in_battle for scope in vocabulary.scopes if verb in scope.verbs}
    if verb.__module__ == control.__name__ or len(places) != 1:
        return "It works anywhere."
    return f"It works only {'in a battle' if True in places else 'between battles'}."


def terms(vocabulary: Vocabulary) -> list[WordMeaning]:
    return _listed(
        sorted((written_term(t).strip("`"), t.meaning) for t in vocabulary.terms.values())
    )


def stats(vocabulary: Vocabulary) -> list[WordMeaning]:
    return _listed(sorted((stat.id, stat.meaning) for stat in vocabulary.stats.values()))


def numbers(vocabulary: Vocabulary) -> list[WordMeaning]:
    named = sorted((each.id, each.meaning) for each in vocabulary.quantities.values())
    return _listed((*named, *_COMPOUND_NUMBERS.items()))


def targets() -> list[WordMeaning]:
    return _listed((*((whom, _TARGETS[whom]) for whom in Whom), *_TARGET_PARTS.items()))


def durations() -> list[WordMeaning]:
    return _listed((*ENDS.items(), *_COUNTED_DURATIONS.items()))


def language_page(vocabulary: Vocabulary) -> str:
    parts = [
        "# The language of rules",
        "A rule reacts to [events](#events) with [verbs](#verbs), whose fields take "
        "[targets](#targets), [durations](#durations) and amounts of [numbers](#numbers). "
        "[The vocabulary](vocabulary.md) has the terms of conditions, and "
        "[Writing a pack](writing-a-pack.md) shows how. `wyrdhouse rules words` lists the same. "
        "This page is generated by `wyrdhouse rules manual docs`.",
        "## Events",
        '"He" is whoever holds the trait. An event comes for the first of those named, unless '
        "`for: warband` or `for: battle` picks another of them.",
        table(("event", "when", "what it brings"), _rows(events(vocabulary))),
        "## Verbs",
        "Every verb may have these fields too.",
        _fields(Verb),
        *(
            f"### {word}\n\n{_about(verb)} {_where(verb, vocabulary)}\n\n{_fields(verb)}"
            for word, verb in VERBS.items()
        ),
        "## Targets",
        _meanings("target", targets()),
        "## Durations",
        _meanings("until", durations()),
        "## Numbers",
        "An amount joins numbers and dice with `+`, `-`, `*` and `/`, and with `min()`, `max()`, "
        "`up()` and `down()`, as in `M + best of 2D6`. A condition compares two amounts.",
        _meanings("number", numbers(vocabulary)),
    ]
    return "\n\n".join(parts) + "\n"


def _rows(words: Iterable[WordMeaning]) -> Iterator[tuple[str, str, str]]:
    return ((f"`{word}`", meaning, details) for word, meaning, details in words)


def _meanings(heading: str, words: Iterable[WordMeaning]) -> str:
    return table((heading, "meaning"), (row[:2] for row in _rows(words)))


def _fields(verb: type[Verb]) -> str:
    docs, fields = field_docs(verb), own_fields(verb).items()
    rows = ((f"`{f.alias or name}`", takes(f.annotation), docs.get(name, "")) for name, f in fields)
    return table(("field", "takes", "meaning"), rows)
