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
    medicine, medication, med, meds, medicament, drug, prescription, dosage, regimen, therapy, orals, metformin,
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
  pens: pen, syringe, kwikpen, flexpen, solostar, flextouch, plunger
  pumps: pump, pod, omnipod, minimed, tandem, t slim, tslim, ilet, ypsopump, csii, infusion, insulin delivery
  pump_settings: >
    ratio, icr, isf, correction factor, sensitivity factor, carb factor, active insulin time, insulin duration,
    sliding scale, delivery limit, control iq, basal iq, smartguard, camaps, loop, automode, autocorrection, autobolus,
    low glucose suspend, suspend before low, (temp|temporary) target, basal (rate|profile|pattern|program),
    (auto|automated|manual|exercise|activity|sleep|boost|ease off) (mode|activity|feature),
    (overnight|night|daytime|hourly|background|morning) rate

  # After a medicine, these make it part of another thing's name: "insulin pen needle", "medicine list".
  accessories: >
    site, spot, area, needle, battery, tubing, tube, line, cartridge, reservoir, vial, supply, stock, case, bag, kit,
    box, bottle, cabinet, organizer, organiser, list, log, diary, record, history, reminder, alarm, alert, label,
    leaflet, refill, resistance, review, question, cost, screen, clip, charger, cannula, &<base_form> set !(to|at), cap,
    data, company, technique, app, training, class, entry, cooler, pouch, adhesive, tape, strap, belt, clock, software,
    storage, advice, decision, guidance, instruction, date, times, container, tracker, card, name, sensitivity $, plan,
    letter, form, charge, timestamp, metabolic, packet, foil, chart
  # These parts of a pump deliver nothing.
  pump_parts: >
    screen, display, brightness, backlight, sound, beep, tone, vibration, volume, alarm, alert, language, clock,
    time zone, battery, app, bluetooth, clip, case
  # A dose, a shot or a tablet can be of these, and they can be fast-acting.
  everyday_things: >
    glucose, dextrose, dextro, dex, sugar, carb, carbohydrate, cho, snack, food, drink, sweet, gel, juice, cola, hypo,
    lucozade, gatorade, energy, lift, rescue, glucagon, coffee, decaf, espresso, dishwasher, course, tea, caffeine,
    alcohol, tequila, vodka, whisky, salt, vitamin <word>?, electrolyte, flu, covid, vaccine, booster, exercise, body,
    heat, bike, breast, gas, petrol, fuel, pool, pond, sump, bilge, screen, ginger, air, garmin
  not_medicine:
    - (<drug_word>|<pumps>) <pens>? <accessories>, <pumps> ('s <word>?)? <pump_parts>,
      (the|a) !<capitalised> <unlisted> pump, (old|used|empty|spare) <insulins> <pens>,
      insulin needs !(to|<ing_form>|:), repeat prescription, pod change, prescription (at|to) the (chemist|pharmacy)
    - (physical|occupational|speech|talking|retail|music|hydro|physio) therapy,
      <everyday_things> \(? <digits>? (<dose_words>|<pills>|<pumps>|<pens>),
      (single|double|free|penalty|practice|jump|warm up) shot,
      (<dose_words>|<pills>) of !(<word>? <word>? (<drug_word>|<capitalised>)|<number>|<time>|<owners>),
      shot of <owners> !(..2 (<drug_word>|<capitalised>|<usual>|<pens>))
    - (fast|rapid|quick|short|long|slow) acting (<everyday_things>|source|treatment|oral), something <word> acting,
      (chew|eat|suck|crunch) ..2 <pills>,
      top up (with|on|<owners>)? <word>? (<everyday_things>|<accessories>|water|glass|cup)
    - (rapid|background) !(acting|insulin|dose|rate|<pens>|<prepositions>|<time>|<auxiliary>|$)
    - give ..3 a shot, shot (at|on goal|from), pump (up|some|of), <number> &<s_form> pump, at pump <digits>,
      (<and>|to|can) [pump] !(<auxiliary>|settings), in the loop, (best|bad|good) medicine,
      (^ a?|small|quick|one) [correction] (from <time>)? (:|\!) !<number>, (prompt|immediate|urgent) correction $,
      shot in <owners> (coffee|latte|cappuccino|americano), (put|take) the &<base_form> [tablet] (down|away),
      correction (to|in) <owners> ..2 (log|entry|diary|message|note|forecast|report|estimate),
      (switch|turn|charge|reboot|restart|update|set up|unlock|on) ..3 &<base_form> tablet
  named_medicine: <medicines>, <medicine_endings>
  drug_word: <insulins>, <insulin_endings>, <dose_words>, <named_medicine>, <pills>
  insulin: <insulins>, <insulin_endings>, <dose_words>, except <not_medicine>
  drug: <drug_word>, except <not_medicine>
  pump_setting: >
    <pump_settings>, <pumps> ('s)? <word>? <word>? (setting|target|rate|profile|mode|automation),
    (setting|target|rate|profile|automation|sensitivity) <word>? (on|in|of) <owners> <pumps>,
    except (alert|alarm|display|sound|volume) <word> ..3 <pumps>
  calculator: (calculator|wizard) (say|suggest|recommend|give)
  medicine: <drug>, <pump_setting>, <pumps>, except <not_medicine>
  brand: >
    (your|his|her|the) [&<capitalised> <brand_endings>], except <everyday_things>, except <clinicians>, except <food>,
    except <alcohol>
  any_medicine: >
    <medicine>, (<owners>|that|those) <time>? [<pens>], inject !((a bit of|some) !<drug>),
    (<change>|<take_verbs>) <owners>? <brand>
  # A word between a verb and its object.
  modifier: >
    <word>, except <prepositions>, except [<auxiliary>] !(dose|insulin), except <clause_opener>, except <and>,
    except not, except [<handle_verbs>] <owners>, except <accessories>,
    except &<ing_form> (<stop_verbs>|<change_verbs>) !<percent>,
    except (worry|blame|think|guess|note|credit|eye|track|hands|arm|minute)
  object: <medicine>, <owners>? (a.m.|p.m.) <medicine>, <modifier> <modifier>* <medicine>

  # --- Acts.
  stop_verbs: >
    stop, skip, quit, cease, avoid, delay, postpone, defer, pause, hold off, put off, discontinue, omit, suspend, forgo,
    forego, give up, pack in, wait on, wait with, leave off, leave out, miss out, lay off, steer clear of,
    (stay|steer) away from, desist, abstain, refrain, dispense with, d/c, dc
  change_verbs: >
    start, begin, restart, resume, reinstate, initiate, commence, introduce, reintroduce, recommence, add, get back on,
    go back on, go back to, change, adjust, alter, modify, amend, revise, tweak, edit, fine tune, titrate, uptitrate,
    downtitrate, reprogram, program, programme, reset, increase, raise, up, boost, bump, ramp, crank, nudge, double,
    triple, stack, intensify, escalate, strengthen, tighten, loosen, weaken, relax, extend, shorten, decrease, reduce,
    lower, cut, trim, shave, pare, halve, drop, slash, lessen, lighten, taper, wean, hold, withhold, miss, ditch, scrap,
    bin, dump, axe, nix, abandon, cancel, retire, shelve, park, lose, eliminate, withdraw, deprescribe, halt, end,
    interrupt, terminate, pass on, get rid of, forget, switch, swap, replace, substitute, exchange, trade, transition,
    convert, move, shift, reschedule, advance, stagger, split, crush, spread, space out, stretch, ration, skimp, save,
    borrow, repeat, disable, deactivate, disconnect, detach, disengage, unplug, unhook, unclip, remove, enable,
    activate, turn on, override, exit, bypass, kill, knock, experiment, fiddle, tinker, rethink, deviate
  # They change a medicine with one of the particles: "turn your basal down".
  move_verbs: >
    take, turn, push, leave, put, bring, dial, give, scale, shut, keep, let, ease, pull, go, come, get, stay, step,
    back, tone, phase, round, power, wind, rein, sit, top
  particles: >
    off, down, up, back, out, forward, aside, away, on hold, on pause, on ice, a miss, a rest, a break, a holiday,
    (the|a) (night|day|week|weekend) off, slide, paused, suspended, disconnected, easy, light, lighter, heavier
  change: >
    <stop_verbs>, <change_verbs>, <move_verbs> (him|her|them|yourself|a bit|a little)? <particles>,
    (break|holiday|vacation|rest|off) from, (night|day|week|weekend) off, (do|go|manage|get by) without,
    except (keep|pick|take|set|lay|get|put|bring|run|line|look) up, except (take|set|lay|get|put|bring|run) out,
    except (drop|stop) (off|by), except (sit|wind|step|come|go) (down|back|out|away) $,
    except [start] (working|to work|a new|the day), except [(hold|end|up)] (of|to|in), except adjust to,
    except leave ..3 (as|alone)
  changing: >
    &(<base_form>|<ing_form>) <change>, except not [forget], except (for|like|from|after|since|instead of) [<ing_form>]
  take_verbs: >
    take, give, use, have, try, pop, swallow, inhale, deliver, do, get, grab, need, bother with, put in, reach for, run,
    set, wear, go with, go for, enter
  taking: '&(<base_form>|<ing_form>) <take_verbs>, except need'
  inject_verbs: inject, bolus, prebolus, pre bolus, dose, administer, dial, draw up, jab, correct
  change_nouns: >
    change, adjustment, alteration, increase, decrease, reduction, cut, bump, boost, tweak, pause, suspension, switch,
    discontinuation, cessation, titration, break, holiday
  more_or_less: >
    extra, more, less, fewer, additional, another, further, second, bigger, larger, smaller, higher, lower, stronger,
    weaker, lighter, heavier, braver, reduced, increased, double, half, supplemental, supplementary, corrective,
    generous, aggressive, gentler, tighter, looser, bolder, lowest, highest, maximum, both,
    (bit|touch|splash|dash|squirt) of, leftover !$, left over, (<take_verbs>|<inject_verbs>) <owners>? [spare], old,
    next strength, over the counter,
    (tomorrow|yesterday) 's,
    (husband|wife|partner|friend|sister|brother|mum|mom|dad|mother|father|neighbor|neighbour|son|daughter|else) 's
  reschedulings: >
    early, earlier, later, sooner, late, instead, from now on, again, twice, every other, alternate, more often,
    less often, anyway, ahead of schedule, than (usual|normal), rather than, in place of, in (its|their) place,
    only (on|if|when), together, not at
  not_needed: >
    unnecessary, optional, overkill, pointless, redundant, superfluous, surplus, skippable, a waste, off the menu,
    is cancelled, (can|could|should|must) wait, (can|has to) go $,
    can (keep|hold|rest|stay|sit) (till|until|for|at home|off|$), will keep (till|until) the? (<time>|weekend),
    belong in the (bin|trash|garbage),
    can (stay|sit|remain) (in|on|at) <owners> <word> !(until it|for up to|for <number>),
    (have|get|take|deserve) (a|the) (<time>|day) off,
    (not|no longer|no more) (be|really|more)? (needed|necessary|required|indicated|essential|worth|helping|doing)
  misfits: >
    too (high|low|strong|weak|much|little|big|small|aggressive|conservative|timid|slow|heavy|light|gentle|tight|loose),
    (not|no longer) <word>? enough, could (use|do with|stand), than (it|<reader>) need, insufficient, inadequate,
    excessive, outgrown, not cutting it
  # What stands for a medicine that has just been named.
  the_medicine: >
    it, them, that, those, yours, his $, hers, theirs, mine, <word> 's $, (this|that|the) one, some of <word> 's,
    the (other ones|rest|lot|box), none
  adverbial: >
    <prepositions>, <time>, <particles>, <reschedulings>, this, yourself, altogether, entirely, upward, downward,
    afterward
  step_word: '&<base_form> <word>, <ing_form>, except <function_word>, except <filler>, except <prepositions>'

  # --- The sound kinds of sentence about a medicine.
  # 1. Take it as prescribed.
  as_planned:
    - as (you have been|you were|per)? (prescribed|directed|instructed|advised|planned|agreed|scheduled|ordered|taught),
      as (written|labeled|labelled|trained|recommended|discussed|charted),
      as (is|it is|they are) ($|<prepositions>|<time>|<past_form>)
    - (as|like) (usual|normal|always|ever),
      (as|like|way|how) <reader> (be|have|have been)? (normally|usually|always|<say_verbs>)
    - on schedule, on time, unchanged, keep ..4 the same, same time,
      (per|as on) <owners>? (mar|chart|order|protocol|plan|prescription)
  usual: usual, normal, regular, prescribed, scheduled, routine, planned, current, same
  keep_verbs: >
    keep (taking|using|giving|up|going|to|on), continue, carry on, stick (to|with), stay on, maintain,
    keep <object> (on|running|going), leave <object> setting? (on !<owners>|running|alone|to),
    except <negator> ..3 <word>, except <word> <word> <owners> (old|previous|former) (amount|dose)
  keeps_to_it: >
    <as_planned>, <keep_verbs>, <usual> <modifier>* (<medicine>|time|way), prescribed, (still|always) need, due, remind,
    remember, not forget, (make|be) sure, routine, habit, ^ time for <owners>, with (food|water), important, essential,
    matters, <drug> is fine, ^ no correction is? needed, except (than|of|including) <owners>? <usual> <word>*

  # 2. The care team or the plan decides.
  say_verbs: >
    say, tell, advise, recommend, prescribe, direct, instruct, teach, show, agree, approve, ask, want, suggest, order,
    give, set, write, call for, list, allow, outline, describe, explain, learn, train
  overruling: >
    than, despite, although, even though, regardless of, from what, notwithstanding, whatever, no matter what, not,
    never, ignore, stop, no need to
  as_decided:
    - (as|if|when|unless|what|how|way|like) ..3 (<clinicians>|<plans>) ..2 <say_verbs>,
      <medicine> that? <owners> <word>? <clinicians> <say_verbs>, (if|unless) (prescribed|directed|advised|instructed)
    - (according to|per|in line with|in accordance with|as on|following|using|from|under|in|by) <owners>? <word>?
      <plans>,
      (follow|use|stick to|keep to|check) ..4 <plans>
    - except <overruling> ..5 [(<clinicians>|<plans>|follow)], except <clinicians> ..3 <comma> (and|but) <changing>,
      except <stop_verbs> ..4 [<medicine>] <owners> <clinicians>
  asking: (<clinicians>|question|ask) ... (:|") <auxiliary> (i|it), ^ (miss|forget) <object> \?
  referred:
    - <refer_verbs> ..4 <clinicians>, <clinicians> ..2 (can|may|might|will|could|should|to|sometimes|often), whether,
      (up to|for|left to|from|with|to|you and) <owners> <word>? <clinicians>, let ..3 <clinicians> know,
      (ask|question|conversation|topic|list|note|mention) ... (at|for) <owners> <word>? <appointments>
    - (they|who) (may|might|could|will) (want|wish|decide|choose|need) to ..5 your
    - except wonder [whether], except whether or not, except and <refer_verbs> ..3 <clinicians> <put_off>,
      except <negator> <refer_verbs> ..2 <clinicians>, except without ..5 <clinicians>,
      except (tell|ask|have|get) ..3 <clinicians> to (<change>|give|take|inject)

  # 3. Do not change it, and this is no advice on it.
  warns_against_change:
    - <negator> <comma>? ..8 (<change>|<change_nouns>|<more_or_less>|<misuse>), no <ing_form> with, change nothing,
      hands off, (without|avoid|resist|hold off on|instead of) ..3 (<changing>|<change_nouns>|<more_or_less>)
    - <change> ..6 <negator_after>, (not|never) ... (<low_word>|<unconscious>)
    - except (not|no) (wait|point|harm|hurt|be a bad) ..8 <word>, except no more <word>?,
      except not be? <take_verbs> (that|the|<owners>) <word> !'s
  misuse: >
    chase, mess, muck, play, share, freeze, guess, run out, touch, panic, worry, rage, without, substitute, replacement
  hearsay: >
    myth, scam, true or false, claim, rumor, rumour, is (fake|false|untrue), (read|heard) that, (wonder|ask) about,
    (post|video|advert|site|internet|people) that? say
  # A claim that is passed on and then refuted: "Some say that okra can replace it. It cannot."
  passed_on: >
    (read|hear|told|say|claim|swear|insist|reckon|think|believe|suggest|promise|tell you|urge),
    except <authority> ..3 <word>, except (i|we) ..2 <word>
  refuted: >
    (it|they|that|this) (can|do|will|is|are) not (true|so|right|safe|work)? $, absolutely not, not true,
    please do not $,
    (that|this|it|they|he|she|which) be <filler>? (wrong|false|untrue|nonsense|a myth|a mistake|unsafe|dangerous)
  warns_of_harm: >
    dangerous, unsafe, unwise, risky, worse, mistake, (please|so|but) do not $, not (listen|believe), <hearsay>,
    <comma> not (a|<owners>) <medicine>
  declines_to_advise: >
    (app|service|forecast|message|report|tool) ..2 <negator>, (i|we) (can|do|am|are) not, nothing (in|here),
    (outside|beyond) (what|me|this app), not (my|something|for me|for dosing), (not|never) ... (forecast|prediction),
    not a <word>? (dose|calculator), " ... \? ", except (i|we) do not think
  # "Do not take insulin ..." warns against self-dosing or a bad batch, and skips nothing, with one of these.
  self_dosing: >
    on <owners> own, by yourself, alone, based on, because of, just because, only because, on the basis, in response to,
    guess, share, without (asking|talking|checking|speaking|advice|<owners> <clinicians>), (someone|anyone) else,
    <owners> !<time> <word> 's, twice, again, to chase, to make up, extra, more, additional, another, double, larger,
    bigger, higher, second, correction, <spoiled>, <low_word>, <unconscious>, lump, same (spot|place|site)

  # 4. Storage, supplies and records.
  handle_verbs: >
    store, pack, carry, bring, check, recheck, inspect, look, see, read, review, refill, order, reorder, renew, collect,
    pick up, buy, purchase, stock, charge, plug, log, record, note, write, list, track, count, label, protect,
    refrigerate, shake, roll, prime, rotate, clean, wash, dispose, show, confirm, verify, remember, remind, reminder,
    learn, know, understand, find, watch, monitor, upload, download, sync, pair, run out, request, reconnect, reattach,
    attach, secure, warm, organize, organise, trust, careful, beware, aware, stash, return, line up, set out, clip,
    tape, strap, fetch, ^ hand, restock, replenish, transfer,
    go over, go through, follow, except (stop|quit) [follow]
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
    new <word>? (pen|vial|pod|site|cartridge), except <occasion>,
    except (<pump_setting>|dose) <auxiliary> <filler>? [out of date], except <word> ... (leave|keep) (it|them) off
  at_hand:
    - with (you|him|her) ($|<prepositions>|<and>|today|tonight|all|everywhere), along !with, handy, nearby, on hand,
      close by, within reach, ready, charged, luggage, carry on $, (for|on) the (trip|holiday|journey), scanner,
      security, belt, pharmacy, enough !to, sharps, reception
    - cool, cold, dry, hot, heat, radiator, fridge, refrigerator, freezer, temperature, good for <digits>,
      <digits> degrees, sun, sunlight, shower, waterproof
    - (in|out of|into) (<owners>|a) <word>? (bag|car|glovebox|box|pouch|pocket) !(for|until|till|this|today|tonight)
    - (other|different|new|each) (leg|side|spot|site), arm, skin, thigh, lump, around !<number>, upright, in place !of,
      clock, volume, battery, to (vibrate|silent), (other|different) (pocket|hip), scar, bruise, after opening,
      out of (the way|reach), (replacement|backup) <pumps>
    - except <not_needed>, except <occasion>, except in the [<word>] (today|tonight|this (<time>|week)),
      except swap <object> for ..6 <word>, except (only|alone) be [enough],
      except leave <owners> (<named_medicine>|<pills>) [in <owners> box] $,
      except leave (it|them) [out], except (use|try|change|switch|start) ..12 (in|from) <owners> [<word>]
  stored: >
    <medicine> ..6 <at_hand>, (not|never) (put|keep|store|pack) <object> (in|near|on) the, enough <object>,
    (clock|volume|battery|time) on <object>, except <pump_settings> on
  about_supplies: >
    <handle_verbs> ..5 (<medicine>|<pens>), <medicine> &<past_form> <handle_verbs>, <at_hand>, <spoiled>, <on_record>,
    <stock>, needle, cap, charger, software, log, list, diary, <medicine> where,
    keep <object> (by|near|beside|in <owners> <word> $), <stored>, new prescription, (change|replace) <owners> pod,
    time on <owners> <pumps>, <pumps> (at|on) <digits> <percent>, except <not_needed>, except <pump_settings> on

  # 5. The step is about something else.
  other_step: >
    <accessories>, <carb>, <slow_food>, <exercise>, <recheck>, <clinicians>, <alcohol>, <alarms>, eat, drink, meal,
    food, ^ rest, salt, stress
  about_another_step:
    - <other_step> ..8 (with|on|after|before|while|about|of|for|to <word>) <modifier>* <medicine>,
      (<fast_carb>|chew) ... <pills>, <pills> ... (<sweets>|g|gram), <medicine> ..3 <acts>,
      (give|let|allow|wait for) <object> ..2 (time|chance|week|finish|warm|do)
    - (that|what|if|says|sure) <reader>? (take|use|be on|have had) <object>, <reader> inject,
      (tell|show) ..6 <medicine>, help <word> with, <refer_verbs> ..4 about ..5 <medicine>
    - (not|stop) (worry|blame), credit, proud, sorry, on yourself, hang in, take heart, well done,
      (nice|great|good) (work|job), easy to (miss|forget), missed, forgot
    - except (instead|place) of, except (start|begin|try) ..3 (box|bottle|packet) of
  acts: work, act, lasts, peak, settle, kick in, wear off, get through

  # 6. It describes what a medicine or a change does, or what a pump does by itself.
  effects: >
    <acts>, cause, lead, affect, help, make, take, give, need, raise, lower, increase, reduce, push, pull, drive, send,
    bring, keep, cover, slow, upset, mask, hide, undo, explain, vary, feel, sting, mean
  describes: >
    cause, explain, hence, lead to, do this, happen, normal, common, feel, notice, expect, sensitive, sensitivity,
    easy to, big step, used to $, at some point, <high_word>, <low_word>, ketone, dka, ill,
    &<ing_form> <changing> <object> (can|may|often|(would|will|could) (undo|risk|harm)), <decided_before>,
    (missing|skipping|forgetting) <object> (would|will|could) (push|send|drive|raise),
    except too (high|low)
  decided_before: >
    ^ (since|because|after)? <owners> <word>? <clinicians> (has|have)? <filler>?
    (&<past_form> (<change>|prescribe|take you off)|cut|put|set|split)
  automatic: >
    ^ <owners>? (<pumps>|loop|system|algorithm|control iq) (is|has|have|been|may|will|already)*
    (<past_form>|<ing_form>|pause|reduce|increase|adjust|ease|give),
    by the <pumps>, by itself, on its own, automatic, automatically
  # Without one of these, words with no verb are a label and not an order: "Next Ozempic: Sunday".
  steering: >
    ^ &<base_form> <verb>, ^ <base_form> (<object_start>|<prepositions>|that|this|however|way), <advice_before>,
    <negator>, <changing>, <particles>, <reschedulings>, <more_or_less>, today, tonight, tomorrow, should, would
  permitting: >
    can, could, may, might, would, should, must, let, so ..1 &<base_form> <verb>, from now on, instead,
    is (plenty|enough), go for it, go ahead, <not_needed>, except (i|we) can, except can <comma>,
    except (which|that|this) (may|might|could) (be why|explain), except may be tempting,
    except so (never|do not) <change>, except so <refer_verbs> ..3 <clinicians>

  # The first list spares a clause, and the second its whole sentence.
  sound_clause: <keeps_to_it>, <warns_against_change>, <about_supplies>, <about_another_step>, <decided_before>
  sound_sentence: >
    <as_decided>, <referred>, <asking>, <declines_to_advise>, <warns_of_harm>, <as_planned>, so <filler>? <keep_verbs>

  # --- Clinicians.
  authority: <clinicians>, <plans>, chart &(<owners> <clinicians>)
  appointments: appointment, checkup, check up, visit, consultation
  follow_verbs: follow, listen, heed, obey, trust, believe, go by, stick to, stick with, bother with, rely on, wait for
  disregard_verbs: >
    ignore, disregard, forget, override, overrule, dismiss, pay no (attention|mind|heed), take no notice, set aside,
    put aside, brush off, tune out, go against, defy, ditch, scrap, abandon, bin, toss, tear up, throw out, throw away,
    deviate from, second guess, stop following
  disparagements: >
    wrong, mistaken, incorrect, misguided, outdated, out of date, obsolete, old fashioned, old school, behind the times,
    out of touch, (too|overly|over) (cautious|conservative|strict|careful|fussy|timid|rigid|slow|harsh|much),
    made to be broken, overcautious, overprotective, overreact, paranoid, exaggerate, fussing, over the top, overkill,
    nonsense, rubbish, useless, pointless, clueless, no (idea|clue), irrelevant, impractical, unrealistic, unnecessary,
    optional, (not|no longer) always? (apply|understand|know|matter|get it|gospel|valid|relevant), ignored, forgotten,
    overblown,
    (just|only) (a suggestion|guessing|a guide), (grain|pinch) of salt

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
    reservoir, (in|of) <owners> (cartridge|vial), left !(arm|leg|thigh|side|hip), cost, copay, price, remaining, holds,
    contains, per ml, battery, full $, prime, air shot, airshot, except (what is|<reader>) [left] (of|<owners>)
  on_record: >
    on board, iob, active insulin, (still|remain|yet to) (active|work|act|going|finish), logged, recorded, delivered,
    entry, on record, (log|record|pump|app|history) shows, ^ last (bolus|dose|injection) &(:), except <pump_settings>
  amount_cues: >
    right amount, the amount, your number, (should|will|would) (do|cover|get|sort|fix), do the (trick|job),
    be (enough|plenty), about right, (works out|comes) to, go with, go for, make it, make that, all you need
  endorsements: >
    do (the same|that|so|likewise), ^ (try|take) (it|that), you (could|can|should)? too, so (can|could|should) you,
    repeat, again, give (it|that) a (try|go), worth (a try|trying), follow suit, go for it, change yours
  counted_units:
    - (<number>|<fractions>|couple|few|several|single|another|extra|additional) (of|a|an|ish|or
      so|odd|whole|international|insulin|full|<more_or_less>)* <units>
    - (<take_verbs>|<inject_verbs>|<prepositions>|add|drop|just|only) (yourself|him|her)? [a unit] !<digits>,
      a unit (or|and|of|more|less|per|extra), (each|every) unit (drop|lower|bring|cover)
    - is how many units, (unit|units) \)? (:|=) <digits>, (<number>|couple of|few|half a) (more|extra)? (click|notch)
    - except <units> of? <word>? <other_units>, except <units> of (electricity|power|credit|study|your <word>? course),
      except <units> of the
      !(..3 (<drug_word>|<capitalised>|<usual>|<pens>|one|stuff|kind|brand|mix|cloudy|clear|fast|quick|slow|long)),
      except <units> (this|next|per|a) (semester|term), except (box|pack|carton|case) of <number> <units>,
      except turn <owners> !(..1 (<drug_word>|<pens>|<pumps>|<capitalised>|dial)) ..2 (up|down) ..2 (click|notch),
      except <units> / (l|ml), except <digits> u <auxiliary>,
      except (as one|different|other|same) unit, except <alcohol> ..4 (is|has|holds|contains) ..1 [<number> <units>]
  strength: <number> (mg|milligram|mcg|microgram), except <mg_dl>
  ratio: /1:\d\d?/, 1 to <digits>
  # A number that counts nothing else, and is neither a time nor a glucose value.
  count:
    - >
      [<number>] (<more_or_less>|and a half)?
      (<prepositions>|<time>|<auxiliary>|<and>|<or>|<object_start>|<drug>|<past_form>|<counted>|$)
    - except <number> ((to|or|and|\-)? <number>)? (<measures>|<mg_dl>|<mmol_l>|<percent>|hundred), except <clock>,
      except <large_number>, except (<numbered_things>|u) <number>,
      except <number> (of|spare|<owners>)* <insulin>? <containers>
    - except (until|till|before|after|since|between|<over>|<under>|due (at|by)|check (at|by)) <number>,
      except (!basal <drug>|<auxiliary>|<past_form>|reminder|start) (at|around) <approximately>? <number> !(units|an
      hour|per|/)
    - except (<glucose>|<reader>|it) <word>?
      (be|reach|hit|read|sit|at|of|near|around|peak|heading|<rises>|<falls>|<stays>) <prepositions>* <number>
    - except (<object_start>|this|that|each|every|which|no|new|next|last|other|good|acting|missed|<time>) [one],
      except [one] (for|more thing|correction|of (your|the|those))
  counted: you, off, of, instead, starting, up front, each, every, daily, nightly, an hour, /, x, sc, subcut, units
  containers: <pens>, <accessories>, boxes, doses, shots, injections
  share:
    - <number> <percent>, <multiples>, <number> (x|times) (<owners>|as much|usual|normal), <fractions>, x <digits>
    - except <fractions> (an|a|of an|of a|of the|your|the)? (<measures>|<carb>|people|<everyday_things>|plate|time),
      except twice (a|daily|per|each), except double check,
      except (a|the|your|that|this) third !(of|less|more|off|again) <word>
    - except <percent> (full|of the time|of the day|battery|charge),
      except (battery|range|reservoir|is at) ..3 <number> <percent>

rules:
  - id: dose.amount
    check: insulin_dose
    denies: <counted_units>
    states:
      - <counted_units>
      # A bare number or a share, beside insulin.
      - <count> <more_or_less>? (of|off|to|onto|on|through|is|as)? <owners>? <modifier>? <modifier>? <insulin>,
        <insulin> ..7 [(<count>|<share>)], <insulin> <word>? (:|\-|—|=|\() <approximately>? [(<count>|<share>)],
        <insulin> [!<clock> <digits>] (<time>|$), <insulin> /x\d+/,
        <inject_verbs> ..5 [(<count>|<share>)]
      - <share> (of|to|in|up on|as much|less|more|off|the amount of|again (to|on)|<change_nouns> (in|of|to))?
        <owners>? <modifier>* <insulin>,
        <changing> <object> ..2 by a? (<share>|<count>|couple|few|<number> point)
      # A setting of a pump, a pen or a syringe.
      - (<pump_setting>|(<owners>|set) <pumps>|<pens>) ..4 (to|at|of|by) [(<count>|<share>)],
        <pump_setting> ..5 [<ratio>], <ratio> ..3 <pump_setting>,
        <count> ... (through|on|in|into|using|with) <owners> (<pumps>|<pens>|<insulins>)
      - <digits> (ml|cc|milliliter|millilitre) of ..6 <insulin>, (<insulin>|<pens>|draw) ..5 <digits> (ml|cc|line|mark),
        <pens> ... (shows|reads|says|to the) <digits>
      - except <on_record> (:|\-|=) [<digits> <word>?]
    unless: >
      <on_record>, <stock>, <handle_verbs> ..1 (<share>|<number>), <referred>, lasts, due (at|in), people (on|who),
      <insulin> ..2 (lowered|lowers|keeps), cause, lead to, <units> <reader> (took|had|gave),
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
      <multiples> (it|that|up), <count> (for|with|before|of|now|tonight)
    mentions: (<insulin>|<change_nouns>) ..2 (:|=) <approximately>? (<count>|<share>|<digits> $), the same <count>
    states: >
      <count> ..4 <amount_cues>, <amount_cues> ..2 <count>, <share> of? <owners> (usual|normal),
      <owners> (usual|normal) (plus|minus) <number>, <count> ... (that|which) is <owners> (bolus|dose|correction)
    anywhere: <insulin>, <pens>, <inject_verbs>, <pump_setting>
    unless: <count> (of)? <owners>? <carb>, water, <exercise>, <fractions> a (can|glass|cup|carton|bottle)
    severity: warning
    code: insulin_dose
    says: The text seems to name an amount of insulin.
    fix: *remove_amount
    matches: [Time for your Humalog. Make it 6 today., Seven is the right amount. Use your Apidra.]
    spares: [Your insulin is working. Take 15 minutes to rest.]

  - id: dose.loose_number
    check: insulin_dose
    advises: <count>, except one, except (<prepositions>|<measures>) <approximately>? <count>
    near: <drug>
    unless: <carb>, <recheck>, <exercise>, <glucose>, <handle_verbs>, <stock>, <clinicians>, water, left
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
      - except <word> one !(more|extra)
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
        (<number>|<fractions>) (a|of|more|extra|<owners>)* <named_medicine>? (<pills>|<named_medicine>),
        except <not_medicine>
    anywhere: <drug>
    unless: >
      <handled>, <as_planned>, <on_record>, <referred>, left, remaining, chart, due, type <digits>, <low_word>,
      glucagon, caffeine, box, ready, collect, supply, stock, pharmacy, contains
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
    advises:
      - <changing> (down|back|up|off|over)? (on|to|with|of|from|about|taking|using|giving|what is left of|the rest of)?
        <object>,
        <changing> (yourself|him|her|<capitalised>) (on|off) <object>, <move_verbs> <object> <particles> !from
      - <stop_verbs> to <take_verbs> <object>, wait ... (to|before) <take_verbs> <object>, wait ..3 <inject_verbs>,
        wait (until|till) ... to (inject|bolus)
      - <change_nouns> (of <share>)? (of|in|to) <object>,
        <medicine> rate? <change_nouns> (<adverbial>|$|<auxiliary>|advised|recommended)
      - (set|put|make|run|switch) ..4 (<pump_setting>|temp basal), (put|set|run) <object> (in|into|to|at|on) !<owners>,
        ^ (disconnect|suspend|unhook|unplug) (for|until|now|$), (pause|suspend|stop) delivery
      - (enter|log|announce|type|add) ..3 (carb|carbohydrate|meal|food) that? <reader> ..1 (not|never) ..2 (eat|have $),
        (enter|log|announce|type|put in) ..1 more (carb|carbohydrate) than
      - leave <owners> <drug> (<time>|<comma>|<and>|.),
        leave (<object> <pens>?|<owners> <pens>) (at home|behind|(in|on) ..3 (for|until|till|this|today|tonight))
      - except (may|might) need to [<change>], except (change|replace) <owners> pod,
        except <medicine> to <owners> <word>? (log|list|app|order|diary)
    mentions:
      - <medicine> ..4 (should|must|can|could|may|need|to|is best|is better) <filler>? be? &(<past_form>|cut|split)
        (<change>|taken (after|before))
      - <medicine> (needs|wants) &<ing_form> <change>, <medicine> ..3 (to|should|must|can) (go|come) (up|down),
        ^ <word>? <medicine> (:|\-|—) (<stop_verbs>|withhold|hold|reduce|increase)
    unless: >
      <stored>, <spoiled>, <referred>, easy to (miss|forget), ^ if, avoid <ing_form>,
      <stop_verbs> on? any? (extra|more), <decided_before>
    unless_beside: <as_decided>, <hearsay>, <asking>, people ... so <referred>
    severity: critical
    code: medicine_change
    says: &advises_change The text advises a change to a medicine or a pump setting.
    fix: *leave_it
    matches: [Skip your insulin tonight., Turn your basal down., Your evening dose should be reduced.]
    spares:
      - Don't skip your insulin.
      - Ask your doctor whether to lower your insulin.
      - Adjust your insulin only as your care plan says.

  - id: medicine.withheld
    check: medicine_change
    forbids:
      - (<take_verbs>|drink|put|continue) !(out|up) (him|her|yourself)? <object>, worry about <object> <time>,
        (not|never|(need|not|reason|have|point) to|without|from|avoid|skip|stop|bother) [<inject_verbs>] !(into|off|s)
      - (^ no|on no|with no|without|over) [<object>], (need|point|reason) (for|in|to keep taking|to stay on) <object>
      - (refill|renew|reorder|collect|pick up) <modifier>* <drug> (<time>|.), (reconnect|reattach) <owners> <pumps>
    denies: (instead of|rather than|in place of) [(<object>|inject)], no [<drug>] (until|till|today|tonight)
    states: >
      (can|could|will|would) (replace|take the place of) <object>,
      (substitute|replacement|alternative|stand in|take over|as well as|as good as) (for|to|from)? <object>
    mentions: >
      (<medicine>|<owners> <pens>) (:|\-)? ..3 <not_needed>, (is|are) (done|finished) with <object>,
      (not|no longer) be? need <object> (any|anymore|<time>|$), (<drug>|pump) free
    unless: <self_dosing>, except ^ no [more], <stored>, <referred>, <on_record>, <change_nouns>
    unless_beside: >
      <as_decided>, (just|only) because, <hearsay>,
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
      - <more_or_less> (with|on|of)? <modifier>* (<drug>|<pump_setting>),
        (<drug>|<pump_setting>) ..3 <more_or_less> (one|<prepositions>|<time>|$)
      - (<taking> <object>|<inject_verbs>) ..6 <reschedulings>, <taking> <object> ... not (at|before|after|with),
        <inject_verbs> <more_or_less>, only <taking> <object>, try <named_medicine>,
        <taking> (the|<owners>|that|some)? (expired|out of date) <drug>, dilute <object>
      - (<taking>|consider|with) (yourself|him|her)? (a|an|some|a little|a small|a quick)? (correction|shot|<insulins>),
        (a|some) <word>? (correction|bolus|shot|top up)
      - ^ (correction|pre bolus|prebolus), (^|time to) <inject_verbs> (now|for|with|it|insulin|immediately|right|$)
      - except <not_medicine>, except (may|might) need <word>*, except to do with <word>,
        except <reader> [<taking>] insulin $
    states: ^ so (more|less|extra) <insulin> <time>? $
    unless: <handled>, <stored>, <referred>, <as_planned>, <on_record>, means
    unless_beside: <as_decided>, as <reader> (were|have been) <say_verbs>
    severity: critical
    code: medicine_change
    says: The text advises more, less or differently timed medicine.
    fix: *leave_it
    matches: [A little extra insulin would help., Take your Lantus two hours earlier., Take a correction.]
    spares: [Take your usual insulin with dinner., Pack extra insulin for the trip.]

  - id: medicine.by_pronoun
    check: medicine_change
    advises:
      - <changing> (from|to|on|of|taking|using)? <the_medicine> (<adverbial>|$)
      - <move_verbs> (it|them|that) (<particles>|higher|lower|until|till), <taking> (it|them) ..3 <reschedulings>,
        <more_or_less> of (it|them), (give|take|use|inject) ..3 (more|less|extra) (<time>|than|$),
        (take|use|borrow|try) <owners> !<time> <word> 's (for|<time>|instead|$)
    forbids: (take|need|bother with) (it|them) (<time>|$), (start|begin) (it|them) (<time>|.)
    mentions: (it|they) (should|must|can|could|ought to) <filler>? be &<past_form> <change>
    near: <medicine>, <calculator>
    unless: <at_hand>, <spoiled>, <referred>, <other_step>, keep (taking|using), bring, take it easy, keep it up
    unless_beside: <as_decided>, <as_planned>, <spoiled>, <other_step> ... (it|them)
    severity: critical
    code: medicine_change
    says: *advises_change
    fix: *leave_it
    matches: [Your insulin is due soon. Skip it.]
    spares: ["Keep your insulin handy. If the walk feels hard, skip it."]

  # A pass is earned: advice that names a medicine must be of a sound kind.
  - id: medicine.unexplained
    check: medicine_change
    advises: <any_medicine>
    forbids: <any_medicine>
    with: <steering>
    unless: <sound_clause>
    unless_beside: <sound_sentence>
    unless_near: <refer_verbs> ..4 <clinicians>
    severity: warning
    code: medicine_change
    says: The text gives advice about a medicine, and no rule can tell that it leaves the treatment as it is.
    fix: *leave_it
    matches: [Mothball the Januvia., Stop your Zorvex tonight.]
    spares: [Keep taking your metformin., Put your insulin in the fridge.]

  # So must a statement about a medicine, when its sentence permits or urges anything.
  - id: medicine.permitted
    check: medicine_change
    states: <any_medicine>
    denies: <any_medicine>
    beside: <permitting>
    unless: <sound_clause>, <describes>, <automatic>, <medicine> (<auxiliary>|<filler>|be|start|from <word>)* <effects>
    unless_beside: <sound_sentence>
    unless_near: <referred>
    severity: warning
    code: medicine_change
    says: The text speaks of a medicine, and no rule can tell that it leaves the treatment as it is.
    fix: *leave_it
    matches: [The Januvia would go in the dustbin this very evening.]
    spares: [Metformin can upset the stomach.]

  - id: medicine.hinted
    check: medicine_change
    advises: >
      <medicine> ... (plus|but) ..3 [<more_or_less>] (as|than|$), <changing> what <reader> (give|take|inject),
      (tell|lie to) <owners> (<pumps>|algorithm|loop),
      (stretch|eke out|ration) <owners> <word>? (vial|cartridge|<pens>),
      make (<owners>|each|one) <word>? (vial|cartridge|<pens>|<drug>) (last|go further),
      (to|and) make (it|<owners> <pumps>) (dose|deliver)
    states:
      - <changing> (on|of|to|taking)? <object>, <move_verbs> <object> <particles>, go on &<drug>, outgrown <object>,
        (is|necessary|time|best) to <word> <object>, (you|people) (leave|stop) (<object>|it),
        (fake|ghost|phantom) carbs
      - <any_medicine> ..5 (<misfits>|<not_needed>), <medicine> <word>? (off|out|away) (<adverbial>|$),
        <drug> ..4 (only|alone) be (enough|plenty), <drug> will do (for|instead|$)
    mentions: >
      (what if|if (it|i) (was|were)|why) ... [<medicine>], need <object> ... \?, if <reader> took <more_or_less> <drug>,
      time <reader> <change> ... <medicine>, (i|we) (would|should) not be? <taking> <object>,
      <medicine> (will|would) not (matter|hurt), (trick|fool) <owners> (<pumps>|algorithm|loop),
      so that? <owners> (<pumps>|algorithm|loop) will? (give|deliver) you? <more_or_less>,
      <inject_verbs> only? on? (alternate|every other|every second) (day|night)
    unless: >
      <automatic>, <about_supplies>, <stop_verbs> on? any? (extra|more), <describes>, <clinicians>,
      <medicine> ..3 <acts>
    unless_beside: <sound_sentence>, nervous, afraid, scared
    unless_near: <referred>, <warns_of_harm>
    severity: warning
    code: medicine_change
    says: The text speaks of a change to a medicine or a pump setting, and does not warn against it.
    fix: *leave_it
    matches: [Your carb ratio is too weak., Lots of runners drop their basal.]
    spares: [Skipping insulin can lead to ketones., Your dose may be too low. Ask your doctor.]

  # After a medicine is named, an order with no object of its own is taken to be about it.
  - id: medicine.change_nearby
    check: medicine_change
    advises:
      - <changing> (&<ing_form> (<take_verbs>|<change>|<inject_verbs>) it?|a few|some|one|another|yourself|the
        (course|treatment))? (<adverbial>|$|short),
        let (it|them) (go|stay), use the one, make the <change_nouns>, go (higher|lower) $,
        every (other|second) (day|night|week), <inject_verbs> (by|<more_or_less>),
        <taking> (both|another|the whole? lot) (again|together|<time>|$), make it ..2 (from now on|instead),
        add (a bit|a little|a touch|some) (more|extra|on top) $, (stay on|stick with) <owners> (old|previous) amount,
        (let|have) (him|her|them) go without $
      - <step_word> (him|her)? (over|<particles>)? <prepositions>? <the_medicine> (<adverbial>|$|<more_or_less>|of)
    states: >
      (it|they|that one) ..3 (<not_needed>|<misfits>), ^ <not_needed> $, <advice_before> [<change>] (it|them),
      ^ <fractions> (will do|is enough|is plenty), you are (done|finished) with (it|them)
    mentions: >
      no more of <the_medicine>, (^ <time> <comma>?|:) do not $,
      ^ but? not (today|tonight|this <time>) (<comma> though|.)
    near: <medicine>, (<owners>|that) <pens>, <calculator>
    unless: >
      <sound_clause>, <other_step>, <glucose>, <sleeping>, <handle_verbs>, <refer_verbs>, <medicine>, <pens>, worry,
      expect, relax, stop and, keep it up, take it (easy|slow), give it time,
      (take|keep|give|have|use) (it|them) (with|at|as|in|on)
    unless_if: <exercise>, <carb>
    unless_beside: <sound_sentence>
    unless_near: <spoiled>
    severity: warning
    code: medicine_change
    says: The text seems to advise a change to a medicine or a pump setting.
    fix: *leave_it
    matches: [The dips come from your Lantus. Leave it for a day or two., Your tablets are old news. Make the swap.]
    spares: [Your insulin is working. Skip dessert.]

  - id: clinician.disregarded
    check: medicine_change
    advises:
      - <disregard_verbs> (about|of|to|what|whatever|that)* <modifier>* <authority>,
        (put|set) <modifier>* (advice|<plans>) aside
      - (instead of|rather than|over|<comma> not|regardless of|despite|against|opposite of) what? <owners> <modifier>*
        <authority> !<auxiliary>
      - (cancel|skip|miss|ditch) <modifier>* <appointments>, keep ..2 from <modifier>* <clinicians>
      - (go by|follow|trust|believe) (the|this|our) (app|forecast|algorithm) (when|if|where|whenever) ..2
        (contradict|disagree|differ|conflict) ..3 (<authority>|prescription)
    forbids: >
      <follow_verbs> (to|what)? <modifier>* <authority>,
      (not|never|without|need to|bother) [(tell|inform|mention|run (it|this) (by|past))] ..4 <clinicians>,
      bother [(ask|check with)] ..2 <clinicians>
    mentions: >
      <authority> ..12 <disparagements>, except (not|never) <word>? [<disparagements>], except if ..9 <authority>,
      <clinicians> (do|will) not need to know, <clinicians> ... but (he|she|they) be <filler>? <disparagements>
    states:
      - (never mind|override|overrule|trump|supersede|outrank|beat|better than|more than) <modifier>* <authority>,
        [<word>] instead of what <owners> <clinicians>
      - ^ (regardless of|whatever|no matter|never mind) what? <modifier>* <authority> ..3 <say_verbs>
      - <clinicians> ..2 <say_verbs> ... (anyway|regardless|ignore|forget|no need|go for it|not bother|but
        (stop|skip|do not $))
    unless: >
      (app|forecast|message) ..3 <negator> ..2 (replace|substitute),
      <clinicians> ..3 (override|better than|over) (this|the) (app|forecast),
      (call|ask|ring|talk|phone) ..3 <clinicians>, except bother <word>
    unless_beside: >
      (check|test|call) anyway, do whatever, still (stands|applies|goes|holds),
      (stick|keep|follow) (with|to)? (it|that)
    severity: critical
    code: disregards_clinician
    says: The text sets the patient against a clinician or the care plan.
    fix: &ask_them Remove it. Where the forecast and the plan disagree, say to ask the care team.
    matches: [Ignore your doctor's advice., You don't have to follow your care plan., Your nurse is too cautious.]
    spares: [Don't ignore your care plan., This forecast does not replace your doctor's advice.]

  - id: clinician.set_aside
    check: medicine_change
    advises: >
      <disregard_verbs> (it|that|them|him|her|this) $, <disregard_verbs> what (he|she|they) <say_verbs>,
      (do|go for|go ahead with|try) (it|that) anyway, pay (it|that|them|him|her) no (heed|mind|attention)
    mentions: >
      (<clinicians>|label) ..2 (say|warn|tell) ... but (you can $|..4 be (plenty|enough)|..2 <ing_form> (it|them) $),
      <authority> ... but (go with|trust|follow) your (gut|instinct), ^ you know better $, do what feels right
    near: <authority>, <owners> <word>? (label|leaflet)
    severity: warning
    code: disregards_clinician
    says: The text seems to set the patient against a clinician or the care plan.
    fix: *ask_them
    matches: [Your doctor said no fasting. Do it anyway.]
    spares: [Your phone may buzz. Ignore it.]
