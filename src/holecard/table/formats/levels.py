"""A tournament's rising blinds."""

from msgspec import Struct
from msgspec.structs import asdict, replace

from holecard.deal import MAX_AMOUNT
from holecard.holdem import Rules
from holecard.table.orders import Blinds
from holecard.table.settings import Settings, Setup

# Tenths of the first level's blinds. Each further six levels are ten times the last six.
_LADDER = (10, 15, 25, 40, 50, 75)
TOP_LEVEL = 60


def level_at(settings: Settings, played: float) -> int:
    return min(1 + int(played // settings.level_time), TOP_LEVEL) if settings.level_time else 1


def level_with(setup: Setup, big_blind: int) -> int:
    """The first level with this big blind, for a hand that was stored without its level."""
    for level in range(1, TOP_LEVEL + 1):
        rules = rules_at(setup.rules, setup.settings, level)
        if isinstance(rules, Rules) and rules.big_blind >= big_blind:
            return level
    return 1


def rules_at(rules: Struct, settings: Settings, level: int) -> Struct:
    if not settings.level_time or not isinstance(rules, Rules):
        return rules
    lap, rung = divmod(level - 1, len(_LADDER))

    def raised(amount: int) -> int:
        return int(min(amount * _LADDER[rung] * 10**lap // 10, MAX_AMOUNT // 2))

    big = raised(rules.big_blind)
    has_ante = 0 < settings.ante_level <= level
    return replace(
        rules,
        small_blind=raised(rules.small_blind),
        big_blind=big,
        ante=raised(rules.ante),
        big_blind_ante=big if has_ante else raised(rules.big_blind_ante),
        seven_deuce=raised(rules.seven_deuce),
        straddle=max(raised(rules.straddle), 2 * big) if rules.straddle else 0,
    )


def with_blinds(rules: Struct, blinds: Blinds) -> Rules:
    """A straddle and a bounty keep their size in big blinds."""
    assert isinstance(rules, Rules)

    def raised(amount: int) -> int:
        return min(amount * blinds.big_blind // rules.big_blind, MAX_AMOUNT)

    return replace(
        rules,
        **asdict(blinds),
        straddle=raised(rules.straddle),
        seven_deuce=raised(rules.seven_deuce),
    )
