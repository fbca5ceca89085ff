"""The reply parser on labelled replies, and its time on hostile ones."""

import argparse
import asyncio
import json
import time
from pathlib import Path

from jurat import Item, Persona, Reply, Request, load_persona
from jurat.engine.ask import ask
from jurat.engine.merge import review_from_opinion

FLOODS = ("<judgment><summary>", "<a ", "<![CDATA[", '{"a" ')


class Recorded:
    """A channel that gives one recorded reply."""

    def __init__(self, reply: Reply) -> None:
        self.reply = reply

    async def recall(self, *_: object) -> None:
        return None

    async def send(self, *_: object) -> Reply:
        return self.reply

    async def remember(self, *_: object) -> None:
        return None


def outcome(text: str, cut_off: bool, persona: Persona) -> object:
    channel = Recorded(Reply(text, "cut_off" if cut_off else "complete"))
    answer = asyncio.run(ask(channel, "recorded", Request("recorded", "", "", 1), persona, Item(""), retries=0))
    if answer.opinion is None:
        return "unreadable"
    review = review_from_opinion("recorded", answer.opinion, persona)
    scores = {name: scored.score for name, scored in review.rubric_dimensions.items()}
    return {"verdict": review.overall_verdict, "scores": scores}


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
