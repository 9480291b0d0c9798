"""`holecard edge`: the house edge of a blackjack table."""

import json
from typing import Annotated

from typer import Option

from holecard.cli.blackjack_odds import (
    ShoeOption,
    decks_in_words,
    describe,
    read_counts,
    read_first_round,
    side_bet_notes,
)
from holecard.cli.options import JsonOption, RulesOption, SetOption
from holecard.errors import InvalidInput


def command(
    rules: RulesOption = None,
    sets: SetOption = None,
    shoe: ShoeOption = None,
    side_bet: Annotated[
        str | None,
        Option("--side-bet", metavar="NAME", help="Of a side bet instead: perfect_pairs or 21+3."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    chosen, counts = read_first_round(rules, sets, shoe), read_counts(shoe)
    if side_bet is not None and counts:
        raise InvalidInput(
            "bad_shoe", "A side bet turns on suits, which --shoe does not give. Set decks instead."
        )

    from holecard.odds.blackjack.exact import round_ev
    from holecard.odds.blackjack.side_bets import side_bet_ev

    ev = round_ev(chosen, counts) if side_bet is None else side_bet_ev(chosen, side_bet)
    if as_json:
        print(json.dumps({"ev": ev, "house_edge": 0 - ev}))
        return
    print(f"{side_bet}, from {decks_in_words(chosen)}" if side_bet else describe(chosen, counts))
    print(f"House edge: {0 - ev:.4%}")
    player = "A player" if side_bet else "At best, a player"
    print(
        f"{player} {'wins' if ev > 0 else 'loses'} {abs(100 * ev):.2f} of every 100 bet, "
        "on average, in the first round from this shoe."
    )
    if side_bet is None and chosen.side_bets:
        left_out = ["The side bets are left out: they turn on suits, which --shoe does not give."]
        print(*left_out if counts else side_bet_notes(chosen), sep="\n")
