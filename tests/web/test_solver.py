import random

import pytest
from playwright.sync_api import expect

from holecard.server.solving.spots import read_range
from tests.room import Room
from tests.server.deals import in_a_hand, refusal
from tests.server.solving.spots import POLAR
from tests.web.checks import assert_sound, scrolls_sideways
from tests.web.sitting import button, choose, expect_cards, press

COMPILING = 180_000
REWRITE = """async (ranges) => {
    const {rangeFrom, writeRange} = await import("/static/study/solver/notation.js");
    return ranges.map((squares) => writeRange(rangeFrom(squares)));
}"""


@pytest.fixture(scope="module")
def locked(tmp_path_factory):
    with Room(tmp_path_factory.mktemp("solver"), "--password=sesame") as room:
        yield room


def square(page, start):
    return page.locator(f"[data-start='{start}']").first


def middle(place):
    box = place.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def fill(page, **fields):
    for name, value in fields.items():
        page.locator(f"[name={name}]").fill(value)


def solve(page):
    button(page, "Solve").press("Enter")
    page.get_by_label("Password", exact=True).fill("sesame")
    page.keyboard.press("Enter")


def test_ranges_are_painted_and_a_river_is_solved_walked_and_practised_by_keys(locked, visit):
    page = visit(f"{locked.url}/study")
    page.get_by_role("link", name="Solver").click()
    expect(page.get_by_role("status")).to_contain_text("This room allows 600 MB")
    text = page.locator("[name=oop]")
    fill(page, oop="AhQh:0.5, <img src=x>")
    text.blur()
    expect(page.locator(".range .problem").first).to_contain_text("'<img' is not a hand")
    fill(page, oop="AhQh:0.5")
    square(page, "AA").hover()
    page.mouse.down()
    page.mouse.move(**middle(square(page, "JJ")))
    page.mouse.up()
    expect(text).to_have_value("JJ+, AhQh:0.5")
    button(page, "25%").first.press("Enter")
    square(page, "KQs").focus()
    for key in "Shift+ArrowRight", "Shift+ArrowRight", "ArrowDown", "Space", "ArrowUp", "Space":
        page.keyboard.press(key)
    expect(text).to_have_value("JJ+, KJs+:0.25, QTs:0.25, AhQh:0.5")
    fill(page, bets="10, 25, 50, 75, 100, 150")
    expect(page.locator(".form-foot .problem")).to_contain_text("To make it smaller")

    fill(page, **{name: str(POLAR[name]) for name in ("board", "oop", "ip", "pot", "stack")})
    fill(page, bets="all in")
    page.get_by_label("Accuracy").select_option("0.1")
    solve(page)
    expect(page.locator(".reached")).to_contain_text("Exploitability: 0", timeout=COMPILING)
    expect(square(page, "AA")).to_have_attribute("data-mark", "B")
    square(page, "AA").press("Enter")
    expect(page.locator(".figures tbody tr")).to_have_count(7)
    expect(page.locator(".figures td b").nth(1)).to_have_text("100.0%")
    page.locator(".options button").last.press("Enter")
    expect(page.locator(".prompt")).to_have_text("To act: In position")
    expect(page.locator(".prompt")).to_be_focused()
    button(page, "Practise this spot").press("Enter")
    button(page, "Call 100").press("Enter")
    expect(page.locator(".score")).to_have_text("Moves: 1. Mistakes: 0. Cost in chips: 0.0.")
    expect(page.locator(".prompt")).to_contain_text("with a pair of")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator(".holes [data-card='??']")).to_have_count(2)
    page.reload()
    expect(page.locator(".prompt")).to_have_text("To act: Out of position")
    page.go_back()
    expect(text).to_have_value(POLAR["oop"])


def test_on_a_phone_a_finger_paints_a_solve_is_stopped_and_a_card_is_dealt(locked, visit):
    page = visit(f"{locked.url}/study/solver", phone=True)
    page.get_by_label("Typical ranges, not solved").select_option("Cutoff 4-bets, button calls")
    expect(square(page, "JJ")).to_have_attribute("data-mark", "50")
    square(page, "76s").scroll_into_view_if_needed()
    finger = page.context.new_cdp_session(page)
    for kind, start in ("Start", "76s"), ("Move", "75s"), ("Move", "74s"), ("End", None):
        points = [middle(square(page, start))] if start else []
        finger.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    expect(square(page, "74s")).to_have_attribute("data-mark", "100")
    assert "74s+" in page.locator("[name=oop]").input_value()
    assert not scrolls_sideways(page)
    press(page, "Choose cards", "four of hearts", "two of clubs", "Done")
    expect(page.locator("[name=board]")).to_have_value("Qh 9s 2c")
    # The least accuracy that the room takes, so that the solve is still running when it is stopped.
    page.get_by_label("Accuracy").evaluate("(select) => select.selectedOptions[0].value = 0.01")
    solve(page)
    expect(page.locator(".meter")).to_contain_text("Exploitability", timeout=COMPILING)
    press(page, "Stop")
    expect(page.locator(".solve .note")).to_contain_text("It was stopped")
    for player in "Out of position", "In position":
        expect(page.locator(".prompt")).to_have_text(f"To act: {player}")
        page.locator(".options button").first.click()
    expect(button(page, "queen of hearts").last).to_be_disabled()
    press(page, "ace of clubs")
    expect_cards(page.locator(".scene"), "Qh 9s 2c Ac")
    square(page, "AKo").click()
    expect(page.locator(".figures tbody tr")).to_have_count(10)
    assert_sound(page)
    press(page, "Back")
    expect_cards(page.locator(".scene"), "Qh 9s 2c")


def test_the_text_of_a_painted_range_reads_back_the_same(locked, visit):
    rng, everything = random.Random(1), read_range(None, "any")
    terms = [*everything, *(next(iter(hands)) for hands in everything.values())]
    texts = [
        " ".join(f"{term}:{rng.choice([1, 1, 1, 0.5, 0.001])}" for term in rng.sample(terms, count))
        for count in (1, 10, 100, 200, 300)
    ]
    ranges = [everything, *(read_range(None, text) for text in texts)]
    written = visit(f"{locked.url}/healthz").evaluate(REWRITE, ranges)
    assert [read_range(None, text) for text in written] == ranges


def test_a_room_with_the_solver_off_offers_neither_it_nor_a_review(tmp_path, visit):
    with Room(tmp_path, "--no-solver") as room:
        assert refusal(room.guest().post("/solver/solves", POLAR)) == (403, "no_solver")
        assert refusal(room.guest().post("/solver/reviews")) == (403, "no_solver")
        table, ada, _ = in_a_hand(room)
        ada.move(table, "fold")
        page = visit(f"{room.url}/t/{table}", guest=ada)
        choose(page, "History")
        page.locator(".deals .entry").click()
        expect(page.locator(".replay")).to_be_visible()
        expect(page.locator("button:visible", has_text="Review")).to_have_count(0)
        page.goto(f"{room.url}/study#{table}")
        expect(page.locator(".hands .entry")).to_be_visible()
        expect(page.locator("button:visible", has_text="Review")).to_have_count(0)
        expect(page.get_by_role("link", name="Solver")).to_have_count(0)
        page.goto(f"{room.url}/study/solver")
        expect(page.locator(".note")).to_have_text("This room does not offer the solver.")
