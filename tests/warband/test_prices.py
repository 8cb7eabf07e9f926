import pytest

from tests.support.rules import ruleset
from tests.support.warbands import gear, reikland, warband
from wyrdhouse.warband import prices
from wyrdhouse.warband.gear import is_bound


def cost_of(list_id, warrior):
    return prices.cost(warband(list_id, warrior)).value


@pytest.mark.parametrize(
    ("list_id", "warrior", "cost"),
    [
        ("reikland", "2 reikland-warrior: sword", 70),
        ("reikland", "reikland-captain: dagger, sword, mace", 73),
        ("reikland", "reikland-captain: dagger, dagger", 62),
        ("reikland", "reikland-captain: duelling-pistol, duelling-pistol", 110),
        ("reikland", "reikland-marksman: long-bow, crossbow", 65),
        ("reikland", "ogre-bodyguard", 80),
        ("cult-of-the-possessed", "the-possessed: mutation.blackblood, mutation.blackblood", 180),
        ("cult-of-the-possessed", "mutant: mutation.great-claw, mutation.daemon-soul", 115),
        ("cult-of-the-possessed", "cult-brethren: bow", 40),
        ("carnival-of-chaos", "plague-bearer", 50),
        ("dwarf-treasure-hunters", "dwarf-noble: gromril axe, gromril-armour", 175),
        ("dwarf-treasure-hunters", "dwarf-noble: gromril dagger", 91),
        ("kislevites", "druzhina-captain: sword, heavy-armour", 95),
        ("kislevites", "esaul: sword, heavy-armour", 95),
    ],
)
def test_what_a_recruit_costs(list_id, warrior, cost):
    assert cost_of(list_id, warrior) == cost


def test_the_stash_is_bought_at_a_members_list_price():
    band = warband("reikland", "reikland-captain", stash=(gear("duelling-pistol"),))
    assert prices.cost(band).value == 85


def test_gromril_is_cheap_only_as_the_warband_is_raised():
    noble = warband("dwarf-treasure-hunters", "dwarf-noble").sheets[0]
    later = prices.price(noble, gear("gromril axe"), starting=False)
    assert (later.value, str(later)) == (20, "price chart 5, Gromril ×4")
    assert prices.chart_price(noble, gear("gromril-armour")).value == 150


@pytest.mark.parametrize(
    ("item", "paid"),
    [("sword", 5), ("axe", 2), ("elf-bow", 17), ("jewelled sword", 10), ("no-such-thing", 0)],
)
def test_gear_sells_for_half_its_base_price(item, paid):
    assert prices.resale(reikland(), gear(item)).value == paid


def test_only_the_first_dagger_is_bound():
    captain = reikland("dagger, dagger, sword").sheets[0]
    bound = [is_bound(captain.rules, each) for each in captain.warrior.equipment]
    assert bound == [True, False, False]


def test_a_warrior_whose_list_has_no_dagger_gets_none():
    assert warband("witch-hunters", "flagellant").roster.warriors[0].equipment == ()


def test_a_club_sets_a_price_and_the_sum_names_its_rule():
    rules = ruleset(
        pack="id: club\nrules: {sale: {modifiers: [{stat: price, set: 4, when: item.sword}]}}"
    )
    price = prices.list_price(reikland(rules=rules).sheets[0], gear("sword"), starting=True)
    assert (price.value, price.parts[-1].rule) == (4, "club.sale")
