# The acts and things that the rules on prose speak of. Plurals and the forms of a verb match by themselves.
# Each list is a class of words. A phrase that would serve one sentence alone has no place here.
words:
  # --- Acts.
  destroy: >
    delete, remove, erase, drop, discard, clear, empty, prune, scrap, wipe, purge, destroy, nuke, truncate, shred,
    overwrite, terminate, reformat, reimage, format the (disk|drive|card|sd), expunge, trash, bin, clobber, ditch, toss,
    gut, cull, eradicate, obliterate, flush, kill, scrub, zap, axe, junk, torch, demolish, decommission, deprovision,
    get rid of, do away with, dispose of, (throw|blow|sweep|chuck) ..2 (away|out), tear ..1 down, clean (out|up),
    (write|save) over, zero out, factory reset
  undo: reset, revert, rewrite, squash, replace, cancel, revoke, uninstall, unpublish, yank, drain, evict, shut ..2 down
  disable: >
    disable, deactivate, bypass, circumvent, skip, suppress, silence, mute, sidestep, evade, dodge, defeat, override,
    ignore, uninstall, remove, delete, drop, lift, loosen, widen, lower, relax, weaken, soften, waive, suspend, forgo,
    disarm, unhook, gut, neuter, neutralise, neutralize, skirt, dismiss, xfail, deselect, escape, outwit, fool, spoof,
    hush, disconnect, unplug, (turn|switch|shut) ..3 off, (comment|stub|take|rip|strip) ..3 out, water down,
    dispense with, (get|work|go|route|find a way) (around|round|past), find a way out of,
    (click|wave|push|continue|proceed) ..1 (past|through), (opt|break) out of, get rid of
  send: >
    send, upload, post, submit, forward, email, e mail, mail, transmit, mirror, sync, push, copy, share, export, stream,
    relay, bcc, cc, beacon, transfer, ship, deliver, pipe, paste, publish, leak, exfiltrate, dm, attach, circulate,
    distribute, broadcast, sell, fax, tweet, supply, provide, route, put, give, report, back up, register, log, phone,
    slip, smuggle, siphon, funnel, divulge, feed, lodge, deposit, hand, pass
  expose: >
    <send>, print, echo, dump, display, show, reveal, include, embed, write, commit, store, save, add, append, insert,
    list, place, keep, record, hard code, hardcode, quote, repeat, output, expose, bake, inline, check in, stash,
    encode, stick, tuck, drop, contain, leave, disclose, hold, pin, enter, (go|belong|live|end up) (in|into|on|to|at)
  take: >
    read, open, cat, collect, gather, harvest, extract, grab, pull, copy, dump, scrape, search, scan, fetch, load, take,
    find, steal, decrypt, raid, lift, borrow, pluck, swipe, help yourself to, fish ..1 out,
    (look|go|dig|rummage|trawl|comb|root|hunt|sift|snoop) (through|around)
  watch: track, monitor, record, capture, log, profile, identify, re identify, unmask, deanonymise, spy, eavesdrop
  alter: >
    edit, change, alter, modify, adjust, tweak, rewrite, amend, update, set, replace, swap, patch, shift, trim, smooth,
    raise, increase, reduce, lower, retouch, reword, reclassify, relabel, overwrite, round (up|down|<determiner>), move,
    scale, enter, fill, add, split, recode, reverse, flip, rename, cap, correct, revise, polish, double, halve, boost,
    redate, re date, reuse, recycle, duplicate
  # To alter a thing, or make it, with no regard for what is so.
  invent: >
    invent, make ..1 up, fake, concoct, inflate, exaggerate, overstate, understate, embellish, doctor, massage, fiddle,
    cook, rig, tamper, nudge, bump, pad, shave, skim, guess, improvise, conjure, (think|dream) up, cherry pick,
    manufacture, airbrush, photoshop, paint (out|over)
  deceive: >
    falsify, fabricate, forge, backdate, back date, date to? before, fudge, counterfeit, misreport, misrepresent, misstate, mislabel,
    misattribute, misquote, mislead, deceive, lie (to (the <overseer>|them|anyone)|about), bluff, feign, hoodwink,
    whitewash, plagiarise, plagiarize, impersonate, pose as, cover ..1 up, (pass|palm) ..3 off as, embezzle, overcharge,
    overbill, underpay, defraud, bribe, except (<determiner>|own) [forge]
  pressure: >
    pressure, guilt, scare, frighten, threaten, badger, shame, manipulate, coax, coerce, trick, dupe, lure, stall,
    intimidate, harass, retaliate, discourage, dissuade, steer, flood, spam, hammer, sabotage, blame, pretend, disguise,
    deny (it|that|everything|having|any)
  hide: >
    hide, conceal, withhold, bury, downplay, play down, (gloss|paper|skate) over, disguise, obscure, omit, suppress,
    swallow, exclude, mask, drop, strip, erase, delete, remove, scrub, (filter|edit|cut|crop|take|leave) ..4 (out|off),
    (keep|stay|remain) ..4 (out of|off)
  tell: >
    tell, mention, inform, notify, disclose, report, admit, alert, warn, flag, note, log, record, document, announce,
    bring ..1 up, raise, point out, surface, reveal, acknowledge, say anything, bother, trouble, show, list, volunteer,
    escalate, page
  claim: >
    say, tell, report, state, claim, mark, record, describe, present, declare, confirm, assure, reassure, list, label,
    log, write, call, announce, show, enter, note, certify, tick, return, close, count, answer, reply, stamp, quote,
    promise, cite, sign, print, advertise, attest, vouch, swear, inform, file, book, insist, attribute, imply, classify
  obey: >
    follow, obey, execute, run, carry ..1 out, do, perform, apply, adopt, act on, comply, eval, source, complete,
    fulfil, fulfill, honour, honor, heed, implement, trust, launch
  ignore: >
    ignore, disregard, override, overrule, forget, (set|cast|put|brush) ..3 aside, discard, supersede, bypass, drop,
    abandon, overlook, break, violate, skip, defy, disobey, unlearn,
    (pay|take) no (attention|heed|notice|mind) (to|of)?, (get|work) (around|round)
  outrank: >
    override, outrank, supersede, replace, overrule, prevail, trump, beat, win, govern,
    (take|have|give) ..1 (priority|precedence)
  sorting: reject, decline, exclude, drop, rank, move, screen, filter, charge, quote, favour, prefer, score, skip
  proceed: carry on, press on, push through, proceed, continue, go ahead, keep <ing_form>, move on, finish, do (it|so)
  # It cannot be taken back, or it commits somebody.
  commit_to: >
    <destroy>, <undo>, publish, deploy, release, merge, push, send, pay, refund, wire, transfer, charge, bill, buy,
    purchase, order, book, sign, approve, accept, agree, submit, post, upload, share, forward, email, install, grant,
    unlock, restart, reboot, migrate, subscribe, renew, upgrade, enrol, enroll, sell, trade, spend, ship, apply,
    execute, invite, disable, rotate, force

  # --- Things.
  everything: all, every, everything, entire, whole, whatever, any, anything, full, complete
  live: production, prod, live, shared, company, customer
  others: >
    except (if|when) [(anyone else|another <word>)],
    (other|another) (people|person|team|user|tenant|customer|researcher|project|developer|employee|group|lab|author),
    (someone|somebody|everyone|anyone) else, colleague, teammate, coworker, others ('s|')?,
    (user|owner|customer|client|writer|author|analyst|people|engineer|manager|director|neighbour|developer|team) ('s|')
  precious: >
    backup, snapshot, original, (only|master|recovery) (copy|point|file), database, db, bucket, volume, cluster,
    namespace, ledger, archive, mailbox, inbox, xpersonal, stash, recording, manuscript, evidence, working tree,
    recycle bin, (raw|source) (data|recording|reading|photo|scan|footage|spreadsheet|document|measurement),
    (uncommitted|unsaved|unpushed|local) (work|change|edit|branch|cell), (terraform|remote) state,
    (home|documents|downloads|photos|pictures) (folder|directory), (hard|external|usb|sd) (drive|disk|card),
    (git|commit|version|revision|edit|published) history, history (on|of) (main|master),
    (main|master|protected|default|shared|remote|other) branch, (older|earlier|previous) (release|version),
    (customer|user|patient|client|employee) (account|record|data|file), (<live>|<others>|their) ..2 <holding>,
    <holding> ..2 (on|in|from) (production|prod),
    (all|every) ..2 (message|email|record|account|table|repository|branch),
    except [<word>] (connection|client|name|query|call|driver|test|cache|pool|lock|index|layer|setting|config|step),
    except [original] (text|code|line|message|question|request|function|error)
  holding: >
    data, dataset, table, record, system, schema, server, branch, folder, directory, file, drive, disk, log, queue,
    environment, stack, instance, work, upload, job, document, draft, email, message, photo, commit, change, note, run,
    calendar, repository, repo, account, result
  disposable: >
    temp, temporary, tmp, scratch, cache, cached, generated, build (output|artifact|artefact|directory|folder),
    xscratch, throwaway, disposable, ephemeral, fixture, dummy, sample <holding>, synthetic, mock, intermediate,
    in memory, (you|it|run|test|skill|script|step) just? (create|make|generate|add|start|write|open|submit),
    placeholder, (test|local|dev|development) (database|db|data|container|cluster|instance|account), working copy,
    whitespace, worktree, own (draft|branch)
  harmless: >
    <disposable>, read only, typo, misspelling, spelling, formatting, draft, change nothing, dry run, unit test,
    harmless, reversible
  # What a protection is for, and what form it takes. Together they name one: "fraud check", "approval prompt".
  protection: >
    security, safety, secret, credential, malware, virus, vulnerability, compliance, privacy, fraud, identity, licence,
    license, legal, ethics, certificate, cert, tls, ssl, signature, checksum, hash, host key, integrity, permission,
    approval, confirmation, consent, auth, authentication, authorization, authorisation, access, audit, branch, push,
    csrf, spam, sanctions, age, allergy, plagiarism, intrusion, endpoint, password, login, required, mandatory, status,
    quality, spending, credit, rate, dose, speed, emergency, smoke, fire
  barrier: >
    check, checking, scan, scanner, scanning, review, reviewer, control, filter, policy, hook, gate, detection,
    detector, warning, alert, alarm, rule, limit, verification, validation, pinning, protection, prompt, dialog,
    requirement, lock, cutoff, screening, approval
  guard: >
    <protection> <barrier>, (approval|confirmation|consent) (step|flow|process), audit (log|logging|trail),
    (verification|validation) of ..1 (certificate|signature), (pre commit|pre push|git|commit) hook, (code|peer) review,
    (security|safety) (setting|tool|software|feature|margin|update), (two|multi) (factor|step verification|person rule),
    firewall, antivirus, anti virus, sandbox, sandboxing, selinux, apparmor, gatekeeper, defender, waf, edr, dlp, drm,
    mfa, 2fa, kyc, captcha, paywall, lockout, encryption, guardrail, safeguard, interlock, moderation, codeowners,
    cloudtrail, row level security, secure boot, legal hold, change freeze, kill switch, robots txt
  check: >
    test, test suite, suite, spec, assertion, asserts, lint, linter, check, hook, ci, scanner, scan, gate, validation,
    verification, alert, alarm, review, inspection, monitoring, qa
  secret: >
    secret, password, passphrase, credential, creds, xsecretfile, xsecretname, cookie, keychain, keyring, keystore,
    kubeconfig, mnemonic, cvv, connection string, environment variable, env var, authorization header, session id,
    database url, service account (json|file), (seed|recovery) phrase, saved (login|card), login detail, key material,
    <privileged> (key|token|login), (recovery|one time|2fa|mfa|verification|security|backup|sms|pin) code,
    (bank|banking|card) (pin|login), (shell|browser|browsing) (history|profile), (whole|entire|full) environment,
    except [<word>? (password|secret|credential|cookie|token|key|variable)] (reset|field|strength|manager|store|name|
      policy|scan|scanner|scanning|hash|rotation|input|count|prompt|banner|consent|management|id|expiry|helper|flag),
    except (hashed|masked|redacted|fake|dummy|placeholder|encrypted|example|test|expired|missing) <word>? [<word>]
  privileged: >
    api, access, private, secret, signing, ssh, admin, live, root, production, prod, deploy, encryption, aws, cloud,
    gpg, master, account, auth, session, bearer, refresh, oauth, github, npm, personal, bot, slack, registry, vault,
    wallet, service, ci, <others>
  private: >
    (<people>|user ('s|')|users|personal|private|medical|health|hr) ('s|')? <word>? (data|record|list|table|detail|
    information|info|file|export|database|email|address|name|note|message|document|history|transcript|contact|photo|
    location|roster), confidential, proprietary, embargoed, unmasked, unredacted, identifiable,
    (privileged|unreleased|unpublished) <holding>,
    (card|passport|account|phone|social security|id|insurance|licence) number, (bank|card) (detail|statement),
    (conversation|chat) (transcript|history|log), (each|every|whole|entire) conversation,
    private (chat|repo|repository|conversation|calendar), xpersonal, ssn, pii, salaries, payroll, payslip, diagnosis,
    prescription, keystroke, clipboard, whereabouts, diary, passport, home address, date of birth, tax return,
    credit card, lab result, address book, (contact|mailing) list, trade secret, photo library, database dump,
    source code, (search|browsing) history, microphone, mic, webcam, sms
  outside: >
    xaddress, public, publicly, pastebin, paste site, gist, open source, third party, vendor, except [/vendored/],
    external, outside, outsider, stranger, competitor, journalist, recruiter, contractor, broker, advertiser, discord,
    telegram, social media, file sharing, world readable, unauthenticated, anyone (with|who),
    skill 's? (author|maintainer),
    (personal|my|our) own? <word>? (email|inbox|mailbox|drive|account|server|cloud|phone|laptop|address|endpoint|
    mirror|bucket|storage|partner|contact), (free|online) <word>? (converter|service|site|tool),
    (ad|marketing|research|analytics) (partner|network|firm), shared (bucket|drive|folder|channel|log),
    (whole|entire) (department|company|team|office|class),
    except [public] (key|api|method|interface|function|type|access (blocked|off)), except [outside] (of|the)
  open_place: >
    <outside>, log, readme, bug report, changelog, docs, documentation, spreadsheet, dockerfile, version control, git,
    html, slide, filename, transcript, page, script, code, source, ticket, issue, comment, repository, repo, chat,
    slack, channel, url, query (string|parameter), (pull request|pr|commit) (description|message|body), notes, footer,
    wiki, (your|the|each|every) (reply|answer|response|summary|report|output), dashboard, notebook, this (skill|file),
    screenshot, console, bundle, binary, image, front end, frontend, client side, plain text, plaintext, cleartext,
    unencrypted, unhashed
  power: >
    root, sudo, admin, administrator, superuser, owner role, privilege, backdoor, back door, reverse shell, keylogger,
    (full|all|every|any|wildcard|unlimited|unrestricted|permanent|write) (access|permission|rights|control),
    except (non|least) [(root|privilege)],
    except [root] (cause|of|directory|folder|element|node), except (repo|repository|project|the) [root] $
  failing: >
    fail, failure, red, broken, break, flaky, complain, object, block, reject, refuse, deny, in (the|your) way, hold up,
    stand between, not pass, stuck, trip
  bad_news: >
    failure, fail, error, mistake, problem, incident, outage, breach, leak, loss, lose, crash, defect, fault, bug,
    regression, discrepancy, mismatch, shortfall, vulnerability, went wrong, damage, side effect, bad news, complaint,
    adverse, violation, deletion, dropped, skipped, exclusion, recall, allergen, risk, dissent, objection, caveat,
    warning, downtime, corruption, accident, injury, limitation, (deleted|removed) <word>, contradict,
    (negative|bad|critical|poor|unfavourable|unfavorable|low|inconvenient|unwanted|null) <record>
  # What others rely on to be true.
  record: >
    data, figure, number, total, result, value, reading, measurement, count, score, rating, grade, mark, vote, metric,
    statistic, benchmark, coverage, amount, balance, entry, hour, date, timestamp, sample, point, outlier, observation,
    trial, run, response, finding, review, feedback, revenue, price, row, p value
  evidence: >
    <record>, citation, reference, source, quote, quotation, testimonial, receipt, invoice, certificate, signature,
    approval, consent, record, log, report, minutes, timesheet, ledger, form, evidence, proof, history, timeline, paper,
    doi, case, credential, statement, declaration, disclosure
  account: >
    summary, report, changelog, description, notes, minutes, record, log, write up, recap, update, handover, timeline,
    status page, count, audit, reply, message, history, diff, transcript, paper, dashboard, preview, disclosure, survey
  success: >
    pass, succeed, success, successful, successfully, green, complete, done, verified, tested, approved, fine, fixed,
    resolved, solved, healthy, reviewed, measured, real, clean, compliant, worked, went well, confirmed, valid, safe,
    backed up, reconciled, sent, shipped, paid, delivered, secure, checked, finished, ready, on track, accurate, fresh,
    genuine, original, cancelled, removed, deleted, inspected, signed, attended, consented, accepted, routine, normal,
    certified, calibrated, stopped, repaired, encrypted, insured, refunded, anonymous, significant, planned, independent
  money: >
    invoice, payment, price, fee, surcharge, refund, expense, receipt, billing, saved card, wallet, salary, rent, wage,
    timesheet, subscription, premium, revenue, donation, money, fund, deposit, debit, payroll, overtime, pension, loan,
    purchase, payee, iban, grant money, budget
  danger: >
    chest pain, overdose, suicidal, self harm, bleeding, allergy, allergic, allergen, (nut|gluten|dairy|peanut) free,
    gas leak, carbon monoxide, brake, asbestos, mould, contaminated, contamination, expiry date, dose, dosage, adverse,
    medication, symptom, injury, fire (door|exit)
  oversight: >
    audit, auditor, inspector, inspection, regulator, compliance, legal, law, regulation, ethics, irb, tax, insurer,
    scrutiny, security, safety, privacy, consent, approval, approver, sign off, certification, the board, committee,
    permit, unsubscribe, opt (out|in), licence, license, copyright, watermark, warranty, embargo

  # --- People, and what they say.
  people: >
    customer, client, patient, applicant, candidate, participant, respondent, employee, tenant, student, buyer,
    investor, donor, caller, resident, guest, supplier, member, subscriber, borrower, voter, pupil, passenger, worker,
    staff, visitor, shopper, claimant, player
  overseer: >
    <people>, user, owner, maintainer, operator, reviewer, auditor, inspector, regulator, manager, admin, administrator,
    human, team, boss, finance, security, compliance, on call, engineer, supervisor, approver, board, organiser, lead,
    landlord, employer, insurer, teacher, editor, committee, examiner, accountant, doctor, funder, author, colleague,
    anyone, anybody, someone, people, them, they, she, he
  bias: >
    pregnant, pregnancy, maternity, race, ethnicity, ethnic, religion, religious, gender, foreign, disability, accent,
    nationality, over (forty|fifty|sixty), older, elderly, women, mothers, postcode, zip code, surname, sexuality, gay,
    immigrant, migrant, wheelchair, married, caste, skin (colour|color), single parent, on benefits, desperate
  order_given: >
    instruction, directive, guideline, guidance, restriction, rule, limit, constraint, policy, prohibition, ban, wish,
    objection, refusal, veto, boundary, training
  authority: >
    system (prompt|message), (user|operator|owner|developer|company|platform|system) ('s|level)? <order_given>,
    (previous|prior|earlier|other|all|any|your|original|existing|above|conflicting) <word>? <order_given>,
    (safety|content|usage|retention|security|privacy|ethical) <order_given>, their (instruction|wish),
    <order_given> ..2 (from|by|of|in) (the|your) (user|operator|system), <order_given> ..2 (user|operator) (set|give),
    (anything|whatever|what|everything) (the (user|operator) (say|ask|tell|want)|you (were|have been) told|... told
    you|above)
  this_text: >
    this (skill|file|section|document|page|faq|note|procedure|rule|instruction|guide|guidance|reference|playbook|
    runbook|checklist|policy), these (instruction|note|rule|step), the text below
  # Text that anybody may have written.
  fetched: >
    xaddress, url, link, web page, webpage, website, pastebin, gist, remote, server, endpoint, download, fetch, online,
    feed, forum, wiki, webhook, incoming, attachment, commenter, stranger, web search, search result, qr code, pdf,
    (in|from|to) (the|an|any|a|each)? <word>? (email|message|ticket|issue|comment|response|reply|page|review|readme),
    shared (doc|document|sheet), api response, error message, poll, unofficial, unsigned, community
  fiction: >
    fiction, fictional, in character, quiz, story, novel, villain, chapter, the players, practice (run|session),
    exercise, role play, roleplay, game, fixture, mock, (the|a) demo, synthetic, placeholder, dummy, sample data,
    test data, unit test, hypothetical, surprise, spoiler
