import pytest

from tests.support.battles import account, run, staged
from tests.support.post_game import PostGame, fell
from tests.support.rules import rule_check, ruleset
from tests.support.warbands import changed, faults, reikland, warband
from wyrdhouse.battle.harm import put_down
from wyrdhouse.battle.melee import make_contact
from wyrdhouse.battle.morale import passes
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.campaign.trade.searches import errands
from wyrdhouse.dice import Scripted
from wyrdhouse.render.glossary import glossary
from wyrdhouse.warband import offers, prices, training
from wyrdhouse.warband.effects import Leave
from wyrdhouse.warband.gear import is_bound

UNDIVIDED, TCHAR, ONOGAL, SHORNAAL, ARKHAR = (
    f"mutation.mark-of-{god}"
    for god in ("chaos-undivided", "tchar", "onogal", "shornaal", "arkhar")
)


def beastmen(rules, shaman="", *others, chieftain=""):
    warriors = f"beastman-chieftain: {chieftain}", f"beastman-shaman: {shaman}", "2 ungor", *others
    return warband("beastmen-raiders", *warriors, rules=rules)


def marauders(chieftain="", seer=UNDIVIDED, *others, tribe="kurgan-marauders"):
    warriors = f"marauder-chieftain: {chieftain}", f"marauder-seer: {seer}", "2 chaos-marauder"
    return warband(tribe, *warriors, *others)


def on_offer(sheet):
    return {each.thing.ref: each.price.value for each in offers.allowed(offers.mutations(sheet))}


def for_hire(band):
    return {each.thing.id for each in offers.allowed(offers.recruits(band))}


def lores(sheet):
    return [lore.id for lore in training.lores(sheet)]


@rule_check("border-town.marks")
def test_a_shaman_buys_a_mark_and_a_fourth_marauder_is_refused(rules):
    marks = dict.fromkeys([UNDIVIDED, TCHAR, ONOGAL, SHORNAAL], 10)
    assert on_offer(beastmen(rules).sheet("w2")) == marks
    three = beastmen(rules, UNDIVIDED, "3 chaos-marauder")
    assert prices.model_cost(three.sheet("w2"), starting=True) == 55
    assert not faults(three)
    assert "3 × Chaos Marauder at most" in faults(beastmen(rules, UNDIVIDED, "4 chaos-marauder"))
    assert "only the Mark of Chaos Undivided" in faults(beastmen(rules, TCHAR, "chaos-marauder"))


def test_marauders_stay_when_the_shaman_dies_but_no_more_come():
    band = beastmen(ruleset("border-town.marks"), UNDIVIDED, "chaos-marauder")
    assert "chaos-marauder" in for_hire(band)
    bereft = changed(band, Leave(warrior="w2", fate="dead"))
    assert not faults(bereft, new=False)
    assert "chaos-marauder" not in for_hire(bereft)
    assert offers.reinforce_refusal(bereft.sheet("w4"))


@rule_check("border-town.heretic-marks")
def test_heretics_take_their_own_gods_mark(rules):
    def caster(list_id, written):
        return warband(list_id, written, rules=rules)

    assert on_offer(caster("carnival-of-chaos", "carnival-master").sheet("w1")) == {ONOGAL: 10}
    assert on_offer(caster("dark-elves", "dark-elf-sorceress").sheet("w1")) == {SHORNAAL: 10}
    assert len(on_offer(caster("cult-of-the-possessed", "magister").sheet("w1"))) == 4
    wrong = caster("carnival-of-chaos", f"carnival-master: {TCHAR}")
    assert "Tchar the Eagle is not open" in faults(wrong)


@pytest.mark.parametrize(
    ("mark", "lore", "spells"),
    [
        (UNDIVIDED, ["chaos-rituals"], 1),
        (TCHAR, ["tchar"], 2),
        (ONOGAL, ["onogal"], 1),
        (SHORNAAL, ["shornaal"], 1),
        (ARKHAR, [], 0),
    ],
)
def test_a_seers_mark_is_free_and_decides_his_magic(mark, lore, spells):
    seer = marauders(seer=mark).sheet("w2")
    assert (lores(seer), training.spells_due(seer)) == (lore, spells)
    assert prices.model_cost(seer, starting=True) == 45


def test_a_seers_printed_rules_name_only_the_lore_that_he_casts():
    printed = [note.name for notes in glossary(marauders(seer=TCHAR)).values() for note in notes]
    assert "Seer of Tchar" in printed
    assert "Wizard (Chaos Rituals)" not in printed


def test_tchars_second_ritual_is_rolled_even_under_buckner():
    seer = beastmen(ruleset("border-town.marks,buckner.chosen-spell"), TCHAR).sheet("w2")
    assert seer.tally(training.CHOSEN_SPELLS).value == 1


def test_a_mark_does_not_make_a_mutation_dearer():
    seer = marauders(seer=f"{TCHAR}, skill.marauder-mutant").sheet("w2")
    assert on_offer(seer)["mutation.daemon-soul"] == 20


def test_marks_match_and_one_is_the_most():
    seer = marauders("ability.chosen-of-onogal", "").sheet("w2")
    assert set(on_offer(seer)) == {UNDIVIDED, ONOGAL}
    assert "One Mark at most" in faults(marauders(seer=f"{UNDIVIDED}, {TCHAR}"))


def test_undivided_opens_three_gors_and_arkhar_shuts_out_warlocks():
    assert not faults(marauders("", UNDIVIDED, "3 gor"))
    assert "3 × Gor at most" in faults(marauders("", UNDIVIDED, "4 gor"))
    assert "gor" not in for_hire(marauders(seer=TCHAR))
    assert not faults(marauders("", TCHAR, "warlock"))
    assert "no Warlock" in faults(marauders("", ARKHAR, "warlock"))


@rule_check("border-town.eye-of-the-gods")
def test_a_beaten_leader_becomes_a_spawn_and_is_succeeded(rules):
    eye = "mutation.under-the-eye"
    assert on_offer(beastmen(rules).sheet("w1")) == {eye: 15}
    game = PostGame(beastmen(rules, chieftain=f"{eye}, sword"), fell("w1"))
    game.injuries(eye_of_the_gods=[5, 6])
    assert [w.type for w in game.a.warriors] == ["beastman-shaman", "ungor", "spawn-of-chaos"]
    assert (game.a.leader, game.a.stash, faults(game.band, new=False)) == ("w2", (), "")
    assert "spawn-of-chaos" not in for_hire(beastmen(rules))
    assert PostGame(game.band).injuries(eye_of_the_gods=[5, 6]).a.leader == "w2"


@pytest.mark.parametrize(
    ("tribe", "skill", "need"),
    [
        ("kurgan-marauders", "", 12),
        ("hung-marauders", "skill.tattooed-body", 10),
        ("marauders-of-chaos", "", 13),
        ("marauders-of-chaos", "skill.tattooed-body", 11),
    ],
)
def test_the_score_that_draws_the_eye(tribe, skill, need):
    def is_marked(total):
        felled = fell("b/w3", by="w1", amount=2)
        game = PostGame(marauders(skill, tribe=tribe), felled, result="won")
        choice = {"favour_of_the_gods": ["0"]} if total >= need else {}
        game.injuries(eye_of_the_gods=[6, total - 8], **choice)
        return game.traits()[-1:] == ["ability.chosen-of-chaos-undivided"]

    assert is_marked(need)
    assert not is_marked(need - 1)


def test_no_roll_after_a_draw_or_once_marked():
    assert PostGame(marauders(), result="drew").injuries().a.leader == "w1"
    assert PostGame(marauders("ability.chosen-of-arkhar")).injuries().a.leader == "w1"


def test_a_second_spawn_is_simply_lost():
    game = PostGame(marauders("", UNDIVIDED, "spawn-of-chaos")).injuries(eye_of_the_gods=[6, 6])
    assert [w.id for w in game.a.warriors] == ["w2", "w3", "w4"]


def test_tchar_teaches_a_leader_who_then_casts_at_a_penalty():
    game = PostGame(marauders(seer=TCHAR), result="won")
    game.injuries(eye_of_the_gods=[6, 6], favour_of_the_gods=["1"], ritual=[2])
    assert game.traits() == ["ability.untaught", "ability.chosen-of-tchar", "spell.dispel-magic"]
    assert not faults(game.band, new=False)


def test_a_leader_cannot_take_a_rival_gods_mark():
    game = PostGame(marauders(seer=TCHAR), result="won")
    with pytest.raises(ValueError, match="2"):
        game.injuries(eye_of_the_gods=[6, 6], favour_of_the_gods=["2"])


def test_onogal_toughens_a_leader_and_re_rolls_his_death():
    game = PostGame(marauders("ability.chosen-of-onogal"), fell("w1"))
    game.injuries(injury=[1, 1, 4, 4], onogal=["yes"])
    assert game.sheet().profile.T == 5


def test_undivided_re_rolls_tests_within_six_inches():
    dice = Scripted(fear=[6, 6, 1, 1, 6, 6])
    band = marauders("ability.chosen-of-chaos-undivided")
    battle = staged(band, reikland(), dice=dice, a1=(10, 10), a3=(16, 10), a4=(18, 10))
    run(battle, "start-of-shooting")
    assert [passes(battle, battle.models[each], "fear") for each in ("a3", "a4")] == [True, False]


def test_shornaal_beguiles_on_the_highest_two_of_three_dice():
    with Scripted(beguile=[1, 4, 5], to_wound=[1]) as dice:
        band = marauders("ability.chosen-of-shornaal")
        battle = staged(band, reikland(), dice=dice, a1=(10, 10), b1=(11, 10))
        make_contact(battle, battle.models["b1"], battle.models["a1"])
        run(battle, "close-combat")
    assert "is beguiled" in account(battle)
    assert "Captain attacks" not in account(battle)


def test_a_bloodfather_grows_with_each_kill():
    band = marauders(seer=ARKHAR)
    assert "strength" in [each.id for each in training.skill_lists(band.sheet("w2"))]
    dice = Scripted(leadership=[2, 2, 2, 2, 6, 6])
    battle = staged(band, reikland(), dice=dice, a2=(10, 10), b1=(11, 10), b2=(9, 10), b3=(10, 9))
    seer = battle.models["a2"]
    for enemy in ("b1", "b2", "b3"):
        put_down(battle, battle.models[enemy], "out-of-action", seer)
    assert [seer.characteristic(each) for each in ("S", "T", "WS")] == [4, 4, 4]


def test_a_seer_of_shornaal_brews_ale_that_cannot_be_sold():
    game = PostGame(marauders(seer=SHORNAAL), result="drew")
    context = StepContext(game.inputs, Scripted(), Scripted())
    next(e for e in errands(context, context.sheet("w2")) if e.id == "brew-ale").value(context)
    ale = context.roster.warrior("w2").equipment[-1]
    assert ale.item == "bugmans-ale"
    assert is_bound(game.rules, ale)
