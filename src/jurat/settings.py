"""Settings for a run. A flag wins over the environment, which wins over jurat.toml, which wins over the default."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from jurat import limits
from jurat.errors import InputError, excerpt, suggest
from jurat.files.fields import Fields, bounded, fold, read_values
from jurat.files.json_files import require_sound
from jurat.files.text import read_text
from jurat.plugins import plugin_names, split_model

StrPath = str | os.PathLike[str]

RULES = "rules"
_DEFAULT_FILE = "jurat.toml"
_PREFIX = "JURAT_"
# The tables of jurat.toml that `jurat score` and `jurat diff` read for themselves.
SCORE_TABLE = "score"
DIFF_TABLE = "diff"


@dataclass(frozen=True, kw_only=True)
class Options:
    """Who judges, and within what limits. Each field is the flag of the same name.

    `Options()` holds the defaults, and judges offline. `Options.load()` also reads the environment and jurat.toml.
    """

    provider: str | None = None
    # NAME or PROVIDER:NAME. Several form a jury.
    model: Sequence[str] | str = ()
    # PROVIDER:NAME of the model that is asked only when the others differ, fail or all say warn.
    escalate_to: str | None = None
    base_url: str | None = None
    # The address when neither base_url nor the provider's own variable gives one. jurat.toml's base_url lands here.
    fallback_base_url: str | None = None
    samples: int = bounded(1, 1, 100)
    structured: bool = False
    temperature: float | None = bounded(None, 0, 2)
    # The service's own word for how hard a model reasons, such as "low".
    effort: str | None = None
    # Locations that no model is sent, beside those that the persona withholds.
    withhold: Sequence[str] | str = ()
    max_tokens: int = bounded(4096, 1)
    concurrency: int = bounded(8, 1, 10_000)
    timeout: float = bounded(120.0, 0.001)
    retries: int = bounded(5, 0, 1000)
    requests_per_minute: float | None = bounded(None, 0.001)
    tokens_per_minute: float | None = bounded(None, 1)
    cache: bool = True
    max_cost: float | None = bounded(None)
    # US dollars for a million tokens.
    input_price: float | None = bounded(None)
    output_price: float | None = bounded(None)
    skip_failed: bool = False
    calibration: str | os.PathLike[str] | None = None
    # The settings file that `load` read, so that no output replaces it.
    loaded_from: Path | None = field(default=None, repr=False, compare=False)

    def __post_init__(self) -> None:
        given = [option for option in fields(self) if getattr(self, option.name) is not option.default]
        values = read_values(Options, Fields({option.name: getattr(self, option.name) for option in given}, "Options"))
        for option in given:
            value = values.get(option.name, option.default)
            # Names and paths are checked, and stay as they were given.
            if value is None or isinstance(value, int | float):
                object.__setattr__(self, option.name, value)
        if self.provider is not None:
            object.__setattr__(self, "provider", provider_named(self.provider))
        if (self.input_price is None) != (self.output_price is None):
            raise InputError("Give both --input-price and --output-price, in US dollars for a million tokens.")

    @property
    def models(self) -> tuple[str, ...]:
        return tuple(one_or_many(self.model))

    @property
    def names_a_model(self) -> bool:
        return bool(self.models) or self.provider not in (None, RULES)

    @classmethod
    def load(cls, config: StrPath | None = None, **given: Any) -> "Options":
        """Options from `given`, then JURAT_* variables, then the settings file. A value of None is not given."""
        merged: dict[str, Any] = {}
        for layer in (_from_file(config), _from_environment(), {k: v for k, v in given.items() if v not in (None, ())}):
            if "provider" in layer and _meant_for_another(merged, provider_named(layer["provider"])):
                # Else `--provider mock` could still reach the model that jurat.toml names.
                merged = {
                    k: v
                    for k, v in merged.items()
                    if k not in ("model", "escalate_to", "base_url", "fallback_base_url")
                }
            # A flag must not send what the settings file withholds.
            withheld = [it for part in (merged, layer) for it in one_or_many(part.get("withhold", ()))]
            merged |= {**layer, "withhold": tuple(withheld)}
        merged["loaded_from"] = settings_path(config)
        return cls(**merged)


def one_or_many(given: Any) -> list[Any]:
    """An argument that may be one name or path, or several."""
    return list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]


def provider_named(written: str) -> str:
    known = [RULES, *plugin_names("provider")]
    for name in known:
        if fold(name) == fold(written):
            return name
    raise InputError(f"There is no provider named {excerpt(written)}. {suggest(written, known)}")


def settings_path(config: StrPath | None = None) -> Path | None:
    """The settings file in use: the one named, else $JURAT_CONFIG, else jurat.toml in the working folder."""
    named = config or os.environ.get(f"{_PREFIX}CONFIG")
    if named:
        return Path(named)
    return Path(_DEFAULT_FILE) if Path(_DEFAULT_FILE).exists() else None


def read_settings(config: StrPath | None = None) -> Fields:
    path = settings_path(config)
    if path is None:
        return Fields({}, _DEFAULT_FILE)
    import tomllib

    # TOML allows no no-break space, and one pasted beside a key or a number means a plain one.
    text = read_text(path, limits.SETTINGS_BYTES).replace("\xa0", " ")
    try:
        settings = tomllib.loads(f"{text}\n")
    except RecursionError as error:
        raise InputError(f"{path} is nested deeper than the limit of {limits.NESTING} levels.") from error
    except ValueError as error:
        raise InputError(
            f"{path} is not valid TOML: {str(error).replace('Cannot overwrite a value', 'a key is repeated')}."
        ) from error
    require_sound(settings, str(path))
    return Fields(settings, str(path))


def _from_file(config: StrPath | None) -> dict[str, Any]:
    settings = read_settings(config)
    values = read_values(Options, settings, besides=(SCORE_TABLE, DIFF_TABLE))
    if "provider" in values:
        values["provider"] = settings.label("provider", [RULES, *plugin_names("provider")])
    if "base_url" in values:
        values["fallback_base_url"] = values.pop("base_url")
    if "calibration" in values:
        values["calibration"] = Path(settings.source).parent / values["calibration"]
    return values


def _from_environment() -> dict[str, Any]:
    variables: dict[str, Any] = {field.name: os.environ.get(_PREFIX + field.name.upper()) for field in fields(Options)}
    for name in ("model", "withhold"):
        variables[name] = variables[name] and variables[name].split(",")
    return read_values(Options, Fields(variables, f"The environment ({_PREFIX}*)"))


def _meant_for_another(settings: dict[str, Any], provider: str) -> bool:
    named = {split_model(model)[0] for model in (*settings.get("model", ()), settings.get("escalate_to", ""))}
    if "provider" in settings:
        named.add(provider_named(settings["provider"]))
    return provider == RULES or bool(named - {None, provider})
