"""A simulated battle that people play, one request at a time.

It is kept as a checkpoint between two steps and the answers given since. Each step has dice of its
own from the seed, so running it again with those answers reaches the same question.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any

from pydantic import JsonValue

from wyrdhouse.battle import turns, version_1
from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.log import LogEntry
from wyrdhouse.battle.progress import Progress
from wyrdhouse.battle.scenarios import SCENARIOS, SETTINGS
from wyrdhouse.battle.seeding import board_for, seeded_battle, table_on
from wyrdhouse.battle.table import Board
from wyrdhouse.dice import Json, Player, Question
from wyrdhouse.errors import InputError
from wyrdhouse.rules import Ruleset, Value

IsForBot = Callable[[Battle, str, Question[object]], bool]
"""Whether the bot answers this question for that side's person."""

_BOARDS = 1000


class SavedBattle(Value):
    seed: str
    board: Board | int
    """Version 1 stored the board's seed instead."""
    checkpoint: dict[str, Any]
    steps: int = 0
    answers: tuple[tuple[str, JsonValue], ...] = ()
    """The bot's too, so that it never thinks twice about the same thing."""

    @staticmethod
    def begun(rules: Ruleset, progress: Progress, seed: int) -> "SavedBattle":
        """A board's name shows its seed, so that holds too little of the dice's to foresee them."""
        board = board_for(rules, progress.scenario, progress.setting, seed % _BOARDS)
        return SavedBattle(seed=str(seed), board=board, checkpoint=progress.plain())

    @property
    def moment(self) -> str:
        """Differs for every question of the battle."""
        return f"{self.steps}.{len(self.answers)}"


@dataclass(frozen=True)
class ResumedBattle:
    """With no `question`, the battle is over. Its own events are those since the checkpoint."""

    saved_battle: SavedBattle
    battle: Battle
    settled: tuple[LogEntry, ...]
    """Those of the steps that have just been finished."""
    side: str | None = None
    question: Question[object] | None = None


class _OpenQuestion(BaseException):
    def __init__(self, side: str, question: Question[object]) -> None:
        self.side, self.question = side, question


class _Step:
    """One run of one step."""

    def __init__(
        self,
        rules: Ruleset,
        saved_battle: SavedBattle,
        bots: Callable[[], Player],
        is_for_bot: IsForBot,
        given: list[Json],
    ) -> None:
        progress = Progress.parse(saved_battle.checkpoint)
        self.board = _board_of(rules, progress, saved_battle.board)
        players = [_Seated(self, side.id, bots()) for side in progress.sides]
        seed = f"{saved_battle.seed}/{saved_battle.steps}"
        table = table_on(self.board)
        self.battle = seeded_battle(rules, progress, players, seed, table, watched=True)
        self.step = turns.steps_left(self.battle)[0]
        self.answers: list[tuple[str, Json]] = []
        self._stored = [(version_1.question_key(key), value) for key, value in saved_battle.answers]
        self._is_for_bot, self._given = is_for_bot, given

    def answer(self, side: str, bot: Player, question: Question[object]) -> Json:
        if self._still_fits(question):
            value: Json = self._stored[len(self.answers)][1]
        elif self._given:
            value = self._given.pop()
            question.read(value)
        elif self._is_for_bot(self.battle, side, question):
            value = bot.answer(question)
        else:
            raise _OpenQuestion(side, question)
        self.answers.append((question.why.key, value))
        return value

    def _still_fits(self, question: Question[object]) -> bool:
        """After an upgrade one may not, and the step is asked again from there."""
        if len(self.answers) >= len(self._stored):
            return False
        key, value = self._stored[len(self.answers)]
        try:
            question.read(value)
        except InputError:
            key = ""
        if key != question.why.key:
            self._stored = []
            self.battle.say("upgrade", "An upgrade has changed this phase, so give its rest again.")
        return bool(self._stored)


def _board_of(rules: Ruleset, progress: Progress, stored: Board | int) -> Board:
    if isinstance(stored, Board):
        return stored
    layout = rules.get(SCENARIOS, progress.scenario).layout
    shipped = version_1.board(rules, rules.get(SETTINGS, progress.setting), layout, stored)
    return shipped or board_for(rules, progress.scenario, progress.setting, stored)


class _Seated(Player):
    def __init__(self, step: _Step, side: str, bot: Player) -> None:
        self._step, self._side, self._bot = step, side, bot

    def answer(self, question: Question[object]) -> Json:
        return self._step.answer(self._side, self._bot, question)


def resume(
    rules: Ruleset,
    saved_battle: SavedBattle,
    bots: Callable[[], Player],
    is_for_bot: IsForBot,
    answers: Collection[Json] = (),
) -> ResumedBattle:
    """Give the open question its answer, if there is one, and play up to the next.

    An illegal answer raises `InputError`.
    """
    given, settled = list(answers), list[LogEntry]()
    while True:
        step = _Step(rules, saved_battle, bots, is_for_bot, given)
        saved_battle = saved_battle.but(
            board=step.board, checkpoint=saved_battle.checkpoint | {"step": step.step}
        )
        if step.battle.progress.closed:
            return ResumedBattle(saved_battle, step.battle, tuple(settled))
        try:
            turns.advance(step.battle)
        except _OpenQuestion as stop:
            waiting = SavedBattle.model_validate({**dict(saved_battle), "answers": step.answers})
            return ResumedBattle(waiting, step.battle, tuple(settled), stop.side, stop.question)
        settled += step.battle.log.entries
        checkpoint = step.battle.progress.plain()
        saved_battle = saved_battle.but(
            checkpoint=checkpoint, steps=saved_battle.steps + 1, answers=()
        )
