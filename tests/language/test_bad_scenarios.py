"""A scenario that cannot be played, won or rewarded is told to its club, with the line."""

import re
from functools import cache

import pytest

from tests.support.rules import ruleset
from tests.support.scenario_games import ScenarioGame
from wyrdhouse.app.packs import installed_packs, vocabulary
from wyrdhouse.app.rulesets import select
from wyrdhouse.battle.scenarios import SCENARIOS
from wyrdhouse.campaign.scenario_choice import SCENARIO_CHART
from wyrdhouse.errors import InputError
from wyrdhouse.rules import compiler
from wyrdhouse.rules.faults import MOST_FAULTS, gathering
from wyrdhouse.rules.review import review

ROLES = "roles: {defender: {goes_to: lowest-rating}, attacker: {}}"
IDOLS = "markers: {place: idol, number: D3}"
SHARED = {
    "marker.idol: {carried: true}": "",
    "marker.relic: {carried: true, unique: true}": "",
    "marker.shrine: {}": "",
    "fact.chant: {of: warband, counted: true}": "",
    "warrior.wyrm: {like: warrior.zombie, unlisted: true}": "",
    "zone.ring: {where: within 3 of the centre}": "",
}
SCENARIO_FIELDS = {
    # Nobody can win
    "sets: {no-rout-tests: 1}": "nobody can win it while .* 'victory: {most: kills}'",
    "sets: {no-rout-tests: 1}, victory: {when: remaining = battle.remaining}": "",
    f"{ROLES}, modifiers: [{{stat: no-rout-tests, set: 1, when: role.defender}}]": "",
    "last_on_field: plays-on, victory: {when: escaped > 0}": "nobody can win it, as no rout",
    "last_on_field: plays-on, reacts: [{event: fells, do: win}]": "",
    "victory: {when: carried.idol > 0}": "'carried.idol' is always 0 .* {place: idol",
    "markers: {place: shrine}, victory: {most: carried.shrine}": "Give marker.shrine 'carried",
    "markers: {place: shrine}, victory: {most: controlled.shrine}": "",
    f"{IDOLS}, victory: {{when: carried.idol >= 4}}": "it has at most 3 of them",
    f"{IDOLS}, victory: {{when: carried.idol >= 3}}": "",
    f"{IDOLS}, victory: {{when: secured.idol > 0}}": "it has no exit",
    "victory: {when: escaped >= 2}": "'escaped' is always 0 .* 'exits: {by: opposite edge}'",
    f"{ROLES}, exits: {{role: attacker, by: any edge}}, "
    "victory: {role: defender, when: escaped > 0}": ("no exit for the defender"),
    "victory: {when: felled.wyrm > 0}": "'models: {summon: wyrm}'",
    "victory: {when: felled.zombie > 0}": "'models: {summon: zombie}'",
    "victory: {when: count(models who fallen and is.wyrm) > 0}": "nothing summons such a model",
    "models: {summon: wyrm}, victory: {when: felled.wyrm > 0}": "",
    "models: {summon: wyrm, number: 2}, victory: {when: felled.wyrm > 2}": "only 2 of them",
    "victory: {when: fact.chant >= 3}": "nothing notes that fact. Write {note: chant}",
    "reacts: [{event: fells, do: {note: chant}}], victory: {when: fact.chant >= 3}": "",
    "turns: 6, victory: {when: turn >= 8 and kills > 0}": "it lasts 6 turns",
    "victory: {summary: Whoever holds the hill wins.}": "true of every warband",
    "victory: {most: turn}": "the same for every warband",
    f"{IDOLS}, victory: {{when: carries.idol}}": r"count\(warriors who",
    "victory: {when: count(enemies within 6) = 0}": "Write a zone",
    "markers: {place: idol, at: within 3 of him}": "here there is none",
    "victory: {when: turn >= 6}": "true of every warband",
    "victory: {when: turn >= 6, result: end}": "",
    f"{ROLES}, victory: [{{role: defender}}, {{most: kills}}]": "number 1 in the list always",
    f"{ROLES}, victory: [{{most: kills}}, {{role: defender}}]": "",
    f"{ROLES}, victory: [{{role: defender, when: kills > 1}}, "
    "{role: defender, when: kills > 3}]": ("never reached"),
    f"{ROLES}, victory: [{{role: defender, when: kills > 3}}, "
    "{role: defender, when: kills > 1}]": "",
    # Places
    "deploys: 'within 3 of (60, 24)'": "no part of its table of 48\" by 48\" .* 'table_size'",
    "table_size: 72x48, deploys: 'within 3 of (60, 24)'": "",
    "exits: {by: '(0, 0) to (72, 2)'}": r"\(72, 2\) is off its table",
    "deploys: within 2 of centre and within 2 of any edge": "or write 'or' for either part",
    "deploys: within 8 of own edge and within 8 of opposite edge": "no part of its table",
    "deploys: within 8 of own edge and over 4 from side edges and over 10 from enemies": "",
    "deploys: over 80 from enemies": "no part of its table",
    "table_size: 24x24, deploys: over 12 from any edge": 'no part of its table of 24" by 24"',
    "deploys: in zone.ring and within 6 of north edge": "no part of its table",
    "deploys: within 6 of marker.idol": "lacks its marker .* nothing places that marker",
    "deploys: within 6 of warrior.wyrm": "nothing summons such a model",
    "deploys: within 6 of terrain.swamp": "its board has no swamp",
    "scenery: {terrain: swamp, number: 2}, deploys: within 6 of terrain.swamp": "",
    "layout: open-ground, deploys: in the central building": "its board has no building",
    "markers: {place: idol, at: within 6 of the host's edge}": "List host under 'roles'",
    "scenery: {terrain: deep-water, at: within 9 of centre}, deploys: in zone.ring": "impassable",
    "deploys: [within 8 of north edge, within 8 of south edge]": "join the two places with 'or'",
    # Awards
    f"{IDOLS}, awards: [found-chest]": "nobody can earn award.found-chest here: nothing notes",
    "victory: {most: kills}, awards: [wyrdstone-carried]": "nobody can earn award.wyrdstone",
    "markers: {place: wyrdstone}, awards: [wyrdstone-carried]": "",
    "without: [found-chest]": "only a general award",
    "multiplies: {awards: found-chest}": "nothing to multiply",
    # Roles, reserves and numbers
    "roles: {a: {}, b: {}, c: {}}": "Write 'warbands: 3\\+'",
    "roles: {defender: {goes_to: lowest-rating}}": "every warband is the defender",
    "modifiers: [{stat: I, add: 1, when: role.attacker}]": "never true in .*: it has no roles",
    f"{ROLES}, victory: {{role: defender, when: role.attacker}}": "only for the defender",
    "exits: {by: any edge, who: carries.idol}": "'carries.idol' is never true",
    "models: {summon: zombie, side: defender}": "nobody is the defender",
    "reserves: {arrives_on: 7}": "never arrive, as they need 7",
    "turns: 4, reserves: {arrives_on: 12 - turn}": "never arrive, as they need 8",
    "reserves: {arrives_on: 8 - turn}": "",
    "turns: 4, reserves: {when: turn >= 5}": "it lasts 4 turns",
    "reserves: [{}, {who: hero}]": "an earlier reserve takes all",
    "markers: {place: idol, number: 5000}": "room for 100 markers",
    "models: {summon: zombie, number: 51}": "room for 50 models",
    "markers: {place: idol, number: 0}": "brings no markers",
    "markers: {place: relic, number: 3}": "only one is placed",
}
ENTRIES = {
    "award.unlisted: {experience: 1}": "no scenario gives it.* 'general: true'",
    "award.stingy: {general: true}": "it pays nothing",
    "award.looted: {loot: idol, gold: 5}": "nobody can earn it in Host: nothing places",
    "award.slew: {fact: felled, to: about.wyrm, experience: 1}": "'models: {summon: wyrm}'",
    "award.got-away: {fact: escaped, experience: 1}": "it has no exit",
    "award.chanted: {fact: chant, for_warband: true, gold: 5}": "nothing notes that fact",
    "award.held: {to: role.defender, experience: 1}": "'role.defender' is never true in Host",
    "award.bounty: {general: true, for_warband: true, fact: wounded, gold: 1}": "per: fact.wounded",
    "award.sung: {general: true, fact: chant, experience: 1}": "add 'for_warband: true'",
    "award.either: {to: role.attacker or role.pirate, experience: 1}": "",
    "scenario.host: {victory: {most: kills}, zones: [far, tide], "
    "awards: [looted, slew, got-away, chanted, held]}": "",
    f"scenario.land: {{{ROLES}, awards: [either], markers: {{place: post}}}}": "",
    "scenario.sea: {roles: {pirate: {}, prey: {}}, awards: [either]}": "",
    "fact.rang: {name: Rang the bell}": "",
    "award.rang: {fact: rang, experience: 1}": "",
    "scenario.reported: {summary: Players say who rang the bell., awards: [rang]}": "",
    "scenario.heir: {like: scenario.hidden-treasure, markers=: []}": "'secured.chest' is always 0",
    "zone.far: {where: 'within 3 of (60, 60)'}": "no part of its table",
    "zone.tide: {where: within 2 of centre and within 2 of any edge, grows: 2}": "",
    "fact.score: {of: warband}": "used as a number.* 'counted: true'",
    "fact.lead: {of: warband}": "used as a number",
    "fact.haul: {of: warband}": "used as a number",
    "fact.alerted: {of: warband}": "",
    "scenario.scored: {victory: [fact.score >= 4, fact.alerted > 0, {most: fact.lead}], reacts: "
    "{event: fells, do: [{note: score}, {note: lead}, {note: alerted}, "
    "{note: haul, number: D3}]}}": "",
    "marker.flag: {carried: true, affects: enemies}": "no warband places it.* 'to: each side'",
    "scenario.flagged: {markers: {place: flag}}": "",
    "zone.idle: {where: the centre}": "nothing asks who is in it",
    "marker.idle: {carried: true}": "nothing puts it on the table",
    "marker.post: {}": "nothing happens at it, or counts it",
    "action.pray: {at: in zone.ring, do: {say: Amen}}": "offered in every scenario",
    "action.beg: {open_to: [scenario.host, role.attacker], do: {say: Alms}}": "never true in Host",
    "warrior.blob: {like: warrior.zombie, reacts: [{event: musters, "
    "do: {roll-profile: M, held_as: heavy-load}}]}": "Give warrior.blob 'rolled: {M: 2D6}'",
    "scenario-chart.odd: {chart: {rows: {1: [host], 2: [land]}}}": "Add 'roll: D6'",
}
CASES = {
    **SHARED,
    **{
        f"scenario.s{n}: {{{fields}}}": said
        for n, (fields, said) in enumerate(SCENARIO_FIELDS.items())
    },
    **ENTRIES,
}
"""Each line that a club might write, with a pattern in its warning, or nothing if it has none."""
FIRST_LINE = 5


def pack_of(entries):
    return "id: club\nrules:\n  ours:\n    add:\n" + "".join(f"      {e}\n" for e in entries)


def about_line(number, told):
    return [each for each in told if each.startswith(f"club.yaml:{number}: ")]


@cache
def warnings():
    return ruleset(pack=pack_of(CASES)).warnings


@pytest.mark.parametrize(("number", "written"), [*enumerate(CASES, FIRST_LINE)])
def test_a_line_is_warned_of_only_if_it_can_never_act(number, written):
    told = about_line(number, warnings())
    if CASES[written]:
        assert any(re.search(CASES[written], each) for each in told), told
    else:
        assert not told


def _chain(length, twice):
    where = "in zone.z{0} or in zone.z{0}" if twice else "in zone.z{0}"
    links = (f"zone.z{n}: {{where: {where.format(n + 1)}}}" for n in range(length))
    return [*links, f"zone.z{length}: {{where: centre}}"]


def refusals(entries):
    with pytest.raises(InputError) as caught:
        ruleset(pack=pack_of(entries))
    return str(caught.value).splitlines()


CARELESS = {
    "victory: last man standing": "The last warband on the field wins with no 'victory'",
    "awards: [{name: Hoard, gold: 5}]": "Add the award itself beside the scenario, as 'award.ID",
    "zones: {hill: {where: centre}}": "Add the zone itself",
    "markers: {hoard: {carried: true}}": "write {place: ID, .* as 'marker.ID",
    "markers: [{place: chest, carried: true}]": "as 'marker.ID",
    "models: [3 zombies]": "write {summon: ID",
    "roles: [attacker, defender]": "should be written as {defender: {goes_to",
    "roles: {attacker: within 8 of own edge}": "with such names as summary, goes_to",
    f"{ROLES}, first: [attacker]": "should be just one value",
    "awards: [award.found-chest]": "write just 'found-chest'",
    "models: {summon: zombie, with: guards}": "write its kind too, as ability.guards",
    "victory: [" + "{most: kills}, " * 51 + "]": "over the limit of 50 lines",
    "deploys: " + "within 2 of centre or " * 20 + "centre": "over the limit of 200 characters",
    "deploys: '" + "[" * 5000 + "centre'": "over the limit of 200 characters",
    "markers: {place: chest, number: 99999999999}": "over the limit|is not",
    "turns: 1000": "less than or equal to 100",
}
TABLES = {
    "scenario-chart.a: {chart: {roll: D6, rows: {1-2: [skirmish], 4-6: [occupy]}}}": "score of 3",
    "scenario-chart.b: {chart: {roll: D6, rows: {1-6: [skirmsh]}}}": "did you mean skirmish",
}
ILL_WRITTEN = {
    f"scenario.s{n}: {{{each}}}": CARELESS[each] for n, each in enumerate(CARELESS)
} | TABLES
MISNAMED = {
    "scenario.a: {Victory Conditions: {most: kills}}": "write this under 'victory'",
    "scenario.b: {victory: {attacker: kills > 3}}": "write each way to win as {role:",
    "scenario.c: {deploys: {attacker: north edge}}": "Each role has its own 'deploys'",
    "scenario.d: {turns: D6+4}": "a whole number, with no dice or words",
    "scenario.e: {exits: {by: any edge, scater: 2}}": "unknown field 'scater'$",
    "scenario.g: {deploys: in the village}": "with its kind, as in zone.village",
    "scenario.h: {deploys: in the centr}": "did you mean centre",
    "scenario.i: {tags: 'night, river'}": r"should be a list, as in \[one, another\]",
    "outcome.j: {does: {items: sword}}": "should be written as {name: value}",
    "scenario.f: {roles: {a: {deploy: centre}, b: {}}}": "did you mean deploys",
}
UNPLAYABLE = {
    "scenario.endless: {last_on_field: plays-on}": "nobody can win it",
    "scenario.crowd: {warbands: 2, roles: {a: {}, b: {}, c: {}}}": "2 warbands cannot fill 3 roles",
}
CIRCULAR = {
    "zone.a: {where: within 2 of zone.b}": "zone.a is measured from zone.b is measured from zone.a",
    "zone.b: {where: in zone.a or in zone.a}": "without end",
    **dict.fromkeys(_chain(8, twice=True)[:1], "over the limit of 40 parts"),
}


@pytest.mark.parametrize(
    ("cases", "beside"),
    [(ILL_WRITTEN, []), (MISNAMED, []), (UNPLAYABLE, []), (CIRCULAR, _chain(8, twice=True)[1:])],
    ids=["ill written", "misnamed", "unplayable", "circular"],
)
def test_what_cannot_be_played_is_refused_at_its_line(cases, beside):
    assert len(cases) <= MOST_FAULTS
    told = refusals([*cases, *beside])
    for number, pattern in enumerate(cases.values(), FIRST_LINE):
        assert any(re.search(pattern, each) for each in about_line(number, told)), (pattern, told)


def test_a_role_that_does_not_exist_is_refused_at_the_line_that_names_it():
    lines = (
        "scenario.ours:",
        f"  {ROLES}",
        "  victory:",
        "    - {most: kills}",
        "    - role: host",
    )
    [told] = refusals(lines)
    assert told.startswith("club.yaml:9: scenario.ours.victory.role: unknown role 'host'")


def test_the_advice_for_a_fight_to_the_last_man_gives_one():
    line = (
        "scenario.ours: {sets: {no-rout-tests: 1}, victory: {when: remaining = battle.remaining}}"
    )
    game = ScenarioGame("ours", rules=ruleset(pack=pack_of([line])))
    game.fell("b1 b2 b3", by="a1")
    game.turn("b")
    assert game.winners is None
    game.fell("b4", by="a1")
    assert game.winners == "a"


@pytest.mark.slow
def test_a_line_for_every_scenario_needs_to_act_in_only_one():
    patch = "every scenario: {modifiers+: [{stat: I, add: 1, when: role.attacker}]}"
    assert not ruleset(pack=pack_of([patch]).replace("add:", "patch:", 1)).warnings


def test_capitals_inch_marks_and_lone_values_are_read_as_they_are_meant():
    careless = """Scenario.The Hill:
        Roles: {Defender: {Goes To: Lowest Rating, Deploys: Within 6'' of the Centre}, Attacker: }
        First: Attacker
        Markers: {Place: Chest, At: Over 10” from every edge, Apart: 6", Scatter: D6”}
        Exits: Own Edge
        Victory: [secured.chest > 0, {Role: Defender, At: Battle Ends}]
        Awards: Treasure Chest
        Rulings: The hill is open ground."""
    chart = "scenario-chart.ours: {chart: {roll: D6, rows: {1-6: The Hill}}}"
    rules = ruleset(pack=pack_of([careless, chart]))
    hill = rules.get(SCENARIOS, "the-hill")
    assert not rules.warnings
    assert (hill.roles["defender"].goes_to, hill.awards) == (
        ("lowest-rating",),
        ("treasure-chest",),
    )
    assert (hill.markers[0].place, hill.markers[0].apart) == ("chest", 6)
    assert (str(hill.victory[0].when), hill.victory[1].role) == ("secured.chest > 0", "defender")
    assert rules.get(SCENARIO_CHART, "ours").chart.rows == {"1-6": ("the-hill",)}


@pytest.mark.slow
@pytest.mark.parametrize("packs", ["", "buckner,border-town,sewers,madness"])
def test_no_shipped_scenario_would_be_warned_of_if_a_club_had_written_it(packs, monkeypatch):
    found, mentions = [], compiler.mentions

    def reviewing(entries, *others):
        rules = {entries[ref].node.rule for ref in entries if ref.startswith("scenario.")}
        # The game's own code gives some of the conditions.
        others_own = {r for r in entries if entries[r].node.rule not in rules or "condition." in r}
        with gathering() as faults:
            found.extend(review(entries, vocabulary(), rules, others_own, faults))
        return mentions(entries, *others)

    monkeypatch.setattr(compiler, "mentions", reviewing)
    rules = compiler.compile_rules(installed_packs(), select(packs), vocabulary())
    assert "scenario.occupy" in rules["entries"]
    assert not found, "\n".join(found)
