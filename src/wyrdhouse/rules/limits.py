"""Limits on packs, far above real use. Past them, compiling or playing one might never end."""

from wyrdhouse.rules.tree import Node

LONGEST_LIST = 1000
"""This limits the entries in one list or mapping, and the rows in one chart."""
LONGEST_ID = 100
LARGEST_NUMBER = 1_000_000
MOST_CLUB_PACKS = 20
MOST_RULES_IN_A_PACK = 500
MOST_RIVALS = 50
"""This limits the rules that change one entry, as each is compared with all the others."""
DEEPEST_LIKE = 50
LONGEST_SETTING = 5000
MOST_AT_ONCE = 100
"""This limits what is made or done one by one: attacks, hits, dice and recruits."""
LONGEST_PHRASE = 200
"""Characters in one amount, condition or target."""
DEEPEST_VERBS = 12
"""Lists of verbs that are written one within another."""
MOST_SUMMONED = 50
"""Models on no roster, past which a battle has no room for `summon`."""
MOST_LANDMARKS = 40
"""Things from which one place is measured, with those of each zone that it names."""
MOST_SCENARIO_LINES = 50
"""Lines in one of a scenario's lists, such as `victory`, which may be judged after every move."""
MOST_VERBS_IN_A_PACK = 3000
DEEPEST_CHAIN = 40
"""Lists of verbs that are running at once, each set off by the one before."""
MOST_VERBS_RUN = 5000
"""Verbs that one event sets off, in all the rules that follow from it."""
LARGEST_RULESET = 3_000_000
"""This counts the characters of a club's rules, with every copy written out."""

_PUNCTUATION = 10
"""Each value counts for this much beside its text, so that empty ones count too."""


class SizeCounter:
    """The counter adds up what `like`, `every` and settings copy, which can grow enormous."""

    def __init__(self) -> None:
        self._characters = 0

    def add(self, node: Node) -> None:
        for each in node.walk():
            self._characters += _PUNCTUATION
            if isinstance(each.value, str):
                self._characters += len(each.value)
            elif isinstance(each.value, dict):
                self._characters += sum(map(len, each.value))
        if self._characters > LARGEST_RULESET:
            cause = f"over the limit of {LARGEST_RULESET:,} characters of rules"
            raise node.error(f"{cause}, with every copy written out")
