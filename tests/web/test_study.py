from playwright.sync_api import expect

from tests.history.sites import GG
from tests.server.deals import in_a_hand
from tests.server.uploading import ALL_IN, BROKEN, GIVE_UP, RAZZ, hand, uploaded, uploads_of
from tests.web.checks import assert_sound
from tests.web.sitting import address, button, expect_cards, press

MARKUP = "<img src=x>"
DROP = """([name, text, times]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text.repeat(times)], name));
    document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
}"""


def text_file(name, text):
    return {"name": name, "mimeType": "text/plain", "buffer": text.encode()}


def test_chosen_files_are_studied_replayed_and_deleted_on_a_phone(room, visit):
    guest = room.guest()
    page = visit(room.url, phone=True, guest=guest)
    page.get_by_role("link", name="Study").click()
    expect(page.locator(".drop")).to_contain_text("Up to 50 MB at once and 100 MB in all")
    names = {"names": (MARKUP, "Ann")}
    hands = hand(1, **names) + hand(2, ALL_IN, **names) + hand(3, GIVE_UP, currency="EUR")
    files = [text_file("a.txt", hands), text_file(f"{MARKUP}.txt", BROKEN + RAZZ)]
    with page.expect_file_chooser() as chooser:
        press(page, "Choose files")
    chooser.value.set_files(files)

    totals = page.locator(".totals .figure")
    expect(totals).to_have_text(["−$9.90", "+$9.19", "−4,950.0", "+4,595.5"])
    expect(page.locator(".graph .trace")).to_have_count(4)  # two of them in the key
    expect(page.locator("[data-statistic=pfr] dd")).to_have_text("50.0% in 2 hands")
    expect(page.locator(".uploads li")).to_contain_text("not dealt here: 'Razz Limit' (1)")
    expect(page.locator(".hands .entry")).to_have_count(2)
    assert_sound(page)
    press(page, "Could not be read: 1")
    expect(page.get_by_role("dialog")).to_contain_text(f"{MARKUP}.txt, hand 77")
    press(page, "Close")

    page.locator(".hands .entry").first.click()
    expect_cards(page.locator(".seat.mine .hole"), "As Ah")
    page.keyboard.press("End")
    expect(page.locator(".replay-caption")).to_contain_text(f"{MARKUP} wins $20.00")
    assert_sound(page)
    press(page, "Close")

    page.get_by_label("Player").select_option(MARKUP)
    expect(totals.first).to_have_text("+$9.90")
    page.get_by_label("Player").select_option("")
    page.get_by_label("Money").select_option("EUR")
    expect(totals.first).to_have_text("−€0.05")

    page.get_by_role("button", name="Delete a.txt").click()
    expect(page.get_by_role("dialog")).to_contain_text("for good")
    assert len(uploads_of(guest)) == 1
    press(page, "Delete")
    expect(totals.first).to_be_hidden()
    assert uploads_of(guest) == []


def test_dropped_files_are_filtered_and_paged_by_keyboard(room, visit):
    guest = room.guest()
    uploaded(guest, {"a.txt": "".join(map(hand, range(40)))})
    page = visit(f"{room.url}/study", guest=guest)
    shown = page.locator(".pages [role=status]")
    expect(shown).to_have_text("1 to 20 of 40")
    page.evaluate(DROP, ["huge.txt", "0123456789", 5_100_000])
    expect(page.get_by_role("alert")).to_have_text("That is 51 MB, and you can upload 50 MB now.")
    page.evaluate(DROP, ["gg.txt", GG, 1])
    expect(shown).to_have_text("1 to 20 of 41")
    button(page, "Next page").press("Enter")
    expect(shown).to_have_text("21 to 40 of 41")

    page.locator("[data-start=AA]").focus()
    for key in [*["ArrowDown", "ArrowRight"] * 3, "Enter"]:
        page.keyboard.press(key)
    expect(page.locator("[data-start=JJ]")).to_be_focused()
    expect(shown).to_have_text("1 to 1 of 1")
    page.locator(".hands .entry").press("Enter")
    expect(page.get_by_role("dialog", name="Hand RC1004")).to_be_visible()
    page.keyboard.press("End")
    expect(page.locator(".replay-caption")).to_contain_text("Board 3")
    page.keyboard.press("Escape")
    button(page, "Only JJ. Show all hands").press("Enter")

    page.get_by_label("First day").fill("2026-01-30")
    expect(shown).to_have_text("1 to 11 of 11")
    press(page, "Month")
    expect(page.locator(".cuts tbody th")).to_have_text(["Jan 2026", "Feb 2026"])
    page.get_by_role("combobox", name="Position").select_option("SB")
    expect(page.locator(".note")).to_have_text("No hands match.")
    press(page, "Delete all")
    page.get_by_role("dialog").get_by_role("button", name="Delete all").click()
    expect(page.locator(".uploads li")).to_have_count(0)


def test_a_tap_on_a_player_shows_statistics_once_allowed_and_the_table_can_be_studied(room, visit):
    table, ada, bo = in_a_hand(room)
    ada.move(table, "raise_to", 30)
    bo.move(table, "fold")
    page = visit(address(room, table), phone=True, guest=ada)
    expect(page.locator(".seat")).to_have_count(2)
    expect(button(page, "Statistics of Bo")).to_have_count(0)
    ada.do(table, "configure", settings={"player_stats": True})
    expect(button(page, "Statistics of Bo")).to_be_visible()
    loaded = page.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
    assert not [url for url in loaded if "study" in url]
    press(page, "Statistics of Bo")
    expect(page.locator("[data-statistic=vpip] dd")).to_have_text("0.0% in 1 hand")
    assert_sound(page)
    page.get_by_role("dialog").get_by_role("button", name="Host controls").click()
    expect(button(page, "Remove from the table")).to_be_visible()

    page.goto(f"http://cards.test:{room.port}/study")
    page.get_by_label("Hands from").select_option(table)
    expect(page.locator(".totals .figure").first).to_have_text("+10")
    page.locator(".hands .entry").click()
    expect_cards(page.locator(".seat.mine .hole"), "Ah Ad")
