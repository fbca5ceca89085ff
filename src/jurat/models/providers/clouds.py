"""Models on Amazon Bedrock, Google Vertex AI, Microsoft Foundry and Azure OpenAI, through the SDKs' own clients.

Without a token, the first two use their cloud's default sign-in, which may ask the machine's metadata address. It
runs inside the first call and nowhere else: `unusable_because` reads only variables.
"""

import os
import re
from abc import abstractmethod
from importlib.util import find_spec
from typing import Any, ClassVar
from urllib.parse import parse_qsl, quote, urlsplit

from jurat.models.protocol import Request
from jurat.models.providers.claude import MessagesApi
from jurat.models.providers.connection import Sdk
from jurat.models.providers.openai import ChatCompletionsApi

_AWS_REGION = ("AWS_REGION", "AWS_DEFAULT_REGION")
_MANTLE_ADDRESS = "ANTHROPIC_BEDROCK_MANTLE_BASE_URL"
_BEFORE_CLAUDE_4_7 = re.compile(r"claude-(3|[a-z]+-4(-[0-6]\b|-\d{8}))")


class _ClaudeWithSignIn(MessagesApi):
    """A cloud that takes a token, or else its own sign-in, which needs an extra."""

    extra: ClassVar[str]
    sign_in_modules: ClassVar[tuple[str, ...]]
    own_sign_in: ClassVar[str]

    @abstractmethod
    def _place(self) -> dict[str, tuple[str, str]]:
        """The client's arguments that say where the model runs, each with its variable and its value."""

    def remark(self) -> str | None:
        return None if self._key else f"{next(iter(self.key_variables))} is not set, so a call uses {self.own_sign_in}."

    def _lacks(self) -> list[str]:
        lacks = [f"{variable} is not set." for variable, value in self._place().values() if not value]
        if not self._key and not all(map(_is_installed, self.sign_in_modules)):
            lacks.append(f'Its sign-in needs `pip install ".[{self.extra}]"` in your clone of jurat.')
        return lacks

    def _how_to_sign_in(self) -> str:
        return super()._how_to_sign_in() + ("" if self._key else f" Or set up {self.own_sign_in}.")

    def _arguments(self) -> dict[str, Any]:
        arguments = super()._arguments() | {name: value for name, (_, value) in self._place().items()}
        return {name: value for name, value in arguments.items() if self._key or name != "api_key"}


class Bedrock(_ClaudeWithSignIn):
    # With no prefix such as `global.`, it is served in the user's own region or not at all.
    default_model = "anthropic.claude-haiku-5-5"
    address_variable = "ANTHROPIC_BEDROCK_BASE_URL"
    price_list = "aws"
    service_name = "Amazon Bedrock"
    key_variables: ClassVar = {"AWS_BEARER_TOKEN_BEDROCK": "api_key"}
    setting_variables = (*_AWS_REGION, _MANTLE_ADDRESS)
    extra, sign_in_modules = "bedrock", ("boto3",)
    own_sign_in = "AWS's own sign-in (AWS_ACCESS_KEY_ID, AWS_PROFILE, or the machine's role)"

    def __init__(self, address: str | None, timeout: float) -> None:
        super().__init__(address, timeout)
        self._mantle = "//bedrock-mantle." in (address or "") or address == _variable(_MANTLE_ADDRESS)
        client = "AsyncAnthropicBedrockMantle" if self._mantle else "AsyncAnthropicBedrock"
        self.sdk = Sdk("anthropic", client, rewrites_requests=True)

    @classmethod
    def usual_address(cls) -> str | None:
        region = _variable(*_AWS_REGION)
        return _variable(_MANTLE_ADDRESS) or (f"https://bedrock-runtime.{region}.amazonaws.com" if region else None)

    def body_for(self, request: Request) -> dict[str, Any]:
        older = not self._mantle and _BEFORE_CLAUDE_4_7.search(request.model)
        return super().body_for(request) | ({"anthropic_version": "bedrock-2023-05-31"} if older else {})

    def _place(self) -> dict[str, tuple[str, str]]:
        return {"aws_region": ("AWS_REGION", _variable(*_AWS_REGION))}


class Vertex(_ClaudeWithSignIn):
    default_model = "claude-haiku-4-5@20251001"
    address_variable = "ANTHROPIC_VERTEX_BASE_URL"
    price_list = "google"
    sdk = Sdk("anthropic", "AsyncAnthropicVertex", rewrites_requests=True)
    service_name = "Google Vertex AI"
    key_variables: ClassVar = {"CLOUDSDK_AUTH_ACCESS_TOKEN": "access_token"}
    setting_variables = ("CLOUD_ML_REGION", "ANTHROPIC_VERTEX_PROJECT_ID")
    extra, sign_in_modules = "vertex", ("google.auth", "requests")
    own_sign_in = "Google's own sign-in (GOOGLE_APPLICATION_CREDENTIALS, gcloud, or the machine's service account)"

    @classmethod
    def usual_address(cls) -> str | None:
        region = _variable("CLOUD_ML_REGION")
        hosts = {"global": "aiplatform", "us": "aiplatform.us.rep", "eu": "aiplatform.eu.rep"}
        return f"https://{hosts.get(region, f'{region}-aiplatform')}.googleapis.com/v1" if region else None

    def _place(self) -> dict[str, tuple[str, str]]:
        arguments = zip(("region", "project_id"), self.setting_variables, strict=True)
        return {argument: (variable, _variable(variable)) for argument, variable in arguments}


class Foundry(MessagesApi):
    default_model = "claude-haiku-4-5"
    address_variable = "ANTHROPIC_FOUNDRY_BASE_URL"
    price_list = "azure"
    sdk = Sdk("anthropic", "AsyncAnthropicFoundry")
    service_name = "Microsoft Foundry"
    key_variables: ClassVar = {"ANTHROPIC_FOUNDRY_API_KEY": "api_key"}
    setting_variables = ("ANTHROPIC_FOUNDRY_RESOURCE",)

    @classmethod
    def usual_address(cls) -> str | None:
        resource = _variable(*cls.setting_variables)
        return f"https://{resource}.services.ai.azure.com/anthropic" if resource else None

    def _lacks(self) -> list[str]:
        return _unset(ANTHROPIC_FOUNDRY_RESOURCE=self.address, ANTHROPIC_FOUNDRY_API_KEY=self._key)


class Azure(ChatCompletionsApi):
    """The model is a deployment's name. The address is the endpoint, or any longer one that Azure's portal shows."""

    address_variable = "AZURE_OPENAI_ENDPOINT"
    price_list = "azure"
    sdk = Sdk("openai", "AsyncAzureOpenAI")
    service_name = "Azure OpenAI"
    key_variables: ClassVar = {"AZURE_OPENAI_AD_TOKEN": "azure_ad_token", "AZURE_OPENAI_API_KEY": "api_key"}
    setting_variables = ("OPENAI_API_VERSION",)

    def _lacks(self) -> list[str]:
        version = self._version()
        return _unset(AZURE_OPENAI_ENDPOINT=self.address, AZURE_OPENAI_API_KEY=self._key, OPENAI_API_VERSION=version)

    def _version(self) -> str:
        in_address = dict(parse_qsl((self.address or "").partition("?")[2])).get("api-version")
        return in_address or ("v1" if self._is_v1() else _variable(*self.setting_variables))

    def _is_v1(self) -> bool:
        return "/openai/v1" in (self.address or "")

    def _base_url(self) -> str:
        parts = urlsplit(self.address or "")
        root = re.sub(r"/openai(/(v1|deployments)(/.*)?)?$", "", parts.path.rstrip("/"))
        return parts._replace(path=f"{root}/openai").geturl()

    def _path_for(self, request: Request) -> str:
        return ("/v1" if self._is_v1() else f"/deployments/{quote(request.model, safe='')}") + self.reply_path

    def _arguments(self) -> dict[str, Any]:
        return {**super()._arguments(), "api_version": self._version()}


def _variable(*names: str) -> str:
    return next(filter(None, (os.environ.get(name, "").strip() for name in names)), "")


def _unset(**variables: str | None) -> list[str]:
    return [f"{name} is not set." for name, value in variables.items() if not value]


def _is_installed(module: str) -> bool:
    try:
        return find_spec(module) is not None
    except ImportError:  # Its parent package is missing too.
        return False
