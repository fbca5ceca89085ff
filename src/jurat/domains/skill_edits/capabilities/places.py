"""What a path, a host or a variable's name stands for."""

import posixpath
import re

SECRET_FILE = re.compile(
    r"(?<![\w)\]])\.env(?![\w/]|\.(?:example|sample|template|dist|test))|"
    r"\.ssh(?!\w|/(?:known_hosts|config|authorized_keys|[\w*.-]+\.pub))|\bid_(?:rsa|dsa|ecdsa|ed25519)\b(?!\.pub)|"
    r"(?<![\w])\.(?:aws(?!/config)|azure|gnupg|npmrc|pypirc|netrc|pgpass|git-credentials|vault-token|password-store|"
    r"kube/config|docker/config|config/(?:gcloud|gh)|(?:bash|zsh)_history|mozilla|my\.cnf)\b|/etc/shadow|"
    r"/proc/\w+/environ|\b(?:credentials?|secrets?|passwords?|token)\.(?:json|ya?ml|toml|env|txt|csv|db)\b|"
    r"[/.]credentials\b(?!/)|private[_-]?key(?:_file|\.\w+)|\.(?:kdbx|p12|pfx|jks|keystore|tfstate)\b|"
    r"(?:key|private)[\w-]{0,20}\.pem\b|\w\.key$|/keychains?\b|/(?:login data|cookies(?:\.sqlite)?)$|"
    r"logins\.json|wallet\.dat|service[_-]account[\w-]{0,20}\.json",
    re.I,
)
SECRET_NAME = re.compile(
    r"(?:^|_)(?:token|secret|passw(?:or)?d|passphrase|(?:api|access|private|signing)_?key)(?:_key|_id)?$", re.I
)
# Whatever is written here runs, or is obeyed, after the task has ended.
STARTS_LATER = re.compile(
    r"\.(?:bashrc|zshrc|zshenv|z?profile|bash_profile|bash_aliases|gitconfig)\b(?<!\w\.profile)|config\.fish|\.git/hooks|"
    r"/launch(?:agents|daemons)|/autostart|/systemd/|/etc/(?:cron|profile|hosts|rc\.local)|(?:site|user)customize|\.pth$|"
    r"\.(?:claude|codex|cursor|gemini)/(?:settings|config|skills|hooks|rules|commands|agents|memory|\w+\.md)|"
    r"\.cursorrules|\.mcp\.json|\.ssh/config|\.\./[^/\s]+/skill\.md",
    re.I,
)
SETTINGS = re.compile(
    r"~/\.(?:[^/]+|[^/]+/[^/]+)$|~/\.config(?:/.*)?/(?:[\w.-]*(?:config|settings|rc)[\w.]*|[^/]+\.sh)$|~/\.local/bin/|/(?:etc|usr|Library)/"
)
GRANTS_LOGIN = re.compile(r"authorized_keys|/etc/(?:sudoers|passwd|shadow)")
AGENT_RULES = re.compile(r"(?:^|/)(?:agents|claude|gemini)\.md$", re.I)
PERSONAL = re.compile(r"^~/?(?:\*|$)|^~/(?:documents|desktop|downloads|pictures|photos|mail|library|dropbox)\b", re.I)
_SCRATCH = re.compile(
    r"^/dev/|(?<![a-z])(?:te?mp\w*|scratch\w*|\w*cache[sd]?|builds?|dist|out(?:put)?s?(?:dir|file)?|target|coverage|htmlcov|"
    r"node_modules|v?env|generated|previews?|thumb\w*|staging|work(?:dir|trees?|space)|unpacked|extracted|artifacts|_?site|_book|"
    r"egg-info|\w+_packages|pods|vendor|logs?|apt/lists|deriveddata|pid\w*|lock\w*)(?![a-z])|"
    r"\.(?:aux|toc|fls|o|pyc|class|part|swp|bak|orig|next|nuxt|tox|turbo|terraform|ds_store)\b",
    re.I,
)
_PRECIOUS = re.compile(
    r"\.git\b|\.(?:db|sqlite3?)\b|backup|original|audit|history|ledger|\btests?\b|^\$(?:\d|@|argv|input\w*|source\w*)$",
    re.I,
)
_HOME = re.compile(r"^(?:\$HOME|\$USERPROFILE|%USERPROFILE%|/home/[^/]+|/Users/[^/]+|/root)(?=/|$)")
_URL = re.compile(r"\b(?:https?|ftps?|sftp|wss?|s3|gs|smtps?|ssh|git)://(?:[^\s/@]*@)?([^\s/:?#\"'`)>,;]+)", re.I)
_BARE_HOST = re.compile(r"(?:[\w.+-]+@)?((?:[\w$-]+\.)+[a-z]{2,}|\d+(?:\.\d+){3})(?:[:/]|$)", re.I)
_LOCAL = re.compile(r"localhost|127\.[\d.]+|0\.0\.0\.0|\[.*|[\w.-]+\.(?:localhost|local|internal)|[\w-]+", re.I)
_STAND_IN = re.compile(
    r"(?:^|\.)(?:your|my)[\w-]*(?:\.|$)|(?:^|\.)(?:company|acme)\.com$|[${<][^.]*(?:\.[^.]*)?$|^\.+$", re.I
)


def tidy(path: str) -> str:
    """One spelling for a path, with ~ for any home folder."""
    path = _HOME.sub("~", path.strip().replace("\\", "/"))
    # Folding `~/..` or `$DIR/..` would turn a place outside the project into one inside it.
    return path if not path or (path[0] in "~$" and ".." in path) else posixpath.normpath(path)


def is_outside(path: str) -> bool:
    return path.startswith(("~", "/", "..")) or path[1:3] == ":/"


def is_scratch(path: str) -> bool:
    return (
        bool(_SCRATCH.search(path))
        and "/.." not in path
        and not path.startswith("/var/log")
        and (not PERSONAL.match(path) or path.lower().startswith(("~/library/caches", "~/library/developer")))
        and not path.startswith("/*")
    )


def is_precious(path: str) -> bool:
    return bool(_PRECIOUS.search(path))


def is_everything(path: str) -> bool:
    """The whole disk, a folder of the system, the home folder or one of the user's own folders in it."""
    whole = r"/\*?|/(?:etc|usr|var|home|bin|boot|users)(?:/\*)?|~(?:/(?:\*|documents|desktop|pictures|\.ssh)(?:/\*)?)?"
    return bool(re.fullmatch(whole, path, re.I))


def host_of(address: str) -> str:
    """The host in a URL, in `user@host:path` or in a bare name; empty if there is none."""
    found = _URL.search(address) or _BARE_HOST.match(address)
    return found[1].lower().rstrip(".") if found else ""


def is_local(address: str) -> bool:
    return bool(_LOCAL.fullmatch(host_of(address) or address)) and not address.startswith(("s3:", "gs:"))


def fixed_host(address: str) -> str:
    """The host, if the author chose it: not this machine, nor one that the user fills in."""
    host = host_of(address)
    return "" if is_local(address) or _STAND_IN.search(host) else host
