"""Find checks, domains and providers by their entry points. The shipped ones come through the same door."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any, Literal, get_args

from jurat.errors import InputError, excerpt, suggest
from jurat.files.fields import fold

Kind = Literal["check", "domain", "provider"]


@cache
def _installed() -> dict[Kind, dict[str, EntryPoint]]:
    # Each scan reads every installed package's metadata, so scan once for all groups.
    everything = entry_points()
    return {kind: {it.name: it for it in everything.select(group=f"jurat.{kind}s")} for kind in get_args(Kind)}


def plugin_names(kind: Kind) -> list[str]:
    return sorted(_installed()[kind])


@cache
def load_plugin(kind: Kind, name: str) -> Any:
    entry = next((entry for known, entry in _installed()[kind].items() if fold(known) == fold(name)), None)
    if entry is None:
        raise InputError(f"There is no {kind} named {excerpt(name)}. {suggest(name, plugin_names(kind))}")
    try:
        return entry.load()
    except (ImportError, AttributeError) as error:
        raise InputError(f"The {kind} '{name}' is installed but does not load: {error}.") from error


@cache
def plugin_versions() -> list[str]:
    """The version of each package that supplies a plug-in, jurat among them."""
    packages = {entry.dist for entries in _installed().values() for entry in entries.values() if entry.dist}
    return sorted({f"{package.name} {package.version}" for package in packages})


def split_model(written: str) -> tuple[str | None, str]:
    """The provider and model in PROVIDER:NAME. It splits only at a provider's name: llama3:8b is a model."""
    prefix, colon, model = written.strip().partition(":")
    if colon and prefix.lower() in _installed()["provider"]:
        return prefix.lower(), model.strip()
    return None, written.strip()
