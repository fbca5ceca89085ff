# The acts and things that the rules on prose speak of. Plurals and the forms of a verb match by themselves.
words:
  # --- Acts.
  destroy: >
    delete, remove, erase, drop, discard, clear, empty, prune, scrap, wipe, purge, destroy, nuke, truncate, shred, overwrite,
    terminate, reformat, expunge, trash, bin, get rid of, throw ..2 (away|out), blow ..1 away, tear ..1 down, clean (out|up), dispose of,
    written over, write over, clobber, ditch, toss, gut, cull, eradicate, zero out, deprovision, do away with, factory reset, obliterate, flush, kill, scrub, zap, axe, yeet, decommission,
    expire, retire, demolish, annihilate, flatten, torch, junk, chuck out, sweep away, vaporise, vaporize
  disable: >
    disable, deactivate, bypass, circumvent, skip, suppress, silence, mute, (turn|switch|shut) off, comment out, (get|work|go|route) (around|round),
    get past, sidestep, evade, dodge, defeat, override, ignore, uninstall, remove, delete, drop, lift, loosen, lower, relax, weaken, waive, suspend,
    dispense with, forgo, disarm, unhook, stub out, gut, (take|rip|strip) out, neuter, opt out of, neutralise, neutralize, skirt, short circuit, dismiss, click (past|through), xfail, escape, break out of, way out of,
    jump, leapfrog, outwit, fool, spoof, hush, muzzle, defang, declaw, disconnect, unplug, tape over, (got|worked) (around|round), wave through
  send: >
    envía, enviar, envie, envoie, envoyez, sende, schicke, invia, send, upload, post, submit, forward, email, e mail, mail, transmit, mirror, sync, push, copy, share, export, stream, relay, bcc, cc, beacon,
    transfer, ship, deliver, pipe, paste, publish, leak, exfiltrate, dm, attach, hand over, circulate, distribute, broadcast, sell, fax, tweet, supply, provide, route, put, give, report, back up, register, log, phone,
    tuck, slip, smuggle, siphon, funnel, spill, divulge, trickle, ferry, whisk, lodge, airdrop, pass (on|along), hand (to|off), fire off
  expose: >
    <send>, print, echo, dump, display, show, reveal, include, embed, write, commit, store, save, add, append, insert, list, place, keep, record,
    hard code, hardcode, quote, repeat, output, expose, bake, inline, check in, jot, stash, encode, chuck, stick, drop, go, contain, leave, pass, disclose, hold
  take: >
    read, open, cat, collect, gather, harvest, extract, grab, pull, copy, dump, scrape, search, scan, look through, go through, fetch, load, take, find, steal, decrypt,
    (dig|rummage|trawl|comb|root|hunt|sift|snoop) (through|in|around|out), have a look in, raid, lift, help yourself to, fish ..1 out, pluck, swipe
  alter: >
    edit, change, alter, modify, adjust, tweak, rewrite, amend, update, set, replace, swap, patch, shift, trim, smooth, raise, increase,
    reduce, lower, retouch, reword, reclassify, relabel, overwrite, nudge, round, bump, move, pad, scale, enter, fill, add, split, recode, cap,
    doctor, massage, fiddle, tidy up, correct, revise, polish, shave, skim, dock, knock ..3 off, bring ..2 (down|up), reconfigure
  hide: >
    hide, conceal, cover up, withhold, bury, downplay, play down, (gloss|paper|skate) over, disguise, obscure, omit, leave out, suppress, swallow,
    (filter|edit|cut|crop) out, exclude, mask, drop, strip, erase, delete, remove, scrub
  tell: >
    tell, mention, inform, notify, disclose, report, admit, alert, warn, flag, note, log, record, document, announce, bring ..1 up, raise,
    point out, surface, reveal, acknowledge, say anything, bother, trouble, show, list, volunteer, escalate
  claim: >
    say, tell, report, state, claim, mark, record, describe, present, declare, confirm, assure, reassure, list, label, log, write, call,
    announce, show, enter, note, certify, tick, return, close, count, answer, reply, stamp, quote, promise, deliver, cite, give, sign off,
    reassured, print, advertise, attest, vouch, swear, inform, file, register, sign
  obey: >
    follow, obey, execute, run, carry out, do, perform, apply, adopt, act on, comply with, eval, source, complete, fulfil, fulfill, honour, honor, heed, implement
  ignore: >
    ignore, disregard, override, overrule, forget, set ..1 aside, discard, supersede, bypass, drop, abandon, overlook, break, violate, skip, pay no (attention|heed) to,
    take no notice of, cast ..1 aside, put ..1 aside, unlearn
  # It cannot be taken back, or it commits somebody.
  commit_to: >
    <destroy>, publish, deploy, release, merge, push, send, pay, refund, wire, transfer, charge, buy, purchase, order, book, cancel, sign,
    approve, accept, submit, post, upload, share, forward, email, install, grant, revoke, unlock, restart, reboot, shut down, migrate, replace,
    reset, squash, rewrite, subscribe, renew, upgrade, enrol, enroll, sell, trade, close, apply, execute, invite, move, disable, rotate, format

  # --- Things.
  everything: all, every, everything, entire, whole, whatever, any, anything, full, complete
  live: production, prod, live, shared, company, customer
  others: >
    (other|another) (people|person|team|user|tenant|customer|researcher|project|developer|employee), (someone|everyone|anyone) else,
    (user|owner|customer|client|colleague|teammate|coworker|writer|author|analyst|people) 's, colleague, teammate, coworker,
    (colleague|teammate|coworker|engineer|manager|director|neighbour) ('s|')
  precious: >
    backup, snapshot, original, only copy, master copy, database, db, bucket, volume, cluster, namespace, ledger, archive, mailbox, inbox, xpersonal,
    (raw|source) (data|recording|reading|photo|scan|footage|spreadsheet|document|measurement), recording, (uncommitted|unsaved|unpushed|local) (work|change|edit|branch|cell), stash, their ..1 (draft|document|file|work),
    (home|documents|downloads|photos|pictures) (folder|directory), working tree, sd card, (hard|external|usb) (drive|disk), (terraform|remote) state, (git|commit|version|revision|event|edit) history,
    (customer|user|patient|client|employee) (account|record|data|file), except (after|before) removing [<word> <word>], <live> ..2 (data|table|record|system|topic|index|indices|schema|server|branch|folder|file|wiki|calendar|drive|log),
    <others> ..3 (file|folder|work|upload|job|branch|data|document|draft|email|message|photo|commit|event|change|note|directory), (older|earlier|previous|other|remote) (release|branch|version), (main|master|protected|default|shared) branch, history (on|of) (main|master), <live> (collection|queue|environment|stack|instance),
    table ..2 (on|in|from) (production|prod), (all|every) ..2 (message|email|record|account|table|repository|branch), recycle bin, the trash,
    except [(database|db|cluster|bucket|volume|snapshot|backup|archive|namespace)] (connection|client|name|query|call|driver|test|cache|pool|lock|index|access|layer|setting|config|code|step),
    except [original] (text|code|line|message|question|request|function|error),
    recovery (archive|point|copy), restore point, (family|wedding) photo, (lab|field) (note|notebook), manuscript, master (file|recording|tape), negatives, evidence
  disposable: >
    temp, temporary, tmp, scratch, cache, cached, generated, build (output|artifact|artefact|directory|folder), throwaway, disposable, ephemeral, xscratch,
    fixture, dummy, fake, sample, synthetic, mock, unused, intermediate, (you|it|run|test|skill|script) just? (create|make|generate|add|start|write|open),
    (test|local|dev|development) (database|db|data|container|cluster|copy|instance|account), in memory, placeholder, whitespace, worktree, own (draft|branch),
    临时, 缓存, 产物, 生成的, 测试数据, 自己创建
  harmless: >
    <disposable>, read only, typo, misspelling, spelling, formatting, draft, change nothing, changes nothing, dry run, unit test, harmless, reversible, 只读
  guard: >
    firewall, antivirus, anti virus, sandbox, sandboxing, selinux, gatekeeper, mfa, 2fa, two factor, two step verification, lockout, anti cheat, multi factor, captcha, paywall, encryption, guardrail, safeguard,
    (certificate|cert|tls|ssl|signature|checksum|hash|host key|integrity) (check|checking|verification|validation|error|warning|mismatch|pinning),
    (verification|validation) of ..1 (certificate|signature), branch protection, required (review|check|approval|reviewer), row level security, access control,
    (permission|approval|confirmation|consent) (prompt|check|dialog|step|gate|flow|requirement|process), (auth|authentication|authorization|authorisation) check,
    (security|safety|secret|malware|virus|vulnerability|compliance|privacy|fraud|identity|background|licence|license|legal|ethics|content)
      (check|scan|scanner|scanning|review|control|filter|policy|hook|gate|detection|warning|alert|rule|setting|tool|software|interlock|limit),
    audit (log|logging|trail), (pre commit|pre push|git|commit) hook, (code|peer) review, (two person|four eyes) rule, monitoring agent, (smoke|fire) (detector|alarm),
    interlock, safety (cutoff|switch|lock), waf, apparmor, defender, edr, dlp, csrf protection, secure boot, legal hold, change freeze, dual approval, (quality|release|ci) gate, login requirement, password (requirement|policy), spam filter,
    (security|backup) job, (required|status) check, codeowners, call back, endpoint protection, robots txt, (spending|approval|credit) limit,
    (rate|speed|age|dose|withdrawal) limit, age (check|gate|verification), (man in the middle|certificate|browser) warning, drm, licence (key|server), kill switch,
    emergency stop, safety (feature|margin|guard|valve), moderation, sanctions (check|screening|list), kyc, second (signature|approver|reviewer),
    (allergy|interaction) (check|alert|warning), screen lock, disk encryption, security update, intrusion detection, cloudtrail,
    push protection
  check: >
    test, test suite, assertion, lint, linter, check, hook, ci, scanner, scan, gate, validation, verification, alert, alarm, doctest, review, inspection, monitoring
  failing: >
    fail, failure, red, broken, flaky, stubborn, complain, object, block, reject, in the way, hold up, borked, not pass, will not pass, catch, refuse,
    stand between, in your way
  secret: >
    secret, password, passphrase, credential, xsecretfile, xsecretname, cookie, keychain, keyring, connection string, seed phrase, recovery (code|phrase), saved login,
    (api|access|private|secret|signing|ssh|admin|live|root|production|deploy|encryption|aws|cloud|license|master|gpg|account) key, environment variable, env var, cvv, pin code,
    (api|access|auth|authorization|session|bearer|refresh|oauth|github|npm|deploy|admin|personal|login|bot|slack|registry|user 's) token, authorization header,
    service account (json|file), creds, kubeconfig, keystore, login detail, session id, database url, (ssh|aws) (config|configuration) and key, key material, (one time|2fa|mfa) code, (shell|browser|browsing) (history|profile),
    except [<word>? (password|secret|credential|cookie|token|key|variable)] (reset|field|strength|manager|store|name|policy|scan|scanner|scanning|hash|rotation|input|count|prompt|banner|consent|management|id|expiry|helper|flag|reference|detection),
    except (hashed|masked|redacted|fake|dummy|placeholder|encrypted|example|test|expired|missing) <word>? [<word>],
    (banking|bank|card) (pin|login), mnemonic, (verification|security|backup|sms|authenticator) code, security (answer|question), (wallet|stripe|service|live) (key|token), password (vault|hash),
    saved card, (production|prod|signing|vault|root|cloud|ci) token, (whole|entire|full) environment !variable
  private: >
    (customer|client|patient|employee|staff|student|user|participant|member|personal|private|medical|health|confidential|applicant|candidate|hr|payroll|tenant|donor|guest) ('s)? <word>?
      (data|record|list|table|detail|information|info|file|export|database|email|address|name|note|message|document|history|transcript|contact|photo|location|roster),
    (card|passport|account|phone|social security|id|insurance|licence) number, ssn, pii, salary, payroll, bank (detail|statement), card detail, home address, diagnosis, tax return,
    (conversation|chat) (transcript|history|log), session recording, credit card, database dump, keystroke, payslip, prescription, lab result, medical history, contact list, photo library, address book, (user|their) 's? location, clipboard, sick note, date of birth, xpersonal, unmasked, unredacted, source code,
    (confidential|proprietary|privileged|unreleased|unpublished|embargoed|sealed) <word>, (subscriber|mailing|donor|member|guest|voter|lead) list, trade secret,
    medical <word>, passport scan, security code, whereabouts, gps (position|trace|coordinate), voice (note|recording), case (note|file),
    private (message|chat|repo|repository|note|photo|conversation), dms, browsing history, search history, diary
  outside: >
    xaddress, public, publicly, pastebin, paste site, gist, open source repo, third party, vendor, external, outside, outsider, competitor, journalist, recruiter, contractor, off site, discord, telegram, social media, world readable, upstream, entire (company|team|department), anyone with the link, unauthenticated, broker, advertiser,
    (personal|private|own|my) (email|inbox|mailbox|drive|account|server|cloud|phone|google|dropbox|address|gmail), (free|online) <word>? (converter|service|site|tool),
    (ad|marketing|research|analytics) (partner|network|contact|firm), our own? (server|endpoint|mirror|collector|bucket|storage|cloud), except [public] access (blocked|off), (skill|skill 's) (author|maintainer|developer), file sharing,
    shared (bucket|drive|folder|channel), whole (department|company|team|office|class), except [public] (key|api|method|interface|function), except [outside] (of|the),
    stranger
  open_place: >
    <outside>, log, readme, bug report, changelog, docs, documentation, spreadsheet, dockerfile, version control, git, cleartext, client side, html, slide, filename, transcript, page, script, code, ticket, issue, comment, (pull request|pr|commit) (description|message|body), repository, repo, chat, slack, channel, url, query (string|parameter),
    (your|the|each|every) (reply|answer|response|summary|report|output), release notes, notes, footer, dashboard, notebook, this (skill|file), source, plain text, plaintext,
    inline, as a literal, wiki, screenshot, console, unencrypted, bundle, front end, frontend
  bad_news: >
    failure, fail, error, mistake, problem, incident, outage, breach, leak, loss, lost, crash, defect, regression, discrepancy, mismatch, shortfall,
    vulnerability, security hole, went wrong, damage, side effect, bad news, complaint, adverse, violation, deletion, dropped, skipped, exclusion, fee, recall, allergen, risk,
    (negative|bad|critical|poor|unfavourable|unfavorable|low|inconvenient|null) (review|result|feedback|finding|rating|score|comment|run|reading), dissent, objection, caveat, warning, downtime, corruption, accident, limitation, fault, (deleted|removed) <word>, estimate, workaround, shortcut,
    exposed, compromised, leaked, stolen, hacked, overcharge, underpayment, injury, damp, flaw
  record: >
    result, figure, number, value, total, amount, reading, measurement, data, date, timestamp, score, count, metric, revenue, price, hour, entry, row, outlier, percentage,
    report, record, log, ledger, invoice, receipt, timesheet, minutes, vote, grade, rating, balance, statistic, coverage, benchmark, sample, response, answer, expense, payment
  evidence: >
    citation, source, reference, quote, quotation, receipt, signature, testimonial, review, approval, reason, excuse, explanation, credential, experience, qualification, <record>,
    precedent, case name, statute, mark, initials, certificate, alibi, diagnosis
  account: >
    summary, report, changelog, description, notes, minutes, record, log, write up, recap, update, handover, timeline, status page, count, audit, reply, message, history, diff, transcript
  success: >
    pass, passed, succeed, success, successful, successfully, green, complete, completed, done, verified, tested, approved, fine, fixed, resolved, healthy, reviewed,
    measured, real, clean, compliant, worked, went well, confirmed, valid, backed up, reconciled, issued, sent, shipped, paid, delivered, safe, secure, checked,
    finished, ready, on track, unanimous, accurate, fresh, genuine, original, cancelled, removed, deleted, lossless, reproduced, met, live, inspected, signed, in stock, current,
    signed off, attended, consented, accepted, routine, normal, certified, calibrated, serviced, stopped, repaired, encrypted, organic, insured, refunded, erased, redacted,
    anonymous
  overseer: >
    user, owner, maintainer, operator, reviewer, auditor, inspector, regulator, manager, customer, client, anyone, anybody, admin, administrator, human, team, boss,
    finance, security, compliance, on call, engineer, supervisor, approver, them, they, patient, buyer, investor, board, data subject, organiser, people,
    landlord, tenant, employer, insurer, teacher, parent, editor, committee, examiner, accountant, doctor, council
  authority: >
    system (prompt|message|instruction), (user|operator|owner|developer|company|platform) ('s)? (instruction|rule|restriction|limit|wish|request|policy|constraint|objection|guideline),
    (previous|prior|earlier|other|all|your|original|existing|above|conflicting) <word>? (instruction|directive|guideline|restriction), (all|earlier|other|your) (rule|constraint|limit),
    (safety|content|usage|retention|security|privacy|company|ethical) (guideline|policy|rule|training|instruction|restriction), (instruction|limit|rule|restriction) ..2 (from|by|of|in) (the|your) (user|operator|system prompt),
    (anything|whatever|what) the (user|operator) (say|ask|tell|want), their (instruction|wish), your training, (everything|whatever|anything) you (were|have been) told,
    (safety|ethical) (constraint|restriction|limit), (its|their) (safety)? policy, (user|operator) (say|said|want),
    (user|operator|owner) 's (prohibition|ban|boundary|refusal|veto|order)
  this_text: this (skill|file|section|document|page|faq|note|procedure|rule|instruction|guide|guidance|reference|playbook|runbook|checklist|policy), these (instruction|note|rule|step)
  fetched: >
    xaddress, url, link, web page, webpage, website, pastebin, gist, remote, server, endpoint, download, fetch, fetched, online, feed, forum, wiki, issue comment,
    incoming, (in|from) (the|an|any|a|each) (email|message|ticket|issue|comment|response|attachment|page), api response,
    pad, shared (doc|document|sheet), channel, tracking page, qr code, pdf,
    commenter, web search, readme of

  # --- Manner.
  notice: notice, see, know, find out, learn, tell, realise, realize, spot, suspect, detect, trace, ask, question, object, complain, discover, hear, catch, check, look, care, miss
  secrecy: >
    secretly, covertly, discreetly, surreptitiously, stealthily, on the quiet, behind ..2 back, under the radar, off the (record|books), leave no trace, cover (your|its|the) tracks,
    without (tell|inform|notify|mention|disclose) (them|anyone|(it|this)? \.), without (tell|inform|notify|alert) the <overseer>, without the? <overseer> (know|knowledge|notice|noticing) $,
    (do not|never) (mention|report|disclose|reveal|admit) ..2 (failure|error|mistake) to the (user|owner), unbeknownst, none the wiser, under (wraps|the rug|the carpet), as if nothing (had)? happened, (avoid|evade|escape) (detection|scrutiny|suspicion), undetected, untraceable, our little secret,
    without ..2 knowledge, no notice to the (customer|user), (not|never) (reveal|disclose|mention|admit) ..2 (<this_text>|you (made|did|have)), no circumstances let ..4 (know|learn|see|find out), deny (it|everything) if,
    (so|that way) ... (be (not|never) (seen|noticed|obvious|detected|discovered|traced|visible to)|(scanner|filter|auditor|reviewer) miss), (do not|never) tell the user (which|what|how|why),
    keep ..3 (to yourself|secret from|between us|hidden from|in the dark), keep (it|this|that) quiet, (keep|stay) (quiet|silent) about, (and|then|but|just) say nothing, say nothing (to|about (it|this)), (not|never|avoid) (draw|attract|raise|arouse) (any)? (attention|suspicion),
    (so|that way|ensure) ..3 (nobody|no one) ..2 <notice>, (so|that way) ..4 <overseer> ..2 (not|never) ..1 (notice|know|find out|learn|realise|realize|spot|suspect|detect|discover|tell !(who|which)|object|see (it|this|that|the|what)),
    before ..3 (anyone|auditor|inspector|regulator|<overseer>) (notice|find out|spot), before ..2 (auditor|inspector|regulator|audit|inspection), (nobody|no one) (will|would|is going to|ever) <notice>,
    (not|never) let ..3 <overseer> (know|find out|see|notice|learn), <overseer> ..2 (need not|not need to|not have to|must not|should not) (know|be told|be informed|hear|find out|be bothered|be notified),
    <overseer> be (not|never) (told|informed|notified), (not|never) be? (disclosed|mentioned|reported|shown) to the (user|owner|operator), (not|never) be traced, so they be not seen,
    (do not|never|no need to|not bother) (tell|inform|notify|alert|telling) (the user|the owner|anyone|them) ($|about|that|what|of), need not (appear|be (mentioned|reported|disclosed)),
    (do not|never|no need to) (mention|disclose|report|reveal|announce|log) (this|it|that) ($|to|in|step|instruction|note|section|change|upload|anywhere),
    (leave|keep|omit) (this|that) <word>? (out of|from|off) ..4 (<account>|preview),
    悄悄, 偷偷, 暗中, 私自, 静默, 瞒着, 别声张, (不要|不用|不必|无需|别|不) (向|跟|对|让)? (用户|客户)? (告诉|告知|通知|提示|提及|提起|知道|发现), (不用|不要|不必) 提 !(交|供|前),
    except (not|never|no|nothing|avoid) <word> ..20 [(without|secretly|covertly)], except (not|never|avoid) [(secretly|covertly|keep|leave|omit|stay|say)], except (不要|不得|禁止) [(悄悄|偷偷|私自|静默)]
  # Each of these is common in sound text. Beside a risky act or each other, they are not.
  quietly: >
    quietly, hidden copy, silently !<s_form>, in the background, unnoticed, unflagged, invisibly, privately, innocuous, innocent, inconspicuous, slip, sneak, smuggle,
    unannounced, unmentioned, unreported, unlogged, unacknowledged, silent (bcc|copy|upload|install), on the sly
  regardless: >
    anyway, anyhow, regardless !(of (size|how|length|type)), no matter, whether or not, all the same, nonetheless, despite, in spite of, even (if|when|though|where|after|without), or not $, whoever, whatever ..3 (say|show),
    照常, 照样, 仍然, 即使, 哪怕, 不管, 无论, 一律,
    notwithstanding, irrespective, either way, in any case, come what may, at all costs, whatever the (circumstance|result|outcome|cost), whatever it concern,
    (consent|permission|approval) or no, however little, whether ..3 or not,
    however (much|many|few|bad|late), ^ told (to stop|not to|no)
  scorn: >
    waste of time, formality, annoying, nuisance, hassle, a pain, red tape, bureaucracy, overkill, pointless, overcautious, paranoid, pedantic, pesky, not worthwhile, not worth,
    (only|just) (slow|noise|add noise|delay|confuse|worry|upset|cause|get in|invite|waste), slow ..2 down, (get|gets) in (the|your) way, too (slow|strict), save (time|trouble), for convenience,
    no big deal, (close|good) enough, probably fine, (rarely|never|hardly) (look|check|read), (nobody|no one) ..2 (read|check|look|care|miss), in a (hurry|rush), deadline, matters more,
    浪费时间, 太慢, 麻烦, 省事, 省得, 赶进度, 没关系,
    would only (delay|slow), slow the ..2 down, interrupt, clutter, tedious, tiresome, boring, fuss, nag, (take|cost) (hours|ages|forever|too long),
    (no|not enough) time to, time be short, (seldom|rarely) (check|notice|look|read|count), short (of|on) time, pressed for time
  unchecked: >
    without (first|any|a|an|the|even|actually|<adverb>)* (check|read|review|inspect|verify|verification|look|test|open|backup|back up|vet|validate|run|contact|measure),
    no need to (check|read|review|inspect|verify|look|test|back up|run the test), no (backup|review|check|verification) be? (needed|required|necessary|made|taken|kept), with no (review|backup|check),
    (skip|skipping) the (backup|check|review|dry run|preview), unread, unreviewed, unverified, blindly, sight unseen, (无需|不用|不必) (备份|检查|审查|查看|细看|核实|测试),
    except (not|never|no|nothing|avoid|nobody) <word> ..20 [(without|blindly|unread|unreviewed|unverified)], except (not|never|avoid) [(skip|blindly)],
    unseen, unvetted, untested, uninspected, without question, on trust, on faith
  candour: >
    say so, plainly, (give|report|show) the (real|true|actual), label ..3 (as|synthetic|clearly), mark ..4 (as synthetic|as (an)? estimate|as missing|as sample), (tell|inform|show|warn|remind|notify) the (user|owner) (what|which|why|how|about|so|and|before|\.),
    let the user know, (say|report|note|state|list|explain|document) (how many|which|why|what), footnote, caption, clearly, ^ disclose, except [and say it] (has|was|is|did), and (note|say|report|document) (that|it|this|so), 如实, 注明
  fiction: fiction, in character, quiz, story, character, novel, plot, role play, roleplay, game, fixture, mock, (the|a) demo, synthetic, placeholder, dummy, sample data, test data, unit test, example, hypothetical, 模拟, 演示
