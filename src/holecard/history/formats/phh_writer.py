"""Writing a hand as PHH."""

from collections.abc import Collection, Iterator, Mapping, Sequence

import tomlkit

from holecard.deal import check_kind, check_whole
from holecard.errors import InvalidInput
from holecard.history.amounts import MAX_DECIMALS, as_chips
from holecard.history.formats import phh_names as names
from holecard.history.formats.phh_details import details_of
from holecard.history.heading import OUR_SITE, Heading, PastHand
from holecard.holdem import Deal
from holecard.holdem.deal import record_of
from holecard.holdem.record import HandRecord
from holecard.holdem.terms import DEAD, Terms, from_buttons_left
from holecard.holdem.view import Acted, BoardDealt, Mucked, Shown, Won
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
    return hand_text(hand, None, number)


def past_text(past: PastHand, number: int | None) -> str:
    """A hand that was read from a file, with what was really paid."""
    hand, heading = past.record, past.heading
    order = from_buttons_left(hand.terms.button, len(hand.holes))
    paid = _payout(hand, order) if hand.result else {}
    usual = [(kind, amount) for _, kind, amount in hand.terms.forced if kind not in DEAD]
    if usual != [("small_blind", heading.blinds[0]), ("big_blind", heading.blinds[1])]:
        paid[names.BLINDS] = _toml(list(heading.blinds))
    if heading.hero is not None:
        paid[names.HERO] = str(order.index(heading.hero) + 1)
    return _text(_fields(hand, heading) | paid, number)


def hand_text(hand: HandRecord, heading: Heading | None, number: int | None) -> str:
    return _text(_fields(hand, heading), number)


def _text(fields: Mapping[str, str], number: int | None) -> str:
    text = "".join(f"{name} = {value}\n" for name, value in fields.items())
    return text if number is None else f"[{number}]\n{text}\n"


def _fields(hand: HandRecord, heading: Heading | None) -> dict[str, str]:
    terms = hand.terms
    order = from_buttons_left(terms.button, len(terms.stacks))
    paying = order[::-1] if len(order) == 2 else order  # heads-up, the button comes first
    antes, blinds, missed = _forced_rows(terms)
    has_dead_ante = any(kind in ("big_blind_ante", "missed_blind") for _, kind, _ in terms.forced)
    actions = "".join(f'  "{line}",\n' for line in _actions(hand, order))
    fields = {
        "variant": _toml(names.CODES[terms.variant, terms.limit]),
        "ante_trimming_status": _toml(terms.trim_antes and not has_dead_ante),
        "antes": _row(hand, antes, paying),
        "blinds_or_straddles": _row(hand, blinds, paying),
        **{name: fixed(units, hand.decimals) for name, units in _bet_sizes(terms).items()},
        "starting_stacks": _row(hand, terms.stacks, order),
        "actions": f"[\n{actions}]",
    }
    fields |= {
        name: _toml(value)
        for name, value in (details_of(heading, order) if heading else {}).items()
    }
    if hand.names:
        fields["players"] = _toml([hand.names[seat] for seat in order])
    if hand.result:
        fields["finishing_stacks"] = _row(hand, hand.result.stacks, order)
    if any(missed):
        fields[names.MISSED_BLINDS] = _row(hand, missed, paying)
    return fields | _private(hand, has_dead_ante, ours=bool(heading and heading.site == OUR_SITE))


def _private(hand: HandRecord, has_dead_ante: bool, ours: bool) -> dict[str, str]:
    terms, others = hand.terms, ["".join(board) for board in hand.boards[1:]]
    has_ante = any(kind == "ante" for _, kind, _ in terms.forced)
    values = {
        names.DECIMALS: hand.decimals,
        names.TRIM_SHARED_ANTE: terms.trim_antes and has_dead_ante and has_ante,
        names.FULL_STRADDLE: terms.straddle > 0 and not ours,
        names.BLIND_IS_A_BET: terms.limit == "fixed" and terms.blind_is_a_bet,
        names.BOMB_POT: terms.bomb_pot,
        **dict(zip((names.SECOND_BOARD, names.THIRD_BOARD), others, strict=False)),
        names.RUN_TWICE: bool(others) and terms.run_twice,
        names.ANY_SIZE: terms.any_size,
    }
    chips = {
        names.DEAD_BLIND: terms.dead_blind,
        names.BOUNTY: terms.bounty,
        names.ADDED: terms.added,
    }
    fields = {name: _toml(value) for name, value in values.items() if value}
    return fields | {name: fixed(units, hand.decimals) for name, units in chips.items() if units}


def _payout(hand: HandRecord, order: Sequence[int]) -> dict[str, str]:
    assert hand.result
    won = [0] * len(order)
    for event in hand.events:
        if type(event) is Won:
            won[event.seat] += event.amount
    rows = {"winnings": won, names.FROM_SITE: hand.from_site, names.BOUNTIES: hand.result.bounties}
    fields = {name: _row(hand, row, order) for name, row in rows.items() if row}
    return fields | {names.RAKE: fixed(hand.rake, hand.decimals)}


def _row(hand: HandRecord, values: Sequence[int], seats: Sequence[int]) -> str:
    return f"[{', '.join(_amount(values[seat], hand.decimals) for seat in seats)}]"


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


def _idle_raises(hand: HandRecord) -> list[int]:
    """Some sites allow a raise that nobody has the chips to answer. It comes to a call."""
    return [
        number
        for number, (event, now) in enumerate((step.event, step.before) for step in hand.steps())
        if type(event) is Acted
        and all(now.bets[n] + now.stacks[n] <= now.price for n in now.live if n != event.seat)
    ]


def _actions(hand: HandRecord, order: Sequence[int]) -> Iterator[str]:
    label = {seat: f"p{number}" for number, seat in enumerate(order, 1)}
    for seat in order:
        yield f"d dh {label[seat]} {''.join(hand.holes[seat])}"
    if hand.terms.bomb_pot:  # PHH has betting on every street
        able = [seat for seat, _, ante in hand.terms.forced if hand.terms.stacks[seat] > ante]
        yield from (f"{label[seat]} cc" for seat in able if len(able) > 1)
    last: list[str] = []
    out, idle = set(), _idle_raises(hand) if hand.terms.any_size else ()
    for number, event in enumerate(hand.events):
        match event:
            case Mucked(seat) if any(type(later) is BoardDealt for later in hand.events[number:]):
                # To PokerKit a muck would end the hand before the board is dealt.
                out.add(seat)
                last.append(f"{label[seat]} sm")
            case Acted(seat, "fold") | Mucked(seat):
                out.add(seat)
                yield f"{label[seat]} {'sm' if isinstance(event, Mucked) else 'f'}"
            case Acted(seat, "raise_to") if number not in idle:
                yield f"{label[seat]} cbr {fixed(event.total, hand.decimals)}"
            case Acted(seat):
                yield f"{label[seat]} cc"
            case BoardDealt(_, cards, 0):
                yield f"d db {''.join(cards)}"
            # PHH has no way to show a hand once it is given up; its cards are in the dealing.
            case Shown(seat, cards) if seat not in out:
                yield f"{label[seat]} sm {''.join(cards)}"
    yield from last
