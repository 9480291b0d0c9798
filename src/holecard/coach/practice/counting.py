"""The counts of a shoe, and a quiz on them."""

from msgspec import Struct
from msgspec.structs import replace

from holecard.blackjack import view as seen
from holecard.blackjack.hand import tally
from holecard.coach.blackjack.basics import signed
from holecard.coach.blackjack.retrace import ran_out
from holecard.coach.report import Remark, Translate
from holecard.errors import InvalidInput, quoted
from holecard.odds.blackjack.systems import DECK, System
from holecard.table.chips import read_number
from holecard.table.view import ShoeView, View


class Count(Struct, frozen=True):
    running: float
    true: int | None  # rounded down; an unbalanced count has none
    discards: int  # cards in the tray
    unseen: int
    step: float = 1  # the least by which the running count moves


def count_of(view: View, before: ShoeView, system: System) -> Count:
    """`before` is the shoe before the view's round. A spent shoe counts until it is cleared."""
    deal, shoe = view.deal, view.shoe
    assert shoe
    on_table = 0
    if isinstance(deal, seen.View) and deal.result and shoe.shuffle_next:
        counts = tally(seen.face_up(deal), [0] * 10 if ran_out(deal) else before.seen)
        shoe = replace(shoe, seen=tuple(counts), left=shoe.size - sum(counts))
    elif isinstance(deal, seen.View) and not deal.result:
        hands = [hand for player in deal.players for hand in player.hands]
        on_table = len(deal.dealer.cards) + sum(len(hand.cards) for hand in hands)
    decks = view.rules["decks"]
    true = system.reading(shoe.seen, decks) if system.balanced else None
    discards, unseen = shoe.size - shoe.left - on_table, shoe.size - sum(shoe.seen)
    return Count(system.running(shoe.seen, decks), true, discards, unseen, system.step)


def mark_quiz(count: Count, running: float, true: int | None, tr: Translate) -> tuple[Remark, ...]:
    """A true count may be rounded either way, from decks judged to the nearest half."""
    fact = tr("The running count is {running}.", running=signed(count.running))
    of_running = marked(running == count.running, fact, tr)
    if count.true is None:
        return (of_running,)
    decks = count.unseen / DECK
    judged = max(round(2 * decks) / 2, 0.5)
    close = true is not None and any(abs(true - count.running / n) < 1 for n in (decks, judged))
    fact = true_count_line(count.true, count.running, f"{decks:.1f}", tr)
    return of_running, marked(close, fact, tr)


def true_count_line(true: int, running: float, decks: str, tr: Translate) -> str:
    facts = {"running": signed(running), "true": signed(true), "decks": decks}
    return tr("The true count is {true} ({running} over {decks} decks, rounded down).", **facts)


def marked(right: bool, fact: str, tr: Translate) -> Remark:
    text = tr("Right. {fact}", fact=fact) if right else tr("Wrong. {fact}", fact=fact)
    return Remark(right, text)


def read_count(answer: str, step: float = 1) -> float:
    """A typed number, which must be a multiple of `step`."""
    number, text = float(read_number(answer.replace("−", "-"))), quoted(answer)
    if not number % step:
        return number
    if step == 1:
        raise InvalidInput("bad_answer", "{text} is not a whole number.", text=text)
    raise InvalidInput("bad_answer", "{text} is not a multiple of {step}.", text=text, step=step)
