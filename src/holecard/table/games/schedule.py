"""Which game each hand of poker is, and which hands are bomb pots."""

from msgspec import Struct
from msgspec.structs import replace

from holecard.holdem import Rules
from holecard.table.settings import Settings, Setup


class Schedule(Struct):
    """It is stored as it is, so a new field needs a default."""

    game: str | None = None  # the last hand's, of the table's `games`
    hands: int = 0  # of that game in a row
    since_bomb_pot: int = 0
    bomb_pot_called: bool = False

    def next_game(self, settings: Settings, players: int, pick: str | None) -> str | None:
        """`pick` is that of the player who will have the button."""
        games = settings.games
        if settings.dealers_choice and pick in games:
            return pick
        if self.game is None or self.game not in games:
            return games[0] if games else None
        if not settings.dealers_choice and self.hands < (settings.game_hands or players):
            return self.game
        return games[(games.index(self.game) + 1) % len(games)]

    def is_bomb_pot(self, settings: Settings) -> bool:
        """Whether the next hand is one."""
        return self.bomb_pot_called or 0 < settings.bomb_every <= self.since_bomb_pot + 1

    def call_bomb_pot(self, settings: Settings, on: bool) -> None:
        """Calling off one that is due starts the count again."""
        self.bomb_pot_called = on
        if not on and self.is_bomb_pot(settings):
            self.since_bomb_pot = 0

    def note(self, settings: Settings, game: str | None) -> None:
        """That hand is being dealt."""
        counts = settings.bomb_every and not self.is_bomb_pot(settings)
        self.since_bomb_pot, self.bomb_pot_called = self.since_bomb_pot + 1 if counts else 0, False
        self.game, self.hands = game, self.hands + 1 if game and game == self.game else 1


def rules_for(rules: Rules, game: str | None) -> Rules:
    """With an entry of `games` in place of their own variant and limit."""
    if game is None:
        return rules
    variant, _, limit = game.partition("/")
    return replace(rules, variant=variant, limit=limit or rules.limit)


def games_of(setup: Setup) -> list[Rules]:
    """The rules of every game that the table may deal."""
    assert isinstance(setup.rules, Rules)
    return [rules_for(setup.rules, game) for game in setup.settings.games] or [setup.rules]
