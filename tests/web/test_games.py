"""Each game is one entry, fetched only where it is played."""

import re

from playwright.sync_api import expect

from holecard.server.routes.pages import WEB
from tests.web.sitting import address

GAMES = sorted(entry.parent.name for entry in WEB.glob("games/*/index.js"))


def rewriting(pattern, change):
    """For `before`: the room's JSON at that address reaches the page changed."""

    def rewrite(route):
        # Only the browser knows the name cards.test.
        answer = route.fetch(url=route.request.url.replace("cards.test", "127.0.0.1"))
        route.fulfill(json=change(answer.json()))

    return lambda page: page.route(pattern, rewrite)


def test_only_the_registry_and_the_pages_of_one_game_name_a_game():
    named = re.compile(rf"""["/]({"|".join(GAMES)})["/]""")
    of_one_game = {*GAMES, "practice", "study", "tournament"}
    shared = [
        file for file in WEB.rglob("*.js") if not of_one_game & {*file.relative_to(WEB).parts}
    ]
    naming = {file.name for file in shared if named.search(file.read_text("utf-8"))}
    assert naming == {"registry.js"}


def test_the_home_page_passes_over_a_game_with_no_entry(room, visit):
    def with_snap(answer):
        return answer | {"games": {"snap": answer["games"]["holdem"]} | answer["games"]}

    page = visit(room.url, before=rewriting("**/v1/room?*", with_snap))
    expect(page.locator(".games label")).to_contain_text(["Blackjack", "Hold'em"])
    expect(page.locator(".tiles button")).to_have_count(2)


def test_a_table_of_a_game_with_no_entry_says_so(room, visit):
    table = room.guest().create("holdem")
    as_snap = rewriting(f"**/tables/{table}?*", lambda view: view | {"game": "snap"})
    page = visit(address(room, table), before=as_snap)
    expect(page.get_by_role("heading")).to_have_text("This page cannot show the game “snap”.")
