"""The battle report records a warrior's wounds, and what came with them."""

from wyrdhouse.battle.harm import HARM_FACTS
from wyrdhouse.combat import Harm


@HARM_FACTS.handler
def report_wounds(harm: Harm, facts: dict[str, int]) -> dict[str, int]:
    amounts = {
        "wounded": harm.wounds,
        "critical-wound": bool(harm.wounds and harm.critical),
        "poisoned": harm.poisoned,
        "infected": harm.infected,
    }
    return facts | {fact: int(amount) for fact, amount in amounts.items() if amount}
