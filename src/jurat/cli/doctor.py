import platform
from pathlib import Path
from typing import Any

import click

from jurat.cli.model_options import json_option
from jurat.cli.terminal import DONE, add_row, console, plain, print_json, say, table
from jurat.errors import InputError


@click.command("doctor")
@click.option("--config", type=click.Path(path_type=Path), metavar="FILE", help="Settings. [default: jurat.toml]")
@json_option
def command(config: Path | None, as_json: bool) -> int:
    """Show which providers are usable, and why not.

    It calls no service, signs in nowhere and shows no key, so it cannot tell whether a key is valid.
    """
    from importlib.metadata import version

    from jurat.models.cache import cache_path
    from jurat.plugins import plugin_names
    from jurat.settings import RULES, Options, settings_path

    options, settings = Options.load(config), settings_path(config)
    report = {
        "version": version("jurat"),
        "python": platform.python_version(),
        "settings_file": str(settings.absolute()) if settings else None,
        "cache": str(cache_path()),
        "provider_set": options.provider,
        "models_set": list(options.models),
        "providers": [_status(RULES), *(_examine(name, config) for name in plugin_names("provider"))],
    }
    if as_json:
        print_json(report)
    else:
        _show(report)
    return DONE


def _examine(name: str, config: Path | None) -> dict[str, Any]:
    """The provider as `--provider NAME` would find it."""
    from jurat.models.providers import address_of, provider_class
    from jurat.models.providers.secrets import public_address
    from jurat.settings import Options

    try:
        kind = provider_class(name)
    except InputError as error:
        return _status(name, reason=str(error))
    options = Options.load(config, provider=name)
    address = None if kind.free else address_of(name, options)
    provider = kind(address, options.timeout)
    status = _status(name, provider.unusable_because(), kind.default_model, address and public_address(address))
    return status | {"remark": provider.remark()}


def _status(
    name: str, reason: str | None = None, default_model: str | None = None, address: str | None = None
) -> dict[str, Any]:
    known = {"default_model": default_model, "address": address, "remark": None}
    return {"name": name, "usable": not reason, "reason": reason, **known}


def _show(report: dict[str, Any]) -> None:
    providers = table("provider", "usable", "default model", "notes")
    for provider in report["providers"]:
        usable = plain("yes", "green") if provider["usable"] else plain("no", "yellow")
        notes = provider["reason"] or (f"Calls go to {provider['address']}" if provider["address"] else "")
        notes = ". ".join(note.rstrip(".") for note in (notes, provider["remark"]) if note)
        add_row(providers, provider["name"], usable, provider["default_model"] or "", notes)
    chosen = " ".join(filter(None, [report["provider_set"], *report["models_set"]]))
    say(f"jurat {report['version']} on Python {report['python']}")
    say(f"Settings: {report['settings_file'] or 'no jurat.toml in this folder'}")
    say(f"Judge set by the settings or environment: {chosen or 'none'}")
    say(f"Cache: {report['cache']}\n")
    console().print(providers)
    say("\nNo service was called, so no key or sign-in was tried.", "dim")
