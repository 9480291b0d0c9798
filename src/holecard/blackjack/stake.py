"""One bet with its cards, and how it is settled."""

from msgspec import Struct

from holecard.blackjack.hand import count, is_natural
from holecard.blackjack.rules import Rules, natural_payout, surrenders_early
from holecard.blackjack.view import Verdict
from holecard.cards import Card


class Stake(Struct, frozen=True):
    cards: tuple[Card, ...]
    bet: int
    split: bool = False
    doubled: bool = False
    surrendered: bool = False
    stood: bool = False
    added: bool = False  # its bet was put up for a split, and is not the first

    @property
    def total(self) -> int:
        return count(self.cards)[0]

    @property
    def natural(self) -> bool:
        return not self.split and is_natural(self.cards)


def is_charlie(rules: Rules, stake: Stake) -> bool:
    return 0 < rules.charlie <= len(stake.cards) and stake.total <= 21


def awaits_dealer(rules: Rules, stake: Stake) -> bool:
    """Whether the dealer's draws can still change what it wins."""
    return not (stake.natural or stake.surrendered or stake.total > 21 or is_charlie(rules, stake))


def dealer_draws(rules: Rules, dealer: tuple[Card, ...]) -> bool:
    total, soft = count(dealer)
    return total < 17 or (total == 17 and soft and rules.dealer_hits_soft_17)


def judge(rules: Rules, stake: Stake, dealer: tuple[Card, ...]) -> Verdict:
    if is_charlie(rules, stake):
        return "charlie"
    if is_natural(dealer):
        return _against_a_natural(rules, stake)
    if stake.total > 21:
        return "bust"
    if stake.natural:
        return "natural"
    if stake.surrendered:
        return "surrender"
    to_beat = count(dealer)[0]
    if to_beat > 21:
        return "dealer_bust"
    if stake.total == to_beat:
        return _tie(rules)
    return "higher" if stake.total > to_beat else "lower"


def _against_a_natural(rules: Rules, stake: Stake) -> Verdict:
    if stake.natural:
        return _tie(rules)
    if stake.surrendered and surrenders_early(rules):
        return "surrender"
    if rules.original_bets_only:
        return "returned" if stake.added else "dealer_natural"
    return "bust" if stake.total > 21 else "dealer_natural"


def _tie(rules: Rules) -> Verdict:
    return "push" if rules.ties == "push" else "tie_lost"


def profit(rules: Rules, stake: Stake, verdict: Verdict) -> int:
    """What the player gains. Whatever the house hands over is rounded down."""
    if verdict == "natural":
        return int(stake.bet * natural_payout(rules))
    if verdict == "surrender":
        return stake.bet // 2 - stake.bet
    if verdict in ("push", "returned"):
        return 0
    if verdict == "dealer_natural" and rules.original_bets_only and stake.doubled:
        return -stake.bet // 2
    return stake.bet if verdict in ("higher", "dealer_bust", "charlie") else -stake.bet
