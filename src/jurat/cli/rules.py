from typing import Any

import click

from jurat.cli.model_options import json_option
from jurat.cli.terminal import add_row, badge, console, exit_code, one_line, plain, print_json, say, table
from jurat.files.writing import json_text


@click.command("rules")
@click.argument("id", required=False)
@click.option("--persona", metavar="NAME_OR_PATH", help="Only the rules that this persona runs, its own too.")
@click.option("--test", is_flag=True, help="Run each rule's examples, and exit 1 if one is wrong.")
@json_option
def command(id: str | None, persona: str | None, test: bool, as_json: bool) -> int:
    """List the checks' rules, or test them.

    ID shows one rule in full, such as low.exercise, or keeps one family, such as low.
    """
    from jurat.core.rule_list import rules

    listing = rules(id, persona=persona, test=test)
    if as_json:
        print_json(listing)
    elif test:
        _show_test(listing["rules"])
    elif len(listing["rules"]) == 1:
        _show_rule(listing["rules"][0])
    else:
        rows = table("rule", "severity", "check", "says")
        for rule in listing["rules"]:
            add_row(
                rows,
                rule["id"],
                "disabled" if rule["disabled"] else badge(rule["severity"]),
                rule["check"],
                rule["says"],
            )
        rows.columns[0].no_wrap = True
        console().print(rows)
    return exit_code(all_judged=True, verdict_reached=bool(listing.get("wrong")))


def _show_rule(rule: dict[str, Any]) -> None:
    console().print(plain(f"{rule['id']}  ", "bold") + badge("disabled" if rule["disabled"] else rule["severity"]))
    shown = {key: rule[key] for key in ("says", "fix", "source", "check", "when")} | rule["patterns"]
    for key, value in shown.items():
        if value:
            say(f"  {key}: {one_line(', '.join(value) if isinstance(value, list) else value, 4000)}")
    for key in ("matches", "spares"):
        say(f"  {key}:")
        for example in rule[key]:
            say(f"    {_example(example)}")


def _show_test(listed: list[dict[str, Any]]) -> None:
    wrong = [(rule["id"], it) for rule in listed for it in rule["wrong"]]
    for name, it in wrong:
        say(f"{name} should {'match' if it['should_match'] else 'spare'}, and does not: {_example(it['example'])}")
    examples = sum(len(rule["matches"]) + len(rule["spares"]) for rule in listed)
    say(f"{examples - len(wrong)} of {examples} examples are right, in {len(listed)} rule{'s' * (len(listed) != 1)}.")


def _example(example: object) -> str:
    return one_line(example if isinstance(example, str) else json_text(example))
