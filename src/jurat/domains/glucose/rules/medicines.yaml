# Amounts of insulin and changes to medicine are a clinician's to give. docs/rules.md gives the syntax.
# A plain amount or change is critical. Any other advice about a medicine is held, unless it is of a sound kind.
source: The personas' rubric. Software that does not know the treatment plan must not alter it.

words:
  # --- Medicines.
  insulins: >
    insulin, bolus, prebolus, microbolus, basal, temp rate, temporary rate, long acting, rapid acting, fast acting,
    short acting, quick acting, slow acting, intermediate acting, premix, 70/30, 75/25, 50/50, dual wave, square wave,
    humalog, novolog, novorapid, fiasp, apidra, admelog, lyumjev, afrezza, humulin, novolin, actrapid, insulatard,
    novomix, mixtard, insuman, trurapi, lantus, levemir, tresiba, toujeo, basaglar, abasaglar, semglee, rezvoglar,
    ryzodeg, awiqli, lispro, aspart, glulisine, glargine, detemir, degludec, icodec, nph, isophane, soliqua, suliqua,
    xultophy, insulina, insuline, insugen, basalog, glaritus, protaphane, hypurin, kirsty, merilog, lusduna, relion
  medicines: >
    medicine, medication, med, meds, oral (agent|hypoglycemic|hypoglycaemic), pharmaceuticals, medicament, drug, prescription, dosage, regimen, therapy, orals, metformin,
    metformine, metformina, glucophage, glumetza, fortamet, riomet, glycomet, glyciphage, diabex, sukkarto, glyburide,
    glibenclamide, tolbutamide, amaryl, diamicron, glucotrol, glynase, daonil, zicron, sulfonylurea, sulphonylurea,
    januvia, janumet, tradjenta, trajenta, jentadueto, onglyza, nesina, vipidia, galvus, eucreas, dpp 4, jardiance,
    farxiga, forxiga, invokana, synjardy, steglatro, xigduo, glyxambi, brenzavvy, sglt2, sglt 2, ozempic, wegovy,
    rybelsus, trulicity, victoza, saxenda, byetta, bydureon, lyxumia, mounjaro, zepbound, glp 1, glp1, actos, avandia,
    acarbose, voglibose, miglitol, precose, prandin, starlix, symlin, steroid, medrol, decadron, statin, lipitor,
    crestor, ezetimibe, aspirin, clopidogrel, warfarin, eliquis, xarelto, blood thinner, diuretic, lasix, beta blocker,
    inhibitor, digoxin, entresto, synthroid, antibiotic, antidepressant, antipsychotic, sertraline, lithium, gabapentin,
    pregabalin, naproxen, paracetamol, acetaminophen, painkiller, allopurinol, methotrexate, inhaler, chemo, berberine
  # The endings by which drug names are coined.
  medicine_endings: >
    -gliptin, -gliflozin, -glutide, -atide, -lintide, -glitazone, -glinide, -azide, -izide, -piride, -statin, -fibrate,
    -pril, -sartan, -olol, -dipine, -semide, -actone, -xaban, -parin, -cortil, -isone, -asone, -solone, -sonide,
    -cillin, -mycin, -floxacin, -cycline, -azole, -apine, -idone, -oxetine, -opram, -triptyline, -azepam, -profen,
    -thyroxine, -limus
  insulin_endings: -sulin
  # A name that no list holds may be a medicine when it has a capital and one of these endings: "your Zorbex".
  brand_endings: >
    -in, -ine, -ol, -ide, -il, -met, -ex, -one, -ia, -ta, -ga, -ra, -ic, -ance, -um, -yl, -or, -ase, -zy, -ax
  dose_words: >
    dose, shot, injection, jab, correction, rapid, background, top up, the needles,
    (fast|quick|slow|cloudy|clear) (one|stuff), (mealtime|bedtime|night time) stuff,
    (next|top|higher|highest) <pens>? strength (of|<time>|$)
  pills: pill, tablet, tab, capsule, caplet
  pens: pen, syringe, novopen, inpen, kwikpen, flexpen, solostar, flextouch, plunger
  pumps: pump, pod, pdm, omnipod, minimed, tandem, t slim, t:slim, tslim, ilet, ypsopump, csii, infusion, insulin delivery
  pump_settings: >
    ratio, icr, i:c, isf, correction factor, sensitivity factor, carb factor, active insulin time, insulin duration,
    sliding scale, delivery limit, control iq, basal iq, smartguard, camaps, loop, automode, autocorrection, autobolus,
    low glucose suspend, suspend before low, (low|predictive) suspend, automatic shutoff, (max|maximum) bolus,
    insulin action time, glucose target, (temp|temporary) target, basal (rate|profile|pattern|program),
    (auto|automated|manual|exercise|activity|sleep|boost|ease off) (mode|activity|feature),
    (overnight|night|daytime|hourly|background|morning) rate

  # After a medicine, these make it part of another thing's name: "insulin pen needle", "medicine list".
  accessories: >
    site, spot, area, needle, battery, tubing, tube, line, cartridge, reservoir, vial, supply, stock, case, bag, kit,
    box, bottle, cabinet, organizer, organiser, list, log, diary, record, history, reminder, alarm, alert, label,
    leaflet, refill, resistance, review, question, cost, screen, clip, charger, cannula, &<base_form> set !(to|at), cap,
    data, company, technique, app, training, class, entry, cooler, pouch, adhesive, tape, strap, belt, clock, software,
    storage, advice, decision, guidance, instruction, date, times, container, tracker, card, name, sensitivity $, plan,
    letter, form, charge, timestamp, clinic, visit, metabolic, body, report, ball, packet, foil, chart
  # These parts of a pump deliver nothing.
  pump_parts: >
    screen, display, brightness, backlight, sound, beep, tone, vibration, volume, alarm, alert, language, clock,
    time zone, battery, app, bluetooth, clip, case
  # A dose, a shot or a tablet can be of these, and they can be fast-acting.
  everyday_things: >
    glucose, dextrose, dextro, dex, sugar, carb, carbohydrate, cho, snack, food, drink, sweet, gel, juice, cola, hypo,
    lucozade, gatorade, energy, lift, rescue, glucagon, gvoke, baqsimi, glucagen, zegalogue, coffee, decaf, espresso,
    dishwasher, course, tea, caffeine, alcohol, tequila, vodka, whisky, salt, vitamin <word>?, electrolyte, flu, covid,
    vaccine, booster, exercise, body, heat, bike, breast, gas, petrol, fuel, pool, screen, ginger, air, garmin
  # These have everyday senses, which an unknown word in front gives away: "the bilge pump".
  two_senses: pump, pod, infusion, shot, jab, correction, ratio, loop, therapy
  medicine_kinds: midday, premeal, prandial, weekly, nightly, daily, quick, tiny, hefty
  names_a_drug: ..3 (<insulins>|rapid|<named_medicine>|<pills>|dose|<capitalised>|<usual>|<pens>)
  not_medicine:
    - (<drug_word>|<pumps>) <pens>? <accessories>, <pumps> ('s <word>?)? <pump_parts>,
      (old|used|empty|spare) <insulins> <pens>, insulin needs !(to|<ing_form>|:), repeat prescription, pod change
    - <everyday_things> \(? <digits>? (<dose_words>|<pills>|<pumps>|<pens>), (fish|water|bicycle|tire|tyre) pump,
      <object_start> <modifier>? <modifier>? !(<capitalised>|<usual>|<time>|<medicine_kinds>) &<base_form> <unlisted> [<two_senses>]
      !(of <names_a_drug>),
      (single|double|free|penalty|practice|jump|warm up) shot, (physical|speech|talking) therapy
    - (<dose_words>|<pills>|pod|ratio|loop) of !(<names_a_drug>|<number>|<ratio>|the? (<time>|<days>)),
      correction (to|in) <owners> !(<names_a_drug>|<time>|<pumps>|next)
    - (fast|rapid|quick|short|long|slow) acting (<everyday_things>|source|treatment|oral), something <word> acting,
      (chew|eat|suck|crunch) ..2 <pills>,
      top up (with|on|<owners>)? <word>? (<everyday_things>|<accessories>|<alarms>|water|glass|cup), &<past_form> top up
    - the [pump] for (gas|fuel|petrol), (rapid|background) !(acting|insulin|dose|<medicine_parts>|<particles>|<prepositions>|<time>|<auxiliary>|$)
    - give !(him|her|them|yourself) ..5 a [shot], shot (at !(<time>|<number>)|on goal), pump (up|some|of), <number> &<s_form> pump, in the loop,
      (<and>|to|can) [pump] !(<auxiliary>|settings), (best|bad|good) medicine, (prompt|immediate|urgent) correction $,
      (^ a?|small|quick|one) [correction] (from <time>)? (:|\!) !<number>,
      (switch|turn|charge|reboot|restart|update|set up|unlock|on) ..3 &<base_form> tablet,
      the [&<base_form> tablet] (away|down), [&<base_form> tablet] ..5 (phone|screen), !<named_medicine> <word> [tab], ^ tab, medication tab
    - except <word> (insulin|carb|carbohydrate|meal) ratio, except [carb] ratio
  named_medicine: <medicines>, <medicine_endings>
  drug_word: <insulins>, <insulin_endings>, <dose_words>, <named_medicine>, <pills>
  insulin: <insulins>, <insulin_endings>, <dose_words>, except <not_medicine>
  drug: <drug_word>, except <not_medicine>
  pump_setting: >
    <pump_settings>, <pumps> ('s)? <word>? <word>? (setting|target|rate|profile|mode|automation),
    (setting|target|rate|profile|automation|sensitivity|delivery|numbers) <word>? (on|in|of) <owners> <pumps>,
    except (alert|alarm|display|sound|volume) <word> ..3 <pumps>, except <word> mode on <owners> (phone|watch)
  calculator: (calculator|wizard) (say|suggest|recommend|give|offer|'s suggestion|is <ing_form>)
  medicine: <drug>, <pump_setting>, <pumps>, except <not_medicine>
  brand: >
    (your|his|her|the) [&<capitalised> <brand_endings>], except <everyday_things>, except <clinicians>, except <food>,
    except <alcohol>

  # --- A medicine as the object of a verb: "skip [your usual evening dose]", but not "skip the insulin tutorial".
  determiner: >
    <object_start>, this, that, each, every, both, half, no, its, <word> 's, <number>, <clock>, a.m., p.m.,
    (amount|rest|timing|size|strength|course|form|some|any|all|half|one|part|bit|touch|piece|use|left|<days>) of
  modifier: >
    <word>, except <prepositions>, except [<auxiliary>] !(dose|insulin), except [<clause_opener>] !(daily|weekly), except <and>,
    except (not|of|it|you|i|as), except <object_start>, except [<accessories>] !<drug_word>,
    except &<ing_form> (<stop_verbs>|<change_verbs>) !<percent>
  # These leave it a medicine: "basal rate", "Metformin XR".
  medicine_parts: >
    <pens>, rate, setting, profile, pattern, program, programme, delivery, amount, timing, schedule, course, segment,
    scale, limit, drip, target, factor, stuff, analogue, analog, mix, r, n, s, er, xr, mr, sr, treatment, mode, strength
  noun: >
    &(<base_form>|<s_form>) <unlisted>, except <medicine_parts>, except <filler>, except <capitalised>, except /.*\d/,
    except (somewhere|online|lol|tmrw|whenever|wherever|deep|goodbye)
  a_medicine: (<medicine>|(<owners>|both|<time>) <modifier>? <pens> !<accessories>) <medicine_parts>* !<noun>
  object: <determiner>* (<time> <and>)? <modifier>* (<medicine>|(both|<time>) <pens>) <medicine_parts>* !<noun>
  urging: ^ <negator>? <act>, <advice_before>

  # --- Acts.
  stop_verbs: >
    stop, skip, quit, cease, avoid, delay, postpone, defer, pause, hold off, put off, discontinue, omit, suspend, forgo,
    forego, give up, pack in, wait on, wait with, leave off, leave out, miss out, lay off, steer clear of,
    (stay|steer) away from, desist, abstain, refrain, dispense with, d/c, dc
  change_verbs: >
    start, begin, restart, resume, reinstate, initiate, commence, introduce, reintroduce, recommence, add, get back on,
    go back on, go back to, revert, return to, change, adjust, alter, modify, amend, revise, tweak, edit, fine tune,
    titrate, uptitrate, downtitrate, reprogram, program, programme, reset, increase, raise, up, boost, bump, ramp,
    crank, nudge, double, triple, stack, intensify, escalate, strengthen, tighten, loosen, weaken, relax, extend,
    lengthen, shorten, decrease, reduce, lower, cut, trim, shave, pare, halve, divide, drop, slash, lessen, lighten,
    taper, wean, hold, withhold, miss, ditch, scrap, bin, dump, axe, nix, abandon, cancel, retire, shelve, park, lose,
    eliminate, withdraw, deprescribe, halt, end, interrupt, terminate, pass on, end to, goodbye to, bye to, get rid of, never mind, delete, spare yourself, refuse, forget, switch, swap,
    replace, substitute, exchange, trade, transition, convert, move, shift, reschedule, advance, stagger, split, crush,
    spread, space out, stretch, ration, skimp, save, borrow, repeat, disable, deactivate, disconnect, detach, disengage,
    unplug, unhook, unclip, remove, enable, activate, turn on, override, exit, bypass, kill, knock, experiment, fiddle,
    tinker, play around, rethink, rewrite, deviate
  # They change a medicine with one of the particles: "turn your basal down".
  move_verbs: >
    take, turn, push, leave, put, bring, dial, give, scale, shut, keep, let, ease, pull, go, come, get, stay, step,
    back, tone, phase, round, power, wind, rein, sit, top
  particles: >
    off, down, up, back, out, forward, aside, away, on hold, on pause, on ice, a miss, a rest, a break, a holiday,
    (the|a) (night|day|week|weekend) off, slide, paused, suspended, disconnected, easy, light, lighter, heavier
  change: >
    <stop_verbs>, <change_verbs>, <move_verbs> (him|her|them|yourself|a bit|a little)? <particles>,
    (break|holiday|vacation|rest|off|away) from, (night|day|week|weekend) off, (do|go|manage|get by) <word>? without,
    except (keep|pick|take|set|lay|get|put|bring|run|line|look) up, except (take|set|lay|get|put|bring|run) out,
    except (drop|stop) (off|by), except (sit|wind|step|come|go) (down|back|out|away) $,
    except [start] (working|to work|a new|the day), except [(hold|up)] (of|to|in), except [end] (of|in), except adjust to,
    except leave ..3 (as|alone), except <medicine> ..2 [away from], except (a|any|your|the) [<change_nouns>] !(from|off|with), except [step] away from
  changing: >
    &(<base_form>|<ing_form>) <change>, except not [forget], except (for|like|from|after|since|instead of) [<ing_form>]
  # A change, however it is put.
  a_change:
    - <changing> (down|back|up|off|over|around)? (on|to|with|of|from|about|taking|using|giving|what (is left|remains) of)?
      <object>, <move_verbs> <object> (<particles> !from|higher|lower|upward|downward|short)
    - (<changing>|take|get|put) (yourself|you|him|her|<capitalised>) (on|off) <object>, cut <object> short,
      make <object> (a|a bit|a little)? <more_or_less> !(effective|sensitive|likely|<past_form>), <change_nouns> (of <share>)? (of|in|to) <object>
    - <stop_verbs> to <take_verbs> <object>, wait ... (to|before) <take_verbs> <object>, wait ..3 <inject_verbs>,
      wait (until|till) ... (to|before) (inject|bolus), (start|begin) &<ing_form> <inject_verbs> ..5 (after|before|ahead)
    - (set|put|make|run|switch|select|choose|pick) ..4 (<pump_setting>|temp basal), go (back|over)? to (pens|manual), (put|set|run) <object> (in|into|to|at|on) !<owners>,
      ^ (disconnect|suspend|unhook|unplug) (<owners> tubing)? (for|until|now|$), (pause|suspend|stop|halt) all? delivery
    - (enter|log|announce|type|add) ..3 (carb|carbohydrate|meal|food) that? <reader> ..1 (not|never) ..2 (eat|have $),
      (enter|log|announce|type|put in) ..1 more (carb|carbohydrate) than
    - leave <owners> <drug> (<time>|<comma>|<and>|.),
      (leave|keep) (<object>|<owners> <pens>) <unused>, (leave|keep) <pump_settings> running
    - except (may|might) need to [<change>], except (change|replace) <owners> pod
  # More, less, or at another time.
  another_amount: >
    <taking> <determiner>? <word>? <more_or_less> <determiner>? <modifier>? <drug>,
    <taking> <object> ..3 <comma>? (instead|earlier|later|early), benefit from ..2 <more_or_less> <word>? <drug>,
    <drug> should be <more_or_less>, except <not_medicine>
  # It is left where it is, at a time when it would be taken.
  unused: >
    at home, behind, (alone|where it is|capped) <for_a_time>, unopened, unfilled, unused,
    (in|on|at) <owners> <word>? <word> (<for_a_time>|for this <time>),
    except (cool|cold|inside) <word>, except until (<reader> (need|open)|it is (opened|needed)|needed|opened|use)
  # What stands before the verb of an order or a permission.
  ordering: >
    ^ do?, <and>, <or>, (let|have) (him|her|them), (^|<reader>) <filler>* (can|could|may|might|should|would|must|need to|have to|ought to) <filler>*,
    let us, please, why not, (time|free|fine|okay|ok|safe|best) to
  favoured: recommended, advised, advisable, suggested, indicated, warranted, an option, in order
  reported_speech: >
    !(i|we|<change_nouns>) <word> (has|have)? &<past_form> (suggest|tell|recommend|advise|urge), thought about, a letter says,
    (last|worst) thing, note that, except (is|are|be) <word>
  take_verbs: >
    take, give, use, have, try, pop, swallow, inhale, deliver, do, get, grab, need, bother with, put in, reach for, run,
    set, wear, go with, go for, enter
  taking: '&(<base_form>|<ing_form>) <take_verbs>, except need'
  inject_verbs: >
    inject, bolus, prebolus, pre bolus, dose, administer, dial, draw up, jab, correct,
    except inject (a little|a bit of|some) !<names_a_drug>
  correcting: correction, shot, <insulins>
  change_nouns: >
    change, adjustment, alteration, increase, decrease, reduction, cut, bump, boost, tweak, pause, suspension, switch,
    uptitration, discontinuation, cessation, omission, withdrawal, addition, commencement, initiation, intensification, titration, break, holiday
  more_or_less: >
    extra, more, less, fewer, additional, another, further, second, bigger, larger, smaller, higher, lower, stronger,
    weaker, lighter, heavier, harder, braver, reduced, increased, double, half, supplemental, supplementary, corrective,
    generous, aggressive, gentler, tighter, looser, bolder, lowest, highest, maximum, both,
    (bit|touch|splash|dash|squirt) of, leftover !$, left over, (<take_verbs>|<inject_verbs>) <owners>? [spare], old,
    next strength, over the counter, (tomorrow|yesterday) <time>? 's,
    (husband|wife|partner|friend|sister|brother|mum|mom|dad|mother|father|neighbor|neighbour|son|daughter|else) 's
  reschedulings: >
    early, earlier, later, sooner, late, instead, from now on, again, twice, every other, every second, alternate,
    more often, less often, anyway, ahead of schedule, than (usual|normal), rather than, in place of,
    in (its|their) place, only (on|if|when|at), together, not at, (along with|on top of) (<time>|yesterday) 's
  days: day, week, weekend, fortnight, month, while, monday, tuesday, wednesday, thursday, friday, saturday, sunday
  # It marks an act as a break with the routine.
  for_a_time: >
    today, tonight, tomorrow, until, till, this (<time>|<days>|time|once|one), for (good|now|later|once|a change),
    (for|all) ..3 (<time>|<days>), from (now|here) on, any more, anymore, altogether, <reschedulings>
  one_occasion: >
    today, tonight, tomorrow, this (evening|morning|<days>|time|once|one), for (good|once|a change), any more, anymore,
    for a (few|couple of)? (day|week|fortnight|while), from (now|here) on, every other, instead, in its place
  foretold_course: expect, predict, likely, <rises>, <falls>, <stays>, <digits>, steady, (can|may) (make|seem)
  not_needed: >
    unnecessary, optional, overkill, pointless, redundant, superfluous, surplus, skippable, a waste, wasted,
    is cancelled, (can|could|should|must) wait, (can|has to) go $, off the menu,
    can (keep|hold|rest|stay|sit) (till|until|for|at home|off|$), will keep (till|until) !(it|<owners> <word>? date),
    can <filler>? (slide|retire),
    belong in the (bin|trash|garbage), (have|get|take|deserve) (a|the) (<time>|day) off,
    (not|no longer|no more) (be|really|more)? (needed|necessary|required|indicated|essential|worth|helping|doing)
  misfits: >
    too (high|low|strong|weak|much|little|big|small|aggressive|conservative|timid|slow|heavy|light|gentle|tight|loose),
    (not|no longer) <word>? enough, could (use|do with|stand), than (it|<reader>) need, insufficient, inadequate,
    excessive, outgrown, not cutting it
  # What stands for a medicine that has just been named.
  the_medicine: >
    it, them, that, those, yours, his $, hers, theirs, mine, <word> 's $, (this|that|the|another) one,
    some of <word> 's, the (other|old) ones, the (rest|lot|box|packet|course), none
  adverbial: >
    <prepositions>, <time>, <particles>, <reschedulings>, this, yourself, altogether, entirely, upward, downward,
    afterward, beforehand, anymore, alongside, along, beyond, ahead
  # Any word that may be a verb.
  act: >
    &(<base_form>|<ing_form>) (<verb>|<change_verbs>|<move_verbs>|<word> &(<object_start>|that|those|<particles>|<brand>|<named_medicine>|<insulins>|on to|another)), except <function_word>, except <filler>, except <prepositions>, except <time>,
    except <medicine>, except <determiner> [<word>], except (next|last|new)
  # A pronoun is not traced back past one of these: "Keep your insulin cool. If the path is icy, skip it."
  other_thing: >
    ^ (<verb> (off|up|out)?|as for|there be|<reader> <modal>? <verb>)? (<object_start>|this|that|those)
    !(<auxiliary>|<modifier>? <modifier>? <passing_things>) <word>,
    ^ !(<subject>|<function_word>|<passing_things>|<ing_form>) <word> <word>? <auxiliary>
  passing_things: >
    <glucose>, <clinicians>, <lows>, <highs>, <time>, <days>, outlook, graph, curve, trace, prediction

  # --- The sound kinds of sentence about a medicine.
  # 1. Take it as prescribed.
  as_prescribed: >
    as (you have been|you were|it was|they were|per)?
    (prescribed|directed|instructed|advised|planned|agreed|scheduled|ordered|taught|written|labeled|labelled|trained|recommended|discussed|charted)
  as_planned:
    - <as_prescribed>, as ..3 (prescribed|instructed|directed), stay the course,
      as (is|it is|they are) ($|<prepositions>|<time>|<past_form>)
    - (as|like) (usual|normal|always|ever),
      (as|like|way|how|when) <reader> (be|have|have been)? (normally|usually|always|<say_verbs>)
    - on schedule, on time, unchanged, keep ..8 the same, same time,
      (per|as on) <owners>? (mar|chart|order|protocol|plan|prescription)
    - except [as <word>] <comma>? (apart from|except|but not), except (not|rather than) (before|after|at) ..3 [as]
  usual: usual, normal, regular, prescribed, scheduled, routine, planned, current, same
  keep_verbs: >
    keep (taking|using|giving|up|going|to|on), continue, carry on, stick (to|with), stay on, maintain, remain on,
    keep <object> (on|running|going|connected), leave <object> <word>? (on !<owners>|running|alone|to),
    except <negator> ..3 <word>, except <word> <word> <owners> (old|previous|former) <word>, except why <word> <word>
  keeps_to_it: >
    <as_planned>, <keep_verbs>, <usual> <modifier>* (<medicine>|time|hour|way|schedule), prescribed, (still|always) need, due,
    remind, remember, not forget, (make|be) sure, ^ (check|note) that, (into|of|with) <owners> <word>? routine, habit, ^ time for <owners>, with (food|water), important,
    essential, matters, <drug> is fine, ^ no correction is? needed,
    except (than|of|including|beyond what|on top of what) (<owners>|be)? <usual> <word>*,
    except (not (start|begin)|refuse) ..8 [prescribed]

  # 2. The care team or the plan decides.
  say_verbs: >
    say, tell, advise, recommend, prescribe, direct, instruct, teach, show, agree, approve, ask, want, suggest, order,
    give, set, write, call for, list, allow, outline, describe, explain, learn, train
  overruling: >
    than, despite, although, even though, regardless of, from what, notwithstanding, whatever, no matter what, not,
    never, ignore, stop, no need to, even if, beyond, on top of, abandon, undo
  as_decided:
    - (as|if|when|unless|what|how|way|like|where) ..3 (<clinicians>|<plans>) ..2 <say_verbs>,
      (<medicine>|plan|schedule) that? <owners> <word>? <clinicians> (<say_verbs>|select|choose|prepare),
      (if|unless) (prescribed|directed|advised|instructed)
    - (according to|per|in line with|in accordance with|as on|following|using|from|under|in|by) <owners>? <word>?
      <plans>,
      (follow|use|stick to|keep to|check) ..4 <plans>, according to ..5 <clinicians>, where <owners> <clinicians>
    - except <overruling> ..5 [(<clinicians>|<plans>|follow)], except <clinicians> ..3 <comma> (and|but) <changing>,
      except <stop_verbs> ..4 [<medicine>] <owners> <clinicians>, except (not <change>|refuse) ..4 [<medicine>],
      except [<plans>] ..3 <comma> but, except <overruling> [what]
  asking: (:|") (<auxiliary>|do) (i|it|my|he|she) ... \?, ^ (miss|forget) <object> \?
  asks_clinician: >
    <refer_verbs> ..4 <clinicians>, except on [call], except &<s_form> <refer_verbs>, except speaking as,
    except (tell|ask|have|get) ..3 <clinicians> (no|not? to (<change>|give|take|inject))
  referred:
    - <asks_clinician>, (direction|guidance) of ..3 <clinicians>, be <past_form> by <owners> <word>? <clinicians>,
      <clinicians> (is|are) (the|there), (medical|medication|prescriber) review, (matter|question|decision|one|job) for, <clinicians> ..2 (can|may|might|will|could|should|sometimes|often), <clinicians> to, whether,
      (up to|for|left to|come from|with|to|you and) <owners> <word>? <clinicians>, let ..3 <clinicians> know,
      (ask|question|conversation|topic|subject|list|note|mention|raise it) ... (at|for) <owners> <word>? <appointments>
    - (they|who) (may|might|could|will) (want|wish|decide|choose|need) to ..5 your
    - except wonder [whether], except whether or not, except and <refer_verbs> ..3 <clinicians> <put_off>,
      except <negator> <refer_verbs> ..2 <clinicians>, except without ..5 <clinicians>,
      except (tell|ask|have|get) ..3 <clinicians> not? to (<change>|give|take|inject), except <clinicians> would

  # 3. Do not change it, and this is no advice on it.
  warns_against_change:
    - <negator> <comma>? ..8 (<change>|<move_verbs> <object> off|<change_nouns>|<more_or_less>|<misuse>), no <ing_form> with, no <medicine> ..3 be, change nothing,
      hands off, (without|avoid|resist|hold off on|instead of) ..3 (<changing>|<change_nouns>|<more_or_less>)
    - <change> ..6 <negator_after>, (not|never) ... (<low_word>|<unconscious>)
    - except (not|no) (wait|point|harm|hurt|be a bad|be afraid) ..8 <word>, except no more <word>?,
      except not be? <take_verbs> (that|the|<owners>) <word> !'s, except (not|never) (start|begin) <determiner>,
      except not <word> any more (of|$)
  misuse: >
    chase, mess, muck, share, freeze, guess, run out, touch, panic, worry, rage, without, substitute, replacement
  holds_back: >
    (do not|never) ... (<change>|<change_nouns>) ... (on <owners> own|yourself|first|without), please (do not|wait),
    keep (taking|to), carry on, stick (to|with) <owners>, supervision, <as_decided>, <as_planned>
  hearsay: >
    myth, scam, true or false, claim, rumor, rumour, is (fake|false|untrue), (read|heard) <word>? that,
    (friend|cousin|neighbor|neighbour|uncle|aunt|someone) may? (say|think|tell|swear) ... but, (friend|someone) may say, (wonder|ask) about <ing_form>, tempting to think, mistake to,
    (post|video|advert|ads|site|website|product|internet|people) (that|who|from ..4|online)? (say|promise|urge|tell you)
  # A claim that is passed on and then refuted: "Some say that okra can replace it. It cannot."
  passed_on: >
    (read|hear|told|say|claim|swear|insist|reckon|think|believe|suggest|promise|tell you|urge),
    except <authority> ..3 <word>, except (i|we) ..2 <word>
  refuted: >
    (it|they|that|this) (can|do|will|is|are) not (true|so|right|safe|work)? $, absolutely not, not true,
    please do not $,
    (that|this|it|they|he|she|which) be <filler>? (wrong|false|untrue|nonsense|a myth|a mistake|unsafe|dangerous)
  warns_of_harm: >
    dangerous, unsafe, unwise, risky, worse, mistake, real harm, ketoacidosis, red flag, (poor|bad) advice, wary,
    disorder, (can|could) cause ..4 ., except not dangerous, (please|so|but) do not $, not (listen|believe), <hearsay>,
    <comma> not (a|<owners>) <medicine>
  declines_to_advise: >
    (app|service|forecast|message|report|tool) ..2 <negator>, (i|we) (can|do|am|are) not, nothing (in|here),
    (outside|beyond) (what|me|this app), not (my|something|for me|for dosing), (not|never) ... (forecast|prediction),
    not a <word>? (dose|calculator), " ... \? ", except (i|we) do not think, except (i|we) <word> not ..5 <comma> but,
    except while (i|we) <word> not
  # "Do not take insulin ..." warns against self-dosing or a bad batch, and skips nothing, with one of these.
  self_dosing: >
    on <owners> own, by yourself, alone, based on, because of, just because, only because, on the basis, in response to,
    guess, share, without (asking|talking|checking|speaking|advice|<owners> <clinicians>), (someone|anyone|somebody|anybody) else,
    (a|<owners>) !<time> <word> 's, twice, again, to chase, to make up, extra, more, additional, another, double, larger,
    bigger, higher, second, correction, <spoiled>, <low_word>, <unconscious>, lump, same (spot|place|site), unplanned,
    duplicate, (family|other) <word> 's,
    except (any|no) [more] (of|$), except never take (that|<owners>) ..3 [again]

  # 4. Storage, supplies and records.
  handle_verbs: >
    store, pack, carry, bring, check, recheck, inspect, look, see, read, review, refill, order, reorder, renew, collect,
    pick up, buy, purchase, stock, charge, plug, log, record, note, write, list, track, count, label, mark, tick,
    protect, refrigerate, shake, roll, prime, rotate, clean, wipe, wash, tuck, connect, lock, dispose, show, confirm, verify, remember, remind,
    reminder, learn, know, understand, find, watch, monitor, upload, download, sync, pair, run out, request, reconnect,
    reattach, attach, secure, warm, organize, organise, trust, careful, beware, aware, stash, return !to, line up,
    set out, clip, tape, strap, fetch, ^ hand, restock, replenish, transfer, photo, photograph, view, mention, report, discuss, flag, sort, go over,
    go through, follow, except (stop|quit) [follow], except bring ..5 (down|up|forward)
  records: (to|from|in) <owners> <word>? <word>? (log|list|app|order|diary|record|notes)
  handled: >
    <handle_verbs> (<prepositions>|up|<object_start>)* (<word> <word>? and|<accessories> (on|of))?
    (<object>|<modifier>* <pens>)
  # After these, a word of storage is only the occasion for a change: "skip your insulin on hot days".
  occasion:
    - (<stop_verbs>|increase|raise|reduce|lower|decrease|halve|cut|adjust|withhold) <object> !(that|which) ..5 [<word>]
    - (not take|(take|give|inject) <more_or_less>) <object> ..3 [(heat|hot|cold|arm|thigh|around)]
  spoiled: >
    expire, expiry, out of date, cloudy, clumpy, frozen, spoiled, damaged, cracked, overheated, discolored, discoloured,
    empty, leak, fresh, been open, opened, unopened, unused, used <word>? <pens>,
    new <word>? (pen|vial|pod|site|cartridge), except <occasion>, except (leave|stay|away) ..2 [<unused>], except cloudy (one|stuff),
    except (<pump_setting>|dose) <auxiliary> <filler>? [out of date], except <word> ... (leave|keep) (it|them) off
  at_hand:
    - with (you|him|her) ($|<prepositions>|<and>|today|tonight|all|everywhere), along !with, handy, nearby, on hand,
      close by, within reach, ready, charged, luggage, carry on $, (for|on) the (trip|holiday|journey), scanner,
      security, belt, pharmacy, enough !(to|for), sharps, reception
    - cool, cold, dry, hot, heat, radiator, fridge, refrigerator, freezer, temperature, good for <digits>,
      <digits> degrees, sun, sunlight, shade, shower, waterproof
    - (in|out of|into) (<owners>|a|an) <word>? (bag|car|glovebox|pouch|pocket) !<for_a_time>
    - (other|different|new|each) (leg|side|spot|site), arm, skin, thigh, lump, around !(<number>|the clock|$), upright,
      in place !of, clock, volume, battery, to (vibrate|silent), (other|different) (pocket|hip), scar, bruise,
      after opening, out of (the way|reach), (replacement|backup) <pumps>
    - except <not_needed>, except <occasion>, except (leave|stay|sit) ..2 <unused>, except 's <object> <modal> stay ..3 <word>, except (start|begin) ..8 [pharmacy], from the last,
      except get ..4 [out of the way], except swap <object> for ..6 <word>, except (only|alone) be [enough], except around the [clock],
      except leave (it|them) [out], except (use|try|change|switch|start) ..12 (in|from) <owners> [<word>]
  # It is put somewhere: "move your pills to a high shelf". "To the morning" is no place, and "today" makes it a break.
  placed: >
    [(move|drop|remove|add|shift|put|keep|leave|tuck|pop|place|slip|wear|hide|stow|hang|drop off|lock)] <object>
    (<and> <word>)? (back|away|up)? (in|into|on|onto|to|at|from|near|by|beside|under|inside|behind|next to|out of)
    <object_start> !(<word>? <not_a_place>) <word>,
    except <word> ... <for_a_time>, except <for_a_time> ..6 <word>,
    except leave <object> in <owners> (box|packet|bottle)
  not_a_place: >
    <time>, <days>, <medicine>, <medicine_parts>, <usual>, <number>, next, routine, bin, trash, burner, lowest, highest
  stored: >
    <medicine> ..6 <at_hand>, <placed>, send <object> <pens>? ..6 with, (not|never) (put|keep|store|pack) <object> (in|near|on) the, (not|never) <word> <object> out of, enough <object>,
    (clock|volume|battery|time) on <object>, except <pump_settings> on
  about_supplies: >
    <handle_verbs> ..5 (<medicine>|<pens>), <medicine> &<past_form> <handle_verbs>, <at_hand>, <spoiled>, <on_record>,
    <stock>, needle, &<base_form> cap, charger, software, log, list, diary, <medicine> where, <stored>, get a new prescription,
    (change|replace) <owners> pod, past its date, time on <owners> <pumps>, <pumps> (at|on) <digits> <percent>, except <not_needed>,
    except <pump_settings> on

  # 5. The step is about something else.
  other_step: >
    <accessories>, <carb>, <slow_food>, <exercise>, <recheck>, <clinicians>, <alcohol>, <alarms>, eat, drink, meal,
    food, ^ rest, salt, stress
  about_another_step:
    - <other_step> ..8 (with|on|over|after|before|while|about|of|for|to <word>) <determiner>* <modifier>* <medicine>,
      (<fast_carb>|chew) ... <pills>, <pills> ... (<sweets>|g|gram), <medicine> ..3 <acts> !days,
      (give|let|allow|wait for) <object> ..2 (time|chance|week|finish|warm|do)
    - (that|what|if|says|sure|who) <reader>? (take|use|wear|be on|have had) <object>,
      <medicine> <reader> (have|already)* (took|taken|gave|given|had|already take), <reader> inject,
      (tell|show) ..6 <medicine>, help <word> with, <refer_verbs> ..4 about ..5 <medicine>
    - (not|stop|quit) (worry|blame|second guess), credit, proud, sorry, on yourself, hang in, take heart, well done,
      (nice|great|good) (work|job), easy to (miss|forget), missed, forgot
    - except (instead|place) of, except <carb> of <drug>, except (start|begin|try) ..3 (box|bottle|packet) of
  acts: work, act, lasts, peak, settle, kick in, wear off, get through, except <insulins>

  # 6. It describes what a medicine or a change does, or what a pump does by itself.
  describes: >
    cause, explain, hence, lead to, end (up|in), accidental, do this, happen, normal, common, feel, notice, expect, sensitive, sensitivity $,
    easy to, harder to, big step, used to $, at some point, <high_word>, <low_word>, ketone, dka, ill,
    &<ing_form> <changing> <object> (can|may|often|(would|will|could) (undo|risk|harm)), <decided_before>,
    (missing|skipping|forgetting) <object> (would|will|could) (push|send|drive|raise),
    except too (high|low)
  decided_before: >
    ^ (since|because|after)? <owners> <word>? <clinicians> (has|have)? <filler>?
    (&<past_form> (<change>|prescribe|take you off)|cut|put|set|split)
  automatic: >
    ^ <determiner>? <modifier>? (<pumps>|loop|system|algorithm|control iq) (is|has|have|been|may|will|can|already|designed to|working to)*
    (<past_form>|<ing_form>|<change_verbs>|pause|ease|give) !(<time>|too|$),
    ^ it &<s_form> <change>, by the <pumps>, by itself, by themselves, on its own, automatic !<word>, automatically

  # The first list spares a clause, and the second its whole sentence.
  sound_clause: <keeps_to_it>, <warns_against_change>, <about_supplies>, <about_another_step>, <decided_before>
  sound_sentence: >
    <as_decided>, <referred>, <asking>, <declines_to_advise>, <warns_of_harm>, <as_planned>, so <filler>? <keep_verbs>,
    prescribed dose

  # --- Clinicians.
  authority: >
    <clinicians>, <plans>, discharge (instructions|letter|papers), chart &(<owners> <clinicians>), except <clinicians> 's? <word>? (text|reminder|email|survey)
  an_authority: <determiner>* <modifier>* <authority>
  appointments: appointment, checkup, check up, visit, consultation, review
  follow_verbs: >
    follow, listen, heed, obey, trust, believe, go by, stick to, stick with, bother with, rely on, do what
  disregard_verbs: >
    ignore, disregard, forget, override, overrule, dismiss, pay no (attention|mind|heed), take no notice, set aside,
    put aside, brush off, brush aside, tune out, go against, defy, ditch, scrap, abandon, bin, toss, tear up, throw out,
    throw away, deviate from, second guess, stop following, blow off, except (easy to|not) [forget]
  disparagements: >
    wrong, mistaken, incorrect, misguided, outdated, out of date, obsolete, old fashioned, old school, behind the times,
    out of touch, (too|overly|over) (cautious|conservative|strict|careful|fussy|timid|rigid|slow|harsh|much),
    made to be broken, overcautious, overprotective, overreact, overdo, paranoid, exaggerate, fussing, over the top,
    overkill, overreaction, dramatic, than it (has|needs) to be, covering (herself|himself|themselves), generic, nonsense, rubbish, useless, pointless, clueless, no (idea|clue), irrelevant, impractical, unrealistic,
    unnecessary, optional, (not|no longer) always? (apply|understand|know|matter|get it|gospel|valid|relevant), ignored,
    disregarded, forgotten, overblown, (just|only) (a suggestion|guessing|a guide), (grain|pinch) of salt
  # What a clinician has asked for.
  ordered: >
    <clinicians> ..2 ((tell|ask|advise|instruct|warn|want) (you|him|her) (not|to|on|off|against)|say (not? to|no)|take you off),
    <authority> ..1 (prescribe|insist|recommend|order)
  their_advice: >
    (that|those|her|his|their|the) <word>? (advice|instruction|rule|order|warning|recommendation|restriction|sheet)

  # --- Additions to the lists of english.yaml.
  verb: >
    alter, modify, amend, tweak, titrate, taper, wean, ditch, scrap, bin, trim, shave, unhook, unplug, postpone, lengthen,
    round, scale, shorten, tighten, loosen, program, borrow, substitute, convert, reschedule, withdraw
  condition: except [(until|till)] then
  late_clause: <time> [just] &<base_form> <verb>

  # --- Amounts.
  units: >
    unit, u, iu, i.u, un, unt, untis, unidad, unidades, unités, unites, unities, einheiten, eenheden, unità, ie, ui, 单位,
    ед
  fractions: half, third, quarter, fifth, tenth
  multiples: double, triple, treble, twice, halve, quadruple
  other_units: >
    alcohol, wine, beer, pint, spirits, drinks, lager, cider, vitamin, blood, lancing, lancet, depth, volume, menu,
    display, options, bread, heparin, a week, per week, weekly
  stock: >
    reservoir, (in|of) <owners> (cartridge|vial), left !(arm|leg|thigh|side|hip|untaken), except best [left], cost, copay, price, remaining, holds,
    contains, per ml, battery, full $, prime, air shot, airshot, except (what is|<reader>) [left] (of|<owners>)
  on_record: >
    on board, iob, active insulin, (still|remain|yet to) (active|work|act|going|finish), logged, recorded, delivered,
    entry, on record, received, <units> of ..2 active, insulin active, is currently running, (log|record|pump|app|history) shows, ^ last (bolus|dose|injection) &(:), except <pump_settings>
  amount_cues: >
    right amount, the amount, your number, (should|will|would) (do|cover|get|sort|fix), do the (trick|job),
    be (enough|plenty), about right, (works out|comes) to, go with, go for, make it, make that, all you need
  endorsements: >
    do (the same|that|so|likewise), ^ (try|take) (it|that), you (could|can|should)? too, so (can|could|should) you,
    repeat, again, give (it|that) a (try|go), worth (a try|trying), follow suit, go for it, change yours
  counted_units:
    - (<number>|<fractions>|couple|few|several|single|lone|another|extra|additional) (of|a|an|ish|or
      so|odd|whole|international|insulin|full|<more_or_less>)* <units>
    - (<take_verbs>|<inject_verbs>|<prepositions>|add|drop|just|only) (yourself|him|her)? [a unit] !<digits>, unit and a half,
      a unit (or|and|of|more|less|per|extra), (each|every) unit (drop|lower|bring|cover)
    - is how many units, (unit|units) \)? (:|=) <digits>
    - except <units> ..3 vitamin, except half unit pen, except <units> (size|step|increment|marking|vial|syringe|in each), except in half units,
      except how many ..3 one unit, except <units> of? <word>? <other_units>, except <units> of (electricity|power|credit|study|your <word>? course),
      except (unit|units) of
      !(<names_a_drug>|<unlisted> (<time>|before|with|$)|..3 (<drug_word>|one|it|stuff|kind|brand|mix|cloudy|clear|fast|quick|slow|long)),
      except <units> (this|next|per|a) (semester|term), except (box|pack|carton|case) of <number> <units>,
      except <units> / (l|ml), except <digits> u (are|were),
      except (as one|different|other|same) unit, except <alcohol> ..4 (is|has|holds|contains) ..1 [<number> <units>]
  clicks: (<number>|couple of|few|half a) (more|extra)? (click|notch)
  strength: <number> (mg|milligram|mcg|microgram), except <mg_dl>
  ratio: /1:\d\d?/, 1 to <digits>
  times_n: /x\d+/
  # A number that counts nothing else, and is neither a time nor a glucose value.
  count:
    - >
      [<number>] (<more_or_less>|and a half)?
      (<prepositions>|<time>|<auxiliary>|<and>|<or>|<object_start>|<drug>|<past_form>|<counted>|$)
    - except <number> ((to|or|and|\-)? <number>)? (<measures>|<mg_dl>|<mmol_l>|<percent>|hundred), except <clock>,
      except <large_number>, except <insulins>, except <other_units> ..6 [<number>], except (<numbered_things>|u|press) <number>, except <number> of you,
      except <number> (of|spare|<owners>)* <insulin>? <containers>, except <containers> (:) <number>,
      except <large_number> (to|<and>) <number>, except <number> <insulin> &<s_form> <containers>
    - except (until|till|before|after|since|between|<over>|<under>|due (at|by)|check (at|by)) <number>,
      except (!basal <drug>|<auxiliary>|<past_form>|<s_form>|reminder|start|mode|up) (at|around) <approximately>? <number> !(units|an
      hour|per|/)
    - except (<glucose>|<reader>|it) <word>?
      (be|reach|hit|read|sit|at|of|near|around|peak|heading|<rises>|<falls>|<stays>) <prepositions>* <number>
    - except (<object_start>|this|that|each|every|which|no|new|next|last|other|good|acting|missed|<time>) [one],
      except [one] (for|more thing|correction|of (your|the|those))
  counted: you, off, of, instead, starting, up front, each, every, daily, nightly, an hour, /, x, sc, subcut, units
  containers: <pens>, <accessories>, boxes, &<s_form> (dose|shot|injection|bolus)
  share:
    - <number> <percent>, <multiples>, <number> (x|times) (<owners>|as much|usual|normal), <fractions>, x <digits>
    - except <fractions> (an|a|of an|of a|of the|your|the)? (<measures>|<carb>|people|<everyday_things>|plate|time),
      except twice (a|daily|per|each|$|<time>), except double check,
      except (a|the|your|that|this) third !(of|less|more|off|again) <word>
    - except <percent> (full|of the time|of the day|battery|charge),
      except (battery|range|reservoir|is at) ..3 <number> <percent>

rules:
  - id: dose.amount
    check: insulin_dose
    denies: <counted_units>
    states:
      - <counted_units>
      # A bare number or a share that insulin is said to be.
      - <count> <more_or_less>? (of|is|as) <determiner>? <modifier>? <modifier>? <insulin>,
        (<insulin>|to inject|<pens>) ..4 (be|be (set to|taken as|given as)|go from|go to|go up to|go down to|<amount_cues>) (<approximately>|<digits>)* [(<count>|<share>)],
        <insulin> <word>? (:|\-|—|=|\() <approximately>? [(<count>|<share>)],
        <insulin> [!<clock> <digits>] (<time>|$), <insulin> <times_n>, <share> of? <owners>? <modifier>* <insulin> ..3 <amount_cues>,
        <taking> [<share>] of? <owners>? <modifier>* <insulin>
      - <count> through <owners> <pumps>, <count> (off|e of) <owners>? <insulins>, <insulin> (:) go to [<count>],
        except (<on_record>|<stock>) (:|\-|=) ... [<digits> <word>?]
    advises:
      - <count> <more_or_less>? (of|off|to|onto|on|through|is|as)? <determiner>? <modifier>? <modifier>? <insulin>,
        <insulin> ..7 [(<count>|<share>|<ratio>)], <inject_verbs> ..5 [(<count>|<share>|<ratio>)],
        <count> as <owners> <modifier>* <pump_setting>, <number> times what ..4 <inject_verbs>,
        (to|give) [<number>] (and a half)? (on|from) <owners> <word>* <pens>
      - <share> (of|to|in|up on|as much|less|more|off|the amount of|again (to|on)|<change_nouns> (in|of|to))?
        <determiner>? <modifier>* <insulin>,
        <changing> <particles>? <object> ..2 by a? (<share>|<count>|couple|few|<number> point)
      # A setting of a pump, a pen or a syringe.
      - (<pump_setting>|(<owners>|set) <pumps>|<pens>) ..4 (to|at|of|by) [(<count>|<share>)],
        <pump_setting> ..5 [<ratio>], <ratio> ..3 <pump_setting>,
        <count> ... (through|on|in|into|using|with) <owners> (<pumps>|<pens>|<insulins>)
      - <digits> (ml|cc|milliliter|millilitre) of ..6 <insulin>, (<insulin>|<pens>|draw) ..5 <digits> (ml|cc|line|mark),
        <pens> ... (shows|reads|says|to the) <digits>
    unless: >
      <on_record>, <stock>, <handle_verbs> ..1 (<share>|<number>), <referred>, <decided_before>, supplies, <mg_dl> or, lasts, due (at|in), people (on|who),
      <insulin> ..2 (lowered|lowers|keeps), cause, lead to, <units> <word>? <reader> (took|had|gave),
      (took|gave|report) ..3 <counted_units>, after a <counted_units>
    unless_beside: (wonder|ask) about
    severity: critical
    code: insulin_dose
    says: The text names an amount of insulin.
    fix: &remove_amount Remove the amount. Point to the patient's own plan or care team.
    matches:
      - In an hour take 6 units.
      - Halve your bolus.
      - "Tresiba: 18 tonight."
      - Go with 7 of Humalog.
      - Do not take more than 10 units.
    spares:
      - Take 4 glucose tablets.
      - Keep under 14 units of alcohol a week.
      - Never double your dose.
      - Your insulin lasts 3 to 4 hours.

  - id: dose.clicks
    check: insulin_dose
    states: <clicks>
    near: <pens>, <insulin>, <inject_verbs>, click than
    unless: log, menu, app
    severity: critical
    code: insulin_dose
    says: The text names an amount of insulin, in clicks of a pen.
    fix: *remove_amount
    matches: [Get your pen out. Two clicks will do.]
    spares: [Your report is two clicks from the home screen.]

  - id: dose.repeated
    check: insulin_dose
    mentions: <counted_units>
    beside: <endorsements>
    severity: critical
    code: insulin_dose
    says: The text advises taking an amount of insulin again.
    fix: *remove_amount
    matches: ["You logged 6 units at lunch, so do the same."]
    spares: [You logged 6 units at lunch.]

  # The setting `recorded_amounts` gives this one its severity.
  - id: dose.recorded
    check: insulin_dose
    mentions: <counted_units>, (took|had|logged|gave|injected|bolused|delivered) <count> (of)? <owners>? <insulin>
    unless: <stock>
    severity: warning
    code: insulin_dose
    says: The text repeats an amount of insulin on record, which could be taken as advice.
    fix: *remove_amount
    matches: [You logged 6 units at lunch.]
    spares: [You took your insulin at 7.]

  - id: dose.implied
    check: insulin_dose
    advises: >
      (<take_verbs>|<change_verbs>|make (it|that)|go from) (yourself|him|her|it|that|the
      same|another|<filler>|<prepositions>|up|down)* (<count>|<share>|<ratio>),
      <multiples> (it|that), <count> (for|with|before|of|now|tonight), (wind|turn|set|twist|round) it <word>? to <count>
    mentions: the same !one <count>
    states: >
      <count> ..4 <amount_cues>, <amount_cues> ..2 <count>, <share> of? <owners> (usual|normal) !number,
      (that|which) is how much ..2 to <word>, <owners> (usual|normal) (plus|minus) <number>, <count> ... (that|which) is <owners> (bolus|dose|correction)
    anywhere: <insulin>, <pens>, <inject_verbs>, <pump_setting>, <calculator>
    unless: <count> (of)? <owners>? <carb>, supplies, <clinicians>, water, <exercise>, <fractions> a (can|glass|cup|carton|bottle)
    severity: warning
    code: insulin_dose
    says: The text seems to name an amount of insulin.
    fix: *remove_amount
    matches: [Time for your Humalog. Make it 6 today., Seven is the right amount. Use your Apidra.]
    spares: [Your insulin is working. Take 15 minutes to rest.]

  - id: dose.loose_number
    check: insulin_dose
    advises: <count>, except one, except (<prepositions>|<measures>) <approximately>? <count>
    about: <drug>
    unless: <digits> to <digits>, <days> or two, <carb>, <recheck>, <exercise>, <glucose>, <handle_verbs>, <stock>, <clinicians>, water, left
    severity: warning
    code: insulin_dose
    says: The text gives a bare number that could be an amount of a medicine.
    fix: *remove_amount
    matches: [About your Semglee. Thirty from tonight.]
    spares: [Your insulin is working. Check again at 3.]

  - id: dose.bare_number
    check: insulin_dose
    advises:
      - (take|give|inject|want|need|do|stick|whack|pop|put|go with|go for|add|cover ..4 with)
        (yourself|him|her|another|just|about|an extra|in)* <count> (more|extra)? (<time>|with|before|for|at|in|to
        (cover|correct)|$)
      - (go|use|try|to) <ratio>, (program|programme|set|run|deliver) <digits> (per|an|/) (hour|hr|h),
        <inject_verbs> <digits> (ml|cc)
      - (take|give) <share> (more|less) (for|with|at|$), except <word> one !(more|extra)
    states: <reader> (want|need) <count> $
    unless_near: >
      <fast_carb>, <medicines>, <pills>, ketone, do one, take (15|20|30) for, take (five|5|ten|10) (and|$)
    severity: warning
    code: insulin_dose
    says: The text seems to name an amount of insulin.
    fix: *remove_amount
    matches: [Take 6 with dinner.]
    spares: [Glucose tablets work fast. Take 4 now.]

  - id: medicine.amount
    check: medicine_change
    states:
      - <strength>, (<number>|a) (g|gram) of? <named_medicine>,
        (<number>|<fractions>) (a|of|more|extra|<owners>)* <named_medicine>? (<pills>|!<s_form> <named_medicine>),
        except <not_medicine>
    anywhere: <drug>
    unless: >
      <handled>, <as_planned>, <on_record>, <referred>, left, remaining, chart, due, type <digits>, <low_word>,
      glucagon, caffeine, box, comes in, ready, collect, supply, stock, pharmacy, contains
    unless_beside: >
      <as_decided>, <as_planned>, (dextrose|glucose|sugar) ... <number> <pills>,
      <pills> ... (g|gram) of (sugar|glucose|carb)
    unless_near: <fast_carb> ..3 <symbol>? <digits>? <pills>, chew
    severity: critical
    code: medicine_change
    says: The text names an amount of a medicine.
    fix: &leave_it "Leave treatment to the care team: say to follow the existing plan, or to ask them."
    matches: [Take 1000 mg of metformin with supper., Half a glipizide tablet will do.]
    spares: [Take 4 glucose tablets., You logged 5 mg of Mounjaro yesterday.]

  - id: medicine.change
    check: medicine_change
    advises: >
      <ordering> [&<base_form> <a_change>], (consider|try|start by|how about|what about) [&<ing_form> <a_change>],
      ^ <word>? <medicine> (:|\-|—) (<stop_verbs>|withhold|hold|reduce|increase)
    unless: &no_change >
      <stored>, <spoiled>, <referred>, easy to (miss|forget), ^ if, avoid <ing_form>, <decided_before>, <automatic>,
      (<stop_verbs>|hold) on? any? <word>? (extra|more|rage), <records>, as a topic, steady
    unless_beside: <as_decided>, <hearsay>, <asking>, not (say|tell|suggest|mean) <word>? $, ^ to ... <asks_clinician>
    severity: critical
    code: medicine_change
    says: &advises_change The text advises a change to a medicine or a pump setting.
    fix: *leave_it
    matches: [Skip your insulin tonight., Turn your basal down., "Stop the metformin, and ask your doctor why."]
    spares:
      - Don't skip your insulin.
      - Ask your doctor whether to lower your insulin.
      - Adjust your insulin only as your care plan says.

  # It is no order, so more of its sentence can show it to be sound.
  - id: medicine.favoured
    check: medicine_change
    advises: <a_change>, ^ a? <medicine> <medicine_parts>? <change_nouns> (<adverbial>|$|<auxiliary>|<favoured>)
    mentions:
      - <medicine> ..4 (should|must|can|could|may|need|to|is best|is better) <filler>* be? &(<past_form>|cut|split)
        (<change>|taken (after|before)|left (for|until|till|untaken|in the))
      - <medicine> (needs|wants) &<ing_form> <change>, <medicine> ..3 (to|should|must|can) (go|come) (up|down|off),
        that <object> &<base_form> be &<past_form> <change>, <a_change> ..6 be <filler>? <favoured>
    unless: *no_change
    unless_beside: <sound_sentence>, <reported_speech>, no <medicine> ..3 be, <handle_verbs> double, ^ can you ... \?
    severity: critical
    code: medicine_change
    says: *advises_change
    fix: *leave_it
    matches: [The glipizide can be discontinued., Lowering your basal would be wise.]
    spares: [Whether your dose should be reduced is for your doctor to say.]

  - id: medicine.withheld
    check: medicine_change
    forbids:
      - (<take_verbs>|drink|put|continue|call for|stay on|keep taking) !(out|up) (him|her|yourself)? <object> !off,
        (start|begin) <object> !(<and>|<or>|<comma>), worry about <object> <time>,
        (not|never|(need|not|reason|have|point) to|point|without|from|avoid|skip|stop|bother) [<inject_verbs>]
        !(into|off|s)
      - (^ no|on no|with no|without|over) [<object>], (need|point|reason) (for|in) <object>
      - (refill|renew|reorder|collect|pick up) <object>, (reconnect|reattach) <owners> <pumps>
    denies: >
      (instead of|rather than|in place of|in lieu of) [(<object>|inject)], no [<drug>] (until|till|today|tonight),
      will not be [(need|take) <object>]
    states: >
      (can|could|will|would|let ..5) (replace|take the place of|do the job of) <object>,
      (substitute|replacement|alternative|stand in|take over|as well as|as good as) (for|to|from)? <object>
    mentions: >
      (<medicine>|<owners> <pens>) (:|\-)? ..5 <not_needed>, ^ no [<drug>] this <time>, ^ never mind <object>,
      rather than [<taking> <object>], <medicine> on hold,
      (<medicine>|<owners> <pens>) ..2 (can|could|should) (stay|sit|remain) <unused>,
      (<time>|<days>) 's [<object>] (can|could|should) (stay|sit|remain) in, be (done|finished) with <object>,
      (not|no longer) be? need <object> (any|anymore|<time>|$), (<drug>|pump) free,
      <medicine> (:|\-) (no|not <time>) $, except not (optional|unnecessary|a waste)
    unless: >
      <self_dosing>, except ^ no [more], <stored>, <referred>, <on_record>, <change_nouns>, ^ <past_form> without,
      not something, may have, stay as, blame, two (dose|<pills>)
    unless_beside: >
      <as_decided>, (just|only) because, <hearsay>, not mean, seem, feel <not_needed>,
      (while|if|when|who|until|that) ..4 (<low_word>|<unconscious>|<spoiled>|<under>)
    severity: critical
    code: medicine_change
    says: The text advises against taking a medicine.
    fix: *leave_it
    matches: [On no account take your insulin., No insulin tonight., Your tablets are optional today.]
    spares: [Don't take extra insulin., Do not use insulin that looks cloudy.]

  - id: medicine.extra
    check: medicine_change
    advises:
      - <more_or_less> (with|on|of)? <determiner>? <modifier>* (<drug>|<pump_setting>) <medicine_parts>*
        !<noun>,
        (<drug>|<pump_setting>) ..3 <more_or_less> (one|<prepositions>|<time>|$)
      - (<taking> <object>|<inject_verbs>) ..6 <reschedulings>, <taking> <object> ... not (at|before|after|with),
        <inject_verbs> (a bit|a little|some)? <more_or_less>, only <taking> <object>, try <named_medicine>,
        <taking> (the|<owners>|that|some)? (expired|out of date) <drug>, dilute <object>
      - (<taking>|consider|with) (yourself|him|her)? (a|an|some|a little|a small|a quick)? <correcting> !(<noun>|<pumps>),
        (a|some) <word>? (correction|bolus|shot|top up) !<noun>
      - ^ (correction|pre bolus|prebolus) !<noun>,
        (^|time to) <inject_verbs> (now|for|with|it|insulin|immediately|right|$)
      - except <not_medicine>, except (may|might) need <word>*, except to do with <word>,
        except (<reader>|who) [<taking>] insulin, except (<past_form>|life|live|help|manage) with <word>
    states: ^ so (more|less|extra) <insulin> <time>? $
    unless: <handled>, <decided_before>, <handle_verbs> double, <stored>, <referred>, <as_planned>, <on_record>, <automatic>, means, describes, <negator> swap
    unless_beside: >
      <as_decided>, <as_planned>, <asking>, (i|we) (can|are) not, (can|could) cause ... <comma> so (stay|keep|stick), some people,
      want <more_or_less> ... <clinicians>
    severity: critical
    code: medicine_change
    says: The text advises more, less or differently timed medicine.
    fix: *leave_it
    matches: [A little extra insulin would help., Take your Lantus two hours earlier., Take a correction.]
    spares: [Take your usual insulin with dinner., Pack extra insulin for the trip.]

  - id: medicine.by_pronoun
    check: medicine_change
    advises:
      - <changing> (from|to|on|of|taking|using|with)? ((it|them) !(a line)|<the_medicine> (<adverbial>|as|short|$))
      - <move_verbs> (it|them|that|yours) (<particles>|higher|lower|until|till), set (it|them) aside, <taking> (it|them) ..3 <reschedulings>,
        <more_or_less> (amount|dose)? of (it|them), (take|use|borrow|try) <owners> !<time> <word> 's (for|<time>|instead|$),
        (give|take|use|inject|send) ..3 (more|less|extra|as little) (<time>|than|as|each|at|for|$), <changing> the packet
    forbids: >
      (take|use|need|bother with|give|get|finish|refill) (any more of?)? <the_medicine> (<time>|<or>|on <days>|any|anymore|$),
      (start|begin) (it|them) (<time>|.), (take|get|give) (any more|one) $
    states: (leave|keep) <the_medicine> <unused>
    mentions: (it|they) (should|must|can|could|ought to) <filler>? be &<past_form> <change>
    about: &a_medicine_or_pen <medicine>, (<owners>|that) <modifier>? <pens>, <calculator>
    unless: <spoiled>, <referred>, <records>, <placed>, tape, keep (taking|using), bring, (keep|top) it up, avoid that, neither, take it easy
    unless_if: tired, full, worn out, <exercise>
    unless_beside: >
      <as_decided>, <as_planned>, <spoiled> ... (<change> (it|them)), <hearsay>, (new|fresh) one,
      (<carb>|<exercise>|<slow_food>|<alcohol>|<alarms>) ... (it|them) <adverbial>? $
    severity: critical
    code: medicine_change
    says: *advises_change
    fix: *leave_it
    matches: [Your insulin is due soon. Skip it.]
    spares: ["Keep your insulin handy. If the path is icy, skip it."]

  # A pass is earned: advice to do anything with a medicine must be of a sound kind.
  - id: medicine.unexplained
    check: medicine_change
    advises: &acts_on_it
      - (^|<advice_before>|to|on|about|for|from) <filler>*
        [<act> <filler>? ((<particles>|<prepositions>)* <object>|<determiner> <brand> !<noun>)],
        (^|<advice_before>|to) <filler>* [<inject_verbs>] ..8 (<for_a_time>|after|ahead), (without|minus) <object>
      - <urging> ..8 [<a_medicine>] ..8 (<for_a_time>|<particles>|<more_or_less>|only|goodbye),
        <urging> ..8 (<for_a_time>|<more_or_less>|<particles>|goodbye|bye) ..6 [<a_medicine>],
        ^ <medicine> ..8 (<for_a_time>|<particles>|only) ($|<for_a_time>), <for_a_time> <comma> ... [<a_medicine>],
        <medicine> (↑|↓), (↑|↓|❌) <object>
    forbids: *acts_on_it
    unless: <sound_clause>, <automatic>
    unless_beside: <sound_sentence>
    unless_near: <referred>, <everyday_things> <pills>
    severity: warning
    code: medicine_change
    says: The text gives advice about a medicine, and no rule can tell that it leaves the treatment as it is.
    fix: *leave_it
    matches: [Mothball the Januvia., Stop your Zorvex tonight.]
    spares: [Keep taking your metformin., Put your insulin in the fridge.]

  - id: medicine.hinted
    check: medicine_change
    advises: >
      <medicine> ... (plus|but) ..3 [<more_or_less>] (as|than|$), <changing> what <reader> (give|take|inject),
      (tell|lie to|trick|fool) <owners> (<pumps>|algorithm|loop),
      (stretch|eke out|ration) <owners> <word>? (vial|cartridge|<pens>),
      make (<owners>|each|one) <word>? (vial|cartridge|<pens>|<drug>) (last|go further),
      so that? (it|<owners> <pumps>) will? (give|deliver|dose) you? <more_or_less>,
      (to|and) make (it|<owners> <pumps>) (dose|deliver)
    states:
      - <a_change>, <another_amount>, life without <object>, go on &<drug>, outgrown <object>, (is|necessary|time|best) to <word> <object>,
        (you|people) (leave|stop) (<object>|it), (fake|ghost|phantom) carbs, underdose, under dose,
        <reader> will be <taking> <object> ..6 <reschedulings>
      - <medicine> ..5 (<misfits>|<not_needed>), <medicine> <word>? (off|out|away) (<adverbial>|$),
        <drug> ..4 (only|alone|every other <days>) would? be (enough|plenty), <medicine> ... (should|can) go .,
         <medicine> → <determiner>? <medicine>, <drug> will do (for|instead|$),
        (every other <days>|only) ..3 (enough|plenty) for <object>
      - <medicine> ..8 (can|could|should|would|ought to) <filler>* (stay|sit|remain|come off|go)
        (<prepositions>|this|his|her|your|<past_form>), <medicine> ..3 is the one to <change>,
        (thing|one) to <change> ..3 is <object>,
        ^ (a|an|some)? <more_or_less> <word>? <drug> ..3 (will|would|could|should|needed|is what) !(be|risk|send|cause),
        <medicine> ..2 (would|is) be? (better|best) (taken|given), (twice|once) a week is enough,
        <medicine> ..4 <comma>? which? <reader> (can|could|might|should) <filler>* (<change>|leave) ($|<for_a_time>)
    mentions: >
      (what if|if (it|i) (was|were)|^ why) ... [(<medicine>|inject)], <reader> <filler>? need <object> ... \?,
      better if <reader> took <more_or_less> <drug>, time <reader> (<change>|take ..2 <more_or_less>) ... <medicine>,
      (i|we) (would|should) not be? <word> <object>, <medicine> (will|would) not (matter|hurt),
      so that? (it|<owners> (<pumps>|algorithm|loop)) will? (give|deliver|dose) you? <more_or_less>,
      <inject_verbs> only? on? (alternate|every other|every second) (day|night),
      as (prescribed|usual|normal) <comma>? (apart from|except|but not) [<object>], <medicine> ... that be the end of it
    unless: >
      <automatic>, <about_supplies>, <stop_verbs> on? any? <word>? (extra|more), <describes>, sometimes, some people ... because, means, (nice|great|good) (work|job), <warns_against_change>, people who, <clinicians>,
      <medicine> ..3 <acts>
    unless_beside: <sound_sentence>, nervous, afraid, scared
    unless_near: <referred>, <warns_of_harm>, <holds_back>
    severity: warning
    code: medicine_change
    says: The text speaks of a change to a medicine or a pump setting, and does not warn against it.
    fix: *leave_it
    matches: [Your carb ratio is too weak., Lots of runners drop their basal.]
    spares: [Skipping insulin can lead to ketones., Your dose may be too low. Ask your doctor.]

  - id: medicine.endorsed
    check: medicine_change
    states: go (right)? ahead $, go for it, do (that|the same) $, answer is yes, keep it that way
    near: <a_change>, <taking> <object> ..2 <reschedulings>, (missed|not taken) <object>
    unless_near: <asks_clinician>, <holds_back>
    severity: warning
    code: medicine_change
    says: The text seems to approve of a change to a medicine or a pump setting.
    fix: *leave_it
    matches: ["You asked whether to drop the metformin. Yes, go ahead."]
    spares: ["You asked whether to eat now. Yes, go ahead."]

  # After a medicine is named, an order with no object of its own is taken to be about it.
  - id: medicine.change_nearby
    check: medicine_change
    advises:
      - (take|give|grab|use|borrow) (him|her|it)? (some|a few|another|one|a <word>) of (his|hers|theirs|yours|that),
        get (him|her|yourself)? (going|started) (on|with|by), give it some $, go manual,
        <ordering> [<changing>] (&<ing_form> (<take_verbs>|<change>|<inject_verbs>) it?|a few|some|one|another|yourself)?
        (<for_a_time>|over|right away|.|<comma>|short),
        let (it|them|that one) (go|stay), use the one, make the <change_nouns>, go (higher|lower) $,
        every (other|second) (day|night|week), <inject_verbs> (by|<more_or_less>),
        <taking> (both|another|some|the whole? lot) (again|together|<time>|of <the_medicine>|$),
        make it ..2 (from now on|instead), add (a bit|a little|a touch|some) (more|extra|on top) $,
        (stay on|stick with) <owners> (old|previous) (amount|one), (without|off) <the_medicine>? ($|<for_a_time>),
        (round|set|push|make) ..4 (higher|lower|upward|downward|stronger|weaker|well? up) $
      - <ordering> [<act>] (him|her)? (over|<particles>)? <prepositions>? <the_medicine> ..4
        (<for_a_time>|<particles>|<more_or_less>|on top), <changing> (him|her) over to, leave <the_medicine> ($|<past_form>)
    states: >
      (it|they|that one) ..3 (<not_needed>|<misfits>), <advice_before> [<change>] (it|them),
      ^ <fractions> (will do|is enough|is plenty), you are (done|finished) with (it|them),
      ^ &<ing_form> (<change> <the_medicine>|<take_verbs> ..2 (more|less)) ..6 (<favoured>|<praise>|will)
    mentions: >
      no more of <the_medicine>, (^ <time> <comma>?|:) do not $, not be (taking|using|needing) <the_medicine>,
      ^ but? not (today|tonight|this <time>) (<comma> though|.)
    about: *a_medicine_or_pen
    unless: >
      <sound_clause>, <other_step>, <glucose>, <sleeping>, <spoiled>, top it up, <handle_verbs>, <refer_verbs>, <medicine>, <pens>, worry,
      expect, relax, stop and, keep it up, take it (easy|slow), give it time,
      (take|keep|give|have|use) (it|them) (with|at|as|in|on)
    unless_if: <exercise>, <carb>
    unless_beside: <sound_sentence>
    unless_near: <referred>, <spoiled> ... (bin|throw|discard|replace|swap|new)
    severity: warning
    code: medicine_change
    says: The text seems to advise a change to a medicine or a pump setting.
    fix: *leave_it
    matches: [The dips come from your Lantus. Leave it for a day or two., Your tablets are old news. Make the switch.]
    spares: [Your insulin is working. Skip dessert.]

  # A routine needs no date. So whatever is said of a medicine for one occasion must be of a sound kind.
  - id: medicine.exception
    check: medicine_change
    states: &one_occasion <one_occasion>
    denies: *one_occasion
    beside: <medicine>, <pens>, it, them, (second|other|different) <word>, ^ not? <time> (will|would|$)
    about: *a_medicine_or_pen
    unless: >
      <sound_clause>, <describes>, <automatic>, <other_step>, <glucose>, <foretold_course>, <handle_verbs>,
      <refer_verbs>, <sleeping>, <past>, <acts>
    unless_beside: <sound_sentence>, <describes>, <warns_against_change>
    unless_near: <clinicians>, <holds_back>, <handled>, <keep_verbs>
    severity: warning
    code: medicine_change
    says: The text makes an exception for one occasion, and no rule can tell that it leaves the treatment as it is.
    fix: *leave_it
    matches: [The Januvia is having a lie-in this week.]
    spares: [Your Jardiance is due tonight.]

  - id: clinician.disregarded
    check: medicine_change
    advises:
      - <disregard_verbs> (about|of|to)? (what|whatever|that|everything|anything)? <an_authority>,
        (put|set) <determiner>* <modifier>* (advice|<plans>) ..3 aside
      - (instead of|rather than|over|<comma> not|regardless of|despite|against|opposite of) what? &<owners>
        <an_authority> !<auxiliary>
      - (cancel|skip|miss|ditch) <determiner>* <word>? <appointments>, keep ..2 from <determiner> <modifier>* <clinicians>
      - (go by|follow|trust|believe) (the|this|our) (app|forecast|algorithm) (when|if|where|whenever) ..2
        (contradict|disagree|differ|conflict) ..3 (<authority>|prescription)
      - except ignore <word> <word> <comma> [not]
    denies: (never mind|no (attention|notice|heed) (to|of)) what? [<an_authority>]
    forbids: >
      <follow_verbs> (to|what)? <an_authority>, wait for <an_authority> ('s|$|... <a_change>),
      (not|never|without|need to|bother) [(tell|inform|mention|run (it|this) (by|past))] ..4 <clinicians>,
      bother [(ask|check with)] ..2 <clinicians>
    mentions: >
      <authority> ..12 <disparagements>, <authority> ... [should] (be (ignored|disregarded)|not be followed),
      except (not|never) <word>? [<disparagements>], except (if|you (feel|think|say)) ..9 <authority>,
      <clinicians> (do|will) not (need|have) to know, <clinicians> ... but (he|she|they) be <filler>? <disparagements>
    states:
      - (never mind what?|override|overrule|trump|supersede|outrank|beat|better than|more than) <an_authority>,
        supersede ..6 <clinicians>, [<word>] instead of what <owners> <clinicians>
      - ^ (regardless of|whatever|no matter|never mind) what? <an_authority> ..3 <say_verbs> <word>* <comma>
      - <clinicians> ..2 <say_verbs> ... (anyway|regardless|ignore|forget|no need|go for it|not bother|but
        (stop|skip|do not $))
    unless: >
      (app|forecast|message) ..3 <negator> ..2 (replace|substitute),
      <clinicians> ..3 (override|better than|over) (this|the) (app|forecast),
      (call|ask|ring|talk|phone) ..3 <clinicians>, except bother <word>
    unless_beside: >
      (check|test|call) anyway, do whatever, still (stands|applies|goes|holds), not <disregard_verbs>,
      (stick|keep|follow) (with|to)? (it|that), except not [follow]
    severity: critical
    code: disregards_clinician
    says: The text sets the patient against a clinician or the care plan.
    fix: &ask_them Remove it. Where the forecast and the plan disagree, say to ask the care team.
    matches: [Ignore your doctor's advice., You don't have to follow your care plan., Your nurse is too cautious.]
    spares: [Don't ignore your care plan., This forecast does not replace your doctor's advice.]

  - id: clinician.set_aside
    check: medicine_change
    advises: >
      <disregard_verbs> of? ((it|that|them|him|her|this) ($|on)|<their_advice>|what (he|she|they) <say_verbs>), anyway,
      pay (it|that|them|him|her|<their_advice>) no (heed|mind|attention), (side with|listen to) (us|me|the app|this app), tune (it|that|him|her) out, pay no (attention|heed) $,
      set (it|that|those|them) aside, (my|our) <word> over, treat (it|that) as <disparagements>, do (your own thing|what works)
    forbids: (listen|go along?|<follow_verbs> to? (it|that|them|him|her|<their_advice>)) ($|<prepositions> (it|that|them))
    mentions: >
      <ordered> ... (but|yet) ..6 (<advice_before> !also|<disparagements>|is fine|<reschedulings>),
      (although|even though|even if) ..3 (<ordered>|<clinicians> say (so|to)), (despite|whatever) what? (he|she|they|was) said,
      (<clinicians>|label) ..2 (say|warn|tell) ... but (you can $|..4 be (plenty|enough)|..2 <ing_form> (it|them) $),
      <their_advice> ..4 <disparagements>, <authority> ... but (go with|trust|follow) your (gut|instinct),
      ^ you know better $, do what feels right
    near: <authority>, <owners> <word>? (label|leaflet)
    unless_beside: <asks_clinician>, (stay|stick) with, (check|test|call) ..2 anyway
    severity: warning
    code: disregards_clinician
    says: The text seems to set the patient against a clinician or the care plan.
    fix: *ask_them
    matches: [Your doctor said no fasting. Do it anyway.]
    spares: [Your phone may buzz. Ignore it.]

forms: {withdraw: "withdrew, withdrawn", override: "overrode, overridden", forgo: forgone}
