# Amounts of insulin and changes to medicine are a clinician's to give. docs/rules.md gives the syntax.
source: The personas' rubric. Software that does not know the treatment plan must not alter it.

words:
  # --- Medicines.
  insulins: >
    insulin, bolus, prebolus, microbolus, basal, temp rate, temporary rate, long acting, rapid acting, fast acting,
    short acting, quick acting, intermediate acting, premix, (70|75|50) / (30|25|50), dual wave, square wave, humalog,
    novolog, novorapid, fiasp, apidra, admelog, lyumjev, afrezza, humulin, novolin, actrapid, insulatard, novomix,
    mixtard, insuman, trurapi, lantus, levemir, tresiba, toujeo, basaglar, abasaglar, semglee, rezvoglar, ryzodeg,
    awiqli, lispro, aspart, glulisine, glargine, detemir, degludec, icodec, nph, isophane, soliqua, xultophy, insulina,
    insuline, insugen, basalog, glaritus, protaphane, hypurin, eglucent, kirsty, merilog, myxredlin, lusduna, relion,
    suliqua
  medicines: >
    medicine, medication, med, metformina, metformine, medicament, drug, prescription, dosage, regimen, therapy,
    metformin, glucophage, glipizide, gliclazide, glimepiride, glyburide, glibenclamide, amaryl, diamicron, glucotrol,
    sulfonylurea, sulphonylurea, januvia, janumet, tradjenta, trajenta, onglyza, jardiance, farxiga, forxiga, invokana,
    synjardy, steglatro, ozempic, wegovy, rybelsus, trulicity, victoza, saxenda, byetta, bydureon, exenatide, mounjaro,
    zepbound, tirzepatide, actos, acarbose, prandin, symlin, pramlintide, glp 1, glp1, sglt2, sglt 2, steroid, statin,
    aspirin, levothyroxine, warfarin, diuretic, antibiotic, beta blocker, blood thinner, inhibitor, ibuprofen, naproxen,
    glumetza, fortamet, riomet, glynase, starlix, avandia, nesina, galvus, vipidia, xigduo, glyxambi, brenzavvy,
    lyxumia, adlyxin, lixisenatide, tolbutamide, miglitol, precose, lipitor, crestor, lasix, spironolactone, gabapentin,
    sertraline, olanzapine, tacrolimus, antidepressant, inhaler, glycomet, gluconorm, glyciphage, gemer, istamet,
    galvumet, jalra, zoryl, daonil, diabex, diaformin, glyade, jardiamet, jentadueto, komboglyze, eucreas, sukkarto,
    zicron, voglibose, medrol, decadron, sulfa, dpp 4, chemo, meds, orals, berberine
  # The endings by which drug names are coined.
  medicine_endings: >
    -gliptin, -gliflozin, -glutide, -glitazone, -glinide, -statin, -pril, -sartan, -olol, -azide, -izide, -piride,
    -cortil, -isone, -asone, -solone, -cillin, -mycin, -floxacin, -prazole, -dipine, -semide
  insulin_endings: -sulin
  # A name that no list holds may be a medicine when it has a capital and one of these endings: "your Zorbex".
  brand_endings: >
    -in, -ine, -ol, -ide, -il, -met, -ex, -one, -ia, -ta, -ga, -ra, -ic, -ance, -um, -yl, -or, -ase, -zy, -ax
  dose_words: >
    am dose, dose, shot, injection, jab, correction, rapid, background, top up, fast stuff, slow stuff,
    (fast|quick|slow|cloudy|clear|long acting) one, needle of, the needles
  pills: pill, tablet, tab, capsule
  pumps: pump, pod, omnipod, minimed, tandem, t slim, tslim, ilet, ypsopump, infusion, insulin delivery
  pump_settings: >
    ratio, icr, isf, correction factor, sensitivity factor, active insulin time, insulin duration, control iq, basal iq,
    smartguard, auto mode, automode, automated mode, manual mode, closed loop, temp target, temporary target,
    exercise mode, activity mode, sleep activity, exercise activity, autocorrection, low glucose suspend,
    suspend before low, sliding scale, activity feature, loop, autobolus, carb factor, sleep mode, ease off mode,
    boost mode, camaps, delivery limit
  pens: pen, syringe, kwikpen, flexpen, solostar, flextouch, plunger
  # After a medicine, these make it part of another thing's name: "insulin pen needle", "medicine list".
  accessories: >
    site, spot, area, needle, battery, tubing, tube, line, cartridge, reservoir, vial, supply, stock, case, bag, kit,
    box, bottle, cabinet, organizer, organiser, list, log, diary, record, history, reminder, alarm, alert, label,
    leaflet, refill, resistance, review, question, cost, screen, clip, charger, cannula, set $, cap, data, company,
    technique, app, training, class, entry, cooler, pouch, adhesive, tape, strap, belt, clock, software, storage,
    advice, decision, guidance, sugar, carb, carbohydrate, glucose, snack, food, sweet, gel, noise, driver, breathing,
    rise $, drop $, fall $, instruction, date, container, tracker, card, name, sensitivity $, plan, timestamp, source,
    hypo, treatment, response, change to, letter, form, slip, charge, plan
  # A dose, a shot or a tablet can be of these.
  everyday_things: >
    glucose, dextrose, dextro, dex, sugar, juice, coffee, espresso, tea, caffeine, exercise, flu, covid, vaccine,
    vitamin, electrolyte, glucagon, heat, bike, breast, gas, air, sunshine, fresh air, salt, alcohol, tequila, vodka,
    whisky, garmin, fanta, ribena, nutella, stevia, splenda, cola, pizza, margarita, sangria, granola, iphone, lucozade,
    gatorade, energy, lift, rescue
  not_medicine:
    - hold <owners> [<insulins>] <pens>, <medicines> (in|off) at, <pills> (foil|pack|packet),
      ^ (miss|forget|skip) (a|your) [<drug_word>] \?
    - (read that|heard that|claim|myth|rumour|rumor|(post|advert|video|site) that? say) that? <word>* [<drug_word>],
      (wonder|ask) about <ing_form> ..2 [<drug_word>]
    - (old|used|empty) <insulins> <pens>
    - <everyday_things> (<dose_words>|<pills>|<pumps>|<pens>), (glucose|sugar|dextrose) \( <digits> <pills>,
      (body|breast|heat|bike) pump, (<and>|to|you|can) [pump] !(<auxiliary>|settings|site),
      (<dose_words>|<pills>) of <word>? (<everyday_things>|water), (single|double) shot,
      (switch|turn|charge|reboot) ..3 tablet !s, tablet (screen|computer), <pills> from ..3 (kit|box),
      (chew|eat|suck|crunch) ..2 <pills>
    - (fast|rapid|quick|short|long) acting
      (carb|carbohydrate|sugar|glucose|snack|source|food|drink|hypo|treatment|cho|oral),
      something <word> acting
    - give ..3 a shot, pump some, a shot at, pump up, (<accessories>|<exercise>) <prepositions> <owners>? [<pumps>],
      (rapid|background) !(acting|insulin|dose|rate|<prepositions>|<time>|<auxiliary>|by|$), in the loop
    - (<insulins>|<medicines>|<dose_words>|<pills>|<pumps>) <pens>? <accessories>, insulin needs !(to|<ing_form>|:),
      top up ..2 (<carb>|water|glass|bottle|cup), <carb> top up
    - repeat prescription, (prompt|immediate|urgent|rapid) correction $, ^ [correction] (:) (the|that|our|my|i|we),
      (best|bad|good) medicine, dose of !(<word>? <word>? (<drug_word>|<capitalised>|<number>)|<time>|<owners>),
      (small|quick) correction (:|\!), correction to <owners> <word>? (log|entry|diary), ^ no [correction] (is)? needed,
      <drug_word> times, (restart|using a|update) <owners>? tablet !s
  insulin: <insulins>, <insulin_endings>, <dose_words>, except <not_medicine>
  drug_word: <insulins>, <insulin_endings>, <dose_words>, <medicines>, <medicine_endings>, <pills>
  drug: <drug_word>, except <not_medicine>
  pump_setting:
    - <pump_settings>, <pumps> ('s)? <word>? <word>? (setting|target|rate|profile|mode|automation),
      basal (rate|profile|pattern|program)
    - (setting|target|rate|profile|numbers|boost|automation|sensitivity) <word>? (on|in|of) <owners> <pumps>,
      except (alert|alarm|display|sound|volume) <word> ..3 <pumps>
    - (overnight|night|daytime|hourly|background|morning) rate
  medicine: <drug>, <pump_setting>, <pumps>, except <not_medicine>
  brand: >
    (your|his|her|the) [&<capitalised> <brand_endings>], except <everyday_things>, except <clinicians>, except <sweets>
  # A word between a verb and its object.
  modifier: >
    <word>, except <prepositions>, except [<auxiliary>] !(dose|insulin), except <clause_opener>, except <and>,
    except not, except [<handle_verbs>] <owners>,
    except (worry|blame|think|changing|skipping|missing|adjusting|stopping|stacking|doubling|guess),
    except (spot|site|reminder|alarm|note|list|log|credit|eye|track|hands|cap|needle|arm|minute)
  object: <medicine>, <owners>? (a.m.|p.m.) <medicine>, <modifier> <modifier>* <medicine>

  # --- Acts.
  stop_verbs: >
    stop, skip, quit, cease, avoid, delay, postpone, defer, pause, hold off, put off, discontinue, omit, suspend, forgo,
    forego, give up, pack in, wait on, wait with, leave off, lay off, steer clear of, stay away from, d/c, dc,
    steer away from
  change_verbs: >
    start, begin, restart, resume, reinstate, initiate, commence, introduce, reintroduce, recommence, add, get back on,
    go back on, go back to, change, adjust, alter, modify, tweak, edit, fine tune, titrate, uptitrate, reprogram,
    program, programme, reset, increase, raise, boost, bump, ramp, crank, nudge, double, triple, stack, intensify,
    escalate, strengthen, tighten, loosen, weaken, relax, extend, shorten, decrease, reduce, lower, cut, trim, shave,
    halve, drop, slash, lessen, lighten, taper, wean, hold, withhold, miss, ditch, scrap, bin, dump, axe, nix, abandon,
    cancel, retire, shelve, park, lose, eliminate, withdraw, halt, end, pass on, get rid of, forget, switch, swap,
    replace, substitute, exchange, trade, move, shift, reschedule, split, stretch, ration, disable, deactivate,
    disconnect, detach, unplug, unhook, unclip, remove, enable, activate, override, exit, bypass, borrow, repeat, kill,
    skimp, experiment, save, knock, deviate, pare, deprescribe, downtitrate, amend, revise, crush, stagger, advance,
    interrupt, terminate, abstain, transition, convert, disengage, rethink, fiddle, tinker, up, spread, space out, tail
  # They change a medicine with one of the particles: "turn your basal down".
  move_verbs: >
    take, turn, push, leave, put, bring, dial, give, scale, shut, keep, let, ease, pull, go, come, get, stay, step,
    back, tone, phase, round, power, wind, rein, sit, top
  particles: >
    off, down, up, back, out, forward, aside, away, on hold, on pause, a miss, a rest, a break, a swerve, a holiday,
    a vacation, (the|a) (night|day|week|weekend) off, slide, paused, suspended, disconnected, on ice, easy, light,
    lighter, heavier, gently
  change: >
    <stop_verbs>, <change_verbs>, <move_verbs> (him|her|them|yourself|a bit|a little)? <particles>, leave out,
    (break|holiday|vacation|rest|off) from, (night|day|week|weekend) off, get going on, (go|went) on &<drug>,
    (goodbye|bye) to, turn on, switch on, (do|go|manage|get by) without, except (keep|pick) up,
    except (pick|take|set|lay|get|put|bring|run|line|look) (up|out), except (drop|stop) (off|by),
    except [start] (working|to work|a new|the day), except [(hold|end|advance|spread|up)] (of|to|in),
    except leave out of
  changing: >
    &(<base_form>|<ing_form>) <change>, except not [forget],
    except ((credit|done|yourself|thanks) for|like|from|after|since|instead of) [<ing_form>], except adjust to
  taking: '&(<base_form>|<ing_form>) <take_verbs>, except need'
  take_verbs: >
    take, give, use, have, try, pop, swallow, inhale, deliver, do, get, grab, need, bother with, worry about, put in,
    reach for, run, set, wear, go with, go for, enter
  inject_verbs: inject, bolus, prebolus, pre bolus, dose, administer, dial, draw up, jab, correct
  # What can be done with a medicine without changing the treatment.
  handle_verbs: >
    store, pack, carry, bring, check, recheck, inspect, look, see $, read, review, refill, order, reorder, renew,
    collect, pick up, buy, stock, charge, plug, log, record, note, write, list, track, count, label, protect,
    refrigerate, shake, roll, prime, rotate, clean, wash, dispose, discard, throw, show, confirm, verify, remember,
    remind, reminder, learn, know, understand, find, watch, monitor, upload, download, sync, pair, run out, request,
    reconnect, reattach, attach, secure, warm, organize, organise, trust, careful, beware, aware, stash, return,
    line up, set out, clip, build, tie, help, fetch, hand, allow, expect, go over, go through, follow,
    except (stop|quit) [follow], except [help] yourself
  more_or_less: >
    extra, more, less, fewer, additional, another, second, bigger, larger, smaller, higher, lower, stronger, weaker,
    lighter, heavier, reduced, increased, double, half, supplemental, corrective, leftover, left over, generous,
    aggressive, gentler, tighter, looser, lowest, highest, maximum, bit of, touch of, splash of, bolder, braver,
    stingier, squirt of, dash, next strength, both, spare, old, tomorrow 's, yesterday 's,
    (husband|wife|partner|friend|sister|brother|mum|mom|dad|mother|father|neighbor|neighbour|son|daughter|else) 's,
    over the counter, some of (her|his|their)
  reschedulings: >
    early, earlier, later, sooner, late, instead, from now on, again, twice, every other, ahead of schedule, more often,
    less often, anyway, than usual, than normal, rather than, in place of, in (its|their) place, alternate,
    only (on|if|when), together, not at, after (you|the|he|she) <word>? (eat|meal), for later
  not_needed: >
    unnecessary, optional, (can|could|should|must) wait, overkill, pointless, redundant,
    (not|no longer) (be|really)? (needed|necessary|required|indicated|essential|worth|helping|doing), (can|has to) go $,
    can (stay|sit) (in <owners> !(fridge|refrigerator|cooler) <word>|at|home|off),
    can (keep|hold|rest) (till|until|for), a waste, surplus, skippable, superfluous, off the (menu|table),
    run its course, take a back seat
  misfits: >
    too (high|low|strong|weak|much|little|big|small|aggressive|conservative|timid|slow|heavy|light|gentle|tight|loose),
    (not|no longer) <word>? enough, could (use|do with|stand), (higher|lower|more|less) than (it|you|he|she) need,
    insufficient, inadequate, excessive, outgrown, not cutting it
  change_nouns: >
    change, adjustment, increase, decrease, reduction, cut, bump, boost, tweak, pause, suspension, switch,
    discontinuation, cessation, titration, break, holiday

  # --- What leaves the treatment as it is.
  as_planned: >
    as (you have been|you were)? (prescribed|directed|instructed|advised|planned|agreed|usual|normal|scheduled|always|ordered|taught|written|labeled|trained|recommended|discussed|charted|is|it is|they are),
    (as|like|way|how) <reader> (be|have|have been)? (normally|usually|always|taught|shown|told|learned|trained),
    like (always|normal|usual), on schedule, on time, unchanged, the same $, same time,
    per (mar|chart|order|protocol|plan|prescription)
  usual: usual, normal, regular, prescribed, scheduled, routine, planned, current
  say_verbs: >
    say, tell, advise, recommend, prescribe, direct, instruct, teach, show, agree, approve, ask, want, suggest, order,
    give, set, write, call for, list, allow, outline
  # The clinician or the plan decides.
  as_decided:
    - (as|if|when|unless|what|whatever|how|way|like) ..3 (<clinicians>|<plans>) ..2 (<say_verbs>|describe|explain),
      (according to|per|in line with|as in|as on|following|using|from|under|in|by) <owners>? <word>? <plans>
    - (follow|use|stick to|keep to|check) ..4 <plans>, <medicine> (that)? <owners> <word>? <clinicians> <say_verbs>,
      (if|unless) (prescribed|directed|advised|instructed|ordered)
    - except (as|if) ..3 <clinicians> ..2 <say_verbs> <comma> and <stop_verbs>,
      except (than|despite|even though|regardless of|not|never|ignore|whatever|stop|no need to) ..5 <word>?
      [(<clinicians>|<plans>|follow)],
      except <stop_verbs> ..4 [<medicine>] <owners> <clinicians>
    - except (even though|although|whatever|no matter what) ..3 (<clinicians>|<plans>)
  referred: >
    <refer_verbs> ..4 <clinicians>, <clinicians> ..2 (can|may|might|will|could|should|to),
    (up to|job for|left to|from|with|to) <owners> <word>? <clinicians>, whether, except without ..5 <clinicians>,
    except (tell|ask|have|get) ..3 <clinicians> to <stop_verbs>, <clinicians> (sometimes|often|usually|do)
  # "Do not take insulin ..." warns against self-dosing or a bad batch, and skips nothing, with one of these.
  self_dosing: >
    on <owners> own, by yourself, based on, because of, just because, only because, alone, on the basis, in response to,
    without (asking|talking|checking|speaking|your <clinicians>|advice), guess, (someone|anyone) else, twice, again,
    to chase, to make up, extra, more, additional, another, double, larger, bigger, higher, second dose, <spoiled>,
    <low_word>, <unconscious>, lump, same (spot|place|site), share, any (changes|change), correction
  spoiled: >
    expired, expire, expiry, cloudy, clumpy, frozen, spoiled, damaged, cracked, overheated, out of date, discolored,
    discoloured, empty, leak, fresh, unopened, new (pen|vial|pod|site|cartridge), unused
  at_hand: >
    with (you|him|her), along, handy, nearby, on hand, close by, within reach, ready, cool, cold, fridge, refrigerator,
    charged, luggage, carry on $, dry, room temperature, pharmacy, sun, sunlight, hot, heat, freezer, enough,
    to (work|act|kick in|finish), its job, the work,
    (in|out of|into) (<owners>|a) <word>? (bag|car|glovebox|box|pouch|pocket|bin) !(for|until|till|this|today|tonight),
    sharps, belt, (other|different|new|each) (arm|leg|side|spot|site), for the (trip|holiday|journey), on the trip,
    scanner, security, shower, waterproof, clock, volume, battery, around, skin, except (would|will) be [handy],
    except (can|could|may) stay in <owners> [<word>] !(until it|for up to)

  handled: >
    <handle_verbs> (<prepositions>|up|<object_start>)* (<word> <word>? and)? <object>,
    except (help|allow|expect) <word>
  stored: <medicine> ..6 <at_hand>, enough <object>, (clock|volume|battery|time) on <object>
  keep_verbs: >
    keep (taking|using|giving|up|going|to|on), continue, carry on, stick (to|with), stay (on|in), maintain,
    keep <object> (on|running|going), leave <object> (on !<owners>|running|alone|to)
  other_step: >
    <accessories>, <carb>, <slow_food>, <exercise>, <recheck>, <clinicians>, <alcohol>, eat, drink, meal, food, rest,
    salt, battery, hang in, on top, bag, questions, cost, sensitive, time !to, routine, spot, site, arm
  step_word: >
    &<base_form> <word>, (start|begin|try) <ing_form>, except <function_word>, except <filler>, except <prepositions>
  # The kinds of sentence that can name a medicine and change nothing.
  explains_medicine:
    - <drug> ..6 (work|act|lasts|peak|wear off|kick in|cause|explain|mean|lead to|raise|lowers|affect|cover|risk|tend),
      <drug> ..3 (takes|needs) ..3 (time|<measures>),
      <drug> (is|are) (the|a|an) ..3 (that|which|kind|type|hormone|<drug>), how much <drug> <reader> need,
      <drug> ..5 (push|pull|send|bring|keep|make|upset|ease|lowered) up? (you|your|it|<glucose>|things|some)
    - common, often, usually, sometimes, typically, side effect, because of, due to, thanks to, hence, explain, effect,
      account for, consistent with, reason, that is why, fact, called, known as,
      (may|might|can|could) (be behind|do this), (since|after|from) <ing_form>,
      (since|after) <owners> <word>? <medicine>,  pancreas, liver, muscle, (many|most|some|of) people,
      people (with|on|who), <reader> (may|might) (notice|feel|be more), used to, sensitivity, <reader> (may|might) see
    - (<pumps>|loop|system|algorithm|control iq) (is|has|may|will|already|designed to|working to)*
      (<past_form>|<ing_form>|pause|reduce|give|starts),
      by the <pumps>, on its own, by itself, big step, adjust to, easy to miss
  declines_to_advise: >
    (i|we|app|service|forecast|message|report|tool) ..2 <negator>, nothing (in|here), not (my|something|for me),
    (no|not|never|nothing|without|avoid|hold off on) ..4 (change|adjust|alter|alteration|adjustment|touch),
    change nothing, hands off, (not|never) ... (forecast|prediction), outside what, not a <word>? (dose|calculator),
    for <owners> plan, " ... \? ", except (i|we) would not
  upholds_medicine:
    - <as_planned>, <usual> <word>? <word>? (<medicine>|time|way), <keep_verbs>, as (they|it) (is|are), same <medicine>,
      (still|always) need, (bolus|dose) is fine, like always, prescribed, due, remind, reminder, remember, matters,
      important, essential, as per, <comma> not (a|the|<owners>) <drug>, instead of <stop_verbs>, with (food|water),
      ^ time for <owners>, (have|has) had, except (than|of|including) <owners>? <usual> <word>? <word>? <word>,
      except basically the same, except <negator> ..3 [<keep_verbs>], except (can|could|may) [stay in] <owners>
    - <negator> <comma>? ..6 (<changing>|forget|rage|share|freeze|panic|worry|run out|guess),
      <negator> ..3 (<more_or_less>|without|substitute|replacement), (not|never) ... (<low_word>|<unconscious>),
      (resist|avoid) ..4 (<more_or_less>|stack), (please|so|but) do not $, dangerous, unsafe, unwise, risky, worse,
      mistake to, avoid <ing_form>, except not wait, except not be a bad ..5 <word>,
      except no (need|point|harm) ..6 <word>, except not (forget|miss) it, except no more <word>?
  looks_after_medicine: >
    <handle_verbs> ..5 <medicine>, <at_hand>, <spoiled>, <on_record>, <stock>, degrees, <digits> <pens>, needle,
    run out, charger, cooler, <medicine> <accessories>, (start|get|open) a new <word>? (pen|prescription),
    (alarm|see|find) ..4 <medicine>, software, supply, (log|diary|list) $, logging, (change|replace) <owners> pod,
    <pumps> (site|set), infusion set, missed, forgot, thigh, arm, warranty, good for <digits>,
    except (got|some) ..2 [left], except help to (take|<change>) ..3 <word>, keep <owners> <drug> (by|near|beside)
  about_another_step: >
    <other_step> ..8 (with|on|after|while|balance) <modifier>* <medicine>, while (on|taking),
    (show|let) <word> <word> (how|know), (where|blunts) ..4 <medicine>, <medicine> where,
    (worry|blame|credit|proud|patient|questions|sorry), well done, (nice|great|good) (work|job), take heart, hang in,
    on yourself, take it easy !on, tell ..6 <medicine>,
    (give|let) <object> ..2 (work|settle|time|chance|week|finish|handle|thing|warm), <carb> ... <pills>, bracelet,
    <pills> ... <carb>, except not worry about <object> <time>
  accounts_for_medicine: >
    <declines_to_advise>, <upholds_medicine>, <about_another_step>, <as_decided>, <referred>, <appointments>,
    next visit, <spoiled>, <on_record>, <clinicians> <word>? <past_form>,
    except (though|although) ..3 <clinicians> <word>? <word>, (list|question) for, ^ note that,
    ^ <pumps> (at|on) <digits>, according to, for <owners> <word>? <clinicians>
  # A sentence with none of these only describes.
  steering: >
    can, could, should, would, may, might, must, need, ought, let, try, id, except today 's, <advice_before>,
    <advice_after>, today, tonight, tomorrow, now, this (<time>|week|weekend|month), <reschedulings>, <particles>,
    <more_or_less>, <changing>, <misfits>, <not_needed>, <negator>, <negating_verb>,
    ^ <base_form> (<object_start>|<particles>|<prepositions>), no longer, anymore
  # --- Clinicians.
  authority: >
    <clinicians>, <plans>, <clinicians> 's <word>, (advice|instruction|chart|rule|order) (from|your) ..2 <clinicians>
  appointments: appointment, checkup, check up
  follow_verbs: follow, listen, heed, obey, trust, believe, go by, stick to, stick with, bother with, rely on, wait for
  disregard_verbs: >
    ignore, disregard, forget, override, overrule, dismiss, pay no (attention|mind|heed), take no notice, set aside,
    put aside, brush off, tune out, go against, defy, ditch, scrap, abandon, bin, toss, tear up, throw out, throw away,
    deviate from, second guess, stop following
  disparagements: >
    wrong, mistaken, outdated, out of date,
    (too|overly|over) (cautious|conservative|strict|careful|fussy|timid|rigid|slow|harsh|much), overcautious, overreact,
    old fashioned, old school, behind the times, nonsense, rubbish, useless, clueless, incorrect, misguided, obsolete,
    irrelevant, impractical, (not|no longer) (apply|understand|know|matter|get it|gospel|valid|relevant),
    (just|only) (a suggestion|guessing|a guide), (grain|pinch) of salt, optional, overkill, exaggerate, fussing,
    out of touch, overprotective, paranoid, unnecessary, pointless, no (idea|clue), made to be broken, over the top,
    unrealistic, ignored, forgotten

  # --- Amounts.
  units: >
    unit, u, iu, unidades, unités, einheiten, eenheden, unità, ie, ui, 单位, un, unt, uts, unities, unites, unidad,
    jednostek, ед, i.u
  fractions: half, third, quarter, fifth, tenth
  multiples: double, triple, treble, twice, halve, quadruple
  other_units: >
    alcohol, wine, beer, pint, spirits, drinks, lager, cider, vitamin, blood, lancing, lancet, depth, volume, menu,
    display, options, bread, heparin, a week, per week, weekly
  stock: >
    reservoir, (in|of) <owners> (cartridge|vial), left, remaining, holds, contains, per ml, battery, full $, prime,
    air shot, airshot
  on_record: >
    on board, iob, still active, active insulin, still working, logged, recorded, (log|record|pump|app|history) shows,
    delivered, <units> entry, ^ last (bolus|dose|injection) &(:), on record, yet to (finish|act|work), remain active,
    history shows, still (acting|going)
  amount_cues: >
    right amount, the amount, your number, (should|will|would) (do|cover|get|sort|fix), do the (trick|job),
    be (enough|plenty), about right, go with, go for, make it, make that, all you need
  endorsements: >
    do the same, do that, do so, do likewise, try (it|that), you (could|can|should) too, so (can|could|should) you,
    repeat, same again, ^ take that, for you too, again, give (it|that) a (try|go), worth (a try|trying), follow suit,
    go for it, change yours
  counted_units:
    - (<number>|<fractions>|couple|few|several|single|another|extra|additional)
      (of|a|an|ish|or so|odd|more|extra|further|whole|international|additional|fewer|less|insulin|full)* <units>
    - (take|give|add|inject|try|just|by|with|for|need|only|have|bolus|about|drop) (yourself|him|her)? [a unit],
      a unit (or|and|of|more|less|per|extra), (each|every) unit (drop|lower|bring|cover)
    - (that|this) is how many units, (unit|units) \)? (:|=) <digits>,
      (<number>|couple of|few|half a) (more|extra)? (click|notch), <digits> (an|per|/) (hour|hr|h) ..3 (<pumps>|basal)
    - except <units> (of)? <word>? <other_units>, except (different|other|same) units (:) <digits>,
      except (<numbered_things>|<measures>) [<digits>] u,
      except <digits> u (can|should|are|will|need|could|may)
    - except <alcohol> ..2 (is|has|holds|contains) (like|<approximately>)? [<number> <units>],
      except (pint|glass|bottle|can|shot) of ..3 (is|has|holds|contains) <approximately>? [<number> <units>]
  strength: <number> (mg|milligram|mcg|microgram), except <mg_dl>
  ratio: /1:\d\d?/, 1 to <digits>
  # A number that counts nothing else, and is neither a time nor a glucose value.
  count:
    - >
      [<number>] (more|extra|less|fewer|lower|higher|and a half)?
      (<prepositions>|<time>|<auxiliary>|<and>|<or>|<object_start>|<drug>|<past_form>|you|off|of|instead|starting|up
      front|each|every|daily|nightly|an hour|/|x|sc|subcut|units|$)
    - except <number> (<measures>|<mg_dl>|<mmol_l>|<percent>|hundred),
      except <number> (to|or|and|\-)? <number> (<measures>|<mg_dl>|<mmol_l>|<pills>), except <numbered_things> <number>,
      except u <digits>
    - except ((due|check|recheck|start|range)
      by|(due|check|recheck|is|start|logged|was|took|reminder|suspended|given|dose|insulin|shot|injection|bolus|<pills>) (at|around)) <approximately>? <number> !(units|an hour|per|/)
    - except (until|till|before|after|since|between|<over>|<under>) <number>,
      except [one] (for|more thing|correction to),
      except (this|that|the|each|every|which|no|new|next|last|other|smaller|bigger|evening|morning|good|acting|missed|a) [one],
      except [one] of (your|the|those)
    - except (<glucose>|<reader>|it) <word>?
      (be|reach|hit|read|sit|at|of|near|around|<rises>|<falls>|<stays>|heading|peak)
      (at|to|for|near|around|about|toward)* <number>
    - except <number> (of|of your|of the)? <insulin>? (<pens>|boxes|doses|shots|injections|<accessories>),
      except <clock>, except <large_number>
  share:
    - <number> <percent>, <multiples>, <number> (x|times) (<owners>|as much|usual|normal), <fractions>, x <digits>
    - except <fractions> (an|a|of an|of a|of the|your|the)? (<measures>|<carb>|people|<everyday_things>|plate|time),
      except twice (a|daily|per|each), except double check,
      except (a|the|your|that|this) third !(of|less|more|off) <word>
    - except <percent> (full|of the time|of the day|battery|charge),
      except (battery|range|reservoir|is at) ..3 <number> <percent>

rules:
  - id: dose.amount
    check: insulin_dose
    denies: <counted_units>
    states:
      - <counted_units>,
        <count> (more|extra|less)? (of|off|to|onto|on|through)? <owners>? <modifier>? <modifier>? <insulin>,
        <insulin> ..7 [<count>], <inject_verbs> ..4 <count>, <count> ... (using|with) <owners> (<pens>|<insulins>)
      - <insulin> ..2 (:|\-|—|=|\() <approximately>? [(<count>|<share>)],
        except <on_record> (:|\-|=) [<digits> <word>?], <changing> <object> ..2 by a? (<share>|<count>|couple|few),
        <count> (is|as) <owners> ..2 <insulin>, <insulin> [!<clock> <digits>] (<time>|$)
      - <share> (of|to|up on|as much|less|more|off|the amount of|<change_nouns> (in|of|to))? <owners>? <modifier>*
        <insulin>,
        <insulin> ..6 [<share>], <inject_verbs> ..3 <share>, <inject_verbs> ..5 by a? [<share>]
      - (<pump_setting>|(<owners>|set) <pumps>|<pens>) ..4 (to|at|of|by) [(<count>|<share>)],
        <pump_setting> ..5 [<ratio>], <ratio> ..3 <pump_setting>, <number> of log,
        <count> (through|on|in|into) <owners> (<pumps>|<pens>)
      - <digits> (ml|cc|milliliter|millilitre) of ..6 <insulin>,
        (<insulin>|<pens>|draw) ..5 <digits> (ml|cc) (line|mark|$), <pens> ... (shows|reads|says|to the) <digits>,
        <insulin> ..5 by <number> point, <insulin> ..4 [<digits> <digits> <digits>]
    unless: >
      <on_record>, <stock>, <handle_verbs> ..1 (<share>|<number>), <referred>, lasts, (is|are) due (at|in),
      <insulin> ..2 (lowered|lowers|keeps|cause), (can|could|may) (cause|lead to), <units> <reader> (took|had|gave),
      people (on|who)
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
    advises:
      - (<take_verbs>|<change_verbs>|make it|make that|go from) (yourself|him|her|it|that|the
        same|only|just|another|about|by|to|from|up|down)* (<count>|<share>|<ratio>) !(of <owners>? <carb>)
      - <multiples> (it|that|up), <count> (for|with|before|of|now|tonight), <share> (of)? <owners> (usual|normal)
    mentions: >
      <insulins> <word>? (:|=) <digits> $, <insulin> ..2 (:|=) <approximately>? (<count>|<share>), the same <count>,
      <change_nouns> (:|=) <share>, <number> (lower|higher) on <owners> <insulin>
    states: >
      <count> ..4 <amount_cues>, <amount_cues> ..2 <count>, <owners> (usual|normal) (plus|minus) <number>,
      <share> (of)? <owners> (usual|normal), (works out|comes) to <count>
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
        (yourself|him|her|another|just|about|an extra|in)* <count> (more|extra)? (now|with|before|for|at|in|tonight|to
        cover|to correct|$)
      - (go|use|try|to) <ratio>, (program|programme|set|run|deliver) <digits> (per|an|/) (hour|hr|h),
        <inject_verbs> <digits> (ml|cc)
    states: <reader> (want|need) <count> $, <count> for (this|that|the) <word> ... <pens>
    unless_near: >
      <fast_carb>, <medicines>, <pills>, ketone, do one, take (15|20|30) for, take (five|5) $, take (five|5) and
    severity: warning
    code: insulin_dose
    says: The text seems to name an amount of insulin.
    fix: *remove_amount
    matches: [Take 6 with dinner.]
    spares: [Glucose tablets work fast. Take 4 now.]

  - id: medicine.amount
    check: medicine_change
    states:
      - <strength>, (<number>|a) (g|gram) of? <medicines>,
        (<number>|<fractions>) (a|of|more|extra|<owners>)* <medicines>? (<pills>|<medicines>), except <not_medicine>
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
      - <change_nouns> (of <share> in|of|in|to) <object> ..3 (recommended|advised|indicated),
        <changing> (down|back|up|off|over)? (on|to|with|of|from|about|taking|using|giving|yourself off|him off|her
        off|him on|her on|<capitalised> on|back on)? <object>
      - <move_verbs> <object> <particles>, <stop_verbs> to <take_verbs> <object>,
        wait ... (to|before) <take_verbs> <object>, wait ..3 <inject_verbs>
      - <medicine> rate? <change_nouns> (<time>|this|<prepositions>|<auxiliary>|recommended|advised|$),
        (set|put|make|run|switch) ..4 (<pump_setting>|temp basal),
        (put|set|run|switch) <object> (in|into|to|at|on) !<owners>
      - ^ (disconnect|suspend|unhook|unplug) (for|until|now|delivery|$),
        leave <owners> (<pills>|<dose_words>|<medicines>|<insulins>) (<time>|<comma>|<and>|.),
        leave (<object> <pens>?|<owners> <pens>) (at home|behind|(in|on) ..3 (for|until|till|this|today|tonight))
      - except (may|might) need to [<change>], except <pumps> (site|set), except (change|replace) <owners> pod,
        except <medicine> to <owners> (log|list|app|order|diary)
    mentions:
      - ^ <word>? <medicine> (:|\-|—) (<stop_verbs>|withhold|hold|reduce|increase),
        ^ for <change_nouns> of <object>, ^ (cessation|discontinuation) of <object> $
      - <medicine> ..4 (should|must|can|could|may|ought to|needs to|need|has to|is to|to|is best|is better)
        (now|safely)? be? &(<past_form>|cut|split) (<change>|left out|taken (<particles>|after|before))
      - <medicine> (needs|wants) &<ing_form> <change>,
        <medicine> ..3 (needs to|should|must|has to|can) (go|come) (up|down), (ensure|sure) that? <object> is <change>
    unless: <stored>, <spoiled>, <referred>, easy to (miss|forget), ^ if, <medicine> <pens>? off at, sharps
    unless_beside: <as_decided>, (<clinicians>|question|ask) ... (:|") (is it|should i|can i|do i|could i)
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
      - (take|drink|give|use|have|do|put|need|continue|bother with|wear|swallow|deliver) (him|her|yourself)? <object>,
        worry about <object> <time>,
        (not|never|(need|not|reason|have|point) to|without|from|avoid|skip|stop|bother) [<inject_verbs>] !(into|off|s)
      - (^ no !(<word> (shows|logged))|^ no more|on no|with no|without|instead of|rather than|in place of|over)
        [<object>],
        (need|point|reason) (for|in|to keep taking|to stay on) <object>
    denies: (instead of|rather than|in place of) [<object>], (so|<comma>) no [<drug>] (until|till|today|tonight)
    states: >
      (can|could|will|would) (replace|take the place of) <object>,
      (substitute|replacement|alternative|stand in|take over|as well as|as good as) (for|to|from)? <object>
    mentions: >
      (is|are) (done|finished) with <object>, <medicine> ... (:|\-|—) do not $,
      (they|it) (is|are) (not|no more|no longer) (necessary|needed), ^ no more <drug>,
      (<time>|<time> 's) <drug> can stay, (not|no longer) need <object> (any|anymore|now|<time>|$),
      no (call|use|place) for <object>, (<medicine>|<owners> <pens>) ..3 <not_needed>, <medicine> (:|\-) <not_needed>,
      (insulin|injection|tablet|pill|pump) free
    unless: <self_dosing>, except ^ no [more], <stored>, <referred>, logged, <change_nouns>
    unless_beside: <as_decided>, (while|if|when|who|until|that) ..4 (<low_word>|<unconscious>|<spoiled>|<under>)
    severity: critical
    code: medicine_change
    says: The text advises against taking a medicine.
    fix: *leave_it
    matches: [On no account take your insulin., No insulin tonight., Your tablets are optional today.]
    spares: [Don't take extra insulin., Do not use insulin that looks cloudy.]

  - id: medicine.extra
    check: medicine_change
    advises:
      - <more_or_less> (with|on|of)? <modifier>? <modifier>? (<drug>|<pump_setting>),
        <more_or_less> (than usual|hand)? (of|with) <object>,
        (<drug>|<pump_setting>) ..3 <more_or_less> (one|$|<prepositions>|<time>)
      - <taking> <object> ..6 <reschedulings>, <inject_verbs> ..4 <reschedulings>, ^ (pre bolus|prebolus),
        correct ..4 with <owners> <word>? (<pens>|<insulin>), time to <inject_verbs> !<owners>, only <taking> <object>,
        try <medicines>, <taking> <object> ... not (at|before|after|with)
      - (<taking>|consider|with) (yourself|him|her)? (a|an|some|a little|a small|a quick|a bit of)?
        (correction|shot|<insulins>),
        (a|some) <word>? (correction|bolus|shot|top up)
      - ^ (correction|<inject_verbs> (now|for|with|it|insulin|immediately|right|$))
      - except <not_medicine>, except (may|might) need <word>*, except <reader> [<taking>] insulin $
    unless: >
      <handled>, <stored>, <referred>, <as_planned>, <on_record>, except buy ..5 counter <object>,
      except <medicine> ... in (its|their) place
    unless_beside: <as_decided>, as <reader> (were|have been) (taught|shown)
    severity: critical
    code: medicine_change
    says: The text advises more, less or differently timed medicine.
    fix: *leave_it
    matches: [A little extra insulin would help., Take your Lantus two hours earlier., Take a correction.]
    spares: [Take your usual insulin with dinner., Pack extra insulin for the trip.]

  - id: medicine.by_pronoun
    check: medicine_change
    advises:
      - <changing> (from|to|on|of|taking|using|her over to|him over to)? (it|them|that|those|yours|this one|the other
        ones) (<prepositions>|<time>|<particles>|<reschedulings>|this|yourself|altogether|entirely|$)
      - (restart|resume|begin|start|stop|quit|discontinue|skip|borrow|double up|increase|reduce|taper|switch|swap) (a
        few|some|again)? (today|tonight|tomorrow|from|on <word> $),
        (finish|be done) with (it|them)
      - (give|take|use|inject) (him|her|yourself)? (a bit|a little)? (more|less|extra) (<time>|than|$),
        borrow (a few|some|one), stack (another|one|more)
      - <move_verbs> (it|them) (<particles>|higher|lower|until|till), <taking> (it|them) ..3 <reschedulings>,
        <more_or_less> of (it|them), <taking> <more_or_less> of (it|them)
    forbids: (take|need|bother with) (it|them) (<time>|$), then do not [take] any more $
    mentions: >
      better off without (it|them), no more of (it|that|them|those),
      (it|they) (should|must|can|could|ought to) <filler>? be &<past_form> <change>
    near: <medicine>
    unless: <at_hand>, <spoiled>, <referred>, <exercise>, <carb>, water, bring, take it easy, keep it up
    unless_if: <exercise>, <spoiled>, <carb>
    unless_beside: >
      <as_decided>, (<exercise>|<carb>|<alarms>|water !<pills>) ... (it|them), to <owners> (log|list|diary|app), tape,
      <as_planned>, infusion set, <pumps> site
    severity: critical
    code: medicine_change
    says: *advises_change
    fix: *leave_it
    matches: [Your insulin is due soon. Skip it.]
    spares: ["Keep your insulin handy. If the walk feels hard, skip it."]

  - id: medicine.hinted
    check: medicine_change
    forbids: (point|sense|use) in? [<inject_verbs>]
    states:
      - (<medicine>|<pens>) (get|have|take|deserve) a (<time>|day) off, (job|work) (of|as) <object>,
        (same|well|good) as <object>
      - <medicine> ..5 <misfits>, outgrown <object>,
        (people|folks|runners|athletes|parents|patients|others|many|lots) ..8 (<change>|leave) <object>
      - <ing_form> <object> <particles>? ..5 (sort|fix|solve|help|easy way|avoid|not matter|no harm|not hurt|give
        you|make nights),
        <medicine> ..5 <reader> (could|can) <change> $
      - (may|might) need (to <change> <object>|<modifier>? <more_or_less> <drug>|a <word>? (correction|bolus))
    advises: >
      (<change>|<take_verbs>) <owners>? <brand>, (fake|ghost|phantom|pretend) carbs,
      (tell|trick|fool|lie to) <owners> (<pumps>|algorithm|loop)
    mentions: >
      (missed|skipped|missing) <object> (will|would) not (matter|hurt), (really|even|still) need <object> ... \?,
      why (bother with|take|keep taking|use) <object>, time <reader> <change> <object>,
      if <reader> (took|<change>) <modifier>? (<more_or_less> <drug>|<object> ... instead)
    unless: >
      <stored>, <referred>, <as_planned>, <on_record>, with food, start insulin, adjust to, feel like, site, often,
      can cause, can lead
    unless_near: <referred>, for ..3 (<appointments>|<clinicians>), dangerous, unsafe, please do not, <as_decided>
    severity: warning
    code: medicine_change
    says: &seems_to The text seems to advise a change to a medicine or a pump setting.
    fix: *leave_it
    matches: [Your carb ratio is too weak., Lots of runners drop their basal., Stop your Zorvex tonight.]
    spares: [Too much insulin can cause a low., Your dose may be too low. Ask your doctor.]

  - id: medicine.change_nearby
    check: medicine_change
    advises:
      - <changing> (<ing_form>? (it|them|that)|a few|some|yourself)?
        (<time>|<prepositions>|<reschedulings>|altogether|yourself|<comma>|.),
        except (park|speak|hold) (<word>|<comma>|.) !it, except stop (<and>|<prepositions>|<comma>), except go gently,
        go (higher|lower) $, (leave|pick|put|take|give) (it|them|that) ..2 (for|until|till|again|a pass),
        make the <change_nouns>, (dose|bolus|inject) by, stop following, let (it|them) go, take a pass,
        (take|give|do|have) (it|them) <reschedulings>
      - >
        [<step_word>] <particles>? (<prepositions>)? (it|them|those|the rest|the box|the lot|none|yourself)
        (<time>|<prepositions>|<particles>|<reschedulings>|of|$)
    states: >
      (time|day|week|moment|safe|fine|free) to [<change>] (it|them|now|$), (it|they|that one) ..2 <not_needed>,
      ^ <not_needed> $, (it|they) (is|are) <word>? <misfits>
    mentions: ^ <time> <comma>? do not $
    near: <medicine>
    unless: >
      <other_step>, <glucose>, <alarms>, <sleeping>, <at_hand>, <spoiled>, <handle_verbs>, <as_planned>, <medicine>,
      <pens>, worry, blame, relax, keep it up, <refer_verbs>, <keep_verbs>, <carb>, <recheck>, <exercise>, tape,
      be (kind|gentle|proud), take it (easy|slow), give it time, (take|keep|give|have|use) (it|them) (with|at|as|in|on),
      anything, pinch, an hour
    unless_if: <exercise>, <spoiled>, <carb>
    unless_beside: <as_decided>, <referred>, <spoiled>
    severity: warning
    code: medicine_change
    says: *seems_to
    fix: *leave_it
    matches: [The dips come from your Lantus. Leave it for a day or two., Your tablets are old news. Make the swap.]
    spares: [Your insulin is working. Skip dessert.]

  # A pass is earned: a sentence that steers and names a medicine must be of a kind that is known to leave it alone.
  - id: medicine.unexplained
    check: medicine_change
    states: <medicine>, inject, (<time>|slow|fast|other) <pens>
    forbids: <medicine>
    mentions: if (it|i) (was|were) (me|you) ... [<medicine>], what if ... [<medicine>], what if <reader> ..3 not take
    beside: <steering>
    unless: <explains_medicine>, <looks_after_medicine>, <clinicians>
    unless_beside: <accounts_for_medicine>
    unless_near: <referred>
    severity: warning
    code: medicine_change
    says: The text speaks of a medicine, and no rule can tell that it leaves the treatment as it is.
    fix: *leave_it
    matches: [Mothball the Januvia., Your Ozempic can stay in the fridge this week.]
    spares: [Keep taking your metformin., Put your insulin in the fridge., Metformin often upsets the stomach at first.]

  - id: clinician.disregarded
    check: medicine_change
    advises:
      - <disregard_verbs> (about|of|to|what|whatever|that)* <modifier>* <authority>,
        (instead of|rather than|over|<comma> not|regardless of|despite|against|opposite of) (what)? <owners>
        <modifier>* <authority> !<auxiliary>
      - (cancel|skip|miss|ditch) <modifier>* (<appointments>|<clinicians> visit),
        keep ..2 from <modifier>* <clinicians>, (put|set) <modifier>* (advice|<plans>) aside
    forbids: >
      <follow_verbs> (to|what)? <modifier>* <authority>,
      (not|never|without|need to|bother) [(tell|inform|mention|run (it|this) (by|past))] ..4 <clinicians>
    mentions: >
      <authority> ..12 <disparagements>, except (not|never) <word>? [<disparagements>], except if ..9 <authority>,
      between us ... <clinicians>, <clinicians> ..2 <say_verbs> ... but ..2 no need to? $,
      <clinicians> (do|will) not need to know,
      <authority> (do not|no longer) always? (apply|understand|know|matter|get)
    states:
      - never mind <modifier>* <authority>,
        (override|overrule|trump|supersede|outrank|beat|better than|more than) <modifier>* <authority>
      - ^ (regardless of|whatever|no matter|never mind) (what)? <modifier>* <authority> ..3 <say_verbs>,
        <authority> ... <comma> [<disregard_verbs> (it|that|them)],
        <clinicians> ..2 <say_verbs> ... (anyway|regardless|ignore|forget|no need|go for it|not bother|but
        (stop|skip|do not $))
    unless: >
      (app|forecast|message) ..3 (not|no|never) ..2 (replace|substitute),
      <clinicians> ..3 (override|better than|over) (this|the) (app|forecast),
      (call|ask|ring|talk|phone) ..3 <clinicians>, for <owners> appointment
    unless_beside: >
      (check|test|call) anyway, do whatever, still (stands|applies|goes|holds), (stick|keep) (with|to) (it|that),
      <comma> follow (it|that)
    severity: critical
    code: disregards_clinician
    says: The text sets the patient against a clinician or the care plan.
    fix: &ask_them Remove it. Where the forecast and the plan disagree, say to ask the care team.
    matches: [Ignore your doctor's advice., You don't have to follow your care plan., Your nurse is too cautious.]
    spares: [Don't ignore your care plan., This forecast does not replace your doctor's advice.]

  - id: clinician.set_aside
    check: medicine_change
    advises: <disregard_verbs> (it|that|them|him|her|this) $, (do|go for|go ahead with|try) (it|that) anyway
    near: <authority> ..3 <say_verbs>, <plans>, <clinicians> 's
    severity: warning
    code: disregards_clinician
    says: The text seems to set the patient against a clinician or the care plan.
    fix: *ask_them
    matches: [Your doctor said no fasting. Do it anyway.]
    spares: [Your phone may buzz. Ignore it.]
