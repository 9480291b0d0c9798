"""What a hand begins from, and who must put chips in before the cards are dealt."""

from collections.abc import Collection, Sequence
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from holecard.deal import check_choice, check_kind, check_whole
from holecard.errors import InvalidInput
from holecard.holdem.rules import Rules
from holecard.holdem.view import ForcedKind

Forced = tuple[int, ForcedKind | Literal["missed_blind"], int]  # seat, kind, amount

DEAD = {"ante", "big_blind_ante", "missed_blind"}  # no part of their payer's bet


class Terms(Struct, frozen=True, omit_defaults=True, gc=False):
    """They are stored with each finished hand, so a new field needs a default."""

    stacks: tuple[int, ...]
    button: int
    forced: tuple[Forced, ...]  # what is asked, which a short stack may not cover
    min_bet: int
    straddle: int = 0  # one that is a new big blind and no raise, so the least raise doubles it
    trim_antes: bool = True  # a player all-in for part of an ante wins only that part of each
    variant: str = "texas"
    limit: str = "no"
    big_bet: int = 0  # on the turn and river in fixed limit, if not twice `min_bet`
    blind_is_a_bet: bool = True  # towards fixed limit's cap
    dead_blind: int = 0  # a small blind that nobody posts, which a pot limit still counts
    bomb_pot: bool = False  # no betting before the flop
    boards: int = 1  # dealt side by side
    run_twice: bool = False
    bounty: int = 0  # for winning with a seven and a two
    added: int = 0  # to the pot, by the site
    any_size: bool = False  # for a recorded hand whose site allowed other raises than we do

    @property
    def late_bet(self) -> int:
        return self.big_bet or 2 * self.min_bet

    @property
    def most_boards(self) -> int:
        return 2 if self.run_twice else self.boards


def terms_under(
    rules: Rules,
    stacks: Sequence[int],
    button: int,
    min_bet: int | None = None,
    *,
    dead_small_blind: bool = False,
    posts: Collection[int] = (),
    missed: Collection[int] = (),
    straddlers: Collection[int] = (),
) -> Terms:
    """The seats in `posts` owe a live big blind, and those in `missed` a dead small one.

    One of the `straddlers` does so on the big blind's left, given the chips to pay in full.
    """
    order, straddle = from_buttons_left(button, len(stacks)), 0
    place = _big_blinds_place(rules, len(order), dead_small_blind)
    if len(order) > 2:
        first, double = order[place + 1], 2 * rules.big_blind
        chosen = first in straddlers and stacks[first] >= rules.ante + double
        straddle = rules.straddle or (double if chosen else 0)
    small_blind = 0 if rules.button_blind else rules.small_blind
    forced = _asked(rules, order, place, 0 if dead_small_blind else small_blind, straddle)
    for seat in posts:
        forced += _post(rules, seat, len(order), forced)
    if missed and small_blind:
        forced[:0] = [(seat, "missed_blind", small_blind) for seat in missed]
    return Terms(
        tuple(stacks),
        button,
        tuple(forced),
        min_bet or rules.big_blind or 1,
        straddle,
        variant=rules.variant,
        limit=rules.limit,
        dead_blind=small_blind if dead_small_blind and rules.limit == "pot" else 0,
        run_twice=rules.run_twice,
        bounty=rules.seven_deuce if rules.variant == "texas" else 0,
    )


def as_bomb_pot(terms: Terms, ante: int, boards: int) -> Terms:
    """Everyone pays `ante` in place of all other forced bets. Two boards are never run twice."""
    order = from_buttons_left(terms.button, len(terms.stacks))
    return replace(
        terms,
        forced=tuple((seat, "ante", ante) for seat in order),
        straddle=0,
        dead_blind=0,
        bomb_pot=True,
        boards=boards,
        run_twice=terms.run_twice and boards == 1,
    )


def from_buttons_left(button: int, players: int) -> list[int]:
    return [*range(button + 1, players), *range(button + 1)]


def _big_blinds_place(rules: Rules, players: int, dead_small_blind: bool) -> int:
    """From the button's left."""
    if players == 2 and dead_small_blind:
        raise InvalidInput("bad_rule", "With two players the button posts the small blind.")
    if rules.button_blind:
        return -1
    return 0 if players == 2 or dead_small_blind else 1


def _asked(
    rules: Rules, order: Sequence[int], place: int, small_blind: int, straddle: int
) -> list[Forced]:
    """In the order paid. `place` is the big blind's in `order`, from the button's left."""
    bets: list[Forced] = [(seat, "ante", rules.ante) for seat in order] if rules.ante else []
    if small_blind:
        bets.append((order[place - 1], "small_blind", small_blind))
    if rules.big_blind:
        bets.append((order[place], "big_blind", rules.big_blind))
    if rules.big_blind_ante:  # after the blind: TDA recommended procedure 11
        bets.append((order[place], "big_blind_ante", rules.big_blind_ante))
    if straddle:
        bets.append((order[place + 1], "straddle", straddle))
    return bets


def _post(rules: Rules, seat: int, players: int, bets: Sequence[Forced]) -> list[Forced]:
    """What a seat must add to its other bets to have a live big blind."""
    check_whole("posts", seat, 0, players - 1)
    live = sum(size for who, kind, size in bets if who == seat and kind not in DEAD)
    return [(seat, "post", rules.big_blind - live)] if live < rules.big_blind else []


def check_forced(bets: Sequence[Forced], players: int) -> None:
    check_kind("forced", bets, Collection, "list[tuple]")
    for bet in bets:
        if not isinstance(bet, Collection) or len(bet) != 3:
            check_kind("forced", bet, (), "(seat, kind, amount)")
        seat, kind, amount = bet
        check_whole("seat", seat, 0, players - 1)
        check_choice("kind", kind, (*get_args(ForcedKind), "missed_blind"))
        check_whole(kind, amount, 1)
