import csv
import re

from playwright.sync_api import expect

from tests.clubbing import Club
from tests.web.checks import assert_sound
from tests.web.panels.sheets import HOSTILE_NAMES, arrived, come_as, open_panel, sheet
from tests.web.sitting import downloaded, press


def region(page, name):
    return page.get_by_role("region", name=name)


def manage(page, item):
    press(page, "Manage")
    press(sheet(page, "Manage the club"), re.compile(item))
    return sheet(page, item)


def test_a_club_is_started_and_its_saved_table_opens_in_a_click_under_the_owners_name(room, visit):
    page = visit(f"{room.url}/clubs", phone=True)
    page.get_by_label("The club's name").fill(HOSTILE_NAMES[0])
    page.get_by_label("Your name").fill("Ada")
    press(page, "Create club", "Table set-up")
    page.get_by_label("The set-up's name").fill("Our usual")
    page.get_by_label("Big blind", exact=True).fill("40")
    press(page, "Save set-up")
    region(page, "Open a game").get_by_text("Our usual").click()
    table = arrived(page)
    expect(page.locator(".joining b")).to_have_text("Ada")
    press(page, "Sit down")
    expect(page.locator(".seat.mine .name")).to_have_text("Ada")
    open_panel(page, "Ledger").get_by_role("link", name=HOSTILE_NAMES[0]).click()
    now = region(page, "Playing now").get_by_role("link", name="No-limit hold'em 5/40")
    expect(now).to_have_attribute("href", f"/t/{table}")
    assert_sound(page)


def test_a_member_reads_the_standings_and_their_record_and_adds_a_device(room, visit):
    club, bo, name = Club(room), room.guest(), HOSTILE_NAMES[0]
    club.evening(bo, ("Ada", name))
    club.freeze_out(bo)
    page = come_as(visit, bo, club.path)
    standings = region(page, "Standings")
    expect(standings.get_by_role("cell")).to_have_text(["1", "+5", "1", "−5"])
    [_, own] = csv.DictReader(downloaded(standings, "Standings (CSV)").splitlines())
    assert (own["name"], own["points"]) == (name, "2")
    press(standings, "Tournaments")
    expect(standings.get_by_role("cell")).to_have_text(["1", "1", "2", "1", "0", "1"])
    standings.get_by_text(name).click()
    record = sheet(page, name)
    expect(record.get_by_role("img")).to_have_count(2)
    expect(record.locator("[data-statistic=vpip] dd b")).to_have_text("50.0%")
    assert_sound(page)
    press(record, "Add another device")
    other = visit(page.get_by_label("Link").input_value())
    expect(other.get_by_role("alert")).to_have_text(f"This device is now {name}.")
    assert other.url == room.url + club.path


def test_the_owner_approves_starts_a_season_replaces_the_link_and_deletes_the_club(room, visit):
    club = Club(room)
    club.evening(room.guest())
    club.do("configure", approval=True)
    stranger = visit(room.url + club.path)
    stranger.get_by_label("Your name").fill("Cy")
    press(stranger, "Ask to join")
    expect(stranger.get_by_role("status")).to_contain_text("You have asked to join as Cy.")
    expect(region(stranger, "Standings")).to_have_count(0)

    page = come_as(visit, club.ada, club.path)
    press(page, "Approve")
    expect(region(page, "Members").get_by_role("listitem")).to_have_count(3)
    press(manage(page, "Start a season"), "Start a season")
    expect(region(page, "Standings")).to_contain_text("No results yet.")
    page.get_by_label("Season", exact=True).select_option("Season 1")
    expect(region(page, "Standings")).to_contain_text("+5")
    press(manage(page, "Replace the link"), "Replace the link")
    link = page.get_by_label("Link", exact=True).input_value()
    assert page.url == link != room.url + club.path
    press(page, "Close")
    question = manage(page, "Delete the club")
    assert club.names() == ["Ada", "Bo", "Cy"]
    press(question, "Delete the club")
    page.wait_for_url(f"{room.url}/clubs")
    stranger.reload()
    expect(stranger.get_by_role("heading")).to_contain_text("There is no such club.")


def test_a_member_enters_a_clubs_tournament_under_their_name_and_finds_the_way_back(room, visit):
    club = Club(room)
    bo, tournament = club.joined("Bo"), club.ada.organise(club=club.id)
    page = visit(f"http://cards.test:{room.port}/tournaments/{tournament}", guest=bo, phone=True)
    expect(page.locator(".registering b")).to_have_text("Bo")
    press(page, "Register")
    expect(page.locator(".standings .mine")).to_contain_text("Bo")
    page.get_by_role("link", name="Club", exact=True).click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Fridays")
