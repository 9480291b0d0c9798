"""Shuffles that anyone can repeat from the secret and the players' entropy.

The method is stored with each shuffle and described in docs/fairness.md. Never change it: add one.
"""

import hashlib
import itertools
import re
import struct
from collections.abc import Iterator, Sequence

from holecard.cards.card import PACK, Card
from holecard.errors import InvalidInput

METHOD = "shake256-fisher-yates-1"
_SPAN = 2**32
_ENTROPY = re.compile(r"[0-9A-Za-z_-]{1,64}")


def checked_entropy(word: str) -> str:
    if not _ENTROPY.fullmatch(word):
        raise InvalidInput("bad_entropy", "Entropy is 1 to 64 letters and digits.")
    return word


def commitment(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def shuffled_packs(
    secret: str, entropy: Sequence[str], packs: int, without: str = ""
) -> list[Card]:
    """Less the cards of some ranks, which leaves the order of the rest as even as it was."""
    order = _shuffled(PACK * packs, ["shoe", secret, *entropy])
    return [card for card in order if str(card)[0] not in without] if without else order


def reserve(secret: str, entropy: Sequence[str], discards: Sequence[Card]) -> list[Card]:
    """The order in which a shoe's discards, given as they were drawn, would be dealt again."""
    return _shuffled(discards, [f"reserve-{len(discards)}", secret, *entropy])


def _shuffled(cards: Sequence[Card], seed: Sequence[str]) -> list[Card]:
    order = list(cards)
    numbers = _numbers(":".join(seed).encode(), len(order) + 1)
    for last in range(len(order) - 1, 0, -1):
        # The top few numbers would favour the low places, so they are passed over.
        fair = _SPAN - _SPAN % (last + 1)
        while (number := next(numbers)) >= fair:
            pass
        pick = number % (last + 1)
        order[last], order[pick] = order[pick], order[last]
    return order


def _numbers(seed: bytes, batch: int) -> Iterator[int]:
    """SHAKE-256's endless output, as big-endian 32-bit numbers."""
    stream = hashlib.shake_256(seed)
    for start in itertools.count(0, batch):
        yield from struct.unpack_from(f">{batch}I", stream.digest(4 * (start + batch)), 4 * start)
