"""What a hold'em player is shown and asked at each decision."""

import re
from collections.abc import Iterator

from holecard.deal import Option
from holecard.errors import InvalidInput
from holecard.holdem import view as seen
from holecard.table.commands import Move
from holecard.table.view import View
from holecard.terminal.drawing import chips, dealt_name, draw_cards
from holecard.terminal.holdem.hands import board_name, hands_of, labelled, with_hands
from holecard.terminal.holdem.sizes import read_size
from holecard.terminal.questions import Question, find, keyed, yes_or_no
from holecard.terminal.screen import Screen, columns

_ALL_IN = ("a", "all", "all in", "all-in", "allin", "shove", "jam")
_MOST = "max"
_CHECK = ("check", "x", "k")
_RUNS = {"once": False, "1": False, "twice": True, "2": True}
_RAISE = re.compile(r"(?:(?:bet|raise|b|r) ?(?:to ?)?)?((?:[\d.+$€£¥₩₹-]|pot|half|min|max|all).*)?")


def decision(screen: Screen, view: View) -> Question:
    assert isinstance(view.deal, seen.View)
    if find(view, "run_twice"):
        return _run_question(screen, view)
    return Question(
        ", ".join(_menu(screen, view, view.deal)) + "?",
        lambda answer: _read(keyed(answer), view),
        lead=["", *_seats(screen, view, view.deal), *_cards(screen, view, view.deal)],
        answers=list(_answers(screen, view)),
    )


def _run_question(screen: Screen, view: View) -> Question:
    def read(answer: str) -> Move:
        word = keyed(answer)
        twice = _RUNS[word] if word in _RUNS else yes_or_no(answer, enter=False)
        return Move("run_twice" if twice else "check", view.turn)

    answers = [
        ("y, twice", screen.tr("deal two boards, for half the pot each, if all agree")),
        ("n, once", screen.tr("deal one board")),
    ]
    return Question(screen.tr("Run it twice? (y/n, Enter for no)"), read, answers=answers)


def _seats(screen: Screen, view: View, deal: seen.View) -> list[str]:
    tr, rows = screen.tr, []
    for seat, player in enumerate(deal.players):
        notes = [
            tr("in for {amount}", amount=chips(view, player.bet)) if player.bet else "",
            tr("all-in") if player.all_in else "",
            tr("folded") if player.folded else "",
            tr("button") if seat == deal.button else "",
        ]
        mark = "*" if seat == deal.seat else " "
        name = dealt_name(view, seat)
        rows.append((f"{mark} {name}", chips(view, player.stack), ", ".join(filter(None, notes))))
    lines = zip(columns(rows, "<><"), deal.players, strict=True)
    return [screen.paint(line, "dim") if player.folded else line for line, player in lines]


def _cards(screen: Screen, view: View, deal: seen.View) -> Iterator[str]:
    tr = screen.tr
    yield tr("Pot: {amount}", amount=chips(view, deal.pot))
    if deal.second_board:
        for number, board in enumerate((deal.board, deal.second_board)):
            yield labelled(screen, board_name(screen, number), draw_cards(screen, board))
    elif deal.board:
        yield tr("Board: {cards}", cards=draw_cards(screen, deal.board))
    if deal.hole is None:
        yield tr("Your cards are hidden")
        return
    own = tr("Your cards: {cards}", cards=draw_cards(screen, deal.hole))
    yield from with_hands(screen, own, hands_of(deal))


def _menu(screen: Screen, view: View, deal: seen.View) -> Iterator[str]:
    tr, call, raising = screen.tr, find(view, "call"), find(view, "raise_to")
    yield "[c] " + (tr("call {amount}", amount=chips(view, call.cost)) if call else tr("check"))
    if raising:
        yield from _raises(screen, view, deal, raising)
    if find(view, "fold"):
        yield "[f] " + tr("fold")


def _raises(screen: Screen, view: View, deal: seen.View, raising: Option) -> Iterator[str]:
    tr, least, most = screen.tr, chips(view, raising.min), chips(view, raising.max)
    is_raise = any(player.bet for player in deal.players)
    if least != most and is_raise:
        yield "[r N] " + tr("raise to {least}-{most}", least=least, most=most)
    elif least != most:
        yield "[b N] " + tr("bet {least}-{most}", least=least, most=most)
    if _is_all_in(view, raising):
        yield "[all] " + tr("all-in")
        return
    key = "pot" if least != most else "r" if is_raise else "b"
    text = tr("raise to {amount}", amount=most) if is_raise else tr("bet {amount}", amount=most)
    yield f"[{key}] {text}"


def _is_all_in(view: View, raising: Option) -> bool:
    """Whether the greatest raise is, which under a limit it need not be."""
    assert isinstance(view.deal, seen.View) and view.deal.seat is not None
    me = view.deal.players[view.deal.seat]
    return raising.max == me.bet + me.stack


def _answers(screen: Screen, view: View) -> Iterator[tuple[str, str]]:
    tr, raising = screen.tr, find(view, "raise_to")
    if find(view, "call"):
        yield "c, call", tr("match the bet, and stay in")
    else:
        yield "c, check", tr("stay in without betting")
    if raising and raising.min != raising.max:
        yield f"r {chips(view, raising.min)}", tr("bet or raise, to that total on this street")
        yield "r pot, r 50%, r 3bb", tr("the same, by the pot or in big blinds")
    if raising and _is_all_in(view, raising):
        yield "all", tr("stake all your chips")
    elif raising:
        key = "r" if raising.min == raising.max else "pot"
        yield key, tr("bet or raise all that the limit allows")
    if find(view, "fold"):
        yield "f, fold", tr("give up the hand")


def _read(word: str, view: View) -> Move:
    call, raising = find(view, "call"), find(view, "raise_to")
    if word in (*_ALL_IN, _MOST) and raising:
        return Move("raise_to", view.turn, _read_amount(word, word, raising, view))
    if word in _CHECK and call:
        raise InvalidInput("bad_answer", "There is a bet to you. Type c to call it, or f to fold.")
    if word in ("c", "call", *_CHECK, *_ALL_IN, _MOST):
        return Move("call" if call else "check", view.turn)
    if word in ("f", "fold"):
        if not find(view, "fold"):
            raise InvalidInput("bad_answer", "There is nothing to call. Type c to check.")
        return Move("fold", view.turn)
    if word and (typed := _RAISE.fullmatch(word)):
        return Move("raise_to", view.turn, _read_amount(word, typed[1], raising, view))
    raise InvalidInput("bad_answer", "Answer c, f, all, or b or r with an amount.")


def _read_amount(word: str, text: str | None, raising: Option | None, view: View) -> int:
    if raising is None:
        raise InvalidInput("bad_answer", "You cannot raise now. Type c to call, or f to fold.")
    assert isinstance(view.deal, seen.View) and raising.min is not None and raising.max is not None
    has_one_size = raising.min == raising.max and view.deal.limit != "no"
    if text is None and has_one_size:
        return raising.min
    if text is None:
        example = f"{word} {chips(view, raising.min)}"
        raise InvalidInput("bad_amount", "Add an amount, as in: {example}", example=example)
    if text in _ALL_IN and not _is_all_in(view, raising):
        most = chips(view, raising.max)
        raise InvalidInput("bad_amount", "The limit allows no more than {most}.", most=most)
    # Under a pot limit the table says what the pot is, and a short stack's pot is all that it has.
    if text in (*_ALL_IN, _MOST) or (text, view.deal.limit) == ("pot", "pot"):
        return raising.max
    return raising.min if text == "min" else read_size(text, view)
