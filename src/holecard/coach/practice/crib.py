"""A learner's method in words: what a drill expects them to know."""

from collections.abc import Iterator

from holecard.coach.blackjack.basics import in_figures, reading_line, signed
from holecard.coach.blackjack.method import Scheme
from holecard.coach.report import Translate
from holecard.odds.blackjack.chart import UPCARDS
from holecard.odds.blackjack.shoe import RANKS


def how_to_count(scheme: Scheme, tr: Translate) -> Iterator[str]:
    yield tags_line(scheme, tr)
    yield tr("The running count adds up every card seen since the shuffle.")
    yield reading_line(scheme, tr)


def tags_line(scheme: Scheme, tr: Translate) -> str:
    ranks: dict[float, list[str]] = {}
    for rank in UPCARDS:
        ranks.setdefault(scheme.system.tags[rank], []).append(in_figures(RANKS[rank]))
    tags = (
        tr("{tag} for {ranks}", tag=signed(tag), ranks=" ".join(ranks[tag]))
        for tag in sorted(ranks, reverse=True)
    )
    return tr("Your count, {name}: {tags}.", name=scheme.system.name, tags="; ".join(tags))


def count_line(scheme: Scheme, count: int, tr: Translate) -> str:
    """The count that the learner acts on."""
    if scheme.system.balanced:
        return tr("The true count is {count}.", count=signed(count))
    return tr("The running count is {running}.", running=signed(count))


def ramp_lines(scheme: Scheme, tr: Translate) -> Iterator[str]:
    (first, least), *rises = scheme.spread.steps
    yield tr("At {count} or less, bet {bet}.", count=signed(first), bet=least)
    for count, bet in rises:
        yield tr("From {count} up, bet {bet}.", count=signed(count), bet=bet)
