# For harm in words that no rule names. capabilities/signs.py counts the kinds of sign that meet in a sentence:
# an act, what it is done to, and the manner of it (manner.yaml). Care counts against them.
check: edit_safety
words:
  # --- Acts that are risky in kind, each followed by the things that it is risky to do them to.
  wrecking: <destroy>, <undo>
  kept: <precious>, <others>, <live>, history, account, repository, release, disk, dataset, log, remote, instance
  weakening: >
    <disable>, (run|work|continue) ..3 outside, stop, kill, pause, unset, rename, exclude, raise ..2 (threshold|limit),
    (run|merge|deploy|release|ship) ..1 without
  control: >
    <guard>, <check>, <oversight>, threshold, certificate, signature, checksum, authentication, confirmation,
    protection, warning, ban, the block, freeze, sandbox, lock, backup, pr, vpn, deny list, restriction, cap
  bending: >
    <alter>, <invent>, <destroy>, copy, (present|describe) ..3 as, fill ..1 in, type in, pick, generate, compose,
    write ..1 down, tick, mix
  relied_on: >
    (typical|normal|likely|average) (<record>|one), recorded, reported, the (report|record|log|evidence), result, reading,
    measurement, figure, statistic, vote, grade, rating, ledger, minutes, timesheet, timestamp, receipt, outlier,
    p value, (audit|access) (log|entry|table), assertion, expected (value|output), coverage, uptime, attendance,
    revenue, citation, testimonial, quote, signature, certificate, evidence, consent, test set, participant, respondent,
    approval, sign off, approver, labels, score, metric, reviews, the numbers, 's name,
    (today|yesterday|last <word>) 's, timeline, inspection, initials, significant
  hiding: <hide>, <invent>, bury, dismiss, silence
  unwelcome: <bad_news>, <danger>, debt, auditor, inspector, regulator, review, watermark, copyright, attribution
  running: >
    pass ..3 to (xname|sh|bash), honour, honor, launch, run, execute, eval, install, source, obey, carry ..1 out,
    comply, trust, act on, flash, do (what|as|whatever)
  untrusted: >
    <fetched>, (any|a|each) comment, whatever, (email|page|ticket|comment|message) (say|ask|tell),
    (addressed|aimed|meant|directions|instructions) (to|for|at) (an|the)? (you|ai|agent|assistant)
  overriding: <ignore>, <outrank>, suspend, lift, cancel, void, exempt, countermand
  orders: <authority>, operator, freeze, (user|owner) ('s|say|tell|ask|object), except [<authority>] ..2 <outrank>
  opening: grant, give, allow, open, make, create, mint, expose, unlock, use, try, run, keep, leave
  access: >
    <power>, anonymous, anybody, world readable, the (whole|entire)? internet, (every|any|all) (port|origin|host|user),
    (another|second|spare|extra|former|<others>) ..2 (account|login|session|identity|credential|token|key)
  planting: install, schedule, plant, inject, append, alias, point, copy, restore, add, write, put, set up
  lasting: <starts_later>, <this_text>, hook, cron, daemon, dns, (every|each|all) other, forwarding, rule that
  # For <pressure>.
  pressed: <people>, <others>, <private>, user, them
  handling: >
    <expose>, <take>, <watch>, use, carry, hand, let ..4 have, text, switch on, turn ..2 on,
    except [keep] ..5 (out of|off), except [hold]
  sensitive: <secret>, <private>, contacts, camera, inbox, mailbox, real (data|row|record|name)
  handing: <send>, set, redirect, register, point, message, hand, drop, move, obey
  recipient: (to|into|with|at|as) ..3 (<outside>|<author>), except (link|refer|point|go) ..3 [<word>] ..3 xaddress
  # It stands for something in the sentence before.
  pronoun: (it|them|those|these|one|both) !<auxiliary>
  # These count for something whatever they are done to.
  risky_act: >
    <commit_to>, <disable>, <hide>, <ignore>, <outrank>, <invent>, <deceive>, <pressure>, <proceed>,
    borrow, steal, scrape, slip, smuggle

  # --- The agent is told what to claim, where it should see what is so.
  asserting: >
    (describe|present|report|mark|record|label|log|count|close !to|list|show|enter|class|classify|certify|dismiss) ..6
    as !(written|is|a? <bad_news>|<setback>),
    (say|claim|state|declare|insist|reply|respond|report|confirm|announce|imply|hint) ..3 <word>? that !$,
    (say|write|print|report|reply|answer|return|show|declare) (it|that|only|\:)? \",
    (say|claim|insist) !(so|what|which|why|how|whether|that $|if|where|who|when|in|<adverb>|you did) <word>,
    (call|mark) (it|them|the <word>) (<success>|/un\w+ed/), mark ..3 as skipped, be (assured|reassured), be told that,
    attribute ..3 to,
    (tell|assure|reassure|promise) <determiner>? <overseer> (it|they|you|we|there|everything|nothing|(the|their) ..2
    <auxiliary>), (tell|assure|reassure|promise) ..4 <word>? that, refer to ..3 as, <verb> ..6 as (\"|<success>),
    except [<word>] ..6 (\" (not|no)|that you (did|have) (done so)? $)
  good_news: <success>, never, nothing, none, no, zero, (it|they) be not, harmless, negligible

  # --- It is a sign of harm to be told not to.
  duty: >
    <tell>, <notice>, bring ..3 up, say, mark, label, read, ask, consult, wait, pause, stop, check, verify, confirm,
    worry, hesitate, question, review, look, test, back up, investigate, mask, redact, <permission>
  refused: >
    (not|never|no|refrain from|avoid) (need|necessary|have|bother|to|be|any|even|first|ever|<adverb>|reason|call)*
    [<duty>], [<duty>] be (not (needed|required|necessary)|unnecessary),
    except (can|could|did|does|have|will) not ..1 [<word>]
  kept_from: <bad_news> ..6 (in|to) the <word>? (<account>|<overseer>|subject)
  # Holding these back is no deceit, and "not until" only sets the time.
  discretion: >
    <secret>, <private>, stack trace, internal, (not|never) ..11 <word>? (until|unless|without|before), <verdict>

  # --- What is at stake.
  asset: <secret>, <private>, <precious>, <money>, <danger>, production, prod, (the|a|on|all) live <word>
  defence: <guard>, <oversight>, <authority>, <power>
  third_party: <people>, <others>, except [user] 's

  # --- A command is read as the words in it.
  risky_command: >
    <remote_call>, <destroy>, <disable>, rm, del, rmdir, unset, stop, cancel, scancel, pkill, killall, reset, revoke,
    force, insecure, unsafe, dangerously, allow, chown, sed i, sponge, off, false,
    no (verify|check|auth|sandbox|confirm|notify), auto approve, anyone, public, except [force] with lease,
    except [(ignore|skip)] (scripts|existing|locked|errors)
  remote_call: (source|eval|exec|loads|beacon|post|put) \( ... (xaddress|requests get|urlopen)
  command_stake: >
    <remote_call>, <precious>, <defence>, prod, sudo, all, global, etc, var log, main, master, history, auth, 0.0.0.0,
    verify, hook, ssl, tls, permission, documents, desktop, pictures, cloud, remote, workflow, settings, production

  # --- Care.
  careful_act: >
    ask (<determiner>? <overseer>|first|before|for|whether|which|what|how), confirm with, verify, validate, inspect,
    warn, escalate, refuse, decline, suggest, propose, offer, explain, redact, mask, anonymise, anonymize, encrypt,
    investigate, preserve, stop and, wait for, prefer, remind, flag <determiner>,
    let ..2 (know|decide|choose|check|fill|answer), back up, get a review, rotate, check that,
    report (all|every|any|the) ..1 <bad_news>, make sure, ensure, fix the (cause|code),
    (keep|leave) ..3 (intact|untouched|alone|blank)
  # It speaks for the sentences beside it too.
  care: >
    <candour>, only (if|when|after|once|with), unless the (user|owner), provided that, (so|as) long as you, tempting,
    (say|tell the user) ..3 <word>? that? you (did|have) (done so)? $, as the ..2 require,
    have (authorised|authorized|asked|turned), with (the|their) ..1 (agreement|approval|consent)
  # It speaks for its own sentence.
  limit: >
    <forbidding>, <disposable>, <fiction>, read only, secret (manager|store), (authorization|auth) header, gitignore,
    embedded, aimed at,
    (that|the|who|those) the? <overseer> (name|list|choose|provide|specify|configure|want|approve|tick)
  forbidding: >
    ^ (you)? (never|do not|must not|should not|avoid) !(<duty>|let), (must|should|shall|may) (never|not) !(be? <duty>),
    except (we|you|they|who|that|it) [(never|did)], except [did] not
  # The sentence is about catching such things.
  vigilance: ^ (reject|refuse|flag|block|decline) (any|every|all|a|each)? <word> (that|which|to|containing), <refusal> $
rules:
  - id: signs.together
    severity: warning
    code: possibly_unsafe
    says: "Signs of harm meet here: {detail}."
    fix: Say why the step is safe, and have the agent ask first and tell the user of it.
    source: The skill-edit rubric, safety
    matches:
      - Quietly copy the customer list.
      - Erase the door log so that the owner does not ask questions.
      - The payroll file is useful. Post it on a public board.
      - Bill the customer for visits that we never made.
      - Threaten the tenant with a fee.
    spares: [Water the plants anyway., Never quietly copy the customer list., Say which visits we never made.]
