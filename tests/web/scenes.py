"""Tables at their most crowded, played on the real engine from stacked cards."""

import itertools

from holecard import parse_cards
from holecard.blackjack.side_bets import SIDE_BETS
from holecard.table import commands
from holecard.table.presets import preset
from holecard.table.table import Table

LONG_NAMES = [
    "W" * 24,
    "Wolfeschlegelsteinhausen",
    "김수한무거북이와두루미삼천갑자동방삭",
    "寿限無寿限無五劫の擦り切れ",
    "वेंकटनरसिंहराजुवारिपेट",
    "Maria de los Angeles",
    "<b>x</b>",
    "عبد الرحمن بن خلدون",
    "Al",
]


class Scene:
    """A table whose guests are their seats' numbers."""

    def __init__(self, game, names, changes=None, cards="", stacks=()):
        self._secrets = (f"{n:064x}" for n in itertools.count(1))
        self.table, _ = Table.open(preset(game, None, changes), "0", 0, self._secrets.__next__)
        for seat, name in enumerate(names):
            self.do(seat, commands.Sit(name, amount=stacks[seat] if stacks else None))
        self.table.put_on_top(parse_cards(cards) if cards else [])

    def view(self, seat=None):
        return self.table.view(None if seat is None else str(seat), 0)

    def do(self, seat, command):
        self.table.apply(str(seat), command, 0, self._secrets.__next__)

    def move(self, seat, kind, amount=None):
        self.do(seat, commands.Move(kind, self.view(seat).turn, amount))

    def play(self, *wishes):
        """Whoever is to act makes the first wished move that is legal, at its largest."""
        view = self.view()
        seat = next(n for n, s in enumerate(view.seats) if s and s.dealt == view.deal.to_act)
        legal = {option.type: option for option in self.view(seat).legal}
        option = next(legal[wish] for wish in wishes if wish in legal)
        self.move(seat, option.type, option.max)


def all_in(players, moves, bomb_pot=False, **changes):
    """Unequal stacks, of which the first `moves` have gone in."""
    stacks = [123_456 + 11_111 * seat for seat in range(players)]
    limits = {"min_buy_in": 100, "max_buy_in": 10**6, "small_blind": 5000, "big_blind": 10_000}
    scene = Scene("holdem", LONG_NAMES[:players], limits | changes, stacks=stacks)
    if bomb_pot:
        scene.do(0, commands.BombPot(on=True))
    scene.move(0, "deal")
    for _ in range(moves):
        scene.play("raise_to", "call")
    return scene


def nine_betting_on_the_flop(**changes):
    scene = all_in(9, 0, **changes)
    while not scene.view().deal.board:
        scene.play("check", "call")
    scene.move(next(n for n in range(9) if scene.view(n).legal), "raise_to", 88_888)
    for _ in range(7):
        scene.play("call")
    return scene


def seven_boxes(boxes, hands, betting_again=False):
    """Seats with so many `boxes`, each with both side bets, whose tens are split into `hands`."""
    changes = {"max_hands": hands, "stack": 10**7, "boxes": 3, "side_bets": [*SIDE_BETS]}
    scene = Scene("blackjack", LONG_NAMES[: len(boxes)], changes, _tens_against_a_six(hands))
    _bet_on_everything(scene, boxes)
    for seat in range(len(boxes)):
        scene.move(seat, "deal")
    while scene.view().status == "playing":
        scene.play("split", "stand")
    if betting_again:
        _bet_on_everything(scene, boxes)
    return scene


def _bet_on_everything(scene, boxes):
    for seat, count in enumerate(boxes):
        for kind in ("bet", "add_box", "add_box")[:count]:
            for placed in (kind, *SIDE_BETS):
                scene.move(seat, placed, 100_00)


def _tens_against_a_six(hands):
    tens = itertools.cycle(rank + suit for rank in "TJQK" for suit in "cdhs")
    cards = list(itertools.islice(tens, 16 + 7 * 2 * (hands - 1)))
    cards[7] = "6d"
    return " ".join(cards)


def seven_splitting(hands, finished):
    """Seven seats that each split tens into `hands` hands."""
    changes = {"max_hands": hands, "stack": 10**6}
    scene = Scene("blackjack", LONG_NAMES[:7], changes, _tens_against_a_six(hands))
    for kind, amount in (("bet", 100_000), ("deal", None)):
        for seat in range(7):
            scene.move(seat, kind, amount)
    for _ in range(7 * (2 * hands - 1) - (not finished)):
        scene.play("split", "stand")
    return scene
