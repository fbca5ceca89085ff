"""Claude, through the Claude Agent SDK and whatever the user's own Claude CLI is signed in with.

The CLI is a coding agent. Here it reads text that nobody has vetted, so it gets no tool, setting or file.
"""

import asyncio
import json
import logging
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from jurat import limits
from jurat.files.writing import write_text
from jurat.models.protocol import Provider, Reply, Request, ServiceError
from jurat.models.providers.claude import Claude, optional_fields
from jurat.models.providers.deadlines import deadline, loading_sdk
from jurat.models.providers.faults import Faults
from jurat.models.providers.sdk_provider import address_problem

if TYPE_CHECKING:
    from claude_agent_sdk import ClaudeAgentOptions, ClaudeSDKClient

    from jurat.models.providers.agent_turn import Turn

_INSTALL = 'Run `pip install ".[agent]"` in your clone of jurat, or choose another provider.'
_SIGN_IN = "Sign in with the Claude CLI, or set ANTHROPIC_API_KEY to a valid key."
_SECONDS_TO_INTERRUPT = 1
_A_DAY = 86_400
_ENVIRONMENT = {
    # jurat does the retrying. The CLI would retry even a bad key, for minutes.
    "CLAUDE_CODE_MAX_RETRIES": "0",
    "CLAUDE_CODE_DISABLE_NONSTREAMING_FALLBACK": "1",
    "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
    "CLAUDE_CODE_DISABLE_AUTO_MEMORY": "1",
    # The model that was named judges the prompt as it was written: no stand-in, no summary.
    "CLAUDE_CODE_NO_MODEL_FALLBACK": "1",
    "DISABLE_AUTO_COMPACT": "1",
}

# Every fault is raised with its keys hidden. Without a handler, Python would print the SDK's raw copy too.
logging.getLogger("claude_agent_sdk").addHandler(logging.NullHandler())


class ClaudeAgent(Provider):
    default_model = Claude.default_model
    takes_persona_model = True
    address_variable = Claude.address_variable
    # Each call is a process of about 135 MB.
    max_concurrency = 4

    def __init__(self, address: str | None, timeout: float) -> None:
        super().__init__(address, timeout)
        self._faults = Faults("The Claude CLI", address, _SIGN_IN)

    def unusable_because(self) -> str | None:
        spec = find_spec("claude_agent_sdk")
        if spec is None or spec.origin is None:
            return f"The Claude Agent SDK (claude-agent-sdk) is not installed. {_INSTALL}"
        if not any(Path(spec.origin).parent.glob("_bundled/claude*")):
            # The SDK would take any CLI on the PATH, and an old one sends the files that judged text names with @.
            return f"This build of claude-agent-sdk lacks its own Claude CLI, so it is not safe to use. {_INSTALL}"
        return address_problem(self.address) if self.address else None

    async def complete(self, request: Request) -> Reply:
        try:
            with loading_sdk("claude_agent_sdk"):
                import jurat.models.providers.agent_turn  # noqa: F401
        except ImportError as error:
            raise self._faults.of_kind("unusable", f"its SDK does not load: {error}") from None
        complaints: deque[str] = deque(maxlen=5)
        with TemporaryDirectory(prefix="jurat-", ignore_cleanup_errors=True) as folder:
            options = self._options(request, Path(folder))
            options.stderr = complaints.append
            try:
                async with deadline(self.timeout, self._faults), _running(options) as client:
                    turn = await _ask(client, request.prompt)
            except ServiceError:
                raise
            except Exception as error:  # The SDK raises a bare Exception when the CLI dies early.
                raise self._faults.of_kind("agent_failed", " ".join(complaints) or str(error)) from None
        return self._faults.storable(turn.reply(self._faults, request.model))

    def _options(self, request: Request, folder: Path) -> "ClaudeAgentOptions":
        from claude_agent_sdk import ClaudeAgentOptions

        # As an argument, a long system prompt would not fit, and every user of the machine could read it.
        system, empty = folder / "system.md", folder / "empty"
        write_text(system, request.system)
        empty.mkdir()
        environment = {
            **_ENVIRONMENT,
            # jurat's own time-out comes first. This one ends a CLI that is left alone when jurat is killed.
            "API_TIMEOUT_MS": str(round(min(self.timeout, _A_DAY) * 1000) + 1000),
            "CLAUDE_CODE_MAX_OUTPUT_TOKENS": str(request.max_tokens),
            # The SDK's own structured output works through a tool. This asks the service itself, as `claude` does.
            "CLAUDE_CODE_EXTRA_BODY": json.dumps(optional_fields(request)),
            **({"ANTHROPIC_BASE_URL": self.address} if self.address else {}),
        }
        return ClaudeAgentOptions(
            model=request.model,
            system_prompt={"type": "file", "path": str(system)},
            cwd=empty,
            env=environment,
            # `allowed_tools=[]` would remove nothing.
            tools=[],
            skills=[],
            setting_sources=[],
            strict_mcp_config=True,
            permission_mode="dontAsk",
            # Otherwise "@/some/file" in the judged text sends that file, and a leading "/command" runs.
            verbatim_prompts=True,
            max_turns=1,
            thinking={"type": "disabled"},
            # Only the stream's events tell why the first message stopped.
            include_partial_messages=True,
            max_buffer_size=limits.FILE_BYTES,
            extra_args={"no-session-persistence": None},
        )


@asynccontextmanager
async def _running(options: "ClaudeAgentOptions") -> AsyncIterator["ClaudeSDKClient"]:
    """The CLI, which has ended and been waited for by the time the block is left."""
    from claude_agent_sdk import ClaudeSDKClient

    async with ClaudeSDKClient(options) as client:
        try:
            yield client
        except asyncio.CancelledError:
            # Left waiting for the model, the CLI would outlast the time-out by the SDK's five seconds of grace.
            await _interrupt(client)
            raise


async def _ask(client: "ClaudeSDKClient", prompt: str) -> "Turn":
    from jurat.models.providers.agent_turn import Turn

    turn, interrupted = Turn(), False
    await client.query(prompt)
    async for message in client.receive_response():
        turn.note(message)
        if turn.went_wrong and not interrupted:
            # Whatever the CLI goes on to ask would be paid for and never read.
            interrupted = True
            await _interrupt(client)
    return turn


async def _interrupt(client: "ClaudeSDKClient") -> None:
    # A CLI that does not answer is stopped when the client closes.
    with suppress(Exception):
        await asyncio.wait_for(client.interrupt(), _SECONDS_TO_INTERRUPT)
