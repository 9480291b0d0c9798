"""Which guest is which player, once seats have moved between devices."""


def holder(aliases: dict[str, str], player: str) -> str:
    """The guest who is that player now."""
    return next((guest for guest, one in aliases.items() if one == player), player)


def hand_over(aliases: dict[str, str], player: str, guest: str, seq: int) -> str | None:
    """The device that held the seat becomes a stranger, whose id as a player is returned."""
    old, stranger = holder(aliases, player), None
    if aliases.get(old, old) == player:
        aliases[old] = stranger = f"moved:{seq}"
    aliases[guest] = player
    return stranger
