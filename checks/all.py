"""What `./run test` and `./run lint` do, once .venv is filled."""

import os
import subprocess
import sys
from pathlib import Path

import programs

ROOT = Path(__file__).resolve().parent.parent
TOOLS = Path(sys.executable).parent


def lint(npm: str) -> list[list[str]]:
    return [
        [str(TOOLS / "ruff"), "check"],
        [str(TOOLS / "ruff"), "format", "--check"],
        [str(TOOLS / "mypy")],
        [str(TOOLS / "lint-imports")],
        [npm, "run", "--silent", "check"],
    ]


def test(args: list[str]) -> list[str]:
    programs.provide_chromium()
    programs.provide_firefox()
    # WebKit would add half a minute to every run on a new machine.
    if any("web/browsers" in Path(arg).as_posix() for arg in args):
        programs.provide_webkit()
    programs.provide_postgres()
    programs.provide_nginx()
    return [
        sys.executable,
        "-m",
        "pytest",
        *(args or ["-q", "-n", "auto", "--maxprocesses", "4", "--dist", "worksteal"]),
    ]


def start_compiling() -> subprocess.Popen[bytes]:
    """On the core that the installs and linters leave idle. It ends when its input does."""
    command = [sys.executable, "-m", "holecard.cli.rehearsals", "blackjack", "holdem", "study"]
    return subprocess.Popen(command, stdin=subprocess.PIPE)


def main(verb: str, args: list[str]) -> int:
    if verb == "lint" and args:
        print("[ERROR] ./run lint takes no arguments.", file=sys.stderr)
        return 2
    os.chdir(ROOT)
    compiler = start_compiling() if verb == "test" and not args else None
    # This also puts Node on the PATH, where the tests of the page's modules look for it.
    npm = programs.npm()
    programs.provide_node_packages()
    commands = [] if args else lint(npm)
    if verb == "test":
        commands.append(test(args))
    failed = []
    for command in commands:
        title = " ".join([Path(command[0]).name, *command[1:]])
        print(f"== {title}", flush=True)
        if subprocess.call(command):
            failed.append(title)
    if compiler:
        compiler.communicate()
    if failed:
        print(f"[ERROR] Failed: {'; '.join(failed)}", file=sys.stderr)
    return 1 if failed else 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1], sys.argv[2:]))
    except KeyboardInterrupt:
        sys.exit(130)
