"""PHH's codes for the games, and our private fields for what PHH cannot say."""

_LIMITS = {"no": "N", "pot": "P", "fixed": "F"}
_VARIANTS = {
    "texas": "T",
    "short_deck": "S",
    "omaha": "O",
    "omaha_hi_lo": "O/8",
    "omaha_five": "O5",
    "omaha_five_hi_lo": "O5/8",
}
# PHH defines NT, FT, NS, PO and FO/8. The rest follow their pattern, so that another program
# refuses such a hand and does not play it as the wrong game.
CODES = {(v, limit): _LIMITS[limit] + code for v, code in _VARIANTS.items() for limit in _LIMITS}
GAMES = {code: game for game, code in CODES.items()}

DECIMALS = "_decimals"
TRIM_SHARED_ANTE = "_trim_shared_ante"
MISSED_BLINDS = "_missed_blinds"  # the part of each of the `antes` that is one
FULL_STRADDLE = "_full_straddle"  # the least raise doubles it, as it always does at our venue
BLIND_IS_A_BET = "_blind_is_a_bet"  # towards fixed limit's cap; in PokerKit it is not
DEAD_BLIND = "_dead_small_blind"  # which a pot limit counts
BOMB_POT = "_bomb_pot"  # the checks before the flop are only for other programs
SECOND_BOARD = "_second_board"  # whole
RUN_TWICE = "_run_twice"  # or else the two boards were dealt side by side
BOUNTY = "_seven_deuce"
# For a hand that was converted from a site's own format.
RAKE = "_rake"  # with it, the `winnings` are binding
FROM_SITE = "_from_site"
BOUNTIES = "_bounties"
ADDED = "_added"
ANY_SIZE = "_any_size"
THIRD_BOARD = "_third_board"
HERO = "_hero"  # the player, from 1, whose history it is
BLINDS = "_blind_units"  # the table's, where the hand's own do not show them
