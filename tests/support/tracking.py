"""A tracked battle, played by the words on its buttons."""

from wyrdhouse.battle.muster import new_battle
from wyrdhouse.battle.tracker import taps
from wyrdhouse.battle.tracker.buttons import open_buttons
from wyrdhouse.battle.tracker.log import TapLog, report_of, with_partial_answers
from wyrdhouse.dice import Throw


class Tracked:
    """It is the first turn of the first roster."""

    def __init__(self, rules, *rosters, scenario="skirmish", setting="street", begin=True):
        self.rules = rules
        self.log = TapLog.start(rules, new_battle(rules, rosters, scenario, setting))
        if begin:
            self.end_turn()

    @property
    def table(self):
        return self.log.table(self.rules)

    @property
    def report(self):
        return report_of(self.table)

    @property
    def due(self):
        return [(each.owner, each.question.why.text) for each in self.table.review_prompts()]

    def tap(self, tap):
        self.log = self.log.tapped(self.rules, tap, "Marta")
        return len(self.log.taps)

    def did(self, model, deed, other=""):
        return self.tap(taps.ButtonTap(model=model, deed=deed, other=other))

    def end_turn(self):
        return self.tap(taps.NextPhaseTap(place=taps.place_of(self.table), to_next_turn=True))

    def asking(self, words):
        due = self.table.review_prompts()
        found = [each for each in due if words.lower() in each.question.why.text.lower()]
        assert found, f"{words!r} is not among {self.due}"
        return found[0]

    def answer(self, words, value):
        return self.tap(taps.AnswerTap(place=self.asking(words).place, value=value))

    def skip(self, words):
        return self.tap(taps.SkipTap(place=self.asking(words).place))

    def undo(self, number):
        self.log = self.log.undone(self.rules, number, "Marta")


def any_tap(table, random):
    """One that the page would offer."""
    due, draw = table.review_prompts(), random.random()
    if due and draw < 0.55:
        asking = random.choice(due)
        if draw < 0.05:
            return taps.SkipTap(place=asking.place)
        question = asking.question
        is_bold = isinstance(question, Throw) or draw < 0.3
        value = question.guess(random) if is_bold else question.suggest()
        return taps.AnswerTap(place=asking.place, value=value)
    if draw > 0.85 and not table.over:
        return taps.NextPhaseTap(place=taps.place_of(table), to_next_turn=draw > 0.92)
    model, other = random.sample(list(table.models.values()), 2)
    shown = with_partial_answers(table)  # A half-answered prompt may have knocked him down already.
    still_fit = {deed.id for deed in open_buttons(shown, shown.models[model.id])}
    deed = random.choice([deed for deed in open_buttons(table, model) if deed.id in still_fit])
    return taps.ButtonTap(
        model=model.id, deed=deed.id, other=other.id if random.random() < 0.8 else ""
    )
