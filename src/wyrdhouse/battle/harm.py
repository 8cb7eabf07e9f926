"""When a model is hurt, this module logs it, notes the report's facts, and lets packs react."""

from collections.abc import Iterable

from wyrdhouse.battle import terms, triggers
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import Model, Presence
from wyrdhouse.battle.report import OUT_OF_ACTION
from wyrdhouse.battle.rerolls import attack_dice
from wyrdhouse.battle.variables import Variable
from wyrdhouse.combat import Harm, Hit, State, lay_low, parting_blow, suffer
from wyrdhouse.combat.terms import MELEE, SHOOTING, SOBERED, SPELL
from wyrdhouse.rules import Hook

HARM_FACTS = Hook[Harm, dict[str, int]](
    "harm-facts", "The facts that the harm to him puts in the report, each with its amount"
)
MEANS = Variable(
    "attacked-by", "", "How he was last attacked: melee, shooting, spell, or a missile weapon's ref"
)
_USUAL_MEANS = {"attack": MELEE.id, "blow": MELEE.id, "shot": SHOOTING.id, "spell-hit": SPELL.id}


def counted(number: int, thing: str) -> str:
    """
    >>> counted(0, "hit"), counted(1, "hit"), counted(2, "hit")
    ('no hits', '1 hit', '2 hits')
    """
    return f"{number or 'no'} {thing}{'' if number == 1 else 's'}"


def hurt(
    game: Game,
    model: Model,
    harm: Harm,
    kind: str,
    text: str,
    by: Model | None = None,
    rules: Iterable[str] = (),
    means: str = "",
) -> None:
    """Apply what an attack did to him. `text` tells of the attack, with no full stop."""
    MEANS.set(model, means or _USUAL_MEANS.get(kind, ""))
    before, model.state = model.state, harm.state
    wounds = f", {counted(harm.wounds, 'wound')}" if harm.wounds else ""
    critical = f" (critical: {harm.critical.name})" if harm.critical else ""
    path = (by.at, model.at) if by and by.present else ()
    actor, target = (by, model) if by else (model, None)
    # Without this, a last Wound that brings no injury would read as a mistake.
    is_uninjured = harm.wounds and not harm.state.wounds and harm.state.standing
    shrug = f" {model.name} shrugs off the injury." if is_uninjured else ""
    game.say(kind, f"{text}{wounds}{critical}.{shrug}", actor, target, rules=rules, path=path)
    is_injured = bool(harm.wounds) and not harm.state.wounds and not is_uninjured
    stands = _is_unopposed(game, model, before, by, is_injured=is_injured)
    if stands:  # This comes first, since what a fact brings may take him off the roster.
        _log_state(game, model, before, by)
    for fact, amount in game.apply(HARM_FACTS, model, harm, {}).items():
        game.note(fact, model, by, amount)
    if harm.wounds:
        game.fire(triggers.WOUNDED, model, by, kind, harm.wounds)
        if by:
            game.fire(triggers.WOUNDS, by, model, harm.wounds)
    if harm.critical:
        fire_critical(game, model, by)
    if by and model.present and harm.critical and (push := harm.critical.push):
        inches = game.dice_of(by).roll(push, model.why("push", "driven back"))
        game.fire(triggers.DRIVEN_BACK, model, by, inches)
    if stands:
        _react_to_state(game, model, before, harm.state, by)


def fire_critical(game: Game, model: Model, by: Model | None) -> None:
    game.fire(triggers.TAKES_CRITICAL, model, by)
    if by:
        game.fire(triggers.SCORES_CRITICAL, by, model)


def fire_attacked(
    game: Game, model: Model, by: Model | None, hits: int, weapon: str = "", *, parried: int = 0
) -> None:
    """Let both parties' rules react to a strike or a shot. One that was parried has not hit."""
    if by:
        game.fire(triggers.IS_ATTACKED, model, by, weapon, hits)
        game.fire(triggers.ATTACKS, by, model, hits)
    if parried:
        game.fire(triggers.PARRIES, model, by)
    if landed := hits - parried:
        game.fire(triggers.IS_HIT, model, by, weapon, landed)
        if by:
            game.fire(triggers.HITS, by, model, landed)


def hit(game: Game, model: Model, blow: Hit, by: Model | None = None) -> Harm:
    """Deal hits that need no roll: a fall, a trap, a spell."""
    dice = attack_dice(game, by, model, blow.label)
    harm = suffer(dice, model.fighter, model.state, blow)
    kind = f"S{blow.strength} hit" if blow.strength else "hit"
    text = f"{blow.label}: {model.name} takes {counted(blow.count, kind)}"
    hurt(game, model, harm, "hit", text, by, means=SPELL.id if SPELL.id in blow.facts else "")
    return harm


def take_parting_blows(game: Game, model: Model) -> None:
    """Each standing foe lands one blow on a model who breaks from the fight."""
    for foe in game.models.foes(model):
        if foe.standing and model.present:
            harm = parting_blow(
                attack_dice(game, foe, model), foe.fighter, foe.state, model.fighter, model.state
            )
            hurt(game, model, harm, "blow", f"{foe.name} hits {model.name} as he breaks away", foe)
            game.fire(triggers.IS_HIT, model, foe, hits=1)
            game.fire(triggers.HITS, foe, model)


def put_down(game: Game, model: Model, stance: str, by: Model | None = None) -> None:
    """Put him in a state with no roll. What he is, such as one who feels no pain, still counts."""
    become(game, model, lay_low(model.fighter, model.state, stance), by)


def become(game: Game, model: Model, state: State, by: Model | None = None) -> None:
    before, model.state = model.state, state
    MEANS.pop(model)
    if _is_unopposed(game, model, before, by, is_injured=False):
        _log_state(game, model, before, by)
        _react_to_state(game, model, before, state, by)


def _is_unopposed(
    game: Game, model: Model, before: State, by: Model | None, *, is_injured: bool
) -> bool:
    """Let his rules stop the change to his new state. While they decide, he is as he was."""
    after = model.state
    due = {triggers.ABOUT_TO_BE_INJURED: is_injured, triggers.ABOUT_TO_FALL: after.out}
    hooks = [hook for hook, is_due in due.items() if is_due and model.effective.handlers(hook.id)]
    if not (hooks and model.present):
        return True
    sobering = (after.marks - before.marks) & {SOBERED.id}
    model.state = after.unmarked(*sobering)._replace(stance=before.stance)
    event = triggers.InjuryEvent(game, model, by, after.stance)
    if not all(game.allows(hook, event) and model.present for hook in hooks):
        return False
    stance = model.fighter.charts.worse(model.state.stance, after.stance)
    model.state = model.state.marked(*sobering)._replace(stance=stance)
    return True


def _log_state(game: Game, model: Model, before: State, by: Model | None) -> None:
    state = model.state
    if state.stance == before.stance or not model.present:
        return
    if state.out:
        game.models.remove(model, Presence.FALLEN)
    else:
        game.models.review(model)
    if not state.standing:
        model.unmark(terms.FLEEING)
    name = model.fighter.charts.stances[state.stance].name.lower()
    is_better = model.fighter.charts.worse(before.stance, state.stance) == before.stance
    change = "stands up" if state.standing else f"{'comes round, and ' * is_better}is {name}"
    text = f"{model.name} {change}."
    game.say("out-of-action" if state.out else "state", text, model, by)
    if state.out:
        game.note(OUT_OF_ACTION, model, by)


def _react_to_state(
    game: Game, model: Model, before: State, after: State, by: Model | None
) -> None:
    if after.out and not before.out:
        game.fire(triggers.FALLEN, model, by)
        if by:
            game.fire(triggers.FELLS, by, model)
        _tell_his_friends(game, model)
    elif model.present and before.standing and not after.standing:
        game.fire(triggers.DOWNED, model, by, after.stance)
    elif model.present and after.standing and not before.standing:
        game.fire(triggers.STANDS_UP, model)


def _tell_his_friends(game: Game, fallen: Model) -> None:
    was_leader = fallen is game.bands.leader(fallen.warband)
    for trigger in (triggers.FRIEND_FALLS, triggers.LEADER_FALLS)[: 1 + was_leader]:
        game.fire_for_warbands(trigger, game.models.friends(fallen), fallen)
        for friend in game.models.friends(fallen):
            game.fire(trigger, friend, fallen)
