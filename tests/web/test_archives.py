import gzip
import io
import json

import pytest

from tests.support.campaigns import adds_up, answer, edit, enter, fight, finish
from wyrdhouse.app.actors import ORGANISER
from wyrdhouse.app.archives import export_campaign, import_campaign
from wyrdhouse.app.backups import read_backup
from wyrdhouse.app.campaigns import Campaign
from wyrdhouse.app.demo import ensure_demo
from wyrdhouse.app.house_rules.picker import Picker
from wyrdhouse.app.sequences.runners import PostBattleRunner
from wyrdhouse.app.undoing import undo
from wyrdhouse.errors import InputError
from wyrdhouse.warband.effects import Gold

CLUB_PACK = "id: ours\nrules:\n  swords: {title: Dear swords, patch: {item.sword: {cost: 11}}}\n"


@pytest.fixture
def season(start):
    """With a change of rules, an undo, a captive and a step half answered."""
    campaign = enter(start(name="Łódź by night"), "Blades", "Court", "Claw")
    blades, court = fight(campaign, "w2")
    answer(blades, [6, 1])
    finish(blades)
    campaign.change_rules(Picker(campaign.store.edition().selection).with_pack("a.yaml", CLUB_PACK))
    edit(campaign, "claw", "A gift", [Gold(amount=5)], "For painting")
    undo(campaign, campaign.store.last_entry())
    answer(fight(campaign, "w3", "w4", loser="claw")[0], [2, 2])
    campaign.retire(court.warband)
    return campaign


def upload(text, encoding="utf-8"):
    file = io.BytesIO(text.encode(encoding))
    file.name = "season.json"
    return file


@pytest.mark.slow
def test_a_campaign_imports_unchanged_and_plays_on(season, repository, visitor):
    text = visitor.read(f"/c/{season.id}/export/")
    assert visitor.send("/", "upload", file=upload(text)).url == f"/c/{season.id}-2/"
    copy = Campaign(repository.open(f"{season.id}-2"), ORGANISER)
    assert export_campaign(copy) == text
    assert copy.store.rosters() == season.store.rosters()
    assert copy.store.status() == season.store.status()
    resumed = PostBattleRunner(copy, "blades", copy.store.battle(2))
    assert resumed.prompt().answered == 1
    finish(resumed)
    assert adds_up(copy)
    assert export_campaign(season) == text


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_an_editor_still_imports(start, visitor, repository, encoding):
    text = export_campaign(enter(start(name="Łódź")))
    pretty = json.dumps(json.loads(text), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    visitor.send("/", "upload", file=upload(pretty, encoding))
    assert (
        export_campaign(Campaign(repository.open(repository.campaigns()[0].id), ORGANISER)) == text
    )
    assert len(repository.campaigns()) == 2


@pytest.mark.slow
def test_a_damaged_or_newer_file_is_refused_and_nothing_is_kept(season, repository):
    text = export_campaign(season)

    def altered(change):
        top = json.loads(text)
        change(top, top["campaign"])
        return json.dumps(top)

    refusals = {
        "version 3.*upgrade": altered(lambda top, _: top.update(version=3, campaign="reshaped")),
        r"season.json:\d+: it is cut short": text[: len(text) // 2],
        "not a campaign exported": "[1, 2]",
        "not a campaign exported from": "[" * 100_000,
        "campaign.battles.0.report: Field required": altered(
            lambda _, c: c["battles"][0].pop("report")
        ),
        "without a gap": altered(lambda _, c: c["record"].pop(4)),
        "unknown warband 'x'": altered(lambda _, c: c["record"][4].update(warband="x")),
        "unfit id": text.replace('"blades"', '"../b"'),
        "did not fight": altered(lambda _, c: c["due"][0].update(battle=9)),
        "unknown warrior 'w2'": altered(lambda _, c: c["record"][0]["founded"].update(warriors=[])),
    }
    for cause, damaged in refusals.items():
        with pytest.raises(InputError, match=cause):
            import_campaign(repository, ORGANISER, damaged, "season.json")
    assert len(repository.campaigns()) == 1


@pytest.mark.slow
def test_a_campaign_whose_old_rules_no_longer_compile_is_imported_whole(season, repository):
    top = json.loads(export_campaign(season))
    top["campaign"]["editions"][0]["selection"].update(rules=["lost"])
    copy = import_campaign(repository, ORGANISER, json.dumps(top), "season.json")
    assert json.loads(export_campaign(copy)) == top


@pytest.mark.slow
def test_a_campaign_is_deleted_only_by_its_name(season, start, visitor, repository):
    other = enter(start(name="Other"))
    address = f"/c/{season.id}/manage/"
    assert visitor.send(address, "discard", name="Other").status_code == 422
    assert visitor.send(address, "discard", name="łódź by night").url == "/"
    assert repository.campaigns() == [other.store.info]
    assert adds_up(other)


@pytest.mark.slow
def test_the_demo_is_added_once_and_kept_apart(campaign, repository, visitor):
    said = []
    for _ in range(2):
        ensure_demo(repository, lambda: said.append("Wait"))
    assert said == ["Wait"]
    demo, own = repository.campaigns()
    assert (demo.is_demo, own.is_demo) == (True, False)
    played = Campaign(repository.open(demo.id), ORGANISER)
    assert adds_up(played)
    assert len(played.store.status().due) == 2
    assert campaign.store.rosters() == {}
    home = visitor.read("/")
    assert home.index(own.name) < home.index("To look around") < home.index(demo.name)


@pytest.mark.parametrize(("name", "pack"), [("a.json", bytes), ("a.json.gz", gzip.compress)])
def test_an_export_and_a_backup_are_both_restored_and_imported(
    campaign, visitor, tmp_path, name, pack
):
    text = export_campaign(campaign)
    (tmp_path / name).write_bytes(pack(text.encode()))
    assert read_backup(tmp_path / name) == text
    assert "<small>/c/trial/</small>" not in visitor.read("/")
    with (tmp_path / name).open("rb") as file:
        assert visitor.send("/", "upload", file=file).url == "/c/trial-2/"
    assert "<small>/c/trial-2/</small>" in visitor.read("/")
