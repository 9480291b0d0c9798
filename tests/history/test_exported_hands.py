import random
import re
import tomllib
from collections import Counter
from datetime import UTC, datetime
from decimal import Decimal
from functools import partial
from itertools import cycle, islice

import pytest
from pokerkit import HandHistory
from pokerkit.notation import PokerStarsParser

from holecard import Card, Deck, history, holdem, parse_cards
from holecard.history.exports import FORMATS
from holecard.history.formats.pokerstars_writer import safe_name
from holecard.holdem.actions import action_for
from holecard.holdem.deal import deal_on
from holecard.holdem.terms import from_buttons_left, terms_under
from holecard.table import commands
from holecard.table.games import GAMES
from tests.history.tables import FORGED_FLOP, HOSTILE, Books, cash_game
from tests.holdem.peer import has_short_blind, odd_chips, reopens_differently
from tests.holdem.play import random_hand, random_move

# Ten tables of a hundred hands.
TABLES = {
    "heads-up": {"players": 2},
    "three": {"players": 3},
    "four": {"players": 4},
    "six": {"players": 6},
    "nine": {"players": 9},
    "decimals": {"players": 4, "chip": 5, "decimals": 2, "small_blind": 25, "big_blind": 50},
    "tenths": {"players": 3, "decimals": 1, "small_blind": 5, "big_blind": 10},
    "ante": {"players": 4, "ante": 2},
    "big-blind ante": {"players": 3, "big_blind_ante": 10},
    "straddle": {"players": 5, "straddle": 20},
}

pytestmark = pytest.mark.filterwarnings("ignore:There is no reason for this player to fold")


class WiderParser(PokerStarsParser):
    """PokerKit's reader passes over the lines for antes and straddles, so it is taught them."""

    ANTE_POSTING = re.compile(r"(?P<player>.+): posts the ante \D?(?P<ante>[0-9.]+)")
    BLIND_OR_STRADDLE_POSTING = re.compile(
        r"(?P<player>.+): posts (small blind|big blind|straddle) \D?(?P<blind_or_straddle>[0-9.]+)"
    )

    def _parse_antes(self, s, parse_value):
        antes = Counter()
        for found in self.ANTE_POSTING.finditer(s):
            antes[found["player"]] += parse_value(found["ante"])
        return antes

    def _get_ordered_players(self, s, final_seat, blinds, players, seats):
        ordered = super()._get_ordered_players(s, final_seat, blinds, players, seats)
        for player in ordered[2:]:
            if f"\n{player}: posts straddle" in s:
                blinds[player] *= -1  # to undo its turning every later bet into a post
        return ordered


def in_position_order(record, values):
    return [values[seat] for seat in from_buttons_left(record.view().button, len(values))]


def agreement(books, record, states):
    """How PokerKit's stacks compare with ours. It may differ only where it is known to."""
    ours, chip = (
        in_position_order(record, record.view().result.stacks),
        books.table.setup.settings.chip,
    )
    try:
        *_, state = states
        gap = max(abs(a * chip - b) for a, b in zip(state.stacks, ours, strict=True))
    except ValueError:
        gap = None
    if gap is not None and gap <= odd_chips(record.view()):
        return "other odd chips" if gap else "same"
    if has_short_blind(record.view()):
        return "short blind"
    assert reopens_differently(record.view(), record.play.terms.min_bet), record
    return "other reopening"


def with_missed_blinds_as_antes(text):
    """PokerKit's reader knows no dead blind: a second small blind, or the small part of both."""
    small = re.search(r"\((\S+)/", text)[1]
    in_turn = re.match(r"(?s)(.*?: posts big blind)?", text)[0]
    rest = text.removeprefix(in_turn).replace(": posts small blind", ": posts the ante")

    def apart(both):
        dead = min(Decimal(small), Decimal(both[2]))
        live = Decimal(both[2]) - dead
        return f"{both[1]}: posts the ante {dead}\n{both[1]}: posts big blind {live}"

    return in_turn + re.sub(r"(.+): posts small & big blinds (\S+)", apart, rest)


def profits_in(text, record):
    """By the text's own sums, where all that goes in is the pot, and all the pot is collected."""
    put_in, street, won = Counter(), Counter(), Counter()
    play, summary = with_missed_blinds_as_antes(text).split("*** SUMMARY ***")
    for line in play.splitlines():
        if re.match(r"\*\*\* (FIRST )?(FLOP|TURN|RIVER) ", line):
            street.clear()
        elif found := re.fullmatch(r"Uncalled bet \((.+?)\) returned to (.+)", line):
            put_in[found[2]] -= Decimal(found[1])
        elif found := re.fullmatch(r"(.+) collected (\S+) from (main |side )?pot(-\d)?", line):
            won[found[1]] += Decimal(found[2])
        elif found := re.fullmatch(r"(.+): (\D+)(?:\S+ to )?([\d.]+)( and is all-in)?", line):
            added = Decimal(found[3]) - (street[found[1]] if found[2] == "raises " else 0)
            put_in[found[1]] += added
            street[found[1]] += 0 if "ante" in found[2] else added
    total, *parts = map(Decimal, re.findall(r"pot(?:-\d)? (\d+(?:\.\d+)?)", summary.split("|")[0]))
    assert put_in.total() == won.total() == total == sum(parts or [total])
    return [won[name] - put_in[name] for name in (safe_name(one.name) for one in record.players)]


def has_dead_small_blind(record):
    return all(
        event.type != "posted" or event.kind != "small_blind" for event in record.view().events
    )


@pytest.fixture(scope="module", params=TABLES)
def books(request):
    books = cash_game(request.param, 100, **TABLES[request.param])
    assert len(books.records()) == 100
    if TABLES[request.param]["players"] > 3:
        assert any(map(has_dead_small_blind, books.records()))
        assert any(
            getattr(e, "kind", "") == "post" for r in books.records() for e in r.view().events
        )
    return books


def each_text(books, player=None, everything=True):
    *texts, rest = books.export("hands.txt", player, everything).split("\n\n\n\n")
    assert rest == ""
    return zip(books.records(), texts, strict=True)


def test_pokerkit_replays_the_phh_to_our_stacks(books):
    hands = HandHistory.loads_all(books.export("hands.phhs", everything=True))
    tally = Counter(
        agreement(books, record, hand) for record, hand in zip(books.records(), hands, strict=True)
    )
    print(dict(tally))
    assert tally["same"] >= 85


def test_pokerkit_replays_the_text_to_our_stacks(books, monkeypatch):
    # Its reader plays each hand out before it writes it again, and once is enough.
    monkeypatch.setattr(HandHistory, "from_game_state", lambda game, state, **_: state)
    rules = books.table.setup.rules

    def parsed(text):
        wider = with_missed_blinds_as_antes(text)
        is_plain = not ("posts the ante" in wider or rules.straddle)
        return (PokerStarsParser() if is_plain else WiderParser())(wider, error_status=True)

    tally = Counter(
        # It takes the larger of the first two bets for the big blind.
        "straddle read as a blind"
        if rules.straddle and has_dead_small_blind(record)
        else agreement(books, record, parsed(text))
        for record, text in each_text(books)
    )
    print(dict(tally))
    assert tally["same"] >= 80


def test_the_pots_of_the_text_add_up(books):
    chip = books.table.setup.settings.chip
    for record, text in each_text(books):
        assert "\n\n" not in text
        assert (
            tuple(chips * chip for chips in profits_in(text, record))
            == record.view().result.profits
        )


@pytest.mark.parametrize("everything", [True, False])
def test_we_read_our_own_export_back_to_the_same_stacks(books, everything, tmp_path):
    (tmp_path / "hands.phhs").write_text(books.export("hands.phhs", "ann", everything), "utf-8")
    for record, hand in zip(books.records(), history.read(tmp_path), strict=True):
        dealt = in_position_order(record, record.players)
        assert hand.end().result.stacks == tuple(one.after for one in dealt)
        assert hand.players == tuple(one.name for one in dealt)
        assert not hand.differs


@pytest.mark.parametrize("name", ["hands.phhs", "hands.txt", "shuffles.json"])
@pytest.mark.parametrize("player", ["ann", None])
def test_each_person_gets_just_the_cards_that_they_saw(books, name, player):
    heading = r'(?m)^(?:\[\d+\]$|PokerStars Hand #|\{"number":\d+,"shuffle")'
    text = books.export(name, player).replace(FORGED_FLOP, "").replace(safe_name(FORGED_FLOP), "")
    text = re.sub(r"Table '.*'|table = .*", "", text.partition('"shuffles": [')[0])
    for record, part in zip(books.records(), re.split(heading, text)[1:], strict=True):
        seen = record.view(player)
        shown = [card for one in seen.players for card in one.cards or ()]
        cards = re.findall(r"(?<![A-Za-z])(?:[2-9TJQKA][cdhs])+(?![\w])", part)
        assert set(parse_cards(" ".join(cards))) == set(
            map(Card.parse, [*seen.board, *(seen.hole or ()), *shown])
        )


def three_handed():
    cards = "Ah Kd 7c As Kh 2d Ac 9d 5s 3h Jc"
    books = Books("holdem", "cash", players="", cards=cards, min_buy_in=10)
    for name, amount in (("ann", 50), ("bo", 1000), ("cy", 1000)):
        books.sit(name, amount=amount)
    books.move("ann", "deal")
    return books


SIDE_POT = """\
PokerStars Hand #1768507445000101:  Hold'em No Limit (5/10) - \
2026/01/15 20:04:05 UTC [2026/01/15 15:04:05 ET]
Table 'holecard 6012faf8' 9-max Seat #3 is the button
Seat 1: ann (50 in chips)
Seat 2: bo (1000 in chips)
Seat 3: cy (1000 in chips)
ann: posts small blind 5
bo: posts big blind 10
*** HOLE CARDS ***
Dealt to bo [Kd Kh]
cy: raises 20 to 30
ann: raises 20 to 50 and is all-in
bo: calls 40
cy: calls 20
*** FLOP *** [Ac 9d 5s]
bo: bets 20
cy: calls 20
*** TURN *** [Ac 9d 5s] [3h]
bo: checks
cy: checks
*** RIVER *** [Ac 9d 5s 3h] [Jc]
bo: bets 100
cy: folds
Uncalled bet (100) returned to bo
*** SHOW DOWN ***
bo: shows [Kd Kh] (a pair of Kings)
ann: shows [Ah As] (three of a kind, Aces)
bo collected 40 from side pot
ann collected 150 from main pot
*** SUMMARY ***
Total pot 190 Main pot 150. Side pot 40. | Rake 0
Board [Ac 9d 5s 3h Jc]
Seat 1: ann (small blind) showed [Ah As] and won (150) with three of a kind, Aces
Seat 2: bo (big blind) showed [Kd Kh] and won (40) with a pair of Kings
Seat 3: cy (button) folded on the River



"""


def test_a_hand_with_a_side_pot_reads_as_trackers_expect():
    books = three_handed().play("raise_to:30 raise_to:50 call call raise_to:20 call")
    assert books.play("check check raise_to:100 fold").export("hands.txt", "bo") == SIDE_POT


def test_when_all_fold_to_the_big_blind_5_is_returned_and_10_collected():
    text = three_handed().play("fold fold").export("hands.txt")
    assert "Uncalled bet (5) returned to bo\nbo collected 10 from pot\n" in text
    assert "Total pot 10 | Rake 0" in text


def test_chat_and_open_or_void_hands_stay_out():
    books = three_handed().play("call")
    books.do("ann", commands.Chat("good luck"))
    assert books.export("hands.txt") == ""
    books.do("ann", commands.Close())
    assert books.records()[0].view().result.void
    assert books.export("hands.txt") == books.export("hands.phhs") == ""


@pytest.mark.parametrize("name", GAMES["holdem"].exports)
def test_no_export_gives_away_the_invitation(name):
    books = three_handed().play("fold fold")
    assert books.table_id not in books.export(name, "ann")


def test_a_long_export_is_made_as_it_is_read():
    source = three_handed().play("fold fold").source()
    source.deals = partial(cycle, list(source.deals()))
    for name in ("hands.phhs", "hands.txt", "shuffles.json"):
        assert len(list(islice(FORMATS[name].write(source, "ann"), 5))) == 5


@pytest.mark.parametrize("name", HOSTILE)
def test_a_name_in_the_text_looks_as_it_was_typed(name):
    assert safe_name(name).replace("\xa0", " ").strip() == name


@pytest.mark.parametrize(
    ("utc", "eastern"),
    [("2026-03-08 06:59", "2026/03/08 01:59"), ("2026-03-08 07:00", "2026/03/08 03:00")],
)
def test_eastern_time_changes_with_new_yorks_clocks(utc, eastern):
    books = Books("holdem", players="ann bo")
    books.now = datetime.fromisoformat(utc).replace(tzinfo=UTC).timestamp()
    books.move("ann", "deal")
    assert f"[{eastern}:00 ET]" in books.play("fold").export("hands.txt")


def test_a_tournaments_hands_have_a_tournaments_heading_with_their_level():
    books = Books("holdem", "tournament", "ann bo", level_time=100)
    books.move("ann", "deal")
    books.play("fold")
    books.now += 350
    books.wait()
    heading, table = books.play("fold").export("hands.txt").split("\n\n\n\n")[1].splitlines()[:2]
    assert ": Tournament #1611856633, Freeroll  Hold'em No Limit - Level IV (40/80) - " in heading
    assert table == "Table '1611856633 1' 9-max Seat #1 is the button"
    hands = tomllib.loads(books.export("hands.phhs")).values()
    assert [(hand["event"], hand["level"]) for hand in hands] == [
        ("Tournament #1611856633", 1),
        ("Tournament #1611856633", 4),
    ]


@pytest.mark.parametrize("seed", range(4))
def test_a_hand_written_and_read_again_offers_the_same_moves_at_every_turn(seed, tmp_path):
    rng = random.Random(seed)
    for _ in range(60):
        rules, how = random_hand(rng)
        missed = [seat for seat in range(len(how["stacks"])) if rng.random() < 0.1]
        deal, offered = deal_on(terms_under(rules, missed=missed, **how), Deck()), []
        while (seat := deal.to_act) is not None:
            offered.append(deal.legal(seat))
            deal.apply(seat, action_for(*random_move(rng, offered[-1])))
        (tmp_path / "hand.phh").write_text(history.to_phh(deal))
        [hand] = history.read(tmp_path)
        assert [again.legal(again.to_act) for again in hand][:-1] == offered
        assert not hand.differs


def test_the_least_raise_doubles_our_straddle_but_not_another_programs(tmp_path):
    deal = holdem.Deal(holdem.Rules(straddle=20), stacks=[500] * 4, button=3, deck=Deck())
    ours = history.to_phh(deal)
    for text, least in (ours, 40), (ours.replace("_full_straddle = true", ""), 30):
        (tmp_path / "hand.phh").write_text(text)
        [hand] = history.read(tmp_path)
        assert hand.start().legal(3)[-1].min == least
