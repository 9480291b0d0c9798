import json

import pytest

from holecard.table.commands import Chat
from holecard.wire.messages import encode, encode_views
from tests.table.evening import Evening


def fields(text):
    """In any order, and with a key that came twice kept twice."""
    return json.loads(text, object_pairs_hook=lambda pairs: sorted(pairs, key=lambda p: p[0]))


@pytest.mark.parametrize("game", ["blackjack", "holdem"])
def test_views_encoded_together_are_the_same_as_each_encoded_alone(game):
    evening, viewers = Evening(game, players="ann bob cy"), ["bob", None, "ann", "bob", "cy"]
    evening.do("bob", Chat("안녕"))
    for _ in range(30):
        texts = encode_views(*evening.table.sights(viewers, evening.now))
        assert list(map(fields, texts)) == [fields(encode(evening.view(g))) for g in viewers]
        if mover := next((guest for guest in viewers if evening.legal(guest)), None):
            entry = evening.view(mover).legal[0]
            evening.move(mover, entry.type, entry.min)
        else:
            evening.wait()
    assert evening.view().deal_number > 1
