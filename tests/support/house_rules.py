"""A club whose warband has a weapon, a skill and a Hired Sword of the club's own."""

from wyrdhouse.app.actors import ORGANISER
from wyrdhouse.app.campaigns import Campaign
from wyrdhouse.rules import Selection
from wyrdhouse.warband.roster import Gear, HeldTrait, Roster, Warrior

PACK = """
id: club
rules:
  things:
    title: Our things
    add:
      item.meat-axe: {like: item.axe, name: Marta's Cleaver}
      skill.thick-hide: {like: skill.resilient, name: Grit}
      warrior.golem: {like: warrior.pit-fighter, name: Clay Golem, profile: 4 2 0 6 6 3 1 2 5}
    modifiers: [{stat: may-use, set: 1}]
"""
OURS = Selection(club_packs={"club.yaml": PACK})
BLADES = Roster(
    id="blades",
    name="Blades",
    list="reikland",
    leader="w1",
    warriors=(
        Warrior(
            id="w1",
            name="Hans",
            type="reikland-captain",
            rank="hero",
            experience=22,
            equipment=(Gear(item="meat-axe"),),
            traits=(HeldTrait(ref="skill.thick-hide"),),
        ),
        Warrior(id="w2", name="Lads", type="reikland-warrior", rank="henchman", count=2),
        Warrior(id="golem", name="Lump", type="golem", rank="hired-sword"),
    ),
)
"""It carries no copies of its names and types, like one that the first release stored."""


def with_house_rule_warriors(repository):
    campaign = Campaign.start(repository, ORGANISER, "Trial", OURS)
    campaign.found(BLADES)
    campaign.store.save_roster(BLADES)
    return campaign
