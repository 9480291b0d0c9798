"""What a player does at the table page, and sees there."""

from pathlib import Path

from playwright.sync_api import Route, expect

PLAIN = {"clock": 0, "coach": False}


def address(room, table, port=None):
    """Over plain http, as on a LAN."""
    return f"http://cards.test:{port or room.port}/t/{table}"


def button(page, name):
    return page.get_by_role("button", name=name, exact=isinstance(name, str))


def press(page, *names):
    for name in names:
        button(page, name).click()


def choose(page, item):
    """Something from the menu."""
    press(page, "Menu")
    page.get_by_role("dialog").get_by_role("button", name=item).click()


def intercept_once(page, pattern, handle):
    """Not by `times=1`: a request that is made while Playwright takes a route away can hang."""
    first = iter([handle])
    page.route(pattern, lambda asked: next(first, Route.continue_)(asked))


def sit(page, name):
    page.get_by_label("Your name").fill(name)
    press(page, "Sit down")
    expect(page.locator(".seat.mine .name")).to_have_text(name)


def seat(page, name):
    return page.locator(".seat").filter(has=page.get_by_title(name, exact=True))


def status(page):
    return page.locator(".situation")


def expect_cards(place, cards):
    """`cards` as text, with ?? for one that is face down."""
    drawn = place.locator("[data-card]")
    expect(drawn).to_have_count(len(cards.split()))
    for at, card in enumerate(cards.split()):
        expect(drawn.nth(at)).to_have_attribute("data-card", card)


def moves_made(guest, table):
    events = guest.view(table)["deal"]["events"]
    return [event["action"] for event in events if event["type"] == "acted"]


def downloaded(panel, name):
    with panel.page.expect_download() as download:
        panel.get_by_role("link", name=name).click()
    return Path(download.value.path()).read_text("utf-8-sig")
