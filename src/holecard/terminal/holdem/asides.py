"""What a hold'em player may type at any question, where the table allows it."""

from holecard.errors import N_, InvalidInput
from holecard.table.commands import BombPot, PickGame, Rabbit, Straddle
from holecard.table.game_words import read_game
from holecard.table.view import View
from holecard.terminal.drawing import own_seat
from holecard.terminal.games import Aside
from holecard.terminal.holdem.terms import list_games
from holecard.terminal.questions import Question, keyed, yes_or_no
from holecard.terminal.screen import Screen


def after_hand(screen: Screen, view: View) -> Question | None:
    """Where no clock runs, the next hand would come before anyone could ask."""
    if "rabbit" not in view.can:
        return None
    text = screen.tr("See the cards that would have come? (y/n, Enter for no)")
    return Question(text, lambda answer: Rabbit() if yes_or_no(answer, enter=False) else None)


def _straddle(_: Screen, view: View, rest: str) -> Straddle:
    seat = own_seat(view)
    return Straddle(_switched(rest, bool(seat and seat.straddle)))


def _bomb_pot(_: Screen, view: View, rest: str) -> BombPot:
    is_called = bool(view.next_hand and view.next_hand.bomb_pot)
    return BombPot(_switched(keyed(rest).removeprefix("pot").strip(), is_called))


def _switched(word: str, is_on: bool) -> bool:
    words = {"": not is_on, "on": True, "off": False}
    return words[keyed(word)] if keyed(word) in words else yes_or_no(word)


def _pick(screen: Screen, view: View, rest: str) -> PickGame:
    """By its number in the list, or by a name such as PLO."""
    games, word = view.settings.games, keyed(rest)
    for number, game in enumerate(games, 1):
        if word == str(number) or read_game(word) in (game, game.partition("/")[0]):
            return PickGame(game)
    if "pick_game" not in view.can:
        return PickGame(word)  # for the table to say why not
    raise InvalidInput(
        "bad_answer", "Type pick and a number: {games}", games=list_games(screen, view)
    )


ASIDES = {
    "straddle": Aside(
        "straddle",
        N_("straddle when next on the big blind's left, or take that back"),
        lambda view: "straddle" in view.can,
        _straddle,
    ),
    "pick": Aside(
        "pick 2",
        N_("choose the game for when you have the button"),
        lambda view: "pick_game" in view.can,
        _pick,
    ),
    "rabbit": Aside(
        "rabbit",
        N_("see the cards that would have come"),
        lambda view: "rabbit" in view.can,
        lambda *_: Rabbit(),
    ),
    "bomb": Aside(
        "bomb",
        N_("make the next hand a bomb pot, or take that back"),
        lambda view: view.host,
        _bomb_pot,
    ),
}
