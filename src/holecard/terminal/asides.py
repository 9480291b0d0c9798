"""What a player may type at any question, apart from its answer."""

from holecard.errors import N_, InvalidInput
from holecard.locales.translator import Translator
from holecard.table.chips import to_units
from holecard.table.commands import (
    Chat,
    Leave,
    PlayerCommand,
    Show,
    SitIn,
    SitOut,
    TimeBank,
    TopUp,
)
from holecard.table.view import View
from holecard.terminal import coaching
from holecard.terminal.games import GuestCommand, face_of
from holecard.terminal.questions import Question, keyed
from holecard.terminal.screen import Screen, columns

HELP = ("?", "help")
QUIT = ("q", "quit", "exit")

_PLAIN: dict[str, PlayerCommand] = {
    "out": SitOut(),
    "back": SitIn(),
    "leave": Leave(),
    "show": Show(),
    "time": TimeBank(),
}
_WORDS = (*HELP, *QUIT, *_PLAIN, *coaching.WORDS, "top", "say")
STOPPING = {"quit": N_("stop playing")}
# By the command's name in a view's `can`.
_ANYWHERE = {
    "top_up": ("top 500", N_("buy 500 more chips")),
    "sit_out": ("out", N_("sit out, and keep the seat")),
    "sit_in": ("back", N_("come back in")),
    "leave": ("leave", N_("cash out and leave the table")),
}
_WITH_OTHERS = {
    "chat": ("say hello", N_("chat")),
    "time_bank": ("time", N_("use your time bank")),
    "show": ("show", N_("show your cards after a hand")),
}


def aside_word(text: str, view: View) -> str | None:
    """The command that a line starts with, with or without a slash."""
    word = keyed(text).partition(" ")[0].removeprefix("/")
    return word if word in _WORDS or word in face_of(view.game).asides else None


def read_aside(screen: Screen, word: str, text: str, view: View) -> GuestCommand:
    rest = "".join(text.split(maxsplit=1)[1:])
    if aside := face_of(view.game).asides.get(word):
        return aside.read(screen, view, rest)
    if word == "say":
        return Chat(rest)
    if word == "top" and not rest:
        raise InvalidInput("bad_amount", "Add an amount, as in: {example}", example="top 500")
    if word == "top":
        return TopUp(to_units(rest.removeprefix("up").strip(), view.decimals))
    if rest:
        raise InvalidInput("bad_answer", "Type {word} by itself.", word=word)
    return _PLAIN[word]


def offered(view: View, *, remote: bool) -> dict[str, str]:
    asides = face_of(view.game).asides.values()
    own = {aside.example: aside.meaning for aside in asides if aside.applies(view)}
    commands = (_WITH_OTHERS if remote else {}) | _ANYWHERE
    return own | dict(entry for name, entry in commands.items() if name in view.can) | STOPPING


def list_words(
    tr: Translator, known: dict[str, str], question: Question | None = None
) -> list[str]:
    """What ? prints: the answers to the question, and then the other words."""
    answers = [(f"  {typed}", meaning) for typed, meaning in (question.answers if question else ())]
    rows = [(f"  {typed}", tr(meaning)) for typed, meaning in known.items()]
    moves = [tr("You can answer:"), *columns(answers, "<<")] if answers else []
    return [*moves, tr("At any question you can also type:"), *columns(rows, "<<")]
