"""Play everything that a campaign has left open to its end, and note what the players meet.

The notes hold ids, keys and numbers, so that new wording changes none of them. The release that
stored a campaign wrote the expected notes, with the answers that it gave. A later version gives
those answers again, and must write the same notes.
"""

import hashlib
import json
from functools import partial
from random import Random

from tests.promises.reading import holdings
from wyrdhouse.app.battles import pairings, tracking
from wyrdhouse.app.battles.games import Games
from wyrdhouse.app.sequences.runners import OfferRunner, PostBattleRunner, PreBattleRunner
from wyrdhouse.app.stored_rules import stored_ruleset
from wyrdhouse.battle.saved import resume
from wyrdhouse.battle.tracker import taps
from wyrdhouse.battle.turns import write_report
from wyrdhouse.bots.sensible import SensibleBot
from wyrdhouse.dice import Player, Throw
from wyrdhouse.errors import InputError
from wyrdhouse.warband.rating import rating


class AstrayError(Exception):
    """A question has come up that the expected notes do not answer."""


class Notes(list):
    """Beyond the `expected` notes, it makes its answers up."""

    def __init__(self, expected=None):
        super().__init__()
        self._expected = expected or ()

    def see(self, what, **found):
        self.append(json.loads(json.dumps({"at": what, **found})))

    def answer(self, question, player=None):
        asked = question.why.key.partition("/")[0]
        if not (due := self._expected[len(self) :]):
            value = self._made_up(question, player)
        elif due[0].get("asked") == asked:
            value = due[0]["answer"]
        else:
            raise AstrayError(f"asked {asked}")
        self.see("a question", asked=asked, answer=value)
        return value

    def _made_up(self, question, player):
        if isinstance(question, Throw):
            return question.guess(Random(len(self)))
        return player.answer(question) if player else question.suggest()


def _models(game):
    return {
        model.id: [
            model.presence,
            model.state.stance,
            model.state.wounds,
            *sorted(timed.held.ref for timed in model.timed),
        ]
        for model in game.models.values()
    }


def _report(report):
    return {
        "results": [[side.warband, side.result, side.rout] for side in report.sides],
        "facts": [
            [fact.kind, fact.who.warband, fact.who.warrior, fact.by and fact.by.warrior]
            for fact in report.facts
        ],
    }


def _sequence(runner, notes):
    prompt = runner.prompt()
    notes.see("the stop", step=prompt.step.id, answered=prompt.answered, lost=prompt.set_aside)
    runner.go_on()
    while prompt := runner.prompt():
        if prompt.terms:
            runner.agree(prompt.place)
        else:
            runner.answer(prompt.place, notes.answer(prompt.question))
    band = runner.campaign.band(runner.warband)
    notes.see("the end", roster=holdings(band.roster), rating=rating(band).value)


def _offer(campaign, offer, notes):
    _sequence(OfferRunner(campaign, offer), notes)
    notes.see("the other warband", roster=holdings(campaign.store.roster(offer.by)))


def _tracked(campaign, number, notes):
    def table():
        fixture = campaign.store.fixture(number)
        return fixture.log.table(pairings.rules_of(campaign, fixture))

    def see(what):
        now = table()
        notes.see(
            what,
            turn=[now.progress.turn, *now.progress.active],
            phase=taps.phase_of(now).id,
            prompts=[[each.owner, each.question.why.key] for each in now.review_prompts()],
            models=_models(now),
            void=[each.number for each in campaign.store.fixture(number).log.taps if each.is_void],
        )

    def answer_all():
        while due := table().review_prompts():
            value = notes.answer(due[0].question)
            tracking.tap(campaign, number, taps.AnswerTap(place=due[0].place, value=value))

    see("the stop")
    if campaign.store.fixture(number).log.taps:
        tracking.undo_tap(campaign, number, 1)  # So that every later tap is replayed.
        see("an undo of the first tap")
    answer_all()
    for to_next_turn in (False, True, True):
        if not table().over:
            onward = taps.NextPhaseTap(place=taps.place_of(table()), to_next_turn=to_next_turn)
            tracking.tap(campaign, number, onward)
            see("a later phase")
            answer_all()
    if not table().over:
        tracking.tap(campaign, number, taps.ResultTap())
        answer_all()
    battle = tracking.confirm(campaign, number, campaign.store.fixture(number).log.mark)
    notes.see("the end", **_report(battle.report))


def board_digest(board):
    """Of the scenery itself, whatever fields a later version adds."""
    scenery = [
        [(each.id, each.outline) for each in board.buildings],
        [(each.start, each.end, each.height, len(each.openings)) for each in board.walls],
        [(each.outline, each.z) for each in board.floors],
        [(each.foot, each.top) for each in board.ladders],
        [(each.id, each.terrain, each.outline) for each in board.areas],
        [each.outline for each in board.solids],
    ]
    return hashlib.sha256(json.dumps(scenery).encode()).hexdigest()[:16]


class _Noted(Player):
    def __init__(self, notes):
        self._notes, self._bot = notes, SensibleBot()

    def answer(self, question):
        return self._notes.answer(question, self._bot)


def _drawn(campaign, number, notes):
    """The first answer goes through the campaign. The rest are given in one go, for speed."""
    games, player = Games(campaign), _Noted(notes)

    def see(what):
        reached = games.look(campaign.store.game(number))
        battle = reached.battle
        notes.see(
            what,
            turn=[battle.progress.turn, *battle.progress.active],
            asked=[reached.side, type(reached.question).__name__],
            board=board_digest(battle.table.board),
            places={m.id: [round(each, 3) for each in m.at] for m in battle.models.values()},
            models=_models(battle),
        )
        return reached

    reached = see("the stop")
    moment = campaign.store.game(number).saved_battle.moment
    games.save(games.after_answer(number, moment, player.answer(reached.question)))
    game = campaign.store.game(number)
    battle = resume(
        stored_ruleset(game.selection), game.saved_battle, lambda: player, lambda *_: True
    ).battle
    notes.see("the end", models=_models(battle), **_report(write_report(battle)))


def _open_things(campaign):
    store = campaign.store
    for offer in store.status().offers:
        yield f"offer {offer.id}", partial(_offer, campaign, offer)
    for due in store.status().due:
        runner = PostBattleRunner(campaign, due.warband, store.battle(due.battle))
        yield f"sequence of {due.warband}", partial(_sequence, runner)
    for fixture in store.fixtures():
        if fixture.log:
            yield f"tracked game {fixture.number}", partial(_tracked, campaign, fixture.number)
        else:
            runner = PreBattleRunner(campaign, fixture.warbands[0], fixture)
            yield f"steps before game {fixture.number}", partial(_sequence, runner)
    for game in store.games():
        yield f"drawn game {game.number}", partial(_drawn, campaign, game.number)


def going_on(campaign, expected=None):
    """The notes on each open thing, by its name."""
    found = {}
    for name, play in list(_open_things(campaign)):
        found[name] = notes = Notes(expected and expected[name])
        try:
            play(notes)
        except (AstrayError, InputError) as error:
            notes.see("a failure", cause=str(error))
    return found
