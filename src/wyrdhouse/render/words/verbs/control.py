"""Words for the verbs that decide which others run."""

import re
from dataclasses import replace

from wyrdhouse.render.words.verbs.clauses import (
    as_object,
    block,
    branch,
    cases,
    clause,
    condition_of,
    on_score,
    only_wraps,
    outcomes,
    roll_of,
    score_name,
    words_if,
)
from wyrdhouse.render.words.voice import Voice, capitalised
from wyrdhouse.rules.language import control


@clause.register
def _do(verb: control.Do, voice: Voice) -> str:
    return (branch if str(condition_of(verb)) and verb.do else block)(verb.do, voice)


@clause.register
def _use(verb: control.Use, voice: Voice) -> str:
    whose = words_if(voice.to != "he", f" for {voice.to}")
    return f"{'see' if voice.briefed else 'resolve'} “{voice.name(verb.use)}”{whose}"


@clause.register
def _roll(verb: control.RollDice, voice: Voice) -> str:
    opening = roll_of(verb.roll, voice)
    opening += words_if("as_" in verb.model_fields_set, f" for {score_name(verb)}")
    opening += words_if(verb.roll_again, ", and again if he cannot take the result")
    need = f"on {voice.amount(verb.needs)} or more" if verb.needs else ""
    less = "on less" if verb.passed else f"on less than {voice.amount(verb.needs or 0)}"
    rows = ((on_score(row), branch(verbs, voice)) for row, verbs in verb.rows.items())
    double = outcomes(verb.double, (), voice, "on a double", "")
    return cases(opening, (*double, *outcomes(verb.passed, verb.failed, voice, need, less), *rows))


@clause.register
def _test(verb: control.TakeTest, voice: Voice) -> str:
    kind = voice.rules.entry(f"test.{verb.test}")
    name = kind.name if kind else voice.number(verb.test.lower()).removeprefix(f"{voice.his} ")
    opening = f"{voice.to} takes a test ({f'{voice.his} own ' * verb.own}{name}"
    opening += f", {voice.signed(verb.modifier)})" if verb.modifier else ")"
    return cases(
        opening, outcomes(verb.passed, verb.failed, voice.again(), "if passed", "if failed")
    )


@clause.register
def _either(verb: control.If, voice: Voice) -> str:
    condition = f"the answer to “{verb.ask}” is yes" if verb.ask else voice.condition(verb.if_)
    opening = f"if {condition}, {branch(verb.then, voice)}"
    return cases(opening, [("otherwise", branch(verb.else_, voice))] if verb.else_ else ())


@clause.register
def _for(verb: control.For, voice: Voice) -> str:
    each = replace(voice.about("that one"), other="the first" if voice.he == "he" else voice.he)
    if only_wraps(verb):
        subject = voice.target(verb.for_)
        other = voice.other if subject == voice.he else voice.he
        return block(verb.do, replace(voice.about(subject), other=other))
    most = f", up to {voice.count(verb.up_to)} of them" if verb.up_to else ""
    opening = f"for {as_object(verb.for_, voice)}{most}: {branch(verb.do, each)}"
    return cases(opening, outcomes(verb.else_, (), voice, "if there is none", ""))


@clause.register
def _repeat(verb: control.Repeat, voice: Voice) -> str:
    return f"do this {voice.count(verb.repeat, 'time')}: {branch(verb.do, voice)}"


@clause.register
def _choose(verb: control.Choose, voice: Voice) -> str:
    options = ((f"with “{label}”", branch(verbs, voice)) for label, verbs in verb.choose.items())
    return cases("the player chooses", options)


@clause.register
def _may(verb: control.May, voice: Voice) -> str:
    question = _filled_in(verb.may, voice)
    return f"the player is asked “{question}” and on a yes, {branch(verb.do, voice)}"


@clause.register
def _say(verb: control.Say, voice: Voice) -> str:
    text = _filled_in(verb.say, voice).removesuffix(".")
    if voice.briefed:
        return text[:1].lower() + text[1:]
    return f"the players are told “{capitalised(text)}”"


def _filled_in(text: str, voice: Voice) -> str:
    known = {**voice.numbers, "he": voice.to, "other": voice.other}
    text = text.replace("{he}'s", voice.about(voice.to).his)
    return re.sub(r"{([\w-]+)}", lambda word: known.get(word[1].lower(), word[1]), text)


@clause.register
def _cancel(verb: control.Cancel, voice: Voice) -> str:
    return "that does not happen"
