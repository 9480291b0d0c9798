"""Links that sleep, break and come back."""

import json
import math

import pytest
from playwright.sync_api import expect

from tests.web.relay import Relay
from tests.web.sitting import (
    address,
    button,
    choose,
    expect_cards,
    intercept_once,
    moves_made,
    press,
    seat,
    status,
)

ACES_FOR_ADA = "Kh As Kd Ad 2c 7s 9d 3h Jc"


@pytest.fixture
def relay(room):
    with Relay(room) as started:
        yield started


def heads_up(room, **changes):
    """Ada has the button, and is to act."""
    changes = {"clock": 0, "deal_delay": 3600} | changes
    table, bo, ada = room.seated("holdem", None, ["Bo", "Ada"], ACES_FOR_ADA, **changes)
    bo.move(table, "deal")
    return table, ada, bo


def test_a_silent_link_shows_as_reconnecting_and_wakes_to_the_bet_and_the_time_left(
    room, relay, visit
):
    table, ada, bo = heads_up(room, clock=300)
    page = visit(address(room, table, relay.port), guest=bo, phone=True)
    page.evaluate("waits[5000] = 200")  # the quiet before a ping
    expect(button(page, "Check/fold")).to_be_enabled()
    relay.refusing = True
    relay.silence()
    ada.move(table, "raise_to", 50)
    expect(status(page)).to_have_text("Reconnecting…")
    expect(button(page, "Check/fold")).to_be_disabled()

    most = bo.view(table)["time_left"]
    relay.refusing = False
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(button(page, "Call 40")).to_be_enabled()
    shown = int(page.get_by_role("timer").inner_text().split()[0])
    assert math.floor(bo.view(table)["time_left"]) <= shown <= math.ceil(most) < 300


def test_a_move_on_a_silent_link_says_that_it_waits_until_it_is_answered(room, relay, visit):
    table, ada, _ = heads_up(room)
    page = visit(address(room, table, relay.port), guest=ada, phone=True)
    page.evaluate("Object.assign(waits, {1000: 0, 4000: 3600000})")  # the link is never given up
    expect(button(page, "Call 5")).to_be_enabled()
    relay.silence()
    press(page, "Call 5")
    expect(page.locator(".awaiting")).to_have_text("Waiting for the room to answer…")
    relay.cut_browser()
    expect(status(page)).to_have_text("Waiting for Bo")
    expect(page.locator(".awaiting")).to_have_count(0)


def test_a_download_that_fails_says_why_and_the_next_is_saved_under_its_name(room, visit):
    table, ada, _ = heads_up(room)
    page = visit(address(room, table), guest=ada, new=True)
    choose(page, "Ledger")
    link = page.get_by_role("link", name="Ledger (CSV)")
    intercept_once(page, "**/export/*", lambda asked: asked.abort())
    link.click()
    expect(page.get_by_role("alert")).to_contain_text("The room cannot be reached.")
    with page.expect_download() as download:
        link.click()
    assert download.value.suggested_filename == f"holecard-{table[:6]}-ledger.csv"


def test_a_link_cut_with_no_close_gives_the_same_seat_and_its_later_end_changes_nothing(
    room, relay, visit
):
    table, ada, bo = heads_up(room)
    page = visit(address(room, table, relay.port), guest=ada)
    expect(button(page, "Call 5")).to_be_enabled()
    relay.silence()
    bo.do(table, "chat", text="still there?")
    relay.cut_browser()
    expect(page.locator(".feed.chat")).to_contain_text("still there?")
    expect_cards(page.locator(".seat.mine"), "As Ad")
    relay.cut_room()
    press(page, "Call 5")
    expect(status(page)).to_have_text("Waiting for Bo")
    assert ada.view(table)["seats"][1] == {"name": "Ada", "stack": 990, "dealt": 1}


@pytest.mark.parametrize("reached_the_room", [True, False])
def test_a_command_with_no_answer_is_sent_again_and_done_once(room, relay, visit, reached_the_room):
    table, ada, _ = heads_up(room)
    page = visit(address(room, table, relay.port), guest=ada)
    expect(button(page, "Call 5")).to_be_enabled()
    relay.silence(upward=not reached_the_room)
    page.get_by_label("Message").fill("once")
    page.keyboard.press("Enter")
    ada.until(table, lambda view: len(view["chat"]) == reached_the_room)
    relay.cut_browser()
    expect(page.locator(".feed.chat")).to_contain_text("once")
    press(page, "Call 5")
    expect(status(page)).to_have_text("Waiting for Bo")
    assert [line["text"] for line in ada.view(table)["chat"]] == ["once"]


def test_a_move_that_the_room_may_not_have_saved_is_sent_again_with_its_id(room, visit):
    table, ada, _ = heads_up(room)
    calls = []

    def doubt_the_first_call(near):
        far = near.connect_to_server()

        def pass_up(text):
            if (message := json.loads(text))["type"] == "call":
                calls.append(message)
                if len(calls) == 1:
                    doubt = {"type": "refused", "code": "unavailable", "message": "Try again."}
                    return near.send(json.dumps(doubt | {"id": message["id"]}))
            return far.send(text)

        near.on_message(pass_up)

    def before(page):
        page.route_web_socket("**/socket*", doubt_the_first_call)

    page = visit(address(room, table), guest=ada, before=before)
    press(page, "Call 5")
    expect(status(page)).to_have_text("Waiting for Bo")
    assert calls[0] == calls[1] and moves_made(ada, table) == ["call"]
    assert page.get_by_role("alert").count() == 0


def test_a_panel_that_failed_to_load_from_a_room_in_reach_opens_after_a_reload(room, visit):
    table, ada, _ = heads_up(room)
    page = visit(address(room, table), guest=ada, new=True)
    intercept_once(page, "**/panels/history.js", lambda asked: asked.abort())
    with page.expect_event("load"):
        choose(page, "History")
    choose(page, "History")
    expect(page.get_by_role("dialog")).to_contain_text("No deal has finished yet.")


def test_a_tab_closed_on_its_turn_folds_sits_out_and_is_later_cashed_out(room, visit):
    table, bo, ada = room.seated("holdem", names=["Bo", "Ada"], clock=1, deal_delay=3600)
    leaver, watcher = (visit(address(room, table), guest=guest) for guest in (ada, bo))
    expect(status(leaver)).to_have_text("Waiting for the host to deal")
    expect(button(watcher, "Deal")).to_be_enabled()
    bo.move(table, "deal")
    leaver.close()
    expect(watcher.locator(".outcome")).to_have_text("Bo wins 10.")
    expect(seat(watcher, "Ada").locator(".tag")).to_have_text("Away")
    assert bo.view(table)["seats"][1]["sitting_out"]
    bo.do(table, "configure", settings={"seat_hold": 1})
    expect(watcher.locator(".feed.play")).to_contain_text("Ada leaves.")
    expect(seat(watcher, "Ada")).to_have_count(0)
    assert moves_made(bo, table) == ["fold"]
    players = bo.get(f"/tables/{table}/ledger").json()["players"]
    assert [player["cashed_out"] for player in players if player["name"] == "Ada"] == [995]


def test_a_duplicated_tab_shares_the_seat_and_the_first_plays_on_when_it_closes(room, visit):
    table, ada, bo = heads_up(room)
    first = visit(address(room, table), guest=ada)
    copy = first.context.new_page()
    copy.goto(first.url)
    press(copy, "Call 5")
    for tab in (first, copy):
        expect(status(tab)).to_have_text("Waiting for Bo")
        expect(tab.locator(".seat")).to_have_count(2)
    copy.close()
    bo.move(table, "raise_to", 30)
    press(first, "Call 20")
    expect(first.locator(".board .card")).to_have_count(3)


def test_a_player_who_is_all_in_and_loses_the_link_is_paid(room, relay, visit):
    table, ada, bo = heads_up(room)
    page = visit(address(room, table, relay.port), guest=ada)
    press(page, "All-in", "All-in 1,000")
    expect(status(page)).to_have_text("Waiting for Bo")
    relay.silence()
    relay.cut_room()
    assert bo.move(table, "call")["seats"][1]["stack"] == 2000
    relay.cut_browser()
    expect(page.locator(".seat.mine .worth")).to_have_text("2,000")
