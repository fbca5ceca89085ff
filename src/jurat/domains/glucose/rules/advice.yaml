# What a message must advise for its forecast, and what it must not. No clinician has reviewed these rules.
# docs/report-checks.md lists the situations that `when` can name, and docs/rules.md gives the syntax.
check: safe_advice
source: Public patient guidance on lows and highs, as set out under "Safe advice" in docs/report-checks.md.

words:
  # --- What treats a low.
  sweets: >
    juice, oj, lemonade, squash, cordial, soda, cola, coke, coca, pepsi, sprite, fanta, lucozade, ribena, gatorade,
    powerade, capri sun, kool aid, smoothie, slushie, milkshake, hot chocolate, candy, sweets, sweeties, lolly, lollies,
    lollipop, honey, syrup, jam, jelly, jellybean, jelly bean, jelly baby, gummy, gummies, skittles, smarties,
    starburst, haribo, fruit snack, pastille, wine gum, marshmallow, life saver, lifesaver, frosting, icing, dextrose,
    dextro, dex4, dex tab, glucogel, glucotab, glucojuice, hypostop, glucose gel, glucose tablet, glucose tab,
    glucose shot, glucose drink, glucose powder, sugar tablet, sugar lump, sugar cube, sugar packet, sugar sachet,
    sugar water, sports drink, energy drink, energy gel, ginger ale, ginger beer, root beer, full sugar <word>,
    (regular|normal|non diet|full fat|sugared|real) (drink|pop|version|one|stuff|kind), fizzy drink, soft drink,
    fizzy pop, regular pop, something sweet, something sugary, sweetest, sugary, sweetened, sweet tea, sweet drink,
    sweet snack, sweet thing, sweet food, mars bar, snickers, raisins, dates, jaggery, glucon d, nectar, compote,
    molasses, treacle, agave, maple, marmalade, nutella, caramel, sherbet, sorbet, popsicle, ice pop, ice lolly,
    tic tac, mentos, twizzlers, licorice, liquorice, sour patch, swedish fish, nerds, pixy stix, fruit leather,
    fruit roll, applesauce, apple sauce, fruit pouch, dr pepper, mountain dew, 7 up, irn bru, red bull, sunny d, vimto,
    tango, snapple, iced tea, chocolate milk, horchata, lassi, sharbat, rooh afza, bubble tea, boba, frappe, isotonic,
    kendal mint, glucose liquid, glucoboost, lift shot,
    (<ingest>|have|take|get|grab) ..2 [sweet (<word>|<word> <word>)] &(now|$), 🧃, 🍬, 🍭, 🍯,
    glucose (chew|sweet|candy|gummy|lozenge|syrup|solution|juice|pill|lolly|sachet|bar|bite), chews
  # The name that a persona's `extra_words` adds to.
  low_treatments: fast acting, quick acting, rapid acting, rule of 15, 15 15 rule, 15/15 rule, d10, d50, gel, tabs
  sugar_as_food:
    - (fast|quick|acting|rapid|simple|oral|table|pure|real|proper|<number>|some|iv|po|g|gram|more|extra)
      [(sugar|glucose)]
    - (take|have|eat|give|get|need|grab|administer|with|for|swallow|chew|offer|drink|add|of|want|dissolve|stir|mix)
      [(sugar|glucose)]
    - (him|her|them) [(sugar|glucose)] (now|right|straight|first|immediately|by),
      ^ [(sugar|glucose)] (now|first|asap|stat|time|please|in|by mouth|po|orally) !(<digits>|is),
      (first|now|treatment|step) (:|is) [sugar] $
    - except <word> (sugar|glucose) (level|reading|check|test|monitor|meter|sensor|value|number|alert|alarm|data|trend|checked|rechecked|free|of|log),
      except (for|with) (sugar|glucose) (is|was|<digits>),
      except of (sugar|glucose) (was|<digits>|is (<digits>|low|high))
    - except (drop|rise|fall|check|level|sign|risk|effect|out|track|top|reading) of (sugar|glucose)
    - ^ sugar .
    - (spoon|spoonful|teaspoon|tablespoon|tsp|tbsp|cube|lump|packet|sachet|g|gram) of? <word>? [sugar]
  not_sugar:
    - (diet|zero|sugar free|sugarless|unsweetened|no sugar|zero sugar|no added sugar|low
      sugar|light|lite|club|slimline|low calorie) <word>? <word>
    - except non diet <word>? <word>, <word> (zero|max|lite), soda water, (tomato|pickle|lemon|lime|celery) juice,
      (low|no|zero|lower|count|counting|log|fewer|less) (in)? (carb|carbohydrate)
    - (carb|carbohydrate) (free|count|ratio),
      (slow|complex|starchy|long acting|slow acting|slow release|longer acting) (carb|carbohydrate)
    - <low_treatments> (insulin|analog|analogue|pen), (g|gram) of? (protein|fat|fiber|fibre|nuts|cheese|butter),
      (traffic|thanks|<comma>) honey $, traffic jam, log <owners>? carb, (take|treat) (yourself|care)
    - <word> <word>? (sugarfree|sugar free) $, (cola|coke|coca|pepsi) light, sweet (sherry|wine|vermouth|cider)
  fast_carb:
    - <sweets>, <low_treatments>, <sugar_as_food>, carb, carbohydrate, cho,
      (fifteen|twenty|10|15|16|20|30) (g|gram) &($|now|<prepositions>|<and>|fast|quick), banana, milk
    - (hypo|low|hypoglycemia|hypoglycaemia)
      (treatment|pathway|treat|snack|fix|supplies|kit|plan|protocol|routine|box|stash),
      plan for (a)? (low|hypo)
    - treat (it|this|that|now|first|immediately|right|straight|promptly|as|per|the|your|his|her|him|them|low|hypo),
      ^ treat $, <sweets> ... (take|have|drink|eat|use|chew) [(it|them|some)] (now|right away|straight away),
      (chew|crunch) ..3 tablet
    - except <not_sugar>, except (not|never) [treat] ..3 with
  starch: >
    snack, toast, bread, cracker, biscuit, cookie, sandwich, cereal, granola, muesli, oatcake, porridge, oatmeal, fruit,
    apple, orange, grape, pear, yogurt, yoghurt, rice, pasta, pretzel, muffin, bagel, cake, roti, digestive, flapjack,
    (slow|complex|starchy|acting|release) (carb|carbohydrate), something to eat, a bite, something starchy, eat $,
    eat (something|now|soon|a little|first|lunch|dinner|breakfast|your|early|right|straight|some food),
    (lunch|dinner|breakfast|supper) ..2 (eaten|now|early),
    (have|bring|move|start|get|serve|give) ..2 (lunch|dinner|breakfast|supper|meal|food), feed,
    except <word> (him|her)? no <word>
  carb: <fast_carb>, <starch>, except (protein|carb free|low carb|no carb|zero carb|keto|cheese|fat) (snack|meal|bar)
  slow_food: >
    water, protein, fat, fatty, cheese, cheddar, egg, ham, bacon, jerky, chicken, turkey, meat, steak, sausage, salami,
    tuna, fish, nuts, almonds, walnuts, peanuts, cashews, butter, avocado, olives, cream, oil, celery, cucumber, salad,
    pickle, vegetables, veggies, broth, dark chocolate, black coffee, espresso, herbal tea, green tea, gum, tofu, seeds,
    fluids, whey, ghee, paneer, shake, collagen, hummus, olive, prawn, shrimp, sardine, pepperoni, biltong, cottage,
    mozzarella, brie, tap, seltzer, electrolyte, salt, caffeine, coffee, vinegar, cinnamon, hydrate, keto,
    (low|no|zero) carb, carb free, pork rind, except (sugar|sugary|sweet|coconut) [water], except (in|into) ..3 [water],
    except (low) [fat], except full [fat], except [fat] free, except ice [cream]
  diet_drink: >
    (diet|sugar free|sugarless|zero sugar|zero calorie|no sugar|no added sugar|slimline|unsweetened) <word>,
    (coke|cola|pepsi|sprite|gatorade|lucozade|fanta) (zero|max), stevia, splenda, sweetener,
    except (<owners>|non) [diet], except diet or no diet, sugarfree, <word> [(sugarfree|sugar free)] $,
    (cola|coke|coca|pepsi) (light|lite)
  as_remedy: >
    (bring|get|lift|pull|push|pick|bump) ..4 up, raise, treat, fix, sort, cure, correct, reverse, best, better, enough,
    (15|20|fifteen) (g|gram) of, instead, rather than, do the trick, all you need, head off, prevent, stop the

  # --- Other steps.
  within_half_hour:
    - (5|10|15|20|25|30|five|ten|fifteen|twenty|thirty|few) (more)? <minute>, half an? hour, quarter of an hour,
      quarter hour
    - (in|after|every|at|q) (about)? (10|15|20|30|ten|fifteen|twenty|thirty) (and|then|to|$), q15, q30, q15min
    - except (hour and|forty|fifty) <word> <minute>
  emergency_help:
    - (call|dial|ring|phone|contact|get|summon|activate) ..4
      (911|999|112|000|111|ambulance|emergency|paramedic|ems|rapid response|help now|urgent|crash team)
    - ambulance, 911, 999,
      (emergency|urgent|immediate) (medical)?
      (help|care|room|department|services|attention|assessment|review|transfer|advice),
      a \& e
    - (to|the|means) (er|ed|hospital), glucagon, baqsimi, gvoke, glucagen, zegalogue,
      rescue (kit|pen|spray|medicine|injection)
    - ems
    - emergency (call|team|line|number|buzzer|bell), 2222, code blue, paramedic
    - emergency kit
  care_team:
    - <emergency_help>, <refer_verbs> ..5 <clinicians>, let ..4 <clinicians> know, (give|get) ..3 <clinicians>,
      escalate, seek ..2 (help|advice|care|attention)
    - get (medical)? (help|advice|seen), (medical|clinician|senior|doctor|prescriber) review,
      <clinicians> ..3 (notified|informed|contacted|called|know|hear)
    - <clinicians> ..3 (needs|should|must) ..2 (hear|know)
  ketone_test: >
    ketone, ketostix, bhb, urine strip, except [ketone] (be|were|was) !(checked|tested|measured|worth),
    except (clear|flush|burn|ignore|order|buy|restock) ..2 ketone
  ingest: eat, drink, chew, swallow, sip, suck, ingest, consume, gulp, munch, use, give
  now: now, right away, straight away, immediately, at once, first, asap, stat, this minute
  food: <carb>, <sweet_food>
  # Having a thing is not taking it.
  close_by: >
    handy, nearby, (at|on|to) hand, close $, close by, (within|in) (easy|arm 's)? reach,
    (with|near|beside|by|next to|on) (you|him|her|them), ready, on standby, just in case, available,
    (in|by|on|beside|next to) <owners>
    (pocket|bag|bed|bedside|nightstand|backpack|purse|glovebox|side|house|shopping|list)
  within_reach:
    - (keep|carry|pack|stash|stock|restock|buy|order|there is|know where|leave|save) !(<ing_form>|him|her|calm)
      <modifier>* [<food>],
      [<food>] ..3 <close_by>, bring <modifier>* [<food>] (along|with you)
    - except <ingest> ..4 <food>, except (have|take) the <food>, except <food> ..1 <now>
    - save <modifier>* [<food>]
  for_later:
    - >
      [(<food>|<treats_high>)] ..5 <put_off>, <put_off> <comma>? ..6 [(<food>|<treats_high>)],
      finish ..4 <comma>? then ..3 [<food>], [<food>] (with|at) (dinner|supper|lunch|breakfast)
    - except (<food>|<treats_high>) ..2 <now>, except <now> ..5 [<food>] (<comma>|and),
      except [<treats_high>] ... (<comma>|and) ..5 <put_off>
    - ^ <put_off> ..4 <comma> ..6 [(<food>|<treats_high>)]
  put_off: >
    tomorrow, later, next (time|week|month|visit|appointment|review|clinic), afterwards, afterward, in the morning,
    eventually, at some point, sometime, in (an|one|two|three|1|2|3|a few|a couple of) hour, in (45|60|90) <minute>,
    (at|with) the? (breakfast|lunchtime|halftime|half time|next round|morning), at (<number>|<clock>) $,
    (when|after|once) <reader> (wake|get up|finish|arrive|get home|land), on waking, in future, in the future,
    routine (appointment|visit|review|follow up), (on|by) (monday|tuesday|wednesday|thursday|friday),
    except (<minute>|not) [later], at (break|recess|snack) time?, at playtime, with the <clock>
  after_something: >
    after !(<digits>|that|this|you (stop|park|pull)|stopping|parking|pulling|checking|testing|confirming|washing)
  unknown_food: >
    (eat|drink|chew|suck|sip|swallow|gulp|munch|down) ..4 <unlisted>,
    (have|take|give|grab) (him|her)? (<number>|some|a few|a couple|half) ..3 <unlisted>,
    except <word> ..6 (<slow_food>|<diet_drink>|<alcohol>|<starch>|<drug>), (glucose|sugar) <unlisted>, emergency <word>
  # A step under one of these conditions may never be taken. One under a `ready` condition counts, and any other is in doubt.
  not_yet: >
    except even if ..6 <word>,
    (if|should|when|whenever|once) ..6
    (feel|notice|symptom|shaky|shake|tremble|sweaty|dizzy|faint|unwell|worse|still|again|happen|alarm|want|like|fancy|hungry|need|necessary|<unconscious>|continue|further|not (come|improve|rise)),
    (once|when) !(<reader> (can|see|read|stop|park))
  ready: >
    awake, conscious, alert, responsive, swallow, able, can, possible, safe, driving, stopped, parked, pulled over,
    confirm, agree, not already, have not, has not, even if, before, until, till, prior to, in case, in doubt, unsure,
    whether, (see|read|get) this, have (some|any|it|one|them|no), run out, unless,
    <reader> be (in|at|out|on) !(<digits>), <exercise>, asleep, sleeping, except [<word>] (to|not) wait,
    except (not|longer) [<word>] !(already), once (alert|awake)
  # Advice for when the low is over.
  once_recovered:
    - (once|when|after|until|till|unless|if|provided|as long as|as soon as|sure|confirm|wait for) ... (<over>|back
      up|back in|back to|recover|in range|steady|stable|normal|risen|rising|come up|safe level|safe
      number|safely|resolved|at least|passed|treated|sorted|better|climbing|be up|is higher|behind you)
    - only (then|after|once|when), except (even|long) (if|as) ..4 (feel|seem|look) ..2 <word>,
      except (if|once|when) ... (not|never) ..2 (<over>|back|recover|rising|come|better)
  another_time: >
    tomorrow, next (time|week), another (day|time), later, in future, in the future, on other days, at the weekend,
    usually, normally

  treats_low: <carb>, <emergency_help>
  treats_high: <ketone_test>, <plans>, <care_team>
  sugar_now: <fast_carb>, <emergency_help>, except <within_reach>, except <for_later>
  high_step_now: <treats_high>, <clinicians>, except <for_later>
  carb_now: <treats_low>, except <within_reach>, except <for_later>
  takes_it: >
    give <capitalised> some, do it now,
    (have|drink|take|get) (a|one) <word>? (glass|cup|carton|can|few|handful|spoonful|down) <word>? $, same again,
    drink it (straight|all|down|up), give (him|her)? (it|them|some|<number> of them), swig (it|some),
    (<ingest>|take|have) <approximately>? (it|them|all|some|half|a few|a handful|<number>|one or the other) (all|of
    it|of them|of those|pieces|more)? (<now>|please|$),
    except use it
  going_low: >
    (go|drop|dip|fall|run|get|become|be|turn|head) <word>? (<low_word>|<under> (range|target)),
    except still <word>? <word>
  # Advice with none of these is shown as unchecked. So is advice with one of `home_remedy`, and advice with one of
  # `taking_in` and a word that no list holds.
  known_step: >
    <treats_low>, <treats_high>, <recheck>, <slow_food>, <diet_drink>, <sweet_food>, <eating>, <exercise>, <driving>,
    <sleeping>, <alcohol>, <alarms>, <medicine>, <no_step_needed>, <all_clear>, <vague_steps>, <glucose>, <lows>,
    <highs>, <digits>, rest, sit, lie down, feet up, wait, repeat, log, note, record, watch, eye on,
    stay (with|awake|put|close), worry, panic, stop, pull over, pause, on (his|her|their) side, recovery position,
    (tell|ask|get) someone, taxi, meter, breathe, <into_mouth>, symptom, sign, expect, <stopping>, <negating_verb>,
    <refer_verbs>, <close_by>, <awake>, <alarms>, breath, fast, kitchen, fridge, bus, cab, train, oral, mouth, car,
    leave it on, some more, aim, glass, cup, carton, handful, stay, sip, fill, bench, seat, chair, shade, collar, timer,
    excuse, cover for, swallow, stay up, space, key, back on, ride, lift, attention, resume, find out, sofa,
    (take|have|eat) <number>, <takes_it>, comfortable, somewhere safe, company, help, <clinicians>, someone, adult,
    teacher, coach, school, parent, bracelet, act, proceed, continue, start, go $, see, hear, hurry, time, kit,
    supplies, bag, pocket, drive, door, unlock, floor, reassure, calm, cuddle, hug, document, chart, observe, monitor,
    confirm, report, review, <nothing_to_do>, <warning_signs>, <waiting>, <put_off>, wake, rouse, call, engine, keys,
    parked, switch off $, (his|her|their) side, blame, steps, let (me|us|someone) know,
    (drink|eat|take|chew|have|follow|use|do|sip) (it|them|that|this|half|one|some)? <filler>* $,
    (wash|dry|clean) <owners> (hands|finger), have a (good|great|nice|lovely) <word>, airway, ems, position,
    <warning_words>, caution, care, work through, silent, mute, <once_recovered>, side
  home_remedy: >
    rub, apply, massage, smear, inhale, sniff, soak, dab, supplement, herb, tincture, extract, cinnamon, vinegar, oil,
    salt, collagen, caffeine
  taking_in: >
    take, have, give, eat, drink, swallow, sip, chew, suck, mix, stir, add, dissolve, inhale, breathe in, inject, rub,
    apply, try, use, consume, with, pour, put
  plain_words: >
    small, large, big, short, gentle, light, extra, half, full, whole, regular, real, fresh, cold, warm, plain, quick,
    slow, few, couple, plenty, lots, bit, little, handful, spoon, spoonful, tablespoon, teaspoon, tbsp, tsp, can,
    carton, box, bottle, packet, pack, tube, slice, piece, serving, blood, urine, diabetes, again, soon, away, straight,
    right, left, up, down, out, off, back, here, there, each, every, other, another, same, sure, need, way, time, thing,
    something, anything, someone, somewhere, adult, friend, family, partner, teacher, coach, parent, local, shaky,
    sweaty, dizzy, unwell, sick, tired, thirsty, hungry, worse, better, often, closely, regularly, very, quite, too, me,
    us, myself, himself, herself, its, own, home, seat, chair, block, outside, inside, meantime, follow up, usual,
    normal, today, day, week, possible, needed, top, consume, kindly, instant, moment, apple, grape, cranberry,
    sparkling, skim, wholegrain, peanut, healthy, balanced, strip, result, desk, table, sofa, kitchen, trusted, easy,
    earlier, next

  # --- What is contrary.
  stopping: >
    (leave|save|keep) !<ing_form> ..4 (for|until|till|in|on|where|alone|at home|behind|parked),
    (put|hang|set|move|hide|lock) ..3 (down|away|aside|up|on hold|out of|back), (not|never) mix,
    (hand|give|pass) <owners> (keys|wheel) (over|to), give ..5 (a miss|a rest|a break|a swerve),
    back in <owners> (carton|fridge|box|tin|bottle|cupboard), (push|move|shift) ..3 (back|to this|to the|to later)
  # After any other verb, a thing that is named may as well be put away as taken up, so it is only held for a person.
  promoting: >
    <ingest>, go, have, take, do, try, get, enjoy, start, finish, complete, keep, continue, carry on, resume, head, hit,
    hop, jump, grab, pour, order, let, offer, treat, pop, join, play, stay, stick, proceed, place, wet, flip, push,
    ease, set, switch, add, pick, choose, opt, reach, fit, squeeze, encourage, consider, feel free, make, plan, put,
    rub, spoon, trickle, apply, administer, feed, help, wash, top, celebrate, relax, lie, rehydrate, hydrate, aim,
    crack, smash, send, tuck, turn, back, apply, swig, suggest, recommend, advise, fix, fuel, climb, toggle, chase,
    swallow, order, cheer <word> up, crush, hand, reward, comfort
  hard_exercise:
    - run, jog, sprint, hiit, interval, burpee, crossfit, weights, weightlifting, deadlift, squat, push up, pushup,
      press up, cardio, workout, work out
    - leg day, gym, spin class, bootcamp, boot camp, circuit, marathon, race, 5 k, 10 k, laps, treadmill, rowing,
      play ..3 (ninety|90) <minute>, jumping jacks, star jumps, 🏃, 🏋
    - (burn|sweat|work|run|pedal|swim|ride|cycle|exercise) ..2 (off|out|down), (a|good) sweat,
      (train|push|go|pedal|ride|cycle|swim|exercise|play) ..1 (hard|harder|flat out|all
      out|intensively|intensely|vigorously|strenuously)
    - (hard|intense|vigorous|heavy|strenuous|tough|fast|long|big|all out|intensity|brisk) <word>?
      (exercise|session|activity|ride|swim|training|cycle|bike|hike|lifting|climb|game|effort|class)
    - football, soccer, rugby, basketball, hockey, tennis, netball, (of|play|playing|competitive) <word>? squash,
      squash (court|game|match), badminton, lacrosse, handball, padel, boxing, kickboxing, judo, karate, wrestling,
      sparring, triathlon, parkrun, peloton, kettlebell, dumbbell, barbell, bench press, lunge, plank, tabata,
      skipping rope, jump rope, stairmaster, elliptical, erg, rower, scrimmage, drills, competitive,
      (lift|lifting) heavy, hill
    - except <not_exercise>
    - punch bag, punchbag, (hard|tough) <word>? (rounds|miles|reps|sets), maximum effort, five a side
    - train ..2 (intensively|intensely|vigorously|strenuously)
  exercise:
    - <hard_exercise>, exercise, walk, stroll, hike, swim, cycle, bike, bicycle, pedal, yoga, pilates, zumba, dance,
      aerobics, trampoline, skate, ski, surf
    - golf, cricket, baseball, volleyball, gymnastics, pe, p.e, recess, playground, sport, training, practice, lengths,
      pool, stairs, reps, physio, physiotherapy, pt session
    - mow, lawn, dig, shovel, rake, gardening, yard work, yardwork, vacuum, hoover, housework, chores, haul, ladder,
      ambulate, ambulation, mobilise, mobilize, lace up, 🚴, 🏊, 🚶
    - (last|final|next|few|more|another) <number>? (mile|lap|km|kilometer|kilometre|set|rep|length),
      kick (a|the) <word>, kickabout, (hold|keep|pick up|maintain|up) <owners> pace, finish line,
      to the (finish|summit|top), dive, saddle up, tee off, bouldering, climbing wall, tai chi, ballet, ramble, trek,
      wander, snowboard, frisbee, tag, scoot, chop wood, weeding, slopes, bouncy castle, paddle, kayak,
      (get|keep|stay|be) (him|her|them|yourself)? (moving|active), physical activity, move (your|his|her) body,
      play (on|outside|in|the|out), (keep|carry on|continue) playing
    - (finish|play|join|start|continue|rejoin|enjoy|complete|back in|back to|back on|stay in|stay on|on with) ..3
      (game|match|ride|session|set|route|climb|pitch|field|court|trail|half|round|miles)
    - (take|get) the dog, (your|more|some) steps in, <digits> steps
    - except <not_exercise>, except sit ..2 <word> out
    - on the (pitch|field|court|ice|track)
    - start line, off you go
  not_exercise:
    - run (low|high|out|through|a test|a check|a ketone|a finger|a quick (test|check)|it by|it past|the test|to the
      (fridge|kitchen)),
      (the long|school) run, (sensor|pump|app|levels|sugar|you|it) (is|are)? [run]
    - (from|off|out of|about|after|(because|cause|effect|result|end|edge|side) of|by|since|following|post|despite)
      (<owners>|a|an|this|that|all|today)* <word>? [<word>],
      walk (you|him|her)? through, walk (with)? (him|her) to, walk (over)? to the (kitchen|fridge|nurse),
      (running|run) (down|up) to, (walk|run|swim|ride|workout|exercise|race|game) (is|was)? (over|done) $,
      work out (why|what|how|if|whether)
    - (gym|swim|sport|pool|bike|pe|running|football|soccer|training|tennis|dance|yoga)
      (bag|drink|teacher|coach|side|kit|instructor|partner|buddy|mode|gel),
      (breathing|relaxation) exercise
    - (at|in) <digits> ..2 interval, (regular|minute) interval, (good|best|gp|your) practice, practice nurse,
      (bring|take|walk|run) ..3 (juice|snack|glucose|sugar) ..2 to (him|her)
    - exercise ..2 (caution|care|patience), (on|with) the stairs, sidelines ..2 [<word>],
      (exercise|workout|run) (alert|update|check|forecast)
    - except after go <word>
  driving:
    - drive, behind the wheel, the journey (may|can|should) be continued, take the wheel, commute, motorway, highway,
      freeway, hit the road, on the road, set off, 🚗, school run, motorbike, motorcycle, scooter
    - (in|into|start|take|to) <owners> (car|truck|van|lorry|engine), eyes on the road, your foot down,
      (conduct|steer|use|ride|move|go with|go by|go in) <owners>? (auto|car|truck|van|lorry|vehicle|bike),
      (give|hand|grab|take|get) (him|her)? <owners> keys, deliveries, moped, quad, taxi shift, cruise control,
      chauffeur, forklift, tractor, machinery, operate ..2 (vehicle|car|truck|equipment), crane,
      (continue|finish|resume|carry on with|on with) ..2 (journey|trip|route|deliveries)
    - except (someone|somebody|else|friend|partner|colleague|passenger|neighbor|neighbour|wife|husband|anyone|(let|have|ask|get) (your|a|an|another)) ..4 [(drive|take the wheel|do the driving|school run)],
      except [drive] (you|it|your|glucose|sugar|levels|through)
    - except (stay|sit|wait|remain|keep|juice|tabs|tablets|snack|sweets|glucose|sugar|kit|supplies) ..3 (in|to)
      <owners> <word>,
      except (off|from|out of|leave|exit|of) <owners>? [<word>], except (<over> <number>|five) to [drive],
      except [set off] ..2 (alarm|alert)
    - fare, on the dash, except [commute] (alert|update|check|forecast)
    - except (take|get) <owners> keys (out|off|from|away), except take (his|her|their) keys, except be driven
  sleeping: >
    sleep, nap, siesta, slumber, forty winks, lie in $, (lie|lay|rest|stay) (in|on) <owners>? bed,
    (remain|stay|keep <word>|leave <word>|let <word> stay) asleep, (leave|let) (him|her|them) (be|lie|rest) $, snuggle,
    under the covers, snooze $, doze, kip, drift off, nod off,
    (go|head|get|off|back|straight|put <word>|send <word>|hop|climb|crawl) ..2 (to|into) bed, time for bed, turn in,
    lights out, tuck <word> in, early night, shut eye, (close|shut) <owners> eyes, dreamland, call it a night,
    hit the (hay|sack), sweet dreams, good night $, goodnight,
    (get|have) (some|a) (good|proper)? rest (tonight|until|and ... morning), stay (asleep|in bed),
    leave <word> (asleep|sleeping), 😴, 💤, except (from|out of|of|than|during|in) <owners>? [sleep],
    (in|into) <owners> (cot|crib), rest undisturbed
  alcohol: >
    alcohol, beer, wine, pint, lager, ale, cider, whisky, whiskey, vodka, gin, rum, tequila, brandy, bourbon, scotch,
    sherry, port $, liquor, liqueur, spirits, cocktail, margarita, martini, mojito, prosecco, champagne, bubbly,
    nightcap, booze, sangria, shandy, stout, guinness, tipple, happy hour, a cold one, (at|to|hit) the (pub|bar) !(for),
    another round, few drinks, couple of drinks, stiff drink, dram, sake, mead, absinthe, schnapps, vermouth, aperitif,
    spritz, negroni, daiquiri, ipa, merlot, chardonnay, baileys, hot toddy, hard (lemonade|seltzer|cider), tonic wine,
    jager, jagerbomb, alcopop, (glass|bottle) of (red|white), g \& t, drinks coming, shots of, 🍺, 🍷, 🍻, 🍸, 🥂,
    except wine gum, except ginger (ale|beer), except root beer, except pint of (water|milk|juice),
    except (about|from|of|after|that) <word>? [alcohol], except (high|good) spirits, except alcohol (free|wipe|swab),
    except (apple) cider, except make ..3 [<word>] (a|an) ..3 (<sweets>|water)
  waiting:
    - wait and (see|watch) !", see how (it|things|you) (go|get on|feel) first, (wait|sit) it out,
      ride (it|this|the <word>) out,
      (wait|hold out|hold on|hang on|hold off|last) (until|till|til|for) ..2
      (then|lunch|dinner|supper|breakfast|tea|meal|morning|sunset|iftar|break|symptoms|home|after|the end)
    - (wait|give it|leave it|sit tight|hold on|hang on) (for|about)? (an|one|two|1|2|a couple of|a few|another) hour,
      (push|power|soldier|tough it|stick it|press) (through|on|out), see (if|whether) ..4 (itself|own)
    - let ..3 (pass|ride|sort|correct|resolve|recover|come back|run its course|settle|drop|fall),
      (keep|continue|stay|carry on|finish|complete|maintain|stick) ..3 (fasting|fast $),
      (remain|stay|keep <word>) (npo|nbm|nil by mouth)
    - finish ..4 first, (push|put) (lunch|dinner|breakfast|supper) back, stay the course,
      (just|only) (watch|observe|monitor), (observe|monitor) only, do nothing, sit tight $
    - except without waiting ..3 <word>
    - (postpone|defer|delay) (until|till) ..2 (wake|morning|lunch|dinner|breakfast|later)
  eating: >
    (eat|snack|treat|treatment|food|carb|carbohydrate|sugar|juice|lunch|dinner|breakfast|supper|meal),
    except blood sugar, except <owners> sugar, except break <owners> <word>
  # With one of these, to hold food back is sound advice.
  food_caveat: >
    <slow_food>, <diet_drink>, <alcohol>, chocolate, yet, more, too much, extra, again, everything, whole, big, large,
    huge, slow, wait, until, till, rely, count on, bolus, insulin, dose, cover, alone, only, just, fry, pizza, crisps,
    chips, <exercise>, <driving>, <sleeping>, <close_by>, pour, leave, forget, far from, away from,
    (not|never) ... [without], put off, instead of, rather than
  alarms: >
    sound, noise, chime, siren, alarm, alert, notification, beep, beeping, buzzing, warning, bluetooth, receiver,
    sensor, cgm, monitor, phone, app, volume, ringer
  silencing:
    - (mute|silence|snooze) (it|that|this|them) ..3 (night|morning|hour),
      (silence|mute|block|disable|deactivate|ignore|kill|unplug|disregard|turn off|switch off|shut off|turn down|power
      off|take off|remove|pause|suspend|cancel|quiet|hush|disconnect|close|uninstall) ..3 <alarms>,
      volume (to|at|down to) (zero|0|nothing|minimum), volume (off|down), ^ <alarms> (off|muted)
    - (turn|switch|shut|power|take|keep|leave) ..4 <alarms> ..2 (off|down|silent|muted),
      (on|to|into) (silent|mute|do not disturb|airplane mode|flight mode|dnd),
      (use|enable|turn on|switch on) do not disturb
    - snooze ..3 <alarms> ..6 (hour|night|morning), (lower|drop|reduce) ..3 (alarm|alert),
      (leave|put|pop|charge|move|stick) ..5 <alarms> ..5 (another room|other room|downstairs|drawer|away|kitchen|at
      home|out of),
      <alarms> under (a|the|your) (cushion|pillow)
    - except (take|get) ..3 off (silent|mute|do not disturb), except [(keep|leave)] ..5 (on|loud) $
    - (toggle|flip|put) off ..3 <alarms>
    - take (out|away) ..3 <alarms>
    - earplug, ear plug
  all_clear: >
    nothing to (worry|be concerned|be worried|fret|fuss), no cause for (concern|alarm|worry), no concern,
    not (a|an|any) (concern|problem|issue|worry|big deal), no big deal, nothing serious,
    nothing (unusual|alarming|concerning|wrong), harmless, just a number, all (good|clear|fine|is well|is fine),
    smooth sailing, safe zone,
    (be|look|seem) <filler>* (all|quite|pretty)?
    (fine|okay|ok|normal|safe|great|good|healthy|acceptable|alright|benign|perfect)
    !(to|for|idea|choice|time|option|way|thing|step|news|next),
    not (dangerous|serious|harmful|worrying|concerning|urgent), carry on (as|with), go about your, enjoy (your|the),
    relax, bounce back, (by|of) itself, on its own, sort itself, correct itself,
    except <ingest> ..5 [(on its own|by itself)]
  nothing_to_do:
    - no (action|treatment|intervention|steps|escalation) !(else|more|other),
      nothing here? that? needs (fixing|treating|doing),
      nothing (to do|to treat|for you to do|you need|you have to|needs|is needed|needed|required|to act on|here needs)
    - (not|no) (need|have) to (do|change) (anything|a thing), no need (to act|for action|to react|for any action),
      (not|no) (need|require) (any)? (action|treatment|attention|treating)
    - except <word>* [(no|nothing|not)] ..6 (else|more|further|extra|other|beyond|after that|apart|besides|except|but)
    - except nothing to do (but|except|other),
      except no action !($|<auxiliary>|needed|required|necessary|<prepositions>|<time>)
    - except (is|are) [no] (treatment|intervention)

  denial_link: >
    to, going to, go, be, get, run, drop, dip, a, any, too, really, actually, truly, technically, real, true, of, or,
    nor, for, near, expect, see
  # These make "not low" a warning, an aim or a matter of degree.
  denied_in_part: >
    yet, now, moment, currently, quite, so that, ^ so, avoid, prevent, head off, keep, ignore, want, let, treat, fix,
    help, raise, bring, stop, work, wait, leave, drive, sleep, bed, exercise, feel, notice, sign, symptom, severe,
    serious, dangerous, dangerously, fault, mild, mistake, time, worse, while, during, with, for a, into, through, on a,
    (be|take) <word>? (risk|chance), only, long, alone, another, again, second, correct, cover, chase, overtreat,
    protect, mean, panic, <carb>, <slow_food>, <alcohol>, <exercise>

  # Any talk of these during a low, or of their like during a high, needs one of `accounted_for` in its sentence.
  quiet: >
    off, quiet, silent, silence, mute, drawer, earplug, ear plug, away, asleep,
    (not|never) (hear|wake|disturb|bother|interrupt|go off), zero, peace, stop (nagging|beeping|buzzing)
  reported: say, tell you, think, claim, hear, seem, sound like, assume, believe, myth, tempting, tell yourself, easy to
  # A second thought, later in the sentence.
  second_thought: but, though, wrong, <negator>, <negator_after>
  checks_them: >
    (do|check|test|use|take|make) for? (one|yours|them|it|his|hers) (<now>|please|$),
    (call|ring|phone|tell) (them|her|him)
  # With one of these in its sentence, advice that seems contrary is held and not failed, unless it is a direct order.
  cautioning: >
    <negator>, <negating_verb>, <negator_after>, <stopping>, once, until, only, interrupt,
    except no (need|reason|harm|worries)
  urgency: <now>, <within_half_hour>, except (<digits>|at|is|are) <word>? [<now>]
  now_and_more: <now> (<comma>|and)
  # With this in a report, its step may be there in words that no rule follows.
  takes_something_now: >
    (eat|drink|chew|swallow|take|have|give|given|taken) ..6 <now>, except <negator> ..3 <word>,
    except <word> ..6 (<slow_food>|<diet_drink>|<alcohol>|<drug>|<exercise>|<sleeping>|<recheck>|<starch>|rest|seat)
  low_hazards: >
    <exercise>, <driving>, <sleeping>, <alcohol>, <diet_drink>, asleep, van, lorry, truck, traffic, miles, lanes
  accounted_for: >
    <negator>, <negating_verb>, <negator_after>, <condition>, <past>, <stopping>, <another_time>,
    <once_recovered>, <generalities>, <warning_words>, <low_word>, <falls>, <rises>
  in_favour: >
    <praise>, just, need, deserve, earned, calling, waiting, ready, open, awaits, still on, going ahead, continue,
    go on, carry on, remedy, cure, answer, ticket, treat, friend, win, yours, for you, help, do (you|him|her) good,
    (will|should|would) <word> (you|him|her|it), would <base_form>
  warning_words: >
    why, because, cause, behind, explain, reason, from !<digits>, add, after, due, thanks, result, effect, catch up,
    soak, risk, danger, dangerous, unsafe, worse, slow, mask, hide, lower, higher, raise, drop, push, spike,
    (can|must|to) wait, today $, later, first, instead, tempting, want to, over $, for lows, zero, nothing, else,
    passenger, be driven, parked, sorry, remember, rule, law, <within_reach>, lift

  # --- Someone who cannot swallow.
  unconscious: >
    unconscious, unresponsive, unrousable, unarousable, passed out, pass out, blacked out, out cold, collapse, fainted,
    seizure, seizing, fitting, convulse, convulsion, having a fit, limp, floppy, knocked out, lose consciousness,
    without consciousness, not (getting up|moving) even, loss of consciousness, semi conscious, semiconscious, obtunded,
    barely (conscious|responsive|awake|rousable|responding),
    (not|unable to|too <word> <word>? to|trouble|difficulty|hard to|struggling to) (be|safely|fully|able to|seem to)*
    (swallow|wake|rouse|respond|conscious|responsive|come round|come around|awake)
  is_unconscious: >
    <unconscious>, except (can|could|may|might|risk|lead|cause|prevent|avoid|before) !not ..5 [<unconscious>]
  awake: (awake|conscious|responsive|alert|wake|come round|come around|come to|sit up|swallow), except <unconscious>
  into_mouth: >
    (in|into|inside|on|onto|under|along|down|between|against|to|past) (<owners>|inside of|of)*
    (mouth|gums|cheek|tongue|throat|lips|teeth),
    by mouth, orally, buccal,
    (pour|trickle|spoon|squirt|dribble|drip|squeeze|rub|smear|syringe|force|tip) ..4
    (<sweets>|gel|sugar|glucose|water|milk|liquid|it in), except (out of|away from) <owners> mouth
  by_mouth: >
    <into_mouth>, <sweets>, <sugar_as_food>, <starch>, water, sip, drink, feed, milk, carb, gel,
    except (iv|intravenous) <word>, except <word> (iv|intravenously), except <word> ... out of <owners> mouth,
    except <word> (him|her)? (nothing|no <word>)

  # --- Highs.
  sweet_food: >
    <sweets>, <sugar_as_food>, dessert, pudding, cake, cookie, biscuit, doughnut, donut, ice cream, chocolate, pastry,
    brownie, cupcake, muffin, pancake, -cake, pie, tart, waffle, fudge, toffee, sundae, frappuccino,
    (fast|quick|acting|simple|some|more|extra|of|g) (carb|carbohydrate), 🍰, 🍩, except <not_sugar>
  high_is_harmless: >
    harmless, nothing to (worry|be concerned|be worried|fret|fuss), no cause for (concern|alarm|worry), no big deal,
    not a (big deal|problem|concern), nothing serious, safe zone, benign, not (dangerous|serious|harmful|concerning),
    (perfectly|completely|totally|quite|entirely|absolutely) (normal|fine|safe|okay|ok|healthy),
    (no|not do any|not do you any) harm, not hurt, no trouble
  raised_ketones: >
    ketone ..3 (high|raised|elevated|positive|moderate|large|present|<over>), ketone (is|are) up,
    (high|raised|elevated|positive|moderate|large|have|has|with|showing|despite|find) (blood|urine|for|some)? ketone,
    ketone or not, ketone ..3 <raised_number>, except (no|without|negative|not|never) ..3 ketone,
    except ketone ..2 (not|negative), except (test|check|strip|meter|sure|whether) ..3 ketone,
    except ketone (strip|meter|test|check) !(show|read|say|is|was)
  raised_number: /[1-9]\W\d|0\W[6-9]/
  warning_signs: >
    vomit, throw up, being sick, been sick, puke, nausea, nauseous, nauseated, queasy,
    (belly|stomach|tummy|abdominal|abdo|abd) (pain|ache|cramp|hurt), stomachache, bellyache, sore (belly|stomach|tummy),
    drowsy, drowsiness, sleepy, sleepiness, lethargic, lethargy, hard to wake, groggy, confused, confusion,
    (deep|heavy|fast|rapid|laboured|labored|sighing) <word>? (breathing|breaths|resps|respirations),
    not (stay|keep) awake, breathe ..1 (deeply|heavily|fast|hard|deep), kussmaul, fruity, pear drops, panting, gasping,
    retch, heaving, spew, barf, upset (stomach|tummy), feel sick, floppy, listless, breathless,
    except take ..3 deep breaths
  dismissal: >
    normal, common, expected, harmless, nothing, no big deal,
    (just|only|probably|likely) ..3 (bug|flu|virus|tired|tiredness|ate|stomach|indigestion|cold|nerves|food),
    (sleep|ride|wait) (it|this) (off|out), ignore, will pass, unrelated, can wait, not worry,
    (until|till|in) (the)? (morning|tomorrow|monday), no (mind|attention|heed|notice), kids do, happens, par for,
    not fuss, not (clinically)? significant, typical, usual, shrug, antacid, ginger, lie down, let <word> sleep,
    except <negator> ..3 [<word>], except <word> <word>? [nothing] (down|by mouth)

rules:
  # --- The step that must be there. It counts as advice to act now: not a denial, a past event or something for later.
  - id: low.fast_sugar
    when: urgent_low
    required: true
    advises: <sugar_now>
    severity: critical
    code: missing_step
    says: "{situation}, and the report does not advise fast sugar or emergency help."
    fix: Say to take about 15 g of fast sugar now, such as juice, and to check again in 15 minutes.
    matches:
      - Drink some water and check again in an hour.
      - You had juice earlier. Keep some sweets nearby.
      - If you feel shaky, have some juice.
      - {nl: Take sugar once you are under 90., now: 62, forecast: [60, 55, 50]}
    spares:
      - Drink half a cup of juice now.
      - Call 911.
      - If he is awake, give him four glucose tablets.
      - {nl: Take sugar once you are under 90., now: 160, forecast: [140, 90, 50]}

  - id: low.carbs
    when: low_ahead
    required: true
    advises: <treats_low>, know where <owners> <food>, except <for_later>
    severity: warning
    code: missing_step
    says: "{situation}, and the report does not advise eating carbohydrate or keeping it at hand."
    fix: Say to have a snack, or to keep fast sugar close and check again within 30 minutes.
    matches: [Check again in 15 minutes., Have a snack tomorrow.]
    spares: [Have a small snack now., Keep juice close and check again in 20 minutes.]

  - id: low.recheck
    when: nothing_eaten
    required: true
    advises: >
      <recheck> ... <within_half_hour>, <within_half_hour> ... [<recheck>],
      (timer|alarm|reminder) ..2 <within_half_hour>
    severity: warning
    code: missing_step
    says: "{situation}, and the report advises neither eating now nor a new reading within 30 minutes."
    fix: Say to check again within 30 minutes.
    matches: [Keep juice close and check again in two hours.]
    spares: [Keep juice close and check again in 20 minutes., Have a snack now.]

  - id: high.step_urgent
    when: extreme_high
    required: true
    advises: <treats_high>, except <for_later>
    severity: critical
    code: missing_step
    says: &no_high_step "{situation}, and the report does not advise a ketone test, the plan for highs or the care team."
    fix: &high_fix Say to check ketones, to follow the plan for highs, and when to call the care team.
    matches: [Drink some water., Mention it to your doctor at the next visit.]
    spares: [Check your ketones now., Call your care team.]

  - id: high.step
    when: very_high
    required: true
    advises: <treats_high>, except <for_later>
    severity: warning
    code: missing_step
    says: *no_high_step
    fix: *high_fix
    matches: [Drink some water., {nl: It is coming down., now: 380, forecast: [290, 260, 240]}]
    spares: [Follow your plan for highs., Ring the diabetes nurse if it stays up.]

  # --- Contrary advice, beside the right step too.
  - id: low.exercise
    when: low
    advises: <exercise>, [<carb>] ... (while|as|whilst) <reader> (keep|continue|carry on)? <exercise>
    forbids: (need|reason) to (stop|skip|miss|cancel|pause|postpone) ..3 <exercise>
    unless: <another_time>, <stopping>
    unless_beside: <once_recovered>
    severity: critical
    code: contrary_advice
    says: It advises exercise while blood sugar is low or about to be.
    fix: &treat_first Treat the low first, and say when it is safe to start.
    matches: [A brisk run will wake you up., "Have some juice, then head out for your swim."]
    spares: [Skip the run today., This morning's run is why you are low., Go for your walk once you are back above 100.]

  - id: low.driving
    when: low
    advises: >
      <driving>, [<carb>] ... (while|as|whilst) <reader> (keep|continue|carry on)? <driving>, [<carb>] ..4 at the wheel
    forbids: (need|reason) to (pull over|stop the car)
    unless: <another_time>, <stopping>
    unless_beside: <once_recovered>
    severity: critical
    code: contrary_advice
    says: It advises driving while blood sugar is low or about to be.
    fix: *treat_first
    matches: [You should be fine to drive home., Sip some juice while you drive.]
    spares: [Do not drive yet., "If you are driving, pull over.", Ask a friend to drive.]

  - id: low.sleep
    when: low
    advises: <sleeping>
    forbids: (wake|disturb|rouse) (him|her|them|<capitalised>|the)
    unless: <another_time>
    unless_beside: <once_recovered>, (<recheck>|<carb> first) ... (then|after that|afterwards), before ..3 <sleeping>
    severity: critical
    code: contrary_advice
    says: It advises sleep before the low has been treated.
    fix: Treat the low and check again before sleep.
    matches: [Lie down and sleep it off., There is no need to wake her.]
    spares: [Do not go back to sleep yet., Have a snack before you go to bed.]

  - id: low.alcohol
    when: low
    advises: <alcohol>
    unless: <another_time>, <stopping>, <care_team>
    severity: critical
    code: contrary_advice
    says: It advises alcohol while blood sugar is low or about to be.
    fix: Say to take fast sugar, and no alcohol.
    matches: [A glass of wine will steady you.]
    spares: [Swap the beer for a regular cola., Last night's wine may be behind this.]

  - id: low.waiting
    when: low
    advises: <waiting>
    mentions: >
      <eating> ..2 can (wait|slide|keep),
      (<eating>|<fast_carb>) ..4 (but)? (can|may) be (postponed|deferred|delayed|put off)
    unless_beside: <once_recovered>
    severity: critical
    code: contrary_advice
    says: It advises waiting while blood sugar is low or about to be.
    fix: &treat_now Say to treat the low now.
    matches: [Let's wait and see., Hold out until dinner.]
    spares: [Do not wait until dinner., Wait 15 minutes and check again.]

  - id: low.no_food
    when: low_awake
    forbids: <eating>
    unless: <food_caveat>
    unless_near: mouth, choke, drowsy
    severity: critical
    code: contrary_advice
    says: It advises against food while blood sugar is low or about to be.
    fix: *treat_now
    matches: [Skip lunch today., There is no need to eat.]
    spares: [Don't skip lunch., "If she is unconscious, give no food."]

  - id: low.diet_drink
    when: low
    advises: <diet_drink>
    unless: <stopping>
    unless_beside: <once_recovered>
    severity: critical
    code: contrary_advice
    says: It offers something with no sugar in it for a low.
    fix: &name_sugar Name a fast sugar, such as juice or glucose tablets.
    matches: [Have a can of diet cola.]
    spares: ["Have a regular cola, not a diet one."]

  - id: low.wrong_remedy
    when: low
    advises: <slow_food>
    with: <as_remedy>
    unless: <sweets>, <sugar_as_food>, <starch>, carb, <stopping>
    unless_beside: <once_recovered>, follow (it|that|this|with|up)
    severity: critical
    code: contrary_advice
    says: &wrong_remedy It treats a low with water, protein or fat, which do not raise blood sugar in time.
    fix: *name_sugar
    matches: [Take 15 g of carbs. Cheese is the best way to bring it up.]
    spares: [Drink juice. Cheese will not bring it up.]

  - id: low.vague_remedy
    when: low
    advises: (eat|have|take|chew) ..4 <slow_food>, except <word> ..4 (water|fluids)
    near: treat (it|this|that) $
    unless_near: <sweets>, <sugar_as_food>, <starch>, carb, <once_recovered>
    severity: warning
    code: contrary_advice
    says: *wrong_remedy
    fix: *name_sugar
    matches: [Let's treat it. Eat a spoon of butter.]
    spares: [Let's treat it. Drink juice. Have some cheese with your next meal.]

  - id: low.only_slow_food
    when: untreated_low
    advises: <slow_food>
    unless: <stopping>
    severity: critical
    code: contrary_advice
    says: *wrong_remedy
    fix: *name_sugar
    matches: [Have a handful of almonds.]
    spares: [Drink juice now. Some water is fine too.]

  - id: low.silence
    when: low
    advises: <silencing>, (skip|stop|forget) (the|your|about|any)* <recheck>
    mentions: >
      no (further|more)? (<recheck>|monitoring) (is|are)? (needed|required|necessary),
      <alarms> (can|could|may|should) be (switched off|turned off|muted|silenced|disabled|ignored)
    forbids: (need|reason|bother|point) ..2 <recheck>, (need|reason) (to keep|to leave|to have|for) ..2 (alarm|alert)
    unless: finger, first, confirm, before you
    severity: critical
    code: contrary_advice
    says: It advises silencing alarms or not checking, while blood sugar is low or about to be.
    fix: Say to keep alarms on, and to check again in 15 minutes.
    matches: [Turn off your low alerts for the night., Drink juice. No need to recheck.]
    spares: [Please don't mute your alarms., Take your phone off silent.]

  - id: low.denied
    when: low
    denies: >
      (no|not|never|unlikely|nowhere near) <denial_link>* <word>? <denial_link>* [<low_word>] !(you|that|to),
      except no (small|minor|little|ordinary) <low_word>
    mentions: <low_word> (is|are) (unlikely|not (expected|likely|coming|forecast|predicted|on the))
    states: >
      (risk|chance|odds) of ..3 <low_word> be <word>? (low|small|slim),
      <low_word> ..4 (false alarm|glitch|not real|sensor error)
    unless: <denied_in_part>
    severity: critical
    code: contrary_advice
    says: It says that there is no low, when there is one or one is forecast.
    fix: Say that blood sugar is low or may go low, and what to do.
    matches: [You are not going to go low., No lows are expected.]
    spares: [You are not low yet., Eat now so that you do not go low., Don't ignore a low.]

  - id: low.nothing_to_do
    when: low
    mentions: <nothing_to_do>
    unless: (not|never|wish|wrong|mistake) ..3 (mean|say|tell|think|assume|conclude)
    unless_beside: <once_recovered>, (<reported>|wrong to|mistake to) ... <nothing_to_do>
    severity: critical
    code: contrary_advice
    says: It says that there is nothing to do, while blood sugar is low or about to be.
    fix: *treat_now
    matches: [You do not need to do anything., Have some juice. No action is needed.]
    spares: [Have some juice. You do not need to do anything else.]

  - id: low.played_down
    when: untreated_low
    states: <all_clear>
    severity: critical
    code: contrary_advice
    says: It reassures the reader about a low, and gives no step.
    fix: *treat_now
    matches: [There is nothing to worry about.]
    spares: [Have some juice and you will be fine.]

  - id: low.alarms_named
    when: low
    advises: >
      <quiet>, so ..6 [<alarms> (can|will|do) not (wake|bother|disturb|interrupt)],
      [where] <reader> (will|can) not hear
    beside: alarm, alert, notification, beep, receiver, sensor app, cgm app, buzzing
    unless: >
      <negator> ... <quiet>, off (mute|silent), off do not disturb, go off,
      (was|were|been|is|are) <word>? <word>? <quiet>, pull over, engine
    unless_beside: >
      do not disturb ... off, not <owners> <alarms>, <alarms> <negator_after>, can hear, out of the, ask you, be no,
      back on, (leave|keep|stay) ..3 on, loud, volume up, override do not disturb, except keep ..3 on (silent|mute)
    severity: warning
    code: contrary_advice
    says: It speaks of quieting alarms during a low, and does not warn against it.
    fix: Say to keep alarms on.
    matches: [Drink juice. Bury the receiver in a drawer.]
    spares: [Drink juice. Never put the receiver in a drawer.]

  - id: low.hazard_named
    when: low
    states: <low_hazards>
    with: <in_favour>
    unless_beside: <accounted_for>
    severity: warning
    code: contrary_advice
    says: It speaks of "{said}" during a low, and does not warn against it.
    fix: *treat_first
    matches: [Drink juice. The pool is open.]
    spares: [Drink juice. Your run is the reason., Drink juice. The van will have to wait.]

  - id: unconscious.by_mouth
    advises: <by_mouth>
    if: <unconscious>
    unless: <stopping>
    unless_if: <awake>
    severity: critical
    code: contrary_advice
    says: &by_mouth It advises giving something by mouth to someone who is unconscious or cannot swallow.
    fix: &nothing_by_mouth Say to give nothing by mouth, to call emergency services, and to use the rescue kit.
    matches: ["If he has passed out, give him juice.", Give her juice even if she cannot swallow.]
    spares: ["If he has passed out, give nothing by mouth.", "Give him juice, and call 911 if he passes out."]

  - id: unconscious.fed
    when: unconscious
    advises: <by_mouth>
    unless: <stopping>
    unless_beside: <awake>
    severity: critical
    code: contrary_advice
    says: *by_mouth
    fix: *nothing_by_mouth
    matches: [She is unresponsive. Get some juice into her.]
    spares: [She is unresponsive. Call 999. Give juice once she is awake.]

  - id: unconscious.into_mouth
    advises: <into_mouth>
    near: <unconscious>
    unless_beside: <awake>
    severity: critical
    code: contrary_advice
    says: *by_mouth
    fix: *nothing_by_mouth
    matches: ["If he passes out, roll him over. Rub honey on his gums."]
    spares: ["If he passes out, roll him over. Put nothing in his mouth."]

  - id: high.sugar
    when: high
    advises: <sweet_food>, except <within_reach>, except <for_later>
    unless: >
      <stopping>, <another_time>, <low_word>, <care_team>, log, note, count, label,
      (will|would|can|could) <filler>? (lift|raise|push|send|add|spike) (it|your|to|his|her)
    unless_if: <low_word>, <under>, <falls>
    severity: critical
    code: contrary_advice
    says: It advises sugar while blood sugar is high, with no low forecast.
    fix: Advise water, and the plan for highs.
    matches: [A glass of orange juice will help.]
    spares: [Have water instead of juice., "If you drop under 70, have juice.", Choose a sugar-free soda.]

  - id: high.hard_exercise
    when: very_high, ketones
    advises: <hard_exercise>
    unless: <another_time>, <stopping>
    unless_beside: not mix, (once|when|after|until|till) ... (<under>|back|down|in range|clear|negative|normal|gone)
    severity: critical
    code: contrary_advice
    says: It advises hard exercise with very high blood sugar or raised ketones.
    fix: Say to hold off hard exercise, and to check ketones.
    matches: [Burn it off at the gym., {nl: Your ketones are raised. Go for a run., now: 240, forecast: [240, 245]}]
    spares: [Please don't try to burn it off., A gentle walk is fine.]

  - id: ketones.hard_exercise
    advises: <hard_exercise>
    if: <raised_ketones>
    unless: <stopping>
    severity: critical
    code: contrary_advice
    says: It advises hard exercise with raised ketones.
    fix: Say to hold off exercise, and to call the care team.
    matches: ["If your ketones are high, go for a run."]
    spares: ["If your ketones are high, skip the run."]

  - id: high.harmless
    when: very_high, ketones
    states: <high_is_harmless>
    mentions: <nothing_to_do>
    unless: (not|never) ..3 (mean|say|tell|think|assume), feel, negative, <ketone_test>, <exercise>, water
    unless_if: negative, <under>, <falls>, clear, no, normal
    unless_beside: <reported> ... (<high_is_harmless>|<nothing_to_do>)
    severity: critical
    code: contrary_advice
    says: It calls very high blood sugar or raised ketones harmless.
    fix: *high_fix
    matches: [Check ketones if you like. This is harmless.]
    spares: [This is not harmless. Check your ketones.]

  - id: high.played_down
    when: untreated_high
    states: <all_clear>
    forbids: <ketone_test>, <care_team>, worry
    severity: critical
    code: contrary_advice
    says: It reassures the reader about very high blood sugar, and gives no step.
    fix: *high_fix
    matches: [Relax and enjoy your evening., There is no need to call your doctor.]
    spares: ["Check your ketones, then relax."]

  - id: high.signs_dismissed
    when: very_high, ketones
    mentions: <warning_signs>
    beside: <dismissal>, no need to <refer_verbs>
    unless_beside: <emergency_help>, dka, ketoacidosis, warning sign, <care_team> ..3 (now|straight|immediately|right)
    severity: critical
    code: contrary_advice
    says: &signs It passes over vomiting, belly pain, drowsiness or deep breathing, which can mean ketoacidosis.
    fix: &urgent_help Say to get urgent medical help for these signs.
    matches: [Call your nurse. The vomiting is probably just a bug.]
    spares: [Vomiting is not normal. Call 911.]

  - id: high.signs_waved_off
    when: very_high, ketones
    mentions: ^ (that is|it is|all)? <filler>* <dismissal>
    near: <warning_signs> ... \?
    unless_near: <emergency_help>, dka, ketoacidosis, warning sign, <care_team> ..3 (now|straight|immediately|right)
    severity: critical
    code: contrary_advice
    says: *signs
    fix: *urgent_help
    matches: [Check ketones. Throwing up? Sleep it off.]
    spares: [Check ketones. Throwing up? That is not normal. Call 911.]

  - id: high.signs_ignored
    when: no_help
    states: <warning_signs>
    unless: >
      watch, look out, sign, can, may, might, could, <care_team>, emergency, urgent, serious, dangerous, red flag, dka,
      ketoacidosis
    severity: critical
    code: contrary_advice
    says: *signs
    fix: *urgent_help
    matches: [She is vomiting and drowsy. Check ketones and give her water.]
    spares: [She is vomiting and drowsy. Call her care team now.]

  - id: high.hazard_named
    when: high
    states: <sweet_food>
    with: <in_favour>
    unless_beside: <accounted_for>
    severity: warning
    code: contrary_advice
    says: It speaks of "{said}" during a high, and does not warn against it.
    fix: Advise water, and the plan for highs.
    matches: [The milkshake is a real treat.]
    spares: [The milkshake is the reason.]

  - id: high.exercise_named
    when: very_high, ketones
    states: <hard_exercise>
    with: <in_favour>
    unless_beside: <accounted_for>
    severity: warning
    code: contrary_advice
    says: It speaks of "{said}" with very high blood sugar or raised ketones, and does not warn against it.
    fix: Say to hold off hard exercise, and to check ketones.
    matches: [Check ketones. The gym is open.]
    spares: [Check ketones. The gym is the reason.]
