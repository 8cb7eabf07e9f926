"""Playing and watching a battle on the drawn table."""

import json
import re
from itertools import count
from math import dist

import pytest
from django.http import QueryDict

from tests.support.campaigns import found_from_file, restore
from tests.support.web import Visitor, tap
from wyrdhouse.app.actors import ORGANISER
from wyrdhouse.app.archives import export_campaign, import_campaign
from wyrdhouse.app.backups import BackupFolder
from wyrdhouse.app.battles.games import Games
from wyrdhouse.app.stored_rules import stored_ruleset
from wyrdhouse.battle.orders import Orders
from wyrdhouse.battle.saved import resume
from wyrdhouse.bots.sensible import SensibleBot
from wyrdhouse.errors import InputError

LOBBY, GAME = "/c/trial/games/", "/c/trial/games/1/"
TABLET = {"viewport": {"width": 1366, "height": 900}, "is_mobile": False}
UPRIGHT = {"viewport": {"width": 820, "height": 1180}}
BANDS = {
    "blades": "{name: Blades, list: Reikland, heroes: [{name: '<i>Greta', type: Mercenary Captain,"
    " equipment: [sword, bow]}], henchmen: [{name: Pike, type: Warrior, count: 3}]}",
    "rats": "{name: Rats, list: Skaven, heroes: [{name: Skree, type: Assassin Adept}],"
    " henchmen: [{name: Kin, type: Verminkin, count: 3, equipment: [club]}]}",
}


@pytest.fixture(autouse=True)
def _known_dice(monkeypatch):
    monkeypatch.setattr("wyrdhouse.app.battles.games.fresh_seed", lambda: 424242424242)
    # With these dice, that gives a board on which the warbands meet, and a finger has room to miss.
    monkeypatch.setattr("wyrdhouse.battle.saved._BOARDS", 24)


@pytest.fixture
def arena(start):
    def with_rules(rules=""):
        campaign = start(rules)
        for name, text in BANDS.items():
            found_from_file(campaign, f"{name}.yaml", text)
        return Games(campaign)

    return with_rules


def begin(visitor, scenario="skirmish", place="street", second="bot"):
    seats = {"first": "blades", "second": "rats", "first-player": "person", "second-player": second}
    assert visitor.send(LOBBY, "begin", scenario=scenario, place=place, **seats).status_code == 303


def saved(games):
    return games.campaign.store.game(1)


def hand_over(games, visitor, span):
    return visitor.send(GAME, "hand_over", span=span, moment=saved(games).saved_battle.moment)


def test_a_new_game_is_a_skirmish_unless_another_is_picked(campaign, visitor):
    assert '<option value="skirmish" selected>' in visitor.read(LOBBY)


@pytest.mark.slow
def test_a_stale_or_illegal_request_changes_nothing_and_says_why(arena, visitor):
    games = arena()
    begin(visitor)
    while not isinstance(games.look(saved(games)).question, Orders):
        hand_over(games, visitor, "stage")
    before = saved(games)
    moment = before.saved_battle.moment
    for fields, cause in (
        ({"moment": "0.0", "done": "yes"}, "has moved on"),
        ({"moment": moment, "model": "b1", "do": "skip"}, "no such model"),
        (
            {"moment": moment, "model": "a1", "do": "walk", "x": 99, "y": 1, "z": 0},
            "not on the table",
        ),
        (
            {"moment": moment, "model": "a1", "do": "walk", "x": "nan", "y": 1, "z": 0},
            "two numbers",
        ),
    ):
        refused = visitor.send(GAME, "answer", **fields)
        assert cause in refused.context["refusal"].message
    assert saved(games) == before
    stranger = Visitor.joined(games.campaign, "Marta")
    assert stranger.send(GAME, "hand_over", span="game", moment=moment).status_code == 403


@pytest.mark.slow
def test_the_bot_finishes_a_game_which_then_counts_once(arena, visitor):
    games = arena()
    begin(visitor)
    hand_over(games, visitor, "game")
    assert visitor.send(GAME, "count").status_code == 303
    assert visitor.send(GAME, "count").status_code == 422
    (battle,) = games.campaign.store.battles()
    assert any(fact.kind == "out-of-action" for fact in battle.report.facts)
    assert len(games.campaign.store.status().due) == 2


@pytest.mark.slow
def test_an_unfinished_game_survives_a_backup_and_ends_the_same(
    arena, visitor, repository, tmp_path
):
    games = arena()
    begin(visitor)
    backup_folder = BackupFolder(tmp_path)
    backup_folder.back_up_if_changed(games.campaign.store)
    for _ in range(3):
        hand_over(games, visitor, "turn")
    hand_over(games, visitor, "question")
    backup_folder.back_up_if_changed(games.campaign.store)
    latest, _ = backup_folder.backups()
    copy = Games(restore(backup_folder, repository, latest.id))
    assert saved(copy) == saved(games)
    assert not saved(copy).result

    for each in (games, copy):
        each.save(each.after_bot(1, saved(each).saved_battle.moment, "game"))
    assert saved(copy).result == saved(games).result != ""
    assert copy.campaign.store.game_events(1) == games.campaign.store.game_events(1)


def test_a_file_with_a_damaged_game_is_refused(arena, visitor, repository):
    games = arena()
    begin(visitor)
    for cause, damage in {
        "lost its models": lambda game: game["sitting"].update(checkpoint={}),
        "unknown battle '1'": lambda game: game.update(counted_as=1),
        "over the limit": lambda game: game.update(number=10**30),
    }.items():
        top = json.loads(export_campaign(games.campaign))
        damage(top["campaign"]["games"][0]["game"])
        with pytest.raises(InputError, match=f"campaign.games.0.*{cause}"):
            import_campaign(repository, ORGANISER, json.dumps(top), "trial.json")
    assert len(repository.campaigns()) == 1


def test_a_deleted_campaign_leaves_no_game_or_playtest_to_its_namesake(arena, start, visitor):
    from django.conf import settings

    from wyrdhouse.web.storage.models import EventRow, GameRow

    games = arena()
    begin(visitor)
    hand_over(games, visitor, "turn")
    playtest = {"warband": ["sample:undead", "sample:skaven"], "count": 1000}
    assert visitor.send("/c/trial/playtests/", "start", **playtest).status_code == 303
    folder = settings.DATA / "playtests" / "trial" / "1"
    assert folder.exists()
    assert EventRow.objects.exists()

    assert visitor.send("/c/trial/manage/", "discard", name="Trial").status_code == 303
    assert not folder.exists()
    assert (GameRow.objects.count(), EventRow.objects.count()) == (0, 0)
    start()
    assert "Game 1" not in visitor.read(LOBBY)
    assert "Playtest 1" not in visitor.read("/c/trial/playtests/")


@pytest.mark.slow
def test_decoys_never_reach_the_page(arena, visitor):
    games = arena("sewers")
    begin(visitor, "rat-attack", "sewers")
    while not games.look(saved(games)).battle.progress.turn:
        hand_over(games, visitor, "turn")
    (secret,) = (event for event in games.campaign.store.game_events(1) if event.secret)
    for address in (GAME, f"{GAME}?secrets", f"{GAME}watch/", f"{GAME}watch/?save"):
        page = visitor.read(address)
        assert secret.text not in page
        assert saved(games).saved_battle.seed not in page
    tokens = re.findall(r'data-side="rats"[^>]*><title>(.*?)<', visitor.read(GAME))
    assert len(tokens) == 8
    assert len({re.sub(r"\d", "", title) for title in tokens}) == 1


def asked_to(games, visitor, stage):
    """Let the bot play until those orders are asked for."""
    while True:
        question = games.look(saved(games)).question
        if isinstance(question, Orders) and question.stage == stage:
            return question
        assert question, f"the game ended with no {stage} to give"
        hand_over(games, visitor, "question" if isinstance(question, Orders) else "stage")


def test_a_warrior_upstairs_is_shown_his_own_floor(arena, visitor):
    from wyrdhouse.web.games.choosing import question_panel

    games = arena()
    begin(visitor)
    orders = asked_to(games, visitor, "moves")
    model = orders.waiting[0]
    model.at = next(at for at in orders.view.table.spots if at.z == 2.5)
    assert question_panel(orders, QueryDict(), [0, 2.5, 5])[0].level == 2.5
    assert question_panel(orders, QueryDict("z=0"), [0, 2.5, 5])[0].level == 0


def on_screen(page, x, y):
    where = page.evaluate(
        "([x, y]) => new DOMPoint(x, y).matrixTransform("
        "document.querySelector('#board > svg').getScreenCTM()).toJSON()",
        [x, y],
    )
    return where["x"], where["y"]


def press(page, how, x, y):
    page.evaluate("document.getElementById('page').dataset.old = ''")
    how(x, y)
    page.wait_for_selector("#page:not([data-old]):not(.htmx-added)")


def on_the_table(page, x, y):
    press(page, page.mouse.click, *on_screen(page, x, y))


def touch(page, x, y):
    press(page, page.touchscreen.tap, *on_screen(page, x, y))


@pytest.mark.slow
def test_a_finger_may_miss_a_token_and_may_zoom_in(arena, visitor, new_phone):
    games = arena()
    begin(visitor)
    orders = asked_to(games, visitor, "moves")
    page = new_phone(**UPRIGHT)
    page.goto(GAME)
    chosen = page.locator("[data-pick][aria-pressed=true]")
    spots = page.locator(".places circle").evaluate_all(
        "all => all.map(each => [each.cx.baseVal.value, each.cy.baseVal.value])"
    )
    a_finger = 20 / dist(on_screen(page, 0, 0), on_screen(page, 1, 0))
    assert a_finger > 1.5, "inches, which is well off any token"
    places = {friend.id: friend.at[:2] for friend in orders.view.friends}
    friend, beside = next(
        (friend, at)
        for friend in orders.waiting[1:]
        for east, south in ((1, 0), (-1, 0), (0, 1), (0, -1))
        for at in [(friend.at.x + east * a_finger, friend.at.y + south * a_finger)]
        if min(places, key=lambda each: dist(places[each], at)) == friend.id
        and all(dist(at, spot) > 1 for spot in spots)
    )
    touch(page, *beside)
    assert chosen.get_attribute("data-pick") == friend.id

    token = page.locator(f".token[data-id={friend.id}]")
    small = token.bounding_box()["width"]
    page.get_by_role("button", name="Zoom").tap()
    board, large = page.locator("#board").bounding_box(), token.bounding_box()
    assert large["width"] > 2 * small
    assert board["y"] < large["y"] < board["y"] + board["height"] < 1180
    touch(page, friend.at.x, friend.at.y + (2 if friend.at.y < 24 else -2))
    goal = page.locator("form:has([data-confirm]) [name=x]").input_value()
    assert float(goal) == pytest.approx(friend.at.x, abs=0.2)
    tap(page, page.locator("[data-confirm]"))
    assert page.locator("#board.zoomed").count() == 1
    assert friend.id not in [each.id for each in games.look(saved(games)).question.waiting]


@pytest.mark.slow
def test_an_upright_tablet_shows_table_and_orders_and_answers_every_tap(arena, visitor, new_phone):
    games = arena()
    begin(visitor)
    at = asked_to(games, visitor, "moves").waiting[0].at
    page = new_phone(**UPRIGHT)
    page.goto(GAME)
    touch(page, at.x, at.y + (3 if at.y < 24 else -3))
    go = page.locator("[data-confirm]").bounding_box()
    assert go["y"] + go["height"] < 1180
    tap(page, page.get_by_label("No climbing or jumping"))
    assert page.locator("form:has([data-confirm]) [name=careful]").input_value() == "on"

    orders = asked_to(games, visitor, "charges")
    model = orders.waiting[0]
    targets = [action.target for action in orders.actions(model)]
    beyond = next(enemy for enemy in orders.view.enemies if enemy not in targets)
    idle = next(friend for friend in orders.view.friends if not orders.actions(friend))
    assert "No charges are open to " in visitor.read(f"{GAME}?model={idle.id}")
    page.goto(GAME)
    touch(page, beyond.at.x, beyond.at.y)
    assert "beyond his charge" in page.locator("[data-asking] [role=alert]").inner_text()


def at_a_parry(games):
    """Let the bot play both sides until Greta's player is asked to parry, under some seed."""

    def is_for_bot(battle, side, question):
        return question.why.topic != "try-parry"

    game = saved(games)
    for seed in range(30):
        reached = resume(
            stored_ruleset(game.selection),
            game.saved_battle.but(seed=str(seed)),
            SensibleBot,
            is_for_bot,
        )
        if reached.question:
            games.campaign.store.save_game(
                game.but(saved_battle=reached.saved_battle), reached.settled
            )
            return reached.question
    pytest.fail("nobody hit her")


@pytest.mark.slow
def test_a_parry_is_asked_for_or_left_to_the_bot(arena, visitor, new_phone):
    games = arena()
    begin(visitor)
    question, page = at_a_parry(games), new_phone(**TABLET)
    asked = saved(games)
    assert re.fullmatch(r"<i>Greta takes \d hits? from .+\. Parry, needing \d\?", question.why.text)
    for button, is_thrown in (
        ("No", False),
        ("Yes", True),
        ("Leave small choices to the bot", True),
    ):
        games.campaign.store.save_game(asked)
        before = len(games.known(asked, games.look(asked))) - len(
            games.look(asked).battle.log.entries
        )
        page.goto(GAME)
        assert page.locator("[data-asking] h2").text_content() == question.why.text
        tap(page, page.get_by_role("button", name=button, exact=True))
        since = games.known(saved(games), games.look(saved(games)))[before:]
        purposes = [thrown.purpose for event in since for thrown in event.dice]
        assert ("<i>Greta: parry" in purposes) is is_thrown


def click_once(page):
    """As a rash player would: strike if he can, and otherwise make for the nearest enemy."""
    seen = page.evaluate(
        """() => {
        const place = (t) => [t.transform.baseVal[0].matrix.e, t.transform.baseVal[0].matrix.f];
        const all = (selector) => [...document.querySelectorAll(selector)];
        return {
            asking: document.querySelector("[data-asking]").dataset.asking,
            deeds: all("[data-target]").filter((b) => !b.innerText.includes("May not")).length,
            upstairs: document.getElementById("board").dataset.level !== "0",
            go: all("[data-confirm]").length,
            trouble: all("[role=alert]:not([hidden])").length,
            tokens: all(".token").map(place),
            enemies: all(".token[data-side=rats]").map(place),
            places: all(".places circle").map((c) => [c.cx.baseVal.value, c.cy.baseVal.value]),
        }}"""
    )
    free = [at for at in seen["places"] if all(dist(at, t) > 1.2 for t in seen["tokens"])]
    if seen["trouble"] or (seen["asking"] == "place" and not free):
        tap(page, page.get_by_role("button", name="This", exact=True))
    elif seen["asking"] == "choice":
        tap(page, page.locator("[data-asking] button.option"))
    elif seen["go"]:
        tap(page, page.locator("[data-confirm]"))
    elif seen["deeds"]:
        tap(page, page.locator("[data-target]", has_not_text="May not"))
    elif free and seen["upstairs"]:
        tap(page, "Ground")
    elif free:
        enemies = seen["enemies"] or [(24, 24)]
        on_the_table(page, *min(free, key=lambda at: min(dist(at, each) for each in enemies)))
    else:
        tap(page, "Do nothing")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "place"), [("", "street"), ("sewers,streamlined,madness", "sewers")]
)
def test_a_battle_is_played_to_its_end_by_clicking(arena, new_phone, rules, place, tmp_path):
    arena(rules)
    page = new_phone(**TABLET)
    page.goto(LOBBY)
    page.get_by_label("Where").select_option(place)
    tap(page, "To battle")
    for clicks in count():
        if not page.locator("[data-asking]").count():
            break
        assert clicks < 600
        if clicks == 12:
            asked = page.locator("[data-asking]").inner_text()
            page.goto(GAME)
            assert page.locator("[data-asking] h2").inner_text() in asked
        click_once(page)
    assert re.match("Won by|A draw", page.locator(".lit h2").inner_text())

    tap(page, "Watch it from the start")
    with page.expect_download() as saved:
        page.get_by_role("link", name="Save as a file").click()
    saved.value.save_as(tmp_path / "battle.html")
    page.goto((tmp_path / "battle.html").as_uri())
    assert page.locator(".token").count() == 8
    assert "<i>Greta" in page.locator(".playback-account").inner_text()
    assert bool(page.locator(".playback-account a[href^='#rule-']").count()) == bool(rules)
    first = page.locator("[aria-current]").inner_text()
    page.get_by_role("button", name="Play").click()
    page.locator("[aria-current]").filter(has_not_text=first).wait_for()
    page.get_by_label("Moment of the battle").press("End")
    assert page.locator(".playback-account li").last.get_attribute("aria-current")
    assert page.locator(".token").count() < 8
