import re

from playwright.sync_api import expect

from tests.web.sitting import address, button, expect_cards, moves_made, press, seat, status

# No clock, and the last hand stays on the felt.
STILL = {"clock": 0, "deal_delay": 3600}


def recorder(heard):
    def listen(page):
        page.on("websocket", lambda link: link.on("framereceived", lambda text: heard.append(text)))
        page.on("requestfinished", lambda sent: "/api/" in sent.url and read(sent.response()))

    def read(response):
        heard.append(response.text())

    return listen


def start(room, names=("Ada", "Bo"), cards=None, preset=None, **changes):
    table, *guests = room.seated("holdem", preset, names, cards, **STILL | changes)
    guests[0].move(table, "deal")
    return table, *guests


def in_turn(table, *guests):
    """The guests, with the one who is to act first."""
    return sorted(guests, key=lambda guest: not guest.view(table)["legal"])


def test_three_browsers_play_to_a_side_pot_and_none_is_sent_anothers_cards(room, visit):
    table = (host := room.guest()).create("holdem", min_buy_in=100, max_buy_in=1000, **STILL)
    room.stack(table, "Kh Qh As Kd Qd Ad 2c 7s 9d 3h Jc")
    holes = {"Bo": "Kh Kd", "Cy": "Qh Qd", "Ada": "As Ad"}
    heard, pages = {name: [] for name in holes}, {}
    for name, chips in zip(holes, ("1,000", "1000", "100"), strict=True):
        guest, listen = host if name == "Bo" else None, recorder(heard[name])
        page = visit(address(room, table), phone=name == "Cy", guest=guest, before=listen)
        page.get_by_label("Your name").fill(name)
        page.get_by_label("Buy-in").fill(chips)
        press(page, "Sit down")
        expect(page.locator(".seat.mine.at-bottom .name")).to_have_text(name)
        pages[name] = page
    bo, cy, ada = pages.values()

    press(bo, "Deal")
    press(ada, "All-in", "All-in 100")
    press(bo, "Pot", "Raise to 310")
    press(cy, "Call 300")
    expect(bo.locator(".side-pots > span")).to_have_text(["Main pot300", "Side pot 1420"])
    expect(bo.locator(".own-hand")).to_have_text("Your hand: a pair of kings")
    for name, page in pages.items():
        for other, cards in holes.items():
            expect_cards(seat(page, other), cards if other == name else "?? ??")
            sent = [f'"{card}"' in "".join(heard[name]) for card in cards.split()]
            assert sent == [other == name] * 2
    bo.get_by_label("Amount").fill("200")
    press(bo, "Bet 200")
    press(cy, "Fold")

    for page in pages.values():
        expect(page.locator(".outcome")).to_have_text("a pair of aces")
        expect(seat(page, "Ada").locator(".worth")).to_have_text("300")
        expect(seat(page, "Bo").locator(".worth")).to_have_text("1,110")
        lit = page.locator(".lit").evaluate_all("(all) => all.map((card) => card.dataset.card)")
        assert sorted(lit) == ["7s", "9d", "Ad", "As", "Jc"]
    ada.reload()
    expect_cards(seat(ada, "Bo"), "Kh Kd")
    assert not re.search('"Q[hd]"', "".join(heard["Ada"] + heard["Bo"]))
    press(cy, "Show cards")
    expect_cards(seat(ada, "Cy"), "Qh Qd")


def test_a_spectator_is_sent_no_hole_cards_and_may_take_a_chosen_seat(room, visit):
    table, *guests = start(room, cards="Kh As Kd Ad")
    heard = []
    page = visit(address(room, table), before=recorder(heard))
    expect_cards(page.locator(".seats"), "?? ?? ?? ??")
    in_turn(table, *guests)[0].move(table, "fold")
    expect(page.locator(".outcome")).to_have_text(re.compile("wins 10"))
    expect(page.get_by_label("Message")).to_be_disabled()
    page.get_by_label("Your name").fill("Cy")
    press(page, "Sit in seat 6")
    expect(page.locator(".seat.mine .name")).to_have_text("Cy")
    assert guests[0].view(table)["seats"][5]["name"] == "Cy"
    assert len(heard) > 3
    assert not re.search('"(Kh|Kd|As|Ad)"', "".join(heard))


def test_the_big_blind_who_double_clicks_check_and_is_first_on_the_flop_checks_once(room, visit):
    table, *guests = start(room)
    small, big = in_turn(table, *guests)
    small.move(table, "call")
    page = visit(address(room, table), guest=big)
    expect(button(page, "Check")).to_be_enabled()
    button(page, "Check").hover()
    page.mouse.down()
    page.mouse.up()
    # The slowest of double clicks: its second half meets the flop's own Check.
    expect(page.locator(".board .card")).to_have_count(3)
    expect(button(page, "Check")).to_be_enabled()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    page.get_by_label("Message").fill("done")
    page.keyboard.press("Enter")
    expect(page.locator(".feed.chat")).to_contain_text("done")
    assert moves_made(big, table) == ["call", "check"]


def test_a_call_chosen_ahead_that_meets_a_raise_moves_no_chips(room, visit):
    table, _, _, di, ada = start(room, ["Bo", "Cy", "Di", "Ada"])
    page = visit(address(room, table), guest=ada)
    press(page, "Call 10")
    expect(button(page, "Call 10")).to_have_attribute("aria-pressed", "true")
    di.move(table, "raise_to", 400)
    expect(button(page, "Call 400")).to_be_enabled()
    expect(page.get_by_role("alert")).to_contain_text("The bet has gone up")
    expect(status(page)).to_have_text("Your turn")
    assert ada.view(table)["seats"][3]["stack"] == 1000
    assert moves_made(ada, table) == ["raise_to"]


def test_moves_chosen_ahead_are_made_when_the_turn_comes(room, visit):
    table, bo, cy, ada = start(room, ["Bo", "Cy", "Ada"])
    small, big = (visit(address(room, table), guest=guest) for guest in (bo, cy))
    press(small, "Call 5")
    press(big, "Check/fold")
    ada.move(table, "call")
    expect(big.locator(".board .card")).to_have_count(3)
    expect(button(big, "Check/fold")).to_have_attribute("aria-pressed", "false")
    press(big, "Check/fold")
    press(small, "½ pot", "Bet 15")
    expect(status(big)).to_have_text("Waiting for Ada")
    assert moves_made(ada, table) == ["call", "call", "check", "raise_to", "fold"]


def test_the_slider_runs_from_the_least_raise_to_all_in_in_the_tables_decimals(room, visit):
    table, *guests = start(room, decimals=2, small_blind=25, big_blind=50, stack=5000, min_bet=1)
    page = visit(address(room, table), guest=in_turn(table, *guests)[0])
    expect(button(page, "Call 0.25")).to_be_enabled()
    expect(button(page, "Raise to 1.00")).to_be_enabled()
    page.get_by_label("Bet size").press("End")
    expect(button(page, "All-in 50.00")).to_be_enabled()
    page.get_by_label("Bet size").fill("50")
    press(page, "Raise to 13.25")
    expect(page.locator(".mine .worth")).to_have_text("36.75")


def test_the_time_bank_adds_to_the_clock(room, visit):
    table, *guests = start(room, clock=300, time_bank=600)
    page = visit(address(room, table), guest=in_turn(table, *guests)[0])
    press(page, "Time bank +600 s")
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"^(8\d\d|900) s$"))


def test_a_tournament_shows_its_level_and_then_its_places(room, visit):
    table, bo, ada = start(room, ["Bo", "Ada"], "Kh As Kd Ad 2c 7s 9d 3h Jc", "tournament")
    page = visit(address(room, table), guest=bo, phone=True)
    expect(page.locator(".stakes")).to_have_text(re.compile(r"Level 1 · \d+:\d\d Blinds 10/20"))
    ada.move(table, "raise_to", 1500)
    press(page, "Call 1,480")
    expect(page.locator(".notice h2")).to_have_text("Ada wins!")
    expect(page.locator(".places li")).to_have_text(["Ada", "Bo"])


def test_a_table_of_cents_writes_every_amount_with_two_decimals(room, visit):
    table, *guests = start(room, decimals=2, small_blind=25, big_blind=50, stack=5000, min_bet=1)
    small, big = in_turn(table, *guests)
    small.move(table, "raise_to", 200)
    page = visit(address(room, table), guest=big, phone=True)
    expect(page.locator(".stakes span")).to_have_text("Blinds 0.25/0.50")
    expect(page.locator(".pot b")).to_have_text("2.50")
    expect(page.locator(".worth")).to_have_text(["49.50", "48.00"])
    expect(page.get_by_label("Amount")).to_have_value("3.50")
    expect(button(page, "Call 1.50")).to_be_enabled()
    expect(page.get_by_role("log")).to_contain_text("raises to 2.00.")


def test_shortcuts_work_while_the_amount_has_the_focus_and_no_letter_replaces_it(room, visit):
    table, *guests = start(room, clock=300)
    small, big = in_turn(table, *guests)
    page = visit(address(room, table), guest=small)
    amount = page.get_by_label("Amount")
    expect(button(page, "Call 5")).to_be_enabled()
    amount.fill("35")
    amount.press_sequentially("xt")
    expect(page.locator("#status button")).to_have_count(0)
    expect(amount).to_have_value("35")
    amount.press("r")
    expect(page.locator(".mine .worth")).to_have_text("965")
    big.move(table, "raise_to", 100)
    expect(button(page, "Call 65")).to_be_enabled()
    amount.press("c")
    expect(page.locator(".board .card")).to_have_count(3)


def test_a_call_chosen_ahead_of_a_short_big_blind_is_for_the_whole_blind_and_is_made(room, visit):
    table, bo, _, di, ada = room.seated("holdem", None, ["Bo", "Cy", "Di", "Ada"], "Kh", **STILL)
    bo.do(table, "adjust_chips", seat=1, amount=-993)
    bo.move(table, "deal")
    page = visit(address(room, table), guest=ada)
    press(page, "Call 10")
    di.move(table, "fold")
    expect(page.locator(".mine .worth")).to_have_text("990")


def test_a_missed_small_blind_is_told_as_one(room, visit):
    names = ("Ada", "Bo", "Cy", "Di")
    table, ada, bo, cy, di = room.seated("holdem", names=names, deal_delay=0, clock=0)
    ada.move(table, "deal")
    bo.do(table, "sit_out")
    for guest in cy, di, ada:
        guest.move(table, "fold")
    ada.until(table, lambda view: view["deal_number"] == 2)
    bo.do(table, "sit_in")
    for guest in di, ada:
        guest.move(table, "fold")
    page = visit(address(room, table), guest=bo)
    expect(page.locator("body")).to_contain_text("Bo makes up the small blind that they missed, 5.")


def test_each_page_adds_entropy_with_its_first_move_or_else_as_the_hand_ends(room, visit):
    table, *guests = start(room)
    mover, walker = in_turn(table, *guests)
    page, _ = [visit(address(room, table), guest=guest) for guest in (mover, walker)]
    expect(button(page, "Fold")).to_be_enabled()
    seq = mover.view(table)["seq"]
    press(page, "Fold")
    ended = walker.until(table, lambda view: view["shuffle"]["entropy"])
    assert mover.view(table)["shuffle"]["entropy"]
    assert ended["seq"] == seq + 2


def test_with_no_time_between_hands_a_page_adds_entropy_at_once(room, visit):
    table, ada, _ = start(room, deal_delay=0)
    visit(address(room, table), guest=ada)
    assert ada.until(table, lambda view: view["shuffle"]["entropy"])["status"] == "playing"
