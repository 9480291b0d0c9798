"""Exact and simulated odds for both games, compiled on first use."""

from typing import TYPE_CHECKING

from holecard.odds.lazy import lazy_names

if TYPE_CHECKING:
    from holecard.odds.blackjack.exact import action_evs, insurance_ev, round_ev
    from holecard.odds.blackjack.side_bets import side_bet_ev
    from holecard.odds.blackjack.simulation import simulate
    from holecard.odds.blackjack.strategy import chart_move
    from holecard.odds.holdem import equity, rank_many
    from holecard.odds.holdem.spots import combos
    from holecard.odds.next_cards import outs

__all__ = [
    "action_evs",
    "chart_move",
    "combos",
    "equity",
    "insurance_ev",
    "outs",
    "rank_many",
    "round_ev",
    "side_bet_ev",
    "simulate",
]

_HOMES = {
    "action_evs": "blackjack.exact",
    "insurance_ev": "blackjack.exact",
    "round_ev": "blackjack.exact",
    "side_bet_ev": "blackjack.side_bets",
    "simulate": "blackjack.simulation",
    "chart_move": "blackjack.strategy",
    "combos": "holdem.spots",
    "outs": "next_cards",
    "equity": "holdem",
    "rank_many": "holdem",
}

# Hidden from type checkers, which would otherwise accept any misspelt name.
if not TYPE_CHECKING:
    __getattr__, __dir__ = lazy_names(globals(), _HOMES)
