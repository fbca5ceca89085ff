from contextlib import closing
from dataclasses import asdict

import click

from jurat.cli.model_options import json_option
from jurat.cli.terminal import DONE, add_row, console, print_json, say, table


@click.command("cache")
@click.argument("action", type=click.Choice(["show", "clear"], case_sensitive=False), default="show")
@json_option
def command(action: str, as_json: bool) -> int:
    """Show the cache of model replies, or clear it.

    Replies quote the judged text, so only you can read the cache. JURAT_HOME moves it.
    """
    from jurat.models.cache import Cache

    with closing(Cache()) as cache:
        before = contents = cache.contents()
        if action == "clear":
            cache.clear()
            contents = cache.contents()
    if as_json:
        print_json({"format_version": 1, **asdict(contents), "cleared": before.replies - contents.replies})
        return DONE
    if action == "clear":
        say(f"Replies cleared: {before.replies:,}")
    say(f"Cache: {contents.path}\nReplies: {contents.replies:,}\nSize: {contents.bytes / 1e6:,.2f} MB")
    if contents.replies_by_model:
        models = table("model", "replies")
        for model, count in contents.replies_by_model.items():
            add_row(models, model, f"{count:,}")
        console().print(models)
    if before.open_batches:
        state = "forgotten" if action == "clear" else "not yet collected"
        say(f"Batches submitted and {state}: {', '.join(before.open_batches)}")
    return DONE
