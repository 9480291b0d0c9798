"""Everyone can play: small screens, keyboards, screen readers and slow lines."""

import msgspec
import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from tests.room import eventually
from tests.web import scenes
from tests.web.checks import TABLE_PARTS, axe_violations, overlaps, scrolls_sideways
from tests.web.sitting import PLAIN, address, button, choose, moves_made, press, sit, status

TWO_BOARDS = {"variant": "omaha_hi_lo", "bomb_pot": True, "bomb_boards": 2}
CROWDS = {
    "holdem": lambda: [
        *(scenes.all_in(players, players - 1) for players in range(2, 10)),
        scenes.all_in(9, 9),
        scenes.nine_betting_on_the_flop(),
        scenes.all_in(9, 9, variant="omaha_five_hi_lo"),
        scenes.nine_betting_on_the_flop(variant="omaha_five_hi_lo"),
        scenes.all_in(9, 9, **TWO_BOARDS),
        scenes.nine_betting_on_the_flop(**TWO_BOARDS),
    ],
    "blackjack": lambda: [
        scenes.seven_splitting(2, finished=True),
        scenes.seven_splitting(4, finished=False),
        scenes.seven_splitting(4, finished=True),
        scenes.seven_boxes([3, 3, 1], 4),
        scenes.seven_boxes([3, 3, 1], 1, betting_again=True),
        scenes.seven_boxes([1, 2, 2, 2], 2),
        scenes.seven_boxes([1, 2, 2, 2], 1, betting_again=True),
        scenes.seven_boxes([1] * 7, 1),
    ],
}
# The stage follows a new window a frame later.
FITTED = """(width) => {
    const [stage, felt] = [".stage", ".felt"]
        .map((name) => document.querySelector(name).getBoundingClientRect());
    return innerWidth === width && stage.width < felt.width + 1 && stage.height < felt.height + 1;
}"""
COUNT_CHIMES = """
    window.chimes = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) { window.chimes += 1; start.call(this, at); };
"""
SLOW_MOTION = """
    window.animations = 0;
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (frames, timing) {
        window.animations += 1;
        return animate.call(this, frames, {...timing, duration: 3600000});
    };
"""


def tab_to(page, name):
    expect(button(page, name)).to_be_enabled()
    for _ in range(40):
        page.keyboard.press("Tab")
        if button(page, name).evaluate("(it) => it === document.activeElement"):
            return
    pytest.fail(f"Tab never reached {name}")


@pytest.mark.parametrize("game", CROWDS)
def test_a_full_table_with_long_names_fits_with_no_overlap(room, visit, game):
    table, links = room.guest().create(game), []
    page = visit(
        address(room, table),
        phone=True,
        before=lambda page: page.route_web_socket("**/socket*", lambda link: links.append(link)),
    )
    expect(page.locator(".cloth")).to_be_visible()
    eventually(lambda: page.evaluate("true") and links)
    for number, scene in enumerate(CROWDS[game](), 1):
        views = [scene.view(seat) for seat, taken in enumerate(scene.view().seats) if taken]
        view = replace(next(view for view in views if view.legal), deal_number=number)
        for width, height, shape in ((360, 640, "tall"), (1280, 800, "wide")):
            links[-1].send(msgspec.json.encode(view).decode())
            page.set_viewport_size({"width": width, "height": height})
            expect(page.locator(".feed .heading").last).to_contain_text(str(number))
            expect(page.locator(f".stage.{shape} .plate")).to_have_count(len(views))
            page.wait_for_function(FITTED, arg=width)
            assert overlaps(page, TABLE_PARTS) == []
            assert not scrolls_sideways(page)


def test_a_hand_is_played_by_keyboard_alone_and_told_to_a_screen_reader(room, visit):
    table = (ada := room.guest()).create("holdem", clock=0, deal_delay=3600)
    room.stack(table, "Kh As Kd Ad 2c 7s 9d 3h Kc")
    ada.do(table, "sit", name="Ada", seat=1)
    page = visit(address(room, table))
    tab_to(page, "Sit down")
    page.keyboard.press("Shift+Tab")
    page.keyboard.type("Bo\n")
    ada.until(table, lambda view: view["legal"])
    ada.move(table, "deal")
    ada.move(table, "raise_to", 30)
    told = page.get_by_role("log")
    expect(told).to_contain_text("Your moves: Fold, Call 20, Raise.")
    tab_to(page, "Call 20")
    page.keyboard.press("Enter")
    expect(button(page, "Check")).to_be_enabled()
    page.keyboard.press("c")
    ada.until(table, lambda view: view["legal"])
    ada.move(table, "check")
    expect(page.locator(".board .card")).to_have_count(4)
    expect(button(page, "Check")).to_be_enabled()
    tab_to(page, "All-in")
    page.keyboard.press("Space")
    page.keyboard.press("r")
    ada.until(table, lambda view: view["legal"])
    ada.move(table, "call")
    assert moves_made(ada, table) == ["raise_to", "call", "check", "check", "raise_to", "call"]
    story = [
        "Ada raises to 30.",
        "Your cards: king of hearts, king of diamonds.",
        "Flop: two of clubs, seven of spades, nine of diamonds.",
        "Your hand: a pair of kings",
        "Bo is all-in for 970.",
        "Bo wins 2,000 with three of a kind, kings.",
    ]
    expect(told.locator("p")).to_contain_text(story)


def test_shortcuts_play_blackjack_but_not_while_typing_or_once_turned_off(room, visit):
    table, guest = room.seated("blackjack", names=["Ada"], cards="2s Th 3d 7c 4h 5c", **PLAIN)
    page = visit(address(room, table), guest=guest)
    for key, name in (("b", "Bet 10"), ("g", "Deal"), ("h", "Hit")):
        expect(button(page, name)).to_be_enabled()
        page.keyboard.press(key)
    expect(page.get_by_role("log")).to_contain_text("You have 9 against the dealer's ten of hearts")
    expect(button(page, "Hit")).to_be_enabled()
    page.get_by_label("Message").press_sequentially("shh")
    choose(page, "Preferences")
    page.get_by_label("Keyboard shortcuts").uncheck()
    press(page, "Close")
    page.keyboard.press("h")
    press(page, "Stand")
    expect(page.locator(".verdict")).to_have_text("Dealer wins")
    assert moves_made(guest, table) == ["hit", "stand"]


def test_a_turn_chimes_unless_the_sound_is_off_and_four_colours_are_remembered(room, visit):
    table, bo, ada = room.seated("holdem", None, ["Bo", "Ada"], "Kd As Kh Ad", clock=0)
    page = visit(address(room, table), guest=bo, before=lambda p: p.add_init_script(COUNT_CHIMES))
    choose(page, "Preferences")
    page.get_by_label("Four-colour deck").check()
    bo.move(table, "deal")
    ada.move(table, "call")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_have_text("Your turn")
    assert page.evaluate("chimes") == 2
    page.get_by_label("Play a sound on my turn").uncheck()
    bo.move(table, "raise_to", 30)
    ada.move(table, "raise_to", 90)
    expect(page.locator("#moves")).to_contain_text("Call 60")
    assert page.evaluate("chimes") == 2
    page.reload()
    expect(page.get_by_role("img", name="king of diamonds")).to_have_css(
        "color", "rgb(21, 96, 200)"
    )


def test_cards_travel_unless_motion_is_reduced_and_never_hold_up_a_move(room, visit):
    table, guest = room.seated("blackjack", names=["Ada"], cards="2s 9h 3d 8c 5h Td", **PLAIN)
    page = visit(address(room, table), guest=guest, before=lambda p: p.add_init_script(SLOW_MOTION))
    press(page, "Bet 10", "Deal")
    expect(status(page)).to_have_text("Your turn")
    assert page.evaluate("animations") == 0
    page.emulate_media(reduced_motion="no-preference")
    press(page, "Hit", "Hit", "Stand")
    expect(status(page)).to_have_text("You won 10. Place your bet.")
    assert page.evaluate("animations") > 0


@pytest.mark.parametrize(("game", "phone"), [("blackjack", True), ("holdem", False)])
def test_axe_finds_nothing_serious_before_during_or_after_a_deal(room, visit, game, phone):
    still = {"holdem": {"deal_delay": 3600}, "blackjack": {}}[game]
    table, ada, bo = room.seated(game, cards="9s 8h Td 7c 5h 8d", clock=300, **still)
    page = visit(address(room, table), guest=ada, phone=phone)
    expect(page.locator(".move").first).to_be_enabled()
    assert axe_violations(page) == []
    while not ((view := ada.view(table))["deal"] and view["legal"]):
        first_move(table, ada, bo)
    expect(status(page)).to_have_text("Your turn")
    assert axe_violations(page) == []
    while not view["deal"]["result"]:
        view = first_move(table, ada, bo)
    expect(page.locator(".profit").first).to_be_visible()
    assert axe_violations(page) == []


def first_move(table, *guests):
    guest, legal = next((g, legal) for g in guests if (legal := g.view(table)["legal"]))
    option = next(option for option in legal if option["type"] not in ("fold", "hit"))
    return guest.move(table, option["type"], option.get("min"))


def test_axe_finds_nothing_serious_while_watching_or_in_any_sheet(room, visit):
    table, _ = room.seated("holdem", names=["Ada"])
    page = visit(address(room, table), phone=True)
    expect(button(page, "Sit down")).to_be_enabled()
    assert axe_violations(page) == []
    sit(page, "Bo")
    for opener in ("Menu", "Chat"):
        press(page, opener)
        assert axe_violations(page) == []
        press(page, "Close")
    for item in ("Invite", "About", "Preferences", "Top up", "Move my seat", "Leave"):
        choose(page, item)
        expect(page.locator("dialog:not([aria-label=Menu])")).to_be_visible()
        assert axe_violations(page) == []
        assert not scrolls_sideways(page)
        press(page, "Close")
