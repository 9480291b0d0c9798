"""What is played at a hold'em table, and how that changes between hands."""

from collections.abc import Iterator

from holecard.errors import N_
from holecard.holdem import view as seen
from holecard.holdem.naming import game_name
from holecard.table.formats import format_for
from holecard.table.view import SeatView, View
from holecard.terminal.drawing import chips, draw_cards
from holecard.terminal.holdem.hands import board_name, labelled
from holecard.terminal.screen import Screen, harmless

# By a part of the variant's name.
_REMINDERS = {
    "omaha": N_("In Omaha, a hand is exactly two hole cards and three from the board"),
    "hi_lo": N_(
        "In hi-lo, half the pot goes to the best low: five different ranks, eight or lower"
    ),
    "short_deck": N_(
        "In short deck, sixes are lowest, a flush beats a full house, and A-6-7-8-9 is a straight"
    ),
}


def terms(screen: Screen, view: View) -> Iterator[str]:
    """The games, the stakes, and whatever else is played for."""
    tr, rules = screen.tr, view.rules
    yield _stakes(screen, view)
    if rules["ante"]:
        yield tr("Everyone antes {amount}", amount=chips(view, rules["ante"]))
    if view.settings.games:
        games = list_games(screen, view)
        if view.settings.dealers_choice:
            yield tr("The button picks from: {games}", games=games)
        else:
            yield tr("The games come in turn: {games}", games=games)
    played = " ".join(view.settings.games) or rules.get("variant", "")
    yield from (tr(text) for part, text in _REMINDERS.items() if part in played)
    if bounty := rules.get("seven_deuce"):
        text = N_("In hold'em, winning with a seven and a two takes {amount} from each player.")
        yield tr(text, amount=chips(view, bounty))
    if not (format_for(view.settings).is_cash or view.tournament):
        yield tr("There are no rebuys: the last player with chips wins.")


def list_games(screen: Screen, view: View) -> str:
    names = (_name_of(screen, view, game) for game in view.settings.games)
    return ", ".join(f"[{number}] {name}" for number, name in enumerate(names, 1))


def news(screen: Screen, before: View, view: View) -> Iterator[str]:
    """What has changed that is no event of a hand."""
    same_hand = view.deal_number == before.deal_number
    was_seen = same_hand and isinstance(before.deal, seen.View) and before.deal.rabbit
    if isinstance(view.deal, seen.View) and view.deal.rabbit and not was_seen:
        yield from _rabbit(screen, view.deal)
    for was, now in zip(before.seats, view.seats, strict=False):
        if was and now and was.name == now.name:
            yield from _choices(screen, view, was, now, same_hand)
    yield from _next_hand(screen, before, view, same_hand)


def _stakes(screen: Screen, view: View) -> str:
    tr, rules = screen.tr, view.rules
    game = _name_of(screen, view, rules.get("variant", "texas"))
    game = tr("Mixed games") if view.settings.games else game
    small, big = chips(view, rules["small_blind"]), chips(view, rules["big_blind"])
    if not rules["big_blind"]:
        return tr("{game} with no blinds.", game=game)
    if rules.get("button_blind"):
        return tr("{game} with a blind of {big} on the button.", game=game, big=big)
    return tr("{game} with blinds of {small}/{big}.", game=game, small=small, big=big)


def _name_of(screen: Screen, view: View, game: str) -> str:
    variant, _, limit = game.partition("/")
    try:
        return game_name(variant, limit or view.rules.get("limit", "no"), screen.tr)
    except KeyError:  # a newer server's
        return harmless(game)


def _rabbit(screen: Screen, deal: seen.View) -> Iterator[str]:
    each = len(deal.rabbit) // (2 if deal.second_board else 1)
    for board, start in enumerate(range(0, len(deal.rabbit), each)):
        cards = draw_cards(screen, deal.rabbit[start : start + each])
        line = labelled(screen, screen.tr("What would have come"), cards)
        yield f"{board_name(screen, board)} · {line}" if deal.second_board else line


def _choices(
    screen: Screen, view: View, was: SeatView, now: SeatView, same_hand: bool
) -> Iterator[str]:
    tr, name = screen.tr, harmless(now.name)
    if now.straddle and not was.straddle:
        yield tr("{name} will straddle when next on the big blind's left.", name=name)
    if was.straddle and not now.straddle and same_hand:
        yield tr("{name} will not straddle.", name=name)
    if now.pick and now.pick != was.pick:
        yield tr("{name} picked {game}.", name=name, game=_name_of(screen, view, now.pick))


def _next_hand(screen: Screen, before: View, view: View, same_hand: bool) -> Iterator[str]:
    was, now = before.next_hand if same_hand else None, view.next_hand
    was_bomb, is_bomb = bool(was and was.bomb_pot), bool(now and now.bomb_pot)
    if is_bomb and not was_bomb:
        yield screen.tr("The next hand is a bomb pot.")
    if was_bomb and not is_bomb:
        yield screen.tr("The bomb pot is called off.")
    is_mine = now and view.you is not None and now.chooser == view.you
    if is_mine and not (was and was.chooser == view.you):
        yield screen.paint(screen.tr("The next game is yours to choose: type pick."), "dim")
