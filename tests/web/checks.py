"""What is asked of every screen."""

from functools import cache

from tests.room import ROOT

TABLE_PARTS = """
    .plate, .hole, .wager, .board, .pot, .side-pots, .outcome, .own-hand, .vacancy, .button-disc,
    [data-game=holdem] .tag, .fan, .total, .score > :last-child, .rack, .shoe,
    .side-bet, .circle,
    #bar > *, #status > *, .move, .sizing > *, .chip-rack > *
"""
_RUN_AXE = """async () => {
    const {violations} = await axe.run({preload: false, resultTypes: ["violations"]});
    return violations
        .filter(({impact}) => impact === "serious" || impact === "critical")
        .flatMap(({id, nodes}) => nodes.map((node) => `${id}: ${node.html}`));
}"""
_OVERLAPS = """(selector) => {
    const boxes = [...document.querySelectorAll(selector)]
        .map((element) => ({element, box: element.getBoundingClientRect()}))
        .filter(({box}) => box.width > 1 && box.height > 1);
    const name = ({element}) => `${element.className} "${element.textContent}"`;
    const seat = ({element}) => element.closest("[data-game=holdem] .seat") ?? element;
    const shared = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]) > 1;
    const outside = ({box}) =>
        box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
    return boxes.flatMap((a, at) => [
        ...(outside(a) ? [`${name(a)} is off the screen`] : []),
        ...boxes.slice(at + 1)
            .filter((b) => seat(a) !== seat(b))
            .filter((b) => shared(a.box, b.box, "left", "right"))
            .filter((b) => shared(a.box, b.box, "top", "bottom"))
            .map((b) => `${name(a)} is on ${name(b)}`),
    ]);
}"""


@cache
def _axe():
    return (ROOT / "node_modules" / "axe-core" / "axe.min.js").read_text("utf-8")


def axe_violations(page):
    """The serious and critical ones."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe())
    return page.evaluate(_RUN_AXE)


def overlaps(page, selector):
    """Each of those elements that is on another or off the screen. A hold'em seat is one thing."""
    return page.evaluate(_OVERLAPS, selector)


def scrolls_sideways(page):
    width = page.viewport_size["width"]
    return page.evaluate("document.documentElement.scrollWidth") > width


def assert_sound(page):
    """Nothing scrolls sideways, no name became markup, and axe has no serious complaint."""
    too_wide = """[...document.querySelectorAll(".sheet-body")]
        .filter((box) => box.scrollWidth > box.clientWidth).length"""
    assert not scrolls_sideways(page)
    assert page.evaluate(too_wide) == 0
    assert page.locator("img[src=x]").count() == 0
    assert axe_violations(page) == []
