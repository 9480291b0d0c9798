"""The ways that most players go, in Firefox, WebKit and Chromium."""

from tests.clubbing import Club
from tests.room import Room, eventually
from tests.server.uploading import ALL_IN, hand, uploaded
from tests.web.checks import TABLE_PARTS, overlaps, scrolls_sideways
from tests.web.sitting import PLAIN

STILL = PLAIN | {"deal_delay": 3600}
ACES_FOR_ADA = "Kh As Kd Ad 2c 7s 9d 3h Jc"
MARKUP = "<img src=x>"
FAULTY = """() => {
    document.body.setAttribute("style", "color: red");
    import("/static/lib/dom.js").then(({h}) => addEventListener("click", h));
}"""


def assert_fits(*tabs):
    for tab in tabs:
        assert overlaps(tab, TABLE_PARTS) == []
        assert not scrolls_sideways(tab)


def test_an_exception_and_a_breach_of_the_policy_are_noticed(room, tab):
    page, faults = tab(room.guest(), "/nowhere"), []
    page.evaluate(FAULTY)
    page.press("", among="h1")
    eventually(lambda: faults.extend(page.faults()) or len(faults) >= 2)
    assert any("Content Security Policy" in fault for fault in faults)
    assert any("InvalidCharacter" in fault or "valid" in fault for fault in faults)


def test_one_click_on_the_home_page_deals_a_first_card(room, tab):
    page = tab(room.guest(), "/", phone=True)
    page.expect(".tile", "Blackjack for one", "Hold'em against bots", "Practice", "Study")
    assert not scrolls_sideways(page)
    page.press("Hold'em against bots")
    page.expect(".seat.mine .name", "Player")
    page.expect(".seat.mine [data-card]:not([data-card='??'])", "", "")


def test_a_round_of_blackjack_is_played_on_a_phone_and_replayed(room, tab):
    table = (guest := room.guest()).create("blackjack", **PLAIN)
    room.stack(table, "8s 6d 8h Tc 3c Kd 9h 7s")
    page = tab(guest, f"/t/{table}", phone=True)
    page.write("[name=name]", "Ada\n")
    page.press("Bet 10", "Deal", "Split 10", "Double 10", "Stand", among=".move")
    page.expect(".hand .profit", "+20", "+10")
    page.expect(".dealer [data-card]", "6d", "Tc", "7s")
    assert_fits(page)
    page.press("Menu", "History", "Deal 1", "Step forward", "Step forward")
    page.expect(".replay .seat [data-card]", "8s")
    page.expect(".replay-caption", "The dealer shows the six of diamonds.")


def test_two_play_a_hand_of_holdem_and_what_they_type_stays_text(room, tab):
    table, *guests = room.seated("holdem", None, [MARKUP, "Ada"], ACES_FOR_ADA, **STILL)
    bo, ada = tab(guests[0], f"/t/{table}"), tab(guests[1], f"/t/{table}", phone=True)
    bo.press("Deal")
    ada.expect(".seat [data-card]", "As", "Ad", "??", "??")
    ada.press("Call 5", among=".move")
    bo.expect(".situation", "Your turn")
    bo.write("[aria-label=Message]", f"{MARKUP}\n")
    bo.expect(".feed.chat p", f"{MARKUP} {MARKUP}")
    bo.press("Check", among=".move")
    bo.expect(".board [data-card]", "2c", "7s", "9d")
    assert_fits(ada, bo)
    bo.press("All-in", "All-in 990")
    ada.press("Call 990", among=".move")
    for page in ada, bo:
        page.expect(".outcome", "a pair of aces")
        assert page.evaluate("document.images.length") == 0
    ada.expect(".mine .worth", "2,000")
    assert_fits(ada, bo)


def test_the_page_plays_on_after_the_room_is_killed_and_started_again(tmp_path, tab):
    with Room(tmp_path) as own:
        table, bo, ada = own.seated("holdem", None, ["Bo", "Ada"], ACES_FOR_ADA, **STILL)
        bo.move(table, "deal")
        page = tab(ada, f"/t/{table}")
        page.expect(".moves:enabled .move", "Fold", "Call 5", "Raise to 20")
        own.kill()
        page.expect(".situation", "Reconnecting…")
        page.press("Menu", "History")
        page.expect("[role=alert]", "The room cannot be reached.")
        own.start()
        page.press("Call 5")
        page.expect(".situation", "Waiting for Bo")
        page.expect(".seat.mine [data-card]", "As", "Ad")


def test_a_drill_is_answered_on_a_phone(room, tab):
    guest = room.guest()
    assert guest.post("/practice/quiz", {"drill": "tray"}).is_success  # compiled
    page = tab(guest, "/practice?drill=tray", phone=True)
    page.write(".stepper input", "9\n")
    page.expect("main", "Wrong. Decks left")
    assert not scrolls_sideways(page)


def test_study_shows_uploaded_hands_on_a_phone(room, tab):
    uploaded(guest := room.guest(), {"a.txt": hand(1) + hand(2, ALL_IN)})
    page = tab(guest, "/study", phone=True)
    page.expect(".totals .figure", "−$9.90", "+$9.19", "−4,950.0", "+4,595.5")
    page.expect(".pages [role=status]", "1 to 2 of 2")
    assert not scrolls_sideways(page)


def test_a_lobby_on_a_desktop_has_room_for_its_levels(room, tab):
    page = tab(director := room.guest(), f"/tournaments/{director.organise()}")
    page.expect(".headline", "0 players")
    assert page.evaluate("document.querySelector('.levels table').parentNode.clientHeight") > 100
    assert overlaps(page, ".panel") == []


def test_a_member_registers_for_a_tournament_and_reads_the_clubs_standings_on_a_phone(room, tab):
    club, bo = Club(room), room.guest()
    club.evening(bo)
    page = tab(bo, f"/tournaments/{club.ada.organise(club=club.id)}", phone=True)
    page.press("Register")
    page.expect(".standings .mine", "Bo")
    assert not scrolls_sideways(page)
    page.press("Club")
    page.expect("[aria-label=Standings] td", "1", "+5", "1", "−5")
    assert not scrolls_sideways(page)
