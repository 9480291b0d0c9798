"""What `holecard simulate` prints."""

import json
from collections.abc import Iterator
from typing import Any

from msgspec import to_builtins

from holecard.blackjack.rules import Rules
from holecard.cli.counting import dealt_line, how_it_is_read
from holecard.odds.blackjack.counter import Counter
from holecard.odds.blackjack.outlook import Interval, Outlook, Plans, outlook
from holecard.odds.blackjack.tally import Tally

_FEW = 100_000  # rounds
_RARE = 0.0005  # of the rounds


class Earnings:
    def __init__(self, rules: Rules, counter: Counter, tally: Tally, plans: Plans) -> None:
        self._rules, self._counter, self._plans = rules, counter, plans
        spread = counter.spread
        self.result = tally.result(spread)
        self._ahead = outlook(self.result, plans)
        self._best = tally.best_bets(spread) if spread.least < spread.top else None
        self._at_best = self._best and outlook(tally.result(self._best), plans)

    def as_json(self) -> str:
        counter = self._counter
        played: dict[str, Any] = {
            "count": counter.system.name,
            "indices": len(counter.indices.ranked()),
            "spread": str(counter.spread),
            "best_bets": self._best and {"spread": str(self._best), **to_builtins(self._at_best)},
        }
        return json.dumps(
            to_builtins(self.result) | to_builtins(self._plans) | to_builtins(self._ahead) | played
        )

    def as_text(self) -> str:
        heading = [dealt_line(self._rules), self._player()]
        parts = heading, self._figures(), self._rows(), self._better(), self._notes()
        return "\n\n".join(filter(None, map("\n".join, parts)))

    def _player(self) -> str:
        counter, habits = self._counter, self._counter.habits
        spread, indices = counter.spread, len(counter.indices.ranked())
        bets = f"{spread.least:,}" + (f" to {spread.top:,}" if spread.least < spread.top else "")
        parts = {
            f"Count {counter.system.name}": True,
            f"bet {bets}" + (f" on each of {habits.boxes} boxes" if habits.boxes > 1 else ""): True,
            "1 index" if indices == 1 else f"{indices or 'no'} indices": True,
            f"{habits.others} other player" + "s" * (habits.others > 1): habits.others,
            f"sit out at {habits.sit_out or 0:+} or below": habits.sit_out is not None,
            f"leave at {habits.leave or 0:+} or below": habits.leave is not None,
        }
        return ", ".join(part for part, applies in parts.items() if applies)

    def _figures(self) -> Iterator[str]:
        result = self.result
        played = sum(row.rounds for row in result.by_true_count if row.bet) / result.rounds
        bet = f"{result.average_bet:,.3f} ± {result.average_bet_error:.3f}"
        yield _line("Rounds", f"{result.rounds:,} (seed {result.seed})")
        yield _line("Player's edge", f"{result.ev:+.3%} ± {result.standard_error:.3%}")
        yield _line(
            "Average bet", bet + f", with {1 - played:.1%} of rounds sat out" * (played < 1)
        )
        yield _line("Deviation", f"{result.deviation:,.4f} ± {result.deviation_error:.4f} a round")
        yield from self._prospects(self._ahead)
        yield from self._trip()
        for side in result.side_bets:
            text = f"{side.ev:+.2%} ± {side.standard_error:.2%} of a side bet, had you made it"
            yield _line(side.name, text)

    def _prospects(self, ahead: Outlook) -> Iterator[str]:
        plans = self._plans
        hourly = f"{ahead.won_per_hour:+,.2f} ± {ahead.won_per_hour_error:,.2f}"
        yield _line("Won in an hour", f"{hourly}, at {plans.per_hour} rounds")
        if ahead.bankroll_for_risk:
            yield _line("N0", f"{ahead.n0:,.0f} ± {ahead.n0_error:,.0f} rounds")
            yield _line("SCORE", f"{ahead.score:.1f} ± {ahead.score_error:.1f}")
            needed = f"{ahead.bankroll_for_risk:,.0f} ± {ahead.bankroll_for_risk_error:,.0f}"
            yield _line("Bankroll needed", f"{needed} for a {100 * plans.risk:g}% risk of ruin")
        else:
            yield _line("N0 and SCORE", "none: there is no edge, and no bankroll lasts for ever")
        ruin = _risk(ahead.risk_of_ruin, ahead.risk_of_ruin_interval)
        yield _line("Risk of ruin", f"{ruin} ever, with a bankroll of {plans.bankroll:,}")

    def _trip(self) -> Iterator[str]:
        ahead, plans = self._ahead, self._plans
        low, high = ahead.session_range
        ruin = _risk(ahead.session_risk_of_ruin, ahead.session_risk_of_ruin_interval)
        yield _line(
            "A trip", f"{plans.session / plans.per_hour:,g} hours, {plans.session:,} rounds"
        )
        yield _line(
            "", f"{low:+,.0f} to {high:+,.0f} in 19 of 20; {ahead.session_ahead:.0%} end ahead"
        )
        yield _line("", f"{ruin} go broke on the way")

    def _rows(self) -> Iterator[str]:
        name = "True count" if self._counter.system.balanced else "Running"
        best = f"{'Best bet':>10}" if self._best else ""
        yield f"{name:>10}{'Rounds':>9}{'±':>8}{'Edge':>10}{'±':>8}{'Bet':>7}{best}"
        for row in self.result.by_true_count:
            if row.bet and (share := row.rounds / self.result.rounds) >= _RARE:
                line = f"{row.true_count:>+10}{share:>9.2%}{row.share_error:>8.3%}"
                line += f"{row.ev:>+10.2%}{row.standard_error:>8.2%}{row.bet:>7,}"
                yield line + (f"{self._best.bet(row.true_count):>10,}" if self._best else "")
        yield "Counts that are very rare, or sat out, are not listed."

    def _better(self) -> Iterator[str]:
        if self._best and self._at_best and self._at_best.kelly_scale:
            yield f"With the best bets for this spread, --spread={self._best}:"
            yield from self._prospects(self._at_best)
            least = self._counter.spread.least * self._at_best.kelly_scale
            yield _line("Kelly", f"this bankroll grows fastest if the least bet is {least:,.2f}")

    def _notes(self) -> Iterator[str]:
        counter, least = self._counter, self._counter.spread.least
        own = f"the spread's own units, where the least bet is {least}"
        yield f"Amounts are in {'least bets' if least == 1 else own}. No table limits apply."
        yield how_it_is_read(counter.system, self._rules, counter.habits.estimate)
        yield "Each ± is one standard error. Risks and trips take the results to be normal."
        if self.result.rounds < _FEW:
            yield "With so few rounds, the errors are themselves rough."


def _line(name: str, value: str) -> str:
    return f"{name:<17}{value}"


def _risk(risk: float, interval: Interval) -> str:
    return f"{risk:.1%} (95% interval {interval[0]:.1%} to {interval[1]:.1%})"
