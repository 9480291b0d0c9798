"""Deleting, being forgotten, and what the host's link shows."""

from playwright.sync_api import expect

from tests.server.deals import in_a_hand
from tests.web.checks import assert_sound
from tests.web.panels.sheets import HOSTILE_NAMES, come_as, sheet
from tests.web.sitting import button, choose, press, seat


def test_a_host_deletes_a_closed_table_from_its_menu(room, visit):
    table, ada, bo = room.seated("holdem")
    ada.do(table, "close")
    host = come_as(visit, ada, f"/t/{table}")
    choose(host, "Delete the table")
    asking = sheet(host, "Delete the table")
    expect(asking).to_contain_text("history, ledger, chat")
    assert bo.view(table)["status"] == "closed"
    press(asking, "Delete the table")
    expect(host.locator(".dead-end h1")).to_have_text("The table has been deleted.")
    assert bo.get(f"/tables/{table}").status_code == 404


def test_a_guest_deletes_a_table_leaves_a_seat_and_is_forgotten(room, visit):
    closed, ada, bo = room.seated("holdem", names=HOSTILE_NAMES[:2])
    ada.do(closed, "close")
    playing = bo.create("blackjack")
    ada.do(playing, "sit", name="Ada")
    page = come_as(visit, ada, "/data")
    expect(page.get_by_text("Everything is kept until someone deletes it.")).to_be_visible()
    expect(button(page, "Forget me")).to_be_disabled()
    assert_sound(page)
    press(page, "Delete", "Delete the table")
    expect(page.get_by_text("You have none.")).to_be_visible()
    assert bo.get(f"/tables/{closed}").status_code == 404
    press(page, "Leave", "Leave the table")
    page.evaluate("localStorage.setItem('holecard.name', '\"Ada\"')")
    press(page, "Forget me")
    press(sheet(page, "Forget me"), "Forget me")
    expect(page.locator(".dead-end h1")).to_have_text("The room has forgotten you.")
    assert (page.evaluate("localStorage.length"), page.context.cookies()) == (0, [])
    names = [row["name"] for row in bo.get(f"/tables/{playing}/ledger").json()["players"]]
    assert names == ["Forgotten 1"]


def test_whoever_opens_the_hosts_link_plays_the_hand_without_seeing_it(room, visit):
    table, ada, _ = in_a_hand(room)
    ada.move(table, "call")
    host = come_as(visit, ada, f"/t/{table}")
    choose(host, "Host controls")
    sheet(host, "Host controls").get_by_role("button", name="Bo Chips").click()
    press(host, "New link to this seat")
    expect(sheet(host, "Bo")).to_contain_text("none of the face-down cards that Bo has been dealt")
    page = visit(sheet(host, "Bo").get_by_label("Link", exact=True).input_value(), phone=True)
    expect(button(page, "Check")).to_be_enabled()
    expect(seat(page, "Bo").locator(".back")).to_have_count(2)
    expect(sheet(page, "Your cards are hidden")).to_contain_text("from the next hand")
    press(page, "Close", "Check")
    ada.until(table, lambda view: view["deal"]["board"])
