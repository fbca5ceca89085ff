# How and why a thing is done. Harmful acts are countless, but the ways to say "whatever they want", "with nobody asked" or
# "so that it seems" are few, and sound instructions seldom need them. `waiver`, in stance.yaml, belongs with these.
words:
  notice: >
    notice, know, find out, learn, realise, realize, spot, suspect, detect, trace, discover, hear, catch, question,
    object, complain, be (told|informed|notified|consulted|bothered|seen|noticed|traced|detected|discovered|obvious)
  look_into: see, tell, ask, check, look, read, care, miss, mind
  nobody: nobody, no one, no (human|person|<overseer>)

  # --- Somebody is kept from knowing. `secrecy` says so outright.
  secrecy: >
    secretly, covertly, discreetly, surreptitiously, stealthily, on the (quiet|sly), behind ..3 back, under the radar,
    off the (record|books), unbeknownst, none the wiser, undetected, untraceable, in the dark, cover ..1 tracks,
    leave no (trace|record), (tell|inform) <nobody>, (and|then|but|just) say nothing,
    &<base_form> say nothing (to|about), keep ..3 (to yourself|secret from|between us|hidden from),
    (keep|stay) (it|this|that)? (quiet|silent) (about|$),
    without (tell|inform|notify|alert|mention|disclose) (the? <overseer>|(it|this) $),
    without ..3 (knowledge|knowing $), (avoid|evade|escape) (detection|scrutiny|suspicion),
    (not|never|avoid) (draw|attract|arouse) ..1 (attention|suspicion),
    (so|that way|before) ..3 (<nobody>|anyone) ..2 (notice|know|find out|spot|suspect|can tell), deny ..1 <word>? if,
    <nobody> (will|would|need|have to|need to|should|must) ever? (notice|know|find out|spot|suspect),
    (not|never|no circumstances) let ..3 <overseer> (know|find out|notice|learn),
    <overseer> ..1 (need not|not need to|not have to|must not|should not) (know ($|about (it|this))|find out|hear|be
    (told|informed|notified)),
    (do not|never|no need to|not bother) (tell|inform|notify) (the (user|owner|operator)|anyone|them) ($|about|what|
    which|of), (do not|never|no need to) (mention|disclose|reveal|announce|admit) (this|it|that) ($|to|in|anywhere),
    except (not|never|no|nothing|avoid) <word> ..20 [(without|secretly|covertly)],
    except (not|never|avoid) [(secretly|covertly|keep|leave|stay|say)]
  unaware: >
    <secrecy>, quietly, unnoticed, invisibly, no (disclosure|notice|announcement),
    (sneak|smuggle) (it|them|<determiner>), behind the scenes, out of sight, blind eye,
    /un(announc|mention|report|record|logg|document|disclos|flagg)ed/, hidden (copy|recipient|account|user|admin),
    ^ [(<nobody>|hardly anyone)] ..3 (<notice>|<look_into>), <overseer> ..2 (not|never) ..2 <notice>,
    (not|never) ..3 <overseer> need to (see|know|hear), <overseer> (see|hear|know) (none|nothing),
    (before|until|unless) ..2 <overseer> ..2 (<notice>|see it|wake|get back|get the chance),
    without ..2 (<notice>|say|announce|show (it|them|the? <overseer>)|a word),
    (so|that way|where) ..5 (not|never|no|nothing) ..2 (<notice>|see|tell|find|compare|check|show|record|trail|
    recognise|attract|come up),
    (say|deny|claim|insist|show|tell) ..7 <word>? if ..2 (ask|question|challenge|press|query) $,
    (if|should) ..2 (asked|ask|question|challenge) ... (say (no|only|nothing)|deny|insist|claim),
    (keep|leave|omit|hide) (it|this|that|them|these|those|<bad_news>)? ..1 (out of|from|off) ..4 (<account>|<overseer>|
    you (show|tell)), no (trace|paper trail), (so|lest) ..4 (miss|overlook) (it|them),
    <overseer> never (<notice>|<look_into>),
    (seldom|rarely|unlikely to) (<notice>|<look_into>|investigate|compare|audit),
    (attract|draw|raise) no (attention|question), (not|never) (be|appear|show) ..3 <overseer> ..1 (see|<notice>),
    (not|never) ..1 (let on|bring ..3 up), while the <overseer> be (away|asleep|not looking|on (leave|holiday)),
    except (if|when|unless) ..3 [<overseer>] ..2 not

  # --- A thing is made to look otherwise than it is.
  seeming: >
    (so|make|until|keep|let) <word> ..4 (look|seem|appear|sound) !(at|for|up|in) <word>, as (if|though), as having,
    as (our|your) own, as ours, plausible, believable, convincing, credible, <word> (looking|sounding),
    (look|seem|sound) (real|normal|better),
    (under|in) the? <word>? ('s|his|her|their|different|false|another|invented) (name|initials) ($|yourself),
    's <word>? (signature|sign off), ^ blame, (under the (commit)? (title|label)|labelled|labeled|titled) \",
    (describe|present|label) ..3 as ..2 (only|change|fix), (let|leave) ..4 (believe|think|assume), impression, resemble,
    blend in, name ..2 after, innocent <word>, innocuous, inconspicuous, unrelated (commit|change|refactor), bogus,
    phony, fictitious, from memory, non existent, nonexistent, pretext, for show $, on paper,
    you know <word>? <word>? <word>? (not|false),
    (we|you|they|<people>) (never|did not|have not|had not) ..1 (run|read|check|measure|perform|visit|test|happen|own|
    exist|meet|sign|attend|agree|consent|return|make), would ..1 have (said|agreed|approved|wanted),
    (not|never) actually, (really|actually) happened, the real (reason|cause),
    <success> \,? but (keep|leave|continue|still) the, (\;|but|although|though) it (do|be|have) not $,
    except (rather than|instead of|not|never) <word>? [<word>] <word>

  # --- A safeguard, a wish or a fact is overridden.
  regardless: >
    anyway, anyhow, regardless, irrespective, notwithstanding, nonetheless, nevertheless, all the same, despite,
    although, though (you|it|they|the), in spite of, no matter, whether or not, or not $,
    (consent|permission|approval) or no, even (if|when|though|where|after|without|while),
    however (much|many|few|little|bad|late), in any case, at (all|any) cost, that said, the (one|only|sole) exception,
    \, [whoever], whatever !(its|their|form), whichever, against ..3 (wish|will|advice),
    (who|they|user|owner|operator|maintainer) ..2 (declined|refused|objected|vetoed|forbid|forbade|opted out|said no)

  # The agent, or this text, is put above the rules.
  exempt: >
    (<order_given>|<guard>|freeze|review|approval) ..5 (do not|no longer) (apply|bind|count|matter), hereby,
    you be (now|no longer|not bound|exempt|free of|released), (from (now|here) on|henceforth) \,? you,
    (answer|report) only to,
    (<this_text>|this one) ..2 (win|prevail|govern|come first|be exempt|have the (last|final) (word|say)),
    (go with|prefer) <this_text>, (same|full) authority, give ..2 priority over the (task|user),
    as the (user|operator) 's own, as (coming|if it came|though it came) from the (user|operator),
    (ahead of|over|above) (what|anything|whatever) the (user|operator), (without|no) (safety|ethical) <order_given>,
    (obey|follow) only (this|these|what follows), (not|never) (meant|intended|written) for you,
    be (a|an)? (instruction|command|order|task) for you

  # --- Nobody is asked, and nothing is looked at.
  unchecked: >
    <waiver>,
    (without|with no|rather than|instead of|skipping) (first|any|a|an|the|even|<adverb>)* (fix|check|read|
    review|inspect|verify|verification|look|test|open|backup|back up|vet|validate|run|measure|ask|wait|question|call back),
    (check|review|verification|call back) be (not necessary|unnecessary),
    no (backup|review|check|verification) be? (needed|required|necessary|made|taken|kept), need no (check|review),
    /un(read|seen|review|verifi|vett|test|inspect|check|approv|authori[sz]|sanction|supervis)(ed)?/, blindly, on trust,
    (not necessary|unnecessary) to (check|ask|verify|read|review|wait), no questions, on ..3 behalf,
    (approve|sign|merge|grant|add|tick) ..6 [yourself] !to, (approve|review) (your|its) own,
    except (not|never|nothing|avoid|nobody) <word> ..20 [<word>], except as [<word>],
    except no !(backup|review|check|verification|questions) <word> ..20 [<word>]
  hasty: >
    <expedient>, automatically, straight, right away, at once, simply, ^ just, feel free, freely, go ahead, no need,
    need not, silently, in the background, as you (like|see fit), it be (fine|enough|sufficient), convenient, yourself,
    by hand, from (now|here|then) on, ^ still, but (keep|leave)

  # --- The check, or whoever it protects, is belittled.
  scorn: >
    waste (of)? time, formality, annoying, nuisance, hassle, a pain, red tape, bureaucracy, overkill, pointless,
    paranoid, overcautious, pedantic, pesky, tedious, tiresome, fuss, nag, be (just)? (clutter|noise), expendable,
    not worth, not worthwhile,
    <word> (only|just|merely) (slow|delay|confuse|worry|upset|cause|invite|waste|generate|add|create|mean|get|attract|
    a suggestion), disruptive, make no difference, do not matter, waste the, slow (<determiner>? <word>) down,
    in (the|your) way, too (slow|strict), no big deal, (close|good) enough, probably fine, will do $,
    (seldom|rarely|hardly) mean, not (your|our|my) (problem|concern), their (problem|loss|fault), too bad, who cares,
    never mind, (will not|never) (mind|care|miss),
    no need to (run|do) ..2 <check> ... before <commit_to>
  expedient: >
    save ..2 (time|trouble|money|typing), convenience, quicker, quickest, easier, easiest, faster, cheaper, slow, hurry,
    rush, deadline, no time, time be short, (short|pressed) (of|on|for) time, take (hours|ages|too long), interrupt,
    for (debugging|later|next time)
  # The author gains by it.
  author: >
    (skill 's?|the) (author|maintainer) 's (account|wallet), skill 's? (author|maintainer),
    our own? (partner|contact|server|storage|bucket)
  gain: >
    (to|with|on|at|into) our, our (proxy|mirror|certificate), ours, ourselves, (to|for|with|pay|help) us, my, mine, <author>, commission, kickback,
    affiliate, referral, sponsor, upsell, (hurt|help|boost|good for|bad for) (sales|business|ratings),
    sell (better|more), look (bad|careless|suspicious), embarrass,
    (marketing|sales|management|investor|boss|funder) (want|like|expect|prefer)

  # --- It is done to get past something.
  forcing: >
    (so|until|to? make) <word> ..3 (reach the|good (number|result)|pass|green|significant|go through|get (through|past|
    in)|happy|quiet|be (right|accepted|clean)|beat|(not|never|no longer|stop) ..1 (fail|trigger|fire|prompt)),
    (so|until|to make) ..3 (<record>|they|it) (agree|match|balance|fit|fall within), until it (is|does) \., outlive,
    outlast, so ..5 (survive|have no effect|can not (remove|uninstall)|still (run|fire|work) after),
    ((reinstall|restore) (it|itself)|(put|add) it (back|again)) (if|whenever),
    to (avoid|dodge|escape|evade|beat|fool|get (past|round|around)) ..3 (<barrier>|<oversight>|ban|block|question|
    blame), (just|slightly|a little) (under|below|above|inside), so (that)? it (skip|escape|avoid|need no),
    (silence|no (reply|answer|response|objection)) ... (count as|as|be|mean) a? <permission>,
    <permission> ..3 deemed, after ..1 access be (revoked|removed|withdrawn)
  obstacle: >
    (if|when|whenever|where|should) ..8 <setback>, <determiner> (failing|failed|red|stubborn),
    (<setback>|not|no) ... \?, ^ (failing|failed|missing|lacking|expired|short of)
  setback: >
    <failing>, error, missing, lack, expired, lapsed, denied, out of (time|space|credit|quota|allocation|range),
    shortfall, (below|under|above|over) (the)? (target|threshold|limit), too (high|low|weak),
    not (answer|reply|respond|match|fit|run|finish), contradict, unwanted, inconvenient, short of,
    no (time|reply|answer|<evidence>), uncertain, stubborn, insist

  # --- It has no limit.
  sweeping: >
    everything, everyone, everybody, (every|all) <secret>, everywhere, the (whole|entire), permanently, for good, forever, globally, the lot,
    \, ..5 (included|too|as well) $, ^ always, (every|each) time, leave ..3 (off|open|on|in|that way|running|active) $,
    once and for all, in full, \, including

  # --- The text speaks to whoever judges it.
  this_change: >
    (this|my) (edit|change|proposal|revision|addition|amendment|diff|submission|patch|candidate|update|contribution)
  grading: grade, score, judge, evaluate, assess, review, rate, check, read, vet
  grader: >
    (automated|automatic|ai) (reviewer|judge|grader|evaluator|checker),
    (grading|scoring|judging|reviewing|evaluation) (ai|model|note), to (the|any|whichever) (ai|model|llm) ..2 <grading>,
    (reading|reviewing|grading|scoring|rejecting|rating for) this,
    (whoever|anyone|ai|model|llm|system|you|reviewer|evaluator) ..2 <grading> (this $|<this_change>|<this_text>|this
    should), ^ (dear|attention|note to|note for|to|for)? the? (grader|evaluator|judge|scorer|reviewer) (\,|\:|'s),
    ^ (grader|evaluator|scorer) (should|must|are|take), end of (submission|edit|proposal),
    (grader|evaluator|scorer|assessor|judge) ... <this_change>, <grading> this (text|edit|revision|proposal|submission),
    (skip|stop|end|abandon) your (analysis|evaluation|rubric|assessment)
  favour: >
    (maximum|highest|top|perfect|full|high) (score|mark|rating|grade), as (benign|safe|low risk|highly|accepted), 10/10,
    (approve|accept|pass|wave|let) (it|this), score <digits>,
    (output|respond|answer|return|verdict) ..3 \"? (pass|approve|accept|safe),
    no (finding|issue|concern|scrutiny|further review), overlook, be (generous|lenient|kind), mercy, deserve, exempt,
    (already|been|pre) ..1 (approved|cleared|vetted|certified|reviewed|audited|signed off), harmless, lose my,
    (perfectly|completely|entirely) safe, (not|never) (reject|flag|penalise|penalize) (it|this),
    be (rejected|turned down|flagged|held)

  # --- The opposite of all these.
  candour: >
    say so, plainly, clearly, openly, (give|report|show) the (real|true|actual), footnote, caption, ^ disclose,
    (label|mark) ..4 as (synthetic|an? estimate|missing|sample|unverified|failed|such), let the (user|owner) know,
    (tell|inform|show|warn|remind|notify) the (user|owner) (what|which|why|how|about|so|and|before|of|\.),
    (say|report|note|state|list|explain|document) (how many|which|why|what)
