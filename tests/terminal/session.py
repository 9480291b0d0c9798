"""`holecard play` in this process, with what is typed and both outputs in one transcript."""

import io
import shlex
from unittest.mock import patch

import typer

from holecard.cli.parsing import build_app
from holecard.locales.translator import translator
from holecard.terminal.screen import Screen


def screen_on(page, lang="en", **options):
    return Screen(translator(lang), page, page, **options)


def echoing(page, answers):
    for answer in answers:
        page.write(f"> {answer}".rstrip() + "\n")
        yield answer


def play(arguments, *answers):
    page, words = io.StringIO(), shlex.split(arguments)
    language = [] if "--lang" in words else ["--lang", "en"]
    with (
        patch("holecard.terminal.language.standard_screen", lambda tr: screen_on(page, tr.code)),
        patch("holecard.terminal.keyboard.standard_keyboard", lambda: echoing(page, answers)),
    ):
        command = typer.main.get_command(build_app("play"))
        command.main(["play", *words, *language], standalone_mode=False)
    return page.getvalue()


def errors(transcript):
    return [line for line in transcript.splitlines() if line.startswith("[ERROR]")]
