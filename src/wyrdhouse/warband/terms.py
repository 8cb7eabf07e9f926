"""What a condition may ask about a warrior."""

from wyrdhouse.rules import Term, Trait
from wyrdhouse.warband.items import Slot
from wyrdhouse.warband.profile import CHARACTERISTICS
from wyrdhouse.warband.traits import Ability

IS = Term("is", "He is of that type or race, by id or tag", names=("warrior", "race", "ability"))
HAS = Term(
    "has",
    "He has that item, skill or other trait, by id or tag",
    names=("item", "upgrade", "skill", "spell", "mutation", "injury", "ability", "condition"),
)
WARBAND = Term("warband", "His warband is of that list, by id or tag", names=("list",))
NAMES = Term(
    "names", "His `employers` name that list, by id or tag, among those he serves", ("list",)
)
FRIEND = Term("friend", "The term that follows is true of some member of his warband", wraps=True)
ITEM = Term("item", "The item in question has that id or tag", names=("item", "upgrade"))
TRAIT = Term(
    "trait",
    "The trait in question has that id or tag",
    names=("skill", "spell", "mutation", "injury", "ability", "condition"),
)
SLOT = Term("slot", "The item in question is of that sort, such as armour", words=tuple(Slot))
CHARACTERISTIC = Term(
    "characteristic", "That one is the characteristic in question", words=CHARACTERISTICS
)

HERO = Term("hero", "He is a Hero")
HENCHMAN = Term("henchman", "He is a henchman")
HIRED_SWORD = Term("hired-sword", "He is a Hired Sword")
DRAMATIS_PERSONA = Term("dramatis-persona", "He is a Dramatis Persona")
LEADER = Term("leader", "He leads the warband")
BORN_LEADER = Term("born-leader", "His type is the one that his list starts with as leader")


def facts_of(trait: Trait) -> set[str]:
    """Return what holding a trait makes true. An ability's tags also say what he `is`."""
    kind = trait.ref.partition(".")[0]
    facts = HAS.about(trait) if kind in HAS.names else set()
    if isinstance(trait, Ability):
        return facts | {IS.of(tag) for tag in trait.tags}
    return facts | IS.about(trait) if kind in IS.names else facts
