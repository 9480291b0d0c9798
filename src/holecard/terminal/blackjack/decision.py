"""What a blackjack player is asked during a round."""

from holecard.blackjack import view as seen
from holecard.errors import N_, InvalidInput
from holecard.table.commands import Move
from holecard.table.view import View
from holecard.terminal.blackjack.story import box_name, total_text
from holecard.terminal.drawing import chips, draw_cards
from holecard.terminal.questions import Question, agrees, find, keyed, yes_or_no
from holecard.terminal.screen import Screen

_KEYS = {"hit": "h", "stand": "s", "double": "d", "split": "p", "surrender": "r"}
_LABELS = {
    "hit": N_("hit"),
    "stand": N_("stand"),
    "double": N_("double"),
    "split": N_("split"),
    "surrender": N_("surrender"),
}
_MEANINGS = {
    "hit": N_("take another card"),
    "stand": N_("take no more cards"),
    "double": N_("double the bet, and take exactly one more card"),
    "split": N_("play the two cards as two hands, with a second bet"),
    "surrender": N_("give up the hand, and get half the bet back"),
}
_GIVING_UP = ("surrender", "r", "su", "sur", "surr")
_OTHER_WORDS = {
    **dict.fromkeys(("hit me", "card", "draw", "twist"), "hit"),
    **dict.fromkeys(("stay", "stick", "hold", "st"), "stand"),
    **dict.fromkeys(("double down", "dd", "dbl"), "double"),
    "sp": "split",
    **dict.fromkeys(_GIVING_UP, "surrender"),
}
_INSURING = ("insure", "insurance", "i")


def decision(screen: Screen, view: View) -> Question:
    deal, tr = view.deal, screen.tr
    assert isinstance(deal, seen.View) and deal.seat is not None
    hand = deal.players[deal.seat].hands[deal.active_hand or 0]
    facts = {
        "name": box_name(screen, view, deal.seat, hand.box),
        "total": total_text(screen, hand.total, hand.soft),
        "upcard": draw_cards(screen, deal.dealer.cards[:1]),
    }
    if insurance := find(view, "insure"):
        cost = chips(view, insurance.cost)
        return Question(
            tr("{name}, insurance for {amount}? (y/n)", name=facts["name"], amount=cost),
            lambda answer: Move("insure" if _takes(answer, _INSURING) else "decline", view.turn),
            answers=[
                ("y", tr("bet that the dealer has a natural, which pays 2 to 1")),
                ("n", tr("play on without insurance")),
            ],
        )
    if deal.early:
        return Question(
            tr("{name}, {total} against {upcard}. Surrender before the peek? (y/n)", **facts),
            lambda answer: Move(
                "surrender" if _takes(answer, _GIVING_UP) else "decline", view.turn
            ),
            answers=[("y", tr(_MEANINGS["surrender"])), ("n", tr("play the hand"))],
        )
    kinds = [option.type for option in view.legal]
    if kinds == ["hit", "stand"]:
        text = tr("{name}, {total} against {upcard}. Another card? (y/n)", **facts)
    else:
        menu = ", ".join(f"[{_KEYS[kind]}] {tr(_LABELS[kind])}" for kind in kinds)
        text = tr("{name}, {total} against {upcard}. {moves}?", moves=menu, **facts)
    answers = [(f"{_KEYS[kind]}, {kind}", tr(_MEANINGS[kind])) for kind in kinds]
    return Question(text, lambda answer: Move(_read(answer, kinds), view.turn), answers=answers)


def _takes(answer: str, words: tuple[str, ...]) -> bool:
    """Yes or no to an offer, which its own words also take."""
    return keyed(answer) in words or (keyed(answer) != "decline" and yes_or_no(answer))


def _read(answer: str, kinds: list[str]) -> str:
    """The keys of both forms of the question work in either."""
    word = {True: "hit", False: "stand", None: keyed(answer)}[agrees(answer)]
    word = _OTHER_WORDS.get(word, word)
    for kind in kinds:
        if word in (kind, _KEYS[kind]):
            return kind
    if kinds == ["hit", "stand"]:
        raise InvalidInput("bad_answer", "Answer y or n.")
    keys = ", ".join(_KEYS[kind] for kind in kinds)
    raise InvalidInput("bad_answer", "Answer with one of: {keys}.", keys=keys)
