import csv

from playwright.sync_api import expect

from tests.web.checks import assert_sound
from tests.web.panels.sheets import HOSTILE_NAMES, bare_page, come_as, open_panel, sheet
from tests.web.sitting import downloaded, press


def play_round(table, *guests, bet):
    """Everyone bets, and stands on their first two cards."""
    for kind, amount in (("bet", bet), ("deal", None), ("stand", None)):
        for guest in guests:
            guest.move(table, kind, amount)


def cells(panel, name):
    row = panel.get_by_role("row").filter(has=panel.page.get_by_role("rowheader", name=name))
    return row.get_by_role("cell")


def summary(panel, button="Copy a summary"):
    """The lines that are copied, below their heading."""
    press(panel, button)
    expect(panel.get_by_role("alert")).to_have_text("Copied.")
    panel.evaluate("(sheet) => sheet.append(document.createElement('textarea'))")
    panel.get_by_role("textbox").press("ControlOrMeta+V")
    return panel.get_by_role("textbox").input_value().splitlines()[1:]


def test_the_ledger_follows_play_and_sums_to_zero_with_the_house(room, visit):
    tag, long = HOSTILE_NAMES[:2]
    table, ada, bo = room.seated("blackjack", names=[tag, long], cards="Ts Th 9c Td Tc 9d", clock=0)
    panel = open_panel(come_as(visit, ada, f"/t/{table}"), "Ledger")
    expect(cells(panel, long)).to_have_text(["1,000", "0", "1,000", "0"])
    play_round(table, ada, bo, bet=2500)
    ada.do(table, "adjust_chips", seat=0, amount=-750)
    bo.do(table, "leave")
    expect(cells(panel, long)).to_have_text(["1,000", "1,025", "0", "+25"])
    expect(cells(panel, tag)).to_have_text(["1,000", "0", "1,017.50", "+25"])
    expect(panel.get_by_role("rowheader", name=tag)).to_contain_text("By the host: −7.50")
    expect(cells(panel, "Dealer").last).to_have_text("−50")
    expect(cells(panel, "Total").last).to_have_text("0")
    by_host = panel.get_by_role("listitem").filter(has_text="Changed by the host")
    expect(by_host).to_contain_text("−7.5")
    assert_sound(panel.page)
    assert f"{tag}: +25 (bought in for 1,000, and −7.50 by the host)" in summary(panel)
    lines = csv.DictReader(downloaded(panel, "Ledger (CSV)").splitlines())
    assert [line["chips"] for line in lines] == ["1000", "1000", "-7.5", "-1025"]


def test_the_banks_refill_shows_and_the_summary_is_copied_over_plain_http(room, visit):
    table, ada = room.seated("blackjack", "home", names=["Ada"], cards="Ts 9c Td 9d", bank=40_000)
    play_round(table, ada, bet=100_000)
    page = visit(f"http://cards.test:{room.port}/t/{table}")
    assert page.evaluate("navigator.clipboard") is None
    panel = open_panel(page, "Ledger")
    refill = panel.get_by_role("listitem").filter(has_text="The bank was refilled")
    expect(refill).to_contain_text("+3,000")
    assert summary(panel) == [
        "Ada: +1,000 (bought in for 1,000)",
        "Dealer: −1,000 (bought in for 3,400)",
    ]


def test_the_transfers_that_square_the_night_are_shown_and_copied(room, visit):
    table, ada, bo = room.seated("blackjack", cards="Ts Th 9c Td 8c 9d", clock=0)
    panel = open_panel(visit(f"http://cards.test:{room.port}/t/{table}"), "Ledger")
    expect(cells(panel, "Bo").last).to_have_text("0")
    expect(panel.get_by_text("To square up")).to_have_count(0)
    play_round(table, ada, bo, bet=2500)
    expect(panel.locator(".transfers li")).to_have_count(1)
    assert summary(panel, "Copy the transfers") == ["Dealer gives 25 to Ada"]


def test_the_graph_tells_lines_apart_without_colour_and_leaves_gaps(room, visit):
    draw = """async (graph) => {
        const {drawGraph} = await import("/static/panels/ledger/graph.js");
        const lines = drawGraph(graph, 0).querySelectorAll("[role=img] .series");
        return [...lines].map(({children: [trace, mark]}) => ({
            path: trace.getAttribute("d"),
            look: trace.getAttribute("stroke-dasharray") + mark.getAttribute("d"),
        }));
    }"""
    series = [{"label": str(n), "profits": [0, 50, None, 100, 100]} for n in range(20)]
    lines = bare_page(visit, room).evaluate(draw, {"deals": [1, 2, 3, 4, 5], "series": series})
    assert len({line["look"] for line in lines}) == 20
    assert lines[0]["path"] == "M54,186L127.5,98M274.5,10L348,10"


def test_the_graph_shows_a_loser_who_rebuys_as_losing(room, visit):
    table, ada = room.seated("blackjack", names=["Ada"], cards="Ts Th 8d Tc 9s Th 8h Td", clock=0)
    play_round(table, ada, bet=50_000)
    ada.do(table, "top_up", amount=500_000)
    play_round(table, ada, bet=50_000)
    panel = open_panel(come_as(visit, ada, f"/t/{table}"), "Ledger")
    expect(panel.locator(".graph [text-anchor=end]")).to_have_text(["−1,000", "−500", "0"])
    expect(panel.locator("[role=img] .trace")).to_have_attribute("d", "M54,10L201,98L348,186")


def test_a_finished_tournament_is_ranked_by_place_though_one_left_while_ahead(room, visit):
    names = ["Ada", "Bo", "Cy"]
    table, *guests = room.seated("holdem", "tournament", names, clock=0, deal_delay=3600)
    guests[0].move(table, "deal")
    for _ in range(2):
        next(guest for guest in guests if guest.view(table)["legal"]).move(table, "fold")
    stacks = [seat["stack"] for seat in guests[0].view(table)["seats"][:3]]
    ahead, even, behind = sorted(range(3), key=lambda seat: -stacks[seat])
    for seat in (ahead, even):
        guests[seat].do(table, "leave")
    panel = open_panel(visit(f"http://cards.test:{room.port}/t/{table}"), "Ledger")
    places = [f"1. {names[behind]}", f"2. {names[even]}", f"3. {names[ahead]}"]
    expect(panel.locator("tbody th")).to_have_text(places)
    assert [line.partition(":")[0] for line in summary(panel)] == places


def test_two_rows_of_one_name_are_told_apart_and_the_host_merges_them(room, visit):
    table, ada, bo = room.seated("blackjack")
    bo.do(table, "leave")
    again = room.guest()
    again.do(table, "sit", name="Bo")
    theirs = open_panel(visit(f"{room.url}/t/{table}", guest=again), "Ledger")
    expect(theirs.locator("tbody bdi")).to_have_text(["Ada", "Bo", "Bo (2)"])
    expect(theirs.get_by_role("button", name="Merge two rows")).to_have_count(0)
    panel = open_panel(come_as(visit, ada, f"/t/{table}"), "Ledger")
    press(panel, "Merge two rows")
    assert_sound(panel.page)
    press(sheet(panel.page, "Merge two rows"), "Merge")
    question = sheet(panel.page, "Merge")
    expect(question).to_contain_text("under Bo goes under Bo (2). This cannot be undone.")
    press(question, "Merge")
    expect(panel.locator("tbody bdi")).to_have_text(["Ada", "Bo"])
    expect(cells(panel, "Bo")).to_have_text(["2,000", "1,000", "1,000", "0"])
