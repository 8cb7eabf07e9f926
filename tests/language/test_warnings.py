"""Whatever a club writes that would do nothing is told to it, with the line and what to write."""

import json
import re
from functools import cache

import pytest

from tests.support.commands import wyrdhouse
from tests.support.manual import blocks
from tests.support.rules import ruleset
from wyrdhouse.app.packs import installed_packs, vocabulary
from wyrdhouse.app.rulesets import select
from wyrdhouse.rules import compiler
from wyrdhouse.rules.faults import gathering
from wyrdhouse.rules.review import review

MODIFIERS = {
    "{stat: max-size, add: 1, when: shooting}": "'shooting' is never true .* only in a shot",
    "{stat: max-size, add: 1, when: hero}": "only of one warrior. Ask .* with friend\\.",
    "{stat: max-size, add: experience}": "there is no 'experience' where max-size is read",
    "{stat: price, add: 1, when: enemy.hero}": "only where he faces one enemy",
    "{stat: to-hit, add: 1, when: won}": "'won' is never true .* only after a battle",
    "{stat: to-hit, add: 1, when: other.hero}": "write enemy.hero",
    "{stat: to-hit, add: 1, when: friend.hidden}": "friend. cannot ask about hidden",
    "{stat: armour-save, add: 1, when: item.axe}": "write enemy.item.axe",
    "{stat: parry-roll, add: 1, when: distance > 6}": "there is no 'distance'",
    "{stat: to-hit, add: 1, when: [hero, henchman]}": "write 'henchman or hero'",
    "{stat: to-hit, add: 1, when: [melee, shooting]}": "melee and shooting are never true together",
    "{stat: to-hit, add: 1, when: hero and not hero}": "both hero and not hero",
    "{stat: to-hit, add: 1, when: [hero, leader or henchman]}": "henchman and hero are never",
    "{stat: to-hit, add: 1, when: S > 4 and S < 3}": "no s meets",
    "{stat: price, add: 1, when: [item.sword, item.bow]}": "write 'item.bow or item.sword'",
    "{stat: price, add: 1, when: [warband.reikland, warband.skaven]}": "never true together",
    "{stat: Ld, add: 1, when: shooting}": "'shooting' is never true where Ld is read",
    "{stat: sidearm, set: 1}": "sidearm is never read from it. Put the modifier on the weapon",
    "{stat: dodge, set: 4}": "as the 'at_most: 2' of everyone.club.ours always lowers it",
    "{stat: dodge, at_most: 2}": "",
    "{stat: dodge, add: 1}": "",
    "{stat: to-hit, add: 1, when: [shooting, enemy.hero, henchman, not enemy.henchman]}": "",
    "{stat: price, add: 1, when: [item.sword, slot.melee, not starting]}": "",
    "{stat: max-size, add: 1, when: [friend.hero, friend.henchman, games-played > 3]}": "",
}
REACTIONS = {
    "{event: fells, when: won, do: {say: Ha}}": "'won' is never true in fells",
    "{event: turn-begins, when: melee, do: {say: Ha}}": "comes with such events as attacks",
    "{event: stands-up, when: other.hero, do: {say: Ha}}": "there is no other party",
    "{event: stands-up, do: {hit: 1, to: other}}": "'other' finds nobody in stands-up",
    "{event: stands-up, do: {hit: other.S}}": "'other.s' is always 0",
    "{event: stands-up, do: {strike: 1}}": "write 'to: random foe'",
    "{event: turn-begins, for: warband, when: hero, do: {say: Ha}}": "write 'for: each warrior'",
    "{event: turn-begins, for: warband, do: {hit: 1, to: enemy within 6}}": "stands nowhere",
    "{event: fells, do: {hit: hits}}": "'hits' is always 0 in fells: .* attacks, hits",
    "{event: fells, do: {gain: {gold: shards-found}}}": "only after a battle",
    "{event: fells, do: [{hit: loot}, {roll: D6, as: loot}]}": "Put {roll: D6, as: loot} before",
    "{event: fells, do: {say: 'He finds {loot}'}}": "{loot} is not filled in",
    "{event: fells, do: {recruit: zombie}}": "'recruit' cannot act in a battle",
    "{event: fells, do: {use: outcome.robbed}}": "cannot be used in a battle",
    "{event: fells, do: {use: lore.necromancy}}": "cannot be used in a battle",
    "{event: fells, do: cancel}": "nothing to cancel in fells. .* declares-charge",
    "{event: fells, for: battle, do: {say: Ha}}": "Add 'uses: 1'",
    "{event: fells, per: turn, do: {say: Ha}}": "'per' counts nothing without 'uses'",
    "{event: battle-ends, do: win}": "react to last-turn-ends",
    "{event: charges, when: inches-moved > 6, do: {say: Ha}}": "at a real table.* ask:",
    "{event: charges, do: {if: inches-moved > 6, ask: 'Far?', then: {say: Ha}}}": "",
    "{event: fells, do: []}": "its reaction to fells does nothing",
    "{event: fells, do: {if: hero}}": "this 'if' does nothing",
    "{event: fells, do: {roll: D6, rows: {7+: {say: Ha}}}}": "'7\\+' is never read: D6 scores",
    "{event: fells, do: {roll: 2D6 + 1, rows: {1-2: {say: Ha}}}}": "scores from 3 to 13",
    "{event: fells, do: {roll: D6, needs: 7, passed: {say: Ha}}}": "never passes",
    "{event: after-battle, do: {hit: 1}}": "'hit' cannot act between battles",
    "{event: after-battle, when: charging, do: {say: Ha}}": "only in a battle",
    "{event: after-battle, do: {miss: 1, to: hero within 6}}": "nobody is on a table",
    "{event: after-battle, do: {lose: {wounds: 1}}}": "there is no wounds to lose",
    "{event: after-battle, do: {take: item.bow, until: turn-ends}}": "leave out 'until'",
    "{event: after-battle, do: {boost: {to-hit: 1}}}": "only a characteristic is boosted",
    "{event: after-battle, do: reroll}": "react to injury-result",
    "{event: fells, for: battle, uses: 1, when: other.hero, do: {gain: {gold: D6}}}": "",
    "{event: fells, do: [{roll: D6, as: loot}, {gain: {gold: loot}}, {say: '{loot}'}]}": "",
    "{event: fells, do: {roll: D6 + S, rows: {9+: {say: Ha}}}}": "",
    "{event: turn-begins, do: {for: each foe, do: {hit: other.S, when: other.hero}}}": "",
    "{event: after-battle, when: [won, hero, kills > 0], do: {gain: {experience: 1}}}": "",
}
ENTRIES = {
    "ability.lonely: {adds: {S: 1}}": "nothing gives it to anybody",
    "skill.secret: {adds: {S: 1}}": "Give it 'lists'",
    "outcome.blast: {do: {hit: 2}}": "'hit' cannot act between battles",
    "item.bomb: {use: blast}": "",
    "find.odd: {like: find.well, does: {chart: {roll: D3, rows: {1-3: {}, 4: {gold: 1}}}}}": (
        "the row '4' is never read"
    ),
    "outcome.idle: {do: {say: Ha}}": "nothing leads to it",
    "step.adrift: {do: {say: Ha}}": "in no sequence",
    "step.late: {follows: experience, do: {hit: 1}}": "cannot act between battles",
    "step.early: {follows: recovery, when: hero, do: {say: Ha}}": "write 'for: each warrior'",
    "skill.brave: {lists: [combat], adds: {break-point: 1}}": "when: friend.has.brave",
    "item.cheap: {like: item.sword, adds: {price: -1}}": "when: item.cheap",
    "skill.fussy: {lists: [combat], learners: charging}": "never true in its 'learners'",
    "limit.odd: {of: models, when: hero, at_most: 3}": "never true in its 'when'",
    "skill.both: {lists: [combat], sets: {parry: 1}, modifiers: [{stat: parry, set: 2}]}": (
        "the highest counts. Write 'at_most: 1'"
    ),
    "outcome.bang: {do: {hit: 1}}": "'hit' cannot act between battles",
    "step.boom: {follows: experience, do: {use: outcome.bang}}": "cannot be used between battles",
    "skill.keen: {lists: [combat], modifiers: [{stat: max-size, add: 1, when: hero}]}": "",
    "skill.rich: {lists: [combat], reacts: [{event: explored, for: warrior, do: {say: Ha}}]}": (
        "runs it for every warrior .* Leave out 'for'"
    ),
    "skill.kind: {lists: [combat], reacts: [{event: explored, for: each warrior, do: lead}]}": "",
    "limit.few: {of: models, counts: [item.sword, item.bow], at_most: 3}": "",
}
"""Each line that a club might write, with a pattern in its warning, or nothing if it has none."""

LINES = (
    *("id: club", "rules:", "  ours:", "    modifiers:"),
    *(f"      - {each}" for each in MODIFIERS),
    "    reacts:",
    *(f"      - {each}" for each in REACTIONS),
    "    add:",
    *(f"      {each}" for each in ENTRIES),
)
CASES = MODIFIERS | REACTIONS | ENTRIES


@cache
def warnings():
    return ruleset(pack="\n".join(LINES)).warnings


@pytest.mark.parametrize("written", CASES)
def test_a_line_is_warned_of_only_if_it_does_nothing(written):
    number = next(n for n, line in enumerate(LINES, 1) if line.endswith(written))
    told = [each for each in warnings() if each.startswith(f"club.yaml:{number}: ")]
    if CASES[written]:
        assert any(re.search(CASES[written], each) for each in told), told
    else:
        assert not told


@pytest.mark.slow
@pytest.mark.parametrize("packs", ["buckner,border-town,sewers,madness", "streamlined"])
def test_the_shipped_packs_would_raise_none_if_a_club_had_written_them(packs, monkeypatch):
    everyone = {rule for pack in installed_packs() for rule in pack.rules}
    found, mentions = [], compiler.mentions

    def reviewing(entries, *others):
        with gathering() as faults:
            found.append(review(entries, vocabulary(), everyone, entries, faults))
        return mentions(entries, *others)

    monkeypatch.setattr(compiler, "mentions", reviewing)
    monkeypatch.setattr("wyrdhouse.rules.review.check_size", lambda *_: None)  # Core is larger.
    compiler.compile_rules(installed_packs(), select(packs), vocabulary())
    assert found == [[]]


def test_rules_check_prints_a_warning(tmp_path):
    pack = tmp_path / "club.yaml"
    pack.write_text("id: club\nrules:\n  ours:\n    reacts: [{event: fells}]\n", encoding="utf-8")
    done = wyrdhouse("rules", "check", "--rules", pack, "--json")
    (warning,) = json.loads(done.out)["warnings"]
    assert warning.startswith(f"{pack}:4: club.ours: its reaction to fells does nothing")


def _is_a_pack(text):
    return re.search(r"^id: .*^rules:", text, re.DOTALL | re.MULTILINE)


@pytest.mark.slow
@pytest.mark.parametrize("pack", [b for b in blocks("yaml") if _is_a_pack(b.text)], ids=str)
def test_no_pack_in_the_manual_is_warned_of(pack):
    assert not [each for each in ruleset(pack=pack.text).warnings if each.startswith("club.yaml")]


@pytest.mark.parametrize(("when", "is_warned"), [("won", True), ("not other.hero", False)])
def test_the_condition_of_a_marker_is_reviewed_as_its_verbs_are(when, is_warned):
    pack = f"""
    id: club
    rules:
      traps:
        add: {{marker.pit: {{when: {when}, do: {{hit: 1}}}}}}
        reacts: [{{event: fells, do: {{place: pit}}}}]
    """
    warnings = ruleset("club", pack=pack).compiled["warnings"]
    assert ["'won' is never true" in each for each in warnings] == [True] * is_warned
