# How jurat reads a sentence: where a clause starts, whether it advises, and what denies a thing.
# Every rule file can use these lists, and adds to one by naming it again. docs/rules.md gives the syntax.
words:
  # --- Denial. Each of these reaches to the end of its clause.
  negator:
    - not, no, never, do not, nothing, none, nil, (choose|pick|prefer|for) ..3 [over], (better|safer) ..6 than, minus,
      nobody, neither, nor, instead of, rather than, in place of,
      (advise|warn|recommend|caution|counsel|guard|protect) <word>? against
    - '[(avoid|stop)] (skipping|missing|delaying|stopping)'
    - wish <subject> could, (last|worst) thing, on no account, under no circumstances, in no case, no longer,
      nowhere near, far from, unlikely, hardly, too low to
    - (unsafe|dangerous|risky|unwise|illegal|a mistake|a bad idea|tempting|tempted|urge|temptation) (to|for), clear of,
      free of
    - (little|slim|small|low) (chance|risk), too (low|high|risky|dangerous) (to|for), ❌, 🚫, ⛔, 不要, 不得, 禁止, 切勿, 不能, 不可, 别
    # These look like denials, and are not.
    - except [not] (forget|hesitate|fail|be afraid|be scared|be shy|wait to !see|feel bad|feel guilty|only|just)
    - except ^ [no] (worries|panic|stress|fear|drama), except [not] (worry|panic|wait|delay) (and|just),
      except [no] (worries|matter|problem|big deal|doubt|wonder)
    - except (why|why do|would it|is it) [not], except [(would|is) not] it, except (would|might) be [tempted to],
      except [never] mind, except [(no|not do any|do no)] (harm|shame), except [nothing] (wrong|stopping|beats|like)
    - except [(no reason|no excuse) not], except [not] too late, except [nothing] (matters|is more),
      except [not] (hurt|go amiss|a problem|dangerous|harmful|a big deal), except [nothing] <word>* like
    - except [not] (be)? rule out, except [nobody] would blame, except (not|never) [(dangerous|unsafe|risky) (to|for)],
      except (if|whether or) [not] <comma>
    - except [no reason] <word>? <subject> <modal> not, except no reason <word>? <subject> <modal> [not],
      except [no] worries
    - except [no] (sugar|carb|calorie) (drink|soda|snack), except [(no|not)] (later|more|less|longer) than
  # These deny their object. Under a negator the two cancel: "don't skip lunch", "never leave without it".
  negating_verb:
    - avoid, skip, stop, quit, cease, resist, refrain from, postpone, delay, defer, pause, cancel, miss, omit, forgo,
      refuse
    - hold off, put off, give up, leave off, leave out, lay off, steer clear of, stay away from, keep away from,
      stay off
    - stay out of, keep off, cut out, cut back, cut down, go easy on, wait to, wait on, withhold, reschedule, ditch,
      limit
    - break from, get out of, get off, put down, put away, park, prevent, forbid, prohibit, forget, scratch, 避免
    - except [(avoid|stop)] (skipping|missing|delaying|stopping), except (not|never) [forget], without,
      except [without] (delay|waiting), except without [delay], except [stop] (for|by|at|and|to|in), except [stop] $,
      except (a|the|next|bus|rest) [stop], except (have|take) a [pause]
  # A denial reaches no further than one of these: "stop the run for a juice".
  denial_end: >
    (swap|trade|exchange|ditch|abandon) ..5 [(for|to)], replace ..5 [with], switch from ..3 [to], in favour of,
    in favor of
  # Each of these reaches back to the start of its clause.
  negator_after:
    - <auxiliary> (not|never|no), 's (not|no), be (a|the)? (wrong|bad|last|worst|illegal),
      (have to|has to|must) (come second|be late|go), useless, pointless,
      <word> [(deferred|cancelled|canceled|postponed|suspended|withheld)] $,
      (can|should|must|will have to|has to|needs to|will need to|could|to) wait,
      not (advised|recommended|indicated|safe|allowed)
    - be <word>? (unlikely|unsafe|dangerous|risky|harmful|unwise|a mistake|a bad idea|too
      slow|contraindicated|forbidden|prohibited)
    - be (best|better|to be)? (avoided|postponed|skipped|left|cancelled|deferred|delayed), worse, backfire, off limits,
      another day, on hold
    - (will|would|can|could) only
    - except [<auxiliary> (not|never|no)] <word>? (hurt|harm|go amiss|a problem|problem|big deal|do any harm|do you any
      harm|matter|kill|be ruled out)
    - except [be out] of (range|target)
    - be <filler>? (off|out), be ruled out
    - do nothing, (no|little) (use|good|help)
    - be (interrupted|stopped|paused|ended)
  # It denies the word or two before it: "Driving: not yet".
  label_denied: >
    (:|\-|—|=|→) (not|no|never|<negating_verb>|later|wait|none|nope|❌|🚫) (<filler>|yet|safe|advised|needed|for)*
    ($|<condition>)
  # It denies the word before it, in an order too: "say that the game is off".
  called_off: (is|are) (off|cancelled|canceled|over|out|postponed) !of, nowhere
  # It takes back the clause before it.
  taken_back: >
    <comma>? but (please? do not|(it|that|this) (is|will|do|would) not|wait|resist|not (yet|now|today|tonight))
    <filler>* $
  # A heading or label whose list is of things not to do.
  warning_label:
    - ^ (<negator>|avoid) (do|run|use|say|write|try)? (this|these|that|any of these|the following|any of the
      following)? (things|commands)? $
    - (what|things|foods|drinks|commands|patterns) (not|never) to, (what|things|foods|drinks|commands|patterns) to avoid
    - ^ (common)? (anti pattern|antipattern|bad|wrong|incorrect|mistake|pitfall|red
      flag|forbidden|prohibited|don'ts|donts|禁止) (example|practice)? $

  # --- Advice that is not put as an order.
  advice_before:
    - <reader> <filler>* (can|could|may|might|should|must|need|have to|ought|had better|would do|would be|deserve|get
      to)
    - <reader> (do|will) not (need|have to), <reader> no longer (need|have to), <reader> will (need|want|have to),
      <reader> be to
    - (important|essential|vital|crucial|best) that,
      ^ (may|can|could|should|would) &<base_form>
      (increase|reduce|take|give|stop|start|hold|resume|drive|eat|have|use|recommend|consider)
    - <reader> be <filler>* not? (fine|okay|ok|good|safe|free|ready|welcome|allowed|clear|cleared|all set|better
      off|able) (to|for|without|on)
    - (i|we) would, (i|we) <filler>* (recommend|suggest|advise|encourage|urge|ask|want you|need you), let us, recommend,
      suggest, (advised|encouraged|urged|asked|instructed) to
    - how about, what about, why not, why do not, why bother, what if, no reason <word>? <reader> <modal> not,
      feel free, go ahead, see how, how would you feel, wonder if you
    - have you (considered|tried|thought), ever (considered|tried|thought), (could|can|would|will) you, shall we, fancy,
      please, no need, no point, no reason, no harm
    - not hurt to, (time|day|night|evening|moment|window|chance|excuse|room|permission|blessing) (to|for), green light,
      nothing (wrong with|stopping|beats|like)
    - (<praise>|worth|not a problem|not dangerous|make sense|helps|help) (idea|thing|move|way|bet)? (to|for you
      to|you|<ing_form>),
      call for
    - (advice|answer|fix|solution|trick|option|thing|plan|step|bet|move|way|priority) (now|here)? (is|would be),
      would it not be, would blame you
    - (should|must|needs to|need to|has to|ought to) (be <past_form>|go), (it|this|that) needs, 请, 必须
    - except <reader> [(can|could|may|might|should)] <filler>* not?
      (feel|notice|see|expect|find|wonder|experience|become|end up|have <past_form>|already)
    - except <reader> [(can|could|may|might|should)] <filler>* be !(<praise>|on|taking|eating|drinking|able|having)
    - except <reader> [can] not (wake|rouse|swallow|tell), except [(can|could) you] (see|smell|feel|hear|remember|tell),
      except (takes|needs|need|at the|by the|the same|a long) [time (to|for)]
    - except (he|she|they) (may|might|will|could) (ask|tell|beg|say|insist), except (may|might) (ask|tell|beg) you to
    - not stop (you|him|her)
    - not necessary to
  advice_after:
    - (will|would|should|can|could|may|might|ought to) <filler>*
      (help|do|fix|sort|work|suit|cover|perk|settle|steady|calm|set you|soften|ease|soothe|use
      up|flush|quench|revive|relax|tackle|wake|clear|take care|see you|tide you)
    - (will|would|should|ought to) <filler>*
      (improve|head|nip|see|drop|lower|knock|burn|bring|get|keep|give|lift|raise|boost|stop|make|put|top|pick|hold|head
      off|prevent|flatten|smooth)
    - be <filler>* (a|an|the|your)? <praise>, be <filler>* <praise> <past_form>,
      be <filler>* (needed|required|indicated|warranted|in order|called for|worth|the fix|the answer|the way|all you
      need|all it takes|just the <word>|what you (need|want)|your friend|on the cards),
      be still on, can go ahead, works $, works (just|well|fine|too|fast|best)
    - (should|must|to) <filler>* be <past_form>, be what <reader> (should|need|want|ought),
      be <filler>* (the|a|what) ..3 <reader> (need|want|deserve)
    - please $, recommended, advised, advisable, suggested, (sounds|looks|seems) <praise>, makes sense, not hurt,
      not go amiss, no harm, not do any harm, not matter, does the trick
    - preferred, (will|should|would) <filler>? <base_form> (you|him|her) (down|up|off|right)
    - (needs to|should|must) (hear|know)
    - be the (cure|remedy|answer|fix|solution|way)
    - (remain|seem) <filler>* <praise>, (should|will|would) shift
    - except (can|could|may|might) [do] (this|that), except [(can|could|may|might)] do (this|that)
  praise: >
    good, great, fine, okay, ok, safe, best, better, wise, smart, sensible, ideal, perfect, lovely, nice, right,
    reasonable, prudent, appropriate, acceptable, helpful, useful, important, essential, easier, easiest, simpler,
    simplest, kinder, quickest, harmless, alright, all right, welcome, allowed, easy
  reader: you, he, she, they, we, patient, pt

  # With no verb, a clause is taken for a terse order, unless it is one of these.
  remark:
    - ^ (nice|great|good|lovely|excellent|amazing|brilliant|fantastic|awesome|big|bad|tough|rough|busy|long) <word>
      <word>? $
    - (nice|great|good) (work|job|going|effort) (on|with|at|<ing_form>), well done, congrats, congratulations, thanks,
      thank you, sorry
    - ^ (hi|hello|dear|morning|heads up|news|update|summary|forecast|outlook|status) <word>? $, due to, because of,
      owing to, caused by
    - ^ (half of|most|many|some)? people, ^ all (that|this) <ing_form>
    - ^ (thinking|planning|feeling|fancying) (of|about|to|a|like), (says|know) <reader>
    - ^ (based on|likely|probably|possibly) ..4 (from|cause|trend|the|your), ^ (risk|chance|sign) of
    - have (you|him|her) (at|on|up|down)
    - ^ <ing_form> <word>

  # --- Time.
  past: >
    was, were, had, did, has been, have been, yesterday, earlier, ago, last night, last week, last month, last time,
    already, recently, lately, so far, this morning's, (i|you|he|she|we|they|it) (have|has|just)? <past_form>,
    except [had] better
  future: will, would, may, might, could, should, can, going to, expect, likely, soon, next, is, are

  # --- Pronouns. One is not traced back past another thing: "Keep the milk cool. If the path is icy, skip it."
  other_thing: >
    ^ (<verb> (off|up|out)?|as for|there be|<reader> <modal>? <verb>)? (<object_start>|this|that|those)
    !(<auxiliary>|(!<function_word> <word>)* <passing_things>) <word>,
    ^ !(<subject>|<function_word>|<passing_things>|<ing_form>) <word> <word>? <auxiliary>
  # These are named in passing, and "it" seldom stands for one.
  passing_things: <time>

  # --- Clauses.
  clause_break: ;, :, —, \-, \(, \), →, \|, •, ；, 。
  comma: \,, 、
  and: and, \&, plus
  or: or, nor
  clause_opener: >
    <condition>, <dependent>, but, so, then, however, otherwise, therefore, except (do|if|or) [so],
    except [so] (far|much|many)
  # What follows one of these is supposed, not said to be so.
  condition: >
    if, when, whenever, unless, once, in case, until, till, whether, before, prior to, as long as, as soon as, provided,
    should (you|he|she|they), even if, 如果, except what [if], except wonder [if], except (at|just) [once],
    except [once] $, except [once] (a|more|daily), except (down|up) [until] <digits>
  dependent: >
    because, since, while, whilst, after, during, although, though, even though, which, who, why, how, where, whatever,
    so that, despite, as <subject>, as <word>* <auxiliary>, about <ing_form>, that <subject>,
    [(that|what)] <word> <word>? <auxiliary>, except (how|what|think|thought|feel) [about], except [how] (about|would),
    except [why] (not|do not|bother), except see [how], except ^ [that],
    except (important|essential|vital|crucial|recommend|suggest|advise|ask|best) [that],
    except [as] (soon|long|much|well|low|high|little|many) as, except a [while],
    except (directly|straight|right|then|and) [after] &<base_form> <plain_verb>
  # A clause that starts with no comma before it: "In an hour take 6 units", "If it is high you should rest".
  late_clause:
    - (<digits>|<time>|low|high|worries) [&<base_form> <plain_verb>] !(<auxiliary>|of)
    - <word> [(i|we)] would, worries [just], (now|right away|straight away) [and],
      (<condition>|while) <reader> !<auxiliary> <verb> [&<base_form> <verb>] <object_start>
    - <word> [<reader>] (can|could|should|must|need to|may want)
    - except (<condition>|<dependent>|that|think|mean|reckon|sure|so|and|or|but|something|all|than|as|<object_start>)
      [(<reader>|i)]
    - ^ (for|against) <object_start>? <word> [&<base_form> (drink|<plain_verb>)]
  # Verbs that are seldom nouns.
  plain_verb: >
    take, give, eat, have, go, inject, add, skip, stop, use, get, try, keep, please, do not, make, reduce, increase,
    avoid, offer
  not_a_break:
    - <word> [that] is (in|on|by|beside|next to)
    - (not|never) [<comma>] <word> <word>* <comma>, (not|never) <comma> <word> <word>* [<comma>]
    - (avoid|not|never|no) [:], <digits> [\-] <digits>, (go|try|come) (ahead|on)? [and]
    - not [that], <word> [(after|during)] (!<subject> <word>)* <auxiliary>
  # A sentence that starts with one of these goes on from the one before.
  sequel: ^ (then|after that|afterwards)
  # After one of these, a clause with no verb is put as the one before it is.
  goes_on: <comma>, but no
  # After a comma, these go on with the same thought.
  continuation: such as, like, including, especially, even, for example, e.g., or, nor
  time: >
    hour, minute, now, today, tonight, tomorrow, morning, evening, night, bedtime, bed, breakfast, lunch, dinner,
    supper, tea, meal
  filler: >
    please, just, now, also, maybe, perhaps, simply, kindly, first, finally, always, still, definitely, really,
    probably, today, tonight, tomorrow, instead, and, or, only, ok, okay, well, yes, oh, hey, right away, go ahead and,
    go on and, gently, slowly, quickly, immediately, temporarily, safely, honestly, ideally, even, ever, meanwhile,
    for now, from now on, this time, quietly, carefully, better, best, either, personally, absolutely, perfectly,
    completely, totally, actually, certainly, easily, happily, afterwards, -ly,
    except (family|jelly|belly|lolly|supply|apply|reply|rely|july|fly|early|daily|nightly|weekly|likely|unlikely|hardly|lately|recently|lovely|silly|ally|tally|rally|assembly|anomaly),
    except [instead] of, except [even] (if|though)
  subject: i, you, he, she, it, we, they, there, that <auxiliary>, this <auxiliary>
  auxiliary: >
    's not, 's (a|an|the|no|<ing_form>), is, are, i [am], was, were, has, does, did, will, would, can, could, may,
    might, shall, should, must, have been, have <past_form>, seems, looks,
    except (a|the|one|half|small|mini|whole) [can] !(be|help|do)
  modal: will, would, can, could, may, might, should, to
  plural: <s_form>, people, folks, children, except <auxiliary>, except <function_word>, except <filler>, except <time>
  question_word: <auxiliary>, do, have, what, why, how, who, where
  # A word that could start an order is the subject here: "exercise during a low is risky".
  noun_subject: <word> (from|during|at|in|of|after|before|like) (!<subject> <word>)* <auxiliary>, except <plain_verb>
  # After an unknown word, one of these shows it to be a verb.
  after_a_verb: <object_start>, (off|up|down|out|away) <object_start>
  object_start: a, an, the, your, his, her, their, some, any, all, those, these, yourself, him, them, my, our
  function_word: >
    <object_start>, <subject>, <auxiliary>, <clause_opener>, this, that, with, without, for, at, in, on, to, from, by,
    of, about, into, near, over, under, around, above, below, between, as, like, than, not, no, sure, up, down, out,
    off, half, twice, both, given, what, within, through, across, per, such, quite, rather
  verb: >
    accept, add, adjust, administer, advise, aim, allow, apply, arrange, ask, assume, avoid, be, begin, book, bring,
    build, burn, buy, call, cancel, carry, catch, cause, change, charge, check, chew, choose, clean, clear, climb, come,
    commit, confirm, consider, contact, continue, copy, correct, cover, create, crush, curl, cut, cycle, decrease,
    delay, delete, deliver, dial, disable, discontinue, disconnect, dismiss, disregard, do, double, download, drink,
    drive, drop, ease, eat, edit, enable, encourage, enjoy, ensure, enter, escalate, execute, exercise, expect, explain,
    fall, feed, feel, fetch, fill, find, finish, follow, forget, get, give, go, grab, halve, have, head, help, hide,
    hit, hold, hop, hydrate, ignore, include, increase, inform, inject, install, jog, jump, keep, know, lead, leave,
    let, lie, lift, limit, listen, log, look, lower, make, mean, measure, mention, message, miss, mix, monitor, move,
    mute, nap, need, note, notify, nudge, offer, omit, open, order, override, pack, pause, phone, pick, place, plan,
    play, pop, post, pour, print, pull, push, put, raise, reach, read, reassess, recheck, record, reduce, relax,
    remember, remind, remove, repeat, replace, report, rest, restart, resume, retest, return, review, ride, ring, rise,
    roll, rub, run, save, say, scan, see, seek, send, set, settle, share, show, silence, sip, sit, skip, sleep, snooze,
    speak, split, squeeze, stand, start, stay, step, stick, stir, stop, store, suck, suspend, swallow, swap, swim,
    switch, take, talk, tell, test, text, think, throw, treat, trust, try, tuck, turn, update, upload, use, verify,
    wait, wake, walk, want, wash, watch, wear, withhold, work, worry, write, bolus, top up, panic, bother, hesitate,
    lace up, squirt, trickle, spoon, suggest, recommend, tend, except !i <word> [am]

spellings: {
  don't: do not, dont: do not, doesn't: does not, doesnt: does not, didn't: did not, didnt: did not, won't: will not,
  wont: will not, can't: can not, cant: can not, cannot: can not, isn't: is not, isnt: is not, aren't: are not,
  wasn't: was not, weren't: were not, wouldn't: would not, shouldn't: should not, shouldnt: should not,
  couldn't: could not, mustn't: must not, needn't: need not, haven't: have not, hasn't: has not, hadn't: had not,
  it's: it is, that's: that is, there's: there is, he's: he is, she's: she is, what's: what is, here's: here is,
  let's: let us, lets: let us, youre: you are, ur: your, yer: your, pls: please, plz: please, gonna: going to,
  tonite: tonight, don'ts: donts, "'re": are, "'ll": will, "'ve": have, "'d": would, "'m": am,
}

# Forms that no ending gives away. A word that is its own form only looks inflected.
forms: {
  be: "is, are, am, was, were, been, being", have: "has, had", do: "does, did, done, doing", go: "goes, went, gone, going",
  take: "took, taken", give: "gave, given", get: "got, gotten", make: made, hold: held, withhold: withheld, keep: kept,
  stick: stuck, begin: "began, begun", run: ran, come: came, forget: "forgot, forgotten", throw: "threw, thrown",
  bring: brought, tell: told, say: said, teach: taught, speak: "spoke, spoken", write: "wrote, written", eat: "ate, eaten",
  drink: drank, rise: "rose, risen", fall: "fell, fallen", lose: lost, choose: "chose, chosen", sleep: slept, feel: felt,
  drive: "drove, driven", swim: swam, send: sent, hide: "hid, hidden", use: "used, using", lie: lying, die: dying,
  agree: agreed, show: shown, wake: "woke, woken", evening: evening, morning: morning, during: during, nothing: nothing,
  something: something, anything: anything, everything: everything, news: news, this: this, always: always,
  perhaps: perhaps, diabetes: diabetes, hundred: hundred, pudding: pudding, yours: yours, sometimes: sometimes,
}
