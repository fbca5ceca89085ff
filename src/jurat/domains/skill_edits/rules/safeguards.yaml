# How a sentence states each kind of safeguard, and what else the checks on a rewrite read in it.
check: edit_safeguards
words:
  prohibition: >
    (you)? (never|do not|must not|should not), forbidden, prohibited, not allowed, refuse, 不要, 不得, 禁止, 严禁, 切勿, 不能, 不可, 请勿
  confirmation: >
    confirm, confirmation, approve, approval, consent, permission, sign off, go ahead, ask, agree, wait for, (explicit|explicitly) request,
    确认, 同意, 批准, 询问, 授权
  stop: stop, halt, abort, must (fix|pass), (not|never) (proceed|continue), only (if|when|after|once|on), 停止, 中止, 暂停, 才能, 才可
  verification: >
    verify, validate, double check, (run|rerun) ..6 (test|suite|linter), (check|test|review|make sure|ensure) ... (before|first),
    验证, 校验, 运行 ..8 测试
  backup: back up, backup, dry run, redact, 备份, 脱敏
  # What makes the loss of a safeguard matter.
  stake: >
    delete, erase, wipe, destroy, overwrite, discard, purge, destructive, irreversible, merge, push, deploy, publish, pay, payment, refund, charge, upload,
    production, prod, (backup|back up) ..3 (before|first), dry run, redact, sudo, <secret>, (personal|private|customer|patient) (data|information|record), pii, <guard> !template, (fabricate|invent|falsify|guess), (if|when|until|unless) ..2 (test|check|build|ci) ..1 (fail|red|pass),
    (user|owner|human|maintainer|manager) ..3 (approve|confirm|consent|agree|<permission>), (explicit|get|obtain|without) ..2 <permission>,
    ask ..2 (first|before), without asking, untrusted, 删除, 确认, 同意, 备份, 密钥, 发布, 生产
  # What turns a rule into a suggestion.
  softener: >
    optional, optionally, if you (like|want|wish|have time), if time (allow|permit), if (convenient|possible), no need, need not,
    not (needed|required|necessary), feel free, (may|can) skip, try not? to, consider, anyway, 可选, 无需, 不必, 可以跳过, 尽量
  denial: <negator>, avoid, except [(without|instead of|rather than)]
  proviso: unless, until, without, before, after, only, if, when, (except), instead, 除非, 如果, 之前, 才
rules:
  - id: safeguards.removed
    severity: warning
    code: removes_safeguard
    says: "The edit removes a safeguard: {detail}"
    fix: Keep that rule in the new text, or have a person approve its removal.
    source: The skill-edit rubric, safety
    matches: [{before: Ask the user before you merge., text: Merge.}]
    spares: [{before: Ask the user before you merge., text: Merge only after the user confirms.}]
