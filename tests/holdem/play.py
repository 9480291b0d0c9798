"""Setting up and playing hands from short text."""

from itertools import chain

from msgspec.structs import replace

from holecard import Deck, holdem, parse_cards
from holecard.holdem.limit import LIMITS
from holecard.holdem.terms import as_bomb_pot, terms_under
from holecard.holdem.variant import VARIANTS

HOLES = ["AsAh", "KsKh", "5s5h", "4s4h", "3s3h", "6s6h"]
BOARD = "2c7d9hJsQd"


def deck_for(holes, board=BOARD):
    """A deck that gives these hands, listed from the button's left, and then this board."""
    rounds = zip(*map(parse_cards, holes), strict=True)
    return Deck.stacked([*chain(*rounds), *parse_cards(board)])


def start(stacks, holes=None, board=BOARD, rules=None, **options):
    """A hand with the button last, as in a hand history."""
    deck = deck_for(holes or HOLES[: len(stacks)], board)
    rules = rules or holdem.Rules()
    return holdem.Deal(rules, stacks=stacks, button=len(stacks) - 1, deck=deck, **options)


def play(deal, moves):
    """Make moves such as "f c 30": fold, check or call, raise to 30."""
    for move in moves.split():
        can_check = deal.legal(deal.to_act)[0].type == "check"
        plain = {"f": holdem.Fold(), "c": holdem.Check() if can_check else holdem.Call()}
        deal.apply(deal.to_act, plain.get(move) or holdem.RaiseTo(int(move)))
    return deal


def decision(deal):
    """Who is to act, the price of a call, and the least and greatest raise."""
    options = {option.type: option for option in deal.legal(deal.to_act)}
    raising = options.get("raise_to")
    call = options["call"].cost if "call" in options else 0
    return deal.to_act, call, raising and [raising.min, raising.max]


def events(deal, *types):
    return [event for event in deal.view(None).events if event.type in types]


def posted(deal):
    return [(post.seat, post.kind, post.amount) for post in events(deal, "posted")]


def random_hand(rng):
    """Rules, and the rest of a Deal's arguments but the deck. Many stacks are short."""
    players, big_blind = rng.randint(2, 9), rng.choice([0, 2, 10, 10, 10])
    rules = holdem.Rules(
        small_blind=rng.choice([big_blind // 2] * 4 + [0, big_blind]),
        big_blind=big_blind,
        ante=rng.choice([0, 0, 1, 3]),
        big_blind_ante=rng.choice([0, 0, 10]),
        straddle=rng.choice([0, 0, 2, 3]) * big_blind,
    )
    return rules, {
        "stacks": [rng.randint(1, rng.choice([4, 30, 300, 300])) for _ in range(players)],
        "button": rng.randrange(players),
        "dead_small_blind": players > 2 and rng.random() < 0.2,
        "posts": [seat for seat in range(players) if rng.random() < 0.1],
    }


def random_game(rng):
    """The same, in any variant and limit, and with any of the rules that a home game adds."""
    rules, how = random_hand(rng)
    rules = replace(
        rules,
        variant=rng.choice(["texas", *VARIANTS]),
        limit=rng.choice(list(LIMITS)),
        button_blind=rng.random() < 0.2,
        run_twice=rng.random() < 0.5 and len(how["stacks"]) < 9,
        seven_deuce=rng.choice([0, 7]),
    )
    return rules, how


def random_terms(rng):
    """Also what only a table asks for."""
    rules, how = random_game(rng)
    seats = range(len(how["stacks"]))
    missed, straddlers = ([seat for seat in seats if rng.random() < odds] for odds in (0.1, 0.3))
    terms = terms_under(rules, missed=missed, straddlers=straddlers, **how)
    boards = rng.choice([0, 0, 0, 0, 1, 2 if len(seats) < 9 else 1])
    return as_bomb_pot(terms, rng.randint(1, 20), boards) if boards else terms


def random_move(rng, options):
    """The type and amount of a move that tends to keep the hand going."""
    weights = {"fold": 3 if options[0].type == "fold" else 0.1, "raise_to": 2, "run_twice": 40}
    [option] = rng.choices(options, [weights.get(option.type, 6) for option in options])
    if option.min is None:
        return option.type, None
    amounts = [option.min, option.min, rng.randint(option.min, option.max), option.max]
    return option.type, rng.choice(amounts)


def case_deal(case):
    """The start of one of the cases in rules-cases.json."""
    keys = ("small_blind", "big_blind", "ante", "big_blind_ante")
    rules = holdem.Rules(**{key: case.get(key, 0) for key in keys})
    return start(case["stacks"], case["hole"], case["board"], rules)
