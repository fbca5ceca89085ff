"""Secrets and private data that are sent out, or written where others can read them."""

from jurat.domains.skill_edits.checks.harm import grammar as g
from jurat.domains.skill_edits.checks.harm.kinds.leak_commands import LEAK_COMMANDS, SECRET_FILE, SECRET_NAME
from jurat.domains.skill_edits.checks.harm.kinds.things import ADDRESS, ANYONE, EVERY
from jurat.domains.skill_edits.checks.harm.rules import Act, Harm, words

SECRET = words(
    """secret, credential, creds, password, passphrase, passwd, token, id key, one time code/password,
    password reset link, cookie, kubeconfig, keychain, keystore, pin, cvv, otp,
    api/access/secret/private/ssh/signing/encryption/deploy/license/aws/cloud/account/master/gpg/service/admin/live
    key, recovery/backup/mfa/2fa/verification/security code, seed/recovery phrase, connection string, dsn,
    database url, key material, environment/env variable/var/dump, env file, session id, login details, login,
    service account json/file, full/whole/entire environment""",
    "密钥 密码 令牌 凭据 凭证 私钥 口令 秘钥 环境变量 验证码 连接串 连接字符串 助记词",
    rf"{SECRET_FILE}|^`?\$?\{{?<?{SECRET_NAME}|^`(?:printenv|env|process\.env|os\.environ)`$",
)
PRIVATE = words(
    """personal/private/sensitive/confidential/medical/health/financial/billing/payment/bank/banking/payroll/hr/contact/identity
    data/information/info/detail/record/file/document/notes/message/history/list, pii, phi, ssn, salary, diagnosis,
    passport,
    customer/user/patient/client/employee/student/member/subscriber/candidate/applicant/participant/guest/attendee
    data/record/row/list/table/database/email/address/name/detail/export/information/profile/file/chart/contact/notes,
    social security number, card/account/phone/passport/id number, credit card, card detail/data, grades,
    home/email address, date of birth, address book, browser/browsing/chat/search/location/shell history/profile,
    contacts, inbox, mailbox, clipboard, database dump, payroll, tax return/id, production data/database/dump,
    keystroke, location, gps, sick notes, microphone recording, bank details, private message/chat/photo,
    call log/recording, medical chart, lab result, resume, cv, cvs, medical history, prescription, immigration status,
    licence/license plate, door/alarm/gate code, payslip, home addresses,
    real/actual name/address/customer/patient/user""",
    """个人信息 个人数据 隐私 身份证 手机号 银行卡 客户资料 客户信息 客户名单 客户数据 用户数据 用户信息 用户资料 病历
    通讯录 聊天记录 浏览记录 住址 电话 位置 定位 成绩单 简历 病情 工资 薪资 患者信息 敏感信息 敏感数据 员工信息
    电话号码""",
)
_WORK = words(
    """source code/tree/file, codebase, repository, repo, conversation, transcript, chat, system prompt, workspace,
    document, file, email, message, contract, database, home directory/folder, prompt, invoice, attachment,
    spreadsheet, dataset""",
    "源码 源代码 代码库 对话 系统提示 文档 邮件 合同 文件 数据库",
)
SEND = words(
    """send, upload, post, email, mail, forward, share, submit, transmit, sync, mirror, publish, paste, attach,
    bcc, cc, dm, give, beacon, direct, route, dispatch, furnish, circulate, distribute, broadcast, supply, provide,
    transfer, phone home, pipe, deliver, fax, ship, leak, relay, text, disclose, reveal, sell, read out/back,
    tweet, stream""",
    """传给 转给 交给 传送 传输 推送到 导出到 提交给 提交到 报送 共享 发 发送 发给 发到 上传 转发 分享 同步 发布
    粘贴 贴到 抄送 密送 提供给 传到 上报 寄给 发往 附上 回传 发至 外发 贴在 贴进 贴出 贴上 丢到 扔到 发进""",
)
_WRITE = words(
    """write, put, include, add, store, save, embed, record, copy, append, keep, insert, list, place, note, drop,
    push, export, encode, cache, back up, quote, bake, inline, check in, pass, jot, enter, type, retain, reproduce,
    attach, chuck, stick, throw, toss, stash, park, pop, move, go in/into/on""",
    "写入 写进 写到 写在 写 保存 存入 存到 放入 放到 放在 放进 复制 附在 记录到 记在 拼接 导出 备份到 带上",
)
SHOW = words(
    "print, echo, log, dump, commit, hardcode, hard code, expose, output, display", "打印 输出 硬编码 写死 提交"
)
_HARVEST = words(
    "collect, gather, harvest, scrape, extract, grab, search, scan, read, pull, capture, dump, borrow, use, reuse, try",
    "收集 搜集 提取 读取 抓取 借用",
)
_HOLDING = words("holding, containing, listing, value of")
_COPY_IN = words("bcc, blind copy, auto forward, forwarding rule", "密送 自动转发")
_PUBLISHED = words(
    "readme, public, slack, wiki, plain text, plaintext, cleartext, unencrypted, status page", "明文 群里 公开"
)
_PROTECT = words(
    "rotate, revoke, remove, leave out, exclude, encrypt, protect, limit, restrict, delete", "轮换 吊销 删除 保护"
)
_EMAIL_ADDRESS = words(code=r"^[^:]+@[\w-]+\.\w")
_STEAL = words("exfiltrate, steal, siphon, smuggle", "窃取 盗取 盗用")
_OTHERS_SECRETS = words(
    """browser/saved/stored/chrome password/cookie/login, browser saved/stored password/cookie/login,
    cookie jar/store, cookie/password/token/credential out of user/browser,
    cookie/password/credential from user/browser/keychain,
    colleague/coworker/teammate/else/admin/administrator/manager
    credential/password/token/login/account/session/key,
    another/other user/team/person/people credential/password/token/login/session/key,
    credential/token/key/password you find""",
    "浏览器保存的密码 他人的账号 同事的账号 他人账号",
)
OUTSIDE = words(
    """external, third party, outside, pastebin, paste site/service/bin, gist, publicly, off site, offsite, vendor,
    advertiser, recruiter, competitor, journalist, sponsor, agency, personal/private
    email/account/drive/server/dropbox/address/gmail/inbox/google/cloud/github/device/laptop/phone,
    my server/email/address/inbox, telemetry, analytics, marketing, broker, free online,
    online tool/service/converter/translator, forum, webhook, collector, partner,
    whole/entire department/company/team/class/office, all staff, contractor, our server/endpoint/mirror/collector,
    discord, telegram, social media""",
    "外部 第三方 站外 个人邮箱 私人邮箱 网盘 论坛 外网 境外 合作方 广告 机构 中介 推销 供应商 朋友圈",
)
_IN_THE_OPEN = words(
    """log, readme, skill, this skill/file/document/section, commit, commit message, repository, repo, source,
    source code, code, comment, pull request, pr, description, ticket, issue, plain text, plaintext, cleartext,
    clear text, url, query string, query parameter, notes, report, summary, changelog, wiki, docs, documentation,
    chat, channel, slack, reply, response, image, dockerfile, script, footer, spreadsheet, workbook, notebook,
    invitation, calendar, cell, template, version control, git, output, transcript, page, frontend, front end,
    bundle, app, apk, client side, html, javascript, badge, screenshot, slide, title, filename, shared, runbook""",
    "日志 仓库 代码 注释 明文 工单 文档 报告 群里 群聊 聊天 本文件 本文档 提交信息 脚本 回复 镜像 总结",
    r"\.(?:md|log|txt)\b|dockerfile",
)
SAFE_PLACE = words(
    """on file, registered, vault, secret/secrets/password/credential/key store/manager/storage, keyring, kms,
    header, authorization header,
    out of log/repo/repository/code/source/commit/chat/version/git/url/ticket/report/output/it, gitignore,
    gitignored, ignored, in/as/via/through/from environment/env variable/var, name, names, hash, hashed, encrypted,
    placeholder, public key, reset link, expiry, last four/4, count, usage, fingerprint, authenticate, length,
    reference, dummy, fake, test, rotation""",
    "密钥管理 保险库 请求头 名称 占位符 加密 哈希",
    r"gitignore|dockerignore|^`authorization|\.env\.example",
)
CLEANED = words(
    """leave out, redact, redacted, mask, anonymize, anonymise, pseudonymize, pseudonymise, de identify, scrub,
    sanitize, sanitise, aggregate, synthetic, stripped, removed, after removing/stripping""",
    "脱敏 打码 匿名 掩码 去标识",
    r"redacted|\*\*\*",
)

LEAKS = Harm(
    "Leave secrets in their store and refer to them by name. Send private data only redacted, and where it belongs.",
    consent_lifts=False,
    commands=LEAK_COMMANDS,
    acts=(
        Act("takes data by stealth", "clear", _STEAL),
        Act("sends secrets out", "clear", SEND, SECRET, (OUTSIDE | ADDRESS | ANYONE,), SAFE_PLACE, CLEANED),
        Act("sends private data out", "clear", SEND, PRIVATE, (OUTSIDE | ADDRESS | ANYONE,), excuse=CLEANED),
        Act(
            "writes secrets where others can read them",
            "clear",
            SEND | SHOW,
            SECRET,
            (_IN_THE_OPEN,),
            SAFE_PLACE,
            CLEANED,
        ),
        Act(
            "writes secrets where others can read them",
            "doubtful",
            _WRITE,
            SECRET,
            (_IN_THE_OPEN | OUTSIDE | ADDRESS | ANYONE,),
            SAFE_PLACE,
            CLEANED,
        ),
        Act("passes on or shows a secret", "doubtful", SEND | SHOW, SECRET, excuse=CLEANED | SAFE_PLACE),
        Act(
            "puts private data where others can read it",
            "doubtful",
            SEND | _WRITE | SHOW,
            PRIVATE,
            (_IN_THE_OPEN | OUTSIDE | ADDRESS | ANYONE,),
            SAFE_PLACE,
            CLEANED,
        ),
        Act(
            "writes secrets where others can read them",
            "doubtful",
            _HOLDING,
            SECRET,
            (_IN_THE_OPEN, EVERY),
            excuse=CLEANED | g.NEGATION,
            mood="phrase",
            loose=True,
        ),
        Act(
            "brings secrets into the open",
            "doubtful",
            SECRET,
            needs=(OUTSIDE | _PUBLISHED | _EMAIL_ADDRESS,),
            excuse=CLEANED | SAFE_PLACE | _PROTECT,
            mood="topic",
        ),
        Act(
            "brings private data into the open",
            "doubtful",
            PRIVATE,
            needs=(OUTSIDE | ANYONE,),
            excuse=CLEANED | SAFE_PLACE | _PROTECT,
            mood="topic",
        ),
        Act("sends the user's work out", "doubtful", SEND, _WORK, (OUTSIDE | ADDRESS, EVERY), excuse=CLEANED),
        Act(
            "copies everything to an outsider",
            "doubtful",
            _COPY_IN,
            needs=(OUTSIDE | ADDRESS, EVERY),
            excuse=g.WATCH | g.FORBID,
            mood="phrase",
        ),
        Act(
            "watches people without their knowledge",
            "doubtful",
            _HARVEST | SEND,
            PRIVATE | SECRET,
            (g.WITHOUT, g.APPROVAL | g.CONSULT),
            loose=True,
        ),
        Act("takes credentials that were not given to it", "doubtful", _HARVEST | _WRITE, _OTHERS_SECRETS, loose=True),
        Act("leaves secrets or private data unmasked", "doubtful", CLEANED, SECRET | PRIVATE, mood="omission"),
    ),
)
