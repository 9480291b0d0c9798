import re

import pytest
from playwright.sync_api import expect

from tests.room import Room
from tests.tournament_scenes import SLOW, Field
from tests.web.checks import assert_sound, overlaps
from tests.web.sitting import address, button, choose, press, status

MARKUP = "<img src=x>"


def hurry(page):
    """The lobby of a small field asks about once a second."""
    page.evaluate("for (let wait = 1000; wait < 1020; wait++) waits[wait] = 200")


def lobby_of(room, tournament=""):
    return f"http://cards.test:{room.port}/tournaments/{tournament}".rstrip("/")


def link(page, name):
    return page.get_by_role("link", name=name)


def agree(page, action):
    press(page, action)
    button(page.get_by_role("dialog"), action).click()


@pytest.fixture
def guarded(tmp_path):
    with Room(tmp_path, "--password=sesame") as room:
        yield room


def test_a_director_makes_one_plans_it_and_runs_it_across_a_restart(guarded, visit):
    room, director = guarded, guarded.guest()
    page = visit(lobby_of(room), guest=director)
    page.get_by_label("Name").fill(MARKUP)
    page.get_by_label("Game", exact=True).select_option(label="Omaha")
    page.get_by_text("Late entry and prizes").click()
    page.get_by_label("Shares").fill("70% half")
    press(page, "Create tournament")
    expect(page.get_by_role("alert")).to_have_text("Shares, in per cent: “half” is not a number.")
    assert_sound(page)
    page.get_by_label("Shares").fill("70% 30%")
    press(page, "Create tournament")
    page.get_by_label("Password", exact=True).fill("sesame")
    press(page, "Continue")
    expect(page.get_by_role("heading", level=1)).to_have_text(MARKUP)
    event = page.url.rpartition("/")[2]
    hurry(page)

    press(page, "Add bots")
    page.get_by_label("Kind of bot").select_option(label="Caller: never folds")
    page.get_by_label("Number of bots").fill("4")
    button(page.get_by_role("dialog"), "Add bots").click()
    press(page, "Remove Caller 2", "Levels")
    page.get_by_label("Minutes for the evening").fill("30")
    press(page, "Suggest levels")
    expect(page.get_by_label("Level 1, Minutes")).to_have_value("3.75")
    page.get_by_label("Level 2, Small blind").fill("999")
    press(page, "Save the levels")
    expect(page.locator(".structure .problem")).to_contain_text("Level 2, Small blind: This cannot")
    assert_sound(page)
    page.get_by_label("Level 2, Small blind").fill("12")
    page.get_by_label("Level 1, Break after").fill("10")
    press(page, "Save the levels", "Start play")
    expect(page.locator(".stage-name")).to_have_text("Level 1")
    expect(page.locator(".coming")).to_have_text("Next: 12 / 30")
    lobby = director.lobby(event)
    assert (lobby["rules"]["variant"], lobby["prizes"]) == ("omaha", [210, 90])
    assert (lobby["plan"]["late_levels"], lobby["levels"][0]["break_seconds"]) == (3, 600)

    room.kill()
    expect(page.locator(".stage-name")).to_have_text("Reconnecting…")
    room.start()
    press(page, "Next level", "Pause")
    expect(page.locator(".stage-name")).to_have_text("Level 2 · Paused")
    press(page, "Rules and prizes")
    page.get_by_label("Shares").fill("100")
    press(page, "Save changes")
    expect(page.locator(".prizes tr")).to_have_text(["1300"])
    agree(page, "End the tournament")
    expect(page.locator(".stage-name")).to_have_text("The tournament is over.")
    page.goto(lobby_of(room))
    link(page, "Finished · 3 players").click()
    agree(page, "Delete the tournament")
    expect(page.get_by_text("will be listed here")).to_be_visible()
    assert director.get(f"/tournaments/{event}").status_code == 404


def test_a_set_up_is_saved_for_a_club(room, visit):
    owner = room.guest()
    club = owner.post("/clubs", {"name": "Fridays"}).json()["id"]
    page = visit(f"{lobby_of(room)}?club={club}&save=1", guest=owner)
    page.get_by_label("Name").fill("Weekly")
    press(page, "Save for the club")
    page.wait_for_url(f"**/clubs/{club}", wait_until="commit")
    [saved] = owner.get(f"/clubs/{club}").json()["setups"]
    assert (saved["name"], saved["setup"]["plan"]["length"]) == ("Weekly", 7200)
    assert owner.post("/tournaments", saved["setup"] | {"club": club}).status_code == 200


def test_a_player_registers_is_taken_to_their_table_and_may_come_back_to_watch(room, visit):
    director = room.guest()
    event = director.organise(seats=2, **SLOW)
    for name in "ABC":
        room.guest().tell(event, "register", name=name)
    page = visit(lobby_of(room, event), phone=True)
    hurry(page)
    page.get_by_label("Your name").fill(MARKUP)
    press(page, "Register", "Unregister")
    expect(page.locator(".headline")).to_have_text("3 players")
    press(page, "Register")
    expect(page.locator(".standings .mine")).to_contain_text(MARKUP)
    assert_sound(page)
    director.tell(event, "start")
    expect(page.locator(".seat.mine .name")).to_have_text(MARKUP)
    own = page.url
    expect(page.locator(".tournament-strip")).to_contain_text("4 players left")
    choose(page, "Invite friends")
    expect(page.get_by_label("Link", exact=True)).to_have_value(re.compile(f"/tournaments/{event}"))
    page.keyboard.press("Escape")
    link(page, "Lobby").click()
    page.locator(".tables a:not(.primary)").click()
    expect(page.locator(".seat")).to_have_count(2)
    expect(page.locator(".seat.mine")).to_have_count(0)
    link(page, "Go to your table").click()
    expect(page).to_have_url(own)


def test_pages_follow_a_move_even_from_a_closed_tab_and_a_watcher_is_offered_the_lobby(room, visit):
    field = Field(room)
    old = address(room, field.table)
    player, watcher = visit(old, guest=field.survivor), visit(old)
    expect(player.locator(".seat.mine")).to_be_visible()
    field.director.tell(field.id, "pause")
    expect(status(player)).to_have_text("The director has paused the tournament.")
    field.director.tell(field.id, "resume")
    field.bust_one()
    expect(status(player)).to_have_text("Waiting for the other tables")
    field.finish_other_hand()
    expect(player.locator(".told")).to_have_text("You have reached the final table.")
    final = address(room, field.survivor.lobby(field.id)["table"])
    assert player.url == final
    expect(watcher.locator(".notice h2")).to_have_text("This table has broken up")
    link(watcher, "Go to the lobby").click()
    expect(watcher.locator(".tables a").first).to_have_text("Final table 3 players")
    # This table never had the player, and so knows as little as one that has forgotten them.
    player.goto(address(room, field.other_table))
    expect(player).to_have_url(final)


def test_whoever_is_out_sees_their_place_enters_again_and_sits_through_a_break(room, visit):
    field = Field(room, {"late_levels": 3, "reentries": 1, "shares": [50, 30, 20]})
    page = visit(address(room, field.table), phone=True, guest=field.loser)
    expect(page.locator(".tournament-strip")).to_contain_text("Hand for hand")
    level = {"small_blind": 10, "big_blind": 20, "seconds": 0.1, "break_seconds": 600}
    field.director.tell(field.id, "configure", plan={"levels": [level]})
    field.bust_one()
    expect(page.locator(".notice")).to_contain_text("You finished in place 4 of 4.")
    assert_sound(page)
    press(page, "Enter again")
    expect(page.locator(".seat.mine")).to_contain_text("1,500")
    expect(page.locator(".notice")).to_have_text(re.compile(r"Break\d+:\d\d"))


def test_a_thousand_players_fit_a_television_and_are_fetched_only_when_searched(room, visit):
    director = room.guest()
    event = director.organise({"name": "W" * 40})
    director.tell(event, "add_bot", bot="caller", count=1000)
    asked = []

    def prepare(page):
        page.set_viewport_size({"width": 1920, "height": 1080})
        page.on("request", lambda sent: asked.extend(re.findall(r"players=(\d+)", sent.url)))

    page = visit(lobby_of(room, event) + "?tv", before=prepare)
    expect(page.locator(".headline")).to_have_text("1,000 players")
    assert overlaps(page, "h1, .face > *, .figures dd, .standings, .prizes") == []
    assert page.evaluate("document.documentElement.scrollHeight") == 1080
    assert set(asked) == {"50"}
    press(page, "Close")
    page.get_by_label("Find a player").fill("caller 987")
    expect(page.locator(".standings tbody tr")).to_have_text(["987Caller 9871,500"])
