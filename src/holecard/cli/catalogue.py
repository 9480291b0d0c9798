"""The commands, by who uses them. Listing them loads none, nor Typer, so it is quick."""

import shutil
import textwrap

ABOUT = "A play-money card room: blackjack, hold'em, Omaha and short deck, with exact odds."
# A command's own help is its line here, and then its docstring.
GROUPS = {
    "For players": {
        "play": "Play in this terminal, or watch your own bot play.",
        "join": "Sit at a live table from here, or seat your own bot there.",
        "rules": "List every rule and setting, with its value.",
        "verify": "Check that a table dealt the cards that its shuffles give.",
    },
    "For hosts": {
        "serve": "Run the card room.",
        "export": "Write a table's ledger, deals or shuffles.",
        "backup": "Copy a SQLite room whole, even while people are playing.",
        "host-link": "Print a private link that makes its opener a table's host.",
    },
    "For blackjack learners and counters": {
        "practice": "Drill blackjack and counting.",
        "advise": "Give the exact value of every move for a blackjack hand.",
        "chart": "Show blackjack's basic strategy chart for any rules.",
        "edge": "Work out blackjack's exact house edge under any rules.",
        "count": "Rate a card count for betting, insuring and playing.",
        "indices": "Work out a count's indices for any rules.",
        "simulate": "Simulate what blackjack earns, flat or counting.",
    },
    "For poker learners": {
        "stats": "Give winnings, luck, VPIP and more, from hand histories.",
        "review": "Grade each hold'em decision, and tell luck from mistakes.",
        "replay": "Replay hand histories, and tell each hand.",
        "convert": "Write hand histories as PHH, or as PokerStars text for trackers.",
        "equity": "Work out the equity of poker hands and ranges.",
        "solve": "Solve a heads-up hold'em spot after the flop.",
        "push-fold": "Solve hold'em as all-in or fold, for short stacks.",
        "icm": "Work out what tournament stacks are worth in prizes.",
    },
    "For bot authors (see also play --bot and join --bot)": {
        "match": "Play bots on the same cards, and say who wins and how surely.",
        "exploit": "Probe a hold'em bot for leaks, and say what they cost it.",
    },
}
COMMANDS = {name: (group, line) for group in GROUPS for name, line in GROUPS[group].items()}
OPTIONS = {
    "-h, --help": "Show this, or after a command, its own help.",
    "--version": "Print the version.",
    "--install-completion": "Install completion for this shell.",
    "--show-completion": "Print that completion's script.",
}

_NARROWEST = 50


def overview() -> str:
    width = max(shutil.get_terminal_size().columns - 1, _NARROWEST)
    lines = ["Usage: holecard COMMAND [ARGS]...", "", textwrap.fill(ABOUT, width)]
    for title, rows in (GROUPS | {"Options": OPTIONS}).items():
        lines += ["", f"{title}:"]
        column = max(map(len, rows if rows is OPTIONS else COMMANDS))
        for name, line in rows.items():
            lead = f"  {name:<{column}}  "
            lines += textwrap.wrap(
                line, width, initial_indent=lead, subsequent_indent=" " * len(lead)
            )
    return "\n".join(lines)
