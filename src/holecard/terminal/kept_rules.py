"""The rules that this user practises under, kept as a file that `--rules` can read too."""

import os
from contextlib import suppress
from pathlib import Path

from msgspec.structs import asdict
from platformdirs import user_data_path

from holecard.blackjack import Rules


def rules_file() -> Path:
    return user_data_path("holecard", appauthor=False) / "practice.toml"


def keep_rules(rules: Rules) -> bool:
    """Whether they could be saved."""
    import tomlkit  # only a change of rules waits for it

    return keep(rules_file(), tomlkit.dumps(asdict(rules)))


def keep(file: Path, text: str) -> bool:
    """Whether it could be saved. An interruption leaves the old file whole."""
    draft = file.with_name(f"{file.name}.{os.getpid()}")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        draft.write_text(text, encoding="utf-8")
        draft.replace(file)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        return False
    return True
