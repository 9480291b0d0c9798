"""Advice, grades and the account, as a learner reads them."""

from collections.abc import Iterable, Iterator

from holecard.coach.blackjack.account import Account, Played
from holecard.coach.blackjack.advice import Advice
from holecard.coach.blackjack.basics import in_figures, signed
from holecard.coach.blackjack.own_count import Bets, Reading
from holecard.coach.report import AnyStandard, Brief, Figure, Remark, Translate
from holecard.errors import N_
from holecard.table.chips import to_chips

_MOVES = {
    "hit": N_("Hit"),
    "stand": N_("Stand"),
    "double": N_("Double"),
    "split": N_("Split"),
    "surrender": N_("Surrender"),
    "insure": N_("Insure"),
    "decline": N_("No insurance"),
}
_BEST = {
    None: N_("Best move: {best}."),
    "hand": N_("Best move: {best}, with these very cards. The chart says: {usual}."),
    "count": N_("Best move: {best}. The count has changed the usual play ({usual})."),
}
_WARNING = {
    "chart": N_("That would cost {cost} on average. The chart says: {right}."),
    "exact": N_("That would cost {cost} on average. Best move: {right}."),
    "count": N_("That would cost {cost} on average. Your count says: {right}."),
    "costless": N_("That is no worse with these cards, but your count says: {right}."),
}
_MISTAKE = {
    "chart": N_("{move} cost {cost} on average. The chart says: {right}."),
    "exact": N_("{move} cost {cost} on average. Best move: {right}."),
    "count": N_("{move} cost {cost} on average. Right: {right}."),
    "costless": N_("{move} cost nothing here. Right: {right}."),
}
_SCORE = {
    "chart": N_("Right by the chart: {right} of {moves}."),
    "exact": N_("Right by exact play: {right} of {moves}."),
    "count": N_("Right by your count: {right} of {moves}."),
}
# By whether it is a true count, and whether an index applied.
_COUNTS = {
    (True, False): N_("True count {count}."),
    (True, True): N_("True count {count}, index {index}."),
    (False, False): N_("Running count {count}."),
    (False, True): N_("Running count {count}, index {index}."),
}
_LINES = {
    "edge": N_("The house edge"),
    "side_bets": N_("The house edge on side bets"),
    "mistakes": N_("Your mistakes"),
    "luck": N_("Luck"),
    "result": N_("Your result"),
}


def move_name(move: str, tr: Translate, *, early: bool) -> str:
    """`early` is whether to decline is to turn down a surrender."""
    return tr(N_("Play on") if move == "decline" and early else _MOVES[move])


class Words:
    def __init__(self, tr: Translate, decimals: int, against: AnyStandard) -> None:
        self._tr, self._decimals, self._against = tr, decimals, against
        self._chip = 10**decimals

    def advice(self, advice: Advice) -> Brief:
        ranked = sorted(advice.values, key=lambda move: (move != advice.best, -advice.values[move]))
        figures = tuple(self._value(advice, move) for move in ranked)
        return Brief(self._summary(advice), figures, tuple(self._grounds(advice)))

    def _summary(self, advice: Advice) -> str:
        if call := advice.call:
            says = self._tr("Your count says: {right}.", right=self._name(advice, call.move))
            return self._with_count(says, Played(advice, call.move))
        names = {"best": self._name(advice, advice.best), "usual": self._name(advice, advice.usual)}
        return self._tr(_BEST[advice.reason], **names)

    def _grounds(self, advice: Advice) -> Iterator[str]:
        tr = self._tr
        if advice.exact:
            yield tr("The values are exact for these rules and the cards seen since the shuffle.")
        else:
            yield tr("The shoe is running out in this round, so the values are estimates.")
        yield tr("A value is what the move wins or loses on average, as a share of your bet.")
        if advice.is_early:
            yield tr("The dealer has not peeked yet, so playing on may lose to a blackjack.")
        if advice.call:
            for index in advice.call.indices:
                yield tr(
                    "{above} from {count} up; otherwise {below}.",
                    above=self._name(advice, index.above),
                    below=self._name(advice, index.below),
                    count=signed(index.count),
                )
        elif advice.reason == "count":
            yield tr("The Hi-Lo true count is {count}.", count=signed(advice.true_count))
        if advice.call.reading.true if advice.call else advice.reason == "count":
            yield tr("The true count is rounded down.")

    def warnings(self, advice: Advice) -> dict[str, str]:
        wrong = [move for move in advice.values if not advice.is_right(move, self._against)]
        return {move: self._fault(_WARNING, Played(advice, move)) for move in wrong}

    def grade(self, played: Played) -> Remark:
        advice, move = played
        if not advice.is_right(move, self._against):
            return Remark(False, self._fault(_MISTAKE, played))
        names = {"move": self._name(advice, move), "best": self._name(advice, advice.best)}
        if move != advice.right_move(self._against):
            return Remark(
                True, self._tr("{move}: off the chart, but good with these cards.", **names)
            )
        if move != advice.best and advice.reason == "count" and not advice.call:
            text = self._tr("{move}: right by the chart. The count favoured: {best}.", **names)
            return Remark(True, text)
        return Remark(True, self._with_count(self._tr("{move}: right.", **names), played))

    def next_bet(self, bet: int, reading: Reading) -> Brief:
        says = self._tr("Your spread says: bet {right}.", right=self._chips([bet]))
        note = self._tr("The least bet of your spread is taken to be the table's minimum.")
        return Brief(f"{says} {self._count(reading)}", (), (note,))

    def bets(self, bets: Bets | None, side_bets_cost: float) -> Iterator[Remark]:
        if bets:
            right = bets.placed == bets.right
            says = self._tr(
                N_("Bet {bet}: right.") if right else N_("Bet {bet}. Your spread says: {right}."),
                bet=self._chips(bets.placed),
                right=self._chips(bets.right),
            )
            yield Remark(right, f"{says} {self._count(bets.reading)}")
        if side_bets_cost:
            cost = self._cost(side_bets_cost)
            yield Remark(False, self._tr("Side bets cost {cost} on average.", cost=cost))

    def account(self, account: Account, dealt: int, profit: int | None, *, honest: bool) -> Brief:
        """`dealt` is the table's rounds, and `profit` the player's in all of them, if it is known.

        The house edge and luck mean nothing unless the hands came from an `honest` shuffle.
        """
        tr = self._tr
        figures = [Figure("rounds", account.rounds, tr("Rounds"), str(account.rounds))]
        if account.bets:
            right = tr("{right} of {all}", right=account.right_bets, all=account.bets)
            figures.append(Figure("right_bets", account.right_bets, tr("Right bets"), right))
        lines = [key for key in _LINES if key != "side_bets" or account.side_bets]
        for key in lines if honest else ["mistakes"]:
            figures.append(self._amount(key, getattr(account, key), tr(_LINES[key])))
        if profit is not None and profit != account.result:
            left_out = profit - account.result
            figures.append(self._amount("left_out", left_out, tr("Rounds that the coach missed")))
        notes = [*map(self._recall, account.latest_mistakes), *self._omissions(account, dealt)]
        if honest:
            notes.append(tr("Luck is what the house edge and your mistakes do not explain."))
        if self._against == "count":
            notes.append(tr("The edge is a fresh shoe's, so what a spread wins shows as luck."))
        score = tr(_SCORE[self._against], right=account.right, moves=account.moves)
        return Brief(score, tuple(figures), tuple(notes))

    def _omissions(self, account: Account, dealt: int) -> Iterator[str]:
        if account.rounds < dealt:
            yield self._tr(
                "This account covers {rounds} of the table's {dealt} rounds. "
                "The others are left out.",
                rounds=account.rounds,
                dealt=dealt,
            )
        if account.by_clock:
            yield self._tr("Moves made by the clock are not graded: {n}.", n=account.by_clock)

    def _amount(self, key: str, units: float, label: str) -> Figure:
        return Figure(key, units, label, f"{units / self._chip:+z,.2f}".replace("+0.00", "0"))

    def _cost(self, units: float) -> str:
        cost = units / self._chip
        return f"{cost:,.2f}" if cost >= 0.01 else "<0.01"

    def _chips(self, bets: Iterable[int]) -> str:
        return " / ".join(to_chips(bet, self._decimals) for bet in bets)

    def _name(self, advice: Advice, move: str) -> str:
        return move_name(move, self._tr, early=advice.is_early)

    def _value(self, advice: Advice, move: str) -> Figure:
        value = advice.values[move]
        note = self._tr("best") if move == advice.best else ""
        if move == (advice.call.move if advice.call else advice.usual) != advice.best:
            note = self._tr("your count") if advice.call else self._tr("chart")
        return Figure(move, value, self._name(advice, move), f"{value:+z.2%}", note)

    def _fault(self, templates: dict[str, str], played: Played) -> str:
        advice, move = played
        cost = advice.cost(move, self._against)
        text = self._tr(
            templates[self._against if cost else "costless"],
            move=self._name(advice, move),
            cost=self._cost(cost),
            right=self._name(advice, advice.right_move(self._against)),
        )
        return self._with_count(text, played)

    def _with_count(self, text: str, played: Played) -> str:
        call = played.advice.call
        return f"{text} {self._count(call.reading, call.index_for(played.move))}" if call else text

    def _count(self, reading: Reading, index: int | None = None) -> str:
        template = _COUNTS[reading.true, index is not None]
        return self._tr(template, count=signed(reading.count), index=signed(index or 0))

    def _recall(self, played: Played) -> str:
        held = " ".join(in_figures(card[0]) for card in played.advice.hand.cards)
        return self._tr(
            "{cards} against {upcard}: {grade}",
            cards=held,
            upcard=in_figures(played.advice.upcard[0]),
            grade=self._fault(_MISTAKE, played),
        )
