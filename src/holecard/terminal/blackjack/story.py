"""A round of blackjack, told line by line."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from holecard.blackjack import Hand
from holecard.blackjack import view as seen
from holecard.cards import Card
from holecard.errors import N_
from holecard.table.view import View
from holecard.terminal.bets import more_ways, side_bet_name
from holecard.terminal.drawing import chips, dealt_name, draw_cards, gain
from holecard.terminal.screen import Screen, columns

DEALER = N_("Dealer")

_MOVES = {
    "stand": N_("{name} stands."),
    "double": N_("{name} doubles for {amount} more."),
    "split": N_("{name} splits for {amount} more."),
    "surrender": N_("{name} surrenders."),
    "insure": N_("{name} takes insurance for {amount}."),
    "decline": N_("{name} declines insurance."),
}
_VERDICTS: dict[seen.Verdict | None, str] = {
    "natural": N_("wins with blackjack"),
    "dealer_bust": N_("wins"),
    "higher": N_("wins"),
    "push": N_("ties"),
    "tie_lost": N_("loses the tie"),
    "lower": N_("loses"),
    "bust": N_("busts"),
    "dealer_natural": N_("loses to blackjack"),
    "surrender": N_("surrendered"),
    "charlie": N_("wins with a Charlie"),
    "returned": N_("gets the bet back"),
}
_OFFERS = {
    "early": N_("You may surrender before the dealer peeks."),
    "early_ten": N_("You may surrender before the dealer peeks, but not against an ace."),
    "perfect_pairs": N_("Perfect Pairs pays 25:1 for one suit, 12:1 for one colour, else 6:1."),
    "21+3": N_("21+3 pays 9:1 for a flush, a straight or three of a kind with the upcard."),
}


def terms(screen: Screen, view: View) -> Iterator[str]:
    """The rules that a player needs before the first bet."""
    tr, rules = screen.tr, view.rules
    yield tr.plural(
        "Blackjack with {n} deck. A natural pays {odds}.",
        "Blackjack with {n} decks. A natural pays {odds}.",
        rules["decks"],
        odds=rules["natural_pays"],
    )
    if rules["dealer_hits_soft_17"]:
        yield tr("The dealer hits a soft 17.")
    else:
        yield tr("The dealer stands on every 17.")
    if rules["ties"] == "dealer":
        yield tr("The dealer wins ties.")
    if view.bank is not None:
        yield tr("The bank holds {amount}.", amount=chips(view, view.bank))
    yield from _rarer_terms(screen, view)


def _rarer_terms(screen: Screen, view: View) -> Iterator[str]:
    tr, rules = screen.tr, view.rules  # an older server's rules lack some keys
    if not rules["dealer_peeks"] and rules.get("original_bets_only"):
        yield tr("The dealer does not peek, and a blackjack takes only your first bet.")
    if cards := rules.get("charlie"):
        yield tr("A hand of {cards} cards that has not bust wins at once.", cards=cards)
    for offer in (rules["surrender"], *rules.get("side_bets", ())):
        if offer in _OFFERS:
            yield tr(_OFFERS[offer])
    for example, meaning in more_ways(tr, view):
        yield tr("Type {example} for {meaning}.", example=example, meaning=meaning)


def tell(screen: Screen, view: View, before: View, told: int) -> Iterator[str]:
    """The round's events from number `told` on. `before` is the view that was last shown."""
    assert isinstance(view.deal, seen.View)
    return _Story(screen, view, view.deal, before).since(told)


def hand_line(screen: Screen, name: str, cards: Sequence[str], number: int | None = None) -> str:
    """`number` counts a player's hands from 0, after a split."""
    drawn = draw_cards(screen, cards)
    if number is None:
        return screen.tr("{name}'s cards: {cards}", name=name, cards=drawn)
    return screen.tr("{name}'s hand {number}: {cards}", name=name, number=number + 1, cards=drawn)


def box_name(screen: Screen, view: View, seat: int, box: int) -> str:
    """A player's name, and which box is meant if they have several."""
    assert isinstance(view.deal, seen.View)
    name = dealt_name(view, seat)
    if len(view.deal.players[seat].boxes) == 1:
        return name
    return screen.tr("{name} (box {box})", name=name, box=box + 1)


def total_text(screen: Screen, total: int, soft: bool) -> str:
    return screen.tr("soft {total}", total=total) if soft and total < 21 else str(total)


class _Held(NamedTuple):
    box: int
    cards: list[str]


class _Story:
    def __init__(self, screen: Screen, view: View, deal: seen.View, before: View) -> None:
        self._screen, self._tr = screen, screen.tr
        self._view, self._deal, self._before = view, deal, before
        # As they stood at the event being told, which the view may be well past.
        self._hands = [[_Held(box, []) for box in range(len(one.boxes))] for one in deal.players]
        self._first_cards = 2 * sum(map(len, self._hands))

    def since(self, told: int) -> Iterator[str]:
        for index, event in enumerate(self._deal.events):
            self._follow(event)
            if index >= told:
                yield from self._lines(event)
        if self._deal.result and not self._deal.result.void:
            yield from ("", *self._final_hands(), "", *self._profits(self._deal.result), "")
            yield from self._afterwards(self._deal.result)

    def _follow(self, event: seen.Event) -> None:
        match event:
            case seen.Dealt(seat, hand, card):
                self._hands[seat][hand].cards.append(card)
                self._first_cards -= 1
            case seen.Acted(seat, hand, "split"):
                box, cards = self._hands[seat][hand]
                self._hands[seat][hand : hand + 1] = [_Held(box, [card]) for card in cards]

    def _lines(self, event: seen.Event) -> Iterator[str]:
        tr = self._tr
        match event:
            case seen.Dealt() if self._first_cards == 0:
                yield from self._opening()
            case seen.Dealt(seat, hand) if self._first_cards < 0:
                yield self._drawn(seat, hand)
            case seen.Acted(seat, hand, "decline", early=True):
                yield tr("{name} plays on.", name=self._name(seat, self._hands[seat][hand].box))
            case seen.Acted(seat, hand, action, cost) if action in _MOVES:
                name = self._name(seat, self._hands[seat][hand].box)
                yield tr(_MOVES[action], name=name, amount=chips(self._view, cost))
            case seen.DealerCard(kind, card, total) if kind != "upcard":
                yield from self._dealer_card(kind, card, total)
            case seen.Peeked(True):
                yield tr("The dealer peeks, and has blackjack.")
            case seen.Peeked():
                yield tr("The dealer peeks: no blackjack.")
            case seen.Reshuffled():
                yield tr("The shoe is empty. The round goes on from the shuffled discards.")
            case seen.Voided():
                yield from (tr("The round is called off, and every bet goes back."), "")

    def _opening(self) -> Iterator[str]:
        screen, view = self._screen, self._view
        yield ""
        yield screen.paint("## " + self._tr("Round {number}", number=view.deal_number), "bold")
        upcard = draw_cards(screen, self._deal.dealer.cards[:1])
        yield self._tr("The dealer shows: {card}", card=upcard)
        for seat, hands in enumerate(self._hands):
            yield from (self._hand_line(seat, place) for place in range(len(hands)))
        for seat, player in enumerate(self._deal.players):
            for hand in player.hands:
                if hand.natural:
                    yield self._tr("{name} has blackjack!", name=self._name(seat, hand.box))
        yield from self._side_bets()
        yield ""

    def _name(self, seat: int, box: int) -> str:
        return box_name(self._screen, self._view, seat, box)

    def _hand_line(self, seat: int, place: int) -> str:
        (box, cards), name = self._hands[seat][place], dealt_name(self._view, seat)
        boxes = [held.box for held in self._hands[seat]]
        number = place - boxes.index(box) if boxes.count(box) > 1 else None
        if len(set(boxes)) == 1:
            return hand_line(self._screen, name, cards, number)
        facts = {"name": name, "box": box + 1, "cards": draw_cards(self._screen, cards)}
        if number is None:
            return self._tr("{name}'s box {box}: {cards}", **facts)
        return self._tr("{name}'s box {box}, hand {number}: {cards}", number=number + 1, **facts)

    def _side_bets(self) -> Iterator[str]:
        for event in self._deal.events:
            if isinstance(event, seen.Dealt):
                yield from (self._side_bet(event.seat, event.hand, one) for one in event.side_bets)

    def _side_bet(self, seat: int, box: int, side_bet: seen.SideBet) -> str:
        return self._tr(
            "{name}: {profit} on {side_bet}",
            name=self._name(seat, box),
            profit=gain(self._screen, self._view, side_bet.profit or 0),
            side_bet=side_bet_name(self._tr, side_bet.name),
        )

    def _drawn(self, seat: int, place: int) -> str:
        hand = Hand(map(Card.parse, self._hands[seat][place].cards))
        line = self._hand_line(seat, place)
        total = total_text(self._screen, hand.score(), hand.is_soft)
        bust = self._screen.paint(self._tr(_VERDICTS["bust"]), "bad") if hand.is_bust else ""
        return f"{line} ({total}) {bust}".rstrip()

    def _dealer_card(self, kind: str, card: str, total: int) -> Iterator[str]:
        drawn = draw_cards(self._screen, [card])
        if kind == "hole":
            yield ""
            yield self._tr("The dealer turns over {card} and has {total}.", card=drawn, total=total)
        else:
            yield self._tr("The dealer draws {card} and has {total}.", card=drawn, total=total)

    def _final_hands(self) -> list[str]:
        screen, tr, dealer = self._screen, self._tr, self._deal.dealer
        rows = [
            (
                tr("The dealer's cards: {cards}", cards=draw_cards(screen, dealer.cards)),
                tr("total {total}", total=dealer.total),
                tr(_VERDICTS["bust"]) if dealer.total > 21 else "",
            )
        ]
        for seat, player in enumerate(self._deal.players):
            rows += [
                (
                    self._hand_line(seat, place),
                    tr("total {total}", total=hand.total),
                    tr(_VERDICTS[hand.special or hand.outcome]),
                )
                for place, hand in enumerate(player.hands)
            ]
        insured = [e for e in self._deal.events if isinstance(e, seen.InsuranceSettled)]
        return [*columns(rows, "<<<"), *map(self._insurance, insured), *self._side_bets()]

    def _insurance(self, settled: seen.InsuranceSettled) -> str:
        name, won = (
            self._name(settled.seat, settled.box),
            gain(self._screen, self._view, settled.profit),
        )
        if len(self._deal.players[settled.seat].boxes) > 1:
            return self._tr("{name}: {profit} on insurance", name=name, profit=won)
        return self._tr("{name}'s insurance: {amount}", name=name, amount=won)

    def _profits(self, result: seen.Result) -> Iterator[str]:
        screen, view = self._screen, self._view
        yield screen.paint("## " + self._tr("Final profits"), "bold")
        yield f"{self._tr(DEALER)}: {gain(screen, view, -sum(result.profits), plus='')}"
        for seat, profit in enumerate(result.profits):
            yield f"{dealt_name(view, seat)}: {gain(screen, view, profit, plus='')}"

    def _afterwards(self, result: seen.Result) -> Iterator[str]:
        tr, view = self._tr, self._view
        if view.refilled:
            yield tr("The bank ran short and got {amount} more.", amount=chips(view, view.refilled))
        if view.bank is not None:
            yield tr("The bank holds {amount}.", amount=chips(view, view.bank))
        if view.settings.stack is not None:
            stacks = enumerate(result.stacks)
            held = " · ".join(f"{dealt_name(view, s)} {chips(view, n)}" for s, n in stacks)
            yield tr("Chips: {stacks}", stacks=held)
        if view.shoe and view.shoe.shuffle_next and view.rules["penetration"]:
            yield tr("The shoe is shuffled for the next round.")
