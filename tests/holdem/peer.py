"""Where PokerKit 0.7.7 departs from card-room rules, and so from us."""

from holecard.holdem.view import Acted, BoardDealt, Won


def has_short_blind(view):
    """PokerKit lowers the price to a short blind, and takes the big-blind ante before it."""
    return any(event.type == "posted" and event.all_in for event in view.events)


def reopens_differently(view, least_raise):
    """PokerKit has its own idea of whether a short all-in reopens the betting."""
    price, full = max(e.amount for e in view.events if e.type == "posted"), least_raise
    for event in view.events:
        if type(event) is BoardDealt:
            price, full = 0, least_raise
        elif type(event) is Acted and event.action == "raise_to":
            if event.total - price < full:
                return True
            price, full = event.total, event.total - price
    return False


def odd_chips(view):
    """How far a stack can differ: PokerKit merges pots and gives one winner every odd chip."""
    won = [event for event in view.events if type(event) is Won]
    return len(won) - len({event.pot for event in won})


def has_a_pot_with_no_low_of_its_own(view):
    """Each side pot is split by itself (TDA rule 21), and with no low the high hand takes it all.

    PokerKit halves it if a player in another pot has a low, and shares that half among the losers.
    """
    won = [event for event in view.events if type(event) is Won]
    contested = [win for win in won if len(view.pots[win.pot].seats) > 1]
    return {win.half for win in contested} == {"high", "low", None}
