"""`holecard rules`: every key that `--set` and a rules file take."""

import json
from typing import Annotated, Any

from typer import Argument

from holecard.cli.options import GameName, JsonOption, RulesOption, SetOption

MEANINGS = {
    "decks": "1 to 8",
    "penetration": "the share dealt before a shuffle, as 0.75 or 75%; 0 shuffles every round",
    "dealer_hits_soft_17": "true or false",
    "dealer_peeks": "for a natural, under an ace or a ten",
    "natural_pays": "odds, such as 3:2 or 6:5",
    "ties": "push or dealer",
    "hit_on_21": "true or false",
    "double_on": "any, 8-11, 9-11, 9-12, 10-11, 11 or none",
    "double_after_split": "true or false",
    "max_hands": "after splitting, 1 to 4",
    "resplit_aces": "true or false",
    "hit_split_aces": "true or false",
    "surrender": "none, late, early, or early_ten, which is not against an ace",
    "insurance": "true or false",
    "original_bets_only": "with no peek, a dealer's natural takes only the first bet",
    "charlie": "5, 6 or 7 cards without busting win at once; 0 for none",
    "side_bets": "none, or any of perfect_pairs,21+3",
    "small_blind": "blinds=1/2 sets both",
    "big_blind": "0 for none",
    "ante": "paid by everyone",
    "big_blind_ante": "paid by the big blind alone",
    "straddle": "posted every hand on the big blind's left",
    "variant": "texas, omaha, omaha_five, omaha_hi_lo, omaha_five_hi_lo, short_deck; or PLO8, 6+",
    "limit": "no, pot or fixed; a fixed bet is the big blind, and twice that from the turn",
    "button_blind": "the button posts the big blind, and nobody the small one",
    "run_twice": "players who are all-in may agree to two boards",
    "seven_deuce": "in texas, paid by each player to one who wins with a seven and a two",
    "seats": "at the table",
    "decimals": "of a chip, 0 to 4",
    "stack": "the usual buy-in; in blackjack, none plays on credit",
    "min_bet": "the least bet",
    "max_bet": "the greatest bet",
    "boxes": "that one player may bet on, 1 to 3",
    "bank": "the house's chips; none has no limit",
    "min_buy_in": "for a seat or a rebuy",
    "max_buy_in": "for a seat, a rebuy or a top-up",
    "approval": "the host approves seats and chips",
    "coach": "players may ask the coach",
    "clock": "seconds for a decision; 0 for none",
    "time_bank": "each player's extra seconds",
    "seat_hold": "seconds until an absent player is cashed out; 0 for never",
    "deal_delay": "seconds after a showdown",
    "rebuys": "without them, play goes on until one is left",
    "level_time": "seconds between rises of the blinds; 0 for none",
    "ante_level": "the first level with a big-blind ante; 0 for none",
    "reveal_shuffles": "when the table closes",
    "games": "to play in turn, as in texas,omaha/pot; none plays the variant above",
    "dealers_choice": "the button picks from the games instead",
    "game_hands": "of each game in its turn; 0 for one round of the table",
    "straddles": "a player may choose to straddle",
    "rabbit": "a player may see the cards that would have come",
    "player_stats": "in the page, a tap on a player shows their statistics",
    "bomb_every": "hands to each bomb pot; 0 for only when the host calls one",
    "bomb_ante": "paid by everyone in a bomb pot, in big blinds",
    "bomb_boards": "in a bomb pot, 1 or 2",
}


def command(
    game: Annotated[
        GameName | None,
        Argument(help="By default, both."),
    ] = None,
    rules: RulesOption = None,
    sets: SetOption = None,
    as_json: JsonOption = False,
) -> None:
    """The values are those under --rules and --set. With those and no game, it is blackjack."""
    from holecard.table.games import GAMES

    games = [game or "blackjack"] if game or rules or sets else list(GAMES)
    listed = {name: _values(name, rules, sets) for name in games}
    if as_json:
        print(json.dumps(listed))
        return
    for number, (name, values) in enumerate(listed.items()):
        gap = "\n" if number else ""
        print(f"{gap}{name} (presets: {', '.join(GAMES[name].presets)})")
        for key, value in values.items():
            typed = (",".join(value) or None) if isinstance(value, tuple) else value
            print(f"  {key:<21}{str(typed).lower():<7} {_meaning(key)}")


def _values(game: str, rules: str | None, sets: list[str] | None) -> dict[str, Any]:
    """As they would be typed, so amounts are in chips."""
    from holecard.cli.setup import read_setup
    from holecard.table.chips import to_chips
    from holecard.table.games import GAMES
    from holecard.table.presets import amounts_of, values_of

    values = values_of(read_setup(game, rules, sets))
    for key in amounts_of(game):
        if values.get(key):
            values[key] = json.loads(to_chips(values[key], values["decimals"]))
    return {
        key: values[key] for key in (*GAMES[game].rules.__struct_fields__, *GAMES[game].settings)
    }


def _meaning(key: str) -> str:
    from holecard.cli.shorthand import OTHER_NAMES, SWITCHES

    words = [word.upper() for word, (rule, *_) in SWITCHES.items() if rule == key]
    words += [f"{name}=" for name, rule in OTHER_NAMES.items() if rule == key]
    return MEANINGS.get(key, "") + (f" (also {', '.join(words)})" if words else "")
