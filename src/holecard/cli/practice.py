"""`holecard practice`: blackjack drills in this terminal."""

import random
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated, Literal, get_args

from typer import Argument

from holecard.cli.counting import CountOption, IndicesOption, SpreadOption, number_or_file
from holecard.cli.options import LangOption, RulesOption, SeedOption, SetOption

if TYPE_CHECKING:
    from holecard.blackjack import Rules
    from holecard.coach.blackjack.method import Method
    from holecard.terminal.screen import Screen
    from holecard.terminal.sitting import Sitting

DrillName = Literal["hands", "shoe", "deck", "tray", "true-count", "indices", "bet"]


def command(
    drill: Annotated[
        Literal[DrillName, "progress"],
        Argument(
            help="The hands that are hard to get right; an honest shoe to count; a deck to count "
            "down against the clock; the discard tray; the true count; the index plays; the bet; "
            "or your progress at them all.",
        ),
    ] = "hands",
    rules: RulesOption = None,
    sets: SetOption = None,
    count: CountOption = "",
    indices: IndicesOption = None,
    spread: SpreadOption = "",
    lang: LangOption = None,
    seed: SeedOption = None,
) -> None:
    """Your rules, count and progress are kept for next time."""
    from holecard.terminal.kept_method import learners_method
    from holecard.terminal.language import screen_in

    with screen_in(lang) as screen, suppress(KeyboardInterrupt):
        chosen = _learners_rules(screen, rules, sets)
        own = number_or_file(indices) if indices else None
        method = learners_method(screen, count, own, spread)
        if drill == "progress":
            _show_progress(screen)
            return

        _sitting(screen, drill, chosen, method, random.Random(seed)).run()


def _sitting(
    screen: "Screen", drill: str, rules: "Rules", method: "Method", rng: random.Random
) -> "Sitting":
    from holecard.coach.blackjack.method import resolve
    from holecard.coach.practice.drill import open_drill
    from holecard.coach.practice.quizzes import QUIZZES
    from holecard.terminal.kept_progress import KeptProgress
    from holecard.terminal.keyboard import standard_keyboard
    from holecard.terminal.practice import Practice
    from holecard.terminal.quizzes import Quizzing

    tr, keyboard, kept = screen.tr, standard_keyboard(), KeptProgress(screen, drill)
    if drill in QUIZZES:
        return Quizzing(screen, keyboard, kept, QUIZZES[drill](resolve(method, rules), tr), rng)
    return Practice(screen, keyboard, kept, open_drill(drill, rules, tr("Player"), rng, method))


def _show_progress(screen: "Screen") -> None:
    from holecard.terminal.graph import graph_lines
    from holecard.terminal.kept_progress import KeptProgress

    kept = {drill: KeptProgress(screen, drill).progress for drill in get_args(DrillName)}
    for drill, progress in kept.items():
        if progress.asked:
            title = screen.paint(f"## {drill}", "bold")
            screen.say("", title, *graph_lines(screen, progress.graph(screen.tr)))
    if not any(progress.asked for progress in kept.values()):
        screen.say(screen.tr("There is no progress to show yet."))


def _learners_rules(screen: "Screen", rules: str | None, sets: list[str] | None) -> "Rules":
    """`--set` changes the rules from last time, and `--rules` replaces them."""
    from holecard.cli.blackjack_odds import read_rules
    from holecard.errors import InvalidInput
    from holecard.terminal.kept_rules import keep_rules, rules_file

    tr, kept, changed = screen.tr, str(rules_file()), bool(rules or sets)
    if rules is None and rules_file().is_file():
        try:
            read_rules(kept, None)
        except InvalidInput as error:
            screen.error(tr.error(error))
            screen.say(tr("Your saved rules cannot be used, so these are the usual ones."))
        else:
            rules = kept
            screen.say(
                screen.paint(tr("Your rules are as last time. --rules changes them."), "dim")
            )
    chosen = read_rules(rules, sets)
    if changed and not keep_rules(chosen):
        screen.say(tr("These rules could not be saved for next time."))
    return chosen
