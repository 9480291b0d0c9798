"""`holecard equity`: the share of the pot that hold'em hands and ranges win."""

import json
from typing import TYPE_CHECKING, Annotated

from msgspec import to_builtins
from typer import Argument, Option

from holecard.cards import parse_cards
from holecard.cli.counts import combos_text, read_count
from holecard.cli.options import JsonOption, SeedOption, ThreadsOption
from holecard.cli.progress import progress_bar
from holecard.errors import InvalidInput

if TYPE_CHECKING:
    from holecard.odds.holdem import Equity

_LABEL_WIDTH = 36


def _part(flag: str, text: str) -> object:
    return Option(flag, help=text, rich_help_panel="Break it down")


def command(
    hands: Annotated[
        list[str],
        Argument(
            metavar="HAND HAND...",
            help="2 to 9 hands or ranges: AsKs, 'QQ+,AKo', A2s-A5s, 15%, random, 'AA,KK:0.5'.",
        ),
    ],
    variant: Annotated[
        str,
        Option(
            "--variant",
            metavar="NAME",
            help="texas, omaha, omaha_five, omaha_hi_lo, omaha_five_hi_lo or short_deck. "
            "In Omaha, a hand is its cards or random.",
        ),
    ] = "texas",
    board: Annotated[
        str, Option("--board", metavar="CARDS", help="The 3, 4 or 5 cards dealt so far.")
    ] = "",
    dead: Annotated[
        str, Option("--dead", metavar="CARDS", help="Cards that are out of the deck.")
    ] = "",
    samples: Annotated[
        str | None,
        Option("--samples", metavar="N", help="Sample this many deals: 5000000, 5e6 or 5M."),
    ] = None,
    exact: Annotated[
        bool, Option("--exact", help="Count every deal, even if that takes minutes.")
    ] = False,
    outs: Annotated[bool, _part("--outs", "Name each known hand's outs.")] = False,
    by_card: Annotated[bool, _part("--by-card", "Equity on each turn or river card.")] = False,
    by_hand: Annotated[bool, _part("--by-hand", "The equity of each hand in a range.")] = False,
    made: Annotated[bool, _part("--made", "What each side has made, and its draws.")] = False,
    seed: SeedOption = None,
    threads: ThreadsOption = None,
    as_json: JsonOption = False,
) -> None:
    """It is exact if that is quick, or else sampled."""
    if exact and samples is not None:
        raise InvalidInput("bad_flags", "Give --exact or --samples, not both.")

    from holecard.holdem.variant import VARIANTS
    from holecard.odds.holdem import equities
    from holecard.odds.holdem.showdown import sides_of
    from holecard.odds.holdem.spots import combos_in

    hands = list(map(str, sides_of(hands)))
    showdown = equities.read_question(hands, board, dead, variant)
    combos = [combos_in(hand, variant) for hand in hands]
    of_hands = [size / combos_in("random", variant) for size in combos]
    count = None if samples is None else read_count("--samples", samples, equities.MAX_SAMPLES)
    asking = None
    if outs or by_card or by_hand or made or not showdown.to_come:
        from holecard.cli.equity_asking import Asking
        from holecard.odds.holdem.spots import read_spot

        asking = Asking(read_spot(hands, board, dead, variant), outs, by_card, by_hand, made)
    parts = asking.job(count, exact, seed) if asking else None
    if count is not None:
        job = equities.sampled_job(showdown, count, seed)
    else:
        job = equities.exact_job(showdown) if exact else equities.quick_job(showdown, seed)
    with progress_bar("Counting" if job.exact else "Sampling", job.size) as progress:
        result = equities.run(job, threads, progress)
    labels = [_label(hand) for hand in hands]
    sections = asking.sections(labels, parts, threads) if asking else []
    if as_json:
        sizes = {"combos": combos, "shares_of_hands": of_hands}
        more = {key: value for section in sections for key, value in section.data.items()}
        print(json.dumps({"hands": hands, **to_builtins(result), **sizes, **more}))
        return
    for name, cards in (("Board", parse_cards(board)), ("Dead", parse_cards(dead))):
        if cards:
            print(f"{name}:", *cards)
    _report(labels, result, combos, of_hands)
    if len(VARIANTS[variant].contests) > 1:
        print("A win is the whole pot, and a tie is any smaller part of it.")
    for section in sections:
        if section.lines:
            print("", *section.lines, sep="\n")


def _label(hand: str) -> str:
    text = " ".join(hand.split())
    return text if len(text) <= _LABEL_WIDTH else text[: _LABEL_WIDTH - 1] + "…"


def _report(
    labels: list[str], result: "Equity", combos: list[float], of_hands: list[float]
) -> None:
    columns = {
        "Equity": [f"{share:.3%}" for share in result.shares],
        "±": [f"{error:.3%}" for error in result.standard_errors],
        "Wins": [f"{wins / result.deals:.3%}" for wins in result.wins],
        "Ties": [f"{ties / result.deals:.3%}" for ties in result.ties],
        "Combos": [*map(combos_text, combos)],
        "Of hands": [f"{share:.2%}" for share in of_hands],
    }
    if result.exact:
        del columns["±"]
    if set(combos) == {1}:
        del columns["Combos"], columns["Of hands"]
    width = max(map(len, ["Hand", *labels]))
    for label, *cells in [("Hand", *columns), *zip(labels, *columns.values(), strict=True)]:
        print(f"{label:<{width}}", *(f"{cell:>9}" for cell in cells))
    if "Combos" in columns:
        print("Combos are counted by weight, before the cards seen elsewhere are taken out.")
    deals = f"{result.deals:,.15g} deal{'' if result.deals == 1 else 's'}"
    if result.exact:
        print(f"Exact, over {deals}.")
    else:
        print(f"Sampled from {deals}. ± is one standard error.")
