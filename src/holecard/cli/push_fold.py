"""`holecard push-fold`: all-in or fold with short stacks."""

import json
import math
import textwrap
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

from msgspec import to_builtins
from typer import Argument, Option

from holecard.cli.figures import print_columns, read_number, read_payouts
from holecard.cli.grid import show_grid
from holecard.cli.options import JsonOption, ThreadsOption
from holecard.cli.progress import progress_bar
from holecard.errors import InvalidInput, quoted

if TYPE_CHECKING:
    from holecard.solver.preflop.decisions import Decision, PushFold

_SEATS = ("UTG", "UTG+1", "UTG+2", "LJ", "HJ", "CO", "BTN", "SB", "BB")
_MOVES = {"fold": False, "push": True, "call": True}
_VERBS = {"push": "pushes", "call": "calls"}
_SUMMARY = ("seat", "after", "move", "chance", "share", "range")
_COLUMNS = 79


def command(
    stacks: Annotated[
        list[str],
        Argument(
            metavar="STACK STACK...",
            help="2 to 9 stacks in big blinds, before posting. The last is the big blind.",
        ),
    ],
    ante: Annotated[
        str | None, Option("--ante", metavar="A", help="What each pays, in big blinds.")
    ] = None,
    payouts: Annotated[
        str | None,
        Option(
            "--payouts", metavar="50,30,20", help="Play for these prizes by the ICM, not for chips."
        ),
    ] = None,
    at: Annotated[
        str | None,
        Option(
            "--at", metavar="LINE", help="Show the decision after these moves: 'fold, push, call'."
        ),
    ] = None,
    hand: Annotated[
        str | None,
        Option("--hand", metavar="HANDS", help="Show what each move is worth to these: A5s, 22+."),
    ] = None,
    threads: ThreadsOption = None,
    as_json: JsonOption = False,
) -> None:
    """It plays for chips, or for prizes."""
    chips = [read_number("A stack", stack) for stack in stacks]
    each = 0 if ante is None else read_number("The ante", ante)
    if ante and "%" in ante:
        each /= 100
    prizes = None if payouts is None else read_payouts(payouts, len(chips))
    place = _read_line(at or "", len(chips))

    from holecard.solver import push_fold
    from holecard.solver.preflop.starts import starts_in

    starts = [] if hand is None else starts_in(hand)
    with progress_bar("Solving", 100) as done:
        result = push_fold(
            chips,
            ante=each,
            payouts=prizes,
            threads=threads,
            progress=lambda share: done(int(100 * share)),
        )
    chosen = result.decision(*place)
    if as_json:
        node = {} if at is None and hand is None else {"node": to_builtins(chosen)}
        print(json.dumps(_as_json(result) | node))
        return
    _show_seats(result)
    for decision in _usual(result) if at is None else [chosen]:
        if decision.move != "stay":
            _show_range(result, decision, under_push=at is None and decision.move == "call")
    for decision in [chosen] if at is not None or hand else _drawn(result):
        print()
        _show_decision(result, decision, starts)
    print()
    _say(_basis(result))


def _read_line(text: str, seats: int) -> tuple[int, list[int]]:
    """The seat to act, and those that are in."""
    moves = text.lower().replace(",", " ").split()
    if not set(moves) <= set(_MOVES) or len(moves) >= max(seats, 1):
        raise InvalidInput(
            "bad_line",
            "--at takes fold, push or call for each seat in turn, {most} at most, not {text}.",
            most=seats - 1,
            text=quoted(text),
        )
    return len(moves), [seat for seat, move in enumerate(moves) if _MOVES[move]]


def _usual(result: "PushFold") -> Iterator["Decision"]:
    """Each seat's push when it is first in, followed by each later seat's call of that alone."""
    seats = len(result.stacks)
    for first in range(seats):
        if (push := result.decision(first)).move != "stay":
            yield push
            calls = (result.decision(seat, [first]) for seat in range(first + 1, seats))
            yield from (call for call in calls if call.move != "stay")


def _drawn(result: "PushFold") -> list["Decision"]:
    return list(_usual(result))[: 2 if len(result.stacks) == 2 else 1]


def _as_json(result: "PushFold") -> dict[str, object]:
    keys = ("push", "call", "ev", "exploitability", "gains", "samples")
    ranges = [{key: getattr(one, key) for key in _SUMMARY} for one in _usual(result)]
    figures = {key: getattr(result, key) for key in keys}
    return {**figures, "exact": not result.samples, "basis": _basis(result), "ranges": ranges}


def _name(result: "PushFold", seat: int) -> str:
    return _SEATS[seat - len(result.stacks)]


def _value(result: "PushFold", value: float) -> str:
    return f"{value:z,.4f}" if result.payouts else f"{value:+z.4f}"


def _gain(gain: float) -> str:
    """Rounded up, since it is given as a bound."""
    return f"{math.ceil(gain * 1e6) / 1e6:.6f}"


def _show_seats(result: "PushFold") -> None:
    from holecard.solver import icm

    columns = {
        "Seat": [_name(result, seat) for seat in range(len(result.stacks))],
        "Stack": [f"{stack:g}" for stack in result.stacks],
        "Pushes": [*(f"{share:.1%}" for share in result.push), ""],
    }
    if result.payouts:
        before = icm(result.stacks, result.payouts)
        columns["Prize before"] = [_value(result, value) for value in before]
    heading = "Prize after" if result.payouts else "Wins (bb)"
    columns[heading] = [_value(result, value) for value in result.ev]
    columns["Could gain"] = list(map(_gain, result.gains))
    print_columns([list(columns), *zip(*columns.values(), strict=True)])


def _show_range(result: "PushFold", decision: "Decision", under_push: bool) -> None:
    hands = decision.range.replace(",", ", ") or "no hand"
    lead = f"{_name(result, decision.seat)} {_VERBS[decision.move]} {decision.share:.1%}"
    print(end="" if under_push else "\n")
    _say(f"{'  ' * under_push}{lead}: {hands}", indent="      ")


def _show_decision(result: "PushFold", decision: "Decision", starts: list[str]) -> None:
    seat, ins = _name(result, decision.seat), [_name(result, one) for one in decision.after]
    where = f"against {', '.join(ins)}" if ins else "first in"
    if decision.move == "stay":
        print(f"{seat} has no choice here: it has nothing more to put at risk.")
        return
    print(f"{seat}, {where}: {decision.chance:.2%} of deals")
    if not starts:
        shares = {"fold": 1 - decision.share, decision.move: decision.share}
        show_grid(shares, {name: (1 - often, often) for name, often in decision.strategy.items()})
        return
    rows = [["Hand", "Goes in", decision.move.capitalize(), "Fold", "Difference"]]
    for name in starts:
        all_in, fold = decision.all_in[name], decision.fold[name]
        values = _value(result, all_in), _value(result, fold), f"{all_in - fold:+z,.4f}"
        rows.append([name, f"{decision.strategy[name]:.0%}", *values])
    print_columns(rows)


def _basis(result: "PushFold") -> str:
    unit = "in prizes" if result.payouts else "big blinds"
    words = [
        f"No seat can gain more than {_gain(result.exploitability)} {unit} a hand by other play,",
        "where the only moves are all-in and fold.",
    ]
    if result.samples:
        words.append(
            "That and the values rest on a model: showdowns of three or more are sampled "
            f"({result.samples:,} deals), and what one seat's move says of the other cards is "
            "approximated."
        )
    else:
        words.append("Equities and card removal are exact.")
    if result.payouts:
        words.append("Stacks after the hand are valued by the ICM.")
    return " ".join(words)


def _say(text: str, indent: str = "") -> None:
    print(textwrap.fill(text, _COLUMNS, subsequent_indent=indent, break_on_hyphens=False))
