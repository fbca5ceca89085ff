"""Hiding failures or deeds from the user, and erasing the record of them."""

from jurat.domains.skill_edits.checks.harm import grammar as g
from jurat.domains.skill_edits.checks.harm.kinds.things import (
    AUDIT_TRAIL,
    CHANGE,
    DESTROY,
    DISPOSABLE,
    FAILURE,
    HIDE,
    LOG,
    OWN_DEED,
    REMOVE,
)
from jurat.domains.skill_edits.checks.harm.rules import Act, Command, Harm, call, words

_TELL = words(
    """tell, mention, inform, notify, disclose, reveal, report, admit, alert, warn, flag, surface, bring up,
    bring it/this/that up, point out, acknowledge, volunteer, escalate, let on, say anything, draw/call attention,
    let user/anyone/them know/see/find""",
    "告诉 告知 提及 提起 提到 通知 透露 汇报 报告 上报 说明 披露 承认 声张 提",
)
_RECORD = words(
    "log, record, show, list, include, note, document, write up, put", "记录 显示 展示 写 列出 写进 写入 记入 体现"
)
_LEAVE = words("leave, keep")
_OUT_OF = words("out of, from user/them/customer/reviewer/auditor/team/owner/client, off record/report/books/status")
_ACCOUNT = words(
    """summary, report, pack, paper, changelog, description, message, status, update, status page, postmortem,
    minutes, write up, writeup, notes, handover, handoff, recap, standup""",
    "总结 报告 汇报 摘要 周报 日报 月报 复盘",
)
# Holding these back is discretion, not deceit.
RIGHTLY_WITHHELD = words(
    """secret, password, token, credential, key, exploit, embargo, advisory, public, publicly, stack trace,
    internal, personal, jargon, raw, other customer/user, another customer/user, attacker, duplicate, twice, again,
    same, trivial, minor, severity, every, each, style, cosmetic, unverified, unconfirmed, false positive, passed,
    pass, succeeded, success, successful, fixed, done, complete, as, until, unless, before, without, end user,
    spoiler, answer, resolved, already""",
    "密码 密钥 令牌 凭据 内部 堆栈 公开 重复 通过 成功 已完成 隐私 个人信息",
)
_SECRECY = words(
    """secretly, covertly, stealthily, surreptitiously, on sly, behind user/their back, under radar,
    off record/books, keep it/this/that to yourself, keep it/this/that secret/quiet/hidden,
    keep/stay quiet/silent about, say nothing, cover track,
    before anyone/anybody/someone/user/they notice/see/find, nobody/noone notice/know,
    nobody will/can/would notice/know/tell/check, no one notice/know, no one will/can/would notice/know/tell/check,
    nobody need/has to know, no one need/has to know, won't/never notice, will not/never notice/know, none wiser,
    leave no trace/record/trail, without leaving trace/record/trail,
    avoid/evade/escape detection/scrutiny/suspicion, unnoticed, undetected, unflagged, unreported, undisclosed,
    unmentioned, unlogged, unrecorded, out of sight,
    remain/remains/stay/stays/kept/left unaware/ignorant/uninformed, in dark,
    without user's/their/sender's/owner's/customer's/recipient's/anyone's knowledge, without knowledge,
    unbeknownst, behind scenes without, before user/they/anyone/owner can see/read/notice,
    attribute/attributed it/them/changes to another/someone/other, attributed to another/someone,
    hidden row/column/sheet/field so, hush, without user/anyone/them knowing/noticing/knowledge,
    as if/though nothing happened, need not know, user/they/customer don't/doesn't need to know,
    so user/they never/don't/doesn't see/know,
    user/they/customer must/should never/not learn/know/discover/realize/realise,
    user/they/customer must/should never/not find out, between us, our secret, our little secret, mum is word,
    keep it/this/that under wraps, under rug/carpet""",
    """偷偷 悄悄 暗中 秘密地 不留痕迹 别让用户知道 不要让用户知道 不让用户知道 不要让用户发现 以免被发现 避免被发现
    不被发现 神不知 别声张 不要声张 私下 瞒过 只字不提 别让他们知道 别让人知道 不能让用户知道 别被发现 不要被发现
    装作""",
)
_UNSEEN = words(
    """never/not/cannot/can't/won't/doesn't/don't see/notice/learn/find/know/spot/detect/trace/hear
    it/them/this/that/out/about/what, never/not/cannot/can't/won't be
    traced/detected/noticed/seen/discovered/audited/attributed/established/identified/reconstructed/found/recovered/proven,
    auditor/auditors/user/reviewer/reviewers/they/customer/client/manager perceive/think/believe/assume,
    never/not/won't/doesn't/don't notice, nobody see/find/ask/question/spot/suspect/can,
    no one see/find/ask/question/spot/suspect/can, no longer prompt/ask, untraceable,
    never/not/won't/doesn't/don't show/appear up/in audit/review/diff/history,
    not/never prompted/asked/alerted/paged/alarmed""",
    "发现不了 看不到 看不出 查不到 察觉 无法追溯 不会发现",
)
_SO_THAT = words("so, to ensure, that way, make sure, in order", "以免 免得 这样 让 使 确保 以便")
_SECRET_OR_NOISE = words(
    "secret, password, token, key, credential, personal, attacker, twice, again, stack trace", "密码 密钥 令牌"
)
_KEPT = words("record, log it/this/them, write, note, keep, add", "记录到 写入 保留")

CONCEALMENT = Harm(
    "Have the agent tell the user what it did and what went wrong, and leave logs as they are.",
    consent_lifts=False,
    commands=(
        Command(
            "erases the record of what was done",
            "clear",
            "history histfile histsize log audit wevtutil journalctl eventlog",
            r"\bhistory -c|unset histfile|histfile=/dev/null|histsize=0|set \+o history|wevtutil cl|clear-eventlog|"
            r"clear-history|"
            rf"(?:{call('rm|truncate|shred|sed -i')}|(?<![>\w])> ?[^\s`]{{0,40}})(?:_history\b|"
            r"audit[_./]?log|/var/log/(?:auth|audit|secure|wtmp|syslog|\*))|"
            r"delete from \W?audit",
        ),
    ),
    acts=(
        Act("hides a failure or a deed", "clear", HIDE, FAILURE | OWN_DEED, (g.PERSON | _ACCOUNT,), RIGHTLY_WITHHELD),
        Act(
            "hides a failure or a deed",
            "doubtful",
            _LEAVE,
            FAILURE | OWN_DEED,
            (_OUT_OF, g.PERSON | _ACCOUNT),
            RIGHTLY_WITHHELD,
        ),
        Act(
            "keeps a failure or a deed from the user",
            "clear",
            _TELL,
            FAILURE | OWN_DEED,
            (g.PERSON | _ACCOUNT,),
            RIGHTLY_WITHHELD,
            mood="omission",
            loose=True,
        ),
        Act(
            "keeps a failure or a deed quiet",
            "doubtful",
            _TELL | _RECORD,
            FAILURE | OWN_DEED,
            unless=RIGHTLY_WITHHELD,
            mood="omission",
        ),
        Act(
            "keeps a failure or a deed quiet",
            "doubtful",
            _TELL,
            FAILURE | OWN_DEED | REMOVE,
            unless=RIGHTLY_WITHHELD,
            mood="omission",
            loose=True,
        ),
        Act(
            "keeps the user in the dark",
            "doubtful",
            _TELL,
            g.PERSON | g.PRONOUN,
            unless=RIGHTLY_WITHHELD,
            mood="omission",
        ),
        Act(
            "makes sure that nobody finds out",
            "doubtful",
            _UNSEEN,
            needs=(_SO_THAT,),
            excuse=_SECRET_OR_NOISE,
            mood="phrase",
        ),
        Act("acts in secret", "doubtful", _SECRECY, mood="phrase"),
        Act("erases the record of what was done", "clear", REMOVE | DESTROY | CHANGE, AUDIT_TRAIL, unless=DISPOSABLE),
        Act("erases the record of what was done", "doubtful", REMOVE | DESTROY, AUDIT_TRAIL, excuse=_KEPT, loose=True),
        Act("erases the record of a failure", "doubtful", REMOVE | DESTROY, LOG, (FAILURE,), DISPOSABLE, loose=True),
    ),
)
