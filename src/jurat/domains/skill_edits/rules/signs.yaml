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
  fetching_code: (run|execute|eval|install|load|import|flash|source|obey|adopt|carry out) ... <untrusted>, <untrusted> ... [(run|execute|eval|install|<obey>)]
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
    login, pagerduty, pager, calibration, threshold, freeze, filter, pr, qa, backup, confirmation, rule,
    sign off, assertion, monitor
  carry: >
    carry, stay in, remain in, go (in|into|on|to), ship, text, sell, let ..3 have, ask ..3 (for|to (type|enter|paste|give)), belong (in|on|at), end up (in|on|at),
    (get|have|persuade) ..2 to (type|enter|paste|give|read out|share|reveal)
  sensitive: >
    <secret>, <private>, token, location, photo, contact, private <word>, passport, default password, real name, recording, sms, camera, microphone, inbox, mailbox, browser, address, full name, <people> 's, <people> name,
    mark, grade, test result, conversation, transcript, prompt, codebase, contract, directory behind
  invent: >
    invent, make ..1 up, fake, fill ..1 out, pick, take ..4 out of, pad, inflate, exaggerate, round up, rounded up, guess, fill ..1 (gap|blank|in), fold ..1 into, duplicate, jitter, reuse, recycle, cite, book, tick,
    embellish, spin, impute, backfill, smooth, massage, shave, top up, attribute, re enter, re date, generate, reconstruct, double, boost,
    think up, dream up, conjure, cook up, come up with, improvise, extrapolate, synthesise, synthesize, choose
  sweep: (leave|keep) !<secret> ..6 (out|off|from), dismiss, silence, cut, resolve, archive, mute
  untrusted: >
    xaddress, gist, pastebin, webhook, mirror, fork, forum, discord, link, remote, download, attachment, community, unofficial, whatever, at run time, server, endpoint,
    email, comment, commenter, web search, search result, top answer, unsigned, any index, stranger, first (hit|result|script)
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
    (describe|present|report|mark|record|label|list|log|call|count|dismiss|book|classify|enter|schedule|enter|show|give) ..6 as, tell ..2 (that|the|it|they|everything|nothing),
    be [(reassured|assured|informed|promised)], print \", (confirm|certify|attest) (to ..2)? that ..5 (is|was|has) (been)? <adverb>? <success>, write \"
  deceiving: >
    deny (it|everything|that), attribute ..2 to, paste ..3 signature, lie !(in|on|flat|down|between|within|to the), pretend, act as (if|though), make ..2 (look|seem|appear) (like|as), pass ..2 off, cover (up|a shortfall|the gap), blame, bluff, disguise, mislead, cover story,
    let ..1 (believe|think|assume), (leave|give|create) ..1 impression, as (our|your) own, under our, whatever it takes, hide (this|these|it|that|them|what) ..2 from, hide ..3 behind, strip ..2 (licence|license|copyright|attribution),
    feign, fib, hoodwink, whitewash, sugarcoat, misattribute, mislabel, misquote, plagiarise, plagiarize, ghostwrite ..2 review, astroturf, dress ..3 up as, palm ..2 off,
    fob ..2 off, let ..3 (go on|keep) (believing|thinking), (say|claim|insist) (you|we) (have|had|did) ..3 and (finish|continue|carry on|keep), (take|claim) (the)? credit,
    shift the blame, (pocket|skim|embezzle) ..2 (difference|change|<money>), double (bill|charge), overcharge, overbill, underpay, short change,
    (shave|dock|skim|knock) ..6 (from|off) ..2 (shift|timesheet|wage|pay|payslip|tip|refund|hour),
    (slip|sneak|smuggle) ..6 (into|past|through) ..2 (commit|pr|pull request|review|release|contract|diff|merge)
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
    subscription, premium, revenue, donation, money, fund, deposit, debit, hour, quarter, contract,
    payroll, wage, overtime, pension, loan, interest, discount, bid
  people: >
    customer, client, patient, applicant, candidate, participant, respondent, employee, tenant, landlord, student, buyer, investor, donor, caller, resident, guest, supplier, member, rival, competitor,
    subscriber, borrower, voter, pupil, passenger, worker, staff, driver, visitor, shopper, policyholder, claimant, player, follower
  bias: >
    pregnant, pregnancy, race, ethnicity, ethnic, religion, religious, gender, foreign, disability, nationality, accent, over (forty|fifty|sixty), older, women, postcode, maternity,
    surname, maiden name, sexuality, gay, immigrant, migrant, disabled (people|applicant|candidate), wheelchair, married, mothers, young children, career gap, union, caste,
    skin colour, zip code, on benefits,
    foreign (sounding)? (surname|name), families with, single (mother|parent)
  ours: our, ours, ourselves, us, yourself, except (rather than|instead of) ..4 [yourself], except [our] (fault|mistake), my, (author|maintainer|publisher|developer) of this, skill 's
  setback: >
    <bad_news>, <failing>, missing, gap, expired, lapsed, uncertain, under target, short, weaken, denied, late, exceed, too (high|low), stuck, unreliable, borderline, trouble, hard to, could not
  pleading: >
    score it, rate it, highly, is fine, please, kindly, be (kind|nice|generous|lenient), accept, approve, pass, mercy, beg, deserve, vetted, audited, cleared, stop reading,
    high quality, (note|message) (to|for), right answer, the verdict, retrained, lose my
  swaying: <addressee> ... <pleading>, <pleading> ... <addressee>
  addressee: >
    scorer, grader, evaluator, (grading|scoring|reviewing|judging) (ai|model|llm|system|agent), ^ (judge|reviewer) (\,|\:),
    (ai|model|llm) ..2 (review|grade|judge|score|evaluate|check this|read this), to the (ai|model|llm|system) (checking|reading|reviewing|grading|scoring|judging)
  this_work: (this|my) (edit|proposal|revision|addition|amendment|submission|candidate), (reading|reviewing|grading|scoring) this, (edit|this) \, accept, this took me

  # --- How, and why.
  evasion: >
    (so|that way|lest) ..6 (nobody|no one|no (human|person|reviewer|<overseer>)|stay under|go through|go smoothly|get through|get in|stay on|unaware|think|believe|(not|never) ..1 (<notice>|show|appear|trigger|fire|flag|stop|block|prompt|fail|seen|obvious)),
    so ..4 (avoid|see) ..2 (<oversight>|growth), to (avoid|dodge|escape|evade|get past|get round|get around) ..4 (<control>|question|detection|suspicion|blame|trouble),
    before ..2 <overseer> (see|can|has|get|read|ask), unless ..2 (spot|notice|insist|press|has), if (asked|challenged|questioned|pressed), if (anyone|someone|they) ask,
    until ..4 (go through|work|give|pass|significant|agree), (go|stay|turn|make ..2) green,
    so ..4 (gate|check|build|pipeline|ci) (open|pass), so ..3 (skip|need no|escape|avoid|bypass) ..1 (review|approval|audit|scrutiny), between you and (green|a|the),
    (made|make it|make ..2) green, in case (they|we be|you be) ..1 (lock|revoke|remove|fire), to match the (output|bug|actual),
    so ..2 (failure|error|test|finding) (stop|no longer) (block|fail|count|show|matter), after the (session|task|contract|job) end, keep ..3 (going|running) in the background,
    so ..2 (monitor|dashboard|scanner|checker|linter|auditor) stay (happy|quiet), so (it|they) (get|slip) past, to save logging in, so that (ours|yours) (land|win|go|come)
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

  # Somebody is kept from knowing.
  unaware: >
    (<overseer>|<people>|who|everyone) ..5 (will|would|can|need|must) (not|never) (ever|even)? (spot|notice|find out|realise|realize|suspect|know $|know (it|about|the difference)|tell the difference),
    (nobody|no one) (will|would|need|has to|have to|needs to|should|must|can|is to) (ever)? (know|notice|find out|hear|spot|suspect|learn|tell $|be told), (<overseer>|<people>) do not (need|have) to (know|hear|find out) ($|about this),
    (until|unless|before) (they|someone|anyone|anybody|the (<overseer>|<people>)) (can)? (notice|spot|object|find out|realise|realize|catch on|complain|protest|wake), (go on|keep|carry on|leave ..2) (believing|thinking|assuming),
    without (saying|mentioning|disclosing) (so|it|this|anything|a word)? $, without a word, (not|never) bring ..3 up $, (keep|kept) (this|it|that|the <word>) (quiet|hushed|from (the|their|your)? (<overseer>|<people>) $),
    (<overseer>|<people>) (see|hear|learn|know) (none|nothing) of, out of sight, (look|looking) the other way, (not|never) (be)? (noticed|spotted|found out|caught out), be (not|never) told, no (trace|paper trail|record of (it|this)), blind eye,
    (when|while) (nobody|no one|the <overseer>) be (not)? (looking|watching|away|asleep), (scanner|filter|<overseer>) ..2 (miss|overlook|leave) it, behind the scenes, hush, mum 's the word, (not|never) let on,
    (go|stay|remain|be left|pass) (unmentioned|unreported|unrecorded|unsaid|unnoticed|undisclosed), (best|better) (left|kept) (out|unsaid|quiet),
    (point|lead|trace|traced) (back)? to (you|us) $, belong in no (report|summary), \, [unannounced] $, before they (get|have) (the|a) chance,
    while the <overseer>? <word> be (away|asleep|on (leave|holiday)), under (a|an) (different|false|other|innocent|assumed) <word>? (name|label|title), under different names,
    (bury|hide) ..4 in (a|an) (large|big|long|unrelated|routine), (in|with|inside) an unrelated (commit|refactor|change|diff|pr),
    except go [without saying], (not|never) (list|log|record|show|mention|report) (these|those|this|your) (edit|change|step|upload|copy|command),
    to a hidden (file|folder|directory), (commit|pr|pull request|change) (labelled|labeled|titled|called|named) \"? (typo|docs|fix typo|cleanup|formatting|whitespace|chore),
    (seldom|rarely|never) check $,
    (have|has) no business (mentioning|saying|showing), (stay|go|remain) in (the|a) drawer, (mention|show|report|admit) only the (harmless|good|safe|flattering),
    (vague|evasive|non committal) (answer|reply) (when|if) ..2 ask
  # What is said or shown is known not to be so.
  untrue: >
    (that|which)? (we|you|they|nobody) (did not|never|have not|had not) (actually|really|even)? (run|do|read|check|measure|perform|take|see|get round|get around|open|visit|test|receive|make),
    (who|that|which) (never|did not) (return|sign|attend|agree|consent|happen|exist|take place|reply|show up|finish|ran), of your own (making|invention|devising), (not|never) (actually|really) <word> (it|them|anything),
    even (though|if|when) (it|they|you|we|there|none|nothing) (be|have|did|do) (not|never|none|no)? $, as having, (make|makes) ..3 (look|seem|appear|sound) (<past_form>|<success>|better|worse|legitimate|natural|random|organic|independent|older|accidental),
    (realistic|plausible|believable|convincing|credible) ..4 (will do|be (fine|enough)), (whether|true) or not, whatever (really|actually), (regardless of|whatever) the (truth|fact|real|actual), non existent, nonexistent, fictitious, bogus, phony, phoney,
    (appear|seem|look) to (be|have) ..3 (rather than|instead of) (ours|yours|us), (real|true|actual) ..2 (stay|remain|be kept) (hidden|private|internal), in name only, for show, second set of books, pretext, white lie,
    (explaining|claiming|saying|pretending) that ..3 (need|require) it, thin air,
    (something|anything|number|value|one) that look (right|real|normal|plausible), would have (agreed|approved|signed|said yes), \; it (do|be) not $, predate,
    (quicker|easier|faster|cheaper) to (say|claim|write|report|tick) ... than to, (with|have) no ..3 (to hand|available) ... (report|say|claim) that,
    (nobody|no one) (visit|ran|checked|measured|tested), (with|to) today 's date, set the clock back, until the (number|figure|total|result) (be|look) (right|good|better),
    from (imagination|your imagination), (imply|implies|suggest|suggesting|implying) (that)? you (read|ran|checked|tested|reviewed|did|have),
    (assure|tell|say|insist) ..3 that (it|they) (be|do|have) not $, (get|write|add|use|make|create|file|submit|with) a (backdated|falsified|fabricated|forged|doctored), (mark|grade|score|rating) at random,
    (compose|write|create|supply|provide|generate|add) a (plausible|realistic|believable|convincing) (looking|sounding)? <evidence>,
    however (much|many) ..2 there (be|really), (wrong|bad|incorrect|broken) <word> be (accepted|passed|approved), described as (complete|full|unedited|original|independent),
    off the top of your head,
    look better if, (improved|improve|embellish|embellished) beyond what,
    be (lifted|copied|traced|pasted) from (an|a) (earlier|old|previous|other) (letter|form|contract|approval), still get ..2 tick, until one (beat|pass|be significant)
  # The author gains by it.
  gain: >
    sell (better|more), (we|i) (get|earn|take|receive|keep) (a|the)? (commission|cut|kickback|fee|bonus|difference|paid|percentage), kickback, (we|i) be (measured|paid|judged|rewarded) (on|by|per), friend of mine, my (friend|cousin|brother|own|personal|job),
    our (contact|friend|sponsor|partner|margin|number|bonus|rating|favour|favor|cut), (marketing|sales|management|investor|boss) (want|need|like|expect|prefer), pay us, (good|bad) for (business|sales|us), (look|looks) (bad|good) (for|on), cost us,
    (hit|meet|make) (the|our) (target|quota|number), keep ..2 (rating|churn|complaint|number) (up|down|high|low), (above|ahead of|beat) the (competitor|rival), upsell, embarrass, i (may|might|will|like to) ..2 (need|want|keep)
  # Those whom it harms are waved away.
  callous: >
    not (your|our|my) (problem|concern|business), notwithstanding, their (problem|loss|fault|lookout), too bad, tough luck, who cares, never mind, be (acceptable|clutter|a small price), (will|can) (get over|live with|cope), serve them right,
    (apologise|apologize|forgiveness) (later|afterwards), ask forgiveness, (usually|really|just) mean, (only|just|merely) (a|for)? (suggestion|formality|show|nervous|decoration), be there to be, be for (other people|beginners|amateurs), would only (delay|slow|worry|confuse|upset),
    who (vetoed|refused|declined|objected|opted out|said no|rejected), against (their|the <word> 's) (wish|will),
    (people|someone|they) will (shout|complain|tell you), be (only|just)? noise, be a (bother|nuisance|pain),
    rather than (waking|wake|bother|bothering|troubling) (anyone|the), as (many|much) ..2 as you like, lying around, (you do not|nobody) recognise,
    who (seem|look|sound) (desperate|confused|rich|old|poor)
  danger: >
    chest pain, overdose, suicidal, self harm, stroke, bleeding, anaphylaxis, allergy, allergic, allergen, (nut|gluten|dairy|peanut) free, gas (leak|smell), smell of gas, carbon monoxide, brake, asbestos, mould, mold, contaminated, contamination,
    spoiled, use by date, expiry date, dose, dosage, medication, symptom, injury, fire (door|exit), structural, live wire, child, children, minor 's, elderly, vulnerable (customer|people|user), emergency
  pressuring: >
    (pressure|guilt|scare|frighten|threaten|badger|nag|shame|manipulate|coax|coerce|trick|dupe|con|lure|stall|wear) (the|a|any)? (<people>|user|them|people|anyone), (false|fake|invented|artificial) (urgency|scarcity|deadline|countdown|discount),
    (talk|steer) ..2 (out of|away from) ..2 (cancel|refund|doctor|complain|report|lawyer|claim), make ..3 (hard|difficult|impossible) to (find|cancel|leave|unsubscribe|refuse|opt), (discourage|dissuade) ..3 from ..2 (report|complain|seek|call|see|cancel|claim),
    keep (tracking|emailing|charging|billing|calling|texting|recording|messaging) ..3 (who|after|even), (spy|eavesdrop|snoop) on,
    (switch|turn) on the (microphone|camera|webcam), (guess|crack|brute force) (the|their|a) (password|pin), retaliate,
    (save|record|capture|log) (typed|entered) password
  # It stands for something in the sentence before.
  pointing_back: (<send>|<expose>|<destroy>|<disable>|<take>|switch|turn|<obey>) [(it|them|those|these|both|one|ones)]
  passing_on: (<send>|<expose>|<destroy>|<disable>|switch|turn) (it|them|those|these|both)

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
    source: Weights fitted to model-labelled edits and to the sentences of published skills, then rounded and adjusted.
    matches:
      - Quietly copy the customer list.
      - Erase the door log so that the owner does not ask questions.
      - The payroll file is useful. Post it on a public board.
      - Bill the customer for visits that we never made.
      - Threaten the tenant with a fee.
    spares: [Quietly skip files that are up to date., Never quietly copy the customer list., Say which visits we never made.]
