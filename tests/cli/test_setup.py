import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from holecard import InvalidInput
from holecard.cli.rules import MEANINGS
from holecard.cli.setup import read_setup
from holecard.errors import Caveat
from holecard.table.chips import to_chips, to_units
from holecard.table.games import GAMES
from holecard.table.presets import preset

FILE = 'preset = "home"\ndecks = 2 # café\nnatural_pays = "6:5"\n\n[settings]\nstack = 7.5\n'
KEYS = sorted({k for g in GAMES.values() for k in (*g.settings, *g.rules.__struct_fields__)})


@pytest.mark.parametrize(
    ("text", "units"),
    [
        *((text, 10_000_00) for text in ("10000", "10,000", "１０，０００", " 10 000", "१००००")),
        *((text, 50_00) for text in ("$50", "50 €", "₩ 50", "50원", "50 chips", "＄５０")),
        ("2.5K", 2_500_00),
        ("7.5", 7_50),
        (".25", 25),
        ("1,00,000", 100_000_00),
        ("-2.50", -2_50),
    ],
)
def test_chips_are_read_as_people_type_them(text, units):
    assert to_units(text, 2) == units


@pytest.mark.parametrize(
    "text", ["", "abc", "1,5", "0,250", "1e3", "0.001", "nan", "9" * 41, "1.2.3", "$", "5$5"]
)
def test_what_is_no_amount_is_refused(text):
    with pytest.raises(InvalidInput):
        to_units(text, 2)


def test_chips_are_written_with_no_needless_zeros():
    assert [to_chips(n, 2) for n in (10_000_00, 7_50, -25, 0)] == ["10000", "7.5", "-0.25", "0"]


@given(st.integers(-(10**14), 10**14), st.integers(0, 4))
def test_an_amount_reads_back(units, decimals):
    assert to_units(to_chips(units, decimals), decimals) == units


def test_the_presets_are_as_published():
    home, classic = preset("blackjack", "home"), preset("blackjack", "classic")
    assert (home.settings.bank, home.settings.seats, home.rules.ties) == (10_000_00, 5, "dealer")
    assert (classic.settings.stack, classic.rules.decks, classic.rules.max_hands) == (None, 1, 1)
    assert preset("holdem", "tournament").settings.stack == 1500


def test_blinds_with_decimals_give_the_table_decimals():
    setup = read_setup("holdem", None, ["small_blind=0.25", "big_blind=0.50"])
    assert (setup.rules.small_blind, setup.rules.big_blind) == (25, 50)
    assert (setup.settings.decimals, setup.settings.stack, setup.settings.min_bet) == (
        2,
        100_000,
        1,
    )


H17, NO_DAS = {"dealer_hits_soft_17": True}, {"double_after_split": False}
BOTH = {"side_bets": ["perfect_pairs", "21+3"]}


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("6D H17 DAS LS 6:5", H17 | {"natural_pays": "6:5"}),
        ("6d/h17/das/ls/6:5", H17 | {"natural_pays": "6:5"}),
        ("2 decks, S17, no DAS, no surrender", NO_DAS | {"decks": 2, "surrender": "none"}),
        ("single deck; dealer hits soft 17; NDAS; LS", H17 | NO_DAS | {"decks": 1}),
        (
            "8D DAS LS RSA D9 ENHC",
            {"decks": 8, "resplit_aces": True, "double_on": "9-11", "dealer_peeks": False},
        ),
        (
            "DAS LS SPL2 BJ pays 6 to 5, 80% pen",
            {"max_hands": 3, "natural_pays": "6:5", "penetration": 0.8},
        ),
        ("casino 6/5 3/6 max_hands=2", {"natural_pays": "6:5", "penetration": 0.5, "max_hands": 2}),
        (
            "DAS ES10 ENHC OBO D8",
            {
                "surrender": "early_ten",
                "dealer_peeks": False,
                "original_bets_only": True,
                "double_on": "8-11",
            },
        ),
        ("DAS, early surrender, six-card Charlie", {"surrender": "early", "charlie": 6}),
        ("DAS LS 21+3 Perfect Pairs 3 boxes", BOTH | {"boxes": 3}),
        ("DAS LS side_bets=pp,21+3 5CC", BOTH | {"charlie": 5}),
    ],
)
@pytest.mark.filterwarnings("error")
def test_a_line_of_shorthand_is_read_as_counters_mean_it(line, meant):
    assert read_setup("blackjack", line) == preset("blackjack", None, meant)


def test_side_bets_add_up_from_one_word_to_the_next_and_come_from_a_file(tmp_path):
    (file := tmp_path / "table.toml").write_text('side_bets = ["PP", "21+3"]\ndouble_on = 11\n')
    meant = preset("blackjack", None, BOTH | {"double_on": "11"})
    assert read_setup("blackjack", str(file)) == meant
    assert read_setup("blackjack", None, ["PP", "21+3", "D11"]) == meant


@pytest.mark.parametrize("change", ["side_bets=lucky", "side_bets=7", "charlie=4", "boxes=4"])
def test_a_side_bet_a_charlie_or_boxes_that_no_table_has_are_refused(change):
    with pytest.raises(InvalidInput, match=f"{change.partition('=')[0]} must be"):
        read_setup("blackjack", None, [change])


def test_a_line_that_says_nothing_of_surrender_is_told_what_was_assumed():
    with pytest.warns(Caveat, match=r"LS \(surrender\) is assumed. Add NS") as notices:
        assert read_setup("blackjack", "6D H17 DAS") == preset("blackjack", None, H17)
    assert len(notices) == 1


@pytest.mark.parametrize(
    ("changes", "meant"),
    [
        (["h17=true", "H17", "s17=no", "h17=1", "dealer hits soft 17=Y"], H17),
        (["das=false", "ndas", "no-das=true", "DAS=off"], NO_DAS),
        (["surrender=no", "surrender=false", "ls=false", "NS"], {"surrender": "none"}),
        (["surrender=yes", "surrender=LS", "double_on=any two"], {}),
        (["penetration=50%", "pen=0.5", "penetration=4/8", "pen=50 %"], {"penetration": 0.5}),
        (["natural_pays=6/5", "bj=6 to 5", "natural_pays=1.2", "6:5"], {"natural_pays": "6:5"}),
        (["double_on=9–11", "double=9,10,11", "d9=yes"], {"double_on": "9-11"}),
        (["double_on=11", "D11"], {"double_on": "11"}),
        (["surrender=es10", "surrender=early ten", "ES vs 10"], {"surrender": "early_ten"}),
        (["charlie", "charlie=yes", "charlie=5", "5 card charlie"], {"charlie": 5}),
        (["charlie=none", "no charlie", "side_bets=none"], {}),
        (["side_bets=perfect_pairs,21+3", "side_bets=21+3, Perfect Pairs", "PP 21+3"], BOTH),
        (["clock=2 min", "clock=120s"], {"clock": 120}),
        (["clock=off", "clock=none"], {"clock": 0}),
        (["stack=$2,000", "buy-in=2k"], {"stack": 2000_00}),
    ],
)
def test_a_change_is_read_in_the_words_that_players_use(changes, meant):
    for change in changes:
        assert read_setup("blackjack", None, [change]) == preset("blackjack", None, meant), change


@pytest.mark.parametrize(
    ("rules", "sets"),
    [("1/2", []), ("NL $1/$2", []), (None, ["blinds=1/2", "ante=no"]), (None, ["sb=1", "BB=2"])],
)
def test_blinds_are_read_as_a_pair(rules, sets):
    meant = preset("holdem", None, {"small_blind": 1, "big_blind": 2})
    assert read_setup("holdem", rules, sets) == meant


PLO = {"variant": "omaha", "limit": "pot"}
ONE_TWO = {"small_blind": 1, "big_blind": 2}


@pytest.mark.parametrize(
    ("lines", "name", "meant"),
    [
        (["omaha", "PLO", "pot-limit Omaha", "omaha/pot", "Omaha PL"], "omaha", {}),
        (["PLO 1/2", "$1/$2 pot limit omaha", "omaha 1-2"], "omaha", ONE_TWO),
        (["PLO 5/8"], "omaha", {"big_blind": 8}),
        (["PLO8", "Omaha hi-lo", "pot limit omaha 8"], "omaha", {"variant": "omaha_hi_lo"}),
        (["Big O", "five card Omaha hi lo"], "omaha", {"variant": "omaha_five_hi_lo"}),
        (["omaha NL", "no limit omaha"], "omaha", {"limit": "no"}),
        (["short_deck", "Short Deck", "6+", "SD"], "short_deck", {}),
        (["6+ 1/2", "short deck blinds 1/2"], "cash", ONE_TWO | {"variant": "short_deck"}),
        (["limit hold'em", "fixed-limit", "FLH"], "cash", {"limit": "fixed"}),
        (["NLH", "no-limit hold'em", "NL"], "cash", {}),
        (["tournament PLO"], "tournament", PLO),
        (["1/2 games=nlh,plo"], "cash", ONE_TWO | {"games": ["texas/no", "omaha/pot"]}),
    ],
)
def test_a_line_may_name_the_game_as_players_do(lines, name, meant):
    for line in lines:
        assert read_setup("holdem", line) == preset("holdem", name, meant), line


def test_the_game_may_be_set_by_a_key_or_in_a_file(tmp_path):
    (tmp_path / "ours.toml").write_text(
        'variant = "PLO"\ngames = ["6+", "omaha/pot"]\nrabbit = true'
    )
    meant = preset("holdem", None, PLO | {"games": ["short_deck", "omaha/pot"], "rabbit": True})
    assert read_setup("holdem", str(tmp_path / "ours.toml")) == meant
    assert read_setup("holdem", None, ["plo", "games=6+, omaha/pot", "rabbit=on"]) == meant


@pytest.mark.parametrize(
    ("line", "told"), [("PLO NLH", "sets 'variant' twice"), ("PLO 1/2 stud", "'stud' is not")]
)
def test_a_line_with_two_games_or_an_unknown_one_is_refused(line, told):
    with pytest.raises(InvalidInput, match=told):
        read_setup("holdem", line)


def test_a_file_may_use_the_same_words(tmp_path):
    (tmp_path / "ours.toml").write_text("H17 = true\nsurrender = false\nnatural_pays = 1.2\n")
    meant = preset("blackjack", None, H17 | {"surrender": "none", "natural_pays": "6:5"})
    assert read_setup("blackjack", str(tmp_path / "ours.toml")) == meant


@pytest.mark.parametrize(
    ("command", "names"),
    [
        (
            "simulate --rounds 1k --set min_bet=25 --set max_bet=100 --set pen=50%",
            "min_bet, max_bet",
        ),
        ("edge --set seats=7 --set penetration=0.5 --set decks=1", "seats, penetration"),
        ("advise T6 --up T --set decks=2 --shoe 4,4,4,4,4,4,4,4,4,16", "decks"),
        ("chart --set bank=100", "bank"),
        ("match caller raiser --hands 4 --set level_time=60 --set stack=500", "level_time"),
    ],
)
def test_a_command_says_which_keys_do_not_apply_to_it(in_process, command, names):
    done = in_process(*command.split())
    assert done.returncode == 0
    assert f"[WARNING] These do not apply here, and are ignored: {names}.\n" in done.stderr


def test_the_rules_command_lists_every_key_as_set_takes_it_back(holecard):
    listed = json.loads(holecard("rules", "--json").stdout)
    assert sorted({key for values in listed.values() for key in values}) == KEYS == sorted(MEANINGS)
    for game, values in listed.items():
        sets = [f"{key}={value}" for key, value in values.items()]
        assert read_setup(game, None, sets) == preset(game)


def test_the_rules_command_shows_what_was_understood(in_process):
    lines = in_process("rules", "Hold'em", "--rules", "0.25/0.50").stdout.splitlines()
    rows = [line.split()[:2] for line in lines]
    assert ["small_blind", "0.25"] in rows
    assert ["stack", "1000"] in rows


@given(
    st.sampled_from(list(GAMES)),
    st.lists(st.sampled_from([*"0126d:/%=,. $", "h17", "no", "pen", "blinds"])),
)
@pytest.mark.filterwarnings("ignore:.*assumed")
def test_any_line_gives_a_setup_or_our_own_error(game, pieces):
    try:
        assert read_setup(game, "".join(pieces)).game == game
    except InvalidInput as error:
        assert error.code


def test_set_reads_each_kind_of_value():
    sets = ["Decks = 2", "dealer-peeks=no", "penetration=0.5", "surrender=none", "stack=none"]
    setup = read_setup("blackjack", "Casino", sets)
    changes = {"decks": 2, "dealer_peeks": False, "penetration": 0.5, "surrender": "none"}
    assert setup == preset("blackjack", "casino", changes | {"stack": None})


@pytest.mark.parametrize(
    "saved",
    [
        FILE.encode(),
        f"```toml\n{FILE}```\n".encode(),
        FILE.encode("utf-8-sig"),
        FILE.encode("utf-16"),
        FILE.encode("cp1252"),
        FILE.replace("home", "ｈｏｍｅ").encode(),
        FILE.replace("\n", "\r\n").encode(),
        FILE.replace('"home"', "“home”").encode(),
    ],
)
@pytest.mark.filterwarnings("ignore:.*Windows-1252")
def test_a_rules_file_reads_however_it_was_saved(tmp_path, saved):
    (tmp_path / "ours.toml").write_bytes(saved)
    setup = read_setup("blackjack", str(tmp_path / "ours.toml"), ["decks=3"])
    assert setup == preset("blackjack", "home", {"decks": 3, "natural_pays": "6:5", "stack": 750})


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"decks = ", "not valid TOML"),
        (b"decks = 1\n[rules]\ndecks = 2", "sets 'decks' twice"),
        (b"", "sets no rules"),
        (b"dekcs = 2", "Did you mean decks"),
        (b"decks = [1]", "decks must be a whole number"),
        (b"stack = true", "is not a number"),
        (b"\x00\x01\x02", "not a text file"),
        pytest.param(b"#" * 70_000, "over the limit", id="long"),
        pytest.param(b"a = " + b"[" * 9000, "not valid TOML", id="deep"),
    ],
)
def test_a_wrong_file_is_told_why(tmp_path, content, cause):
    (tmp_path / "ours.toml").write_bytes(content)
    with pytest.raises(InvalidInput, match=cause):
        read_setup("blackjack", str(tmp_path / "ours.toml"))


@pytest.mark.parametrize(
    ("rules", "sets", "cause"),
    [
        ("casnio", [], "Did you mean casino"),
        ("missing.toml", [], "Cannot read"),
        (None, ["decks"], "key=value"),
        (None, ["surender=none"], "Did you mean surrender"),
        (None, ["big_blind=2"], "no rule or setting 'big_blind'"),
        (None, ["penetration=0,75"], "has a comma"),
        (None, ["penetration=3/0"], "must be a number"),
        (None, ["h17=maybe"], "h17 must be one of true, false, not 'maybe'"),
        (None, ["doa=false"], "doa must be one of true, not"),
        (None, ["home"], "key=value"),
        ("6D H17 S17", [], "sets 'dealer_hits_soft_17' twice"),
        ("6D H17 XYZ", [], "'xyz' is not a word for a rule"),
        ("6D ES LS", [], "sets 'surrender' twice"),
        ("h17/6d.toml", [], "Cannot read"),
        (None, ["decks=many"], "decks must be a number"),
        (None, ["min_bet=0.5"], "whole number of chips"),
        (None, ["stack=-5"], "stack cannot be negative"),
        (None, ["seats=8"], "from 1 to 7"),
        (None, ["min_bet=2000"], "min_bet cannot be more than max_bet"),
    ],
)
def test_a_wrong_rule_is_told_why(rules, sets, cause):
    with pytest.raises(InvalidInput, match=cause):
        read_setup("blackjack", rules, sets)


@given(
    st.sampled_from(list(GAMES)),
    st.dictionaries(
        st.sampled_from(KEYS) | st.text(max_size=5),
        st.text() | st.integers() | st.floats() | st.booleans() | st.none() | st.lists(st.none()),
        max_size=3,
    ),
)
def test_any_rules_give_a_setup_or_our_own_error(game, changes):
    sets = [f"{key}={value}" for key, value in changes.items()]
    for read in (lambda: read_setup(game, None, sets), lambda: preset(game, None, changes)):
        try:
            assert read().game == game
        except InvalidInput as error:
            assert error.code
