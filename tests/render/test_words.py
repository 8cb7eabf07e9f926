"""Rules that are written as data, told in plain words."""

import re

import pytest

from tests.support.rules import ruleset
from tests.support.warbands import reikland
from wyrdhouse.app.house_rules.rulebook import rulebook
from wyrdhouse.app.packs import vocabulary
from wyrdhouse.render.cards import card
from wyrdhouse.render.glossary import glossary
from wyrdhouse.render.words import terms, voice
from wyrdhouse.render.words.entries import describe
from wyrdhouse.render.words.house_rules import rule_sentences
from wyrdhouse.render.words.verbs import clause
from wyrdhouse.rules import Selection
from wyrdhouse.rules.language.fields import Ends
from wyrdhouse.rules.language.verb import VERBS, Verb
from wyrdhouse.rules.targets import Target, Whom

AN_ID = re.compile(r"\b[a-z][\w-]+\.[a-z][\w-]+|[`{}_]")
CLUB = """
id: club
rules:
  bloodlust:
    reacts:
      - {event: fells, when: not frenzied, do: {roll: D6, rows: {4+: {give: ability.frenzy}}}}
  bully:
    summary: The strong push the weak about.
    reacts:
      - event: charges
        when: S > other.T and not other.hero
        uses: 1
        do: {test: Ld, to: other, failed: {become: stunned, to: other}}
  wages:
    reacts: [{event: after-battle, for: warband, when: won, do: {gain: {gold: 2D3x10}}}]
  veterans:
    modifiers:
      - {stat: to-hit, add: "min(2, experience / 10)", when: [hero, wields.sword]}
      - {stat: ward-save, set: 2, when: enemy.mounted}
      - {stat: ignores-fear, set: 1, when: leader}
  no-scouts: {ban: [warrior.halfling-scout, item.sling]}
  second-wind:
    add:
      skill.second-wind:
        lists: [combat]
        reacts: [{event: stands-up, do: {boost: {S: D3}, until: 2 turns}}]
  keen-swords:
    patch:
      item.sword: {reacts: [{event: wounds, do: {hit: 1, strength: 3, to: other}}]}
"""


@pytest.fixture(scope="module")
def rules():
    return ruleset(pack=CLUB)


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        (
            "bloodlust",
            "When he puts a model out of action, if he is not frenzied: roll a D6. "
            "On 4+, he gains Frenzy until the battle ends.",
        ),
        (
            "bully",
            "When his charge reaches its target (at most once a battle), if the target is not a "
            "Hero and his Strength is more than the target's Toughness: the target takes a test "
            "(Leadership). If failed, the target is stunned.",
        ),
        (
            "wages",
            "When those who fought are about to roll for injury, once for each warband, "
            "if the warband won the battle: the warband gains 2D3x10 gc.",
        ),
        (
            "veterans",
            "If he is a Hero and he wields Sword: +(the lowest of 2 and his experience ÷ 10) to "
            "rolls to hit. If the enemy is riding: his special save: 5+. "
            "If he is the leader: he takes no fear tests.",
        ),
        ("no-scouts", "Bans Halfling Scout and Sling."),
    ],
)
def test_a_rule_is_told_in_words(rules, rule, words):
    assert " ".join(rule_sentences(rules, f"club.{rule}")) == words


@pytest.mark.parametrize("word", VERBS)
def test_every_verb_has_words(word):
    assert clause.dispatch(VERBS[word]) is not clause.dispatch(Verb), "see render/words/verbs/"


def test_every_event_target_and_duration_has_words(rules):
    for event in vocabulary().events.values():
        assert " " in event.meaning
        assert not AN_ID.search(f"{event.meaning} {event.other}")
    assert all(voice.Voice(rules).target(Target(whom)) for whom in Whom)
    assert voice.ENDS.keys() == set(Ends)


def test_the_words_for_terms_numbers_and_stats_are_for_ones_that_exist():
    known = vocabulary()
    assert not terms.TERMS.keys() - known.terms.keys()
    assert not terms.NUMBERS.keys() - known.quantities.keys()
    assert not {*terms.STATS, *terms.SAVES, *terms.DENIALS} - known.stats.keys()


@pytest.mark.slow
def test_no_shipped_entry_is_told_with_an_id():
    rules = ruleset("madness,sewers,border-town")
    told = {ref: " ".join(describe(rules, rules.entry(ref))) for ref in rules.compiled["entries"]}
    assert sum(map(bool, told.values())) > 500
    assert not {ref: words for ref, words in told.items() if AN_ID.search(words)}


def test_the_rulebook_shows_the_words_beside_a_summary_or_in_its_place():
    (chapter,) = rulebook(Selection(club_packs={"club.yaml": CLUB}))
    articles = {each.rule.id.removeprefix("club."): each for each in chapter.articles}
    assert articles["bloodlust"].summary.startswith("When he puts a model out of action")
    assert articles["bully"].summary == "The strong push the weak about."
    assert "the target is stunned" in articles["bully"].workings[0]
    (change,) = articles["keen-swords"].changes
    swords, words = change.split(": ", 1)
    assert {"Ienh-Khain", "Sword"} <= set(swords.split(", "))
    assert words == "When he wounds a model: the victim takes 1 hit at Strength 3."


def test_a_roster_tells_what_has_no_summary_or_has_been_patched(rules):
    band = reikland("sword, skill.second-wind", rules=rules)
    for by_heading in (card(band.sheets[0]).notes, glossary(band)):
        texts = {note.name: note.text for notes in by_heading.values() for note in notes}
        assert texts["Second wind"] == "When he stands up: he has +D3 to Strength for 2 turns."
        assert texts["Sword"].startswith(rules.entry("item.sword").summary)
        assert texts["Sword"].endswith("the victim takes 1 hit at Strength 3.")
