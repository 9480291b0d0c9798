"""The many ways in which a user's bot may say what it does."""

from collections.abc import Mapping, Sequence
from numbers import Integral, Real

from holecard.bots.bot import Choice
from holecard.deal import Option, Tagged, choose
from holecard.errors import IllegalAction, quoted

_SLACK = 1e-4


def read_answer(answer: object, legal: Sequence[Option]) -> Choice:
    """The legal move that was meant, or IllegalAction. An amount left out is the least."""
    kind, amount = _parts(answer)
    if not isinstance(kind, str):
        raise IllegalAction(
            "illegal_move",
            "{answer} is not a move. Return an entry of legal, its type, or a type and an amount.",
            answer=quoted(answer),
        )
    least = next((entry.min for entry in legal if entry.type == kind), None)
    whole = least if amount is None else _whole(amount)
    return Choice(choose(legal, kind, whole).type, whole)


def read_chances(answer: object, legal: Sequence[Option]) -> dict[Choice, float]:
    """From a dict of moves and their probabilities, or IllegalAction."""
    shares = list(answer.values()) if isinstance(answer, Mapping) else []
    numbers = [float(share) for share in shares if isinstance(share, Real) and float(share) >= 0]
    total = sum(numbers)
    if not isinstance(answer, Mapping) or len(numbers) < len(shares) or abs(total - 1) > _SLACK:
        raise IllegalAction(
            "bad_chances",
            "Return a dict of moves and their probabilities, which sum to 1, not {answer}.",
            answer=quoted(answer),
        )
    chances: dict[Choice, float] = {}
    for move, share in zip(answer, numbers, strict=True):
        if share:
            choice = read_answer(move, legal)
            chances[choice] = chances.get(choice, 0) + share / total
    return chances


def _parts(answer: object) -> tuple[object, object]:
    match answer:
        case Mapping():
            return answer.get("type"), answer.get("amount")
        case Tagged() | Option() | Choice():
            return answer.type, getattr(answer, "amount", None)
        case (kind, amount):
            return kind, amount
    return answer, None


def _whole(amount: object) -> int:
    """NumPy's integers and 60.0 will do, but a fraction is not rounded behind the author's back."""
    if isinstance(amount, Integral) and not isinstance(amount, bool):
        return int(amount)
    if isinstance(amount, float) and amount.is_integer():
        return int(amount)
    raise IllegalAction(
        "bad_amount", "An amount is a whole number of units, not {amount}.", amount=quoted(amount)
    )
