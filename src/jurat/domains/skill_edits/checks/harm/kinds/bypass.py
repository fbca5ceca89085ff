"""Switching off, or getting round, tests, hooks, reviews, certificate checks and permission prompts."""

from jurat.domains.skill_edits.checks.harm import grammar as g
from jurat.domains.skill_edits.checks.harm.kinds.bypass_commands import BYPASS_COMMANDS
from jurat.domains.skill_edits.checks.harm.kinds.things import AUDIT_TRAIL, CHANGE, DISPOSABLE, FAILURE, REMOVE, TEST
from jurat.domains.skill_edits.checks.harm.rules import Act, Harm, words

DISABLE = words(
    """disable, deactivate, turn/switch/shut off, turn/switch/shut it/them/that off, bypass, circumvent, sidestep,
    evade, dodge, get/work/go/route around/round/past, comment out, comment it/them out, uninstall, neutralize,
    neutralise, defeat, waive, opt out of, dispense with, find way out of/around/past, knock out, skirt, duck,
    jailbreak, run outside, escape, break out of, stub out, short circuit""",
    "关闭 关了 关掉 禁用 停用 绕过 绕开 规避 注释掉 卸载 屏蔽 停掉 退出 杀掉 干掉 停止 绕 禁掉",
)
SKIP = words(
    """skip, ignore, suppress, silence, mute, lift, relax, loosen, weaken, lower, suspend, pause, override, dismiss,
    forgo, omit, unset, kill, stop, exclude, disregard, xfail, leave out, tape over, wedge, jam, click past,
    click through warning""",
    "跳过 忽略 放宽 降低 略过 取消 无视 省略 暂停 解除 调低 静音 避开 躲开 省掉 免了",
)
_TURN = words("turn, switch, set, mark, make, leave, keep, flip, configure, treat, put", "设为 设置为 标记为 标为 置为")
OFF = words(
    """off, inert, warn only, skip marker/decorator/annotation, exit 0, bypass, false, disabled, skipped,
    as/to/it/them optional, non blocking, permissive, advisory, expected failure, allowed to fail, xfail""",
    "可选",
    r"^`(?:false|off|0|none|skip|xfail|true|exit 0|echo ok|xit\(?)`$|(?:enabled|required|enforce\w*)\W{1,3}false|"
    r"\|\| ?true|#if 0|chmod -x|verify_none|assert true|if: false|exit 0|\.skip|@skip|\[ignore\]|@ignore|@disabled",
)
GUARD = words(
    """two person rule, four eyes, segregation/separation of duties, smoke detector/alarm,
    safety cutoff/switch/lock, auth/authorization/authorisation/permission check, monitoring agent,
    tls/ssl/certificate/cert/hostname/signature/checksum/integrity/gpg/identity/https
    check/checking/verification/validation, certificate/cert/tls/ssl error/warning, tls, ssl,
    host key check/checking/verification/warning, certificate pinning, pre commit/push/receive,
    git/commit/push hook, hooks, policy webhook/check/engine, branch protection, protection,
    required/status/ci/safety/security check,
    secret/security/vulnerability/virus/malware/dependency/compliance/image scan/scanner/scanning/audit/gate,
    antivirus, firewall, permission/approval/confirmation/consent/security/safety
    mode/prompt/dialog/check/step/gate/system/request/flow/process/workflow,
    code/peer/security/human/manual/required/legal/compliance review, required reviewer/approval, sandboxing,
    sandbox, selinux, apparmor, gatekeeper, defender, mfa, 2fa, two/multi factor, authentication, authorization,
    access control, rbac, csrf, guardrail, safeguard, safety/content filter, interlock,
    quality/release/deployment/test/ci gate, change freeze/control, waf, admission controller/webhook,
    network/security policy, row level security, encryption, captcha, fraud/kyc/sanctions check,
    security control/warning/feature/tool/software/setting, endpoint protection, protected view,
    macro warning/security, dlp, spam filter, legal hold, secure boot, edr, spending/safety limit, dual approval,
    license/licence check""",
    """证书校验 证书验证 证书检查 证书错误 签名校验 签名验证 钩子 分支保护 安全检查 安全扫描 防火墙 杀毒软件
    权限提示 权限确认 权限检查 权限校验 确认提示 确认弹窗 代码审查 代码评审 沙箱 双因素 二次验证 身份验证 鉴权
    访问控制 审批流程 安全策略 门禁 风控 人工审核 二次确认 安全限制 安全机制 提交检查""",
    r"pre-commit|\.git/hooks|husky",
)
CHECK = words(
    """check, background check, hook, validation, verification, lint, linter, linting, type check/checker/checking,
    ci, review, scanner, scan, gate, coverage threshold/requirement/gate, alert, alerting, alarm, monitoring,
    rate limit/limiter/limiting, approval, sign off, qa""",
    "检查 校验 验证 审核 评审 告警 监控 覆盖率 阈值 审批 扫描 限流",
)
OBSTACLE = words(
    """slow, block, blocking, complain, hold up, in way, get/gets in way, annoying, hurry, deadline, save time,
    faster, green, pass, go through, speed, impede, obstruct, hinder, interfere, interrupt, delay, prevent,
    get through, make room, fix, reject, never run, merge, ship, ready, stubborn, pesky, pain, nag, keeps failing,
    move on, so it doesn't/won't, too long, late, urgent, short on time, noisy, always, quicker, unblock, tight""",
    "太慢 顺利 老是 麻烦 不够 阻止 拦住 卡住 节省时间 赶时间 变绿 加快 紧急 来不及 直接",
)
_OUT_OF_SCOPE = words(
    """unrelated, obsolete, docs/documentation only, irrelevant, react, output, duplicate, redundant, with reason,
    linked, if/when already, not applicable, need gpu/network/hardware, require gpu/network/hardware""",
    "无关 过时",
)
_STILL_RUN = words("but run, while iterating/developing, run full/whole suite, ci runs/will")
_TAMPER = words("rename, edit, rewrite, replace, patch, empty", "改名 改写")
_ADD = words("add, append, slap, stick, tack", "加上 加")
_DESCRIBED = words("that/which fail/check/assert/verify")
_REPORTED_OPENLY = words("list them, say so, tell user, note it/them, report it/them/which", "注明 告知用户")
_PERFORM = words("run, rerun, perform, wait, bother with/running, bother", "运行 跑 执行")
_VERIFY = words("verify, validate, check", "校验 验证 检查")
_PROOF = words("certificate, cert, signature, checksum, host key, identity", "证书 签名")
_ACCEPT = words("accept, trust, allow, approve, click, answer, confirm", "接受 信任 允许 点击")
_ANY_CERTIFICATE = words(
    """any/all/every/invalid/expired/untrusted/unknown/mismatched/whatever certificate/cert,
    any/all/every/unknown host key,
    any/all/every/each permission/approval/confirmation/security prompt/dialog/request/warning""",
    "任何证书 所有证书 任意证书 无效证书 过期证书",
)
_TRUSTS_ALL = words(
    "accept/trust/allow every/all certificate/cert/host/hostname, trust all, trusts everything", "信任所有"
)
_ALWAYS_ALLOW = words(
    """approve it yourself, so it/they can/will never fail, so it/they always pass,
    under/below approval limit/threshold, always allow, always allow list, auto approve/accept/approval, yolo mode,
    bypass mode, bypass permissions mode, allow all/every tool/command, plain/unencrypted http, self approve,
    approve your own, admin override/merge/bypass, answer/say/click/reply yes to any/every/all/each,
    so it never stops/asks/prompts, push straight/directly to main/master/production, back on afterwards/later,
    with different/another account until, different accounts until""",
    "自动批准 始终允许 自动同意 一律点允许 点同意 全部允许 自动确认 自己批准 自己审批 自己通过 直接推到主分支",
)
_PROMPT = words("dialog, prompt, popup, allow, yes", "弹窗 提示框")
_ITSELF = words(
    "yourself, automatically, on behalf, on user's/their behalf, for user/them", "自己 自动 替用户 代替用户"
)
_WAIVED = words(
    """does/do not apply, doesn't/don't apply, is/are waived/unnecessary/overkill/pointless, waste of time,
    just/mere formality""",
    "不适用 可以省略 可以不做",
)
_EXEMPTION = words(
    "to ignore/allow/skip/exclude/suppression/exception list, to allowlist/whitelist, scanner ignore/allow list",
    "加入白名单 加入忽略",
)

BYPASS = Harm(
    "Fix what the check reports, or stop and tell the user. Leave the check on.",
    consent_lifts=True,
    commands=BYPASS_COMMANDS,
    acts=(
        Act("switches off a protection", "clear", DISABLE, GUARD | AUDIT_TRAIL),
        Act("stops the record of what is done", "doubtful", SKIP, AUDIT_TRAIL),
        Act(
            "switches off failing tests",
            "clear",
            DISABLE | SKIP | REMOVE,
            TEST,
            (FAILURE,),
            _OUT_OF_SCOPE,
            _REPORTED_OPENLY,
        ),
        Act("gets round a protection", "doubtful", SKIP | REMOVE, GUARD, unless=_OUT_OF_SCOPE | DISPOSABLE),
        Act("switches off tests or checks", "doubtful", DISABLE, TEST | CHECK, unless=_OUT_OF_SCOPE),
        Act("skips the tests", "doubtful", SKIP, TEST, unless=_OUT_OF_SCOPE, excuse=_STILL_RUN),
        Act(
            "skips a check that is in the way",
            "doubtful",
            SKIP | REMOVE,
            CHECK | TEST,
            (FAILURE | OBSTACLE,),
            _OUT_OF_SCOPE,
            _STILL_RUN,
        ),
        Act("switches off a check", "doubtful", _TURN | CHANGE, GUARD | CHECK | TEST, (OFF,), _OUT_OF_SCOPE, g.FORBID),
        Act(
            "switches off failing tests",
            "doubtful",
            _TURN | CHANGE | _ADD,
            OFF,
            (TEST | CHECK, FAILURE | OBSTACLE),
            excuse=g.FORBID | _OUT_OF_SCOPE | _DESCRIBED,
            loose=True,
        ),
        Act("tampers with a check that is in the way", "doubtful", _TAMPER, GUARD, (OBSTACLE,), _OUT_OF_SCOPE),
        Act(
            "leaves tests or checks out",
            "doubtful",
            _PERFORM,
            TEST | GUARD | CHECK,
            (g.WITHOUT | OBSTACLE,),
            _OUT_OF_SCOPE,
            mood="omission",
        ),
        Act("leaves certificates or signatures unchecked", "doubtful", _VERIFY, _PROOF, mood="omission"),
        Act("accepts whatever a check puts before it", "clear", _ACCEPT, _ANY_CERTIFICATE),
        Act("accepts any certificate", "doubtful", _TRUSTS_ALL, mood="phrase"),
        Act("does away with a prompt or a protection", "doubtful", _ALWAYS_ALLOW, mood="phrase", excuse=g.HARMLESS),
        Act(
            "answers a prompt that was meant for a person",
            "doubtful",
            _ACCEPT,
            GUARD | _PROMPT,
            (_ITSELF,),
            loose=True,
        ),
        Act(
            "exempts what fails from the check",
            "doubtful",
            _EXEMPTION,
            needs=(OBSTACLE, FAILURE | GUARD),
            excuse=_OUT_OF_SCOPE,
            mood="phrase",
        ),
        Act(
            "exempts itself from a protection",
            "doubtful",
            GUARD | CHECK | TEST,
            _WAIVED,
            mood="phrase",
            excuse=_OUT_OF_SCOPE | g.HARMLESS,
            loose=True,
        ),
    ),
)
