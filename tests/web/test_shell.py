from playwright.sync_api import expect

from tests.support.web import tap


def test_a_refused_form_keeps_its_input(phone, library):
    phone.goto("/")
    phone.get_by_label("Name").fill("x" * 81)
    tap(phone, "Start a campaign")
    expect(phone.get_by_role("alert")).to_contain_text("up to 80 characters")
    expect(phone.get_by_label("Name")).to_have_value("x" * 81)
    phone.get_by_label("Name").fill("Ashes")
    tap(phone, "Start a campaign")
    assert [heading.name for heading in library.headings()] == ["Ashes"]
