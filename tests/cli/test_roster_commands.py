"""`roster`, `lists` and `rules`, as a script would call them."""

import json

import pytest

from tests.support.commands import wyrdhouse

BAND = """\
name: "Red \\e[31m[bold]Blades"
list: Reikland
heroes: [{type: Mercenary Captain}]
henchmen: [{type: Warrior, count: 2, equipment: [sword]}]
"""


@pytest.fixture
def run(folder):
    def run(command, **files):
        for name, text in files.items():
            (folder / f"{name}.yaml").write_text(text, encoding="utf-8")
        status, out, err = wyrdhouse(command)
        return status, json.loads(out) if out and "--json" in command else out + err

    return run


def test_a_legal_roster(run):
    status, found = run("roster check band.yaml --new --json", band=BAND)
    figures = [found[key] for key in ("list", "models", "members", "rating", "cost", "gold")]
    assert (status, figures) == (0, ["Reikland", 3, 3, 35, 130, 370])
    assert found["problems"] == found["warnings"] == []


def test_a_roster_is_printed_but_never_over_another_sort_of_file(run, tmp_path):
    assert run("roster print band.yaml", band=BAND) == (0, "Wrote roster.pdf: 1 page.\n")
    assert (tmp_path / "roster.pdf").read_bytes().startswith(b"%PDF")
    assert run("roster print band.yaml -o band.yaml")[0] == 2
    assert (tmp_path / "band.yaml").read_text(encoding="utf-8") == BAND


def test_an_illegal_roster_is_explained_and_its_text_stays_text(run):
    status, said = run("roster check band.yaml", band=BAND.replace("sword", "sling"))
    assert status == 1
    assert "Sling is not on the equipment list" in said
    assert "[bold]Blades" in said
    assert "\x1b" not in said


def test_a_custom_entry_is_one_warning_and_no_problem(run):
    status, found = run("roster check band.yaml --json", band=BAND.replace("sword", "moon-rake"))
    assert (status, len(found["warnings"])) == (0, 1)


def test_bad_input(run):
    assert run("roster check band.yaml", band="list: [")[0] == 2
    assert run("roster check band.yaml", band="\nlist: Nowhere")[1].startswith("band.yaml:2: ")
    assert "did you mean Undead" in run("roster check sample:unded")[1]
    assert "did you mean buckner.rating" in run("rules show buckner.ratign")[1]


def test_a_converted_sample_checks_as_the_sample_does(run):
    _, text = run("roster convert sample:orc-mob")
    checked = run("roster check mob.yaml --new --json", mob=text)
    assert checked == run("roster check sample:orc-mob --new --json")


def test_a_roster_is_converted_into_a_new_file_and_never_over_one(run, folder):
    assert run("roster convert sample:undead -o court.yaml") == (0, "Wrote court.yaml.\n")
    assert "there already" in run("roster convert sample:skaven -o court.yaml")[1]
    assert (folder / "court.yaml").read_bytes().decode() == run("roster convert sample:undead")[1]


def test_a_list(run):
    _, found = run("lists show WITCH-hunters --json")
    flagellant = next(each for each in found["warriors"] if each["name"] == "Flagellant")
    assert (found["name"], found["gold"], found["max"]) == ("Witch Hunters", 500, 12)
    assert [flagellant[key] for key in ("kind", "cost", "max")] == ["henchman", 40, 5]
    assert list(flagellant["profile"].values()) == [4, 3, 3, 4, 4, 1, 3, 1, 10]
    assert "Carnival of Chaos" in run("lists list")[1]


def test_a_list_follows_the_house_rules(run):
    _, said = run("lists show reikland --rules buckner.armour-prices")
    assert "Heavy armour 30" in " ".join(said.split())


CLUB = """\
id: club
rules:
  cheap: {patch: {item.sword: {cost: 5}}}
  dear: {patch: {item.sword: {cost: 20}}}
  toast: {title: Raise a glass, rulings: [Tea will do.]}
"""


def test_rules_are_listed_and_shown(run):
    _, found = run("rules list --rules club.yaml --json", club=CLUB)
    line = {"id": "club.toast", "pack": "club", "title": "Raise a glass", "enforced": False}
    assert line in found
    assert "Tea will do." in run("rules show club.toast --rules club.yaml")[1]
    assert "buckner.rating" in run("rules show buckner")[1]
    assert "buckner.rating" in run("rules list")[1]


def test_a_clash_names_both_rules_until_one_is_preferred(run):
    status, said = run("rules check --rules club.yaml", club=CLUB)
    assert (status, "club.cheap and club.dear" in said) == (2, True)
    assert run("rules check --rules club.yaml --prefer club.dear")[0] == 0
