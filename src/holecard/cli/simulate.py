"""`holecard simulate`: many rounds of blackjack, and what they did to a bankroll."""

import re
import unicodedata
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from typer import Context, Option

from holecard.cli.blackjack_odds import describe, read_rules
from holecard.cli.counting import CountOption, IndicesOption, SpreadOption, number_or_file
from holecard.cli.counts import read_count
from holecard.cli.options import JsonOption, RulesOption, SeedOption, SetOption, ThreadsOption
from holecard.cli.progress import progress_bar
from holecard.deal import check_whole
from holecard.errors import InvalidInput, quoted

if TYPE_CHECKING:
    from holecard.odds.blackjack.outlook import Plans
    from holecard.odds.blackjack.simulation import Simulator
    from holecard.odds.blackjack.tally import Tally

MAX_SESSION = 10**6
_MOST_AN_HOUR = 1000  # rounds
_PLOTTED = 30  # players


def _option(name: str, metavar: str, help: str) -> Any:
    return Option(name, metavar=metavar, help=help)


def command(
    context: Context,
    rules: RulesOption = None,
    sets: SetOption = None,
    rounds: Annotated[
        str,
        _option(
            "--rounds",
            "N",
            "How many: 5000000, 5e6 or 5M. If this is not given, "
            "a counter plays on until the win is known to about 2%.",
        ),
    ] = "20M",
    chart: Annotated[
        Path | None, _option("--chart", "FILE", "Play by this CSV chart, not the basic one.")
    ] = None,
    count: CountOption = "hi-lo",
    indices: IndicesOption = None,
    spread: SpreadOption = "1",
    others: Annotated[int, _option("--others", "N", "Other players, who play the chart.")] = 0,
    boxes: Annotated[int, _option("--boxes", "N", "Your hands in a round, 1 to 3.")] = 1,
    estimate: Annotated[
        Literal["exact", "half", "whole"],
        Option("--estimate", help="How finely the decks unseen are judged."),
    ] = "exact",
    sit_out: Annotated[
        int | None, _option("--sit-out", "COUNT", "Only watch at this count or below.")
    ] = None,
    leave: Annotated[
        int | None, _option("--leave", "COUNT", "Go to a fresh shoe at this count or below.")
    ] = None,
    bankroll: Annotated[
        int,
        _option(
            "--bankroll",
            "N",
            "For the risk of ruin, in the same units as --spread. "
            "If this is not given, a range such as 25-300 gets 200 least bets.",
        ),
    ] = 200,
    risk: Annotated[str, _option("--risk", "P", "Give the bankroll for this risk of ruin.")] = "5%",
    session: Annotated[str, _option("--session", "N", "The rounds in a trip.")] = "10000",
    hours: Annotated[int | None, _option("--hours", "N", "The trip in hours instead.")] = None,
    per_hour: Annotated[int, _option("--per-hour", "N", "The rounds dealt in an hour.")] = 100,
    plot: Annotated[
        Path | None, _option("--plot", "FILE", "Plot some bankrolls in a .png, .svg or .pdf.")
    ] = None,
    seed: SeedOption = None,
    threads: ThreadsOption = None,
    as_json: JsonOption = False,
) -> None:
    """It deals a real shoe, with a cut card."""
    chosen = read_rules(rules, sets)

    from holecard.cli.earnings import Earnings
    from holecard.odds.blackjack import pictures
    from holecard.odds.blackjack.counter import Habits
    from holecard.odds.blackjack.results import MAX_ROUNDS
    from holecard.odds.blackjack.simulation import Simulator
    from holecard.odds.blackjack.spreads import lists_bets, read_spread
    from holecard.odds.blackjack.systems import read_system

    total = read_count("--rounds", rounds, MAX_ROUNDS) if _given(context, "rounds") else None
    least = read_spread(spread, read_system(count), chosen).least
    in_least_bets = not _given(context, "bankroll") and not lists_bets(spread)
    plans = _read_plans(bankroll * (least if in_least_bets else 1), risk, session, hours, per_hour)
    played_by = None if indices is None else number_or_file(indices)
    habits = Habits(spread, count, played_by, others, boxes, estimate, sit_out, leave)
    if plot:
        pictures.check_destination(plot)
    simulator = Simulator(chosen, habits, seed, chart)
    earnings = Earnings(chosen, simulator.counter, _play(simulator, total, threads), plans)
    print(earnings.as_json() if as_json else earnings.as_text())
    if plot:
        sessions = (simulator.session(player, plans.session) for player in range(_PLOTTED))
        drift = earnings.result.ev * earnings.result.average_bet
        pictures.draw_bankrolls(sessions, plans.bankroll, drift, describe(chosen), plot)


def _given(context: Context, name: str) -> bool:
    source = context.get_parameter_source(name)
    return source is not None and source.name != "DEFAULT"


def _read_plans(
    bankroll: int, risk: str, session: str, hours: int | None, per_hour: int
) -> "Plans":
    from holecard.odds.blackjack.outlook import Plans
    from holecard.odds.blackjack.results import MAX_BANKROLL

    check_whole("--bankroll", bankroll, 1, MAX_BANKROLL)
    check_whole("--per-hour", per_hour, 1, _MOST_AN_HOUR)
    rounds = read_count("--session", session, MAX_SESSION)
    if hours is not None:
        check_whole("--hours", hours, 1, MAX_SESSION // per_hour)
        rounds = hours * per_hour
    return Plans(bankroll, rounds, per_hour, read_risk(risk))


def read_risk(text: str) -> float:
    """5%, 5 or 0.05."""
    plain = unicodedata.normalize("NFKC", text).strip().replace(",", ".")
    found = re.fullmatch(r"([0-9]{0,2}\.?[0-9]{1,6}) ?(%?)", plain)
    number = float(found[1]) if found else 0
    risk = number / 100 if found and (found[2] or number >= 1) else number
    if not 0 < risk < 1:
        raise InvalidInput(
            "bad_number",
            "--risk is above 0% and below 100%, such as 5%; not {text}.",
            text=quoted(text),
        )
    return risk


def _play(simulator: "Simulator", rounds: int | None, threads: int | None) -> "Tally":
    label = f"Playing {rounds:,} rounds" if rounds else "Playing until the figures are tight"
    with progress_bar(label, 100) as progress:
        return simulator.tally(
            rounds, threads, lambda done: progress(100 * done // (rounds or simulator.planned))
        )
