"""The reply parser on labelled replies, and its time on hostile ones."""

import argparse
import json
import time
from pathlib import Path

from jurat import Item, Persona, Reply, load_persona
from jurat.core.asking.ask import Exchange
from jurat.core.judgment import Review
from jurat.core.reply.parse import parse_reply

FLOODS = ("<judgment><summary>", "<a ", "<![CDATA[", '{"a" ')


def outcome(text: str, cut_off: bool, persona: Persona) -> object:
    asked = Exchange[Review]()
    reply = Reply(text, "cut_off" if cut_off else "complete")
    asked.take(reply, lambda written: parse_reply(written, "recorded", persona, Item("")))
    if asked.meaning is None:
        return "unreadable"
    scores = {name: scored.score for name, scored in asked.meaning.rubric_dimensions.items()}
    return {"verdict": asked.meaning.overall_verdict, "scores": scores}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shared", type=Path, required=True, help="The folder that holds data/ and samples/.")
    shared = parser.parse_args().shared
    persona = load_persona(shared / "samples/personas/plain")
    rows = [json.loads(line) for line in (shared / "data/replies.jsonl").read_text(encoding="utf-8").splitlines()]
    wrong = [row["id"] for row in rows if outcome(row["reply"], row["cut_off"], persona) != row["expect"]]
    print(f"{len(rows) - len(wrong)} of {len(rows)} replies give their expected result.", *wrong)
    for size in (100_000, 990_000, 5_000_000):
        times = []
        for piece in FLOODS:
            reply = "<judgment><summary>" * piece.startswith("<") + piece * (size // len(piece))
            started = time.perf_counter()
            refused = outcome(reply, False, persona) == "unreadable"
            times.append(time.perf_counter() - started if refused else float("inf"))
        print(f"{size:>9,} characters of unclosed markup: refused in at most {max(times):.3f} s")


if __name__ == "__main__":
    main()
