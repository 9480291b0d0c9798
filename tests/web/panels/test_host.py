from playwright.sync_api import expect

from tests.web.checks import assert_sound
from tests.web.panels.sheets import HOSTILE_NAMES, come_as, sheet
from tests.web.sitting import press


def host_panel(visit, host, table):
    page = come_as(visit, host, f"/t/{table}")
    page.get_by_role("button", name="Host").click()
    return sheet(page, "Host controls")


def player_sheet(panel, name):
    panel.get_by_role("button", name=name).click()
    return sheet(panel.page, name)


def agree(within, title):
    press(within, title)
    press(sheet(within.page, title), title)


def names(view):
    return [seat["name"] for seat in view["seats"] if seat]


def test_the_host_runs_a_table_on_credit_until_closing_it(room, visit):
    table, ada, _ = room.seated("blackjack", "classic")
    panel = host_panel(visit, ada, table)
    press(panel, "Change the rules")
    expect(panel.page.get_by_label("Starting chips")).to_be_disabled()
    panel.page.get_by_label("Least bet").fill("5")
    press(panel.page, "Save changes")
    ada.until(table, lambda view: view["settings"]["min_bet"] == 500)
    press(panel, "Pause")
    expect(panel.get_by_role("button", name="Resume")).to_be_focused()
    assert ada.view(table)["status"] == "paused"
    press(panel, "Resume")
    ada.until(table, lambda view: view["status"] == "waiting")
    press(panel, "Close the table")
    press(panel.page, "Cancel")
    assert ada.view(table)["status"] == "waiting"
    agree(panel, "Close the table")
    expect(panel).to_be_hidden()
    assert ada.view(table)["status"] == "closed"


def test_changed_rules_wait_for_the_next_deal_and_fixed_ones_cannot_change(room, visit):
    table, ada, bo = room.seated("holdem", clock=0, level_time=0.2, deal_delay=0, stack=10**13)
    ada.move(table, "deal")
    ada.until(table, lambda view: view["level"]["time_left"] == 0)
    (ada if ada.view(table)["legal"] else bo).move(table, "fold")
    raised = ada.until(table, lambda view: view["deal_number"] == 2)["rules"]["big_blind"]
    assert raised > 10
    panel = host_panel(visit, ada, table)
    press(panel, "Change the rules")
    form = sheet(panel.page, "Change the rules")
    expect(form).to_be_visible()
    disabled = form.locator("[name]:disabled").evaluate_all("(all) => all.map(({name}) => name)")
    assert sorted(disabled) == ["decimals", "rebuys", "reveal_shuffles", "seats"]
    expect(form.get_by_label("Big blind", exact=True)).to_have_value("10")
    form.get_by_label("Big blind", exact=True).fill("20.5")
    press(form, "Save changes")
    expect(form.get_by_role("alert")).to_contain_text("finer than the smallest chip, 1.")
    form.get_by_label("Big blind", exact=True).fill("20")
    press(form, "Save changes")
    expect(panel.locator(".note")).to_have_text("Your changes start with the next deal.")
    view = ada.view(table)
    assert (view["rules"]["big_blind"], view["upcoming"]["rules"]["big_blind"]) == (raised, 20)
    press(panel, "Change the rules")
    expect(form.get_by_label("Big blind", exact=True)).to_have_value("20")


def test_the_host_sets_a_buy_in_range_and_answers_requests(room, visit):
    table, ada = room.seated("holdem", names=["Ada"])
    panel = host_panel(visit, ada, table)
    press(panel, "Buy-in and approval")
    panel.page.get_by_label("Least buy-in").fill("500")
    panel.page.get_by_label("Greatest buy-in").fill("2,000")
    panel.page.get_by_label("The host approves").check()
    press(panel.page, "Save changes")
    ada.until(table, lambda view: view["settings"]["approval"])
    guests = [room.guest() for _ in HOSTILE_NAMES]
    for guest, name in zip(guests, HOSTILE_NAMES, strict=True):
        guest.do(table, "sit", name=name, amount=1500)
    asking = panel.get_by_role("listitem").filter(has_text="asks for")
    expect(asking).to_contain_text([f"{n} asks for a seat and 1,500 chips." for n in HOSTILE_NAMES])
    press(asking.nth(2), "Turn down")
    press(asking.nth(1), "Approve")
    expect(asking).to_have_count(1)
    assert_sound(panel.page)
    guests[1].do(table, "top_up", amount=300)
    press(asking.filter(has_text="300 more chips"), "Approve")
    view = ada.until(table, lambda view: view["seats"][1]["stack"] == 1800)
    assert names(view) == ["Ada", HOSTILE_NAMES[1]]


def test_the_host_adds_and_removes_a_bot(room, visit):
    table, ada = room.seated("holdem", "duel", names=["Ada"])
    panel = host_panel(visit, ada, table)
    panel.get_by_label("Kind of bot").select_option("steady")
    press(panel, "Add a bot")
    expect(panel.get_by_role("button", name="Steady 1")).to_be_visible()
    press(panel, "Add a bot")
    expect(panel.get_by_role("alert")).to_have_text("All 2 seats are taken.")
    bot = player_sheet(panel, "Steady 1")
    expect(bot.get_by_role("button", name="Make host")).to_have_count(0)
    agree(bot, "Remove from the table")
    expect(bot).to_be_hidden()
    assert names(ada.view(table)) == ["Ada"]


def test_the_host_changes_a_players_chips_links_their_seat_and_hands_over(room, visit):
    table, ada, other = room.seated("blackjack", names=["Ada", HOSTILE_NAMES[1]])
    panel = host_panel(visit, ada, table)
    player = player_sheet(panel, HOSTILE_NAMES[1])
    for typed, button, role, told in [
        ("250.5", "Add chips", "status", "Chips: 1,250.5"),
        ("-5", "Take chips", "alert", "The amount must be more than 0."),
        ("5000", "Take chips", "alert", "The amount must be from"),
        ("50", "Take chips", "status", "Chips: 1,200.5"),
    ]:
        player.get_by_label("Amount").fill(typed)
        press(player, button)
        expect(player.get_by_role(role)).to_contain_text(told)
        expect(player.locator("[aria-busy]")).to_have_count(0)
    press(player, "New link to this seat")
    code = player.get_by_role("textbox", name="Link").input_value().partition("#claim=")[2]
    phone = room.guest()
    claimed = phone.post(f"/tables/{table}/claim", {"code": code})
    assert (claimed.json()["you"], other.view(table)["you"]) == (1, None)
    assert_sound(player.page)
    agree(player, "Make host")
    expect(panel.page.get_by_role("dialog")).to_have_count(0)
    view = phone.view(table)
    assert (view["host"], view["seats"][1]["stack"]) == (True, 120_050)


def test_a_question_about_one_player_never_removes_the_next_in_that_seat(room, visit):
    table, ada, bo = room.seated("blackjack", names=["Ada", "Bodil"])
    panel = host_panel(visit, ada, table)
    press(player_sheet(panel, "Bodil"), "Remove from the table")
    bo.do(table, "leave")
    room.guest().do(table, "sit", name="Cy", seat=1)
    expect(panel).to_contain_text("Cy")
    press(sheet(panel.page, "Remove from the table"), "Remove from the table")
    press(panel, "Pause")
    assert names(ada.until(table, lambda view: view["status"] == "paused")) == ["Ada", "Cy"]
