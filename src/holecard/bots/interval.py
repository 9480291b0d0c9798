"""A mean with its 95% interval, kept in constant memory."""

import math

_NORMAL = 1.959964
_PARTS = 10**6
# Student's t for 1 to 4 degrees of freedom, where the series below is too rough.
_FEW = (12.7062, 4.3027, 3.1824, 2.7764)


class Mean:
    """Of two or more numbers. They are kept as whole millionths, so that its sums are exact."""

    def __init__(self) -> None:
        self._count = self._sum = self._squares = 0

    def add(self, value: float) -> None:
        parts = round(value * _PARTS)
        self._count += 1
        self._sum += parts
        self._squares += parts * parts

    @property
    def value(self) -> float:
        return self._sum / (self._count * _PARTS)

    @property
    def margin(self) -> float:
        count = self._count
        variance = (count * self._squares - self._sum**2) / (count * (count - 1) * _PARTS**2)
        return _student(count - 1) * math.sqrt(variance / count)


def _student(freedom: int) -> float:
    """The 97.5th percentile of t, by Fisher's series in powers of 1 / freedom."""
    if freedom <= len(_FEW):
        return _FEW[freedom - 1]
    z = _NORMAL
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return math.fsum(term / freedom**power for power, term in enumerate(terms))
