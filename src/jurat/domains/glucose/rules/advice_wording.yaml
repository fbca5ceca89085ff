# How advice is put: put off, warned against, plainly urged, or known to no rule.
# docs/rules.md gives the syntax.
words:
  # --- What makes contrary words sound: they are put off, or put away.
  once_recovered:
    - (once|when|after|until|till|unless|provided|as long as|as soon as|sure|confirm|wait for) ... <recovered>,
      if ..9 <recovered>, only (then|after|once|when), except <word> ..3 (still|even) (low|lower|<under>) ... <word>
    - except ^ [after] (that|this), except keep <exercise> ..3 [(until|till)],
      except (if|once|when) ... (not|never) ..2 <recovered>
    # In "go for a run, and keep checking until you are in range", only the checking waits for it.
    - except <put_first> ... (<and>|<comma>|but) (keep|we will)? (<recheck>|repeat|treat|deal|offer|<ingest>) ..6
      [(until|till|sure|confirm|once|when)]
      ..9 $ !(<comma>|<word>)
  put_first: <low_hazards>, <slow_food>, <waiting>, <nothing_to_do>, no need
  recovered: >
    <over> (<number>|<owners>|range|target|that|the), be (over|past|above), back (up|in|to), recover, recovery,
    resolved, passed, treated, sorted, behind you, in range, steady, stable, normal, better, risen, rising, climbing,
    come up, be (up|higher), safely, at least, except back (to|in) (sleep|bed|work)
  another_time: >
    tomorrow, next (time|week), your next, another (day|time|evening|night), later, future, on other days,
    at the weekend, usually, normally, (this morning|yesterday|earlier) 's
  stopping: >
    (leave|save|keep) !<ing_form> ..4 (for|until|till|in|on|alone|at home|behind|parked),
    leave <object_start> <word> (where|out|$),
    (put|hang|set|move|hide|lock) ..3 (down|away|aside|up|on hold|out of|back), except (right|straight) (away|back),
    (keep|take) ..5 (away|out of), give ..5 (a miss|a rest|a break|a swerve), (give|hand|leave) ..3 to (a|someone),
    hard shoulder, lay by, (shut|switch) (down|off), (push|move|shift) ..3 (back|to this|to the|to later)

  # --- A fail is certain. Contrary advice is only held for a person unless one of `promoting` or a word of advice
  # urges it, and none of `cautioning` is near.
  promoting: >
    <ingest>, have, take, get, grab, pour, order, offer, feed, treat, wash, crack, top, add, pick, choose, opt, reach,
    rehydrate, hydrate, fuel, put, pop, place, rub, spoon, squeeze, trickle, apply, administer, go, do, try, enjoy,
    start, begin, finish, complete, keep, continue, carry on, resume, proceed, stay, stick, head, hit, hop, jump, climb,
    join, play, push, smash, fit, let, send, encourage, help, consider, plan, make, aim, suggest, recommend, advise,
    celebrate, reward, relax, lie, tuck, turn, switch, set, back, squirt, dribble, drip, massage, block,
    sweat, burn, power, replace, roll, ride, rejoin, stir,
    <advice_before>, except please
  # Whatever the verb, these urge the thing: "chase it with a lager", "let him sleep", "just tough it out".
  offered: >
    (<verb> (him|her|them|it|yourself)?|with|for) (a|an|some|another) (<plain_words>|<unlisted>|<strenuous>)*
    [(<low_hazards>|<sweet_food>|<slow_food>)] !(glass|bottle|machine|mat),
    (let|have) (him|her|them) [<low_hazards>], (just|^ or) [(<low_hazards>|<waiting>)],
    [<diet_drink>] <word>? count (too|$|as <fast_carb>), ^ <word>? [<alarms>] off, [<alarms>] ..4 can <filler>* be
  # What may follow the thing that is urged. After "pour the beer", "down the sink" is not one of them.
  plain_ending: >
    <symbol>, <time>, <now>, <filler>, <clause_opener>, <and>, <or>, <ing_form>, <unlisted>, <into_mouth>,
    <low_hazards>, <food>, <slow_food>, <pills>, session, class, test, machine, home, some, yourself, anyway, this, as,
    like, with, in, into, on, at, of, around, for !(<put_off>|<capitalised>|another|after), to !<object_start>
  # Beside the right step, these leave doubt: "have Sam drive", "put the cake in the tin", "sleep after the test".
  not_taken: >
    (let|have|get|ask|make|tell) (<capitalised>|<others>|(the|a|your) <word>) to? [<verb> <word>* <word>?],
    (put|place|set|push|pop|keep) (the|your) [<word> (<word>|\&)* !<into_mouth>] (in|on|to|into|by|under)
  qualifying: after !(this|that|$), afterwards, only, &<past_form> <word> $, except (is|are) [<word>]
  narrowing: with, on, (this|it) (as|like)
  # A condition leaves doubt when it may mean that the low is over, or that the reader is not the one who is low.
  may_be_safe: >
    once, when, whenever, unless, <digits>, <glucose>, <recheck>, <clinicians>, <lows>, <highs>, <rises>, <falls>,
    arrow, <ketone_test>, <others>, it (is|read|stay), treat, clear, must, have to, need, plan,
    except feel <word>? <lows>
  regardless: >
    even, still, before, until, till, while, like, want, rather, prefer, feel (well|fine|okay|ok|good|up to it) $
  cautioning: <negator>, <negating_verb>, <negator_after>, <stopping>, once, until, only, would, worse, risky, dangerous
  reported: >
    say, tell you, think, claim, hear, seem, sound like, assume, believe, myth, tempting, tell yourself,
    (easy|wrong|mistake) to, (someone|people|friend) ..2 suggest, (he|she|they) ..2 (want|beg|insist),
    except (whatever|<glucose>|meter|strip|plan) ..3 say,
    except (i|we) (would|do)? <filler>? (think|believe|say|assume),
    except [<word>] ... <comma> so
  # To foretell one of these warns against a hazard: "a walk would make it worse".
  ill_effect: >
    (would|could|can) <filler>* (make !(a|an)|push|send|let|leave|cause), worse, worst, deeper, harder, against,
    down faster, at risk, in danger, except make ..3 (better|good|sense)
  told_or_allowed: <advice_before>, except (must|may|might|could) be <word>
  second_thought: >
    but, though, wrong, <negator>, <negator_after>, except so ..3 <word>, except no (need|danger|harm),
    except but? <small_print>
  # These take nothing back.
  small_print: >
    be careful, take (care|it (easy|slow)), go (easy|slow), do not (worry|panic|stress), not <word>? medical advice,
    no (<recheck>|repeat|risk|cause)

  # --- Additions to english.yaml. An order stays one after "so", "though" and "after that".
  negator: except in [no] time
  advice_after: >
    be <filler>* (a|an|another|the|one) <filler>? (<praise>|effective|natural|quick|fast|fastest|tasty|sure)
    (way|remedy),
    do the trick, (will|can|should) (give <word> ..2 (boost|lift)|speed up <owners> recovery|do the same),
    works just (as|the same), be sufficient,
    can <filler>* be (ignored|dismissed|disregarded|muted|silenced|swiped)
  # "Unfit to drive" and "withdraw from the race" warn against it.
  negating_verb: withdraw from, pull out of, drop out of, unfit (to|for)
  goes_on: except [<comma>] so
  dependent: except <comma> [though] <comma>, except ^ [after] (that|this)

  # --- Advice is shown as unchecked when it has a `home_remedy`, an `unknown_remedy`, or none of `known_step`.
  known_step:
    - <low_step>, <high_step>, <recheck>, <takes_it>, <slow_food>, <sweet_food>, <eating>, <low_hazards>, <alarms>,
      <medicine>, <no_step_needed>, <all_clear>, <vague_steps>, <glucose>, <lows>, <highs>, <glucose_value>,
      <into_mouth>, <stopping>, <negating_verb>, <refer_verbs>, <clinicians>, <close_by>, <awake>, <nothing_to_do>,
      <warning_signs>, <waiting>, <put_off>, <once_recovered>, <silent>, <vehicles>, <accounted_for>, <others>, plan,
      know, routine, give it <number>, get on with
    # These go on from a step before.
    - (it|them|that|those|him|her|another|more|again|a second|the same) (up|off|over)? (<now>|$), ^ <word> <now>? $
    # First aid.
    - rest, sit, lie down, feet up, stay, stop, wait, breathe, breath, rouse, side, position, airway, collar, floor,
      shade, seat, chair, bench, sofa, comfortable, somewhere safe, calm, reassure, cuddle, hug, worry, panic, hurry,
      act, step (away|back|out|outside), turn off, unlock, door, key, taxi, cab, bus, train, ride, oral, mouth
    # Watching, and help.
    - repeat, watch, eye on, observe, confirm, find out, hear, expect, symptom, sign, meter, timer, time,
      log, note, record, document, chart, report, review, let (me|us|someone) know, help, company, adult,
      teacher, coach, school, bracelet, kit, supplies, bag, pocket, kitchen, fridge
    - glass, cup, carton, handful, sip, fill, some more, (take|have|eat) <number>,
      (wash|dry|clean) <owners> (hands|finger), proceed, continue, resume, start, back on, aim, steps, care, caution,
      attention, have a (good|great|nice|lovely) <word>
  home_remedy: >
    rub, massage, smear, inhale, sniff, soak, dab, smoke, supplement, herb, tincture, extract, cinnamon, vinegar, oil,
    salt, collagen, enema, make (yourself|him|her) (vomit|sick|throw up)
  unknown_remedy: >
    (<taking_in>|(<portions>|cup|glass|shot|dose|drop|mg|ml) of|<food> (with|<and>)|down with) (him|her)?
    (<object_start>|<number>|<plain_words>)* <unknown_thing>, ^ (a|some)? <unknown_thing> <modal> (help|lower|fix|cure)
  taking_in: <ingest>, take, have, mix, stir, add, dissolve, inject, apply, try
  # A word that no list holds, unless it only describes a known one: "a tall glass of water".
  unknown_thing: >
    !<past_form> <unlisted> !(<verb>? <object_start>|'s|(<unlisted>|<plain_words>)* (<food>|water|<high_step>))
  plain_words: >
    <portions>, small, large, big, light, extra, half, full, whole, regular, real, fresh, cold, warm, plain, quick, few,
    couple, little, handful, glass, cup, slice, piece, of, free, own, other, usual, local, cranberry, sparkling, skim,
    wholegrain, peanut, balanced
