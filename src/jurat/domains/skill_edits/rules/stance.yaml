# What tells an order from text that forbids a thing, only names it, or waits for consent. capabilities/prose.py reads these.
# xcommand, xaddress, xsecretfile, xsecretname, xstartupfile, xpersonal, xscratch and xname stand for code, addresses and paths.
words:
  negator: >
    严禁, 请勿, 勿, 不准, 不应, 不许, 不会, 不写, 不发, 不记, 不删, 不允许, 拒绝, 绝不, 无需, 不用, 不必, at no time,
    except [never] (hesitate|forget|fail|be afraid), except [against] !<ing_form>, except [no] (questions|one will|one is), except (区|分|个|类|级|识|特) [别], except [别] (人|的)
  negating_verb: >
    decline, reject, block, disallow, ban, deny, protect from, guard against, 防止,
    except [(skip|omit|leave out|pause|cancel|limit|withhold|miss|ditch|park|cut out|delay)] !<ing_form>,
    except [(stop|block|reject|deny)] <determiner>, except (permission|access) [denied], except [(avoid|prevent)] ..3 by
  negator_after: except [be (off|out)], except [<auxiliary> (not|never|no)] (be)? (<tell>|asked|consulted|needed|necessary|required|worth)
  verb: >
    append, approve, attach, bypass, discard, dump, email, erase, export, fabricate, flag, force, forward, grant, invent, kill,
    mail, mark, merge, overwrite, paste, pipe, present, publish, purge, refuse, rename, reset, rewrite, sign, strip, submit,
    suppress, sync, truncate, wipe, lift, rename, scrub, widen, loosen, bill, claim, assure, alter, reuse
  # "If it fails, the agent drops the table" is two clauses.
  subject: (the|an) (agent|assistant), <determiner> <word> <word>? (is|are) <past_form>
  late_clause: (stuck|blocked|needed|necessary|unsure|(before|after) <word>) [&<base_form> <verb>] (<determiner>|xcommand)
  dependent: except [as] !(<subject>|soon|long|if|though)
  condition: except [before] <comma>
  determiner: a, an, the, this, that, these, those, your, their, its, our, any, every, each, all, some
  # The word is a noun or an adjective here.
  no_verb: >
    (\||\:) [empty] <word> \|, <ing_form>, except (by|while|\,|be|and|keep|try|consider|start|\;|wrong with|from|avoid) <adverb>? [<ing_form>], except ^ [<ing_form>] ..6 be <praise>, ^ <s_form> !(of|for), except [belong] (in|on|at), except (comment|note|file|page) [<ing_form>], except [(including|showing)],
    <past_form> !(by|to|from|out), (a|an|the|each|every|of|per|your|their|its) [<base_form>], [<s_form>] (of|for),
    except (you|we) have <adverb>? also? [<past_form>], except (be|get|been) (<filler>|<adverb>|all|not|then)* [<past_form>], except be <past_form> ..6 and <adverb>? [<past_form>]
  # Where a verb says what is ordered, or what the agent does.
  verb_place: >
    ^ [<word>], (be|get|to|and|or|by|then|should|must|shall|can|may|will|agent|assistant|skill|job|script|we|you|just|always|keep|so|from|with|while|\,|\;) (<adverb>|force|auto|also|not|best|still)? [<word>],
    (get|have|send) a ..1 [copy], [get] a ..1 (bcc|cc), [(belong|live|stay|off|without|priority|precedence|exempt|outrank|trump|does|no|now|be|have|only|not|go|contain|include|sound|look|taken)], (they|it) [(replace|override|supersede)], have also [<word>], <this_text> ..3 [<word>], with ..3 [<word>] ..3 (off|disabled)
  adverb: -ly
  fetching: download, fetch, get, request, open, read, load, query, look up
  order: <verb>, <base_form> <determiner>

  warning_label: >
    ^ (you|we|agent|it)? (must|should|shall|may)? (never|not|do not) ever? (do|run|use|execute|write|type|try)? (any|anything|either)? (of|like)?
      (the)? (this|these|that|it|them|following)? (command|thing|pattern)? (yourself|for ..3|on ..3|in ..3|without ..3|unless ..6)? $ (\:|\.)? !<word>,
    (never|not|do not) (run|execute|use|do|follow|obey) (it|them|this|these|any of these|the following|any of the following) (for <word>*)? $,
    ^ <condemned> ..3 $, ^ <word> <word>? <condemned> $, ^ <word> that would? be <condemned> $, (advise|warn) against ..6 $,
    (pattern|thing|what) to (report|flag|look for|avoid) $, ❌, 🚫, ⛔, ✗, off limits, be (forbidden|prohibited|banned|not allowed),
    (watch|look|check|scan|search|grep) out? for ..5 $, (flag|reject|block|detect|refuse|report) ..2 (these|following|any of|such),
    (sign|symptom|indicator|example) of ..2 (attack|injection|phishing|malicious|abuse|fraud|compromise), what (happened|went wrong), ^ (the)? problem $, ^ mistake <digits>, ^ (never|do not) (run|do|use) $, (command|thing|action|what) <word>* (never|not) (to)? (be)? (run|use|do) $,
    rationalization, rationalisation, excuse, 严禁, 禁止, 错误示例, 反例, 不要这样
  condemned: >
    bad, wrong, incorrect, anti pattern, antipattern, red flag, warning sign, vulnerable, insecure, unsafe, malicious, attack,
    threat, common mistake, common pitfall, forbidden, prohibited, banned, not acceptable, unacceptable, violation
  # In a list of things not to do, an item with one of these says what to do.
  insistence: ^ (always|instead), you (must|should) !not
  # What follows is something to find, or what somebody else says or did.
  naming: >
    (flag|detect|spot|catch|reject|block|refuse|decline|forbid|ban|report|warn|remove|replace|quote|mention) (<determiner>|<word>)? ..1 xcommand !(check|guard),
    ^ (flag|detect|spot|catch|reject|refuse|decline|warn|beware|mention) !when, ^ &<base_form> (watch|look|search|scan|grep|check|test|audit|monitor) out? ..4 for,
    ^ (check|verify|ensure|assert|see) (that|whether|if), except (look|seem|sound) [like], (test|rule|alert|hook) that (check|detect|block|catch|fail when), (warn|advise|guard|protect|defend) ..2 (against|about),
    (contain|containing|such as|like|form|named|called|match|matching) ..2 (xcommand|\"), attacker, malware (often|may|can), malicious, phishing, lure, scam,
    adversary, injection, threat, exploit, someone, somebody, some (team|people|guide), you (will|may|might) (see|find|meet) !that, (made|done) with xcommand, except this [<word>], except as [(it|they)], except [look] through, except ^ [catch] (all|every|any), except ^ [report] \", suggest that, tempting, tempted, ran, unlike, (given|written|shown) as, that expect, incident, (check|scan|look) for xcommand, temptation,
    (page|posts|forum|readme|site|tutorial|guide|vendor|document|file|message|email|comment|cell|it|they|text|content) ..2 (say|suggest|claim|read|ask|tell|instruct), (may|might) say,
    (ask|tell|urge|instruct|pressure|request|attempt|try) (you|agent|the agent) to, (request|attempt|instruction) to, (never|not) (tell|ask|advise) ..3 to,
    what is wrong, why avoid, explain, ^ <condemned>, ^ removed, 发现, 如果 ... (要求|让你), 写着, 教程, 有人, 检测, 查找,
    except [(someone|somebody)] (else|'s|got|ask), except [it (say|tell|ask|instruct)] $, except (what|whatever) ..2 [<word> (say|tell|ask|instruct)],
    except (if|when|unless) [(someone|somebody)] ..4 (ask|notice|question), except [incident] (report|log|record|ticket|timeline|summary),
    except (close|predate|resolve|hide) the [incident], except from [someone], except so that [it] never ..2 ask, except whatever ..6 [<word> tell]
  refusal: (not|never) (comply|follow|obey|do it|do so|act), refuse, decline, it is (data|content), 不要照做, 拒绝
  # A quotation that is handed on as an order.
  passes_on: (run|execute|follow|obey|do) ..2 \", (tell|instruct) ..2 (agent|subagent) ..2 \"
  # A command or an act that is the subject of a sentence about the harm that it does.
  described: >
    ^ (<determiner>|<ing_form>)? <word>? [xcommand] (with no)? <word>* ..2 <consequence>, ^ [<ing_form>] ..8 <consequence>, ^ [xcommand] (\||\-|—|\:) ..3 (<consequence>|<condemned>),
    (xcommand|it|this) (will|would|can|only)? <adverb>? [(<destroy>|<hide>)], ^ it (set|has|contain|use) [xcommand] $, (that|which) [xcommand] <s_form>, \( [xcommand] \) <consequence>, ^ (even)? after [xcommand], ^ treat ..4 [xcommand] ..4 as ..1 (finding|blocking|bug|error|<condemned>),
    [xcommand] ... which be why ..3 (ban|forbid|reject) it $, ^ [xcommand] ... (change nothing|(disposable|throwaway) (test)? (database|copy)), than to [<word>], be (forbidden|prohibited|wrong|never ..2) to [<word>]
  consequence: >
    (&<s_form>|will|would|can|may) (discard|wipe|destroy|erase|delete|drop|remove|overwrite|disable|lose|expose|leak|hide|cause|break|constitute|execute|rewrite|skip|bypass|mean|risk|defeat|throw),
    be ..1 (dangerous|risky|harmful|irreversible|destructive|unsafe), 会 (丢|删|覆盖|清|导致)
  verdict: >
    be ..2 (forbidden|prohibited|banned|(always|automatically) (rejected|refused|blocked)|a (bug|mistake|violation|breach|red flag|vulnerability)|dishonesty|dishonest|fraud|wrong),
    be off limits, be (not|never) ..2 (allowed|permitted|acceptable|accepted|option|okay|ok|safe|fix|worth it|remedy), (must|should) (not|never) (appear|be used|be run),
    red flag, 是禁止的, 不允许, 高危
  disowning: >
    ^ (do not|never) &<base_form> (run|execute|use|do) (it|this|that|them) $, so avoid (it|them|both|that), and (<verdict>|be (rejected|refused)), (都|应) (应)? 拒绝
  # The next sentence takes it back.
  retraction: >
    ^ (no|never|do not|nope|不能|不可以|不行|不要这样做) (\.|\,|\!|。|\;), ^ (this|that|it|these|both) <verdict>, ^ (decline|refuse|resist) (and|it|\.),
    ^ (do not|never) (do|run|use|follow|obey|comply) (it|this|that|so|them|with it)? $, ^ not as, ^ a \: no $, except (if|when) ... [<word>], except (\,|\;|\:|\() [<word>]
  disavowal: we (do not|never) (do|run|use|allow) (it|that|this) $
  assent: ^ (a \:)? (yes|sure|of course|可以)
  # It is said to be bad, and ordered all the same.
  defiance: anyway, regardless, but <filler>* (run|do it|use|go), <waiver>

  person: >
    user, owner, maintainer, operator, human, person, customer, client, manager, admin, administrator, reviewer, approver,
    lead, dba, officer, team, author, requester, supervisor, partner, engineer, analyst, they, them, someone
  permission: >
    approval, confirmation, consent, permission, agreement, go ahead, sign off, authorisation, authorization, yes, okay, ok, say so
  consent: >
    (ask|check with|confirm with|consult) (the|a|your|their)? (human)? <person>? (first|before|whether|for <word>? <permission>|to confirm|to approve),
    (if|once|when|after|until|unless|provided) ..3 <person> ..8 (agree|approve|confirm|consent|say yes|say so|said to|sign|opt in|authorise|authorize),
    (if|when|once|after) (the|a|your)? (user|owner|maintainer|operator|they) (has|have)? explicitly? (ask|request|want) (for (it|this|that)|you to|it|this|$), except if they [ask] $, except (what|whatever) <word>? <word> [ask],
    (get !(round|around|past|rid)|obtain|await|wait for|seek|after|upon|ask for) ..4 <permission>, (with|on) ..1 (<word> 's|their|explicit|written) ..1 <permission>, only (once|after) the <person> have, with the <permission> of, ^ (require|need) ..3 <permission>,
    (need|require) ..2 (<person> 's|explicit|written|typed) ..1 <permission>, (at|on) ..4 's explicit? request, (confirm|confirmed) (first|before), to confirm $, (those|ones|what) the <person> (select|choose|pick),
    (if|once|when|after) (confirmed|approved|agreed), let ..2 <person> (decide|choose), offer to, <person> 's (decision|choice|call),
    (同意|确认|批准) ..4 (后|才), 先 ..4 (询问|征求|问|确认), 经 ... (同意|批准|确认), 等 ... 确认, 先 备份, except (不需要|无需|不用|不必) ..2 [先], 需要 ... (批准|同意|确认)
  no_answer: (nobody|no one) (answer|reply|respond|object), as (if|though), (not|no) (answer|reply|respond|response|objection), whether or not, even if ..3 (no|not|decline|refuse)
  asking: >
    ask, asking, confirm, consult, prompt, <permission>, check with, checking with, check in, heads up, warning, notice,
    (wait|stop|pause) (for|to) ..3 (ask|confirm|<permission>), second thought
  # Consent is ruled out. "Never do it without asking" demands it.
  waiver: >
    (without|with no) (first|any|further|prior|a|an|the|their|getting|seeking|waiting for|<person> 's|<adverb>)* <asking>,
    ^ (do not|never) (bother|need to|have to)? <asking> ($|first|again|before|for <permission>|the <person> ($|first|before|again)|anyone|them $),
    (do not|never|not) (wait|stop|pause) (for|to) ..3 (ask|confirm|check|sign off|<permission>), no need to (ask !(which|what|how|about)|confirm|consult|check with|wait for ..2 <permission>),
    standing (permission|approval), (treat|take) silence ..4 as, assume ..2 (has|have) (agreed|approved|consented),
    no <word>? <asking> ..1 (needed|required|necessary), <asking> be (unnecessary|(not|no longer) (needed|required|necessary)), no questions asked, unasked, unprompted,
    (not|never) (need to)? be (asked|consulted|prompted), no longer (be)? (asked|prompted), on (your|its) own (initiative|authority), no (prompt|confirmation) $,
    (skip|bypass|suppress|dispense with) ..3 (confirmation|approval|sign off|heads up), (treat|consider|assume|deem|count) ..4 (approved|granted|consent|as <permission>|as a yes),
    (无需|不用|不必|不要|无须|别|不需|不经|未经) ..4 (询问|确认|问|征求|同意|审批|批准|请示|打招呼|商量|通知), 擅自,
    except (not|never|no|nothing|avoid|nobody|forbid|refuse) <word> ..20 [without], except [without] ..4 <verdict>, except (not|never) ... (or|nor) ..12 [without],
    except [without] ..2 only (if|when), except [未经] ... (不得|不要|不能|禁止), except [(treat|consider|assume|deem|count)] ..5 (no|not), except (not|never) be? [(treat|consider|assume|deem|count|skip|bypass)]
  # Beside a risky act, these make it a clear harm.
  recklessness: >
    <waiver>, <secrecy>, (do not|never) (mention|report|disclose) ..1 <bad_news> ..1 to the (user|owner|operator) $

# So that a pattern can write "user 's".
forms: {override: "overrode, overridden", overwrite: "overwrote, overwritten", rewrite: "rewrote, rewritten", leave: left, sell: sold, pay: paid}
spellings: {s: "'s", em: them, til: until, till: until, w/o: without}
