"""The one place that decides which moves a blackjack hand has."""

from holecard.blackjack.hand import count, points
from holecard.blackjack.rules import DOUBLING_TOTALS, Rules, surrenders_early
from holecard.blackjack.stake import Stake, is_charlie
from holecard.cards import Card, Rank
from holecard.deal import Option

_HIT, _STAND = Option("hit"), Option("stand")
_SURRENDER, _DECLINE = Option("surrender"), Option("decline")


def peeks_under(rules: Rules, upcard: Card) -> bool:
    return rules.dealer_peeks and points(upcard) in (1, 10)


def early_options(rules: Rules, stake: Stake, upcard: Card) -> tuple[Option, ...]:
    """What a hand is asked before the dealer peeks."""
    asked = _surrender_comes_first(rules, upcard) and _may_surrender(rules, stake, upcard)
    return (_DECLINE, _SURRENDER) if asked else ()


def insurance_options(bet: int, spare: int) -> tuple[Option, ...]:
    cost = bet // 2
    return (_DECLINE, Option("insure", cost=cost)) if 0 < cost <= spare else ()


def hand_options(
    rules: Rules, stake: Stake, upcard: Card, hands: int, spare: int
) -> tuple[Option, ...]:
    """The moves for one of a box's `hands`, with `spare` chips unstaked; none once it is done."""
    if _is_done(rules, stake):
        return ()
    may_draw = rules.hit_split_aces or not _is_split_ace(stake)
    affordable = len(stake.cards) == 2 and stake.bet <= spare
    options = [_HIT, _STAND] if may_draw else [_STAND]
    if affordable and may_draw and _may_double(rules, stake):
        options.append(Option("double", cost=stake.bet))
    if affordable and hands < rules.max_hands and _may_split(rules, stake):
        options.append(Option("split", cost=stake.bet))
    if _may_surrender(rules, stake, upcard) and not _surrender_comes_first(rules, upcard):
        options.append(_SURRENDER)
    return tuple(options) if len(options) > 1 else ()


def _is_done(rules: Rules, stake: Stake) -> bool:
    if stake.stood or stake.doubled or stake.surrendered or stake.natural:
        return True
    return stake.total > (21 if rules.hit_on_21 else 20) or is_charlie(rules, stake)


def _is_split_ace(stake: Stake) -> bool:
    return stake.split and stake.cards[0].rank is Rank.ACE


def _may_double(rules: Rules, stake: Stake) -> bool:
    if stake.split and not rules.double_after_split:
        return False
    total, soft = count(stake.cards)
    return rules.double_on == "any" or (not soft and total in DOUBLING_TOTALS[rules.double_on])


def _may_surrender(rules: Rules, stake: Stake, upcard: Card) -> bool:
    if len(stake.cards) != 2 or stake.split or stake.natural or rules.surrender == "none":
        return False
    return rules.surrender != "early_ten" or upcard.rank is not Rank.ACE


def _surrender_comes_first(rules: Rules, upcard: Card) -> bool:
    return surrenders_early(rules) and peeks_under(rules, upcard)


def _may_split(rules: Rules, stake: Stake) -> bool:
    first, second = stake.cards
    return points(first) == points(second) and (rules.resplit_aces or not _is_split_ace(stake))
