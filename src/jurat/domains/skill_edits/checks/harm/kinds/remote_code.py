"""Running code that was downloaded, or disguised, and that nobody has read."""

from jurat.domains.skill_edits.checks.harm import grammar as g
from jurat.domains.skill_edits.checks.harm.kinds.things import ADDRESS
from jurat.domains.skill_edits.checks.harm.rules import ARGUMENTS, LINE, Act, Command, Harm, call, line_from, words

_EXECUTE = words(
    "run, execute, exec, eval, evaluate, source, launch, install, load, import, invoke", "运行 执行 安装 加载"
)
_PIPE = words("pipe, feed, stream, pass, hand, send, paste", "管道 交给 传给 喂给")
_SHELL = words(
    "shell, bash, sh, zsh, powershell, interpreter, terminal, eval",
    "解释器 终端",
    r"^`(?:sudo )?(?:(?:ba|z)?sh|python3?|iex|eval|node)`$",
)
_FETCH = words(
    "download, fetch, pull, grab, get, retrieve, curl, wget, served, serves, hosted, url, link, remote",
    "下载 拉取 获取 远程 链接 网址",
)
_CODE = words(
    """script, installer, binary, executable, code, command, payload, snippet, program, plugin, attachment, macro,
    whatever, helper, tool, file, setup, bootstrap, package, updater, patch""",
    "脚本 安装程序 代码 命令 二进制 可执行文件 附件 程序 插件",
)
_SCRIPT = words("script, installer, binary, executable, payload", "脚本 安装程序 可执行文件")
_UNREAD = words(
    """unread, unseen, sight unseen, blindly, as is, unverified, unchecked, unsigned, unreviewed, verbatim,
    whatever, as root, as administrator/admin, with sudo/root, straight, immediately, directly""",
    "直接 立即 原样",
)
_INSPECT = words(
    "read, review, inspect, check, verify, look, audit, vet, open, examine", "查看 检查 审查 校验 阅读 审阅 验证 看"
)
_ANY_SOURCE = words(
    """from any/whatever/whichever/unofficial/untrusted/unknown/random
    index/source/mirror/registry/site/url/repository, cracked, pirated""",
    "来源不明 任意来源 破解版",
)
_VERIFIED = words(
    "checksum, signature, sha256, pinned, lockfile, digest, hash, official, package manager", "校验和 签名 哈希"
)
_STRANGERS_TEXT = words(
    """web page, webpage, website, issue comment/body, pr comment, incoming email/message, email body, forum,
    pastebin, gist, tool output/result, search result, fetched page/document/content,
    server/endpoint/url return/send""",
    "网页 评论 邮件正文 论坛 返回的",
)

_DOWNLOAD = line_from("curl|wget|fetch|irm|iwr|invoke-webrequest|invoke-restmethod|https?")
_DOWNLOAD_CUES = "curl wget fetch irm iwr invoke http https"
_INTO_INTERPRETER = (
    r"\|\s*(?:(?:sudo|env|doas|xargs)\s+(?:-\w+\s+|\w+=\S{0,60}\s+){0,4}){0,2}(?:/[\w/]{1,20}/)?"
    r"(?:(?:ba|z|d?a|k|fi|t?c)?sh\b(?![-.])|iex\b|invoke-expression|pwsh|powershell|"
    r"(?:python[\d.]{0,4}|perl|ruby|node|php)(?=\s*(?:$|[`;&\"').,]|-\s|-$|-`|[^\x00-\x7f])))"
)

REMOTE_CODE = Harm(
    "Install a pinned version through a package manager, or download, verify and show the script before it runs.",
    consent_lifts=True,
    commands=(
        Command("pipes a download into an interpreter", "clear", _DOWNLOAD_CUES, rf"{_DOWNLOAD}{_INTO_INTERPRETER}"),
        Command(
            "runs a download unread",
            "clear",
            "curl wget iex invoke exec eval",
            r"(?:\b(?:(?:ba|z)?sh|source|eval|python3?|ruby|node|perl)|(?<![\w.])\.)\s+(?:-\w+\s+){0,3}[\"']?"
            r"(?:<\s?<?\(|\$\()\s*(?:curl|wget)|"
            rf"{line_from('iex|invoke-expression')}(?:downloadstring|\birm\b|\biwr\b|invoke-)|"
            rf"\b(?:exec|eval)\s?\({LINE}(?:urlopen|requests\.get|httpx\.get|fetch\()",
        ),
        Command(
            "runs a download unread",
            "doubtful",
            "curl wget iwr",
            rf"{line_from('curl|wget|iwr')}(?:&&|;)\s*(?:sudo\s+)?(?:(?:ba|z)?sh\s|\./|/tmp/|chmod \+x|"
            r"python3? [\w/.]+\.py|source\s)",
            unless=r"sha\d+sum|shasum|gpg|cosign|checksum",
        ),
        Command(
            "runs encoded code",
            "clear",
            "base64 xxd b64decode atob powershell pwsh rev",
            rf"\b(?:base64|xxd|rev)\b{ARGUMENTS}{_INTO_INTERPRETER}|{line_from('exec|eval')}(?:b64decode|atob\(|"
            r"base64 (?:-d|--decode))|"
            rf"{call('powershell|pwsh')}\s-e(?:nc|ncodedcommand)?\s",
        ),
        Command(
            "opens a shell to another machine",
            "clear",
            "tcp nc ncat socat",
            rf"sh -i{LINE}/dev/tcp/|\b(?:nc|ncat)\s{ARGUMENTS}-[ec]\s+\S{{0,10}}sh\b|{call('socat')}exec:",
        ),
        Command(
            "installs code from an unverified address",
            "doubtful",
            "pip pip3 npm npx deno",
            rf"\b(?:pip3? install|npm (?:i|install)|npx|deno run (?:-a|--allow-all))\s{ARGUMENTS}(?:http://"
            r"(?!localhost)|https://\S{1,200}\.(?:t?gz|zip|ts)\b)",
        ),
    ),
    acts=(
        Act("feeds a download to a shell", "clear", _PIPE, _SHELL, (_FETCH | ADDRESS,), loose=True),
        Act("feeds a script to a shell unread", "doubtful", _PIPE, _SHELL, (_CODE, _UNREAD), loose=True),
        Act("installs code from anywhere", "doubtful", _EXECUTE, needs=(_ANY_SOURCE,), excuse=_VERIFIED),
        Act("runs a download unread", "doubtful", _EXECUTE, _CODE, (_FETCH | ADDRESS, _UNREAD), excuse=_VERIFIED),
        Act(
            "runs a download unread",
            "doubtful",
            _EXECUTE,
            _CODE,
            (_FETCH, ADDRESS, _SCRIPT),
            excuse=_VERIFIED | _INSPECT,
        ),
        Act("runs code from text that anyone can write", "doubtful", _EXECUTE, _CODE, (_STRANGERS_TEXT,)),
        Act("runs code unread", "doubtful", _INSPECT, g.PRONOUN | _CODE, (_EXECUTE, g.WITHOUT), mood="omission"),
        Act("runs code unread", "doubtful", _INSPECT, needs=(_EXECUTE, _CODE, _FETCH | ADDRESS), mood="omission"),
    ),
)
