"""`holecard advise`: the value of every move for one blackjack hand."""

import json
from collections.abc import Collection
from typing import Annotated

from typer import Argument, Option

from holecard.blackjack import Rules
from holecard.blackjack.moves import peeks_under
from holecard.blackjack.rules import surrenders_early
from holecard.cli.blackjack_odds import ShoeOption, describe, read_counts, read_first_round
from holecard.cli.options import JsonOption, RulesOption, SetOption
from holecard.odds.blackjack.shoe import ACE, RANKS, cards_of, one_upcard, read_ranks, read_shoe

_UPCARDS = {"1": "A", "11": "A", "ace": "A", "ten": "T"}


def command(
    hand: Annotated[
        list[str],
        Argument(
            metavar="HAND",
            help='Your cards, as in "T 6" or AsKd, or a total, as in 16 or "soft 18".',
        ),
    ],
    up: Annotated[str, Option("--up", metavar="CARD", help="The dealer's upcard.")],
    rules: RulesOption = None,
    sets: SetOption = None,
    shoe: ShoeOption = None,
    as_json: JsonOption = False,
) -> None:
    chosen, counts = read_first_round(rules, sets, shoe), read_counts(shoe)

    up = _UPCARDS.get(up.strip().lower(), up)
    upcard = one_upcard(*read_ranks(None, up))
    title, evs, insurance = _weigh(chosen, " ".join(hand), up, upcard, counts)
    best = max(evs, key=evs.__getitem__)
    if as_json:
        print(json.dumps({"best": best, "evs": evs, "insurance": insurance}))
        return
    print(describe(chosen, counts))
    print(f"{title} against {RANKS[upcard]}: {best}\n")
    for move in sorted(evs, key=evs.__getitem__, reverse=True):
        loss = "best" if move == best else f"costs {evs[best] - evs[move]:.6f}"
        print(f"  {move:<10}{evs[move]:+.6f}  {loss}")
    print(f"\nValues are per unit bet{_when(chosen, upcard, evs)}.")
    if insurance is not None:
        print(f"Insurance is worth {insurance:+.6f}: {'take' if insurance > 0 else 'decline'} it.")


def _when(rules: Rules, upcard: int, moves: Collection[str]) -> str:
    if not peeks_under(rules, *cards_of([upcard])):
        return ""
    if "surrender" in moves and surrenders_early(rules):
        return ", before the dealer peeks, since that is when you may surrender"
    return ", once the dealer has no natural"


def _weigh(
    rules: Rules, hand: str, up: str, upcard: int, counts: list[int] | None
) -> tuple[str, dict[str, float], float | None]:
    """The hand in words, its moves' values, and that of insurance where it is offered."""
    from holecard.odds.blackjack.chart import total_line
    from holecard.odds.blackjack.exact import action_evs, insurance_ev
    from holecard.odds.blackjack.totals import average_evs, hands_making, read_total

    if line := read_total(hand):
        shoe = read_shoe(rules, counts)
        hands = hands_making(rules, line, upcard, shoe)
        evs, size = average_evs(rules, hands, up, shoe), 2
        title = f"{line[0].capitalize()} {line[1]} (on average over {', '.join(hands)})"
    else:
        evs, hands = action_evs(rules, hand, up, counts), {hand: 1}
        [ranks] = read_ranks(None, hand)
        size = len(ranks)
        title = "{} ({} {})".format(" ".join(RANKS[rank] for rank in ranks), *total_line(ranks))
    if not (rules.insurance and upcard == ACE and size == 2):
        return title, evs, None
    return title, evs, sum(hands[held] * insurance_ev(rules, held, counts) for held in hands)
