"""What `convert` writes reads back the same, here and in PokerKit."""

from collections import Counter

import pytest
from pokerkit import HandHistory

from holecard.history.formats import phh_writer, pokerstars_writer
from tests.history import sites
from tests.history.sites import now_log, read, read_in_place
from tests.history.tables import cash_game
from tests.history.test_exported_hands import WiderParser
from tests.holdem.peer import has_short_blind
from tests.table.evening import EVERYTHING

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pokerkit")

WRITERS = {
    "hands.phhs": lambda hand, number: phh_writer.past_text(hand._past, number),
    "hands.txt": lambda hand, number: pokerstars_writer.past_text(hand._past, hand._key),
}


def facts(hand):
    record, heading = hand._past.record, hand._past.heading
    game = record.terms.variant, record.terms.limit, record.terms.bomb_pot
    stakes = [blind / 10**record.decimals for blind in heading.blinds][-1]
    where = heading.site, heading.currency, heading.tournament, heading.hero, stakes
    return (
        hand.id,
        hand._key,
        hand.net,
        hand.rake,
        hand.site,
        game,
        record.boards,
        record.holes,
        where,
    )


def check_round_trip(folder, hands, name):
    text = "".join(WRITERS[name](hand, number) for number, hand in enumerate(hands, 1))
    again, errors = read(folder, text, name)
    assert errors == []
    for was, now in zip(hands, again, strict=True):
        assert facts(now) == facts(was)
        assert not now.differs


@pytest.fixture(scope="module")
def made_up(tmp_path_factory):
    folder = tmp_path_factory.mktemp("made up")
    text = "\n".join([sites.STARS, sites.CASH_OUT, sites.TOURNAMENT, sites.GG])
    return read(folder, text)[0] + read(folder, now_log())[0]


@pytest.fixture(scope="module")
def real(reference):
    return read_in_place(reference / "histories")[0]


@pytest.mark.parametrize("name", WRITERS)
def test_every_sites_hands_read_back(made_up, tmp_path, name):
    assert len(made_up) == 7
    check_round_trip(tmp_path, made_up, name)


@pytest.mark.parametrize("name", WRITERS)
def test_real_hands_read_back(real, tmp_path, name):
    assert len(real) > 200
    check_round_trip(tmp_path, real, name)


@pytest.mark.parametrize(
    "changes",
    [
        {"seven_deuce": 7, **EVERYTHING},
        {"ante": 2, "big_blind_ante": 10, "straddle": 20},
        {"variant": "short_deck", "button_blind": True, "ante": 10, "straddles": True},
        {"chip": 5, "decimals": 2, "small_blind": 25, "big_blind": 50},
    ],
    ids=["everything", "antes", "button blind", "decimals"],
)
def test_our_own_tables_text_and_phh_read_as_the_hands_that_were_played(tmp_path, changes):
    books = cash_game(5, 100, 6, **changes)
    chip, keys = books.table.setup.settings.chip, []
    for name in WRITERS:
        hands, errors = read(tmp_path, books.export(name, "ann"), name)
        assert (errors, [hand._oddity for hand in hands if hand._oddity]) == ([], [])
        for record, hand in zip(books.records(), hands, strict=True):
            played = {one.name: one.after - one.before for one in record.players}
            assert {name: net * chip for name, net in hand.net.items()} == played
        keys.append([hand._key for hand in hands])
    assert keys[0] == keys[1]
    check_round_trip(tmp_path, hands, "hands.phhs")


def stacks_before_rake(hand):
    return [stack / 10**hand.decimals for stack in hand.end().result.stacks]


def pokerkits_verdict(hand, replayed):
    try:
        *_, state = replayed()
    except ValueError:
        return "refused"
    gaps = [abs(float(a) - b) for a, b in zip(state.stacks, stacks_before_rake(hand), strict=True)]
    return "same" if max(gaps) < 2.5 / 10**hand.decimals else "other stacks"


def test_pokerkit_replays_real_hands_as_we_write_them(real):
    """It knows no rake, second board or cash drop, and as text only no-limit hold'em."""
    phh, text = Counter(), Counter()
    for hand in real:
        record = hand._past.record
        game = record.terms.variant, record.terms.limit
        if len(record.boards) > 1 or record.terms.added or has_short_blind(record.view()):
            continue
        if game in {("texas", "no"), ("texas", "fixed"), ("omaha", "pot")}:
            written = HandHistory.loads(phh_writer.past_text(hand._past, None))
            assert (written.players, written.finishing_stacks) == ([*hand.players], [*hand.stacks])
            phh[pokerkits_verdict(hand, written.__iter__)] += 1
        if game == ("texas", "no"):
            parsed = WiderParser()(pokerstars_writer.past_text(hand._past, 1), error_status=True)
            text[pokerkits_verdict(hand, lambda parsed=parsed: next(parsed))] += 1
    print(phh, text)
    assert phh.keys() == text.keys() == {"same"}
