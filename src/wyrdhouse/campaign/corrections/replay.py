"""Applying a report again, with the dice that were rolled for it, to see what it brings."""

from collections import defaultdict, deque
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from wyrdhouse.battle.report import BattleReport
from wyrdhouse.campaign.applying_report import settle_report
from wyrdhouse.campaign.awards import EARNED, Earning
from wyrdhouse.campaign.record import Line, PendingOffer, RecordedAnswer
from wyrdhouse.campaign.step_context import StepContext, StepInputs, UnansweredError
from wyrdhouse.dice import Dice, Json, Player, Question, Roll, RollLabel
from wyrdhouse.errors import InputError
from wyrdhouse.rules import Value
from wyrdhouse.warband.roster import Roster


class AbsentPlayer(Dice, Player):
    """Stands in for a player who is not there, so that whatever needs him is put off."""

    def throw(self, roll: Roll, why: RollLabel) -> tuple[int, ...]:
        if roll.count:
            raise UnansweredError(why)
        return ()

    def answer(self, question: Question[object]) -> Json:
        raise UnansweredError(question.why)


class KeptRolls(Value):
    """Everything that chance and the player decided when a report was applied."""

    answers: tuple[RecordedAnswer, ...] = ()
    seeds: Mapping[str, str] = {}

    @staticmethod
    def among(lines: Iterable[Line]) -> "KeptRolls":
        answers = (line.answered for line in lines if line.answered)
        return KeptRolls(answers=tuple(each for each in answers if not each.struck))


class ReplayedReport(NamedTuple):
    lines: tuple[Line, ...]
    offers: tuple[PendingOffer, ...]
    earned: tuple[Earning, ...]
    rolls: KeptRolls
    """What to replay it with next time."""
    waiting: list[RollLabel]


class _KeptAnswers(Dice, Player):
    """Gives each question the answer that it had before, and passes a new one on.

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
            value = kept.popleft()
            try:
                question.read(value)
            except InputError:
                return self._player.answer(question)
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
    today: StepInputs,
    roster: Roster,
    report: BattleReport,
    rolls: KeptRolls,
    dice: Dice,
    player: Player,
) -> ReplayedReport:
    """Apply a report to the roster of that day. `dice` and `player` get only new questions."""
    rosters = {side.warband: side.roster or today.rosters[side.warband] for side in report.sides}
    inputs = StepInputs(
        today.rules, roster.id, {**rosters, roster.id: roster}, today.battle, report
    )
    context = _ReplayContext(inputs, rolls, dice, player)
    settle_report(context)
    entry = context.entry("", "")
    # A matter that is put off may still need the answers that it had.
    used = rolls if context.waiting else KeptRolls.among(entry.lines)
    earned = tuple((who, award, times) for who, award, times in context.recall(EARNED))
    return ReplayedReport(
        entry.lines, entry.offers, earned, used.but(seeds=context.seeds), context.waiting
    )
