from playwright.sync_api import expect

from tests.web.checks import assert_sound, overlaps
from tests.web.sitting import (
    PLAIN,
    address,
    button,
    choose,
    expect_cards,
    moves_made,
    press,
    seat,
    sit,
    status,
)


def test_two_browsers_play_a_round_and_one_reloads_in_the_middle(room, visit):
    table = room.guest().create("blackjack", **PLAIN)
    room.stack(table, "5s Ah Td 6d Kc 7h 9c")
    ada, bo = visit(address(room, table)), visit(address(room, table), phone=True)
    sit(ada, "Ada")
    sit(bo, "Bo")
    press(ada, "Add 25", "Add 5", "Add 5")
    expect(seat(bo, "Ada").locator(".circle b")).to_have_text("35")
    press(bo, "Add 5", "Deal")
    press(ada, "Deal")

    expect(status(bo)).to_have_text("Waiting for Ada")
    expect(ada).to_have_title("● Your turn · holecard")
    ada.reload()
    expect_cards(seat(ada, "Ada"), "5s 6d")
    expect_cards(ada.locator(".dealer"), "Td ??")
    press(ada, "Hit", "Stand")

    for page in (ada, bo):
        expect_cards(page.locator(".dealer"), "Td 7h")
        expect(seat(page, "Ada").locator(".profit, .verdict")).to_have_text(["+35", "Beats dealer"])
        expect(seat(page, "Bo").locator(".profit, .verdict")).to_have_text(["+7.50", "Blackjack!"])
        expect(page.locator(".worth")).to_have_text(["1,035", "1,007.50"])
    expect(ada).to_have_title("Blackjack · holecard")
    press(ada, "Bet 35 again")
    expect(seat(bo, "Ada").locator(".circle b")).to_have_text("35")
    press(ada, "Clear bet")
    expect(seat(bo, "Ada").locator(".worth")).to_have_text("1,035")


def test_insurance_a_split_and_a_double_each_show_what_they_won(room, visit):
    table, guest = room.seated("blackjack", names=["Ada"], cards="8s Ah 8d 7c 3h Ks 9d", **PLAIN)
    ada = visit(address(room, table), guest=guest, phone=True)
    press(ada, "Bet 10", "Deal", "Insure 5", "Split 10", "Double 10", "Stand")
    expect(ada.locator(".hand .profit")).to_have_text(["+20", "−10"])
    expect(ada.locator(".seat .tag")).to_have_text("Insurance −5")
    expect(status(ada)).to_have_text("You won 5. Place your bet.")


def test_a_typed_bet_is_read_as_people_type_it_or_refused_with_its_reason(room, visit):
    table, guest = room.seated("blackjack", names=["Ada"], **PLAIN)
    ada = visit(address(room, table), guest=guest)
    press(ada, "Other…")
    for typed, reason in [
        ("ten", "“ten” is not a number."),
        ("1.005", "“1.005” is finer than the smallest chip, 0.01."),
        ("5,000", "The amount must be from 1 to 1000."),
    ]:
        ada.get_by_label("Chips, from 1 to 1,000").fill(typed)
        press(ada, "Bet")
        expect(ada.get_by_role("alert")).to_have_text(reason)
    ada.get_by_label("Chips, from 1 to 1,000").fill("１２０")
    press(ada, "Bet")
    expect(ada.locator(".circle b")).to_have_text("120")
    assert guest.view(table)["seats"][0]["bet"] == 12_000


def test_chips_tapped_faster_than_the_room_answers_all_count(room, visit):
    table, guest = room.seated("blackjack", names=["Ada"], **PLAIN)
    ada = visit(address(room, table), guest=guest)
    expect(button(ada, "Add 25")).to_be_enabled()
    button(ada, "Add 25").evaluate("(chip) => [1, 2, 3, 4].forEach(() => chip.click())")
    expect(ada.locator(".circle b")).to_have_text("100")


def test_a_key_pressed_while_the_buttons_rest_after_a_move_makes_no_second_move(room, visit):
    table, guest = room.seated("blackjack", names=["Ada"], cards="2s 9h 3d 8c 4h", **PLAIN)
    ada = visit(address(room, table), guest=guest)
    press(ada, "Bet 10", "Deal")
    expect(ada.get_by_role("button", name="Hit", exact=True)).to_be_enabled()  # the deal's rest
    ada.evaluate("waits[300] = 3600000")
    press(ada, "Hit")
    expect_cards(seat(ada, "Ada"), "2s 3d 4h")
    ada.keyboard.press("h")
    ada.get_by_label("Message").fill("done")
    ada.keyboard.press("Enter")
    expect(ada.locator(".feed.chat")).to_contain_text("done")
    assert moves_made(guest, table) == ["hit"]


def test_a_player_goes_broke_rebuys_tops_up_sits_out_comes_back_and_leaves(room, visit):
    table, guest = room.seated("blackjack", names=["Ada"], cards="Ts Th 8d Tc", **PLAIN)
    guest.move(table, "bet", 100_000)
    guest.move(table, "deal")
    ada = visit(address(room, table), guest=guest)
    press(ada, "Stand")
    expect(status(ada)).to_have_text("You are out of chips.")
    press(ada, "Rebuy")
    expect(ada.locator(".worth")).to_have_text("1,000")
    choose(ada, "Top up")
    ada.get_by_label("Chips").fill("250.5")
    ada.keyboard.press("Enter")
    expect(ada.locator(".worth")).to_have_text("1,250.50")
    choose(ada, "Sit out")
    expect(ada.locator(".seat .tag")).to_have_text("Sitting out")
    press(ada, "I'm back")
    expect(button(ada, "Add 5")).to_be_enabled()
    choose(ada, "Leave the table")
    press(ada, "Leave the table")
    expect(button(ada, "Sit down")).to_be_visible()
    assert guest.view(table)["seats"] == [None] * 7


def test_a_chip_adds_what_it_says_and_one_below_the_least_bet_waits_for_a_bet(room, visit):
    table, guest = room.seated("blackjack", names=["Ada"], min_bet=1500, **PLAIN)
    ada = visit(address(room, table), guest=guest)
    expect(button(ada, "Add 25")).to_be_enabled()
    expect(button(ada, "Add 5")).to_be_disabled()
    press(ada, "Bet 15")
    button(ada, "Add 5").dblclick()
    expect(ada.locator(".circle b")).to_have_text("25")


def test_a_full_phone_table_shows_that_ties_lose_and_that_the_bank_was_broken(room, visit):
    cards = "Ts Th Td Tc Ks 9c Kh Kd Kc Qs Qh 9d"
    table, *guests = room.seated("blackjack", "home", list("ABCDE"), cards, bank=400_000, **PLAIN)
    page = visit(address(room, table), guest=guests[0], phone=True)
    terms = page.locator(".terms")
    expect(terms).to_have_text("Dealer wins ties")
    for kind, amount in (("bet", 100_000), ("deal", None), ("stand", None)):
        for guest in guests:
            guest.move(table, kind, amount)
    broken = "The bank is broken, and refilled with 3,000."
    expect(terms).to_have_text(f"Dealer wins ties · {broken}")
    expect(page.get_by_role("log")).to_contain_text(broken)
    assert overlaps(page, ".terms, .plate, .fan, .total, .rack, .shoe") == []


def stake(page, name, amount=None):
    """A side bet or another box, at that amount or the one suggested."""
    press(page, name)
    if amount:
        page.get_by_role("dialog").get_by_role("textbox").fill(amount)
    press(page.get_by_role("dialog"), name)
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_two_boxes_with_side_bets_are_played_and_bet_again_in_one_press(room, visit):
    cards = "8h Ts 9c 8h Kd Td"
    table, guest = room.seated("blackjack", "six_five", ["Ada"], cards, **PLAIN)
    ada = visit(address(room, table), guest=guest, phone=True)
    press(ada, "Bet 10")
    stake(ada, "Pairs", "2")
    stake(ada, "Add a box")
    stake(ada, "21+3")
    press(ada, "Add 5")
    expect(ada.locator(".circle b")).to_have_text(["10", "15"])
    assert_sound(ada)
    press(ada, "Deal")
    expect(ada.locator(".side-bet")).to_have_text(["Pairs +50", "21+3 −1"])
    expect(ada.get_by_role("log")).to_contain_text("Side bet on Pairs: +50.")
    press(ada, "Stand")
    expect_cards(ada.locator(".hand.active"), "Ts Kd")
    press(ada, "Stand")
    expect(ada.get_by_role("log")).to_contain_text("Ada (box 2): +15 (Beats dealer)")
    expect(status(ada)).to_have_text("You won 54. Place your bet.")
    assert_sound(ada)
    press(ada, "Bet 28 again")
    expect(ada.locator(".side-bet")).to_have_text(["Pairs 2", "21+3 1"])
    expect(ada.locator(".circle b")).to_have_text(["10", "15"])


def test_an_early_surrender_is_asked_in_its_own_words_and_a_charlie_wins(room, visit):
    rules = {"surrender": "early", "charlie": 5}
    table, guest = room.seated("blackjack", None, ["Ada"], "2s Ah 3d 7c 2h 4s 3c", **rules, **PLAIN)
    ada = visit(address(room, table), guest=guest)
    press(ada, "Bet 10", "Deal")
    told = ada.get_by_role("log")
    expect(told).to_contain_text("Your moves: Play on, Surrender.")
    press(ada, "Play on", "No insurance", "Hit", "Hit", "Hit")
    expect(ada.locator(".profit, .verdict")).to_have_text(["+10", "Charlie!"])
    expect(told).to_contain_text("Ada plays on.")
