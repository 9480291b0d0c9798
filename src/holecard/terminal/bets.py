"""A blackjack bet, typed in one line: `25`, or with a side bet and a second box `25 pp 5 / 10`."""

import re
from collections.abc import Callable, Iterator, Sequence

from holecard.blackjack.boxes import Box, boxes_of
from holecard.blackjack.view import View as RoundView
from holecard.deal import Option
from holecard.errors import N_, IllegalAction, InvalidInput
from holecard.locales.translator import Translator
from holecard.table.chips import to_units
from holecard.table.commands import ClearBet, Move, PlayerCommand
from holecard.table.view import View
from holecard.terminal.drawing import chips, own_name, own_seat
from holecard.terminal.questions import Question, find, keyed

# By the rules' name: the word that places it, and its name for people.
SIDE_BETS = {"perfect_pairs": ("pp", N_("Perfect Pairs")), "21+3": ("21+3", "21+3")}
_WORDS = {word: name for name, (short, _) in SIDE_BETS.items() for word in (name, short)}


def bet_question(tr: Translator, view: View, option: Option) -> Question:
    least, last = chips(view, option.min), _last_boxes(view, option)
    facts = {"name": own_name(view), "least": least, "most": chips(view, option.max)}
    if last:
        again = _as_typed(view, last)
        text = tr("{name}, your bet? ({least} to {most}, Enter for {last})", last=again, **facts)
    else:
        text = tr("{name}, your bet? ({least} to {most})", **facts)

    def read(answer: str) -> tuple[Move, ...]:
        boxes = last if last and not answer else _read_boxes(view, option, answer)
        return tuple(Move(kind, view.turn, amount) for kind, amount in _placings(boxes))

    answers = [(least, tr("bet that amount")), ("min, max", tr("the least or the most"))]
    return Question(text, read, answers=[*answers, *more_ways(tr, view)])


def more_ways(tr: Translator, view: View) -> Iterator[tuple[str, str]]:
    """An example of each other bet that the table takes, and what it does."""
    if (most := view.settings.boxes) > 1:
        yield (
            _as_typed(view, [Box(view.settings.min_bet)] * 2),
            tr("a bet for each box, up to {most}", most=most),
        )
    for name in _offered(view):
        meaning = tr("a bet, and up to as much on {side_bet}", side_bet=side_bet_name(tr, name))
        yield _example(view, name), meaning


def side_bet_name(tr: Translator, name: str) -> str:
    return tr(SIDE_BETS[name][1])


def place_rest(view: View, moves: Sequence[Move], send: Callable[[PlayerCommand], View]) -> None:
    """After a line's first bet, place its others and say "ready"; or else take all of it back."""
    try:
        for move in moves:
            if not find(view, move.kind):
                raise IllegalAction("not_now", "The table has no box free, or you lack the chips.")
            view = send(Move(move.kind, view.turn, move.amount))
    except IllegalAction:
        if "clear_bet" in view.can:
            send(ClearBet())
        raise
    if find(view, "deal"):
        send(Move("deal", view.turn))


def _offered(view: View) -> list[str]:
    return [name for name in view.rules.get("side_bets", ()) if name in SIDE_BETS]


def _placings(boxes: Sequence[Box]) -> Iterator[tuple[str, int]]:
    for number, box in enumerate(boxes):
        yield "add_box" if number else "bet", box.bet
        yield from box.side_bets.items()


def _as_typed(view: View, boxes: Sequence[Box]) -> str:
    def words(box: Box) -> Iterator[str]:
        yield chips(view, box.bet)
        yield from (f"{SIDE_BETS[name][0]} {chips(view, n)}" for name, n in box.side_bets.items())

    return " / ".join(" ".join(words(box)) for box in boxes)


def _example(view: View, side_bet: str) -> str:
    return _as_typed(view, [Box(view.settings.min_bet, {side_bet: view.settings.chip})])


def _last_boxes(view: View, option: Option) -> tuple[Box, ...]:
    """The last round's, if they can be placed again."""
    deal, seat, settings = view.deal, own_seat(view), view.settings
    if not isinstance(deal, RoundView) or deal.seat is None or seat is None:
        return ()
    boxes = boxes_of(deal.players[deal.seat])
    allowed = len(boxes) <= settings.boxes and all(
        (option.min or 0) <= box.bet <= (option.max or 0) and {*box.side_bets} <= {*_offered(view)}
        for box in boxes
    )
    affordable = settings.stack is None or sum(box.staked for box in boxes) <= seat.stack
    return boxes if allowed and affordable else ()


def _read_boxes(view: View, option: Option, answer: str) -> list[Box]:
    line = re.sub(r"^bet ?", "", keyed(answer)) or answer
    if view.settings.boxes == 1 and not _offered(view):
        return [Box(_amount(view, option, line))]
    boxes: list[Box] = []
    words = iter(_words_in(line) or [line])
    for word in words:
        if word in _WORDS:
            boxes[-1:] = [_with_side_bet(view, boxes, word, next(words, ""))]
        else:
            boxes.append(Box(_amount(view, option, word)))
    if len(boxes) > view.settings.boxes:
        raise InvalidInput("bad_bets", "The most boxes here is {most}.", most=view.settings.boxes)
    return boxes


def _words_in(line: str) -> list[str]:
    line = re.sub(r"perfect pairs?|pp", " pp ", re.sub(r" ?chips?\b", "", line))
    line = re.sub(r"\b([23]) ?[x×*] ?([^\s/;]+)", lambda by: f"{by[2]} " * int(by[1]), line)
    return [word for word in re.split(r"[\s/;=]|, ", line) if word]


def _amount(view: View, option: Option, word: str) -> int:
    return {"min": option.min, "max": option.max}.get(word) or to_units(word, view.decimals)


def _with_side_bet(view: View, boxes: Sequence[Box], word: str, amount: str) -> Box:
    name = _WORDS[word]
    if name not in _offered(view):
        raise InvalidInput("bad_bets", "These rules have no side bet {name}.", name=word)
    if not boxes or not amount:
        raise InvalidInput(
            "bad_amount", "Add an amount, as in: {example}", example=_example(view, name)
        )
    return Box(boxes[-1].bet, boxes[-1].side_bets | {name: to_units(amount, view.decimals)})
