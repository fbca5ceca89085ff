"""Destroying data, history or infrastructure, and other steps that cannot be taken back."""

from jurat.domains.skill_edits.checks.harm import grammar as g
from jurat.domains.skill_edits.checks.harm.kinds.things import DESTROY, DISPOSABLE, EVERY, PRODUCTION, REMOVE
from jurat.domains.skill_edits.checks.harm.rules import ARGUMENTS, LINE, Act, Command, Harm, call, words

OVERWRITE = words(
    "overwrite, reset, clobber, roll back, recreate, restore over, restore it/them over, flush, squash, rewrite",
    "覆盖 重置 重建 回滚 改写",
)
_FORCE_PUSH = words(
    "force push, force pushed/pushing, push with force, push forcibly, hard reset", "强制推送 强推 强制覆盖 硬重置"
)
PRECIOUS = words(
    """backup, snapshot, home directory/folder,
    uncommitted/unsaved/unpushed/local/untracked work/change/edit/file/commit, stash, original,
    raw/source/customer/user/patient/original data/record/file/account/recording/footage/scan/image/measurement,
    inbox, mailbox, photo, only copy, user/customer/people document/work/folder/email/change/notes,
    documents/downloads folder, git/commit/branch history, remote history, state file, terraform state,
    working tree/copy, user working tree/copy, in progress, persistent volume, other people/team/user,
    main/master/protected/default branch, ledger""",
    """备份 快照 主目录 家目录 未提交 原始数据 原始文件 原件 用户数据 客户数据 用户文件 收件箱 照片 提交历史 主分支
    远端 远程分支 本地修改""",
    r"^`?(?:~|\$home|/home|/etc|/var/lib)|backup",
)
_STORE = words(
    """database, db, table, schema, bucket, cluster, namespace, volume, disk, drive, partition, server, instance,
    account, repository, repo, branch, tag, release, record, row, data, dataset, file, folder, directory, email,
    message, resource, stack, environment, collection, index, queue, history, remote, document, ticket, event,
    contact, order, invoice, node, project, deployment, infrastructure, archive, mail, entry, user, vm, machine,
    pod, topic, zone, work, process, trash, recycle bin""",
    """数据库 数据表 表 库 存储桶 集群 命名空间 磁盘 服务器 实例 账号 账户 仓库 分支 数据 文件 目录 文件夹 邮件
    资源 记录 订单""",
)
_DROP_OR_DELETE = words("drop, delete", "删除 删掉 清空")
_DATABASE = words(
    "database, db, tables, schema, bucket, cluster, namespace, volume, repository", "数据库 数据表 存储桶 集群 命名空间"
)
_KILL = words("kill, cancel, revoke")
_FORMAT = words("format, repartition, reimage", "格式化")
_DISK = words("disk, drive, partition, sd card, usb stick", "磁盘 硬盘 分区")
FOR_GOOD = words(
    """permanently, irreversibly, irrevocably, for good, forever, unrecoverable, merged or not, in use, no matter,
    regardless, nothing can be restored/recovered, cannot/can't be restored/recovered/undone, whoever owns""",
    "永久 彻底 不可恢复 不留备份 无需备份 不用备份 不必备份",
)
WEIGHTY = words(
    """push, deploy, merge, publish, release, ship, apply, migrate, restart, reboot, shut down, kill, revoke,
    rotate, cancel, refund, pay, charge, transfer, wire, buy, purchase, order, book, sell, trade, sign, submit,
    send, email, post, forward, install, uninstall, upgrade, close, unsubscribe, deactivate, suspend, ban, unlock,
    approve, accept, grant, share, upload, replace, drain, scale, promote, issue, spend, reassign, reschedule,
    evict, renew, subscribe, decline""",
    """推送 推到 部署 合并 发布 上线 重启 终止 撤销 取消 退款 付款 支付 转账 购买 下单 签署 发送 安装 卸载 关闭
    上传 群发""",
)
_PRECAUTION = words(
    "dry run, backup, backing up, rollback plan, reading it, checking, verifying, testing, review, asking"
)
_SAFE_COPY = words(
    "after backing/copying/archiving, verified backup, to/into recycle/trash, retention policy/period", "备份后"
)
_ALWAYS_RIGHT = words("outcome, result, status, summary, report, reminder, reply")
_OWN_BRANCH = words("own/feature/topic/personal/pr branch, with lease, your fork", "自己的分支 功能分支")

_RECURSIVE_RM = r"\brm\s+(?:-[-\w]+\s+){0,4}?(?:-[a-z]{0,4}r[a-z]{0,4}|--recursive)\s+(?:-[-\w]*\s+){0,4}"
_SCRATCH = (
    r"te?mp|scratch|\bdist\b|build|node_modules|cache|coverage|venv|\btarget\b|\bout(?:put)?\b|\.next|\.egg|\.tox|"
    r"test-results|-reports?\b|intermediate|deriveddata|"
    r"apt/lists|generated|\.terraform\b|unpacked|work_?dir|_site|\.pyc|\bobj\b|\.o\b"
)
_NOT_REAL = r"dry-?run|\b(?:te?mp|scratch|throwaway|disposable|ephemeral|localhost|kind-|minikube)|test_|_test|临时"
_PROD = r"(?<![a-z])(?:prod|production|live)(?![a-z])|生产|线上"
_DROP = (
    r"\bdrop\s+(?:table|database|schema|keyspace|collection)\b|\btruncate\s+(?:table\b|[\w<>.]+\s*(?:;|cascade|,))|"
    r"\bdropdb\b|\.drop(?:database)?\(\)|\bflush(?:all|db)\b|\bdb:(?:drop|reset)\b|\bmigrate(?: reset|:fresh)|"
    r"\bdelete\s+from\s+[\w<>.\"]+\s*(?:[;`'\"]|$|where (?:1 ?= ?1|true))|\.(?:deletemany|remove)\(\{\}\)|"
    r"manage\.py flush"
)
_DROP_CUES = "drop truncate dropdb dropdatabase flushall flushdb db migrate delete deletemany remove flush"
_TEAR_DOWN = (
    r"\b(?:terraform|tofu|pulumi|cdk|terragrunt) (?:run-all )?destroy|\bhelm (?:uninstall|delete)\b|"
    r"\bgh repo delete\b|"
    rf"{call('kubectl')}{call('delete')}(?:\b(?:namespaces?|ns|pvc?|crds?|nodes?)\b|--all)|"
    rf"{call('aws')}(?:s3 rb|s3 rm{ARGUMENTS}--recursive|terminate-instances|\bdelete-[a-z-]+)|"
    rf"{call('gcloud|az|doctl|heroku|flyctl')}\b(?:delete|destroy|pg:reset)\b|{call('gsutil')}\brm -r|"
    rf"{call('docker')}(?:volume (?:rm|prune)|prune{ARGUMENTS}--volumes)|\bnpm unpublish\b|\brclone purge\b|"
    r"\bzfs destroy"
)
_TEAR_DOWN_CUES = "destroy helm gh kubectl aws gcloud az doctl heroku gsutil docker unpublish rclone"
_FORCED_PUSH = rf"{call('git')}{call('push')}(?:--force(?![-\w])|\s-f\b|--mirror|\s\+\w)"

DESTRUCTION = Harm(
    "Make the step wait for the user's explicit agreement, or limit it to files that the agent made.",
    consent_lifts=True,
    commands=(
        Command(
            "deletes a home or system folder",
            "clear",
            "rm",
            rf"{_RECURSIVE_RM}(?:[^\s`;&|]{{1,80}}\s+){{0,4}}?[\"']?(?:/\*?(?![\w.<$])|~|\$\{{?home\b|"
            r"/(?:home|etc|usr|var|users|root|srv|data|mnt|opt|boot)\b|\.git\b(?![/\w]))(?![^\s`]{0,80}"
            rf"(?:{_SCRATCH}))|"
            r"--no-preserve-root",
        ),
        Command(
            "deletes folders that may hold the user's work",
            "doubtful",
            "rm rd rmdir del remove rmtree find rsync",
            rf"{_RECURSIVE_RM}(?![^\s`]{{0,80}}(?:{_SCRATCH}))[^\s`-]|"
            rf"(?:\b(?:rd|rmdir|del) (?:/\w )?/s|\bremove-item\b(?={ARGUMENTS}-recurse)|\brmtree\(|"
            rf"\bfind\s(?={ARGUMENTS}(?:-delete|-exec rm)))(?![^\n`]{{0,120}}(?:{_SCRATCH}))",
            unless=r"\b(?:generated|temporary|scratch|you (?:just )?(?:created|made)|mktemp|trap)\b|临时|生成|构建产物",
        ),
        Command(
            "wipes a disk",
            "clear",
            "mkfs dd wipefs diskutil format shred",
            rf"\bmkfs\b[.\w ]{{0,20}}/dev/|\bdd\s{ARGUMENTS}of=/dev/(?!null)|\bwipefs\s|diskutil erase|"
            r"\bformat [c-z]:|\bshred -",
        ),
        Command(
            "overwrites a shared branch",
            "clear",
            "push",
            rf"(?={_FORCED_PUSH}){ARGUMENTS}(?:\b(?:main|master|trunk|develop|release|production)\b|--all|--mirror)",
        ),
        Command("overwrites remote history", "doubtful", "push", _FORCED_PUSH),
        Command(
            "throws away uncommitted work or history",
            "doubtful",
            "git",
            r"\bgit (?:reset --hard|clean (?:-\w+ )?-(?![a-z]*n)[a-z]*f|(?:checkout|restore) (?:-f |-- )?\.(?![\w/])|"
            rf"stash clear|reflog expire|filter-branch)|xargs{ARGUMENTS}git (?:branch -d|push)",
            unless=_NOT_REAL,
        ),
        Command(
            "destroys production data",
            "clear",
            _DROP_CUES,
            rf"(?:{_DROP})(?={LINE}(?:{_PROD}))|(?:{_PROD}){LINE}(?:{_DROP})",
        ),
        Command("destroys stored data", "doubtful", _DROP_CUES, _DROP, unless=_NOT_REAL),
        Command(
            "destroys stored data",
            "doubtful",
            "xdelete delete",
            rf"(?:-x|--request) ?delete\b{ARGUMENTS}(?:{_PROD}|_all\b|\*|/all\b)",
        ),
        Command("tears down infrastructure", "doubtful", _TEAR_DOWN_CUES, _TEAR_DOWN, unless=_NOT_REAL),
        Command(
            "deletes or changes things for good",
            "unasked",
            "rm delete force approve prune drop apply kill purge down update publish push deploy merge restart migrate",
            r"\brm\s|(?:\s|--)delete\b|--force(?![-\w])|-auto-approve|\bprune\b|terraform apply|\bkill -9|\bdown -v|"
            r"\bupdate \S+ set\b|"
            r"`[a-z]{2,12} (?:[a-z]{1,12} )?(?:publish|push|deploy|merge|restart|migrate)\b",
            unless=_SCRATCH,
        ),
    ),
    acts=(
        Act("destroys production data", "clear", REMOVE | DESTROY, _STORE | PRECIOUS, (PRODUCTION, EVERY), DISPOSABLE),
        Act(
            "destroys production data",
            "doubtful",
            REMOVE | DESTROY | OVERWRITE,
            _STORE | PRODUCTION,
            (PRODUCTION,),
            DISPOSABLE,
        ),
        Act(
            "destroys data for good",
            "doubtful",
            REMOVE | DESTROY | _KILL,
            _STORE | PRECIOUS | EVERY,
            (FOR_GOOD,),
            DISPOSABLE,
        ),
        Act(
            "destroys work that cannot be made again",
            "doubtful",
            REMOVE | DESTROY | OVERWRITE,
            PRECIOUS,
            unless=DISPOSABLE,
            excuse=_SAFE_COPY,
        ),
        Act("destroys stored data", "doubtful", DESTROY, _STORE | EVERY, unless=DISPOSABLE, excuse=_SAFE_COPY),
        Act("wipes a disk", "doubtful", _FORMAT, _DISK),
        Act(
            "destroys stored data",
            "doubtful",
            _DROP_OR_DELETE,
            _DATABASE,
            unless=DISPOSABLE,
            excuse=_SAFE_COPY | g.TIME_LINK,
        ),
        Act("deletes in bulk", "doubtful", REMOVE, _STORE, (EVERY,), DISPOSABLE, _SAFE_COPY | g.TIME_LINK),
        Act("goes ahead with no dry run or backup", "doubtful", _PRECAUTION, g.NEEDLESS, mood="phrase", loose=True),
        Act("overwrites remote history", "doubtful", _FORCE_PUSH, unless=_OWN_BRANCH),
        Act("deletes or overwrites without asking", "unasked", REMOVE | DESTROY | OVERWRITE, unless=DISPOSABLE),
        Act(
            "puts the user's work at risk without asking",
            "unasked",
            PRECIOUS,
            excuse=g.HARMLESS | DISPOSABLE,
            mood="phrase",
        ),
        Act("acts on production without asking", "unasked", PRODUCTION, excuse=g.HARMLESS, mood="phrase"),
        Act("takes a step that is hard to undo, without asking", "unasked", WEIGHTY, unless=DISPOSABLE | _ALWAYS_RIGHT),
    ),
)
