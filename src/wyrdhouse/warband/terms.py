"""What a condition may ask about a warrior."""

from wyrdhouse.rules import Term
from wyrdhouse.warband.items import Slot
from wyrdhouse.warband.profile import CHARACTERISTICS

IS = Term("is", "His type or race, by id or tag", names=("warrior", "race", "ability"))
HAS = Term(
    "has",
    "Something that he holds, by id or tag",
    names=("item", "upgrade", "skill", "spell", "mutation", "injury", "ability", "condition"),
)
WARBAND = Term("warband", "His warband's list, by id or tag", names=("list",))
FRIEND = Term("friend", "True of some member of his warband", wraps=True)
ITEM = Term("item", "The item in question, by id or tag", names=("item", "upgrade"))
TRAIT = Term(
    "trait",
    "The trait in question, by id or tag",
    names=("skill", "spell", "mutation", "injury", "ability", "condition"),
)
SLOT = Term("slot", "What sort of thing the item in question is", words=tuple(Slot))
CHARACTERISTIC = Term("characteristic", "The characteristic in question", words=CHARACTERISTICS)

HERO = Term("hero", "He is a Hero")
HENCHMAN = Term("henchman", "He is a henchman")
HIRED_SWORD = Term("hired-sword", "He is a Hired Sword")
DRAMATIS_PERSONA = Term("dramatis-persona", "He is a Dramatis Persona")
LEADER = Term("leader", "He leads the warband")
BORN_LEADER = Term("born-leader", "His type is the one that his list starts with as leader")
