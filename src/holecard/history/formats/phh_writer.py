"""Writing a hand as PHH."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

import tomlkit

from holecard.deal import check_kind, check_whole
from holecard.errors import InvalidInput
from holecard.history.amounts import MAX_DECIMALS, as_chips
from holecard.history.formats import phh_names as names
from holecard.holdem import Deal
from holecard.holdem.deal import record_of
from holecard.holdem.record import HandRecord
from holecard.holdem.terms import DEAD, Terms, from_buttons_left
from holecard.holdem.view import Acted, BoardDealt, Mucked, Shown
from holecard.table.chips import fixed


def to_phh(
    deal: Deal, *, players: Sequence[str] = (), decimals: int = 0, number: int | None = None
) -> str:
    """A hand, with everyone's cards, as the text of a .phh file. It need not be over.

    `players` are the seats' names. With a `number`, the text is one hand of a .phhs file.
    """
    check_kind("deal", deal, Deal, "holdem.Deal")
    check_kind("players", players or (), Collection, "list[str]")
    for name in players or ():
        check_kind("players", name, str, "list[str]")
    check_whole("decimals", decimals, 0, MAX_DECIMALS)
    hand = record_of(deal, players or (), decimals)
    if hand.result and hand.result.void:
        raise InvalidInput("void_deal", "A void hand has no history.")
    if players and len(players) != len(hand.holes):
        raise InvalidInput("bad_players", "Every player needs a name, or none does.")
    return hand_text(hand, {}, number)


def hand_text(hand: HandRecord, details: Mapping[str, Any], number: int | None) -> str:
    """A tuple among the `details` has a value for each seat, and is put in position order."""
    terms = hand.terms
    order = from_buttons_left(terms.button, len(terms.stacks))
    paying = order[::-1] if len(order) == 2 else order  # heads-up, the button comes first

    def amounts(values: Sequence[int], seats: Sequence[int]) -> str:
        return f"[{', '.join(_amount(values[seat], hand.decimals) for seat in seats)}]"

    antes, blinds, missed = _forced_rows(terms)
    kinds = {kind for _, kind, _ in terms.forced}
    has_dead_ante = bool(kinds & {"big_blind_ante", "missed_blind"})
    actions = "".join(f'  "{line}",\n' for line in _actions(hand, order))
    fields = {
        "variant": _toml(names.CODES[terms.variant, terms.limit]),
        "ante_trimming_status": _toml(terms.trim_antes and not has_dead_ante),
        "antes": amounts(antes, paying),
        "blinds_or_straddles": amounts(blinds, paying),
        **{name: fixed(units, hand.decimals) for name, units in _bet_sizes(terms).items()},
        "starting_stacks": amounts(terms.stacks, order),
        "actions": f"[\n{actions}]",
    }
    for name, value in ({**details, "players": hand.names} if hand.names else details).items():
        fields[name] = _toml([value[seat] for seat in order] if type(value) is tuple else value)
    if hand.result:
        fields["finishing_stacks"] = amounts(hand.result.stacks, order)
    if any(missed):
        fields[names.MISSED_BLINDS] = amounts(missed, paying)
    private = {
        names.DECIMALS: hand.decimals,
        names.TRIM_SHARED_ANTE: terms.trim_antes and has_dead_ante and "ante" in kinds,
        names.FULL_STRADDLE: terms.straddle > 0 and details.get("venue") != names.VENUE,
        names.BLIND_IS_A_BET: terms.limit == "fixed" and terms.blind_is_a_bet,
        names.BOMB_POT: terms.bomb_pot,
        names.SECOND_BOARD: (second := "".join(hand.view().second_board)),
        names.RUN_TWICE: bool(second) and terms.run_twice,
    }
    fields |= {name: _toml(value) for name, value in private.items() if value}
    chips = {names.DEAD_BLIND: terms.dead_blind, names.BOUNTY: terms.bounty}
    fields |= {name: fixed(units, hand.decimals) for name, units in chips.items() if units}
    text = "".join(f"{name} = {value}\n" for name, value in fields.items())
    return text if number is None else f"[{number}]\n{text}\n"


def _bet_sizes(terms: Terms) -> dict[str, int]:
    if terms.limit == "fixed":
        return {"small_bet": terms.min_bet, "big_bet": terms.late_bet}
    return {"min_bet": terms.min_bet}


def _amount(units: int, decimals: int) -> str:
    """With the zeros that tell the smallest chip, which a float would lose."""
    return "inf" if as_chips(units, decimals) is None else fixed(units, decimals)


def _toml(value: object) -> str:
    # A value at a time, since as a whole document a hand takes ten times as long.
    return tomlkit.item(value).as_string()


def _forced_rows(terms: Terms) -> tuple[list[int], list[int], list[int]]:
    antes, blinds, missed = ([0] * len(terms.stacks) for _ in range(3))
    for seat, kind, amount in terms.forced:
        if kind in DEAD:
            antes[seat] += amount
            missed[seat] += amount if kind == "missed_blind" else 0
        elif kind == "post" and blinds[seat] <= 0:
            blinds[seat] -= amount  # PokerKit's way to tell a post from a straddle
        else:
            blinds[seat] += amount
    return antes, blinds, missed


def _actions(hand: HandRecord, order: Sequence[int]) -> Iterator[str]:
    label = {seat: f"p{number}" for number, seat in enumerate(order, 1)}
    for seat in order:
        yield f"d dh {label[seat]} {''.join(hand.holes[seat])}"
    if hand.terms.bomb_pot:  # PHH has betting on every street
        able = [seat for seat, _, ante in hand.terms.forced if hand.terms.stacks[seat] > ante]
        yield from (f"{label[seat]} cc" for seat in able if len(able) > 1)
    out = set()
    for event in hand.events:
        match event:
            case Acted(seat, "fold") | Mucked(seat):
                out.add(seat)
                yield f"{label[seat]} {'sm' if isinstance(event, Mucked) else 'f'}"
            case Acted(seat, "raise_to"):
                yield f"{label[seat]} cbr {fixed(event.total, hand.decimals)}"
            case Acted(seat):
                yield f"{label[seat]} cc"
            case BoardDealt(_, cards, 0):
                yield f"d db {''.join(cards)}"
            # PHH has no way to show a hand once it is given up; its cards are in the dealing.
            case Shown(seat, cards) if seat not in out:
                yield f"{label[seat]} sm {''.join(cards)}"
