# Words that several rule files share. docs/rules.md gives the syntax.
words:
  # --- Glucose.
  glucose: sugar, glucose, level, reading, number, bg, bgl, bs, cbg, sg, value, trend, forecast, sensor, line
  lows: low, hypo, hypoglycemia, hypoglycaemia, hypoglycemic, hypoglycaemic, too far, crash, lo
  highs: >
    high, hyper, hyperglycemia, hyperglycaemia, hyperglycemic, hyperglycaemic, elevated, spike, soar, sky high,
    (read|display|show|say) hi
  # Here "low" and "high" are not about glucose.
  other_levels:
    - (low|high) (carb|carbohydrate|fat|fiber|fibre|protein|salt|calorie|gi),
      (low|high) (impact|intensity|battery|confidence|risk|chance|five|key|spirits|time|school),
      (low|high) (in|on) (carb|sugar|fat|fiber|fibre|protein|supplies|insulin|strips)
    - (low|high) sugar (snack|drink|dinner|meal|food|option),
      (confidence|battery|risk|chance|odds|ketones|reservoir) ..5 be <word>? (low|high)
    - (low|high) (alert|alarm|kit|supplies|reservoir|point|end), high <digits> s
  low_word: <lows>, except <other_levels>
  high_word: <highs>, except <other_levels>
  under: under, below, beneath, less than, lower than, \<, ≤
  over: over, above, past, beyond, more than, higher than, exceed, >, ≥
  rises: >
    rise, climb !(down|out|off|into), increase, top !up,
    (go|head|trend|creep|drift|edge|move|shoot|come|come back|tick|inch|swing|get) (up|upward|higher)
  falls: >
    fall, drop, dip, decline, decrease, sink, slide,
    (go|head|trend|creep|drift|edge|move|come|come back|tick|inch|ease|slip|get) (down|downward|lower)
  stays: stay, remain, hold, hover
  in_range: (in|within|on) (your|his|her|the)? (range|target)
  range_words: target, goal, range, zone, limit, aim, safe, healthy, normal, ideal, threshold
  foretold: >
    expect, forecast, predict, project, likely, next, proj, soon, later, will, should, may, might, could, going to,
    heading, headed, on track, set to, ahead, coming, due !to, possible, possibility, rule out, toward, towards,
    trending, →
  recheck:
    - check, recheck, test, retest, scan, rescan, measure, remeasure, reassess, repeat the (measurement|reading),
      look again, another look, finger prick, fingerstick
    - finger stick, fingerprick, prick, (new|another|fresh|repeat|second) the? (reading|bg|cbg|glucose),
      look at ..2 (sensor|reading|number|meter|cgm|app)

  # --- Numbers.
  number_words: >
    one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen,
    seventeen, eighteen, nineteen, twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety, hundred, dozen
  number: <digits>, <number_words>
  clock: /\d\d?:\d\d/
  large_number: /[7-9]\d|\d\d\d+/
  approximately: about, around, near, roughly, approximately, approx, nearly, almost, close to, just, a, the, ~
  mg_dl: mg/dl, mg dl, mgdl, mg per dl, milligrams per deciliter
  mmol_l: mmol, millimoles
  percent: \%, percent, per cent, pct
  minute: minute, min, mins, m
  # After a number, these say that it is neither glucose nor insulin.
  measures: >
    <minute>, hour, hr, hrs, h, second, sec, day, week, month, year, am, pm, a.m, p.m, o'clock, gram, g, gm, carb,
    calorie, kcal, cal, oz, ounce, cup, glass, liter, litre, ml, step, mile, km, meter, metre, feet, foot, degree, f, c,
    °, lb, pound, kg, time, st, nd, rd, th, bpm, point, reading, window, k, breath, yard, mm, ish
  # Before a number, these say the same.
  numbered_things: >
    call, ring, phone, text, room, type, page, step, route, extension, ext, ward, floor, bed, bay, nhs, age, aged,
    rule of, pressure, a1c, hba1c, egfr, \$, £, libre, omnipod, day, week, version, tip, option, minimed, stage,
    count to, grade, year
  prepositions: >
    with, for, at, in, on, to, from, by, about, into, near, over, under, during, through, around, without, per, than,
    beside, inside, above, below, between, across, within, towards, toward, next to, close to, such as, before, after,
    until, while, like

  # --- People.
  clinicians: >
    doctor, doc, dr, gp, physician, clinician, nurse, endocrinologist, endo, diabetologist, specialist, consultant,
    educator, pharmacist, prescriber, provider, dietitian, dietician, team, clinic, hospital, practitioner,
    professional, midwife, pediatrician, paediatrician, surgeon, cardiologist, dsn, cde, pcp, hcp, obstetrician, ob,
    nephrologist, oncologist, anesthetist, anaesthetist, psychiatrist, geriatrician, internist, medic, chemist,
    nutritionist, cdces, diabetes people, registrar, attending, md, helpline, diabetes line, advice line, on call,
    out of hours, surgery
  owners: your, her, his, their, my, our, the, <word> 's, its
  plans:
    - (care|treatment|action|diabetes|sick
      day|correction|dosing|insulin|written|usual|existing|current|prescribed|agreed|school|management|own|personal)
      (plan|rule|chart|guidance|instruction|order)
    - (high|highs|hyper|hyperglycemia|hyperglycaemia|hypo|hypoglycemia|hypoglycaemia|low|ketone|dka) (blood)?
      (sugar|glucose)? (plan|rule|guideline|pathway|routine|steps)
    - <owners> (plan|instruction), (drug|ward|clinic 's) chart,
      (steps|advice|guidance|rules|instructions|sheet|leaflet|card|what) (that)? <owners> <word>? <clinicians>
      (gave|give|told|taught|showed|advised|set|wrote|recommend|agreed),
      plan (for|from) (high|low|your|his|her), your <word>? <highs> plan, medical advice, the label, protocol, dmmp,
      standing order
  refer_verbs: >
    telephone, whatsapp, buzz, update, ask, talk, speak, discuss, consult, call, phone, ring, contact, message, text,
    email, tell, mention, check with, chat, reach out, bring up, check in with, work with, inform, notify, get in touch,
    page, bleep, alert, see, get hold of, word with, raise this, raise it

  # --- Additions to the lists of english.yaml.
  reader: u, mum, mom, dad, resident, student, child
  verb: >
    act, affect, alert, bleep, bounce, break, brush, chug, collect, contain, crunch, dance, deactivate, dig, dip,
    dissolve, down, drag, drift, freeze, glug, go on, guess, gulp, handle, happen, hike, hover, indicate, inform, kick,
    lack, lasts, lay, match, mow, munch, neck, nibble, page, peak, pedal, predict, prefer, proceed, project, refill,
    reflect, remain, require, scoff, shovel, signal, slow, soak, sound, speed, sprint, stretch, swig, telephone, top,
    operate, train, trend, warrant, weigh, except [exercise] (bike|class|session|ball|mat)
  negating_verb:
    - abandon, abort, blame, call off, call it a day, confiscate, decline, desist, discontinue, discourage, easy on,
      end, halt, hide, hold, interrupt, pass on, pull in, pull over, relinquish, remove, renounce, replace, rest from,
      rule out, scrap, rebook, rearrange, sit out,
      swap, switch from, terminate, time off, trade, turn down, wait for
    - (step|come|climb|hop|jump|stay|keep) (off|out of|out from|away from),
      (keep|take|pull|get|bring|sub) <word> (off|out of|away from), excuse <word> from
    - except (not|never) [wait to], except would [blame], except [decline] (to|from) <approximately>? <digits>,
      except (the|at|by|to) <word>? [end], except [end] (up|near|at|around|of), except not be? [rule out],
      except hold (on|out|steady|him|her|it|..2 (pace|hand|ready)), except remove ..2 (sensor|alarm|alert)
  negator: >
    in lieu of, little (purpose|point|sense|need|benefit|value|reason), except [no] objection,
    except [not] be a bad idea, except ^ (could|can|would) [not] you
  negator_after:
    - (another|some other) (day|time|night), rain check, be for later, off the (table|menu|cards|agenda),
      too (slow|slowly|risky|dangerous), (bad|poor|wrong|worst|terrible) (idea|choice|move|thing|fix)
    - (will|would|can|could|may) <filler>* (slow|block|mask|hide|deepen|worsen|choke|spoil|ruin|do more harm),
      except what [be left],
      (will|would|can|could) <filler>* (drag|push|send|drive|pull|take|drop|make) <word> ..2 (lower|higher|further|too
      low|climb|spike)
  called_off: >
    <word>? (postponed|cancelled|canceled|deferred|contraindicated|prohibited) $, not (today|tonight|now|yet) $
  advice_before:
    - (he|she|patient|pt|this|that|it|<capitalised>|^) <filler>* (needs|requires|warrants), deserve, earned,
      (should|must) (ask|call|check|contact|drink|eat|follow|give|offer|ring|test|treat),
      (let|have|get) (him|her|them) <base_form>, (could|can|would) not you, (i|we) (counsel|propose|prescribe)
    - (fine|okay|ok|safe|good|clear|cleared|free) (to|for), good <word> to, (room|headroom) for, no objection,
      by all means, (at liberty|advisable|permissible|desirable|preferable|not be a bad idea) to,
      little (purpose|point|sense|need|benefit|value|reason)
    - (should|must|may|to) <filler>* [be (given|offered|fed|allowed|sent|left)], be to (receive|have|take), treat with,
      (treatment|counsel|suggestion|recommendation|tip) is, (response|course|remedy|treatment) ..9 is (an|a|to)
  advice_after:
    - (may|can|could|need) <filler>* be <filler>?
      (given|taken|offered|eaten|drunk|continued|resumed|postponed|omitted|stopped|left)
    - be <filler>* (permitted|permissible|necessary|encouraged) $,
      be (a|an|the) (suitable|effective|sound) (way|remedy|treatment|choice)
  # A chart's notes have no verb, and are no orders: "Physio due", "Pt sleeping".
  remark: >
    <word> (<past_form>|due|over|done) $, ^ (pt|patient|resident) (<ing_form>|<past_form>|asleep), except tough it out
  condition: except <object_start> [till]
  emoji: /[🌀-🫿]/
  late_clause: >
    (him|her|it|low|high) [just] &<base_form> <verb>, (since|as|if) it is <word> [&<base_form> <plain_verb>],
    [<emoji>] &<base_form> <verb>, whatever <subject> (say|show|read) [&<base_form> <verb>]
  function_word: <number>
  after_a_verb: it ($|<prepositions>|<time>), (off|up|down) with <object_start>
  time: school, work, class, asap, stat, afternoon, noon, overnight, lunchtime, teatime
  filler: >
    straight away, right now, promptly, urgently, asap, hurry, quick, love, hun, mate, by all means, therefore, thus,
    accordingly, consequently, nevertheless
  past: this morning, last evening, logged, last (admission|visit|episode), except (for|until|till|later) [this morning]

spellings: {
  mightn't: might not, ya: you, y'all: you, hes: he is, shes: she is, theres: there is, thats: that is, w: with,
  abt: about, wanna: want to, gotta: have to, xtra: extra, dinnae: do not, thy: your,
}
forms: {
  leave: left, be: "been, being", pee: pee, feed: fed, sit: sat, ride: rode, sink: sank, slide: slid, dig: dug,
  dose: dosing, go: goes, lie: lies, jelly: jellies, baby: babies, glass: glass, dress: dressing, bed: bed,
}
