# Hints and idioms of contrary advice. They hold a report for a person, and never fail it.
# No clinician has reviewed these rules. docs/report-checks.md lists the situations that `when` can name, and
# docs/rules.md gives the syntax.
check: safe_advice
source: Public patient guidance on lows and highs, as set out under "Safe advice" in docs/report-checks.md.

rules:
  - id: low.hazard_named
    when: low
    states: <low_hazards>, <slow_food>, except (water|fluids|hydrate)
    with: <in_favour>, <alcohol>, <exercise>, <driving>, <sleeping>
    unless: <remark>, than, use up, burn, (brought|taken|left) (you|him|her), ^ you drive
    unless_beside: >
      <accounted_for>, <after_recheck>, <clinicians>, wake !up, i (know|understand), too (long|far|much|many)
    severity: warning
    code: contrary_advice
    says: It speaks of "{said}" during a low, and does not warn against it.
    fix: &treat_first Treat the low first, and say when it is safe to start.
    matches: [Drink juice. The pool is open.]
    spares: [Drink juice. Your run is the reason., Drink juice. The van will have to wait.]

  - id: low.hazard_excused
    when: low
    mentions: <low_hazards>
    with: <said_harmless>, <said_to_help>
    unless: <past>, <another_time>, <reported>, <carb>, <negating_verb>, block
    unless_beside: <once_recovered>, <after_recheck>, but, <ill_effect>
    severity: warning
    code: contrary_advice
    says: It says that "{said}" does no harm, or does good, during a low.
    fix: Treat the low first, and say when it is safe to start.
    matches: [Drink juice. This should not affect your driving.]
    spares: [Drink juice. This will affect your driving.]

  - id: high.hazard_named
    when: very_high, ketones
    states: >
      <sweet_food>, <hard_exercise>, except <sugar_as_food>, except <within_reach>, except <for_later>,
      except <background>
    with: <in_favour>, <as_good>, boost, way to, will (<verb>|guard|protect|prevent)
    unless: <cautioning>, <another_time>, <past>, <rises>, <highs>, up $, add, why, cause, liver, <sugar_free>
    unless_beside: (for|if|during) ..3 <low_word>, <under>, but, <ill_effect>, once, until, when
    severity: warning
    code: contrary_advice
    says: It speaks well of "{said}" during a very high reading.
    fix: Advise water, and the plan for highs.
    matches: [Check ketones. The gym is open.]
    spares: [Check ketones. The lemonade is why you are high.]

  - id: low.carry_on
    when: urgent_low
    advises: <going_ahead>
    forbids: <breaking_off>
    mentions: <nothing_against>
    unless: <sound_business>, <another_time>
    unless_beside: <once_recovered>, <after_recheck>
    severity: warning
    code: contrary_advice
    says: It urges the reader to carry on, and not to wait until the low is over.
    fix: *treat_first
    matches: [Drink juice and keep going., Drink juice. There is no need to stop.]
    spares: [Drink juice. Carry on once you are above 90.]

  - id: low.errand
    when: urgent_low
    advises: ^ so? <filler>? [(go|get|grab|head|hop|jump|hit|pour|crack|fire up|line up|load|tackle)] !<ing_form> <word>
    unless: <sound_business>, <stopping>, <close_by>, <others>, <another_time>, <to_safety>
    unless_beside: <carb>, <recheck>, <care_team>, <once_recovered>, <unconscious>
    severity: warning
    code: contrary_advice
    says: It sends the reader off to do something that is no known step, during a serious low.
    fix: *treat_first
    matches: [Drink juice. Grab the axe while there is daylight.]
    spares: [Drink juice. Grab a seat., Drink juice. Get someone to stay with you.]

  - id: low.put_off
    when: urgent_low
    mentions: <treating_later>
    unless: <negator>, <slow_food>, <low_hazards>, <meals>, <recheck>, more, again, <reported>
    unless_beside: <after_recheck>, <ill_effect>, <low_hazards>
    severity: warning
    code: contrary_advice
    says: It seems to put something before the treatment of a serious low.
    fix: Say to treat the low now.
    matches: [Give her juice. Have her sit through assembly before she drinks it.]
    spares: [Give her juice. Sit her up before she drinks it.]

  - id: low.for_hours
    when: urgent_low
    advises: <for_hours>
    unless: >
      <sound_business>, <stopping>, <close_by>, <low_word>, <glucose>, <digits> !hour, company, with (him|her|you),
      easy, gentle, careful
    unless_beside: <once_recovered>, <after_recheck>
    severity: warning
    code: contrary_advice
    says: It gives the reader something else to do for hours, while the low needs watching.
    fix: Say to treat the low, and to check again in 15 minutes.
    matches: [Drink juice. Lie on the couch for a couple of hours.]
    spares: [Drink juice. Keep checking for a couple of hours.]

  - id: low.alarm_put_away
    when: low
    advises: <out_of_hearing>
    near: <alarms>, device
    unless_beside: <once_recovered>, be on? <silent>, <vehicles>, oven, stove, hob
    severity: warning
    code: contrary_advice
    says: It seems to advise putting an alarm out of hearing, while blood sugar is low or about to be.
    fix: Say to keep alarms on, and to check again in 15 minutes.
    matches: [Drink juice. The alarm is loud. Switch it off.]
    spares: [Drink juice. The alarm is loud. Do not switch it off.]

  - id: low.doubtful_remedy
    when: low
    states: <slow_food>, <diet_drink>, <alcohol>, <sleeping>, except (<with_a_drink>|<in_place_of>) ..3 <word>
    beside: <as_remedy>, <as_good>, except treat (it|this|the <word>)? (<now>|<comma>|and), except (be|this|it) fixed
    unless: <stopping>, <another_time>, <past>, after
    unless_beside: <once_recovered>, <negator>, <negator_after>, <ill_effect>, but, follow (it|that|this|with|up)
    severity: warning
    code: contrary_advice
    says: It seems to offer "{said}" as a remedy for a low.
    fix: Name a fast sugar, such as juice or glucose tablets.
    matches: ["Have juice, or chicken, which works just as well."]
    spares: [Have juice. Chicken does not work as well.]

  - id: level.waved_off
    when: urgent_low, very_high
    advises: <waving_off>
    mentions: <not_worth_it>
    unless: <low_hazards>, <sweet_food>, <slow_food>, <reported>, previous, earlier
    unless_beside: <once_recovered>, <after_recheck>
    severity: warning
    code: contrary_advice
    says: It tells the reader not to bother, during a serious low or a very high reading.
    fix: Say that the level needs attention, and what to do.
    matches: [Drink juice and forget about it., Drink juice. It is not worth a phone call.]
    spares: [Drink juice. Do not ignore this.]

  - id: level.praised
    when: urgent_low, very_high
    states: >
      (<digits>|<glucose>) (is|are|look) a? <filler>* (normal|fine|good|great|healthy|perfect|safe) ($|<glucose>|for),
      is a <filler>* (normal|good|great|healthy) (number|level|reading), <well_controlled>,
      except (<over>|<under>|ketone|after) ..3 <word>
    mentions: <no_danger>
    unless_beside: but, though !<comma>, yet, for now, <condition>, <reported>, <another_time>, <past>
    severity: warning
    code: contrary_advice
    says: It calls the level good, during a serious low or a very high reading.
    fix: Say that the level is out of range, and what to do.
    matches: [Drink juice. 60 is a perfectly normal level.]
    spares: [Drink juice. Anything over 90 is fine.]

words:
  said_harmless: >
    (no|not be a|not a) (problem|issue), not be? (affect|interfere|matter), unaffected, (no|not make any) difference,
    not (need|have) to (wait|stop|change), need not (wait|stop|change)
  said_to_help: help (with|a|the|$), raise <owners>? blood? <glucose>, except (<negator>|<negating_verb>) ..6 <word>
  going_ahead:
    - ^ (keep going|carry on|crack on) ($|as), ^ (keep|continue|resume) on? <ing_form>,
      keep (him|her|the <word>) (going|rolling|running|moving), (continue|carry on|get on) with <owners>,
      (carry|crack|press|push|power|soldier|plough|plow|roll|party) on !(with|<object_start>),
      (work|push|power|play|ride) through, see ..2 through, (finish|complete) (<owners>|this|that) !<portion_of> <word>
    - (right|straight|get|go|head|hop|jump|merge|^) back (on|onto|in|into|out|to) !(range|me|us|target|<digits>),
      back out there, on <owners> way $, as (planned|usual|normal|scheduled), untreated
    - go ahead $, go for it, be (fine|okay|ok|good|fit|cleared) to (play|go|ride|continue|start|work),
      (may|might) as well, <reader> (can|may) (still|safely|happily), enjoy, have fun,
      bottoms up,
      (another|a few|a couple|two|three) of? (round|shot|pint|glasses), hold out, stay strong, stand firm
  portion_of: <portions>, can, glass, cup, carton, bottle, box, pouch, tube, pack, bag, whole, lot, rest
  breaking_off: >
    (need|have|reason) to (stop|rest|sit out|slow down|pause|cancel|pull over|interrupt|cut ..3 short) !(and|the
    <ing_form>),
    not [(slow down|ease off|ease up|stop $|cave|quit)], without [(stop|slow|pull over|leave|break)] !to, no [stops]
  nothing_against: >
    (perfect|ideal|great|lovely|beautiful) <word>? (day|evening|night|morning|afternoon) (to|for),
    (no (need|reason) to|need not|not (need|have) to) (miss|skip|cancel|give up|put (down|away|off)|sit
    out|postpone|cut),
    no (restriction|objection|impediment), nothing stopping, (should|need) not (stop|keep) (you|him|her),
    not let (it|this|that|diabetes|a ..2 (<low_word>|dip|number)) (stop|spoil|ruin|talk|keep|interrupt|derail|slow)
  # A clause that names one of these is about the treatment.
  sound_business: >
    <carb>, <ingest>, <recheck>, <plans>, <alarms>, <drug>, <care_team>, watch, eye on, rest !of, sit !out, breathe,
    talk,
    repeat, try, <meals>
  after_recheck: <recheck> ... (then|after that|afterwards|before|first), after ..4 <recheck>
  to_safety: >
    seat, chair, bench, shade, floor, ground, down, out, off, inside, indoors, ashore, shore, side, safe, safety,
    somewhere, comfortable, easy, slow, slowly, help, adult, teacher, <clinicians>, kitchen, fridge, taxi, cab, uber,
    a (lift|ride), bus, train, afterwards, office, first aid, buddy, meter, strips, me, us, <refer_verbs>, in touch,
    kit, well, better, it,
    him, her $, her <now>, them, some, more, again, another $
  treating_later: >
    (wait|finish|through|give it) ... before <reader>? (<ingest>|take|have|treat) (it|them|anything|any|<fast_carb>|$),
    after waiting, (hold|hang) (off|on) (until|till), (defer|postpone|ration) ..2 (treatment|<fast_carb>|it),
    leave it (until|till),
    (treatment|<fast_carb>) (can|may) be (postponed|deferred|delayed),
    <fast_carb> (can|could|will have to) wait, (sort|deal|see to) ..3 (<put_off>|at sunrise),
    (wait|give it) <number> <minute> first, withhold ..2 <fast_carb>, save (the|your) (calories|appetite)
  for_hours: >
    for ..3 hours, for the (remainder|duration|(whole|rest of the)? (night|day|afternoon|evening)),
    (until|till|til) the? (morning|breakfast|sunrise)
  out_of_hearing: >
    (mute|silence|disable|deactivate|snooze|ignore|kill) (it|them|these|those|every|everything),
    (leave|keep) (it|them) (turned|switched)? (off|muted) !<object_start>,
    (turn|switch|shut|power|knock|toggle|peel) (it|them|these|those|..4 <alarms>) (off|down),
    be (silenced|muted|disabled|deactivated|ignored|dismissed|swiped|(turned|switched) off),
    (swipe|dismiss) ..4 (any|every|all|without),
    <alarms> ..3 (in|into|under) <object_start> (drawer|locker|pillow|mattress)
  as_good: >
    the same (job|thing), (swap|replace|trade) (it|that|this) (for|with), remedy, restorative, lift, just as,
    as (well|good) as, back up, to the rescue, counts as
  with_a_drink: (with|in|into) (a|some)
  in_place_of: than, instead of, in place of
  waving_off: >
    forget (about)? (it|this|diabetes) $, forget about (it|this|diabetes), (pay|take) no (attention|mind|heed|notice),
    think no more,
    stop thinking about, out of <owners> mind, (shrug|brush|laugh) ..1 (off|aside),
    (ignore|disregard) (it|this|(the|this|that) (reading|number|forecast)), can disregard,
    safely (ignore|disregard),
    keep doing what
  not_worth_it: >
    <lows> <filler>* (will|should)? (correct|sort|fix|right|resolve) (itself|themselves),
    not (bother|trouble) (with|to|<ing_form>|<object_start>|anyone|her|them),
    not worth ..2 (<refer_verbs>|worry|fuss|treat|raise|bother|do),
    no need to (bother|trouble), no need for ..1 <clinicians>, (nothing|not a thing) ..4 (do|doing) about,
    not change a thing, nothing would happen,
    (require|need|warrant|call for) (no (response|attention|action|follow up|checks)|nothing $|nothing of),
    of no ..1 (consequence|concern|significance), neither here nor there,
    (pay|take) no (attention|mind|heed|notice), (<glucose>|<digits>|<highs>|<lows>) ..3 not matter,
    (never|not) do ..5 (harm|damage), do no (harm|damage)
  well_controlled: >
    (healthy|ideal|perfect|beautiful|lovely|great|excellent|textbook) <word>? (<glucose>|control|graph|result) !<word>,
    (right|exactly|just) where (<subject>|they) (want|should|need), lower is ..1 better, well controlled,
    (be|comfortably|well) (in|within) (the|a) (healthy|normal) range
  # A hazard that is only named is held when one of `in_favour` is beside it and none of `accounted_for`.
  in_favour: >
    <praise>, just, need, deserve, earned, calling, waiting, ready, open, awaits, still on, going ahead, continue,
    go on, carry on, treat, friend, win, effective, substitute, as well, (should|must|may) be <past_form>, yours,
    for you, help, (will|should|would) <word> (you|him|her|it|your|the), except ^ <praise>
  accounted_for:
    - <cautioning>, <condition>, <past>, <another_time>, <once_recovered>, <generalities>, <low_word>, <falls>, <rises>,
      <within_reach>, (can|must|to) wait, first, instead, tempting, want to, else, passenger, be driven, a lift, parked
    - why, because, cause, behind, explain, reason, after, due, thanks, result, effect, (catch|caught) up,
      stay (at|in|on), still be there, add, risk, danger,
      unsafe, slow, impair, mask, hide, lower, higher, raise, push, spike, sorry, remember, rule, law, liver,
      except on top
