import json
import re

import pytest
from playwright.sync_api import expect

from tests.web.checks import assert_sound
from tests.web.sitting import address, button, intercept_once, moves_made, press, status


def line(page):
    return page.locator(".coach-line")


def figure(page, key):
    return page.locator(f".figures [data-key={key}] td")


@pytest.fixture(scope="module", autouse=True)
def warm(room):
    """On a slow machine, the coach's first compile can outlast the page's patience."""
    table, guest = room.seated("blackjack", names=["Ada"])
    assert guest.post(f"/tables/{table}/coach", {}).is_success
    assert guest.post("/chart", {"rules": {}}).is_success


def test_a_learner_gets_a_hint_a_warning_a_grade_an_account_and_a_chart(room, visit):
    table, guest = room.seated("blackjack", names=["Ada"], cards="8s Td 8d 7c", clock=0)
    ada = visit(address(room, table), guest=guest, phone=True, new=True)
    expect(line(ada)).to_have_text("House edge: 0.33%")
    press(ada, "Coach")
    ada.get_by_label("Warn me before a wrong move").check()
    press(ada, "Close", "Bet 10", "Deal", "Hint")
    expect(figure(ada, "split")).to_have_text("-47.49%")
    press(ada, "Close", "Stand")
    expect(ada.get_by_role("dialog")).to_contain_text("That would cost 0.62 on average.")
    press(ada, "Cancel")
    assert moves_made(guest, table) == []
    press(ada, "Stand")
    ada.get_by_role("dialog").get_by_role("button", name="Stand").click()
    expect(line(ada)).to_have_text("Stand cost 0.62 on average. The chart says: Split.")

    press(ada, "Coach")
    expect(ada.locator(".figures td")).to_have_text(["1", "-0.03", "-0.62", "-9.35", "-10.00"])
    ada.get_by_label("Grade against exact play").check()
    expect(ada.locator(".brief .note")).to_have_text("Right by exact play: 0 of 1.")
    assert_sound(ada)
    press(ada, "Chart and house edge")
    expect(ada.get_by_role("row", name=re.compile("^8 8")).locator("td")).to_have_text(["P"] * 10)
    ada.emulate_media(media="print")
    expect(ada.locator(".chart")).to_be_visible()
    expect(ada.locator("main")).to_be_hidden()


def test_a_counter_is_graded_by_their_own_count_bets_included(room, visit):
    table, guest = room.seated(
        "blackjack", names=["Ada"], cards="Ts 6d 9d Tc 9s", clock=0, min_bet=1000
    )
    ada = visit(address(room, table), guest=guest, phone=True, new=True)
    press(ada, "Coach")
    ada.get_by_label("Grade against my count").check()
    press(ada, "Change my count")
    ada.get_by_label("Counting system").select_option("ko")
    ada.get_by_label("How many").fill("0")
    press(ada, "Use these")
    expect(ada.get_by_role("dialog")).to_have_count(1)
    assert_sound(ada)
    press(ada, "Close", "Hint")
    expect(ada.get_by_role("dialog")).to_contain_text("bet 10. Running count -20.")
    press(ada, "Close", "Bet 10", "Deal")
    expect(line(ada)).to_have_text("Bet 10: right. Running count -20.")
    press(ada, "Stand")
    expect(line(ada)).to_have_text("Stand: right. Running count -20.")


def test_a_move_waits_for_a_late_coach_and_is_graded(room, visit):
    table, guest = room.seated("blackjack", names=["Ada"], cards="8s Td 8d 7c", clock=0)
    ada, late = visit(address(room, table), guest=guest, new=True), []
    press(ada, "Bet 10")
    expect(line(ada)).to_have_text("House edge: 0.33%")
    intercept_once(ada, "**/coach?*", late.append)
    press(ada, "Deal", "Stand")
    expect(ada.locator(".awaiting")).to_have_text("Waiting for the coach…")
    assert moves_made(guest, table) == []
    late[0].continue_()
    expect(line(ada)).to_have_text("Stand cost 0.62 on average. The chart says: Split.")
    press(ada, "Coach")
    expect(ada.locator(".figures td").last).to_have_text("-10.00")


def getting_ready(page):
    """Until `page.unroute_all()`, the room answers as it does on its first start."""
    refusal = {"code": "getting_ready", "message": "Getting ready…"}
    page.route(re.compile("wait=no"), lambda asked: asked.fulfill(status=503, json=refusal))
    page.route("**/readiness?*", lambda asked: asked.fulfill(json={"getting_ready": True}))


def test_a_coach_that_is_getting_ready_says_so_holds_no_move_and_is_asked_again(room, visit):
    table, guest = room.seated("blackjack", names=["Ada"], cards="8s Td 8d 7c", clock=0)
    ada = visit(address(room, table), guest=guest, before=getting_ready)
    expect(line(ada)).to_have_text("Getting ready…")
    press(ada, "Bet 10", "Deal")
    expect(status(ada)).to_have_text("Your turn")
    ada.unroute_all()
    expect(line(ada)).to_have_text("House edge: 0.33%")


def test_a_drill_that_is_getting_ready_says_so_and_then_starts(room, visit):
    page = visit(f"{room.url}/practice", before=getting_ready)
    expect(page.locator(".awaiting")).to_have_text("Getting ready…")
    page.unroute_all()
    expect(button(page, "Deal")).to_be_enabled()


def test_a_slow_bot_is_said_to_be_getting_ready(room, visit):
    table, guest = room.seated("holdem", names=["Ada"], clock=0)
    guest.do(table, "add_bot", bot="caller")
    guest.move(table, "deal")
    view = guest.until(table, lambda view: view["legal"])
    stalled = view | {"legal": [], "deal": view["deal"] | {"to_act": view["seats"][1]["dealt"]}}

    def before(page):
        getting_ready(page)
        page.route_web_socket("**/socket*", lambda link: link.send(json.dumps(stalled)))

    page = visit(address(room, table), guest=guest, before=before)
    expect(status(page)).to_have_text("Getting ready…")


def test_a_holdem_coach_appears_to_all_when_the_host_allows_it(room, visit):
    table, host, _ = room.seated("holdem", clock=0)
    ada, watcher = visit(address(room, table), guest=host), visit(address(room, table))
    expect(button(ada, "Deal")).to_be_visible()
    expect(line(ada)).to_have_count(0)
    host.do(table, "configure", settings={"coach": True})
    host.move(table, "deal")
    expect(line(watcher)).to_have_text("The coach is open to everyone")
    expect(button(watcher, "Hint")).to_have_count(0)
    press(ada, "Hint")
    expect(figure(ada, "equity")).to_have_text(re.compile(r"\d\d\.\d%"))
    expect(ada.get_by_role("dialog")).to_contain_text("any two cards")


def test_practice_remembers_the_rules_and_quizzes_a_hidden_count(room, visit):
    page = visit(f"http://cards.test:{room.port}/practice", phone=True)
    press(page, "Rules")
    page.get_by_label("Blackjack pays").fill("lots")
    press(page, "Start again with these")
    expect(page.get_by_role("alert")).to_contain_text("“Blackjack pays” must be odds")
    page.get_by_label("Blackjack pays").fill("3:2")
    page.get_by_label("Decks").select_option("2")
    page.get_by_label("Take insurance").uncheck()
    press(page, "Start again with these", "Deal", "Stand")
    expect(line(page)).to_contain_text("Stand")

    page.get_by_role("link", name="Count a shoe").click()
    expect(page.get_by_role("img", name="Discards: about 0 of 2 decks")).to_be_visible()
    expect(page.locator(".reading b")).to_have_text(["0", "0"])
    page.get_by_label("Show the counts").uncheck()
    expect(page.locator(".reading b")).to_have_text(["?", "?"])
    quiz = page.get_by_role("dialog", name="Quiz")
    move = page.locator(":is([data-key=deal], [data-key=stand]):not([aria-disabled])")
    expect(move).to_be_visible()
    while not quiz.is_visible():
        move.click()
        expect(move.or_(quiz)).to_be_visible()
    quiz.get_by_label("What is the running count?").fill("99")
    assert_sound(page)
    press(page, "Check my answer")
    expect(quiz).to_contain_text("Wrong. The running count is")
    press(page, "Continue")
    expect(move).to_be_visible()


def remembering(rules):
    stored = json.dumps(json.dumps(rules))
    return lambda page: page.add_init_script(f"localStorage['holecard.practice.rules'] = {stored}")


def test_a_shoe_that_is_shuffled_every_round_is_dealt_so_and_says_so(room, visit):
    page = visit(f"{room.url}/practice?drill=shoe", True, before=remembering({"penetration": 0}))
    expect(page.get_by_text("Shuffled before every round")).to_be_visible()
    expect(page.locator(".readings")).to_contain_text("rounded down")
    expect(page.locator(".shoe")).to_have_text("Shuffle next")
    assert_sound(page)


def test_remembered_rules_that_a_drill_refuses_are_named(room, visit):
    page = visit(f"{room.url}/practice", before=remembering({"decks": 99}))
    expect(page.get_by_role("alert")).to_contain_text("“Decks” must be a whole number from 1 to 8")
    press(page, "Close")
    expect(button(page, "Deal")).to_be_enabled()
