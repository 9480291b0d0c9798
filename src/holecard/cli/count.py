"""`holecard count`: how good a counting system is."""

from msgspec import json

from holecard.cli.blackjack_odds import describe, read_first_round
from holecard.cli.counting import CountOption, how_it_is_read
from holecard.cli.options import JsonOption, RulesOption, SetOption


def command(
    rules: RulesOption = None,
    sets: SetOption = None,
    count: CountOption = "hi-lo",
    as_json: JsonOption = False,
) -> None:
    chosen = read_first_round(rules, sets)

    from holecard.odds.blackjack.ratings import rate
    from holecard.odds.blackjack.shoe import RANKS
    from holecard.odds.blackjack.systems import read_system

    system = read_system(count)
    rating = rate(chosen, system)
    if as_json:
        print(json.encode(rating).decode())
        return
    print(describe(chosen), f"Count {system.name}", "", sep="\n")
    print(f"{'Card':<4}{'Tag':>6}{'Effect of removal':>20}")
    for rank, tag, effect in zip(RANKS, system.tags, rating.effects, strict=True):
        print(f"{rank:<4}{f'{tag:+g}' if tag else 0:>6}{effect:>+20.4%}")
    print(f"\nBetting correlation    {rating.betting_correlation:.3f}")
    print(f"Insurance correlation  {rating.insurance_correlation:.3f}")
    print(f"Playing efficiency     {rating.playing_efficiency:.3f}\n")
    print(how_it_is_read(system, chosen))
    print("An effect is exact: what one card fewer in the full shoe adds to the player's edge.")
    print("The efficiency is an estimate, by convention for one deck with 20 cards unseen.")
