"""A finished round, wound back by its events, is what the engine showed at the time."""

import json
import random

import msgspec

from holecard import Deck, blackjack
from holecard.blackjack.actions import ACTIONS
from tests.web.panels.sheets import bare_page

DEALS = 150
REWIND = """async (text) => {
    const {rewind} = await import("/static/games/blackjack/rewind.js");
    const frames = JSON.parse(text).map(([deal, before, count]) => rewind({deal, before}, count));
    return JSON.stringify(frames);
}"""


def blackjack_deal(rng):
    deck = Deck(decks=6)
    deck.shuffle(rng)
    stacks = [rng.choice([25, 1000]) for _ in range(rng.randint(1, 7))]
    rules = blackjack.Rules(surrender=rng.choice(["late", "early"]), side_bets=("21+3",))
    bets = [[6, 4, 10][: rng.randint(1, 3)] for _ in stacks]
    sides = [[rng.choice([{}, {"21+3": 1}]) for _ in boxes] for boxes in bets]
    return blackjack.Deal(rules, bets=bets, side_bets=sides, stacks=stacks, deck=deck), stacks


def on_the_felt(view):
    seats = [
        # A card that was just split off has no total in any event.
        (
            p["stack"],
            p["insurance"],
            p["boxes"],
            [h["box"] for h in p["hands"]],
            [(h["cards"], h["bet"], h["cards"][1:] and h["total"]) for h in p["hands"]],
        )
        for p in view["players"]
    ]
    return view["to_act"], view["dealer"]["cards"], view["dealer"]["total"], seats


def test_every_decision_of_random_rounds_is_rebuilt(room, visit):
    rng = random.Random(1)
    live, asked, nearly_over = [], [], []
    for _ in range(DEALS):
        deal, stacks = blackjack_deal(rng)
        views = []
        while deal.to_act is not None:
            views.append(deal.view(None))
            deal.apply(deal.to_act, ACTIONS[rng.choice(deal.legal(deal.to_act)).type])
        ended = deal.view(None)
        live += views
        asked += [(ended, stacks, len(view.events)) for view in views]
        # With one event more, the ending too has to be worked out and cannot be copied.
        longer = msgspec.structs.replace(ended, events=(*ended.events, ended.events[0]))
        nearly_over.append((longer, stacks, len(ended.events)))
    page = bare_page(visit, room)

    def rewound(questions):
        return json.loads(page.evaluate(REWIND, msgspec.json.encode(questions).decode()))

    seen = json.loads(msgspec.json.encode(live))
    assert len(seen) > DEALS
    assert list(map(on_the_felt, rewound(asked))) == list(map(on_the_felt, seen))
    paid = [tuple(player["stack"] for player in view["players"]) for view in rewound(nearly_over)]
    assert paid == [ended.result.stacks for ended, *_ in nearly_over]
