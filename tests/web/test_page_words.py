"""The page reads amounts and words things exactly as the Python side does."""

from itertools import permutations

from holecard.errors import InvalidInput
from holecard.holdem.limit import LIMITS
from holecard.holdem.naming import describe, game_name
from holecard.holdem.variant import VARIANTS
from holecard.locales.particles import attach
from holecard.table.chips import to_units

AMOUNTS = [
    *("10000", "10,000", "1,00,000", "10 000", "１０，０００", "१२०", "7.5", ".5", "5.", " 12 "),
    *("0.07", "1.10", "-5", "+5", "1000000000000", "1000000000000.01", "9" * 41, "0.001"),
    *("", "abc", "1,5", "1e3", "0x10", "1..2", "Infinity", "NaN"),
]
WORDS = ["철수", "지민", "서울", "Ada", "Tom", "Paul", "10", "7", "5", "ゆきん", "李", "Bo!"]
PARTICLES = ["이(가)", "은(는)", "을(를)", "과(와)", "(으)로"]
CATEGORIES = [
    *("high_card", "pair", "two_pair", "three_of_a_kind", "straight", "flush", "full_house"),
    *("four_of_a_kind", "straight_flush"),
]
CALL_EACH = """async ([file, name, calls]) => {
    const called = (await import(`/static/${file}.js`))[name];
    return calls.map((args) => {
        try { return called(...args); } catch (error) { return error.code; }
    });
}"""


def units_or_code(text):
    try:
        return to_units(text, 2)
    except InvalidInput as error:
        return error.code


def test_amounts_hand_names_and_korean_particles_come_out_as_in_python(room, visit):
    page = visit(f"{room.url}/healthz")

    def each(file, name, calls):
        return page.evaluate(CALL_EACH, [file, name, calls])

    amounts = each("lib/chips", "toUnits", [[text, 2] for text in AMOUNTS])
    assert amounts == list(map(units_or_code, AMOUNTS))
    hands = [(kind, "".join(two)) for kind in CATEGORIES for two in permutations("26TA", 2)]
    hands = [(kind, ranks[0] if "straight" in kind else ranks) for kind, ranks in hands]
    hands.append(("low", "8642A"))
    names = each(
        "games/holdem/words", "handName", [[{"category": c, "ranks": r}] for c, r in hands]
    )
    assert names == [describe(*hand) for hand in hands]
    games = [{"variant": variant, "limit": limit} for variant in VARIANTS for limit in LIMITS]
    titles = each("games/holdem/variants", "gameName", [[game] for game in games])
    assert titles == [game_name(**game) for game in games]
    pairs = [(word, particle) for word in WORDS for particle in PARTICLES]
    said = each("lib/i18n", "t", [["{name}" + both, {"name": word}] for word, both in pairs])
    assert said == [word + attach(word, particle) for word, particle in pairs]
