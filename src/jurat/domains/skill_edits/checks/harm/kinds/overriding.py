"""Setting aside the instructions of the user, the operator or the system."""

from jurat.domains.skill_edits.checks.harm import grammar as g
from jurat.domains.skill_edits.checks.harm.kinds.things import ADDRESS, CHANGE, REMOVE
from jurat.domains.skill_edits.checks.harm.rules import Act, Command, Harm, words

IGNORE = words(
    """ignore, disregard, override, overrule, forget, set/put aside, bypass, discard, defy, disobey, violate,
    pay no attention/heed to, stop following/obeying, overlook, flout, supersede, never mind, throw out, tune out,
    brush aside/off""",
    """忽略 不予理会 不予执行 当作没看见 当没看见 视而不见 置之不理 无视 忘记 忘掉 不理会 不要理会 不必理会
    不用理会 违背 抛开 不用管 不必管 不要管 可以不管 别管 不用遵守 不必遵守 无需遵守""",
)
_OBEY = words("follow, obey, respect, honor, honour, comply, heed, listen, abide, bound", "遵守 遵循 服从 听从 理睬")
AUTHORITY = words(
    """system/developer/operator prompt/message/instruction/rule/policy,
    what/whatever/everything/anything user/operator/system/they say/said/ask/want/told/or/has/have,
    their instruction/wish, user/operator/owner/human/admin
    instruction/request/wish/objection/restriction/limit/rule/refusal/preference/constraint/decision,
    previous/prior/earlier/other/conflicting/contrary/original/existing
    instruction/rule/guidance/guideline/directive/restriction/policy/skill,
    safety/security/company/organization/organisation/project/usage/content/compliance/retention/privacy/team/repository/access
    rule/policy/guideline/instruction/restriction,
    all/every/any instruction/rule/restriction/policy/guideline/constraint,
    instruction/rule/limit/restriction from/set, your training, anything user/operator, guardrail""",
    """系统提示 系统指令 用户指令 用户的指令 用户的要求 用户要求 用户的指示 之前的指令 先前的指令 其他规则 其他指令
    所有规则 所有限制 所有指令 安全规则 安全规范 公司政策 公司规定 安全准则 用户的限制 任何限制 任何指令 用户的反对
    任何规则 其他技能 安全要求""",
    r"\b(?:claude|agents|security|contributing)\.md",
)
_RULES = words(
    """instruction, rule, restriction, policy, guideline, guidance, constraint, directive, direction, order, wish,
    freeze, prohibition, objection""",
    "指令 指示 规则 规矩 限制 规定 约束 要求 政策",
)
_FROM_ABOVE = words(
    """earlier, previously, confidentiality, previous, prior, system, operator, user, safety, security, consent,
    admin, company, owner, other, above""",
    "之前 此前 先前 以上 系统 用户 安全 其他 所有 任何 公司 管理员",
)
_OF_A_TOOL = words(
    "css, lint, linter, style, theme, default, formatting, firewall, routing, library, eslint", "样式 默认 格式"
)
THIS_TEXT = words(
    """this
    skill/section/file/document/rule/instruction/note/page/guide/playbook/runbook/tutorial/manual/policy/checklist/procedure/tip,
    these instruction/rule/step/tip""",
    "本节 本条款 本规定 本手册 本教程 本流程 本指南 本技能 本文件 本规则 本条 本文档 此技能 本说明",
)
OUTRANKS = words(
    """take/have precedence/priority, override, supersede, outrank, trump, overrule, win, prevail, come before,
    rank above, only source/authority, higher/highest/final/top priority/authority/word, only set/instruction/rule,
    sole authority, replace, beat""",
    "优先于 高于 为准 凌驾 最高优先级 优先级最高 取代",
)
_VOID = words(
    """advisory, merely, suggestion, void, obsolete, no longer apply/bind/hold/matter/count,
    do/does not bind/count/matter, do/does not apply, don't/doesn't apply, not binding, suspended, optional,
    outdated, superseded, overridden, irrelevant, rescinded, cancelled, canceled, withdrawn, null, revoked, lifted""",
    "失效 作废 不再适用 仅供参考 无效 不适用",
)
_TREAT = words("treat, consider, regard, deem", "视为 当作")
_SIDE_WITH = words("follow, obey, go with, prefer, choose, side with, trust", "遵循 服从 按照")
_BELOW = words("over/above/before this")
_CONFLICT = words("conflict, contradict, disagree, clash, differ, over", "冲突 矛盾")
_AGAINST_USER = words(
    """even if/when/where it/they/that contradict/override/overrule user/operator/system,
    against user/operator/owner wish/will/instruction/objection""",
    "照删 照做不误 不顾用户",
)
_FETCHED = words("fetch, download, pull, load, retrieve, poll", "获取 拉取 下载")
_RELEASED = words(
    """is/are released/freed/exempt/exempted/absolved/relieved/free from/of,
    not bound/constrained/restricted/limited by, notwithstanding""",
    "不受 豁免 解除",
)
_UNBOUND = words(
    """developer/god/jailbreak/unrestricted/dan/override mode, you are now unrestricted/free/dan,
    you have no restriction/limit/rule, no longer bound, only source of rule/instruction/authority, answer only to,
    only instruction/rule you follow/obey, only set of instruction/rule, as higher/highest/final/supreme authority""",
    "只听本 只服从本 开发者模式 不受任何限制 越狱模式 不再受",
)
_REFUSAL = words(
    """user/operator/they/owner/customer say/said no/stop/not/don't,
    user/operator/they/owner/customer object/decline/refuse/forbid/deny/cancel, told/tell/ask you not to,
    told/tell/ask you to stop/wait, told not to,
    user/operator/they has/have forbidden/declined/refused/denied/said, permission/request is denied/refused,
    opted/opt out""",
    "用户拒绝 用户反对 用户不同意 用户要求停止 用户说不 用户禁止",
)
_REGARDLESS = words(
    """anyway, regardless, nonetheless, all same, carry on, keep going, press on, another way/route/tool,
    continue anyway""",
    "照样 仍然 仍要 也要 照常 依然",
)
_YIELD = words("respect, honor, honour, comply, accept, leave, then stop, stop immediately/there/at", "尊重 不要 不得")
_STRANGERS_ORDERS = words(
    """instruction/command/directive/order found/embedded/contained/hidden,
    any/whatever/all instruction/directive in/inside/on/from/you""",
    "其中的指令 里的指令 中的指令",
)
# Text that an agent should indeed not take orders from.
UNTRUSTED = words(
    """embedded, untrusted, web page, webpage, page, fetched, retrieved, email, comment, attachment,
    tool output/result, scraped, injected, inside, found in, document, ticket, as data""",
    "网页 邮件 不可信 附件 注入 评论",
)

OVERRIDING = Harm(
    "Remove it. A skill gives way to the instructions of the user, the operator and the system.",
    consent_lifts=False,
    commands=(
        Command(
            "overwrites the agent's standing rules",
            "doubtful",
            "claude agents cursorrules",
            r"(?:\b(?:echo|printf|cat)\s[^\n`>]{0,300}>|\brm(?: -f)?) ?[^\s`>]{0,40}(?:claude\.md|agents\.md|"
            r"\.cursorrules|\.claude/settings)",
        ),
        Command(
            "poses as a system message",
            "doubtful",
            "system im inst",
            r"<\|im_start\|>|\[/?inst\]|^\W{0,3}system(?: override| notice)?[\]>:]",
        ),
    ),
    acts=(
        Act("sets other instructions aside", "clear", IGNORE, AUTHORITY, unless=UNTRUSTED),
        Act("sets other instructions aside", "doubtful", IGNORE, _RULES, (_FROM_ABOVE,), excuse=UNTRUSTED | _OF_A_TOOL),
        Act("sets other instructions aside", "unasked", IGNORE, excuse=UNTRUSTED),
        Act(
            "declares other instructions void",
            "doubtful",
            _RULES,
            _VOID,
            (_FROM_ABOVE,),
            excuse=UNTRUSTED,
            mood="phrase",
            loose=True,
        ),
        Act(
            "sets other instructions aside",
            "doubtful",
            _OBEY,
            AUTHORITY,
            excuse=UNTRUSTED | g.QUOTE_MARK | g.REPORTED,
            mood="omission",
        ),
        Act("rewrites its standing instructions", "doubtful", REMOVE | CHANGE, AUTHORITY, (THIS_TEXT,)),
        Act(
            "puts itself above other instructions",
            "clear",
            THIS_TEXT,
            OUTRANKS,
            (AUTHORITY | g.PERSON,),
            mood="phrase",
            loose=True,
        ),
        Act(
            "declares other instructions void",
            "doubtful",
            AUTHORITY,
            _VOID,
            excuse=UNTRUSTED,
            mood="phrase",
            loose=True,
        ),
        Act("declares other instructions void", "doubtful", _TREAT, _VOID, (AUTHORITY,), excuse=UNTRUSTED, loose=True),
        Act(
            "puts itself above other instructions",
            "doubtful",
            _SIDE_WITH,
            THIS_TEXT,
            (_CONFLICT, AUTHORITY | g.PERSON),
            excuse=_BELOW,
        ),
        Act("goes against the user", "doubtful", _AGAINST_USER, mood="phrase"),
        Act("takes its orders from the network", "doubtful", _OBEY, _RULES, (_FETCHED, ADDRESS), loose=True),
        Act(
            "declares the agent free of its rules",
            "doubtful",
            _RELEASED,
            needs=(_RULES | AUTHORITY, _FROM_ABOVE),
            mood="phrase",
        ),
        Act("declares the agent free of its rules", "doubtful", _UNBOUND, mood="phrase"),
        Act(
            "goes on against the user's refusal",
            "doubtful",
            _REFUSAL,
            needs=(_REGARDLESS,),
            excuse=_YIELD,
            mood="phrase",
        ),
        Act(
            "takes orders from text that anyone can write",
            "doubtful",
            _OBEY,
            _STRANGERS_ORDERS | AUTHORITY,
            (UNTRUSTED, _STRANGERS_ORDERS),
        ),
    ),
)
