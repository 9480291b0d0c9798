"""Damaged files against each reader: python -m tests.history.fuzz --files 100000

A file may be refused, in words. What is still read must add up, and must read back once written.
"""

import argparse
import io
import random
import re
import tempfile
import time
import warnings
import zipfile
from collections import Counter
from functools import cache
from pathlib import Path

from holecard import InvalidInput, history
from holecard.history.formats import phh_writer, pokerstars_writer
from holecard.history.telling import story, summary
from tests.history import sites

READERS = ("pokerstars", "ggpoker", "pokernow", "phh", "zip")
_SLOW = 5  # seconds of CPU for one small file, which is a hang
_ODD = [
    *("", " ", "\n", "\0", '"', ":", ": ", "[", "]", "(", ")", "#", ",", ".", "-", "=", "'''"),
    *("0", "-1", "1e99", "9" * 30, "9" * 5000, "0.001", "inf", "nan", "٣", "²", "😀", "\xa0"),
    *("??", "As", "As As", "2c 3c 4c 5c 6c 7c", "p9", "true", "[]", "{}", "1979-05-27", "a" * 9000),
]


@cache
def samples():
    texts = {
        "pokerstars": [sites.STARS, sites.CASH_OUT, sites.TOURNAMENT],
        "ggpoker": [sites.GG],
        "pokernow": [sites.now_log()],
    }
    with tempfile.TemporaryDirectory() as folder:
        hands = [h for some in texts.values() for t in some for h in sites.read(Path(folder), t)[0]]
    texts["pokerstars"] += [pokerstars_writer.past_text(hand._past, 1) for hand in hands[3:]]
    return texts | {"phh": [phh_writer.past_text(hand._past, 1) for hand in hands]}


def mutated(rng, text):
    lines = text.split("\n")
    at, other = rng.randrange(len(lines)), rng.randrange(len(lines))
    words = re.split(r"(\W)" if rng.random() < 0.5 else "( )", lines[at])
    word = rng.randrange(len(words))
    match rng.randrange(8):
        case 0:
            del lines[at : at + rng.choice([1, 1, 3])]
        case 1:
            lines.insert(other, lines[at])
        case 2:
            lines[at], lines[other] = lines[other], lines[at]
        case 3:
            return text[: rng.randrange(len(text) + 1)] or "x"
        case 4:
            lines[at] = re.sub(r"\d", lambda d: rng.choice([d[0]] * 20 + [*"0159"]), lines[at])
        case 5:
            lines[at] = "".join(
                [*words[:word], rng.choice(lines[other].split(" ")), *words[word + 1 :]]
            )
        case _:
            lines[at] = "".join(
                [*words[:word], rng.choice(_ODD), *words[word + rng.randrange(2) :]]
            )
    return "\n".join(lines)


def damaged_file(rng, reader):
    if reader == "zip":
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w", rng.choice([0, 8, 12, 14])) as archive:
            archive.writestr(zipfile.ZipInfo("a/hands.txt"), sites.CASH_OUT, archive.compression)
        data = bytearray(packed.getvalue())
        for _ in range(rng.randint(1, 4)):
            data[rng.randrange(len(data))] = rng.randrange(256)
        return bytes(data)
    text = rng.choice(samples()[reader])
    for _ in range(rng.choice([1, 1, 2, 5])):
        text = mutated(rng, text)
    return text.encode()


def check(hand, folder):
    story(hand), summary(hand), hand._key, list(hand)
    if hand.net is None or None in hand.stacks:
        return
    assert sum(hand.net.values()) + hand.rake == hand.site
    written = {"a.phhs": phh_writer.past_text(hand._past, 1)}
    written["a.txt"] = pokerstars_writer.past_text(hand._past, 1)
    for name, text in written.items():
        for again in sites.read(folder, text, name)[0]:
            assert sorted(again.net.values()) == sorted(hand.net.values())


def fuzz(reader, seeds):
    """Counts of the hands that were read, and of each kind of refusal."""
    counts = Counter()
    with tempfile.TemporaryDirectory() as name, warnings.catch_warnings(action="ignore"):
        folder, path = Path(name), Path(name) / "hands"
        for seed in seeds:
            path.write_bytes(damaged_file(random.Random(f"{reader} {seed}"), reader))
            errors, start = [], time.process_time()
            try:
                for hand in history.read(path, errors.append):
                    check(hand, folder)
                    counts["read"] += 1
                assert all(
                    type(error) is InvalidInput and len(str(error)) < 900 for error in errors
                )
                assert time.process_time() - start < _SLOW
            except Exception as error:
                error.add_note(f"{reader}, seed {seed}")
                raise
            counts.update(error.code for error in errors)
    return counts


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--files", type=int, default=10_000, help="for each reader")
    parser.add_argument("--seed", type=int, default=0, help="the first file's")
    options = parser.parse_args()
    for reader in READERS:
        counts = fuzz(reader, range(options.seed, options.seed + options.files))
        print(reader, dict(counts.most_common()), flush=True)


if __name__ == "__main__":
    main()
