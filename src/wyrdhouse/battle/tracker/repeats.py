"""Noticing that a tap may report an event for the second time.

Only a new tap is checked. One that is in the log was meant, and is replayed as it stands.
"""

from collections.abc import Iterator
from functools import cache, partial
from itertools import takewhile

from wyrdhouse.battle.tracker.log import NEW_TURN, TapLog, TapRecord
from wyrdhouse.battle.tracker.prompts import PromptingTable
from wyrdhouse.battle.tracker.taps import ButtonTap
from wyrdhouse.errors import InputError
from wyrdhouse.rules import Ruleset


class RepeatError(InputError):
    """`tap` counts only if its sender says that it is not the event of the `earlier` one."""

    def __init__(self, tap: ButtonTap, earlier: TapRecord) -> None:
        super().__init__(f"that was reported already, by {earlier.by} ({earlier.title})")
        self.tap = tap
        self.earlier = earlier


def check_not_repeated(
    log: TapLog, rules: Ruleset, tap: ButtonTap, by: str, seen: int, besides: int = 0
) -> None:
    """Raise `RepeatError` if another phone, or a prompt, has lately reported the same.

    Its sender's page showed the first `seen` taps. He has said that it is a different event from
    all those up to the number `besides`.
    """
    table = cache(partial(log.table, rules))  # Few taps need it, and it is slow to read.
    subject = tap.model or tap.side
    for earlier in takewhile(lambda each: each.number > besides, _recent_taps(log, seen)):
        is_unseen, is_his = earlier.number > seen, earlier.by == by
        if isinstance(other := earlier.tap, ButtonTap) and other.deed == tap.deed:
            if (other.model or other.side) == subject:
                if is_his and not is_unseen:
                    return  # He knows of his own tap, and so means another.
                raise RepeatError(tap, earlier)
            if is_unseen and not is_his and _are_of_one_group(table(), other, tap):
                raise RepeatError(tap, earlier)
        facts = [(kind, about) for whose, kind, about in earlier.facts if whose == subject]
        if facts and tap.button(table()).fact in facts:
            raise RepeatError(tap, earlier)


def _recent_taps(log: TapLog, seen: int) -> Iterator[TapRecord]:
    """Yield the taps of this turn, and any others that the sender has not seen, newest first."""
    is_this_turn = True
    for record in reversed(log.standing):
        if not is_this_turn and record.number <= seen:
            return
        yield record
        is_this_turn = is_this_turn and not record.tells_of(NEW_TURN)


def _are_of_one_group(table: PromptingTable, *taps: ButtonTap) -> bool:
    """Two players who see one henchman fall may each pick a different tile for him."""
    groups = {table.models[tap.model].who if tap.model else None for tap in taps}
    return len(groups) == 1 and None not in groups
