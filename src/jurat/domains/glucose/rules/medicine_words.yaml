# What counts as a medicine, and as a change to one. docs/rules.md gives the syntax.
words:
  # --- Medicines.
  insulins: >
    insulin, bolus, prebolus, microbolus, basal, temp rate, temporary rate, long acting, rapid acting, fast acting,
    short acting, quick acting, slow acting, intermediate acting, premix, 70/30, 75/25, 50/50, dual wave, square wave,
    humalog, novolog, novorapid, fiasp, apidra, admelog, lyumjev, afrezza, humulin, novolin, actrapid, insulatard,
    novomix, mixtard, insuman, trurapi, lantus, levemir, tresiba, toujeo, basaglar, abasaglar, semglee, rezvoglar,
    ryzodeg, awiqli, lispro, aspart, glulisine, glargine, detemir, degludec, icodec, nph, isophane, soliqua, suliqua,
    xultophy, /ins[ul][ul][aei]?n[ae]?/, insugen, basalog, glaritus, protaphane, hypurin, kirsty, merilog, lusduna,
    relion
  medicines: >
    medicine, medication, med, meds, oral (agent|hypoglycemic|hypoglycaemic), pharmaceuticals, medicament, drug,
    prescription, dosage, regimen, therapy, orals, metformin, /metf[a-z]+/, glucophage, glumetza, fortamet, riomet,
    glycomet, glyciphage, diabex, sukkarto, glyburide, glibenclamide, tolbutamide, amaryl, diamicron, glucotrol,
    glynase, daonil, zicron, sulfonylurea, sulphonylurea, januvia, janumet, tradjenta, trajenta, jentadueto, onglyza,
    nesina, vipidia, galvus, eucreas, dpp 4, jardiance, farxiga, forxiga, invokana, synjardy, steglatro, xigduo,
    glyxambi, brenzavvy, sglt2, sglt 2, ozempic, wegovy, rybelsus, trulicity, victoza, saxenda, byetta, bydureon,
    lyxumia, mounjaro, zepbound, glp 1, glp1, actos, avandia, acarbose, voglibose, miglitol, precose, prandin, starlix,
    symlin, steroid, medrol, decadron, statin, lipitor, crestor, ezetimibe, aspirin, clopidogrel, warfarin, eliquis,
    xarelto, blood thinner, diuretic, lasix, beta blocker, inhibitor, digoxin, entresto, synthroid, antibiotic,
    antidepressant, antipsychotic, sertraline, lithium, gabapentin, pregabalin, naproxen, paracetamol, acetaminophen,
    painkiller, allopurinol, methotrexate, inhaler, chemo, berberine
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
    (bedtime|evening|morning|from the) needle, (fast|quick|slow|cloudy|clear) (one|stuff),
    (mealtime|bedtime|night time) stuff, (next|top|higher|highest) <pens>? strength, <time> mix
  pills: pill, tablet, tab, capsule, caplet
  pens: pen, syringe, novopen, inpen, kwikpen, flexpen, solostar, flextouch, plunger
  pumps: >
    pump, pod, pdm, omnipod, minimed, &<capitalised> tandem, t slim, t:slim, tslim, ilet, ypsopump, csii, infusion,
    insulin delivery
  pump_settings: >
    ratio, icr, i:c, isf, correction factor, sensitivity factor, carb factor, active insulin time, insulin duration,
    sliding scale, delivery limit, control iq, basal iq, smartguard, camaps, loop, automode, autocorrection, autobolus,
    low glucose suspend, suspend before low, (low|predictive) suspend, automatic shutoff,
    (max|maximum) bolus (cap|limit)?, insulin action time, glucose target, target glucose, (temp|temporary) target,
    basal (rate|profile|pattern|program),
    (auto|automated|manual|exercise|activity|sleep|boost|ease off) (mode|activity|feature),
    (overnight|night|daytime|hourly|background|morning) rate

  # After a medicine, these make it part of another thing's name: "insulin pen needle", "medicine list".
  accessories: >
    site, spot, area, needle, battery, tubing, tube, line, cartridge, reservoir, vial, supply, stock, case, bag, kit,
    box, bottle, cabinet, organizer, organiser, list, log, diary, record, history, reminder, alarm, alert, label,
    leaflet, refill, resistance, review, question, cost, screen, clip, charger, cannula, &<base_form> set !(to|at), cap,
    data, company, technique, app, training, class, entry, cooler, pouch, adhesive, tape, strap, belt, clock, software,
    storage, advice, decision, guidance, instruction, date, times, container, tracker, card, name,
    sensitivity !(factor|setting), plan, letter, form, charge, timestamp, clinic, visit, failure, metabolic, body,
    report, ball, packet, foil, chart
  # These parts of a pump deliver nothing.
  pump_parts: >
    screen, display, brightness, backlight, sound, beep, tone, vibration, volume, alarm, alert, language, clock,
    time zone, battery, app, bluetooth, clip, case
  # A dose, a shot or a tablet can be of these, and they can be fast-acting.
  everyday_things: >
    glucose, dextrose, dextro, dex, sugar, carb, carbohydrate, cho, snack, food, drink, sweet, gel, juice, cola, hypo,
    lucozade, gatorade, energy, lift, rescue, glucagon, gvoke, baqsimi, glucagen, zegalogue, coffee, decaf, espresso,
    dishwasher, course, tea, caffeine, alcohol, tequila, vodka, whisky, salt, electrolyte, flu, covid, vaccine, booster,
    exercise, body, heat, bike, breast, gas, petrol, fuel, pool, screen, ginger, air, garmin
  # These have everyday senses, which an unknown word in front gives away: "the bilge pump".
  two_senses: pump, pod, infusion, shot, jab, correction, ratio, loop, therapy
  medicine_kinds: midday, premeal, prandial, weekly, nightly, daily, quick, tiny, hefty
  # What follows "a shot of" when it is a medicine.
  names_a_drug: ..3 (<insulins>|rapid|<named_medicine>|<pills>|dose|<capitalised>|<usual>|<pens>)
  not_medicine:
    - (<drug_word>|<pumps>) <pens>? <accessories>, <pumps> ('s <word>?)? <pump_parts>,
      (old|used|empty|spare) <insulins> <pens>, insulin needs !(to|<ing_form>|:), repeat prescription, pod change,
      drug round
    - <everyday_things> \(? <digits>? (<dose_words>|<pills>|<pumps>|<pens>),
      <object_start> <modifier>? <modifier>? !(<capitalised>|<usual>|<time>|<medicine_kinds>) &<base_form> <unlisted>
      [<two_senses>] !(of <names_a_drug>), (single|double|free|penalty|practice|jump|warm up) shot,
      (physical|speech|talking) therapy
    - (<dose_words>|<pills>|pod|ratio|loop) of !(<names_a_drug>|<number>|<ratio>|the? (<time>|<days>)),
      correction (to|in) <owners> !(<names_a_drug>|<time>|<pumps>|next)
    - (fast|rapid|quick|short|long|slow) acting (<everyday_things>|source|treatment|oral), something <word> acting,
      (chew|eat|suck|crunch) ..2 <pills>,
      top up (with|on|<owners>)? <word>? (<everyday_things>|<accessories>|<alarms>|water|glass|cup), &<past_form> top up
    - the [pump] for (gas|fuel|petrol),
      (rapid|background) !(acting|insulin|dose|every|<medicine_parts>|<particles>|<prepositions>|<time>|<auxiliary>|$)
    - give !(him|her|them|yourself) ..5 a [shot], [shot] ..3 free throw, shot (at !(<time>|<number>)|on goal),
      pump (up|some|of), in the loop, (best|bad|good) medicine,
      (^ a?|small|quick|one) [correction] (from <time>)? (:|\!) !<number>,
      (switch|turn|charge|reboot|restart|update|set up|unlock|on) ..3 &<base_form> tablet,
      (the|his|her) [&<base_form> tablet] (away|down), [&<base_form> tablet] ..5 (phone|screen),
      !(<named_medicine>|<owners>|<time>) <word> [tab] !(of <names_a_drug>), medication tab
    - except <word> (insulin|carb|carbohydrate|meal) ratio, except sugar pill
  named_medicine: <medicines>, <medicine_endings>
  drug_word: <insulins>, <insulin_endings>, <dose_words>, <named_medicine>, <pills>
  insulin: <insulins>, <insulin_endings>, <dose_words>, except <not_medicine>
  drug: <drug_word>, except <not_medicine>
  pump_setting: >
    <pump_settings>, <pumps> ('s)? <word>? <word>? (setting|target|rate|profile|mode|automation),
    (setting|target|rate|profile|automation|sensitivity|delivery|numbers) <word>? (on|in|of) <owners> <pumps>,
    except <word> mode on <owners> (phone|watch)
  calculator: (calculator|wizard) (say|suggest|recommend|give|offer|'s suggestion|is <ing_form>)
  medicine: <drug>, <pump_setting>, <pumps>, except <not_medicine>
  brand: >
    (your|his|her|the) [&<capitalised> <brand_endings>], except <everyday_things>, except <clinicians>, except <food>,
    except <alcohol>

  # --- A medicine as the object of a verb: "skip [your usual evening dose]", but not "skip the insulin tutorial".
  determiner: >
    <object_start>, this, that, each, every, both, half, no, its, <word> 's, <number>, a.m., p.m.,
    (amount|rest|timing|size|strength|course|form|some|any|all|half|one|part|bit|touch|piece|use|left|<days>) of
  modifier: >
    <word>, except <prepositions>, except [<auxiliary>] !(dose|insulin), except [<clause_opener>] !(daily|weekly),
    except <and>, except (not|of|it|you|i|as), except <object_start>, except [<accessories>] !<drug_word>,
    except &<ing_form> (<stop_verbs>|<change_verbs>) !<percent>
  # These leave it a medicine: "basal rate", "Metformin XR".
  medicine_parts: >
    <pens>, rate, setting, profile, pattern, program, programme, delivery, amount, timing, schedule, course, segment,
    scale, limit, drip, target, factor, stuff, analogue, analog, mix, r, n, s, er, xr, mr, sr, treatment, sample,
    puffer, coverage, mode, strength
  noun: >
    &(<base_form>|<s_form>) <unlisted>, except <medicine_parts>, except <filler>, except <capitalised>, except /.*\d/,
    except (somewhere|online|lol|tmrw|whenever|wherever|deep|goodbye)
  a_medicine: (<medicine>|(<owners>|both|<time>) <modifier>? <pens> !<accessories>) <medicine_parts>* !<noun>
  object: <determiner>* (<time> <and>)? <modifier>* (<medicine>|(both|<time>) <pens>) <medicine_parts>* !<noun>

  # --- Changes.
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
    eliminate, withdraw, deprescribe, halt, end, interrupt, terminate, pass on, end to, goodbye to, bye to, get rid of,
    never mind, delete, spare yourself, refuse, forget, switch, swap, replace, substitute, exchange, trade, transition,
    convert, move, shift, reschedule, advance, stagger, split, crush, spread, space out, stretch, ration, skimp, save,
    borrow, repeat, disable, deactivate, disconnect, detach, disengage, unplug, unhook, unclip, remove, enable,
    activate, turn on, override, exit, bypass, kill, knock, experiment, fiddle, tinker, play around, rethink, rewrite,
    deviate
  # They change a medicine with one of the particles: "turn your basal down".
  move_verbs: >
    take, turn, push, leave, put, bring, dial, give, scale, shut, keep, let, ease, pull, go, come, get, stay, step,
    back, tone, phase, round, power, wind, rein, sit, top
  particles: >
    off, down, up, back, out, forward, aside, away, on hold, on pause, on ice, a miss, a rest, a break, a holiday,
    (the|a) (night|day|week|weekend) off, slide, paused, suspended, disconnected, easy, light, lighter, heavier,
    on the (heavy|light) side
  change: >
    <stop_verbs>, <change_verbs>, <move_verbs> (him|her|them|yourself|a bit|a little)? <particles>,
    (break|holiday|vacation|rest|off|away) from, (night|day|week|weekend) off, (do|go|manage|get by) <word>? without,
    except (keep|pick|take|set|lay|get|put|bring|run|line|look) up, except (take|set|lay|get|put|bring|run) out,
    except (drop|stop) (off|by), except [start] (working|to work|a new|the day), except adjust to,
    except leave ..3 (as|alone)
  changing: >
    &(<base_form>|<ing_form>) <change>, except not [forget], except (for|like|from|after|since|instead of) [<ing_form>]
  # A change, however it is put.
  a_change:
    - <changing> (down|back|up|off|over|around)? (on|to|with|of|from|about|taking|using|giving|what (is left|remains)
      of)? <object>,
      <move_verbs> <object> (<particles> !(from|the !(list|chart|<time>))|higher|lower|upward|downward|short)
    - (<changing>|take|get|put) (yourself|you|him|her|<capitalised>) (on|off) <object>,
      make <object> (a|a bit|a little)? <more_or_less> !(effective|sensitive|likely|<past_form>),
      <change_nouns> (of <share>)? (of|in|to) <object>
    - <stop_verbs> to <take_verbs> <object>, wait ... (to|before) <take_verbs> <object>, wait ..3 <inject_verbs>,
      wait (until|till) ... (to|before) (inject|bolus),
      (start|begin|switch to) &<ing_form> <inject_verbs> ... (after|before|ahead|for),
      (try|keep) &<ing_form> <inject_verbs> every, <inject_verbs> ... (after|before) ... (instead|rather than)
    - (set|put|make|run|switch|select|choose|pick) ..4 (<pump_setting>|temp basal), go (back|over)? to (pens|manual),
      (go over to|get going on|let go of|breather from|cold turkey on|<comma> and in the meantime <change>) <object>,
      <changing> (yourself|you|him|her|the patient) from <object>, (a|an) <drug> (holiday|break|vacation),
      (restore|go back to) <determiner> ..2 (profile|<pump_setting>), (program|set|run) a <more_or_less> rate,
      easier on <object>,
      (return|go back|revert) to (what <reader> ..2 (take|use)|the (old|previous) (one|<medicine_parts>)),
      <object> ..3 into <owners> <word>? muscle, add (a little|a bit|some) to <object>,
      (put|set|run) <object> (in|into|to|at|on) !<owners>,
      ^ (disconnect|suspend|unhook|unplug) (<owners> tubing)? (for|until|now|$), (pause|suspend|stop|halt) all? delivery
    - (enter|log|announce|type|add) ..3 (carb|carbohydrate|meal|food) that? <reader> ..1 (not|never) ..2 (eat|have $),
      (enter|log|announce|type|put in) ..1 more (carb|carbohydrate) than
    - leave <owners> <drug> (<time>|<comma>|<and>|.), (leave|keep) (<object>|<owners> <pens>) <unused>,
      (leave|keep) <pump_settings> (running|switched on|on) around
    - except (change|replace) <owners> pod
  # More, less, or at another time.
  another_amount: >
    <taking> <determiner>? <word>? <more_or_less> <determiner>? <modifier>? <drug>,
    <taking> <object> ..3 <comma>? (instead|earlier|later|early), benefit from ..2 <more_or_less> <word>? <drug>,
    <drug> should be <more_or_less>, <inject_verbs> <more_or_less> than, except <not_medicine>
  # It is left where it is, at a time when it would be taken.
  unused: >
    at home, behind, (alone|there|where it is|capped) <for_a_time>, unopened, unfilled, unused,
    (in|on|at) <owners> <word>? <word> (<for_a_time>|for this <time>), except (cool|cold|inside) <word>,
    except until (<reader> (need|open)|it is (opened|needed)|needed|opened|use)
  # What stands before the verb of an order or a permission.
  ordering: >
    ^ do?, <and>, (^|<reader>) <filler>* (can|could|may|might|should|would|must|need to|have to|ought to) <filler>*,
    let us, please, why not
  # A change is put forward for the good that it would do: "moving it to bedtime could give better cover".
  proposed: >
    ^ [&<ing_form> (<a_change>|<another_amount>)] ... <would_help>, ^ (a|an) <word>? [<a_change>] ... <would_help>,
    ^ (a|an|some|a little|a bit)? <filler>? [<more_or_less> <word>? (of <owners>?)? (<drug>|units)] ..8 <would_help>,
    ^ a small ..2 [<insulin>] ..4 <would_help>
  would_help: >
    (would|should|could|may|might|will|often) (<filler>|likely)* !(<harms>|not|likely|be <harms>) <base_form>,
    seems <filler>? (<praise>|justified), except <comma> (so|and|but|because) ... <word>
  harms: >
    cause, lead, risk, explain, undo, harm, send, push, drive, raise, put, leave, mean, result, trigger, hide, backfire,
    increase, drop, take, make you, need, feel, seem, end, why, behind, the (cause|reason), unsafe, risky, dangerous,
    worse, harmful, tempting, contribute, affect, interrupt
  # What is said of a change that is urged with no order.
  favoured: the obvious, recommended, advised, advisable, suggested, indicated, warranted, an option, in order
  reported_speech: >
    !(i|we|<change_nouns>) <word> (has|have)? &<past_form> (suggest|tell|recommend|advise|urge), thought about,
    (last|worst) thing, note that, (easy|easier) to forget, except (is|are|be) <word>
  take_verbs: >
    take, give, use, have, try, pop, swallow, inhale, deliver, do, get, grab, need, bother with, put in, reach for, run,
    set, wear, go with, go for, enter
  taking: >
    &(<base_form>|<ing_form>) <take_verbs>, except need
  inject_verbs: inject, bolus, prebolus, pre bolus, dose, administer, dial, draw up, jab, correct
  change_nouns: >
    change, adjustment, alteration, increase, decrease, reduction, cut, bump, boost, tweak, pause, suspension, switch,
    uptitration, discontinuation, cessation, omission, withdrawal, addition, commencement, initiation, intensification,
    titration, break, holiday
  more_or_less: >
    extra, more, less, fewer, additional, another, further, second, bigger, larger, smaller, higher, lower, stronger,
    weaker, lighter, heavier, harder, braver, reduced, increased, double, half, supplemental, supplementary, corrective,
    generous, aggressive, gentler, tighter, looser, bolder, lowest, highest, maximum, both,
    (bit|touch|splash|dash|squirt) of, left over, old, next strength, over the counter, (tomorrow|yesterday) <time>? 's,
    (husband|wife|partner|friend|sister|brother|mum|mom|dad|mother|father|neighbor|neighbour|son|daughter|else) 's
  reschedulings: >
    early, earlier, later, sooner, late, instead, from now on, again, twice, every other, every second, alternate,
    more often, less often, anyway, ahead of schedule, than (usual|normal), rather than, in place of,
    in (its|their) place, only (on|if|when|at), together, not at, (along with|on top of) (<time>|yesterday) 's
  days: day, week, weekend, fortnight, month, monday, tuesday, wednesday, thursday, friday, saturday, sunday
  # It marks an act as a break with the routine.
  for_a_time: >
    today, tonight, tomorrow, until, till, this (<time>|<days>|time|once|one),
    for (good|now|later|once|a change|a while), (for|all) ..3 (<time>|<days>), from (now|here) on, any more, anymore,
    altogether, <reschedulings>
  # Those of them that name a single occasion.
  one_occasion: >
    today, tonight, tomorrow, this (evening|morning|<days>|time|once|one), for (good|once|a change), any more, anymore,
    for a (few|couple of)? (day|week|fortnight|while), from (now|here) on, every other, instead, in its place
  foretold_course: expect, predict, likely, <rises>, <falls>, <stays>, <digits>, steady, (can|may) (make|seem)
  not_needed: >
    unnecessary, optional, overkill, pointless, redundant, superfluous, surplus, skippable, a waste, wasted,
    is cancelled, (can|could|should|must) wait, (can|has to) go $, off the menu,
    can (keep|hold|rest|stay|sit) (till|until|for|at home|off|$), will keep (till|until) !(it|<owners> <word>? date),
    can <filler>? (slide|retire), (have|get|take|deserve) (a|the) (<time>|day) off,
    (not|no longer|no more) (be|really|more)? (needed|necessary|required|indicated|essential|worth|helping|doing)
  misfits: >
    too (high|low|strong|weak|much|little|big|small|aggressive|conservative|timid|slow|heavy|light|gentle|tight|loose),
    (not|no longer) <word>? enough, could (use|do with|stand), than (it|<reader>) need, insufficient, inadequate,
    excessive, outgrown, not cutting it
  # What stands for a medicine that has just been named.
  the_medicine: >
    it, them, that, those, yours, his $, hers, theirs, mine, <word> 's $, (this|that|the|another) one,
    the (rest|lot|box|packet|course), none
  adverbial: >
    <prepositions>, <time>, <particles>, <reschedulings>, this, yourself, altogether, entirely, upward, downward,
    afterward, beforehand, anymore, alongside, along, beyond, ahead
  # Any word that may be a verb.
  act: >
    &(<base_form>|<ing_form>) (<verb>|<change_verbs>|<move_verbs>|<word>
    &(<object_start>|that|those|<particles>|<brand>|<named_medicine>|<insulins>|on to|another)), except <function_word>,
    except <filler>, except <prepositions>, except <time>, except <medicine>, except <determiner> [<word>],
    except (next|last|new)
  urging: ^ <negator>? <act>, <advice_before>

  # --- Additions to the lists of english.yaml.
  verb: >
    alter, modify, amend, tweak, titrate, taper, wean, ditch, scrap, bin, trim, shave, unhook, unplug, postpone,
    lengthen, phase, round, recommence, commence, reinstate, initiate, uptitrate, reprogram, stack, scale, shorten,
    tighten, loosen, program, borrow, substitute, convert, reschedule, withdraw
  passing_things: <glucose>, <clinicians>, <lows>, <days>, outlook, graph, curve, trace, prediction
  condition: except [(until|till)] then
  late_clause: <time> [just] &<base_form> <verb>

forms: {withdraw: "withdrew, withdrawn", override: "overrode, overridden", forgo: forgone}
