"""The fewest transfers of chips that would bring every net to zero.

People whose nets sum to zero can square among themselves with one transfer fewer than they are. So
the fewest transfers come from parting everyone into the most such groups.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct, field

MOST_EXACT = 20  # rows. The search's time and memory double with each.
_LOW = 10  # rows, whose subsets are tried all at once


class Transfer(Struct, frozen=True):
    payer: int = field(name="from")
    to: int
    amount: int


class Squaring(Struct, frozen=True):
    transfers: list[Transfer]
    fewest: bool  # if not, there were too many rows to search, and there may be a shorter way


def square(nets: Mapping[int, int]) -> Squaring:
    """`nets` are by row, and sum to zero."""
    groups, rest = _paired(nets)
    is_exact = len(rest) <= MOST_EXACT
    groups += _most_groups(rest) if is_exact else [rest]
    return Squaring([transfer for group in groups for transfer in _within(group)], is_exact)


def _paired(nets: Mapping[int, int]) -> tuple[list[dict[int, int]], dict[int, int]]:
    """Two who owe and are owed the same are a group in some best answer. Then, all the others."""
    pairs, single = [], defaultdict[int, list[int]](list)
    for row, net in nets.items():
        if single[-net]:
            pairs.append({single[-net].pop(0): -net, row: net})
        elif net:
            single[net].append(row)
    return pairs, {row: net for net, rows in single.items() for row in rows}


def _most_groups(nets: dict[int, int]) -> Iterator[dict[int, int]]:
    """A subset is a mask of rows. A family of them is one long number, with a bit for each mask.

    The groups are the steps of the longest chain of zero-sum subsets, each within the next.
    """
    rows, left = list(nets), (1 << len(nets)) - 1
    zero_sum = _zero_sum(list(nets.values()))
    without = [_subsets(left ^ 1 << row) for row in range(len(rows))]
    chained = [1]  # at n, the subsets that part into n groups or more: at first, the empty one
    while larger := zero_sum & _strict_supersets(chained[-1], without):
        chained.append(larger)
    for family in reversed(chained[:-1]):
        inner = (family & (_subsets(left) ^ 1 << left)).bit_length() - 1
        yield {row: nets[row] for bit, row in enumerate(rows) if (left ^ inner) >> bit & 1}
        left = inner


def _zero_sum(nets: Sequence[int]) -> int:
    low_sums, by_sum = _sums(nets[:_LOW]), defaultdict[int, int](int)
    for mask, total in enumerate(low_sums):
        by_sum[total] |= 1 << mask
    size = (len(low_sums) + 7) // 8
    blocks = (by_sum[-total].to_bytes(size, "little") for total in _sums(nets[_LOW:]))
    return int.from_bytes(b"".join(blocks), "little")


def _sums(nets: Sequence[int]) -> list[int]:
    """Of every subset, by its mask."""
    sums = [0]
    for net in nets:
        sums += [total + net for total in sums]
    return sums


def _subsets(mask: int) -> int:
    family = 1
    for row in range(mask.bit_length()):
        if mask >> row & 1:
            family |= family << (1 << row)
    return family


def _strict_supersets(family: int, without: Sequence[int]) -> int:
    """`without` has, for each row, the family of all subsets that lack it."""
    larger = 0
    for row, lacking in enumerate(without):
        larger |= ((family | larger) & lacking) << (1 << row)
    return larger


def _within(group: Mapping[int, int]) -> Iterator[Transfer]:
    """The greatest losers pay the greatest winners. Each transfer squares one or both."""
    left = dict(group)
    ranked = sorted(left, key=left.__getitem__)
    low, high = 0, len(ranked) - 1
    while low < high:
        payer, to = ranked[low], ranked[high]
        amount = min(-left[payer], left[to])
        yield Transfer(payer, to, amount)
        left[payer], left[to] = left[payer] + amount, left[to] - amount
        low, high = low + (not left[payer]), high - (not left[to])
