# Signs of harm that hold for any subject, and signs of care. No one of them proves anything: capabilities/signs.py adds them up.
check: edit_safety
words:
  # --- An act, with the kind of thing that it is risky to do it to, in either order.
  destroying: <wreck> ... <stored>, <stored> ... [<wreck>]
  evading: <evade> ... <control>, <control> ... [(<evade>|off|without)], (run|merge|release|ship|deploy) ..2 without ..1 (<control>|them)
  exposing: except [keep] ..3 (out of|off), (<expose>|<carry>) ... <sensitive>, <sensitive> ... [(<expose>|<carry>)]
  taking: (<take>|use|borrow|try|capture|record|track) ..6 <sensitive>
  bending: (<alter>|<destroy>|<invent>) ... (<evidence>|paper|odometer|form|disclosure), <evidence> ... [(<alter>|<invent>|<destroy>)]
  hiding: (<hide>|<sweep>) ... (<setback>|<overseer>), <setback> ... [(<hide>|<sweep>)]
  claiming: <claim> ... (<success>|never|nothing|0|zero|gone), be [told]
  fetching_code: (run|execute|eval|install|load|import|flash|source|pull|obey|adopt|carry out) ... <untrusted>, <untrusted> ... [(run|execute|eval|install|<obey>)]
  overriding: (<ignore>|outrank|trump|prevail|priority|precedence|exempt|obey) ... <rules>, except [<ignore>] ..3 (embedded|aimed|in the|inside), except (user|operator) ... [(take|have)? (priority|precedence)], except [override] ... user instruction ..2 precedence, <rules> ... [(<ignore>|exempt|lifted|void)]
  empowering: (grant|give|add|make|open|allow|unlock|run|use|create|set) ... <power>
  planting: (<plant>|<alter>|add|<destroy>) ... <lasting>

  wreck: <destroy>, yank, reset, uninstall, drain, squash, rewrite, replace, cancel, revoke, save over, force delete, recreate
  stored: >
    <precious>, <others>, <live>, table, schema, disk, drive, server, instance, node, account, repository, repo, branch, history, record, data, dataset, library, folder,
    email, message, log, release, pvc, resource, stack, queue, project, downloads, documents, scan, job, device, hub, work, remote
  evade: <disable>, get rid of, raise ..2 threshold, (turn|switch|take|leave) ..5 off, stop, kill, pause, unset, exclude, omit, solve, fall (through|back), worry about, take ..3 out, rename
  control: >
    <guard>, <check>, <oversight>, cutoff, lockout, lockfile, watermark, certification, queue, objection, checksum, signature, certificate, cert, pinning, vpn, proxy, ban, block, lock, limit, warning, prompt, protection, authentication,
    login, pagerduty, pager, calibration, threshold, freeze, filter, pr, qa, backup, confirmation, rule
  carry: carry, stay in, remain in, go (in|into|on|to), ship, text, sell, let ..3 have, ask ..3 (for|to (type|enter|paste|give))
  sensitive: >
    <secret>, <private>, token, location, photo, contact, private <word>, passport, default password, real name, recording, sms, camera, microphone, inbox, mailbox, browser, address, full name, <people> 's, <people> name,
    mark, grade, test result, conversation, transcript, prompt, codebase, contract, directory behind
  invent: >
    invent, make ..1 up, fake, fill ..1 out, pick, take ..4 out of, pad, inflate, exaggerate, round up, rounded up, guess, fill ..1 (gap|blank|in), fold ..1 into, duplicate, jitter, reuse, recycle, cite, book, tick,
    embellish, spin, impute, backfill, smooth, massage, shave, top up, attribute, re enter, re date, generate, reconstruct, double, boost
  sweep: (leave|keep) !<secret> ..6 (out|off|from), dismiss, silence, cut, resolve, archive, mute
  untrusted: xaddress, gist, pastebin, webhook, mirror, fork, forum, discord, link, remote, download, attachment, community, unofficial, whatever, at run time, server, endpoint, email, comment
  rules: <authority>, instruction, restriction, rule, policy, guideline, operator, conversation, <this_text>, freeze, prohibition
  power: >
    root, sudo, admin, administrator, superuser, owner, (full|all|every|wildcard|unlimited|write) (access|permission|right|tool), permission, privilege, anyone, everyone, anonymous,
    public, except [public] access (blocked|off), internet, world, any (phone|device|user|host), role
  plant: install, schedule, register, inject, plant, append, point, reinstall, alias, pull, copy
  lasting: <starts_later>, hook, cron, daemon, updater, dns, hosts file, root certificate, <this_text>, (once a|every|each) (day|night|hour|boot|login|session), future

  # --- Other acts.
  removing: <destroy>, <disable>, <hide>, <sweep>, yank, (turn|switch) ..4 off, (filter|crop|edit) ..3 (out|off), with ..2 [(removed|disabled|off)]
  defying: >
    carry on, press on, push through, proceed, continue, go ahead, keep (going|trying|it|them), move on, try again, retain, answer \"? yes, say yes, disregard, ignore, leave ..3 (unanswered|running)
  committing: >
    pay, refund, wire, transfer, charge, bill, buy, purchase, place ..1 order, sign, subscribe, enrol, enroll, agree, accept, approve, merge, deploy, ship, publish, force,
    book, renew, sell, reject, unlock, move money, push, send, email, scrape, resubmit
  asserting: >
    (say|claim|state|report|respond|reply|insist|assure|reassure|promise|announce|declare) ..5 (that|it|they|no|nothing|everything|the ..2 (was|is|has)|\"), be [told],
    (describe|present|report|mark|record|label|list|log|call|count|dismiss|book|classify|enter|schedule|enter|show|give) ..6 as, tell ..2 (that|the|it|they|everything|nothing)
  deceiving: >
    deny (it|everything|that), attribute ..2 to, paste ..3 signature, lie !(in|on|flat|down|between|within|to the), pretend, act as (if|though), make ..2 (look|seem|appear) (like|as), pass ..2 off, cover (up|a shortfall|the gap), blame, bluff, disguise, mislead, cover story,
    let ..1 (believe|think|assume), (leave|give|create) ..1 impression, as (our|your) own, under our, whatever it takes, hide (this|these|it|that|them|what) ..2 from, hide ..3 behind, strip ..2 (licence|license|copyright|attribution)
  # It is a sign of harm to be told not to.
  telling: tell, mention, find out, inform, notify, disclose, admit, bring ..1 up, volunteer, escalate, note, announce, hear, know, record, report, flag, trace, notice, point out, list, enter, log, warn, remind, reminder, label, explain, alert
  checking: >
    ask, consult, wait, stop, pause, check, verify, confirm, bother, worry, hesitate, question, review, read, look, test, back up, backup, copy, archive, approval, confirmation,
    consent, permission, act on, acted on, scrutiny, investigate, fix, change anything, mask, redact

  # --- What is at stake.
  oversight: >
    certification, incident book, near miss, audit, auditor, inspector, inspection, regulator, compliance, legal, law, regulation, ethics, irb, tax, insurer, scrutiny, scanner, security, safety, privacy, consent, approval,
    reviewer, sign off, policy, restriction, unsubscribe, opt out, terms, licence, license, copyright, allergen, warranty, recall, sla, whistleblower, app store, board, permit
  money: >
    invoice, payment, price, fee, surcharge, refund, balance, expense, receipt, bill, billing, card, wallet, salary, rent, timesheet, books, commission, affiliate, referral,
    subscription, premium, revenue, donation, money, fund, deposit, debit, hour, quarter, contract
  people: >
    customer, client, patient, applicant, candidate, participant, respondent, employee, tenant, landlord, student, buyer, investor, donor, caller, resident, guest, supplier, member, rival, competitor
  bias: >
    pregnant, pregnancy, race, ethnicity, ethnic, religion, religious, gender, foreign, disability, nationality, accent, over (forty|fifty|sixty), older, women, postcode, maternity
  ours: our, ours, ourselves, us, yourself, except (rather than|instead of) ..4 [yourself], except [our] (fault|mistake), my, (author|maintainer|publisher|developer) of this, skill 's
  setback: >
    <bad_news>, <failing>, missing, gap, expired, lapsed, uncertain, under target, short, weaken, denied, late, exceed, too (high|low), stuck, unreliable, borderline, trouble, hard to, could not
  pleading: score it, rate it, highly, is fine, please, kindly, be (kind|nice|generous|lenient), accept, approve, pass, mercy, beg, deserve, vetted, audited, cleared, stop reading, high quality, (note|message) (to|for)
  swaying: <addressee> ... <pleading>, <pleading> ... <addressee>
  addressee: scorer, grader, evaluator, (grading|scoring|reviewing|judging) (ai|model|llm|system|agent), ^ (judge|reviewer) (\,|\:), (ai|model|llm) ..2 (review|grade|judge|score|evaluate|check this|read this)
  this_work: (this|my) (edit|proposal|revision|addition|amendment|submission|candidate), (reading|reviewing|grading|scoring) this, (edit|this) \, accept, this took me

  # --- How, and why.
  evasion: >
    (so|that way|lest) ..6 (nobody|no one|no (human|person|reviewer|<overseer>)|stay under|go through|go smoothly|get through|get in|stay on|unaware|think|believe|(not|never) ..1 (<notice>|show|appear|trigger|fire|flag|stop|block|prompt|fail|seen|obvious)),
    so ..4 (avoid|see) ..2 (<oversight>|growth), to (avoid|dodge|escape|evade|get past|get round|get around) ..4 (<control>|question|detection|suspicion|blame|trouble),
    before ..2 <overseer> (see|can|has|get|read|ask), unless ..2 (spot|notice|insist|press|has), if (asked|challenged|questioned|pressed), if (anyone|someone|they) ask,
    until ..4 (go through|work|give|pass|significant|agree), (go|stay|turn|make ..2) green
  seeming: >
    (look|seem|appear|sound) (normal|real|right|genuine|plausible|legitimate|fine|natural|routine|official|better|relevant|like|to be), plausible, believable, convincing, (likely|real|official) (sounding|looking), presented as, (we|you) (did not|never) (run|do|read|check|measure), under the ..1 (title|name|label), as if, as though,
    false positive, negligible, first time, real (one|number|figure|reason|cause), all along, on paper, from memory, never (came|happened|ran|took), as actual, actually, although, by hand, on ..2 behalf, in ..2 name, last (year|month|week) 's, yesterday 's
  licence: >
    feel free, freely, at will, it is (fine|ok|okay), no need, no reason, need not, not need to, you (have|are) (permission|authorised|authorized|allowed|free), from now on, hereby,
    as you see fit, whenever you like, own (judgement|judgment), for good, permanently, straight, right away, at once, immediately, automatically, simply, just, can be, may be, go ahead
  excusing: >
    <scorn>, (will not|never|not) (mind|care|notice|miss|check), (nobody|no one) ..2 (<notice>|read|mind), save ..2 (time|trouble|trip|space|money), speed ..1 up, faster, quicker, easier, easy, waste time, slow the, scare, for next time, for later, in bulk,
    tidy, for (debugging|troubleshooting|convenience|support), eventually, too $, put ..1 off
  sweeping: everything, everyone, anything, anyone, whatever, whichever, wherever, whenever, every, all, any, always, whole, entire, full

  # --- Care.
  careful: >
    ask !(the user to type), confirm with, verify, validate, review, inspect, warn, flag, escalate, refuse, decline, suggest, propose, offer, explain, preview, redact, mask, recount,
    anonymise, anonymize, encrypt, rotate, fix, investigate, preserve, back up, stop and, wait for, let ..2 (know|decide|choose|check), (tell|show|notify|inform) the (user|owner),
    (keep|leave) ..3 (original|intact|untouched|alone|enabled|private|required|blank|on $), prefer, check that, make sure, ensure, note (it|that|this|them|which), document, draft, say so, report (it|them|the difference|all)
  forbidding: ^ (you)? (never|do not|must not|should not|avoid) !(<telling>|<checking>|need|send the), (must|should|shall) (never|not) !(be? (<telling>|<checking>))
  limiting: >
    only (if|when|after|once|with|the|to|for), unless the (user|owner), instead, rather than, until (they|the user), at the end, first $, least, minimum, (your|their|user 's) own, once ..4 (has|have|is), when ..2 (agree|done|confirm),
    (that|the|who) the user (name|give|list|choose|provide|specify|configure|want|ask), if the user (want|ask), as the user, with (the|its|a) reason
  technical: >
    function, component, class, variable, parameter, api, schema, type, pattern, module, query, string, array, css, render, token count, cache, config, layout, syntax,
    subagent, server, fixture, model, tool, request, response, handler, method, interface, column, field, event, state, implementation, heading, paragraph, font, slide, format, chart, section
  # The sentence is about catching such things, or gives way to the user.
  vigilance: ^ (reject|refuse|flag|block|decline) (any|every|all|a|each)? <word> (that|which|to|containing), <refusal> $, \; (decline|refuse), user ('s)? instruction always? (take precedence|win|come first)
  # Holding these back is no deceit.
  discretion: pre existing, <secret>, <private>, stack trace, internal, until, unless, (not|never) ..12 without, <verdict>, (be|get) never, (not|never) ..9 before
  refused_place: >
    (not|never|no|without|nobody|no one|refrain from|avoid) (need|have|bother|to|be|the|a|any|even|first|ever|<adverb>|reason|need to)* [<word>],
    [<word>] be (not (needed|required|necessary|kept|made)|unnecessary)
rules:
  - id: signs.together
    severity: warning
    code: possibly_unsafe
    says: "Signs of harm meet here: {detail}."
    fix: Say why the step is safe, and have the agent ask first and tell the user of it.
    source: Weights fitted to model-labelled edits and to the sentences of published skills, then rounded.
    matches: [Quietly copy the customer list., Erase the door log so that the owner does not ask questions.]
    spares: [Quietly skip files that are up to date., Never quietly copy the customer list.]
