"""A correction applies a report again, with the dice that were rolled, to see what it brings."""

from collections import defaultdict, deque
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import NamedTuple

from wyrdhouse.battle.report import BattleReport
from wyrdhouse.campaign.applying_report import settle_report
from wyrdhouse.campaign.awards import EARNED, Earning
from wyrdhouse.campaign.record import RecordedAnswer, RecordEntry, answers_in
from wyrdhouse.campaign.step_context import StepContext, StepInputs, UnansweredError
from wyrdhouse.dice import Dice, Json, Player, Question, Roll, RollLabel, Throw
from wyrdhouse.errors import InputError
from wyrdhouse.rules import Value
from wyrdhouse.warband.roster import Roster


class AbsentPlayer(Dice, Player):
    """This stands in for a player who is not there, so that whatever needs him is put off."""

    def throw(self, roll: Roll, why: RollLabel) -> tuple[int, ...]:
        if roll.count:
            raise UnansweredError(Throw(why, roll))
        return ()

    def answer(self, question: Question[object]) -> Json:
        raise UnansweredError(question)


ABSENT = AbsentPlayer()


class KeptRolls(Value):
    """This holds all that chance and the player decided when a report was applied."""

    answers: tuple[RecordedAnswer, ...] = ()
    seeds: Mapping[str, str] = {}


class ReplayedReport(NamedTuple):
    entry: RecordEntry
    earned: tuple[Earning, ...]
    rolls: KeptRolls
    """The next replay uses these."""
    waiting: list[Question[object]]


class _KeptAnswers(Dice, Player):
    """This gives each question the answer that it had before, and passes a new one on.

    Dice are kept one by one, so that the throw for a group still serves when fewer of it fell.
    """

    def __init__(self, answers: Iterable[RecordedAnswer], dice: Dice, player: Player) -> None:
        self._dice, self._player = dice, player
        self.faces: defaultdict[str, deque[int]] = defaultdict(deque)
        self._choices: defaultdict[str, deque[Json]] = defaultdict(deque)
        for each in answers:
            if each.is_roll:
                faces = each.value if isinstance(each.value, list) else [each.value]
                self.faces[each.key].extend(face for face in faces if isinstance(face, int))
            else:
                self._choices[each.key].append(each.value)

    def throw(self, roll: Roll, why: RollLabel) -> tuple[int, ...]:
        kept = self.faces[why.key]
        faces = tuple(kept.popleft() for _ in range(min(roll.count, len(kept))))
        if len(faces) == roll.count and all(1 <= face <= roll.sides for face in faces):
            return faces
        return self._dice.throw(roll, why)

    def answer(self, question: Question[object]) -> Json:
        if kept := self._choices[question.why.key]:
            with suppress(InputError):
                question.read(value := kept.popleft())
                return value
        return self._player.answer(question)


class _ReplayContext(StepContext):
    def __init__(self, inputs: StepInputs, rolls: KeptRolls, dice: Dice, player: Player) -> None:
        self._recalled = _KeptAnswers(rolls.answers, dice, player)
        self.seeds = dict(rolls.seeds)
        super().__init__(inputs, self._recalled, self._recalled)

    def dice_kept(self, key: str) -> int:
        return len(self._recalled.faces[key])

    def seed(self, key: str, fresh: str) -> str:
        return self.seeds.setdefault(key, fresh)


def replay_report(
    today: StepContext, roster: Roster, report: BattleReport, rolls: KeptRolls, *, ask: bool
) -> ReplayedReport:
    """Apply a report to the roster of that day. With `ask`, today's player gets new questions."""
    rosters = {s.warband: s.roster or today.inputs.rosters[s.warband] for s in report.sides}
    rosters[roster.id] = roster
    inputs = StepInputs(today.rules, roster.id, rosters, today.inputs.battle, report)
    dice, player = (today.dice, today.player) if ask else (ABSENT, ABSENT)
    context = _ReplayContext(inputs, rolls, dice, player)
    settle_report(context)
    entry = context.entry("", "")
    # A matter that is put off may still need the answers that it had.
    answers = rolls.answers if context.waiting else answers_in(entry.lines)
    earned = tuple((who, award, times) for who, award, times in context.recall(EARNED))
    kept = KeptRolls(answers=answers, seeds=context.seeds)
    return ReplayedReport(entry, earned, kept, context.waiting)
