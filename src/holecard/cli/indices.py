"""`holecard indices`: the plays that change with a count."""

import json
from dataclasses import asdict
from typing import Annotated

from typer import Option

from holecard.blackjack.rules import cut_card
from holecard.cli.blackjack_odds import read_rules
from holecard.cli.counting import CountOption, SpreadOption, dealt_line, how_it_is_read
from holecard.cli.options import JsonOption, RulesOption, SetOption
from holecard.deal import check_whole
from holecard.errors import InvalidInput
from holecard.odds.blackjack.indices import MOST_INDICES, Index


def command(
    rules: RulesOption = None,
    sets: SetOption = None,
    count: CountOption = "hi-lo",
    spread: SpreadOption = "1-8",
    best: Annotated[
        int | None, Option("--best", metavar="N", help="Only so many, insurance among them.")
    ] = None,
    as_csv: Annotated[
        bool, Option("--csv", help="Print CSV, which can be edited and given to --indices.")
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """They are ranked by what each gains with a spread."""
    chosen = read_rules(rules, sets)

    from holecard.odds.blackjack.deviations import find_indices
    from holecard.odds.blackjack.indexfile import write_indices
    from holecard.odds.blackjack.spreads import read_spread
    from holecard.odds.blackjack.systems import read_system

    system, wanted = read_system(count), MOST_INDICES if best is None else best
    bets = read_spread(spread, system, chosen)
    check_whole("--best", wanted, 1, MOST_INDICES)
    if as_csv and as_json:
        raise InvalidInput("bad_option", "Choose one of --csv and --json.")
    indices = find_indices(chosen, system, bets).best(wanted)
    if as_json:
        insurance = indices.insurance
        answer = {
            "count": system.name,
            "balanced": system.balanced,
            "start": system.start(chosen.decks),
            "insurance": insurance and insurance.index,
            "insurance_gain": insurance and insurance.gain,
            "plays": [asdict(play) for play in indices.plays],
        }
        print(json.dumps(answer))
    elif as_csv:
        print(write_indices(indices), end="")
    else:
        print(dealt_line(chosen), f"Count {system.name}", "", sep="\n")
        print("Hand      Up  Index  At or above  Below      Exactly     Gain")
        print(*map(_row, indices.ranked()), "", how_it_is_read(system, chosen), sep="\n")
        print("It takes in every card shown, your own and the upcard too.")
        print("Exactly is the count at which the two moves are worth the same.")
        print(f"Gain is in least bets for 100 rounds, betting {bets.least} to {bets.top}.")
        print("Both come from exact values on average shoes, not from a simulation.")
        if not cut_card(chosen):
            print("These rules shuffle after every round, so a count can gain next to nothing.")


def _row(index: Index) -> str:
    play = f"{index.hand:<10}{index.up:<4}{index.whole:>+5}  {index.above:<13}{index.below:<11}"
    return f"{play}{index.index:>+z7.1f}{index.gain:>9.4f}"
