"""Targets, templates, and items on the table. A Captain has BS4."""

import pytest

from tests.support.battles import OPEN_GROUND, account, legal, order, run, staged
from tests.support.rules import ruleset
from tests.support.warbands import changed, gear, reikland, warband
from wyrdhouse.battle import terms, triggers
from wyrdhouse.battle.harm import put_down
from wyrdhouse.battle.morale import losses, passes
from wyrdhouse.battle.table import Board, Floor, Tabletop, Wall
from wyrdhouse.battle.turns import write_report
from wyrdhouse.combat import weapon_range
from wyrdhouse.combat.plan import against
from wyrdhouse.dice import Scripted
from wyrdhouse.warband.effects import Gain, Gold, Unequip
from wyrdhouse.warband.roster import HeldTrait

TOWER = Tabletop(Board(floors=[Floor(outline=((8, 8), (12, 8), (12, 10.6), (8, 10.6)), z=3)]))
FENCED = Tabletop(Board(walls=[Wall(start=(8, 14), end=(12, 14), height=0.8)]))
APART = {"a1": (10, 10), "b1": (10, 15), "b2": (16, 16)}


def targets(battle):
    return [action.partition("@")[2] for action in legal(battle, "shots", "a1")]


def shot_at(battle, target):
    return next(action for action in legal(battle, "shots", "a1") if action.endswith(target))


def test_he_shoots_at_the_closest():
    assert targets(staged(reikland("bow"), reikland(), **APART)) == ["b1"]


def test_he_may_pick_an_easier_shot_or_any_from_above_or_with_a_rifle():
    assert targets(staged(reikland("bow"), reikland(), table=FENCED, **APART)) == ["b1", "b2"]
    assert targets(staged(reikland("hunting-rifle"), reikland(), **APART)) == ["b1", "b2"]
    above = APART | {"a1": (10, 10, 3)}
    assert targets(staged(reikland("bow"), reikland(), table=TOWER, **above)) == ["b1", "b2"]


def test_he_passes_over_the_fallen_the_hidden_and_the_engaged():
    fallen, hidden, engaged = (
        staged(reikland("bow"), reikland(), **APART, a2=(9, 15)) for _ in range(3)
    )
    put_down(fallen, fallen.models["b1"], "stunned")
    hidden.models["b1"].mark(terms.HIDDEN)
    engaged.models.engage(engaged.models["a2"], engaged.models["b1"])
    assert [targets(each) for each in (fallen, hidden, engaged)] == [["b1", "b2"], ["b2"], ["b2"]]


@pytest.mark.parametrize(
    ("kit", "move", "may_shoot"),
    [("bow", "walk", True), ("bow", "run", False), ("crossbow", "walk", False)],
)
def test_shooting_after_a_move(kit, move, may_shoot):
    battle = staged(reikland(kit), reikland(), a1=(10, 10), b1=(10, 25))
    order(battle, "a1", move, [12, 10])
    assert bool(targets(battle)) == may_shoot


def test_a_shot_is_reported_and_gives_him_away():
    with Scripted(to_hit=[3], to_wound=[4], injury=[5]) as dice:
        battle = staged(reikland("bow"), reikland(), dice=dice, **APART)
        battle.models["a1"].mark(terms.HIDDEN)
        order(battle, "a1", shot_at(battle, "b1"))
    shooter, target = battle.models["a1"], battle.models["b1"]
    assert (shooter.hidden, target.present, targets(battle)) == (False, False, [])
    facts = {(fact.kind, fact.who, fact.by) for fact in battle.progress.facts}
    assert {("out-of-action", target.who, shooter.who), ("shot", shooter.who, None)} <= facts
    assert [throw.faces for throw in battle.log.entries[0].dice] == [(3,), (4,), (5,)]


def test_a_blunderbuss_hits_friend_and_foe_along_its_line():
    places = {"a1": (10, 10), "a2": (10.8, 13), "b1": (10, 16), "b2": (9.2, 25), "b3": (12, 20)}
    with Scripted(to_wound=[1, 1, 1]) as dice:
        battle = staged(reikland("blunderbuss"), reikland(), dice=dice, **places)
        order(battle, "a1", shot_at(battle, "b1"))
    assert {event.target for event in battle.log.entries} == {"a2", "b1", "b2"}


def shooting(band, places=APART, *, hidden=False, table=OPEN_GROUND, **script):
    """The first model shoots at b1."""
    with Scripted(**script) as dice:
        battle = staged(band, reikland(rules=band.rules), dice=dice, table=table, **places)
        battle.models["a1"].mark_if(terms.HIDDEN, hidden)
        order(battle, "a1", shot_at(battle, "b1"))
    return battle


def struck(battle):
    return [event.target for event in battle.log.entries if event.kind == "shot"]


def test_a_blunderbuss_scores_one_critical_hit_at_most():
    places = {"a1": (10, 10), "b1": (10, 16), "b2": (10, 20)}
    battle = shooting(
        reikland("blunderbuss"), places, to_wound=[6, 6], critical=[1], injury=[1, 1, 1]
    )
    assert account(battle).count("critical") == 1


@pytest.mark.parametrize(
    ("others", "script", "hit"),
    [
        ({"b2": (16, 15), "b3": (10, 19)}, {"to_wound": [6, 1]}, ["b1", "b3"]),
        ({"b2": (17, 15), "a2": (11, 14)}, {"to_wound": [6, 1]}, ["b1", "b2"]),
        ({"b2": (17.1, 15)}, {"to_wound": [6]}, ["b1"]),
    ],
)
def test_a_ricochet_finds_the_nearest_other_enemy_within_six_inches(others, script, hit):
    band, places = (
        reikland("bow", rules=ruleset("core.weapon-criticals")),
        {"a1": (10, 10), "b1": (10, 15)},
    )
    battle = shooting(band, places | others, to_hit=[6], critical=[3], injury=[1], **script)
    assert struck(battle) == hit


def test_a_ricochet_wounds_as_usual_and_is_no_second_critical():
    band = reikland("bow", rules=ruleset("core.weapon-criticals"))
    battle = shooting(band, to_hit=[6], to_wound=[6, 6], critical=[4], injury=[1, 3])
    assert [battle.models[each].state.stance for each in ("b1", "b2")] == [
        "knocked-down",
        "stunned",
    ]


SCREENED = {"a1": (10, 10), "a2": (10.4, 14), "b1": (10, 16)}


@pytest.mark.parametrize(
    ("die", "script", "stances"),
    [
        (4, {"to_wound": [4], "injury": [3]}, ("standing", "stunned")),
        (3, {"to_wound": [4], "injury": [3]}, ("stunned", "standing")),
        (2, {}, ("standing", "standing")),
    ],
)
def test_a_miss_by_one_strikes_the_model_who_gave_cover(die, script, stances):
    battle = shooting(reikland("bow"), SCREENED, to_hit=[die], **script)
    assert tuple(battle.models[each].state.stance for each in ("a2", "b1")) == stances


@pytest.mark.parametrize(("table", "die"), [(FENCED, 3), (OPEN_GROUND, 2)])
def test_a_miss_by_one_hurts_nobody_unless_a_model_gave_cover(table, die):
    assert struck(shooting(reikland("bow"), table=table, to_hit=[die])) == ["b1"]


def lost_by(battle):
    return write_report(battle).sides[0].effects


@pytest.mark.parametrize(
    ("script", "stance"),
    [({"to_wound": [2]}, "standing"), ({"to_wound": [3], "injury": [5]}, "out-of-action")],
)
def test_a_burst_gun_is_lost_and_hits_its_owner_at_strength_four(script, stance):
    battle = shooting(
        reikland("handgun", rules=ruleset("core.misfires")), to_hit=[1], misfire=[1], **script
    )
    assert battle.models["a1"].state.stance == stance
    assert lost_by(battle) == (Unequip(warrior="w1", gear=gear("handgun")),)
    assert "hit by his own gun" in account(battle)


def test_a_wound_from_a_burst_gun_is_reported_and_never_critical():
    vampire = warband("undead", "vampire: handgun", rules=ruleset("core.misfires"))
    battle = shooting(vampire, to_hit=[1], misfire=[1], to_wound=[6])
    shooter = battle.models["a1"]
    assert (shooter.state.wounds, write_report(battle).count(shooter.who, "wounded")) == (1, 1)


@pytest.mark.parametrize(("second", "lost"), [(2, 1), (1, 2)])
def test_a_burst_pistol_is_lost_though_its_fellow_misfires_too(second, lost):
    brace = reikland("pistol, pistol, skill.pistolier", rules=ruleset("core.misfires"))
    places = {"a1": (10, 10), "b1": (10, 14)}
    battle = shooting(brace, places, to_hit=[1, 1], misfire=[1, second], to_wound=[1] * lost)
    assert lost_by(battle) == (Unequip(warrior="w1", gear=gear("pistol")),) * lost


def test_a_group_pays_for_its_burst_gun():
    group = warband("reikland", "2 reikland-marksman: handgun", rules=ruleset("core.misfires"))
    battle = shooting(group, to_hit=[1], misfire=[1], to_wound=[1])
    assert lost_by(battle) == (Gold(amount=-35),)


def test_a_gun_is_kept_if_it_only_jams_or_misfires_are_off():
    assert not lost_by(
        shooting(reikland("handgun", rules=ruleset("core.misfires")), to_hit=[1], misfire=[2])
    )
    assert not lost_by(shooting(reikland("handgun"), to_hit=[1]))


@pytest.mark.parametrize(
    ("weapon", "hidden", "script", "stays_hidden"),
    [
        ("blowpipe", True, {"initiative": [5]}, True),
        ("blowpipe", True, {"initiative": [4]}, False),
        ("blowpipe", False, {}, False),
        ("sling", True, {}, False),
    ],
)
def test_a_blowpipe_gives_him_away_only_to_a_target_who_passes_a_test(
    weapon, hidden, script, stays_hidden
):
    skaven = warband("skaven", f"assassin-adept: {weapon}")
    places = {"a1": (10, 10), "b1": (10, 18 if weapon == "blowpipe" else 22)}
    battle = shooting(skaven, places, hidden=hidden, to_hit=[1], **script)
    assert battle.models["a1"].hidden == stays_hidden


def test_a_net_holds_one_who_fails_a_strength_test():
    with Scripted(net=[3], strength=[4]) as dice:
        battle = staged(reikland("net"), reikland(), dice=dice, **APART)
        order(battle, "a1", "throw-net@b1")
    assert not legal(battle, "moves", "b1")
    assert [fact.about for fact in battle.progress.facts] == ["item.net"]


def test_herbs_restore_wounds():
    battle = staged(warband("undead", "vampire: healing-herbs"), reikland(), a1=(10, 10))
    model = battle.models["a1"]
    model.state = model.state._replace(wounds=1)
    run(battle, "recovery")
    assert model.state.wounds == 2


@pytest.mark.parametrize("charm", ["rabbits-foot", "skill.luck"])
def test_a_lucky_reroll_serves_once(charm):
    with Scripted(initiative=[6, 1, 6]) as dice:
        battle = staged(reikland(charm), reikland(), dice=dice, a1=(10, 10))
        assert [passes(battle, battle.models["a1"], "initiative") for _ in "12"] == [True, False]


def mustered(band, **script):
    with Scripted(**script) as dice:
        battle = staged(band, reikland(), dice=dice)
        battle.progress.turn = 0
        for model in battle.models.members(band.roster.id):
            battle.fire(triggers.MUSTERS, model)
    return battle


def test_what_is_taken_before_the_battle():
    battle = mustered(reikland("crimson-shade, vodka"), initiative_die=[2], toughness=[3, 4, 3])
    profiles = [
        (m.characteristic("I"), m.characteristic("Ld")) for m in battle.models.members("band")
    ]
    assert profiles == [(6, 9), (2, 8), (3, 8)]
    assert {fact.about for fact in battle.progress.facts} == {"item.crimson-shade", "item.vodka"}


def test_ale_makes_the_warband_fearless():
    battle = mustered(reikland("bugmans-ale"))
    assert all(model.held("condition.full-of-ale") for model in battle.models.members("band"))


def test_an_engineer_lengthens_ranges():
    dwarfs = warband("dwarf-treasure-hunters", "dwarf-engineer: pistol", "dwarf-thunderer: handgun")
    models = mustered(dwarfs).models.members("band")
    assert [weapon_range(m.fighter, m.state, m.fighter.missiles[0]) for m in models] == [9, 30]


def test_a_wardog_fights_counts_and_is_reported_for_its_owner():
    battle = mustered(reikland("wardog"))
    dog = battle.models["a4"]
    battle.place(dog, battle.table.surface(5, 5))
    assert tuple(dog.fighter.profile) == (6, 4, 0, 4, 3, 1, 4, 1, 5)
    put_down(battle, dog, "out-of-action")
    assert losses(battle, "band")[:2] == (1, 4)
    assert [(f.kind, f.who.warrior) for f in battle.progress.facts] == [
        ("animal-out-of-action", "w1")
    ]


@pytest.mark.parametrize(("about", "hated"), [("warrior:band-2/w1", ["b1"]), ("list:undead", [])])
def test_bitter_enmity(about, hated):
    grudge = Gain(warrior="w1", trait=HeldTrait(ref="injury.bitter-enmity", about=about))
    battle = staged(changed(reikland(), grudge), reikland(), **APART)
    own = battle.models["a1"].effective
    assert [
        m.id
        for m in battle.models.enemies(battle.models["a1"])
        if "hating" in against(own, m.effective)
    ] == hated
