import re

import pytest
from playwright.sync_api import expect

from tests.web.checks import assert_sound
from tests.web.sitting import button, press


@pytest.fixture(scope="module", autouse=True)
def warm(room):
    """On a slow machine, the first compile can outlast the page's patience."""
    assert room.guest().post("/practice/quiz", {"drill": "tray"}).is_success


def test_a_learners_own_indices_are_drilled_by_keyboard_and_progress_is_kept(room, visit):
    page = visit(f"{room.url}/practice?drill=bet", phone=True)
    expect(button(page, "8")).to_be_visible()
    press(page, "More", "My count")
    page.get_by_role("combobox", name="Indices").select_option("My own")
    page.get_by_label("Paste your indices").fill("<img src=x>")
    press(page, "Use these")
    expect(page.get_by_role("dialog", name="My count")).to_contain_text("No line names the columns")
    assert_sound(page)
    own = "hand\tup\tindex\tabove\tbelow\n12\t3\t40\tstand\thit\n".encode("utf-16")
    page.get_by_label("Or open a file").set_input_files(
        {"name": "mine.txt", "mimeType": "text/plain", "buffer": own}
    )
    expect(page.get_by_label("Paste your indices")).to_have_value(re.compile("^hand"))
    with page.expect_navigation():
        press(page, "Use these")

    press(page, "More")
    page.get_by_role("link", name="Index plays").click()
    for _ in range(11):
        expect(page.get_by_text("What is your play?")).to_be_focused()
        page.keyboard.press("s" if "+4" in page.locator(".lead").inner_text() else "h")
        expect(button(page, "Next question")).to_have_accessible_description(re.compile("^Right"))
        page.keyboard.press("Enter")
    assert_sound(page)
    page.reload()
    expect(page.get_by_text("Right so far: 11 of 11.")).to_be_visible()
    press(page, "More", "Progress")
    expect(page.get_by_role("img", name="Percent right: 100 at first")).to_be_visible()


def test_a_deck_is_counted_down_and_a_stray_enter_answers_nothing(room, visit):
    page, running = visit(f"{room.url}/practice?drill=deck"), 0
    page.get_by_label("Two cards at a time").check()
    press(page, "Start the clock")
    while cards := page.eval_on_selector_all(".card", "all => all.map(one => one.dataset.card)"):
        running += sum((card[0] in "23456") - (card[0] in "TJQKA") for card in cards)
        page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_have_text("A count is a whole number.")
    page.keyboard.type(f"{running}\n")
    expect(page.get_by_text(re.compile("Right so far: 1 of 1. Your fastest"))).to_be_visible()


def test_damage_to_what_the_browser_keeps_is_told_and_loses_nothing_else(room, visit):
    page = visit(f"{room.url}/practice?drill=tray", phone=True)
    expect(page.get_by_role("img", name="The discard tray is")).to_be_visible()
    page.keyboard.type("9\n")
    expect(page.get_by_text("Wrong. Decks left")).to_be_visible()
    page.evaluate("""localStorage["holecard.practice.progress.bet"] = '"{blo'""")
    page.goto(f"{room.url}/practice?drill=bet")
    expect(page.locator(".toast")).to_contain_text("progress in this drill is damaged")
    page.evaluate("""localStorage["holecard.practice.method"] = '{"count": 5}'""")
    page.goto(f"{room.url}/practice?drill=tray")
    expect(page.locator(".toast")).to_contain_text("count is damaged")
    expect(page.get_by_text("Right so far: 0 of 1.")).to_be_visible()


def test_an_unbalanced_count_has_no_true_count_to_show_or_drill(room, visit):
    page = visit(f"{room.url}/practice?drill=shoe")
    expect(page.locator(".reading b")).to_have_text(["0", "0"])
    press(page, "More", "My count")
    page.get_by_label("Counting system").select_option("ko")
    page.get_by_label("How many").fill("0")
    press(page, "Use these")
    expect(page.locator(".reading b")).to_have_text(["−20"])
    press(page, "More")
    with page.expect_navigation():
        page.get_by_label("Grade my plays by my indices").click()
    press(page, "Coach")
    expect(page.get_by_text("Right by your count")).to_be_visible()
    page.goto(f"{room.url}/practice?drill=true-count")
    expect(page.get_by_role("alert")).to_contain_text("ko is unbalanced")
    expect(button(page, "My count")).to_be_visible()
