"""The room as a phone's own: its icon, its edges, and a screen that stays on."""

import json
import struct
from urllib.parse import urljoin

from playwright.sync_api import expect

from tests.web.checks import assert_sound
from tests.web.sitting import PLAIN, button, press, status

STANDALONE = """const match = matchMedia;
    window.matchMedia = (query) => match(query.replace("(display-mode: standalone)", "all"));"""
# The browser's own locks, kept where a test can see them.
KEEP_LOCKS = """window.locks = [];
    const request = WakeLock.prototype.request;
    WakeLock.prototype.request = async function () {
        if (window.refusing) throw new DOMException("", "NotAllowedError");
        locks.push(await request.call(this));
        return locks.at(-1);
    };"""
HELD = "(wanted) => String(locks.map((lock) => !lock.released)) === String(wanted)"
# What a browser does when the tab is left and come back to.
HIDE_AND_SHOW = """async () => {
    await locks.at(-1).release();
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def png_size(room, url):
    response = room.http.get(url)
    assert response.headers["content-type"] == "image/png"
    return "{}x{}".format(*struct.unpack(">II", response.content[16:24]))


def test_the_browser_reads_a_manifest_whose_icons_are_as_it_says(room, visit):
    page = visit(f"{room.url}/t/{room.guest().create('holdem')}", phone=True)
    read = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert read["errors"] == []
    manifest = json.loads(read["data"])
    assert (manifest["start_url"], manifest["display"]) == ("/", "standalone")
    icons = {
        (png_size(room, urljoin(read["url"], icon["src"])), icon["sizes"], icon.get("purpose"))
        for icon in manifest["icons"]
    }
    small, large = ("192x192",) * 2, ("512x512",) * 2
    assert icons == {(*small, None), (*large, None), (*large, "maskable")}
    assert png_size(room, page.locator("[rel=apple-touch-icon]").get_attribute("href")) == "180x180"


def test_with_no_address_bar_an_invitation_is_pasted_and_its_table_avoids_the_notch(room, visit):
    table, _ = room.seated("holdem", names=["Ada"])
    page = visit(room.url, phone=True, before=lambda page: page.add_init_script(STANDALONE))
    insets = {"insets": {"top": 47, "bottom": 34}}
    page.context.new_cdp_session(page).send("Emulation.setSafeAreaInsetsOverride", insets)
    field = page.get_by_label("Paste an invitation's link")
    field.fill(f"http://cards.test/t/{table}")
    press(page, "Open the link")
    expect(page.get_by_role("alert")).to_have_text("That is not a link to this room.")
    assert_sound(page)
    field.fill(f"Come and play: {room.url}/t/{table} at eight")
    press(page, "Open the link")
    expect(button(page, "Sit down")).to_be_enabled()
    bar, dock = (page.locator(part).bounding_box() for part in ("#bar", "#dock"))
    assert (bar["y"], dock["y"] + dock["height"]) == (47, 640 - 34)
    press(page, "Invite")
    expect(page.get_by_label("Link", exact=True)).to_have_value(page.url)
    sheet = page.locator(".sheet-body").bounding_box()
    assert round(sheet["y"] + sheet["height"]) == 640 - 34
    press(page, "Close")
    page.get_by_role("link", name="holecard").click()
    expect(field).to_be_visible()


def test_the_screen_stays_on_from_deal_to_deal_and_not_for_someone_who_is_not_playing(room, visit):
    table, ada, bo = room.seated("holdem", **PLAIN, deal_delay=1)

    def before(page):
        page.context.grant_permissions(["screen-wake-lock"])
        page.add_init_script(KEEP_LOCKS)

    def expect_held(*locks):
        page.wait_for_function(HELD, arg=locks)

    page = visit(f"{room.url}/t/{table}", guest=bo, before=before)
    expect(status(page)).to_have_text("Waiting for the host to deal")
    expect_held()
    ada.move(table, "deal")
    expect_held(True)
    press(page, "Fold")
    expect(status(page)).to_have_text("Waiting for Ada")
    expect_held(True)
    page.evaluate(HIDE_AND_SHOW)
    expect_held(False, True)

    page.evaluate("window.refusing = true")  # as Safari does, until the page is touched
    page.evaluate(HIDE_AND_SHOW)
    page.evaluate("window.refusing = false")
    status(page).click()
    expect_held(False, False, True)
    bo.do(table, "sit_out")
    ada.move(table, "fold")
    expect_held(False, False, False)


def test_the_screen_is_let_go_when_no_deal_follows(room, visit):
    table, ada = room.seated("blackjack", names=["Ada"], cards="Ts 9h Td 8c", **PLAIN)
    page = visit(f"{room.url}/t/{table}", guest=ada, new=True)
    page.context.grant_permissions(["screen-wake-lock"])
    page.evaluate(f"() => {{ {KEEP_LOCKS} waits[60000] = 0; }}")
    press(page, "Bet 10", "Deal")
    page.wait_for_function(HELD, arg=[True])
    press(page, "Stand")
    page.wait_for_function(HELD, arg=[False])
