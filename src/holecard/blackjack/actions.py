"""A blackjack player's moves."""

from holecard.deal import Tagged


class Hit(Tagged, frozen=True, tag="hit"):
    """Take a card."""


class Stand(Tagged, frozen=True, tag="stand"):
    """Take no more cards."""


class Double(Tagged, frozen=True, tag="double"):
    """Double the bet and take exactly one card."""


class Split(Tagged, frozen=True, tag="split"):
    """Make two hands of a pair, for a second bet."""


class Surrender(Tagged, frozen=True, tag="surrender"):
    """Give up the hand and half the bet."""


class Insure(Tagged, frozen=True, tag="insure"):
    """Stake half the bet, at 2 to 1, that the dealer has a natural."""


class Decline(Tagged, frozen=True, tag="decline"):
    """Turn down insurance, or an early surrender."""


Action = Hit | Stand | Double | Split | Surrender | Insure | Decline
ACTIONS: dict[str, Action] = {
    action.type: action
    for action in (Hit(), Stand(), Double(), Split(), Surrender(), Insure(), Decline())
}
