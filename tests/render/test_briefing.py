"""A scenario's briefing: its words, its map and its printout."""

import re
from io import BytesIO
from xml.etree.ElementTree import fromstring

import pytest
from pypdf import PdfReader

from tests.support.rules import house_rule, ruleset
from tests.support.scenarios import HOARD
from wyrdhouse.battle.scenarios import SCENARIOS
from wyrdhouse.render.briefing import briefing
from wyrdhouse.render.briefing.map import MapSort
from wyrdhouse.render.briefing.map_svg import map_svg
from wyrdhouse.render.briefing.pdf import briefing_pdf

GUARDED_HOARD = HOARD.replace("summary: The warband holds the hoard., ", "") + (
    "        models: {summon: zombie, number: D3, at: within 3 of marker.hoard}\n"
    "        exits: {role: attacker, by: any edge, who: carries.hoard}\n"
)
"""The manual's hoard, with more to draw, and a way to win that the briefing must word itself."""
ENGINE_WORDS = re.compile(
    r"\b[a-z-]{2,}\.[a-z]|[_{}`<>]|\bpy:|special rule applies|\b(None|True)\b"
    r"|the scenario is|the report notes|its subject is"
)


def brief(rules, scenario, warbands=None):
    return briefing(rules, rules.get(SCENARIOS, scenario), warbands)


def ours(fields, *others, warbands=None):
    entries = ", ".join((f"scenario.ours: {{{fields}}}", *others))
    return brief(house_rule(f"add: {{{entries}}}"), "ours", warbands)


def section(told, title):
    [found] = [each.points for each in told.sections if each.title == title]
    return found


def words(points):
    return " ".join(" ".join((each.name, each.text, *each.details)) for each in points)


def drawn(told, name):
    [found] = [each for each in told.map.features if each.name == name]
    return found


def bounds(feature):
    xs, ys = zip(*(point for ring in feature.outlines for point in ring), strict=True)
    return tuple(round(each, 1) for each in (min(xs), min(ys), max(xs), max(ys)))


def test_the_hoard_is_briefed_from_its_one_statement():
    told = brief(ruleset(pack=GUARDED_HOARD), "the-hoard")
    assert told.summary == "Whoever holds the hoard after eight turns wins."
    assert 'within 6" of the centre' in words(section(told, "Setting up"))
    assert "The hoard" in words(section(told, "Markers"))
    _, zombies = section(told, "Other models")
    assert (zombies.name, "".join(zombies.profile)) == ("Zombie", "420331115")
    assert "Causes fear" in words([zombies])
    assert "holds at least 1 “The hoard”" in words(section(told, "How to win"))
    assert "8 turns" in words(section(told, "How to win"))
    assert "5D6 gc" in words(section(told, "Experience and rewards"))


def test_the_hoards_map_has_each_place_where_its_words_put_it():
    told = brief(ruleset(pack=GUARDED_HOARD), "the-hoard")
    assert bounds(drawn(told, "Defender")) == (18, 18, 30, 30)
    inner = min(drawn(told, "Attacker").outlines, key=lambda ring: max(max(ring)))
    assert {(8, 8), (40, 40)} <= {(round(x), round(y)) for x, y in inner}
    assert drawn(told, "The hoard").spots == ((24, 24),)
    zombies = drawn(told, "D3 × Zombie")
    assert len(zombies.spots) == 2
    assert all(abs(complex(x - 24, y - 24)) <= 3.01 for x, y in zombies.spots)


def test_a_skirmish_has_facing_strips_and_further_warbands_take_the_other_edges():
    two, four = (brief(ruleset(), "skirmish", warbands) for warbands in (2, 4))
    assert [bounds(each) for each in two.map.features] == [(0, 0, 48, 8), (0, 40, 48, 48)]
    assert len({bounds(each) for each in four.map.features}) == 4


def test_an_exit_has_arrows_on_the_edge_that_its_role_must_reach():
    roles = "roles: {defender: {goes_to: roll-off}, attacker: {}}"
    told = ours(f"{roles}, exits: {{role: attacker, by: opposite edge}}")
    assert bounds(drawn(told, "Attacker"))[1] == 40
    assert {y for _, y in drawn(told, "Way out (Attacker)").spots} == {0}


def test_a_named_zone_is_drawn_and_told():
    told = ours(
        "zones: [river]", "zone.river: {where: 'in (0, 20) to (48, 26)', summary: It is deep.}"
    )
    assert bounds(drawn(told, "River")) == (0, 20, 48, 26)
    assert "It is deep." in words(section(told, "Terrain"))


def test_the_map_has_the_scenarios_table_and_knows_its_scenery():
    told = ours(
        "table_size: 72x48, scenery: {terrain: swamp, at: '(50, 10) to (70, 30)'},"
        " markers: {place: chest, at: in terrain.swamp}"
    )
    [(x, y)] = drawn(told, "The chest").spots
    assert (told.map.width, 50 <= x <= 70, 10 <= y <= 30) == (72, True, True)


def test_what_only_a_game_can_tell_is_dashed():
    told = ours("deploys: over 12 from enemies")
    assert [each.is_exact for each in told.map.features] == [False, False]
    assert "dashed" in told.map.caption


def test_a_place_with_no_room_is_in_the_key_and_breaks_nothing():
    told = ours("deploys: within 2 of the centre and within 2 of own edge")
    assert [each.outlines for each in told.map.features if each.sort is MapSort.DEPLOYMENT] == [
        (),
        (),
    ]
    assert briefing_pdf(told).pages == 1


def test_what_a_special_rule_gives_is_explained_too():
    told = ours(
        "reacts: [{event: battle-begins, do: {give: condition.fog}}],"
        " left_to_players: [Boats drift.]",
        "condition.fog: {modifiers: [{stat: to-hit, add: -1, when: shooting}]}",
    )
    rule, fog, boats = section(told, "Special rules")
    assert "gains Fog" in rule.text
    assert (fog.name, "−1 to rolls to hit" in fog.text) == ("Fog", True)
    assert (boats.text, boats.is_enforced) == ("Boats drift.", False)


def test_a_reaction_with_a_summary_is_told_by_it():
    told = ours("reacts: [{event: fells, summary: A killer runs away, do: flee}]")
    assert [each.text for each in section(told, "Special rules")] == ["A killer runs away."]


def test_a_lent_model_and_a_doubled_award_are_told():
    told = ours(
        "roles: {defender: {goes_to: roll-off}, attacker: {}},"
        " models: {summon: warlock, side: defender, called: Old Otto},"
        " multiplies: {awards: survived, to: role.defender}"
    )
    [otto] = section(told, "Other models")
    assert (otto.name, otto.text[:29]) == ("Old Otto", "Lent to the defender: 1 model")
    rewards = words(section(told, "Experience and rewards"))
    assert "Double is given for “Survived”, if his warband is the defender" in rewards


def test_a_marker_that_is_fought_over_says_how_it_is_held():
    assert "holds it if" in words(section(brief(ruleset(), "occupy"), "Markers"))
    assert "holds it if" not in words(section(brief(ruleset(), "wyrdstone-hunt"), "Markers"))


def test_a_reward_that_a_house_rule_changes_is_told_as_it_is_played():
    rules = house_rule(
        "patch:",
        "  outcome.treasure-chest: {does: {gold: 9D6}}",
        "  award.found-chest: {experience: 5}",
    )
    rewards = words(section(brief(rules, "hidden-treasure"), "Experience and rewards"))
    assert ("9D6 gc" in rewards, "3D6" in rewards, "+5 experience" in rewards) == (
        True,
        False,
        True,
    )


def test_a_scenario_for_the_tabletop_says_why():
    assert "it needs boats" in ours("tabletop_only: boats").notices[0]


def test_a_name_cannot_become_markup():
    told = ours("zones: [x]", "zone.x: {name: <b>&, where: in north half}")
    assert "<b>&" in "".join(fromstring(map_svg(told.map)).itertext())


def test_the_printout_has_the_map_the_profiles_and_the_rules():
    printed = briefing_pdf(brief(ruleset(pack=GUARDED_HOARD), "the-hoard"))
    text = " ".join(page.extract_text() for page in PdfReader(BytesIO(printed.pdf)).pages)
    assert printed.pages == 1
    assert all(each in text for each in ("The hoard", "North", "Defender", "WS", "How to win"))


@pytest.mark.slow
@pytest.mark.parametrize("scenario", [each.id for each in ruleset("sewers").all(SCENARIOS)])
def test_no_briefing_shows_an_id_and_each_has_a_map(scenario):
    rules = ruleset("sewers")
    for warbands in rules.get(SCENARIOS, scenario).warbands:
        told = brief(rules, scenario, warbands)
        key = " ".join(f"{each.name} {each.where}" for each in told.map.features)
        text = " ".join((key, *(words(each.points) for each in told.sections)))
        assert not [found[0] for found in ENGINE_WORDS.finditer(text)]
        assert any(each.outlines for each in told.map.features)
        assert told.credit


@pytest.mark.slow
def test_every_briefing_prints_on_one_or_two_pages():
    rules = ruleset("sewers")
    pages = {each.id: briefing_pdf(briefing(rules, each)).pages for each in rules.all(SCENARIOS)}
    assert {name: count for name, count in pages.items() if count > 2} == {}


def test_a_summarised_entry_is_told_by_its_summary_until_a_house_rule_changes_it():
    def told(rules):
        return words(section(brief(rules, "recipe"), "Markers"))

    changed = house_rule("patch: {marker.recipe-pie: {carried: {most: 3}}}")
    assert ("at most" in told(ruleset()), "at most 3" in told(changed)) == (False, True)


def test_a_reserve_and_an_exit_are_told_by_their_summaries():
    told = ours("reserves: {summary: All walk on.}, exits: {by: own edge, summary: Go home.}")
    assert "All walk on." in words(section(told, "Setting up"))
    assert "Leaving Go home." in words(section(told, "How to win"))


def test_a_reaction_that_only_notes_a_fact_is_told_if_it_has_a_summary():
    noting = "event: fells, do: {note: scalp}"
    reacts = f"reacts: [{{{noting}, summary: He takes a scalp.}}, {{{noting}}}]"
    told = words(section(ours(reacts, "fact.scalp: {counted: true}"), "Special rules"))
    assert told.lower().count("scalp") == 1
    assert "He takes a scalp." in told


def test_fixed_scenery_is_on_the_map_once():
    told = ours("scenery: {terrain: swamp, at: '(10, 10) to (20, 20)'}")
    assert [each.name for each in told.map.features].count("Swamp") == 1


def test_the_names_of_two_small_zones_on_one_spot_are_on_lines_of_their_own():
    told = ours(
        "zones: [x, y], markers: {place: chest, at: the centre}",
        "zone.x: {name: The altar, where: within 1 of the centre}",
        "zone.y: {name: The steps, where: within 2 of the centre}",
    )
    [(_, altar)], [(_, steps)] = (drawn(told, name).spots for name in ("The altar", "The steps"))
    assert abs(altar - steps) > 2


def test_the_warbands_that_suit_a_role_are_named():
    told = ours("roles: {raider: {suits: warband.chaos or warband.skaven}, guard: {}}")
    expected = "A Chaos or Skaven warband comes first for the role of raider."
    assert expected in words(section(told, "Setting up"))


def test_an_action_names_who_may_take_it_and_not_its_own_scenario():
    told = ours(
        "summary: Ring it.",
        "fact.rung: {name: Rang the bell, of: warband}",
        "action.ring: {open_to: [scenario.ours, hero, not mounted, warband.fact.rung = 0],"
        " do: {note: rung}}",
    )
    assert words(section(told, "Special rules")).strip() == (
        "Ring A Hero who is not riding (if “Rang the bell” has not been noted for the warband)"
        " may do this, in place of his shot: “Rang the bell” is noted."
    )


@pytest.mark.parametrize(
    ("award", "expected"),
    [
        (
            "to: [hero, about.zombie], fact: felled, experience: 2",
            "A Hero gains +2 experience each time that he fells “Zombie”.",
        ),
        ("for_warband: true, to: won, gold: 3D6", "The winning warband gains 3D6 gc."),
        (
            "loot: chest, experience: 1, most_each: 1",
            "A warrior gains +1 experience for each “The chest” brought home"
            " (at most once for a warrior).",
        ),
    ],
)
def test_an_award_begins_with_who_earns_it(award, expected):
    told = ours("awards: [ours]", f"award.ours: {{{award}}}")
    assert section(told, "Experience and rewards")[0].text == expected


def test_a_hoard_is_one_list_and_its_prizes_are_no_special_rules():
    told = ours(
        "awards: [ours]",
        "award.ours: {for_warband: true, to: won, outcome: ours}",
        "outcome.ours: {does: {each: [{on: 5, items: {idol: D3}}, {on: 6, gold: 2D6}]}}",
        "item.idol: {tags: [treasure], worth: 10, summary: It is gilded.}",
    )
    rewards = words(section(told, "Experience and rewards"))
    assert "roll a D6 for each of: D3 × Idol (5+), 2D6 gc (6)" in rewards
    assert [each.name for each in section(told, "Prizes")] == ["Idol"]
    assert "Special rules" not in [each.title for each in told.sections]


def test_a_rule_that_models_share_is_explained_once():
    monsters = words(section(brief(ruleset(), "monster-hunt"), "Other models"))
    assert (monsters.count("Great beast"), monsters.count("It is large")) == (6, 1)


def test_the_usual_awards_leave_out_those_of_an_insanity():
    rewards = words(section(brief(ruleset("buckner"), "skirmish"), "Experience and rewards"))
    assert ("Survived" in rewards, "Megalomania" in rewards) == (True, False)
