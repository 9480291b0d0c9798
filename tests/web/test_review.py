import re
from typing import get_args

from playwright.sync_api import expect

from holecard.review import results
from tests.server.deals import in_a_hand
from tests.server.uploading import ALL_IN, GIVE_UP, hand, uploaded
from tests.web.checks import assert_sound
from tests.web.sitting import address, button, choose, press

MARKUP = "<img src=x>"
COMPILING = 180_000
WORDED = """async (names) => {
    const words = await import("/static/study/review/words.js");
    return Object.fromEntries(names.map((name) => [name, Object.keys(words[name]).sort()]));
}"""


def test_the_page_has_words_for_each_of_a_reviews_codes(room, visit):
    kinds = {"BASES": results.Basis, "GRADES": results.Grade, "REASONS": results.Reason}
    kinds |= {"CAVEATS": results.Caveat, "OMISSIONS": results.Omission, "LEAKS": results.LeakKind}
    codes = {name: sorted(set(get_args(kind)) - {"none"}) for name, kind in kinds.items()}
    assert visit(f"{room.url}/healthz").evaluate(WORDED, list(kinds)) == codes


def test_a_tables_hand_is_reviewed_by_keyboard_and_again_with_another_range(room, visit):
    table, ada, bo = in_a_hand(room)
    ada.move(table, "raise_to", 300)
    bo.move(table, "call")
    for guest in bo, ada, bo, ada, bo:
        guest.move(table, "check")
    ada.move(table, "raise_to", 700)
    bo.move(table, "call")  # with seven-deuce, and nothing
    page = visit(address(room, table), guest=bo)
    choose(page, "History")
    page.locator(".deals .entry").click()
    expect(button(page, "Review")).to_be_visible()
    loaded = page.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
    assert not [url for url in loaded if "study" in url]
    button(page, "Review").press("Enter")

    decisions = page.locator(".decision")
    expect(decisions).to_have_count(5, timeout=COMPILING)
    expect(decisions.nth(1)).to_contain_text("The flop is solved coarsely")
    call = decisions.last
    expect(call).to_contain_text(re.compile("Blunder: cost .*Call 70 bb.*Best playFold"))
    call.get_by_role("button").press("Enter")
    expect(page.locator(".replay-caption")).to_contain_text(re.compile("for 700.*Blunder"))
    expect(call).to_have_attribute("aria-current", "step")
    page.locator(".ranges [data-start=AA]").press("ArrowLeft")  # which is not the replayer's
    assert_sound(page)

    button(page, "Change this range").press("Enter")
    page.get_by_label("Range as text").fill("sixes")
    button(page, "Review again").press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("not a hand or a range")
    page.get_by_label("Range as text").fill("7c7d")
    button(page, "Review again").press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("no hand that is possible")
    button(page, "Change this range").press("Enter")
    expect(page.get_by_label("Range as text")).to_have_value("7c7d")
    page.get_by_label("Range as text").fill("65s")  # which seven-deuce beats
    button(page, "Review again").press("Enter")
    expect(call).to_contain_text(re.compile("Best playCall 70 bb.*Equity100.0%"))
    expect(page.locator(".ranges .square.played")).to_have_text(["65s"])
    button(page, "Undo my changes").press("Enter")
    expect(page.locator(".replay-caption")).to_contain_text("Blunder")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".decision[aria-current]")).to_have_count(0)

    page.keyboard.press("Escape")
    press(page, "Review the evening")
    expect(page.locator(".summed .totals .figure").first).to_have_text("−100.0")
    expect(page.locator(".findings")).to_contain_text("Calling too much River")
    page.locator(".summed .entry").press("Enter")
    expect(decisions).to_have_count(5)


def test_an_omaha_hand_gets_equity_and_price_and_no_grade(room, visit):
    table, ada, _ = in_a_hand(room, variant="omaha", limit="pot")
    ada.move(table, "fold")
    page = visit(address(room, table), phone=True, guest=ada)
    choose(page, "History")
    page.locator(".deals .entry").click()
    press(page, "Review")
    expect(page.locator(".overview")).to_contain_text("No decision was graded", timeout=COMPILING)
    told = "Not graded.*Against random hands · sampled.*even at 25.0% equity.*Only Texas hold'em"
    expect(page.locator(".decision")).to_contain_text(re.compile(told))
    expect(page.locator(".ranges")).to_be_hidden()


def test_an_evening_in_study_grows_stops_and_opens_its_costliest_hand_on_a_phone(room, visit):
    guest = room.guest()
    slow = [hand(number, ALL_IN) for number in range(1, 100)]
    uploaded(guest, {"a.txt": "".join([hand(0, GIVE_UP, names=("Bo", MARKUP)), *slow])})
    page = visit(f"{room.url}/study", phone=True, guest=guest)
    press(page, "Review these hands")
    expect(page.locator(".scope")).to_contain_text("of 100 hands", timeout=COMPILING)
    press(page, "Stop")
    expect(button(page, "Go on")).to_be_visible()
    assert_sound(page)
    page.locator(".summed .entry", has_text="Played: Fold").click()
    expect(page.locator(".decision")).to_contain_text("By our trained ranges")
    page.locator(".decision .entry").click()
    expect(page.locator(".replay-caption")).to_contain_text(f"{MARKUP} folds.")
    expect(page.locator(".replay-caption")).to_be_in_viewport()
    assert_sound(page)
