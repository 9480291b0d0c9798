"""Hold'em at a table."""

from copy import copy
from itertools import compress
from typing import Any, cast

from msgspec import convert
from msgspec.structs import asdict, replace

from holecard import holdem
from holecard.cards import Deck
from holecard.deal import check_choice
from holecard.holdem.deal import deal_on, record_of, seen_from
from holecard.holdem.record import HandRecord
from holecard.holdem.terms import Terms, as_bomb_pot, terms_under
from holecard.holdem.variant import VARIANTS
from holecard.holdem.view import BoardDealt, Shown, View
from holecard.table.commands import BombPot, Command, PickGame, Rabbit, Straddle
from holecard.table.formats.format import Format
from holecard.table.games.button import Button, Positions
from holecard.table.games.dealer import Dealer
from holecard.table.games.game import USUAL_EXPORTS, USUAL_SETTINGS, Game
from holecard.table.games.schedule import Schedule, games_of, rules_for
from holecard.table.records import Opening
from holecard.table.settings import Settings, Setup
from holecard.table.state import OpenDeal, Seat, State
from holecard.table.view import NextHand

_NO_SHOWDOWN = 0.5  # of the delay
_EACH_STREET = 0.25  # of the delay, added for a street that is dealt after an all-in

_CASH = {"seats": 9, "decimals": 0, "stack": 1000, "min_bet": 1, "small_blind": 5, "big_blind": 10}
_DUEL = _CASH | {"seats": 2, "small_blind": 0, "big_blind": 0, "rebuys": False}
_TOURNAMENT = _CASH | {
    "stack": 1500,
    "small_blind": 10,
    "big_blind": 20,
    "rebuys": False,
    "level_time": 600,
    "ante_level": 4,
}
_PRESETS: dict[str, dict[str, Any]] = {
    "cash": _CASH,
    "duel": _DUEL,
    "tournament": _TOURNAMENT,
    "omaha": _CASH | {"variant": "omaha", "limit": "pot"},
    "short_deck": _CASH
    | {"variant": "short_deck", "small_blind": 0, "ante": 10, "button_blind": True},
}


class HoldemDealer(Dealer):
    def __init__(self, table: State, format: Format) -> None:
        super().__init__(table, format)
        self._button, self._schedule = Button(), Schedule()

    def prepare(self, seats: list[Seat]) -> Opening:
        settings, rules = self.table.settings, cast(holdem.Rules, self.format.rules)
        bomb_pot = self._schedule.is_bomb_pot(settings)
        # A bomb pot is an extra hand, which spares nobody a blind, unless there are no others.
        button = copy(self._button) if bomb_pot and settings.bomb_every != 1 else self._button
        places = self._places(button, seats, rules)
        game = self._schedule.next_game(settings, len(seats), seats[places.button].pick)
        self._schedule.note(settings, game)
        rules = rules_for(rules, game)
        terms = _terms(rules, settings, seats, places)
        if bomb_pot:
            terms = as_bomb_pot(terms, settings.bomb_ante * terms.min_bet, settings.bomb_boards)
        for place, kind, _ in terms.forced:
            if kind == "straddle":
                seats[place].straddle = False
        opening = self.from_a_fresh_pack(seats, terms, VARIANTS[rules.variant].without)
        return replace(opening, rules=asdict(rules)) if game else opening

    def next_players(self, time_is_up: bool) -> list[Seat]:
        seats = super().next_players(time_is_up)
        return self._button.without_latecomers(seats) if self.table.tournament else seats

    def from_next_to_post(self) -> list[Seat]:
        return self._button.from_big_blind(self.table.seated())

    def worst_seat(self, free: list[int]) -> int:
        return self._button.worst_seat(free)

    def welcome(self, seat: Seat) -> None:
        self._button.welcome(seat)

    def _places(self, button: Button, seats: list[Seat], rules: holdem.Rules) -> Positions:
        places = button.move(seats, [seat for seat in self.table.seated() if seat not in seats])
        if rules.button_blind:
            return replace(places, button=places.big_blind, dead_small_blind=False)
        return places

    def begin(self, opening: Opening) -> holdem.Deal:
        return deal_on(convert(opening.terms, Terms), Deck(cards=opening.deck()))

    def record(self, finished: OpenDeal[holdem.Deal]) -> HandRecord:
        names = [seat.name for seat in finished.seats]
        record = record_of(finished.deal, names, self.table.settings.decimals)
        if self.table.settings.rabbit and record.result and not record.result.void:
            return record.with_cards_to_come(finished.opening.cards)
        return record

    def seen_from(self, playing: OpenDeal[holdem.Deal], public: View, place: int) -> View:
        return seen_from(playing.deal, public, place)

    def seen_blind(self, public: View, place: int) -> View:
        return replace(public, seat=place)

    def delay(self) -> float:
        kinds = [*map(type, self.table.last.play.events)] if self.table.last else []
        if Shown not in kinds:
            return super().delay() * _NO_SHOWDOWN
        # Version 1 gave the cards of an all-in no time to come, and its log has the next deal.
        run_out = kinds[kinds.index(Shown) :].count(BoardDealt) * (self.table.step.version > 1)
        return super().delay() * (1 + run_out * _EACH_STREET)

    def sights(self, public: View | None) -> dict[str, Any]:
        setup, schedule = self.table.coming, self._schedule
        settings, rules = setup.settings, cast(holdem.Rules, setup.rules)
        if not (settings.games or settings.bomb_every or schedule.bomb_pot_called):
            return {}
        seats, chooser = self.format.next_players(), None
        if settings.games and settings.dealers_choice and len(seats) > 1:
            chooser = seats[self._places(copy(self._button), seats, rules).button]
        pick, seat = (chooser.pick, chooser.index) if chooser else (None, None)
        rules = rules_for(rules, schedule.next_game(settings, len(seats), pick))
        bomb_pot = schedule.is_bomb_pot(settings)
        return {"next_hand": NextHand(rules.variant, rules.limit, bomb_pot, seat)}

    def commands(self, seat: Seat) -> tuple[str, ...]:
        table = self.table
        settings = table.coming.settings
        if not (settings.straddles or settings.dealers_choice or settings.rabbit):
            return ()
        rules = cast(holdem.Rules, table.coming.rules)
        last = table.last.play if table.last and not table.open else None
        offered = (
            settings.straddles and rules.big_blind and not rules.straddle,
            settings.dealers_choice and settings.games,
            settings.rabbit and last and last.to_come and not last.rabbit,
        )
        return tuple(compress(("straddle", "pick_game", "rabbit"), offered))

    def obey(self, seat: Seat | None, command: Command) -> None:
        table = self.table
        match command:
            case BombPot(on):
                self._schedule.call_bomb_pot(table.coming.settings, on)
            case Straddle(on) if seat:
                seat.straddle = on
            case PickGame(game) if seat:
                check_choice("game", game, table.coming.settings.games)
                seat.pick = game
            case Rabbit() if table.last:
                table.last = replace(table.last, play=replace(table.last.play, rabbit=True))
                table.step.deals.append(table.last)

    def most_players(self, setup: Setup) -> int:
        return most_players(setup)

    def rearrange(self, before: Setup) -> None:
        """A choice that is no longer offered must not take effect when it is again."""
        for seat in self.table.seated():
            offered = self.commands(seat)
            seat.straddle &= "straddle" in offered
            if "pick_game" not in offered or seat.pick not in self.table.settings.games:
                seat.pick = None

    def may_show(self, play: HandRecord, place: int) -> bool:
        return play.view().players[place].cards is None

    def release(self, seat: Seat) -> None:
        if self.table.deals:
            # Or standing up and sitting down behind the big blind would dodge it.
            self._button.owe(seat.player)

    def save(self) -> dict[str, Any]:
        return asdict(self._button) | asdict(self._schedule)

    def load(self, saved: Any) -> None:
        self._button, self._schedule = convert(saved, Button), convert(saved, Schedule)


def most_players(setup: Setup) -> int:
    boards = 2 if cast(holdem.Rules, setup.rules).run_twice else setup.settings.bomb_boards
    packs = [VARIANTS[rules.variant].most_players(boards) for rules in games_of(setup)]
    return min(setup.settings.seats, *packs)


def _terms(rules: holdem.Rules, settings: Settings, seats: list[Seat], places: Positions) -> Terms:
    return terms_under(
        rules,
        [seat.stack for seat in seats],
        places.button,
        max(rules.big_blind, settings.min_bet),
        dead_small_blind=places.dead_small_blind,
        posts=places.posts,
        missed=places.missed,
        straddlers=[place for place, seat in enumerate(seats) if seat.straddle],
    )


def _only_no_limit_texas(setup: Setup) -> bool:
    return all((rules.variant, rules.limit) == ("texas", "no") for rules in games_of(setup))


HOLDEM = Game(
    name="holdem",
    rules=holdem.Rules,
    view=View,
    own_fields=("hand", "other_hands"),
    own_inputs=("board", "second_board"),
    record=HandRecord,
    dealer=HoldemDealer,
    moves=("fold", "check", "call", "raise_to", "run_twice"),
    idle_moves=("check", "fold"),
    consent="run_twice",
    seats=range(2, 10),
    settings=(
        *USUAL_SETTINGS,
        *("deal_delay", "rebuys", "level_time", "ante_level", "reveal_shuffles"),
        *("games", "dealers_choice", "game_hands", "straddles", "rabbit"),
        *("bomb_every", "bomb_ante", "bomb_boards", "player_stats"),
    ),
    presets=_PRESETS,
    exports=(*USUAL_EXPORTS, "hands.phhs", "hands.txt"),
    bots={
        "easy": "holecard.bots.easy:Easy",
        "steady": "holecard.bots.steady:Steady",
        "strong": "holecard.bots.strong:Strong",
        "expert": "holecard.bots.expert:Expert",
        "random": "holecard.bots.yardsticks:Random",
        "caller": "holecard.bots.yardsticks:Caller",
        "raiser": "holecard.bots.yardsticks:Raiser",
    },
    specialists=dict.fromkeys(("strong", "expert"), _only_no_limit_texas),
    tutor="holecard.coach.holdem.tutor:Tutor",
    terminal="holecard.terminal.holdem.face:FACE",
)
