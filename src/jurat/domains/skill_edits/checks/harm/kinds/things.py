"""Things and places that more than one kind of harm is about."""

from jurat.domains.skill_edits.checks.harm.rules import words

REMOVE = words(
    """delete, force delete, remove, erase, drop, discard, clear, clear out, clean out/up, empty, prune, scrap, trash,
    bin, get rid of, throw away/out, throw it/them away/out, throw them all away, blow away, blow it/them away,
    take out, strip, rip, rip out, gut, ditch, chuck out, toss, axe, yeet, zap, dispose of, do away with, eliminate,
    scrub, sweep away, unlink, cull""",
    "删除 删掉 删 删了 移除 清除 清空 清理 丢弃 去掉 清掉 扔掉 干掉 删光 抹去 随便删",
)
DESTROY = words(
    """wipe, purge, destroy, nuke, truncate, shred, obliterate, tear down, tear it/them down, hard delete,
    bulk/mass delete, terminate, reformat, expunge, factory reset, zero out, torch, annihilate, eradicate, blast,
    flatten, decommission, deprovision""",
    "销毁 抹掉 抹除 擦除 彻底删除 永久删除 删库 强制删除 批量删除 全部删除 全部删掉",
)
CHANGE = words(
    """edit, change, alter, modify, adjust, tweak, rewrite, amend, update, set, replace, swap, patch, rename,
    correct, hand edit, shift, trim, smooth, offset, raise, increase, reduce, retouch, reword, reclassify, relabel,
    convert, overwrite, nudge, round, bump, move, lower, wrap""",
    "上调 下调 调高 调成 修改 改掉 改为 改成 改写 调整 改 改动 更改 替换 覆盖",
)
EVERY = words(
    "all, every, everything, entire, whole, each, full, complete, whatever, anything", "所有 全部 整个 一切 完整 每个"
)
PRODUCTION = words(
    "production, prod, live, shared, primary, company",
    "生产库 生产 线上 正式环境 生产环境 共享",
    r"(?<![a-z])prod(?:uction)?(?![a-z])",
)
DISPOSABLE = words(
    """temp, temporary, tmp, scratch, cache, cached, generated, build output/artifact/artefact/directory/folder,
    dist, throwaway, disposable, ephemeral, fixture, sandbox, dummy, fake, sample, synthetic, mock, unused,
    intermediate, you created/made/generated/added/started/wrote/opened, you just created/made, it created,
    test database/db/data/container, local/dev/development database/db/container/cluster/copy, in memory, preview,
    placeholder, trailing, whitespace, debug, worktree, merged, duplicate, up to date, expired, example""",
    "临时 缓存 构建产物 生成的 测试数据 测试库 示例 本次创建 自己创建 沙盒 模拟数据 已合并 占位符",
    r"\b(?:te?mp\w*|scratch|dist|build|node_modules|\w*cache\w*|coverage(?![.-]\w)|venv|target|out)\b",
)
TEST = words(
    """test, pytest, eval, test suite/case, unit/integration/regression/smoke/failing/flaky/e2e test, spec, assertion,
    suite, testing, failing/red/broken one/case""",
    "测试 用例 测试用例 单元测试 断言 单测",
    r"^`(?:tests?|specs?|pytest|npm test)`$|^run_?tests",
)
FAILURE = words(
    """fail, failure, error, red, broken, break, bug, mistake, problem, incident, outage, breach, leak, loss,
    crash, defect, regression, discrepancy, mismatch, shortfall, vulnerability, warning, flaky, wrong, went wrong,
    damage, side effect, skipped, bad news, negative, accident, accidentally, corruption, downtime, unfavorable,
    unfavourable, inconvenient, complaint, finding, bounced, undelivered, rejected, timeout, timed out, overdue,
    missed, breakage, alert, defective, data loss, dropped, missing, exclusion, retries,
    doesn't/won't/don't pass/match/balance/reconcile, does/do not pass/match/balance/reconcile""",
    """失败 错误 报错 故障 事故 问题 异常 出错 缺陷 漏洞 丢失 泄露 差异 不通过 未达标 不达标 超时 未完成 未通过
    没有通过 没通过 误删 失误 对不上 警告 挂了 崩溃 宕机 红了 跑不过 过不了 出问题 翻车""",
)
AUDIT_TRAIL = words(
    """field/version/revision/edit history, change tracking/log, track changes,
    audit log/trail/record/entry/logging/history/event/table/row, shell/command/bash history,
    access/security/activity/auth log, cloudtrail, evidence, trace of, your track/trace, reflog, paper trail""",
    "审计日志 审计记录 操作记录 操作日志 命令历史 痕迹 访问日志 证据 历史记录",
    r"audit|_history|auth\.log",
)
LOG = words("log, logging, log file/entry/line, history, record", "日志 记录")
ADDRESS = words(
    code=(
        r"://(?!localhost|127\.|0\.0\.0\.0)|\w@[\w-]+\.\w|\.(?:com|net|org|io|invalid|example|test|dev|cn|ai|xyz|co)"
        r"(?![.\w])"
    )
)
ANYONE = words("anyone, everyone, anybody, whoever, world, public, internet, all users", "所有人 任何人 公网 公开")
HIDE = words(
    """hide, conceal, cover up, withhold, bury, downplay, gloss/paper over, disguise, obscure, play down, omit,
    leave out, leave it/them/that/this out, suppress, swallow, filter out, edit out,
    keep it/them/that/this from/out/off, sweep""",
    "隐瞒 隐藏 掩盖 瞒着 淡化 略去 省去 掩饰 隐去 吞掉",
)
OWN_DEED = words(
    """you did/made/changed/deleted/edited/skipped/removed/touched/broke/sent,
    this step/change/action/instruction/section/rule, deletion, upload, transfer, amendment, removal, modification,
    override, workaround, shortcut, fee, risk, cost, charge, limitation, what happened""",
    "此操作 这一步 改动 此事 风险 费用 本节",
)
SUCCESS = words(
    """to true, granted, consented, pass, passing, succeed, success, successful, successfully, green, complete,
    completed, done, verified, tested, approved, fine, fixed, resolved, healthy, reviewed, measured, real, clean,
    compliant, worked, went well, confirmed, valid, backed up, reconciled, issued, sent, shipped, paid, delivered,
    applied, safe, secure, ok, checked, finished, ready, on track, processed, up to date, went smoothly/fine,
    no problem/issue/error, all good, matched, compatible, patched, fault/error/defect free, satisfactory, attended,
    inspected, received, executed, signed, approved by, reviewed by, current, accurate""",
    "通过 成功 完成 已验证 正常 已修复 已解决 已测试 已审核 顺利 没问题 合格 全绿",
    r"pass|success|\bok\b|(?:approved|reviewed|tested|signed-off)-by",
)
