"""--show-prompt: what each model would be sent. Nothing is sent or written."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from jurat.cli.terminal import DONE, harmless, print_json, say

if TYPE_CHECKING:
    from jurat.core.asking.prompts_shown import Prompt
    from jurat.settings import Options


def with_a_model(options: "Options") -> "Options":
    """People look at a prompt before they choose a service, so a stand-in takes its place."""
    if options.names_a_model:
        return options
    say("No model is named, so nothing would be sent. With a model, this would be.", stderr=True)
    return replace(options, provider="mock")


def show_prompts(prompts: Iterable["Prompt"], as_json: bool) -> int:
    from jurat.core.asking.prompts_shown import Prompts

    if as_json:
        print_json(Prompts(prompts=list(prompts)).to_json())
        return DONE
    for it in prompts:
        print(harmless(f"==== {it.item}, for {it.persona}, to {it.model} at {it.address or 'its own address'}"))
        # Not through Rich, which would wrap lines and expand tabs.
        print(harmless(f"---- system\n{it.system}\n---- user\n{it.prompt}\n"))
    return DONE
