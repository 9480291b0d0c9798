"""Omaha, short deck and the home game's options, in the page."""

import re

from playwright.sync_api import expect

from tests.room import eventually
from tests.web.checks import assert_sound
from tests.web.panels.sheets import arrived, open_panel, sheet
from tests.web.sitting import address, button, expect_cards, press, seat, status

STILL = {"clock": 0, "deal_delay": 3600}
# The page's wait between an all-in's streets ends only when the test says so.
BY_HAND = """
    window.streets = [];
    const timed = setTimeout;
    window.setTimeout = (step, wait) => (wait === 2000 ? streets.push(step) : timed(step, wait));
"""


def start(room, holes, board="", preset=None, bomb_pot=False, **changes):
    """The first of `holes` is the host, and the last has the button."""
    rounds = zip(*(cards.split() for cards in holes.values()), strict=True)
    cards = " ".join([*(card for dealt in rounds for card in dealt), board])
    table, *guests = room.seated("holdem", preset, list(holes), cards, **STILL | changes)
    if bomb_pot:
        guests[0].do(table, "bomb_pot", on=True)
    guests[0].move(table, "deal")
    return table, *guests


def check_down(table, *guests):
    while not guests[0].view(table)["deal"]["result"]:
        next(guest for guest in guests if guest.view(table)["legal"]).move(table, "check")


def turn_a_street(page):
    page.wait_for_function("() => streets.length")
    page.evaluate("streets.shift()()")


def test_the_omaha_preset_starts_in_a_click_and_offers_only_bots_that_play_it(room, visit):
    page = visit(room.url, phone=True)
    page.get_by_role("radio", name="Hold'em").check()
    page.get_by_role("radio", name="Omaha").check()
    expect(button(page, "Create table")).to_be_in_viewport(ratio=1)
    press(page, "Create table")
    expect(page.locator(".stakes b")).to_have_text("Pot-limit Omaha")
    kinds = open_panel(page, "Host controls").get_by_label("Kind of bot")
    expect(kinds).to_contain_text("Steady")
    expect(kinds).not_to_contain_text("Strong")
    expect(kinds).not_to_contain_text("Expert")
    press(page, "Close")
    expect(open_panel(page, "About this table")).to_contain_text("exactly two hole cards")


def test_the_pot_is_the_greatest_raise_and_all_in_only_when_it_takes_the_stack(room, visit):
    holes = {"Bo": "Kh Kd 2c 3c", "Ada": "As Ad Js Td"}
    table, bo, ada = start(room, holes, preset="omaha", stack=200)
    page = visit(address(room, table), guest=ada, phone=True)
    expect_cards(seat(page, "Ada"), holes["Ada"])
    expect_cards(seat(page, "Bo"), "?? ?? ?? ??")
    expect(page.locator(".sizing button")).to_have_text(["½ pot", "Pot"])
    press(page, "Pot", "Raise to 30")
    bo.until(table, lambda view: view["legal"])
    bo.move(table, "raise_to", 90)
    press(page, "Pot")
    expect(button(page, "All-in 200")).to_be_enabled()


def test_a_fixed_limit_raise_is_one_button(room, visit):
    table, _, ada = start(room, {"Bo": "Kh Kd", "Ada": "As Ad"}, limit="fixed")
    page = visit(address(room, table), guest=ada)
    expect(button(page, "Raise to 20")).to_be_enabled()
    expect(page.get_by_label("Bet size")).to_be_hidden()


def test_a_bomb_pot_on_two_boards_tells_who_won_each_half_live_and_in_the_replayer(room, visit):
    holes = {"Bo": "Kh Kd Qs Qc", "Ada": "As 2d Js Td"}
    boards = "Ks 4h 6c  9c 8h 7d  8d 9h  Jh 9s"  # both flops, both turns, both rivers
    table, bo, ada = start(room, holes, boards, None, True, variant="omaha_hi_lo", bomb_boards=2)
    page = visit(address(room, table), guest=ada, phone=True)
    expect(page.locator(".banner")).to_have_text("Bomb pot: No-limit Omaha hi-lo")
    expect_cards(page.get_by_role("group", name="Board 2"), "9c 8h 7d")
    own = ["1: high card, ace", "2: a straight, jack high"]
    expect(page.locator(".own-hand span")).to_have_text(own)
    for guest in (bo, ada):
        guest.move(table, "check")
    expect(page.locator(".own-hand span").first).to_have_text("1: High card · 8-6-4-2-A")
    check_down(table, bo, ada)

    shares = ["1 High Bo Trips", "1 Low Ada 8-6-4-2-A", "2 High Bo Full house", "2 Low No low"]
    expect(page.locator(".share")).to_have_text(shares)
    story = [
        "Board 2: Turn: nine of hearts.",
        "Board 1, High: Bo wins 10 with three of a kind, kings.",
        "Board 1, Low: Ada wins 10 with a low of 8-6-4-2-A.",
        "Board 2, No low: Bo wins 20 with a full house, nines full of kings.",
    ]
    expect(page.get_by_role("log").locator("p")).to_contain_text(story)
    assert_sound(page)

    open_panel(page, "History").get_by_role("button", name="Bomb pot: No-limit Omaha hi-lo").click()
    replay = sheet(page, "Deal 1")
    for _ in range(4):
        replay.get_by_role("button", name="Step forward").press("ArrowRight")
    expect_cards(replay.locator(".middle"), "Ks 4h 6c 9c 8h 7d")
    page.keyboard.press("End")
    expect(replay.locator(".share")).to_have_text(shares)


def test_an_all_in_run_twice_is_turned_street_by_street_with_each_hands_equity(room, visit):
    holes = {"Bo": "Kh Kd", "Ada": "As Ad"}
    table, bo, ada = start(room, holes, "2c 7s 9d 3h  Kc  4s", run_twice=True)
    ada.move(table, "call")
    for guest in (bo, bo, ada):
        guest.move(table, "check")
    page = visit(address(room, table), guest=ada, before=lambda p: p.add_init_script(BY_HAND))
    bo.move(table, "raise_to", 990)
    press(page, "Call 990")
    expect(page.locator(".question")).to_have_text("Run it twice? No answer means once.")
    # Two kings are left among 44 cards.
    expect(page.locator(".equity")).to_have_text(["Equity 95%", "Equity 5%"])
    bo.move(table, "run_twice")
    expect(page.locator(".question")).to_contain_text("Agreed so far: Bo")
    press(page, "Run it twice")

    expect_cards(page.get_by_role("group", name="Board 2"), "2c 7s 9d 3h")
    turn_a_street(page)
    expect_cards(page.get_by_role("group", name="Board 1"), "2c 7s 9d 3h Kc")
    # Bo has one half, and one king among 43 cards for the other.
    expect(page.locator(".equity")).to_have_text(["Equity 49%", "Equity 51%"])
    expect(page.locator(".worth")).to_have_text(["0", "0"])
    expect(page.locator("body")).not_to_contain_text("wins")
    turn_a_street(page)
    shares = ["Board 1 Bo three of a kind, kings", "Board 2 Ada a pair of aces"]
    expect(page.locator(".share")).to_have_text(shares)
    expect(page.locator(".equity")).to_have_count(0)
    page.reload()
    expect(page.locator(".share")).to_have_text(shares)


def test_a_move_chosen_ahead_leaves_the_question_and_a_refused_equity_is_not_missed(room, visit):
    def prepare(page):
        page.add_init_script(BY_HAND)
        page.route("**/all-in*", lambda route: route.abort())

    table, bo, ada = room.seated("holdem", None, ["Bo", "Ada"], run_twice=True, **STILL)
    bo.do(table, "adjust_chips", seat=1, amount=-900)
    bo.move(table, "deal")
    ada.move(table, "call")
    page = visit(address(room, table), guest=bo, before=prepare)
    page.get_by_label("Amount").fill("500")
    press(page, "Raise to 500", "Check/fold")
    ada.move(table, "call")
    press(page, "Run it once")
    expect(status(page)).to_have_text("All-in")
    for _ in range(3):
        turn_a_street(page)
    expect(page.locator(".outcome")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_new_hand_cuts_a_run_out_short_and_a_late_equity_is_not_shown_in_it(room, visit):
    def prepare(page):
        page.add_init_script(BY_HAND)
        page.route("**/all-in*", lambda route: held.append(route))

    held, holes = [], {"Bo": "Kh Kd", "Ada": "As Ad"}
    table, bo, ada = start(room, holes, "2c 7s 9d 3h Jc")
    page = visit(address(room, table), guest=ada, before=prepare)
    press(page, "All-in", "All-in 1,000")
    bo.until(table, lambda view: view["legal"])
    bo.move(table, "call")
    expect(status(page)).to_have_text("All-in")
    late = bo.get(f"/tables/{table}/all-in").json()
    bo.do(table, "configure", settings={"deal_delay": 0})
    bo.move(table, "rebuy")
    expect(page.get_by_role("log").locator("p")).to_contain_text(["Ada wins 2,000", "Hand 2"])

    # The second all-in has as many events as the first, so only its number tells them apart.
    bo.do(table, "configure", settings={"deal_delay": 3600})
    bo.move(table, "raise_to", 1000)
    press(page, "Call 990")
    eventually(lambda: page.evaluate("true") and len(held) == 2)
    for route in held:
        with page.expect_request_finished():
            route.fulfill(json=late)
    page.evaluate("streets.pop()()")
    expect(page.locator(".board .card")).to_have_count(3)
    expect(page.locator("body")).not_to_contain_text("Equity")


def test_the_host_mixes_games_and_the_button_picks_the_next(room, visit):
    page = visit(room.url, phone=True, guest=(bo := room.guest()))
    page.get_by_role("radio", name="Hold'em").check()
    press(page, "Set the rules")
    page.locator("summary", has_text="Game").first.click()
    expect(page.get_by_label("Dealer's choice")).to_be_hidden()
    for _ in range(2):
        button(page, "Add a game").press("Enter")
    page.locator(".rule-list").get_by_label("Betting").last.select_option("Pot limit")
    page.get_by_label("Dealer's choice").check()
    expect(page.get_by_label("Hands of each game")).to_be_hidden()
    assert_sound(page)
    press(sheet(page, "Hold'em: Cash game"), "Create table")
    table = arrived(page)
    assert bo.view(table)["settings"]["games"] == ["texas", "omaha/pot"]

    bo.do(table, "configure", settings={"deal_delay": 0, "clock": 0})
    for guest, name in ((bo, "Bo"), (ada := room.guest(), "Ada")):
        guest.do(table, "sit", name=name)
    bo.move(table, "deal")
    expect(page.locator(".banner b")).to_have_text("No-limit hold'em")
    page.get_by_label("Pick the next game").select_option("Pot-limit Omaha")
    expect(page.locator(".banner span")).to_have_text(re.compile("Bo picks .* Pot-limit Omaha"))
    assert_sound(page)
    press(open_panel(page, "Host controls"), "Bomb pot next hand")
    expect(button(page, "Bomb pot next hand")).to_have_attribute("aria-pressed", "true")
    press(page, "Close")
    ada.move(table, "fold")
    expect(page.locator(".banner b")).to_have_text("Bomb pot: Pot-limit Omaha")
    expect(page.get_by_role("alert")).to_have_text("Bomb pot: Pot-limit Omaha")
    expect(seat(page, "Bo").locator(".card")).to_have_count(4)


def test_a_straddle_the_bounty_and_the_cards_that_would_have_come(room, visit):
    options = {"straddles": True, "rabbit": True, "seven_deuce": 25}
    names, cards = ["Bo", "Cy", "Ada"], "Kh Qh 7s Kd Qd 2c 3c 4c 5c 9d Jh"
    table, bo, cy, ada = room.seated("holdem", None, names, cards, **STILL | options)
    page = visit(address(room, table), guest=ada, phone=True)
    press(page, "Straddle")
    expect(button(page, "Straddle")).to_have_attribute("aria-pressed", "true")
    bo.move(table, "deal")
    bo.move(table, "fold")
    cy.move(table, "fold")
    press(page, "What would have come")
    expect_cards(page.locator(".rabbit"), "3c 4c 5c 9d Jh")
    expect(page.get_by_role("group", name="Board").get_by_role("img")).to_have_count(0)
    expect(seat(page, "Ada").locator(".worth")).to_have_text("1,065")
    story = [
        "Ada straddles 20.",
        "Ada collects the seven-deuce bounty, 50.",
        "What would have come: three of clubs, four of clubs",
    ]
    expect(page.get_by_role("log").locator("p")).to_contain_text(story)
    assert_sound(page)
