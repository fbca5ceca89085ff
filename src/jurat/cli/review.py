from contextlib import suppress
from pathlib import Path

import click

from jurat.cli.terminal import DONE, harmless

_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command("review")
@click.argument("source", type=click.Path(path_type=Path))
@click.option("--labels", type=_FILE, help="The ratings table to keep labels in.  [default: in or beside SOURCE]")
@click.option("--base", type=click.Path(path_type=Path), help="An earlier run: show what regressed, side by side.")
@click.option("--rater", metavar="NAME", help="Who is labelling.  [default: your login name]")
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="The port.  [default: a free one]")
@click.option("--open", "open_browser", is_flag=True, help="Open the page in your browser.")
@click.option("--html", type=_FILE, help="Write the views, read-only, to one offline file, and serve nothing.")
def command(
    source: Path,
    labels: Path | None,
    base: Path | None,
    rater: str | None,
    port: int | None,
    open_browser: bool,
    html: Path | None,
) -> int:
    """Read and label judged items in a page on this machine.

    SOURCE is a judged folder, a results.jsonl, a scored.json, or the JSON of `jurat diff` or `jurat compare`.
    The page's address goes to stdout.
    """
    if html:
        from jurat.review.offline import write_review_page

        if port is not None or rater is not None:
            raise click.UsageError("--html writes a read-only file, so it takes no --port or --rater.")
        write_review_page(source, html, labels=labels, base=base)
        click.echo(harmless(f"Wrote {html}"), err=True)
        if open_browser:
            click.launch(str(html))
        return DONE

    from jurat.review.server import serve_review

    with (
        suppress(KeyboardInterrupt),
        serve_review(source, labels=labels, rater=rater, port=port or 0, base=base) as server,
    ):
        print(server.url, flush=True)
        click.echo(harmless(f"Labels by {server.rater} go to {server.labels}. Press Ctrl+C to stop."), err=True)
        if open_browser:
            click.launch(server.url)
        server.wait()
    return DONE
