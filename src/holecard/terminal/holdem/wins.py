"""Who won which part of which pot, and why."""

from holecard.errors import N_
from holecard.holdem import view as seen
from holecard.holdem.naming import describe_rank
from holecard.holdem.variant import VARIANTS
from holecard.table.view import View
from holecard.terminal.drawing import chips, dealt_name
from holecard.terminal.holdem.hands import board_name, hand_names, hands_of, labelled
from holecard.terminal.screen import Screen

_HALVES = {"high": N_("High"), "low": N_("Low")}


def win_line(screen: Screen, view: View, deal: seen.View, won: seen.Won) -> str:
    tr, hands = screen.tr, _winning_hands(deal, won)
    facts = {"name": dealt_name(view, won.seat), "amount": chips(view, won.amount)}
    if hands:
        line = tr("{name} won {amount} with {hand}", hand=hand_names(screen, hands), **facts)
    else:
        line = tr("{name} won {amount}", **facts)
    if kicker := won.kicker:
        line = tr("{win}, by the {rank} kicker", win=line, rank=describe_rank(kicker, tr))
    if _was_split_game(deal) and won.half is None and not any(map(_is_low, hands)):
        line = tr("{win} (no low)", win=line)
    parts = [] if won.board is None else [board_name(screen, won.board)]
    parts += [tr(_HALVES[won.half])] if won.half else []
    if parts:
        line = labelled(screen, " · ".join(parts), line)
    return tr("Side pot {number}: {win}", number=won.pot, win=line) if won.pot else line


def _winning_hands(deal: seen.View, won: seen.Won) -> list[seen.MadeHand]:
    """A pot that was not cut went to all of a player's hands together."""
    if won.half:
        return [*filter(None, [seen.winning_hand(deal, won)])]
    return [hand for hand in hands_of(deal.players[won.seat]) if won.board in (None, hand.board)]


def _was_split_game(deal: seen.View) -> bool:
    """Whether it came to a showdown at which a low could have won."""
    live = sum(not player.folded for player in deal.players)
    return live > 1 and len(VARIANTS[deal.variant].contests) > 1


def _is_low(hand: seen.MadeHand) -> bool:
    return hand.category == seen.LOW
