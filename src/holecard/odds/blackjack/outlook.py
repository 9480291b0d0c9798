"""A simulation in a counter's own terms: hours, a bankroll and a trip."""

import math
from statistics import NormalDist

from msgspec import Struct

from holecard.odds.blackjack.results import ENDS_95, Simulation

Interval = tuple[float, float]  # 95%


class Plans(Struct, frozen=True):
    bankroll: int
    session: int  # the rounds in a trip
    per_hour: int  # rounds
    risk: float  # the risk of ruin that the player would accept


class Outlook(Struct, frozen=True):
    """What a bankroll needs or bears is None where there is no edge."""

    won_per_100: float
    won_per_100_error: float
    won_per_hour: float
    won_per_hour_error: float
    n0: float | None
    n0_error: float | None
    score: float
    score_error: float
    risk_of_ruin: float
    risk_of_ruin_interval: Interval
    session_risk_of_ruin: float
    session_risk_of_ruin_interval: Interval
    bankroll_for_risk: float | None
    bankroll_for_risk_error: float | None
    kelly_scale: float | None  # the bankroll grows fastest with every bet multiplied by this
    session_range: Interval  # of the trips' results, were the bankroll endless
    session_ahead: float  # the share of trips that win


def outlook(result: Simulation, plans: Plans) -> Outlook:
    won, deviation = result.ev * result.average_bet, result.deviation
    error, bankroll, session = deviation / math.sqrt(result.rounds), plans.bankroll, plans.session
    kelly = deviation**2 / won if won > 0 and deviation else None
    needed = kelly and -math.log(plans.risk) * kelly / 2
    swing = deviation * math.sqrt(session)
    low, high = (won * session + z * swing for z in ENDS_95)
    return Outlook(
        *(100 * won, 100 * error, plans.per_hour * won, plans.per_hour * error),
        *(result.n0, result.n0_error, result.score, result.score_error),
        risk_of_ruin=result.risk_of_ruin(bankroll),
        risk_of_ruin_interval=result.risk_of_ruin_interval(bankroll),
        session_risk_of_ruin=result.risk_of_ruin(bankroll, session),
        session_risk_of_ruin_interval=result.risk_of_ruin_interval(bankroll, session),
        bankroll_for_risk=needed,
        bankroll_for_risk_error=needed
        and needed * math.hypot(error / won, 2 * result.deviation_error / deviation),
        kelly_scale=kelly and bankroll / kelly,
        session_range=(low, high),
        session_ahead=NormalDist().cdf(won * session / swing) if swing else float(won > 0),
    )
