"""What a table's page fetches with an empty cache."""

import re

import pytest

from holecard.locales.translator import LANGUAGES
from holecard.server.routes.pages import WEB, lean
from tests.tournament_scenes import to_act
from tests.web.scenes import LONG_NAMES

COACHED = {"coach": True, "clock": 0}
ADVISED = """() => performance.getEntriesByType("resource")
    .some((it) => it.name.includes("/coach?") && it.responseStatus === 200)"""
HEADERS = 600  # bytes: more than a catalogue has
LATER = re.compile(r"study|club|lobby|director|making|panels/|review|solver")


def size_of(request):
    """On the wire, with its headers."""
    sizes = request.sizes()
    return sizes["responseHeadersSize"] + sizes["responseBodySize"]


def blackjack(room):
    table, *guests = room.seated("blackjack", None, LONG_NAMES[:7], "2s 3s 4s " * 6, **COACHED)
    for kind, amount in (("bet", 1000), ("deal", None)):
        for guest in guests:
            guest.move(table, kind, amount)
    return table, guests


def holdem(room):
    table, *guests = room.seated("holdem", None, LONG_NAMES, **COACHED)
    guests[0].move(table, "deal")
    return table, guests


def tournament(room):
    guests = [room.guest() for _ in LONG_NAMES]
    event = guests[0].organise(**COACHED)
    for guest, name in zip(guests, LONG_NAMES, strict=True):
        guest.tell(event, "register", name=name)
    [table] = guests[0].tell(event, "start")["tables"]
    return table, guests


@pytest.mark.parametrize("deal", [blackjack, holdem, tournament])
def test_a_full_table_with_the_coach_loads_under_120_kb_in_any_language(room, visit, deal):
    table, guests = deal(room)
    guest = to_act(table, guests)
    # Hindi's advice is the longest, at three bytes a letter.
    asked = []
    page = visit(
        f"{room.url}/t/{table}",
        guest=guest,
        locale="hi",
        before=lambda page: page.on("requestfinished", lambda request: asked.append(request)),
    )
    page.wait_for_function(ADVISED, polling=100)
    page.wait_for_load_state("networkidle")
    sizes = {one.url: size_of(one) for one in asked}
    assert all(url.startswith(f"{room.url}/") for url in sizes)
    assert list(filter(LATER.search, sizes)) == []
    assert set(re.findall(r"/games/(\w+)/", " ".join(sizes))) == {guest.view(table)["game"]}
    assert any("/tournament" in url for url in sizes) == (deal is tournament)

    catalogues = [url for url in sizes if "/locales/hi" in url]
    rest = sum(size for url, size in sizes.items() if url not in catalogues)
    assert catalogues and rest > 30_000
    for code in LANGUAGES:
        words = [room.http.get(url.replace("/hi", f"/{code}")) for url in catalogues]
        total = rest + sum(one.num_bytes_downloaded + HEADERS for one in words)
        print(deal.__name__, code, total)
        assert total < 120_000


def test_a_script_is_sent_without_its_comments_and_indents_and_keeps_its_line_numbers():
    source = b'/**\n * a\n */\nf(\n  // b\n  /** @type {X} */ (x),\n  "http://c /* d */",\n);\n'
    assert lean(source) == b'\n\n\nf(\n\n/** @type {X} */ (x),\n"http://c /* d */",\n);\n'


def test_no_string_in_the_page_spans_lines_where_trimming_would_change_it():
    files = [*WEB.rglob("*.js"), *WEB.rglob("*.css")]
    lines = [line for file in files for line in lean(file.read_bytes()).splitlines()]
    assert len(lines) > 1000
    assert [line for line in lines if line.count(b"`") % 2 or line.endswith(b"\\")] == []
