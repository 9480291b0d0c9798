"""Following one seat from view to view: each move is graded, and each round accounted for."""

from contextlib import suppress
from typing import get_args

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from holecard.blackjack import Rules
from holecard.blackjack import view as seen
from holecard.coach.blackjack.account import Account
from holecard.coach.blackjack.basics import chart_for, house_edge, side_bets_cost
from holecard.coach.blackjack.method import Method, Scheme, resolve
from holecard.coach.blackjack.own_count import bet_for, read_count
from holecard.coach.blackjack.round import Round
from holecard.coach.blackjack.words import Words
from holecard.coach.report import AnyStandard, Brief, Report, Standard, Translate
from holecard.odds.blackjack.side_bets import side_bet_ev
from holecard.table.view import View


class _Books(Struct):
    """This is stored, so a new field, here or in an `Account`, needs a default."""

    last_round: int
    accounts: dict[Standard, Account]
    # Only the rounds in which the learner was graded by their own count, and the last of those.
    counted: Account = field(default_factory=lambda: Account("count"))
    last_counted: int = 0


class Tutor:
    """`honest` is false where the hands are picked, and not dealt by chance."""

    def __init__(self, *, honest: bool = True) -> None:
        self._honest = honest
        self._books = _Books(0, {against: Account(against) for against in get_args(Standard)})
        self._profit: int | None = None
        self._round: Round | None = None
        self._between: View | None = None  # the latest with no round open

    def warm_up(self, view: View) -> None:
        rules = Rules(**view.rules)
        chart_for(rules)
        house_edge(rules)
        for name in rules.side_bets:
            side_bet_ev(rules, name)

    def resume(self, saved: str | None, profit: int | None) -> None:
        self._profit = profit
        # Books that cannot be read are left out like any other rounds.
        with suppress(msgspec.DecodeError):
            books = msgspec.json.decode(saved or "", type=_Books)
            self._books = max(
                self._books, books, key=lambda one: (one.last_round, one.last_counted)
            )

    def save(self) -> str | None:
        return msgspec.json.encode(self._books).decode() if self._books.last_round else None

    def report(self, view: View, against: Standard | Method, tr: Translate) -> Report:
        method = against if isinstance(against, Method) else None
        standard: AnyStandard = "count" if isinstance(against, Method) else against
        words = Words(tr, view.decimals, standard)
        report = self._follow(view, method, words)
        is_open = view.deal is not None and view.deal.result is None
        if not is_open:
            self._between = view
            report = replace(report, advice=_next_bet(view, method, words) if method else None)
        books, dealt = self._books, view.deal_number - is_open
        account = books.counted if standard == "count" else books.accounts[standard]
        # A view that was overtaken knows of less than the account does.
        profit = self._profit if dealt >= books.last_round else None
        return replace(report, account=words.account(account, dealt, profit, honest=self._honest))

    def _follow(self, view: View, method: Method | None, words: Words) -> Report:
        deal, number = view.deal, self._round.number if self._round else 0
        if not isinstance(deal, seen.View) or deal.seat is None or view.deal_number < number:
            return Report(view.turn)
        if self._round is None or view.deal_number > number:
            self._round = Round(view, self._seen_before(view))
        if deal.result and deal.result.void:
            return Report(view.turn)
        now = self._round
        scheme = resolve(method, now.rules) if method else None
        advice = now.follow(view, deal)
        advice = advice.by_count(scheme) if advice else None
        # A round that cannot be graded stays out, or its mistakes would pass for luck.
        if deal.result and now.fully_graded:
            self._settle(now, deal, scheme)
        side_bets = side_bets_cost(now.rules, deal.players[deal.seat])
        return Report(
            turn=view.turn,
            advice=words.advice(advice) if advice else None,
            warnings=words.warnings(advice) if advice else {},
            grades=tuple(map(words.grade, now.played(scheme))),
            bets=tuple(words.bets(now.bets(deal, scheme), side_bets)),
        )

    def _seen_before(self, view: View) -> tuple[int, ...] | None:
        last = self._between
        if (
            last
            and last.shoe
            and (last.deal_number + 1, last.rules) == (view.deal_number, view.rules)
        ):
            return last.shoe.seen
        return None

    def _settle(self, ended: Round, deal: seen.View, scheme: Scheme | None) -> None:
        books = self._books
        if ended.number > books.last_round:
            books.last_round = ended.number
            for account in books.accounts.values():
                _enter(account, ended, deal, None)
        if scheme and ended.number > books.last_counted:
            books.last_counted = ended.number
            _enter(books.counted, ended, deal, scheme)


def _enter(account: Account, ended: Round, deal: seen.View, scheme: Scheme | None) -> None:
    assert deal.result and deal.seat is not None
    player = deal.players[deal.seat]
    account.add_round(
        deal.result.profits[deal.seat],
        edge=house_edge(ended.rules) * player.bet,
        side_bets=side_bets_cost(ended.rules, player),
    )
    account.add_moves(ended.played(scheme), ended.by_clock)
    if bets := ended.bets(deal, scheme):
        account.add_bets(bets)


def _next_bet(view: View, method: Method, words: Words) -> Brief | None:
    seat = None if view.you is None else view.seats[view.you]
    if seat is None or view.shoe is None:
        return None
    scheme = resolve(method, Rules(**view.rules))
    reading = read_count(scheme, view.shoe.seen)
    return words.next_bet(bet_for(scheme, reading, view.settings, seat.stack + seat.bet), reading)
