"""Files of hands from our own writers, and a guest who uploads them.

Heads-up with blinds of 5 and 10, in cents if there is a currency. Ann has the button and aces,
and Bo has kings, which the river rescues.
"""

import io
import zipfile
from datetime import UTC, datetime, timedelta

from holecard import Deck, holdem
from holecard.history.formats import phh_writer, pokerstars_writer
from holecard.history.heading import Heading, PastHand
from holecard.holdem.deal import record_of
from tests.room import eventually

CARDS = "Ks As Kh Ah 2c 7d 9h Js Kd"
STEAL = (holdem.RaiseTo(30), holdem.Fold())  # Ann wins 10
GIVE_UP = (holdem.Fold(),)  # Ann loses 5
# On the turn, where Bo has two outs in 44. Ann loses 1,000.
ALL_IN = (holdem.Call(), *[holdem.Check()] * 3, holdem.RaiseTo(990), holdem.Call())
BROKEN = "PokerStars Hand #77:  Hold'em No Limit (5/10) - 2026/01/15 12:00:00 ET\nsecret\n\n\n"
RAZZ = "PokerStars Hand #78:  Razz Limit (10/20) - 2026/01/15 12:00:00 ET\nTable 'A' 8-max\n\n\n"


def past(number, moves=STEAL, names=("Bo", "Ann"), currency="USD", hero=1, **more):
    """The hand of that number was played so many days after 1 January 2026."""
    deal = holdem.Deal(holdem.Rules(), stacks=[1000, 1000], button=1, deck=Deck.stacked(CARDS))
    for move in moves:
        deal.apply(deal.to_act, move)
    heading = Heading(
        id=str(1000 + number),
        blinds=(5, 10),
        when=datetime(2026, 1, 1, 12, tzinfo=UTC) + timedelta(days=number),
        table="Ida",
        seat_count=2,
        seats=(1, 2),
        currency=currency,
        hero=hero,
        **more,
    )
    record = record_of(deal, names, 2 if currency else 0)
    return PastHand(record.known_to([hero]), heading)


def hand(*args, **changes):
    one = past(*args, **changes)
    return pokerstars_writer.hand_text(one, [] if one.heading.hero is None else [one.heading.hero])


def undated_phh():
    return phh_writer.hand_text(past(1).record, None, None)


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def send(guest, files):
    parts = [("file", (name, content)) for name, content in files.items()]
    return guest.room.http.post("/api/v1/uploads", files=parts, headers=guest.headers)


def uploads_of(guest):
    return guest.get("/uploads").json()["uploads"]


def uploaded(guest, files):
    """The upload, once it has been read or has failed."""
    response = send(guest, files)
    assert response.status_code == 200, response.text
    return ended(guest, response.json()["id"])


def ended(guest, upload_id):
    def find():
        [found] = [one for one in uploads_of(guest) if one["id"] == upload_id]
        return found["state"] != "reading" and found

    return eventually(find)


def study(guest, path="/study", **query):
    def ask():
        response = guest.get(path, **query)
        return response.status_code != 503 and response

    response = eventually(ask)
    assert response.status_code == 200, response.text
    return response.json()
