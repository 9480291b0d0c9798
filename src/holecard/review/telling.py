"""A review in English, as lines for a terminal."""

import textwrap
from collections.abc import Iterator, Sequence

from holecard.printable import printable
from holecard.review.results import (
    Basis,
    Caveat,
    Choice,
    Decision,
    LeakKind,
    Omission,
    Range,
    Reason,
    Review,
    Summary,
)

_WIDTH = 100
_SHOWN = 5  # hands, and leaks
_BASES: dict[Basis, str] = {
    "tables": "the trained tables",
    "push_fold": "all-in or fold",
    "solver": "the solver",
    "equity": "exact equity against the range given",
}
_REASONS: dict[Reason, str] = {
    "multiway": "three or more began the street",
    "variant": "not Texas hold'em",
    "limit": "not no-limit",
    "two_boards": "two boards",
    "hidden_cards": "the cards are not in the file",
    "bounty": "playing for the seven-deuce bounty",
    "off_tables": "the tables have nothing like this line or these stacks",
    "stopped": "stopped",
}
_CAVEATS: dict[Caveat, str] = {
    "coarse": "coarse, with the turn and river simplified",
    "scaled": "at the nearest stacks and sizes",
    "rough_ranges": "the ranges are rough",
    "rare_line": "after a move that it hardly ever makes",
    "outside_range": "it would hardly have this hand here",
}
_OMISSIONS: dict[Omission, str] = {
    "rake": "the rake",
    "prizes": "a tournament's prizes",
    "bounty": "the seven-deuce bounty",
}
_LEAKS: dict[LeakKind, str] = {
    "tight_fold": "folding a hand worth playing",
    "loose_call": "calling with a hand to fold",
    "too_passive": "checking or calling with a hand to bet or raise",
    "too_aggressive": "betting or raising with a hand that should not",
    "wrong_size": "betting the wrong size",
}


def hand_lines(review: Review, label: str, *, whole: bool) -> Iterator[str]:
    """With `whole`, every move's value and the ranges too. Otherwise a line for each decision."""
    net = "unfinished" if review.net is None else f"net {review.net:+,.2f}"
    luck = f", of which all-in luck {review.luck:+,.2f}" if review.luck else ""
    yield f"## Hand {printable(label)}: {' '.join(review.hole)}, {net}{luck}"
    if not review.decisions:
        yield f"{printable(review.player)} had no decision to make."
    for decision in review.decisions:
        yield f"{_situation(decision)}: {_outcome(decision)}"
        if whole or decision.reason:
            yield from (f"    {line}" for line in _details(decision))
    if whole and review.ranges:
        yield from ("", "## The ranges, as each street began")
        for held in review.ranges:
            yield from _range_lines(held)


def summary_lines(player: str, summary: Summary, labels: Sequence[str]) -> Iterator[str]:
    yield f"## {printable(player)}: {_count(summary.hands, 'hand')}, in big blinds"
    yield f"Net             {summary.net:+12,.2f}"
    yield f"  All-in luck   {summary.luck:+12,.2f}  exact"
    yield f"  Mistakes      {0 - summary.loss:+12,.2f}  against the ranges assumed"
    yield f"  The rest      {summary.rest:+12,.2f}  the cards dealt, and the others' play"
    grades = ", ".join(f"{grade} {count:,}" for grade, count in summary.grades.items() if count)
    graded = f"Graded: {summary.graded:,} of {_count(summary.decisions, 'decision')}"
    yield f"{graded} ({grades})." if grades else f"{graded}."
    for reason, count in summary.ungraded.items():
        yield f"Not graded: {count:,} ({_REASONS[reason]})."
    if not summary.costliest:
        return
    yield from ("", "## The costliest hands")
    for hand in summary.costliest[:_SHOWN]:
        worst, title = hand.worst, f"Hand {printable(labels[hand.number - 1])}"
        best = f", where {_move(worst.best)} was best" if worst.best else ""
        what = f"{worst.street} {_played(worst)}{best}"
        yield f"{hand.loss:8,.2f}  {title}, {' '.join(hand.hole)}: {what}"
    yield from ("", "## The commonest leaks")
    for leak in summary.leaks[:_SHOWN]:
        what = f"{leak.street.capitalize()}, {_LEAKS[leak.kind]}"
        yield f"{leak.loss:8,.2f}  {what}: {_count(leak.count, 'time')}"


def footnote(omissions: set[Omission], coarse: bool) -> Iterator[str]:
    yield "Amounts are big blinds. A cost supposes opponents who play as the solution does."
    if coarse:
        yield "A flop is solved coarsely, with the turn and river simplified."
    if omissions:
        left_out = ", ".join(text for name, text in _OMISSIONS.items() if name in omissions)
        yield f"Values are in chips, and leave out {left_out}."


def _count(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def _amount(blinds: float) -> str:
    return f"{blinds:,.2f}".rstrip("0").rstrip(".")


def _situation(decision: Decision) -> str:
    street = " ".join([decision.street.capitalize(), *decision.board])
    facing = f", {_amount(decision.to_call)} to call" if decision.to_call else ""
    return f"{street}, pot {_amount(decision.pot)}{facing}"


def _words(action: str, amount: float) -> str:
    if action not in ("bet", "raise"):
        return action
    return f"{'raise to' if action == 'raise' else action} {_amount(amount)}"


def _played(decision: Decision) -> str:
    return _words(decision.played, decision.amount)


def _move(choice: Choice) -> str:
    all_in = choice.all_in and choice.action != "call"
    return _words(choice.action, choice.amount) + " (all-in)" * all_in


def _outcome(decision: Decision) -> str:
    played, best, chosen = _played(decision), decision.best, decision.chosen
    if decision.reason or not best or not chosen:
        return f"{played}. Not graded: {_REASONS[decision.reason or 'stopped']}."
    if decision.grade == "best":
        return f"{played}. Best ({best.frequency:.0%})."
    instead = f"{_move(best)} ({best.frequency:.0%})"
    if not decision.loss:
        return f"{played}. Good ({chosen.frequency:.0%}); the commonest is {instead}."
    grade = str(decision.grade).capitalize()
    return f"{played}. {grade}, costing {decision.loss:,.2f}; the best is {instead}."


def _details(decision: Decision) -> Iterator[str]:
    for choice in decision.choices:
        mark = "  played" if choice == decision.chosen else ""
        yield f"{_move(choice):26}{choice.frequency:5.0%}  worth {choice.value:+8,.2f}{mark}"
    if chances := " ".join(_chances(decision)):
        yield chances
    if decision.basis in _BASES:
        caveats = (_CAVEATS[caveat] for caveat in decision.caveats)
        yield "; ".join([f"By {_BASES[decision.basis]}", *caveats]) + "."


def _chances(decision: Decision) -> Iterator[str]:
    if decision.equity is not None:
        margin = f" ± {decision.equity_margin:.1%} (sampled)" if decision.equity_margin else ""
        against = "the ranges assumed" if decision.equity_against == "ranges" else "random hands"
        yield f"Equity {decision.equity:.1%}{margin} against {against}."
    if decision.needed is not None:
        yield f"A call needs {decision.needed:.1%}."


def _range_lines(held: Range) -> Iterator[str]:
    source = "given" if held.given else "assumed"
    yield f"{held.street.capitalize()}, {printable(held.player)}: {held.combos:g} combos, {source}"
    # The whole text can fill pages, and is in the JSON.
    text = printable(held.text) if held.given else _in_tenths(held._grid).replace(",", ", ")
    yield from textwrap.wrap(
        text, _WIDTH, initial_indent="    ", subsequent_indent="    ", break_on_hyphens=False
    )


def _in_tenths(grid: dict[str, float]) -> str:
    from holecard.solver.preflop.starts import NAMES, range_text

    return range_text({name: round(grid.get(name, 0), 1) for name in NAMES})
