import gzip

import pytest
from playwright.sync_api import expect

from tests.room import Room, eventually
from tests.tournament_scenes import Field
from tests.web.checks import assert_sound
from tests.web.panels.sheets import HOSTILE_NAMES, arrived, come_as, sheet
from tests.web.sitting import press


def test_one_click_on_a_phones_first_screen_makes_one_table(room, visit):
    ada = room.guest()
    page = come_as(visit, ada, "/")
    expect(page.get_by_text("play money")).to_be_in_viewport()
    expect(page.get_by_role("link", name="Practice")).to_have_attribute("href", "/practice")
    create = page.get_by_role("button", name="Create table")
    expect(create).to_be_in_viewport(ratio=1)
    create.evaluate("(button) => { button.click(); button.click(); }")
    view = ada.view(arrived(page))
    assert (view["game"], view["rules"]["decks"], view["host"]) == ("blackjack", 6, True)
    assert len(ada.get("/tables").json()["tables"]) == 1


def test_a_game_and_preset_are_chosen_by_keyboard_and_remembered(room, visit):
    page = visit(room.url)
    page.get_by_role("radio", name="Blackjack").focus()
    for key in ("ArrowRight", "Tab", "ArrowRight", "ArrowRight", "Tab"):
        page.keyboard.press(key)
    expect(page.get_by_text("The blinds rise every ten minutes")).to_be_visible()
    page.keyboard.press("Enter")
    view = room.spectator().view(arrived(page))
    assert (view["game"], view["settings"]["level_time"]) == ("holdem", 600)
    page.goto(room.url)
    expect(page.get_by_role("radio", name="Tournament")).to_be_checked()


def test_one_click_seats_a_stranger_at_blackjack_with_the_coach_and_no_clock(room, visit):
    page = visit(room.url)
    page.get_by_role("button", name="Blackjack for one").click()
    view = room.spectator().view(arrived(page))
    assert [seat["name"] for seat in view["seats"] if seat] == ["Player"]
    assert (view["settings"]["coach"], view["settings"]["clock"]) == (True, 0)
    expect(page.get_by_role("button", name="Bet 1")).to_be_enabled()


def test_one_click_deals_holdem_against_bots_under_the_remembered_name(room, visit):
    answers = []
    page = visit(room.url, before=lambda page: page.on("response", lambda one: answers.append(one)))
    page.evaluate("""localStorage.setItem("holecard.name", '"Ada"')""")
    page.get_by_role("button", name="Hold'em against bots").click()
    view = room.spectator().view(arrived(page))
    assert view["seats"][0]["name"] == "Ada"
    assert ["bot" in seat for seat in view["seats"]] == [False] + [True] * 5
    assert "Expert 1" in [seat["name"] for seat in view["seats"]]
    assert view["deal_number"] > 0 and view["settings"]["coach"]
    expect(page.locator(".seat.mine .name")).to_have_text("Ada")
    # The coach may be getting ready.
    assert [one.url for one in answers if one.status >= 400 and "/coach" not in one.url] == []


def test_a_guest_sees_their_own_tables_and_nobody_elses(room, visit):
    room.seated("holdem", names=["Stranger"])
    ada = room.guest()
    for _ in range(6):
        ada.do(ada.create("blackjack"), "close")
    table, *_ = room.seated("holdem", names=HOSTILE_NAMES)
    ada.do(table, "sit", name="Ada")
    page = come_as(visit, ada, "/")
    links = page.get_by_role("region", name="Your tables").get_by_role("link")
    expect(links).to_have_count(6)
    press(page, "Show all")
    expect(links).to_contain_text(["You have a seat", *["Closed"] * 6])
    expect(links.first).to_contain_text(", ".join([*HOSTILE_NAMES, "Ada"]))
    assert_sound(page)
    links.first.click()
    assert arrived(page) == table


def test_clubs_are_a_step_away_and_a_tournaments_table_is_listed_only_with_a_seat(room, visit):
    field = Field(room)
    field.bust_one()
    table = field.loser.create("blackjack")
    page = come_as(visit, field.loser, "/")
    [link] = eventually(page.get_by_role("region", name="Your tables").get_by_role("link").all)
    expect(link).to_have_attribute("href", f"/t/{table}")
    ways = page.get_by_role("navigation").get_by_role("link").all()
    assert [way.get_attribute("href") for way in ways] == ["/clubs", "/tournaments", "/data"]
    seats = come_as(visit, field.survivor, "/").get_by_role("region", name="Your tables")
    expect(seats.get_by_role("link")).to_have_attribute("href", f"/t/{field.table}")


@pytest.fixture
def locked_room(tmp_path):
    with Room(tmp_path, "--password", "sésame") as room:
        yield room


def test_a_room_with_a_password_asks_until_it_is_right(locked_room, visit):
    page = visit(locked_room.url, phone=True)
    press(page, "Create table")
    press(sheet(page, "This room has a password"), "Close")
    press(page, "Create table")
    page.get_by_label("Password", exact=True).fill("sesame")
    press(page, "Continue")
    expect(page.get_by_role("alert")).to_have_text("That is not the password.")
    assert_sound(page)
    page.get_by_label("Password", exact=True).fill("sésame")
    press(page, "Continue")
    assert locked_room.spectator().view(arrived(page))["game"] == "blackjack"
    page.close()


def test_the_first_load_is_under_150_kb_compressed_and_all_from_the_room(room, visit):
    page = visit(room.url, locale="hi-IN")
    expect(page.get_by_role("radio")).to_have_count(8)
    loaded = page.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
    assert all(url.startswith(room.url) for url in loaded)
    assert any(url.endswith("/locales/hi.json") for url in loaded)
    bodies = [room.http.get(url).content for url in [room.url, *loaded]]
    assert sum(len(gzip.compress(body)) for body in bodies) < 150_000
