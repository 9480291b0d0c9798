"""A hand's chances, as a learner reads them. No move in hold'em is provably right: no grades."""

from holecard.coach.blackjack.method import Method
from holecard.coach.holdem.all_in import equities
from holecard.coach.holdem.chances import (
    ANY,
    SAMPLES,
    STRONG,
    Seen,
    Share,
    compile_kernels,
    opponents,
    share_against,
    share_of_pots,
)
from holecard.coach.holdem.price import Price, price_of_call
from holecard.coach.report import Brief, Figure, Outs, Report, Standard, Translate
from holecard.errors import N_
from holecard.holdem import view as seen
from holecard.holdem.variant import VARIANTS
from holecard.odds.next_cards import find_outs
from holecard.table.chips import as_money
from holecard.table.view import View

_MAKES = {
    "pair": N_("Pair"),
    "two_pair": N_("Two pair"),
    "three_of_a_kind": N_("Three of a kind"),
    "straight": N_("Straight"),
    "flush": N_("Flush"),
    "full_house": N_("Full house"),
    "four_of_a_kind": N_("Four of a kind"),
    "straight_flush": N_("Straight flush"),
    seen.LOW: N_("Low"),
}
# By whether an opponent has bet, and whether there is a call to make.
_SUMMARIES = {
    (False, False): N_("Equity about {equity} against random hands."),
    (False, True): N_("Equity about {equity} against random hands. A call needs {needed}."),
    (True, False): N_(
        "Equity about {equity} against random hands, {strong} against a strong start."
    ),
    (True, True): N_(
        "Equity about {equity} against random hands, {strong} against a strong start. "
        "A call needs {needed}."
    ),
}
_COUNTED = N_("Equity is your share of the pot at a showdown, counted over every deal.")
_ANY_TWO = N_(
    "It assumes that each opponent holds any two cards that you cannot see. "
    "Those who bet usually hold better."
)
_ANY_CARDS = N_(
    "It assumes that each opponent holds any cards that you cannot see. "
    "Those who bet usually hold better."
)


class Tutor:
    def warm_up(self, view: View) -> None:
        compile_kernels()

    def report(self, view: View, against: Standard | Method, tr: Translate) -> Report:
        deal = view.deal
        if not isinstance(deal, seen.View) or deal.seat is None or deal.result:
            return Report(view.turn)
        if deal.players[deal.seat].folded:
            return Report(view.turn)
        return Report(view.turn, _Hand(view, deal, deal.seat, tr).brief())


class _Hand:
    def __init__(self, view: View, deal: seen.View, seat: int, tr: Translate) -> None:
        assert deal.hole
        self._view, self._deal, self._seat, self._tr = view, deal, seat, tr
        self._cards = Seen(deal.variant, deal.hole, deal.board, deal.second_board)
        self._others = [n for n, one in enumerate(deal.players) if not one.folded and n != seat]
        self._figures: list[Figure] = []
        self._notes: list[str] = []

    def brief(self) -> Brief:
        if stages := equities(self._deal):
            return self._all_shown(stages[-1].shares[self._seat] or 0.0)
        share, needed = self._add_equity(), None
        # The range is a Texas hand that chose to play, and in a bomb pot none did.
        ranged = self._deal.variant == "texas" and not self._deal.bomb_pot
        raiser = self._last_raiser() if ranged else None
        strong = None if raiser is None else self._add_strong()
        if cost := next((o.cost for o in self._view.legal if o.type == "call"), None):
            price = price_of_call(self._deal, self._seat, cost)
            share, needed = self._add_price(price), price.needed
            strong = strong and share_of_pots(self._cards, price.pots, raiser)
        summary = self._tr(
            _SUMMARIES[strong is not None, needed is not None],
            equity=f"{share.value:.0%}",
            strong=f"{(strong or share).value:.0%}",
            needed=f"{needed or 0:.0%}",
        )
        drawing = self._deal.street in ("flop", "turn") and not self._deal.second_board
        outs = self._add_outs() if drawing else ()
        return Brief(summary, tuple(self._figures), tuple(self._notes), outs)

    def _all_shown(self, share: float) -> Brief:
        """While the players are asked whether to run it twice."""
        tr = self._tr
        label = tr("Equity against the hands still in ({n})", n=len(self._others))
        self._add_share("equity", label, Share(share, 0, exact=True))
        summary = tr(
            "Equity {equity} in the main pot against the hands shown, run once or twice.",
            equity=f"{share:.0%}",
        )
        return Brief(summary, tuple(self._figures), (tr(_COUNTED),))

    def _add_share(self, key: str, label: str, share: Share) -> Share:
        margin = "" if share.exact else f"±{max(share.margin, 0.001):.1%}"
        self._figures.append(Figure(key, share.value, label, f"{share.value:.1%}", margin))
        return share

    def _add_equity(self) -> Share:
        tr, others = self._tr, len(self._others)
        share = share_against(self._cards, (ANY,) * others)
        sampled = tr(
            "Equity is your share of the pot at a showdown, estimated from {samples} "
            "sampled deals.",
            samples=f"{SAMPLES:,}",
        )
        assumed = _ANY_TWO if len(self._cards.hole) == 2 else _ANY_CARDS
        self._notes += [tr(_COUNTED) if share.exact else sampled, tr(assumed)]
        if self._deal.second_board:
            self._notes.append(tr("With two boards, it is the mean of your shares on each."))
        label = tr("Equity against the hands still in ({n})", n=others)
        return self._add_share("equity", label, share)

    def _last_raiser(self) -> int | None:
        acted = [event for event in reversed(self._deal.events) if isinstance(event, seen.Acted)]
        raisers = (event.seat for event in acted if event.action == "raise_to")
        return next((seat for seat in raisers if seat in self._others), None)

    def _add_strong(self) -> Share:
        tr = self._tr
        share = share_against(self._cards, opponents(len(self._others), strong=True))
        self._notes.append(tr("A strong start here means: {hands}.", hands=STRONG))
        return self._add_share(
            "equity_strong", tr("Equity if one bettor has a strong start"), share
        )

    def _add_price(self, price: Price) -> Share:
        tr, decimals = self._tr, self._view.decimals
        share = share_of_pots(self._cards, price.pots)
        if len(price.pots) > 1:
            self._add_share("equity_pots", tr("Equity over the main and side pots"), share)
        label = tr("Equity that a call needs")
        self._figures.append(Figure("needed", price.needed, label, f"{price.needed:.1%}"))
        self._notes.append(
            tr(
                "A call risks {risk} for the {prize} that you can then win, "
                "if no more chips go in.",
                risk=as_money(price.risk, decimals),
                prize=as_money(price.prize, decimals),
            )
        )
        return share

    def _add_outs(self) -> tuple[Outs, ...]:
        variant, hole, board = VARIANTS[self._deal.variant], self._cards.hole, self._cards.board
        tr, outs = self._tr, find_outs(variant, hole, board)
        # In hi-lo, one card may make both a high hand and a low.
        count, unseen = len(set().union(*outs.values())), len(variant.pack) - len(hole + board)
        chance = tr("{percent} on the next card", percent=f"{count / unseen:.0%}") if count else ""
        self._figures.append(Figure("outs", count, tr("Outs"), str(count), chance))
        self._notes.append(tr("An out makes you a better kind of hand, which may still lose."))
        return tuple(Outs(tr(_MAKES[made]), cards) for made, cards in outs.items())
