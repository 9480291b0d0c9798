"""A question and how its answer is read, and the questions that both games ask between deals."""

import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from holecard.deal import Option
from holecard.errors import InvalidInput
from holecard.locales.translator import Translator
from holecard.table.chips import to_units
from holecard.table.commands import Move, PlayerCommand, SitIn
from holecard.table.view import View
from holecard.terminal.drawing import chips, own_name
from holecard.terminal.keyboard import Keyboard, Stop, read_line
from holecard.terminal.screen import Screen

# ㅛ and ㅜ are what the y and n keys give on a Korean keyboard.
_YES = ("y", "yes", "yeah", "yep", "ok", "ㅛ", "예", "네", "はい", "是", "हाँ", "हां")
_NO = ("n", "no", "nope", "ㅜ", "아니오", "아니요", "いいえ", "否", "不", "नहीं")


@dataclass(frozen=True)
class Question:
    """`read` turns an answer into a command, a line's bets or None, or raises our error."""

    text: str
    read: Callable[[str], PlayerCommand | tuple[Move, ...] | None]
    lead: Sequence[str] = ()  # shown once, above it
    answers: Sequence[tuple[str, str]] = ()  # for ?: what to type, and what that does
    for_all: bool = False  # put to several people at once, so none can give a command


def keyed(text: str) -> str:
    """An answer as it was meant, whatever its case or the width of its letters."""
    return " ".join(unicodedata.normalize("NFKC", text).lower().split())


def agrees(text: str) -> bool | None:
    """True for yes, False for no, and None for anything else."""
    for answer, words in ((True, _YES), (False, _NO)):
        if keyed(text) in map(keyed, words):
            return answer
    return None


def yes_or_no(text: str, enter: bool | None = None) -> bool:
    answer = agrees(text) if text else enter
    if answer is None:
        raise InvalidInput("bad_answer", "Answer y or n.")
    return answer


def ask_yes_or_no(screen: Screen, keyboard: Keyboard, question: str) -> bool:
    while True:
        screen.say(screen.paint(question, "asking"))
        try:
            return yes_or_no(read_line(screen, keyboard))
        except InvalidInput as error:
            screen.error(screen.tr.error(error))


def read_go_on(answer: str) -> None:
    """The answer to "Play again?"."""
    if not yes_or_no(answer, enter=True):
        raise Stop


def find(view: View, kind: str) -> Option | None:
    return next((option for option in view.legal if option.type == kind), None)


def rebuy_question(tr: Translator, view: View, option: Option) -> Question:
    usual = view.settings.stack or 0
    if option.min is not None and option.max is not None:
        usual = min(max(usual, option.min), option.max)

    def read(answer: str) -> Move | None:
        if option.min is not None and any(map(str.isdigit, answer)):
            return Move("rebuy", view.turn, to_units(answer, view.decimals))
        amount = None if option.min is None else usual
        return Move("rebuy", view.turn, amount) if yes_or_no(answer) else None

    text = tr(
        "{name}: out of chips. Buy {amount} more? (y/n)",
        name=own_name(view),
        amount=chips(view, usual),
    )
    return Question(text, read)


def deal_question(tr: Translator, view: View, _: Option) -> Question:
    return Question(
        tr("Ready for the cards? (Enter)"),
        lambda answer: Move("deal", view.turn) if yes_or_no(answer, enter=True) else None,
    )


def return_question(tr: Translator, view: View) -> Question:
    return Question(
        tr("{name}: sitting out. Come back in? (y/n)", name=own_name(view)),
        lambda answer: SitIn() if yes_or_no(answer) else None,
    )
