"""The file shuffles.json, and checking it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Final, Literal

import msgspec
from msgspec import Meta, Struct

from holecard.errors import InvalidInput, quoted
from holecard.holdem.ranking import UNKNOWN
from holecard.table import shuffle
from holecard.textfile import read_text

FORMAT: Final = "holecard-shuffles-1"
MAX_FILE = 200_000_000  # bytes


class ShuffleProof(Struct, frozen=True, omit_defaults=True):
    number: int
    method: str
    packs: Annotated[int, Meta(ge=1, le=8)]
    hash: str
    entropy: tuple[str, ...]
    secret: str | None  # until it is revealed
    order: str | None
    without: Literal["", "2345"] = ""  # the ranks that short deck takes out


class DealProof(Struct, frozen=True):
    number: int
    shuffle: int
    offset: int  # how many of the shuffle's cards had gone before
    cards: str  # in the order drawn; "??" is one that the reader did not see
    to: tuple[str, ...]  # who got each


class Proof(Struct, frozen=True):
    format: Literal["holecard-shuffles-1"]
    deals: list[DealProof]
    shuffles: list[ShuffleProof]


class Findings(Struct):
    faults: list[str]
    shuffles: int = 0  # that were checked
    deals: int = 0
    cards: int = 0
    unseen_cards: int = 0  # in the deals that were checked
    sealed_shuffles: int = 0  # whose secret is not out
    sealed_deals: int = 0


def read_proof(path: Path) -> Proof:
    try:
        return msgspec.json.decode(read_text(path, MAX_FILE), type=Proof)
    except (msgspec.DecodeError, RecursionError) as error:
        raise InvalidInput(
            "bad_file",
            "{file} is not a table's shuffles.json: {reason}.",
            file=repr(str(path)),
            reason=str(error)[:200],
        ) from None


def check(proof: Proof) -> Findings:
    found = Findings(faults=[])
    deals = defaultdict(list)
    for deal in proof.deals:
        deals[deal.shuffle].append(deal)
    for expected, one in enumerate(proof.shuffles, 1):
        dealt = deals.pop(one.number, [])
        if one.number != expected and not found.faults:
            found.faults.append(f"Shuffle {expected} is missing or out of place.")
        if one.secret is None:
            found.sealed_shuffles += 1
            found.sealed_deals += len(dealt)
            continue
        cards = [card for deal in dealt for card in deal.cards.split()]
        found.faults += _faults(one, one.secret, dealt)
        found.shuffles += 1
        found.deals += len(dealt)
        found.unseen_cards += cards.count(UNKNOWN)
        found.cards += len(cards) - cards.count(UNKNOWN)
    found.faults += [
        f"Deal {dealt[0].number} is from shuffle {number}, which is not in the file."
        for number, dealt in deals.items()
    ]
    return found


def _faults(one: ShuffleProof, secret: str, deals: Sequence[DealProof]) -> Iterator[str]:
    if one.method != shuffle.METHOD:
        yield f"Shuffle {one.number} uses a method that is not known here: {quoted(one.method)}."
        return
    if shuffle.commitment(secret) != one.hash:
        yield f"Shuffle {one.number}: the secret does not have the hash that was published."
        return
    order = shuffle.shuffled_packs(secret, one.entropy, one.packs, one.without)
    if (one.order or "").split() != list(map(str, order)):
        yield f"Shuffle {one.number}: the order is not the one that the secret and entropy give."
    drawn = 0
    for deal in deals:
        if deal.offset != drawn:
            yield f"Deal {deal.number} begins at card {deal.offset + 1}, not card {drawn + 1}."
            return
        seen, due = deal.cards.split(), order[drawn:]
        if len(seen) > len(due):  # a shoe that runs out goes on from its shuffled discards
            due += shuffle.reserve(secret, one.entropy, order[:drawn])
        yield from _wrong_cards(deal, seen, list(map(str, due[: len(seen)])))
        drawn += len(seen)


def _wrong_cards(deal: DealProof, seen: Sequence[str], due: Sequence[str]) -> Iterator[str]:
    if not len(seen) == len(due) == len(deal.to):
        yield f"Deal {deal.number} has the wrong number of cards."
        return
    for place, (card, right, name) in enumerate(zip(seen, due, deal.to, strict=True), 1):
        if card not in (right, UNKNOWN):
            yield (
                f"Deal {deal.number}: card {place}, to {quoted(name)}, was {quoted(card)}, "
                f"but the shuffle gives {quoted(right)}."
            )
