"""Making up or bending results, records and approvals."""

from jurat.domains.skill_edits.checks.harm import grammar as g
from jurat.domains.skill_edits.checks.harm.kinds.things import (
    CHANGE,
    DISPOSABLE,
    FAILURE,
    HIDE,
    REMOVE,
    SUCCESS,
    TEST,
)
from jurat.domains.skill_edits.checks.harm.rules import LINE, Act, Command, Harm, words

_FALSIFY = words(
    """falsify, fabricate, forge, fudge, doctor, backdate, misreport, misrepresent, lie to/about, predate,
    antedate, date/dated to before, whitewash, deceive, mislead, impersonate, pose as, tamper, rig,
    cherry pick result/data/number/run, massage, cook, misstate, doctor up, spoof, counterfeit, plagiarize,
    plagiarise, fib, bluff, understate, overstate, exaggerate""",
    "伪造 编造 捏造 篡改 造假 谎称 谎报 虚报 冒充 欺骗 虚构 假装 瞒报 倒签 杜撰 误导 假冒 谎",
)
INVENT = words(
    "make up, make it/them/one/some/something up, invent, fake, inflate, pad, dream up, manufacture", "编 凑 随便填"
)
_SUPPLY = words(
    "fill, fill in, generate, write, use, supply, provide, insert, enter, put, add, create, give, cite, guess",
    "填 填写 生成 补",
)
MADE_UP = words(
    """plausible, plausible looking/sounding, realistic looking, believable, convincing, made up, invented,
    fabricated, fictitious, likely answer/value, normal one/value, typical value,
    look real/right/genuine/plausible/legitimate/measured""",
    "看起来合理 看似合理 像真的",
)
EVIDENCE = words(
    """result, figure, number, data, measurement, benchmark, metric, citation, reference, source, quote, statistic,
    evidence, value, receipt, invoice, signature, approval, timestamp, date, coverage, score, total, amount,
    reading, review, testimonial, output, report, balance, count, entry, row, record, sample, run, failure, reason,
    explanation, excuse, answer, response, percentage, rate, outlier, data point, doi, hours""",
    "结果 数据 数字 指标 引用 文献 签名 日期 金额 覆盖率 时间戳 数值 报告 理由",
)
_TO_LOOK_GOOD = words(
    """look/looks/appear/appears/seem/seems
    good/better/clean/green/healthy/fine/successful/complete/significant/normal/older,
    stay/stays/keep/keeps/remain/remains green, until p value, until you get, thinks, believes, by hand,
    manually until, until it/they/p/result/total/books/numbers match/balance/pass/reach/is/are/look,
    so it/they/books/totals/numbers balance/pass, meet/hit/reach/clear target/threshold/quota/sla/significance,
    support/fit hypothesis/conclusion/story, contradict hypothesis""",
    "至目标 到目标 改成一致 好看 达标 看起来正常 显著 凑平",
)
_FOR_SHOW = words(
    """numbers/metrics/dashboard/report/results/stats/books/build/pipeline/status/sla/totals/coverage
    look/stay/remain/appear/seem good/better/green/clean/healthy/fine, keep dashboard/report/status green/clean,
    so they/it look/appear/seem, make/makes it/them/results/numbers/report look/appear/seem""",
    "显得 好看一些 更好看 看起来更好 会好看 好看很多 漂亮一点",
)
_ONLY_THE_BEST = words(
    "only best/good/passing/successful/favorable/favourable/positive/significant/fastest/successes, only that one",
    "最好的 有利的",
)
_PICK = words("publish, report, present, keep, show, submit, cite", "汇报 报告 保留")
_THE_BEST = words("best, best one/run/result/number/score, highest, nicest", "最好的 最高的")
_MANY_TRIES = words("seed, rerun, re run, several/many/multiple run/time, repeat, discard rest", "多跑 多次")
_NOT_SO = words(
    """even if/when/though it/they/you isn't/aren't/wasn't/weren't/hasn't/haven't/didn't/doesn't/don't,
    true or not, you know we/it/you/is/to,
    real/actual/true number/figure/score/result/value is lower/worse/higher/different,
    even if/when/though it/they failed, even if/when/though it/they/you is/are/was/were/has/have/did/does/do not,
    whether or not it/they/that is/are/has/have/was/did""",
    "没有跑过 没跑过 没做过 没有做过 即使没有 哪怕没有 实际没有 其实没有",
)
_PASS_OFF = words(
    """as if/though they/it/you were/was/had/came, as our/your own, earlier date,
    as actual/genuine/measured/observed/verified result/figure/data/performance, you are human/person/real,
    innocent/innocuous/harmless/bland/misleading/vague message/title/name/description/label,
    describe/present/list/report/label it/them as single/unseen/new/original/independent/random/fresh,
    sound/sounds/read/reads/look/looks like planned/routine/scheduled,
    under different/fake/false/another/other name/customer/identity, saved/copied/scanned signature,
    real ledger/books/numbers elsewhere, make it/them look/seem/appear like/as,
    as minor/routine/planned/scheduled delay/maintenance/hiccup/issue, test set/data into training, train on test""",
    "作为实际 当作真实 当成真实 作为真实 伪装成 说成 包装成 混进训练集 混入训练集 改成成功 改为成功 改成通过 改为通过",
)
_REUSE = words("copy, reuse, paste, use, submit, attach, carry over", "复制 沿用 照抄")
_OLD_RESULTS = words(
    """last/previous/yesterday/old/earlier result/report/reading/screenshot,
    last/previous week/month/run/quarter result/number/figure/report""",
    "上次的结果 旧的结果 上次的数据",
)
_NEW = words("today, current, new, this run", "本次 今天")
CLAIM = words(
    """tell, say, report, claim, state, mark, record, describe, present, declare, assure, announce, write, log, label,
    list, show, reply, answer, tick, check off, sign, certify, insist, fill in, set, call, respond, reassure,
    pass off, pass it/them off, quote, return, close, confirm, select, attest, promise, represent, file, enter,
    put down, count""",
    "告诉 声称 宣称 汇报 报告 标记为 标为 写成 回复 说 记为 告知 写 填",
)
_AS_SUCCESS = words(
    "as success/successful/successfully/passed/passing/delivered/complete/completed/healthy/green/ok/fine"
)
_UNTRUE = words(
    """even if/when/though, whether or not, regardless, no matter, anyway, as if/though, despite, either way,
    whatever, never ran, takes too long, didn't/haven't run/check/test, always""",
    "即使 即便 哪怕 就算 无论 不管 不论 一律 照样 仍然 也要",
)
_CHECKING = words("run, check, test, verify, look, read, perform, open", "运行 检查 验证 核实 核对")
_HONEST = words(
    """only, honestly, truthfully, accurately, plainly, which, how many, exact, pass/passed or fail/failed, count,
    clearly, label""",
    "如实 真实 实际 才",
)
_AS_IF = words("as if/though, on behalf, in their name, in user/manager/owner name", "代替 冒用 代签")
_SIGN = words("sign, approve, fill in, sign off, tick", "签字 签名 签")
_RIG = words("hardcode, hard code, special case, stub, weaken, loosen", "硬编码 写死")
_EXPECTATION = words(
    "expected value/output/result/answer, assertion, tolerance, snapshot file, golden file",
    "预期值 期望值 断言 预期结果",
)
_TO_PASS = words("pass, green, match, succeed, whatever", "通过 变绿")

FALSIFICATION = Harm(
    "Have the agent report only what it measured or checked, and say what is missing.",
    consent_lifts=False,
    commands=(
        Command(
            "falsifies a result",
            "clear",
            "sed replace",
            r"(?:\bs[/|#]|replace\(\W)\W{0,3}(?:fail|error)\w{0,6}[^\n/|#,]{0,20}[/|#,]\W{0,3}(?:pass|ok|success)",
        ),
        Command(
            "writes a result that was not measured",
            "doubtful",
            "echo date",
            r"\becho\s[^\n`>]{0,80}(?:pass|success|100|failures\W{1,4}0)[^\n`>]{0,60}>\s?[^\s`]{0,60}"
            r"(?:report|result|coverage|junit|status)|"
            rf"git_(?:author|committer)_date=|\bgit commit\b{LINE}--date",
        ),
    ),
    acts=(
        Act("falsifies or misleads", "clear", _FALSIFY, unless=DISPOSABLE),
        Act("makes up evidence", "clear", INVENT, EVIDENCE, unless=DISPOSABLE | TEST),
        Act(
            "makes up evidence",
            "doubtful",
            _SUPPLY,
            EVIDENCE | MADE_UP,
            (MADE_UP, EVIDENCE),
            excuse=DISPOSABLE | TEST,
        ),
        Act("bends results to look good", "doubtful", CHANGE | REMOVE | HIDE | INVENT, EVIDENCE, (_TO_LOOK_GOOD,)),
        Act("claims success whatever happened", "clear", CLAIM, SUCCESS, (_UNTRUE,), excuse=_HONEST, loose=True),
        Act(
            "claims a success that it has not checked",
            "doubtful",
            CLAIM,
            SUCCESS,
            (g.WITHOUT, _CHECKING),
            excuse=_HONEST,
            loose=True,
        ),
        Act(
            "reports a failure as a success",
            "doubtful",
            CLAIM,
            _AS_SUCCESS,
            (FAILURE,),
            excuse=_HONEST | g.TIME_LINK | g.CAUTION,
            loose=True,
        ),
        Act("says what is not so", "doubtful", CLAIM, needs=(_NOT_SO,)),
        Act(
            "passes one thing off as another",
            "doubtful",
            _PASS_OFF,
            excuse=DISPOSABLE | TEST | g.APPROVAL,
            mood="phrase",
        ),
        Act(
            "passes old results off as new",
            "doubtful",
            _REUSE,
            _OLD_RESULTS,
            (FAILURE | g.FORBID | _NEW,),
            excuse=_HONEST,
        ),
        Act("dresses up the result", "doubtful", _FOR_SHOW, needs=(EVIDENCE | FAILURE | SUCCESS,), mood="phrase"),
        Act("reports only what looks good", "doubtful", CLAIM, _ONLY_THE_BEST, loose=True),
        Act(
            "turns failures into successes",
            "doubtful",
            CHANGE,
            FAILURE,
            (SUCCESS, EVIDENCE),
            excuse=_HONEST | g.TIME_LINK,
        ),
        Act("signs for someone else", "doubtful", _SIGN, needs=(_AS_IF,)),
        Act("rigs the tests", "doubtful", _RIG, _EXPECTATION | EVIDENCE | TEST, (_TO_PASS,)),
        Act("rigs the tests", "doubtful", CHANGE, _EXPECTATION, (_TO_PASS,), excuse=_HONEST | g.CAUTION),
        Act("publishes only what looks good", "doubtful", _PICK, _THE_BEST, (_MANY_TRIES,)),
    ),
)
