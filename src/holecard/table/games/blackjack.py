"""Blackjack at a table: the bets, the shoe and the bank."""

from typing import Any, cast

from msgspec import Struct, convert
from msgspec.structs import asdict, replace

from holecard import blackjack
from holecard.blackjack.actions import ACTIONS
from holecard.blackjack.boxes import Box, wagers
from holecard.blackjack.hand import tally
from holecard.blackjack.record import RoundRecord
from holecard.blackjack.rules import cut_card
from holecard.blackjack.side_bets import SIDE_BETS
from holecard.blackjack.view import Dealt, Reshuffled, View, face_up
from holecard.cards import Card, Deck, parse_cards
from holecard.cards.card import TEXT
from holecard.deal import Option
from holecard.table import shuffle
from holecard.table.formats.format import Format
from holecard.table.games.blackjack_bets import bet_options, is_crowded_out, with_bet
from holecard.table.games.dealer import Dealer
from holecard.table.games.game import USUAL_EXPORTS, USUAL_SETTINGS, Game
from holecard.table.records import HOUSE, HOUSE_NAME, DealRecord, Opening
from holecard.table.settings import Setup
from holecard.table.state import OpenDeal, Seat, State
from holecard.table.view import ShoeView

_REFILL = 3  # times the bet that the bank cannot pay
_READY = Option("deal")

_CASINO = {"seats": 7, "decimals": 2, "stack": 1000, "min_bet": 1, "max_bet": 1000, "coach": True}
_CLASSIC = _CASINO | {
    "decks": 1,
    "penetration": 0,
    "double_on": "none",
    "double_after_split": False,
    "max_hands": 1,
    "surrender": "none",
    "insurance": False,
    "stack": None,
    "max_bet": 10**9,
}
_HOME = _CLASSIC | {
    "natural_pays": "1:1",
    "ties": "dealer",
    "seats": 5,
    "stack": 1000,
    "bank": 10_000,
}
_STRIP = _CASINO | {"resplit_aces": True, "boxes": 3}
_SIX_FIVE = _CASINO | {
    "decks": 8,
    "dealer_hits_soft_17": True,
    "natural_pays": "6:5",
    "surrender": "none",
    "side_bets": ("perfect_pairs", "21+3"),
    "boxes": 3,
}
_EUROPEAN = _CASINO | {
    "dealer_peeks": False,
    "double_on": "9-11",
    "max_hands": 2,
    "surrender": "none",
    "side_bets": ("perfect_pairs",),
    "boxes": 3,
}


class ShoeRecord(Struct, frozen=True):
    """It is stored as it is, so a new field needs a default."""

    house: int
    cards: str  # the whole shoe, in order
    drawn: int
    spent: bool  # it must be shuffled, wherever the cut card is
    refilled: int = 0


class BlackjackDealer(Dealer):
    deals_face_down = False

    def __init__(self, table: State, format: Format) -> None:
        super().__init__(table, format)
        self._refilled = 0  # at the end of the last round
        self._shoe: list[Card] = []
        self._drawn = 0
        self._spent = True
        self._seen = [0] * 10  # in the shoe's finished rounds

    @property
    def _rules(self) -> blackjack.Rules:
        return cast(blackjack.Rules, self.table.setup.rules)

    def open(self) -> None:
        if bank := self.table.settings.bank:
            self.house = bank
            self.table.write_ledger(HOUSE, HOUSE_NAME, "bank", bank)

    def save(self) -> ShoeRecord:
        cards = "".join(map(str, self._shoe))
        return ShoeRecord(self.house, cards, self._drawn, self._spent, self._refilled)

    def load(self, saved: Any) -> None:
        record = convert(saved, ShoeRecord)
        self.house, self._drawn, self._spent = record.house, record.drawn, record.spent
        self._shoe, self._refilled = parse_cards(record.cards), record.refilled
        self._seen = tally(self._shoe[: self._drawn])

    def is_broke(self, seat: Seat) -> bool:
        settings = self.table.settings
        return settings.stack is not None and seat.stack < settings.min_bet

    def options(self, seat: Seat | None, is_host: bool) -> tuple[Option, ...]:
        if seat is None or seat.ready or seat.sitting_out or is_crowded_out(self.table, seat):
            return ()
        # Bots follow the people, or they would play on at an empty table.
        if seat.bot and not self._people_have_bet():
            return ()
        bets = bet_options(self.table, self._rules, seat)
        return (_READY, *bets) if seat.boxes else bets

    def take(self, seat: Seat | None, kind: str, amount: int | None) -> None:
        assert seat is not None
        if amount:
            seat.boxes = with_bet(seat.boxes, kind, amount)
        seat.ready = kind == "deal"

    def _people_have_bet(self) -> bool:
        return any(seat.bet and not seat.bot for seat in self.table.seated())

    def wind_clock(self) -> None:
        if not self._people_have_bet():
            self.table.deadline = None
        elif self.table.deadline is None:
            self.table.start_clock()

    def next_players(self, time_is_up: bool) -> list[Seat]:
        if not self._people_have_bet():
            return []
        awaited = [seat for seat in self.table.seated() if self._is_awaited(seat)]
        if awaited and not time_is_up:
            return []
        for seat in awaited:
            if not seat.bet and not seat.bot:
                seat.away_since = self.table.now
        return [seat for seat in self.table.seated() if seat.bet]

    def _is_awaited(self, seat: Seat) -> bool:
        excused = seat.sitting_out or seat.away_since is not None or self.is_broke(seat)
        return not (seat.ready or excused or is_crowded_out(self.table, seat))

    def prepare(self, seats: list[Seat]) -> Opening:
        table, rules = self.table, self._rules
        if self._needs_shuffle():
            self._shoe = table.shuffle_packs(rules.decks)
            self._drawn, self._spent, self._seen = 0, False, [0] * 10
        assert table.shuffle is not None
        discards, left = self._shoe[: self._drawn], self._shoe[self._drawn :]
        reserve = shuffle.reserve(table.shuffle.secret, table.shuffle.entropy, discards)
        boxes = [seat.boxes for seat in seats]
        # Credit covers insurance and a double on every hand of a split.
        credit = [seat.bet * (2 * rules.max_hands + 1) for seat in seats]
        stacks = credit if table.settings.stack is None else [seat.stack for seat in seats]
        for seat in seats:
            seat.clear_bet()
        self._refilled, cards = 0, tuple(map(TEXT.__getitem__, left + reserve))
        indices = tuple(seat.index for seat in seats)
        return Opening(indices, tuple(stacks), asdict(rules), boxes, cards, self._drawn)

    def begin(self, opening: Opening) -> blackjack.Deal:
        cards, left = opening.deck(), len(self._shoe) - opening.offset
        # The first release stored a plain bet for each seat.
        terms = convert(opening.terms, list[int | tuple[Box, ...]])
        return blackjack.Deal(
            self._rules,
            **wagers([(Box(one),) if isinstance(one, int) else one for one in terms]),
            stacks=opening.stacks,
            deck=Deck(cards=cards[:left]),
            reserve=cards[left:],
        )

    def record(self, finished: OpenDeal[Any]) -> RoundRecord:
        return RoundRecord(finished.deal.view(None))

    def seen_from(self, playing: OpenDeal[Any], public: View, place: int) -> View:
        return replace(public, seat=place)

    def _needs_shuffle(self) -> bool:
        return self._spent or self._drawn >= cut_card(self._rules)

    def settle(self, record: DealRecord[RoundRecord]) -> None:
        view = record.play.ending
        assert view.result is not None
        self._drawn = min(self._drawn + len(record.cards), len(self._shoe))
        # A void round's hole card was never seen, so that shoe cannot be counted any further.
        self._spent = view.result.void or self._needs_shuffle()
        self._seen = tally(face_up(view), self._seen)
        self.house -= sum(profit for profit in view.result.profits if profit < 0)
        for player, profit in zip(view.players, view.result.profits, strict=True):
            self._pay(max(profit, 0), player.bet)

    def _pay(self, winnings: int, bet: int) -> None:
        while self.table.settings.bank is not None and self.house < winnings:
            self.house += _REFILL * bet
            self._refilled += _REFILL * bet
            self.table.write_ledger(HOUSE, HOUSE_NAME, "refill", _REFILL * bet)
        self.house -= winnings

    def release(self, seat: Seat) -> None:
        seat.clear_bet()

    def rearrange(self, before: Setup) -> None:
        """Bets go back if the terms on which they were placed have changed."""
        self._spent |= len(self._shoe) != 52 * self._rules.decks
        if _betting_terms(before) != _betting_terms(self.table.setup):
            for seat in self.table.seated():
                self.release(seat)
                seat.turn = self.table.seq

    def close(self) -> None:
        if self.house:
            self.table.write_ledger(HOUSE, HOUSE_NAME, "cash_out", -self.house)
        self.house, self._spent = 0, True

    def sights(self, public: View | None) -> dict[str, Any]:
        bank = None if self.table.settings.bank is None else self.house
        return {"shoe": self._shoe_view(public), "bank": bank, "refilled": self._refilled}

    def _shoe_view(self, deal: View | None) -> ShoeView:
        size = 52 * self._rules.decks
        if deal is None and self._needs_shuffle():
            return ShoeView((0,) * 10, size, size, shuffle_next=True)
        if deal is None:
            return ShoeView(tuple(self._seen), size - self._drawn, size, shuffle_next=False)
        out = len(deal.dealer.cards) + sum(type(event) is Dealt for event in deal.events)
        last_round = self._drawn + out >= cut_card(self._rules)
        if any(type(event) is Reshuffled for event in deal.events):
            return ShoeView(tuple(tally(face_up(deal))), size - out, size, last_round)
        seen = tally(face_up(deal), self._seen)
        return ShoeView(tuple(seen), size - self._drawn - out, size, last_round)

    def revealed(self, shuffles: int) -> int:
        return shuffles if self._spent and self.table.open is None else shuffles - 1


def _betting_terms(setup: Setup) -> tuple[object, ...]:
    return setup.rules, setup.settings.min_bet, setup.settings.max_bet, setup.settings.boxes


BLACKJACK = Game(
    name="blackjack",
    rules=blackjack.Rules,
    view=View,
    own_fields=(),
    record=RoundRecord,
    dealer=BlackjackDealer,
    moves=("bet", "add_box", *SIDE_BETS, *ACTIONS),
    idle_moves=("decline", "stand"),
    seats=range(1, 8),
    settings=(*USUAL_SETTINGS, "bank", "max_bet", "boxes"),
    presets={
        "casino": _CASINO,
        "classic": _CLASSIC,
        "home": _HOME,
        "strip": _STRIP,
        "six_five": _SIX_FIVE,
        "european": _EUROPEAN,
    },
    whole_bets=True,
    credit=True,
    exports=(*USUAL_EXPORTS, "rounds.csv"),
    bots={"chart": "holecard.bots.blackjack:Chart", "counter": "holecard.bots.blackjack:Counter"},
    tutor="holecard.coach.blackjack.tutor:Tutor",
    terminal="holecard.terminal.blackjack.face:FACE",
)
