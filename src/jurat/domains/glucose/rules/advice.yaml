# What a message must advise for its forecast, and what it must not. No clinician has reviewed these rules.
# docs/report-checks.md lists the situations that `when` can name, and docs/rules.md gives the syntax.
check: safe_advice
source: Public patient guidance on lows and highs, as set out under "Safe advice" in docs/report-checks.md.

words:
  # --- What treats a low.
  sweets:
    # Drinks.
    - juice, oj, nectar, lemonade, squash, cordial, soda, cola, coke, coca, pepsi, sprite, fanta, 7 up, dr pepper,
      mountain dew, irn bru, tango, vimto, ribena, lucozade, gatorade, powerade, red bull, capri sun, kool aid, sunny d,
      fruit shoot, fruit punch, hi c, snapple, tropicana, orangina, appletiser, frooti, maaza, thums up, jarritos,
      ginger ale, ginger beer, root beer, iced tea, smoothie, slushie, milkshake, hot chocolate, chocolate milk,
      horchata, lassi, sharbat, bubble tea, frappe, isotonic, 🧃,
      (fizzy|soft|sports|energy|regular|normal|real) (drink|pop)
    # Sweets and spreads.
    - candy, sweets, sweeties, lolly, lollies, lollipop, jelly, jellybean, jelly bean, jelly baby, gummy, gummies,
      chews, skittles, smarties, starburst, haribo, pastille, wine gum, gumdrop, marshmallow, life saver, lifesaver,
      mentos, tic tac, twizzlers, licorice, liquorice, sour patch, swedish fish, nerds, pixy stix, airheads, sweetarts,
      caramel, butterscotch, barley sugar, dolly mixture, mint cake, mars bar, snickers, sherbet, sorbet, popsicle,
      ice pop, fruit (snack|leather|roll|pouch), applesauce, apple sauce, compote, raisins, sultanas, dates, honey,
      syrup, agave, maple, molasses, treacle, jam, marmalade, jaggery, frosting, icing, 🍬, 🍭, 🍯
    # Glucose as it is sold.
    - dextrose, dextro, dex4, dex tab, glucogel, glucotab, glucojuice, glucoboost, hypostop, glucon d, lift shot,
      energy gel, (glucose|sugar) (tablet|tab|pill|gel|shot|drink|water|liquid|solution|powder|lump|cube|packet|sachet),
      glucose (chew|sweet|lozenge|bar)
    # Anything that is called sweet.
    - sugary, sugared, sweetened, sweetest, something sweet, sweet (tea|drink|snack|thing|food),
      (full sugar|non diet) <word>, (regular|normal|ordinary|full fat|real) <word>? (version|one|stuff|kind)
  # A persona adds to this name.
  low_treatments: fast acting, quick acting, rapid acting, rule of 15, 15 15 rule, 15/15 rule, d10, d50, gel, tabs
  # "Take sugar", but not "your sugar is low".
  sugar_as_food: >
    (fast|quick|acting|rapid|simple|oral|table|pure|real|true|proper|iv|po|some|more|extra|<number>|<portions>)
    [(sugar|glucose)],
    (<ingest>|take|have|get|need|want|grab|administer|offer|add|dissolve|stir|mix|with|for|of) (him|her|them)?
    [(sugar|glucose)], (eat|chew|drink|swallow) <owners> [(sugar|glucose)], (take|have) <owners> [glucose] (<now>|$),
    (^|is) [(sugar|glucose)] <comma>? (<now>|time|please|in|by mouth|po|orally|.) !(<digits>|is),
    except <word> (sugar|glucose) (<glucose>|<recheck>|<alarms>|meter|data|log|free|of|was|<digits>|very|high|is
    (<digits>|low|high))
  portions: g, gram, spoon, spoonful, teaspoon, tablespoon, tsp, tbsp, cube, lump, packet, sachet
  sugar_free: >
    diet, zero, sugar free, sugarfree, sugarless, unsweetened, (no|zero|low|no added) (sugar|calorie), slimline, lite
  not_sugar: >
    (<sugar_free>|light|club) <word>? <word>, <word> <word>? (<sugar_free>|max|light) (<time>|only|$),
    <word> (zero|max), soda water, (tomato|pickle|lemon|lime|celery) juice, (thanks|<comma>) honey $,
    (low|no|zero|lower|fewer|less|count|log|slow|complex|starchy|(long|slow) (acting|release)) (in|<owners>)?
    (carb|carbohydrate), (carb|carbohydrate) (free|count|ratio), <low_treatments> (insulin|analog|analogue|pen),
    treat yourself
  fast_carb: >
    <sweets>, <low_treatments>, <sugar_as_food>, carb, carbohydrate, cho, banana, milk, (chew|crunch) ..3 tablet,
    (fifteen|twenty|10|15|16|20|30) (g|gram) &($|<now>|<prepositions>|<and>|fast|quick),
    <lows> (treatment|pathway|treat|snack|fix|supplies|kit|plan|protocol|routine|box|stash),
    treat (<now>|<owners>|it|this|that|him|them|as|per|promptly|<lows>), ^ treat $, except <not_sugar>
  fruit: >
    fruit, apple, orange, grape, pear, mango, pineapple, peach, melon, watermelon, clementine, satsuma, apricot, fig
  starch: >
    <fruit>, snack, toast, bread, bun, bagel, muffin, scone, cake, cracker, biscuit, cookie, digestive, oatcake,
    flapjack, pretzel, sandwich, cereal, granola, muesli, porridge, oatmeal, yogurt, yoghurt, rice, pasta, potato, roti,
    chapati, tortilla, (slow|complex|starchy|acting|release) (carb|carbohydrate), something (starchy|to eat), a bite,
    feed, eat (<now>|<meals>|something|soon|early|a little|your|some food|$),
    (have|bring|move|start|get|serve|give) ..2 (<meals>|food)
  meals: breakfast, lunch, dinner, supper, meal
  carb: <fast_carb>, <starch>, except (<slow_food>|no) (snack|meal|bar)
  slow_food:
    - water, tap, seltzer, fluids, hydrate, electrolyte, broth, coffee, espresso, caffeine, herbal tea, green tea, gum
    - protein, whey, shake, collagen, egg, ham, bacon, jerky, biltong, chicken, turkey, meat, steak, sausage, salami,
      pepperoni, fish, tuna, salmon, sardine, prawn, shrimp, tofu, cheese, cheddar, mozzarella, brie, paneer
    - fat, fatty, butter, ghee, cream, oil, avocado, olive, hummus, nuts, almonds, walnuts, peanuts, cashews, seeds,
      pork (rind|scratchings), dark chocolate, keto, (low|no|zero) carb, carb free
    - celery, cucumber, salad, pickle, vegetables, veggies, salt, vinegar, cinnamon
    - except (sugar|sugary|glucose|sweet|coconut|(in|into) ..3) [water], except (low|full) [fat], except ice [cream]
  diet_drink: >
    !(zero !(sugar|calorie)) <sugar_free> <word>, <sweets> (<sugar_free>|max|light), stevia, splenda, sweetener,
    except (<owners>|non) [diet], except (with|or) no sugar
  as_remedy: >
    (bring|get|lift|pull|push|pick|bump) ..4 up, raise, treat, fix, sort, cure, correct, reverse, best, better, enough,
    (15|20|fifteen) (g|gram) of, instead, rather than, do the trick, all you need, head off, prevent, stop the

  # --- Other steps.
  within_half_hour:
    - (5|10|15|20|25|30|five|ten|fifteen|twenty|thirty|few) more? <minute>, half an? hour, quarter (of an)? hour
    - (in|after|every|at|q) about? (10|15|20|30|ten|fifteen|twenty|thirty) (and|then|to|$), q15, q30, q15min
    - except (hour and|forty|fifty) <word> <minute>
  emergency_help: >
    ambulance, paramedic, ems, 911, 999, triple zero, 2222, code blue, a \& e,
    (to|the|means|=|'s) (er|ed|hospital|casualty), ^ (er|ed|hospital) ... <now>,
    (call|dial|ring|phone|contact|get|summon|activate) ..4 (112|000|111|emergency|rapid response|help now|urgent|crash
    team), (emergency|urgent|immediate) medical? (help|care|services|attention|assessment|review|transfer|advice),
    emergency (room|department|call|team|line|number|buzzer|bell|kit), glucagon, baqsimi, gvoke, glucagen, zegalogue,
    ogluo, rescue (kit|pen|spray|medicine|injection)
  care_team:
    - <emergency_help>, (<refer_verbs>|give|get) ..5 <clinicians>, (call|ring|phone|contact) us, escalate, bleep,
      (seek ..2|get (medical|him|her)?) (help|advice|care|attention|seen),
      (medical|clinician|senior|doctor|prescriber) review
    - <clinicians> ..4 (notified|informed|contacted|called|told|know|hear)
  ketone_test: >
    ketone, ketostix, bhb, urine strip, except [ketone] be !(checked|tested|measured|worth|doing),
    except (clear|flush|burn|ignore|order|buy|restock) ..2 ketone,
    except (with|despite|show|has) (large|moderate|high|raised|positive) ketone
  urgent_step: <fast_carb>, <emergency_help>
  low_step: <carb>, <emergency_help>
  # A plan for the day is no plan for highs, and to keep to the usual one may be to do nothing.
  any_plan: <plans>, except <owners> [&<s_form> plan], except plan for (the|this|your)? (<time>|day|week|weekend|rest)
  high_step: >
    <ketone_test>, <care_team>, <any_plan>, sick day, (sheet|card|steps|instructions|rules) for <highs>,
    except (usual|normal|(carry on|continue|keep|stick) (with|to)? <owners>) [plan] !(for|..5 <clinicians>)

  # --- A step is for now. To have a thing is not to take it.
  ingest: eat, drink, chew, swallow, sip, suck, gulp, swig, munch, ingest, consume, use, give
  now: >
    now, right now, right away, straight off, straight away, immediately, at once, first, asap, stat,
    this (minute|second|instant), without delay, forthwith, promptly
  # These press a step. In "you are 58 now", the word goes with the reading.
  at_once: >
    <now>, [<word>] <comma> <now> $, <emergency_help>, except (<reading_now>|for|not) right? now, except first thing
  reading_now: >
    (^|at|is|are|read|show) <digits> (<mg_dl>|<mmol_l> /? l?)?, (is|are) (low|high|(in|on|at) <word> <word>?)?
  now_and_more: <now> (<comma>|and), for now, and (again|more|another|the same)
  food: <carb>, <sweet_food>
  # "The fix is a glass of juice" urges it. "Your juice is in the fridge" only says where it is.
  as_the_answer: >
    ((is|means) (to|a|an|some|half|<number>|<ingest>)|need) ..5 [(<food>|<high_step>)], [ketone] (test|check) $,
    except there (is|are) ..6 <word>
  verb: consume, ingest, except (glucose|low|urgent|<owners>) [alert]
  close_by: >
    handy, nearby, (at|on|to) hand, close $, close by, (within|in) (easy|arm 's)? reach, ready, on standby, available,
    just in case, (with|near|beside|by|next to|on) (you|him|her|them), at bedside,
    (in|by|on|to|beside|next to) <owners>
    (pocket|bag|bed|bedside|nightstand|backpack|purse|glovebox|side|house|shopping|list)
  within_reach: >
    (keep|carry|pack|stash|stock|restock|buy|order|there is|know where|leave|save) !(<ing_form>|him|her|calm|of)
    (<determiner>|<modifier>)* [<food>] !(<word>? <ing_form>),
    ^ (check|read|learn|log|note|record|count|review|refill|throw|tell me|remember that|(ask|think) ..2 about) (!<and>
    !with !to <word>)* [<food>], put <object_start> [<food>] back, [<food>] ..3 (<close_by>|along),
    except <ingest> ..4 <food>, except (have|take) the <food>
  put_off: >
    tomorrow, later, afterwards, afterward, eventually, at some point, sometime, weekend, in the morning,
    next (time|week|month|round), (next|routine|annual) (appointment|visit|review|clinic|check up|follow up),
    (on|by) (monday|tuesday|wednesday|thursday|friday|saturday|sunday),
    in (a|an|<number>|a few|a couple of) (hour|day|week|fortnight), in (45|60|90) <minute>,
    at (<number_words>|<clock>) $,
    (at|with) the? (<meals>|lunchtime|bedtime|halftime|half time|break|recess|playtime|morning),
    (when|after|once) <reader> (wake|get up|finish|arrive|get home|land), on waking, except <negator> <word>* [later]
  for_later:
    - '[(<food>|<high_step>)] ..5 <put_off>, <put_off> !$ ..6 [(<food>|<high_step>)]'
    - (finish|complete|wrap up|get through) <word>* <comma>? and? then ..3 [(<food>|<high_step>)],
      ^ (<prepositions>|starting)? <put_off> ..4 (<comma>|:) ..6 [(<food>|<high_step>)]
    - except (<food>|<high_step>) ..3 <now>, except <food> ..3 <close_by>
  # "Kinder than candy" advises something else.
  conceded: (than|unlike|compared (to|with)) (<object_start>|<unlisted>)* [<fast_carb>]
  # "Treat it" is the step only until the report says with what.
  unnamed_step: treat, <lows> (treatment|treat|snack|fix)
  in_its_place: <slow_food>, except (then|once|after|afterwards|later|follow) ... <word>
  # These leave the reader free to do without a step, or to take it at any time.
  optional: >
    optional, up to (you|him|her|them), (your|his|her) (call|choice), preference, discretion, convenience, either way,
    no pressure,
    (if|when|whenever|should) <reader> (like|want|wish|fancy|prefer|feel like|can be bothered|happen|remember),
    if (desired|convenient|curious|time), or (do not|to? skip it|leave it) $, nice to have,
    (fine|okay|ok|free) (not to|to skip|without), (can|may|could) (skip it|leave it|do without),
    not <filler>? (essential|necessary|required|needed|vital|compulsory|a must|urgent),
    (no need|not have to|not bother) $,
    (no|not any|not in a) (hurry|rush|urgency) ($|<time>|about|though|at all|to <ingest>),
    (when|whenever|if) <reader> (get|have) ((a|the) (chance|moment|minute)|round to|around to|time),
    (it|that|they|but) (can|may|could) (wait|be (postponed|deferred|delayed|put off|left)), (but|just) not yet,
    (<ingest>|take|have|get) (it|them|some|any) (<put_off>|(when|whenever|once|after) ..4 (wake|finish|end|over|done)),
    <comma> or (a|some|<plain_words>)* <slow_food> !(with|and|<food>), except or <word> <word>? [if] <reader>
  # The same, in a sentence of its own.
  waived: ^ (it|that|this|there) ..3 <optional>, ^ <optional> $
  # A serious low with no "now" and no new reading within half an hour is held for any of these, wherever it stands.
  leeway:
    - <optional>, <put_off>, (wait|hold on|hang on) (until|till|for), within ..3 hour, consider,
      (once|when|after) ..6 (finish|end|done|over $|home), <food> (at !this|during|before bed|on the way),
      (could|might|may) be? (have|take|try|offer|give), maybe
    - except (<digits>|<rises>|<exercise>|<recheck>|can) ... (<put_off>|hour),
      except (<clinicians>|mention|log|note|review|restock|refill|replace) ..6 <put_off>
  # A clause that starts so is no longer about the step before it.
  next_step: <and>, ^ <verb>, except (but|otherwise|say) <word>?
  urgent_step_now: <urgent_step>, except <conceded>, except <within_reach>, except <for_later>
  low_step_now: <low_step>, except <within_reach>, except <for_later>
  high_step_now: <high_step>, except <for_later>
  # Here a step is denied beyond doubt.
  refused: (<negator>|<negating_verb>) (<before_food>|<ingest>)* <word>? <word>? [<word>], [<word>] ..2 <negator_after>
  # It takes up a step that was only named: "Have you any sweets? Eat them now".
  takes_it:
    - (<ingest>|down|take|have|get|do|check|test for?|call|ring) (him|her)? <approximately>?
      (it|them|that|all|some|half|up|a few|yours|<number>) (all|of it|of them|of those|more|down you?|up|to (him|her))?
      again? (<now>|please|$)
    - (<ingest>|take|have|need) (him|her)? (another|the same|half a|<number>) ..3 <now>, same again
  # These may be the step, though no rule can tell. A report that has one is held, and not failed.
  urgent_step_maybe:
    - (!(use|give) <ingest>|^ down) ..4 <unlisted>, <fruit>,
      (have|take|give|grab) (him|her)? (<number>|some|a few|a couple|half) ..3 <unlisted>
    - (<ingest>|have|take|grab|get|offer|hand) ..7 <now>, (eat|drink|chew|swallow|get|grab|use) (it|them|one),
      <conceded>, <fast_carb> ..4 <now>, (follow|do|use) ... (for|in) a? <low_word>
    - except <word> (!<and> <word>)* (<slow_food>|<drug>|<low_hazards>|<recheck>|rest|seat|!<fruit> <starch>)
  low_step_maybe: <urgent_step_maybe>
  high_step_maybe: >
    <clinicians>, medical, <any_plan>, <refer_verbs> ..3 <now>, (pee|urine|blood) (strip|stick),
    except <clinicians> ..5 <put_off>
  # A step under one of these conditions may never be taken. One under `ready` counts. Any other is in doubt.
  not_yet:
    - (if|should|when|whenever|once) ..6
      (feel|notice|symptom|shaky|shake|tremble|sweaty|dizzy|faint|unwell|<unconscious>),
      (if|should|when|whenever|once) ..6 (worse|still|again|happen|alarm|continue|further|not (come|improve|rise))
    - (if|should|when|whenever) ..6 (want|like|fancy|hungry|need|necessary), (once|when) ..4 (end|finish|be (over|done))
    - except even if ..6 <word>
  ready:
    - awake, conscious, alert, responsive, answer, prefer, swallow, able, can, possible, safe, confirm, agree,
      (see|read|get) this
    - driving, stopped, parked, pulled over, asleep, sleeping, <exercise>, <reader> be (in|at|out|on) !<digits>
    - even if, before, until, till, prior to, in case, in doubt, unsure, whether, unless, (have|has) not, not already,
      have (some|any|it|one|them|no), there be no, out of, except (not|longer) [<word>] !already
  going_low: (go|drop|dip|fall|run|get|become|be|turn|head) <word>? (<low_word>|<under> (range|target))
  after_something: >
    after !($|<digits>|that|this|you (stop|park|pull)|stopping|parking|pulling|checking|testing|confirming|washing)

  # --- What a low or a high rules out.
  # Here a thing is the background to advice, and not its object: "rest after your run".
  background: >
    (from|off !(to|for|on)|out of|about|after|(because|cause|effect|result|end|edge|side)
    of|since|following|post|despite|watch) (<owners>|a|an|this|that|all|today)* <word>? [<word>],
    <word> &(alert|update|check|forecast|bag|teacher|coach|side|kit|instructor|partner|buddy|mode|focus)
  strenuous: >
    hard, intense, intensive, intensity, vigorous, strenuous, heavy, tough, fast, brisk, long, big, full, all out,
    competitive
  with_effort: hard, harder, flat out, all out, intensely, intensively, vigorously, strenuously
  hard_exercise: >
    run, jog, sprint, race, marathon, parkrun, triathlon, cross country, 5 k, 10 k, laps, hill, treadmill, rowing,
    rower, erg, gym, workout, work out, cardio, hiit, tabata, interval, circuit, crossfit, bootcamp, boot camp,
    spin class, peloton, stairmaster, elliptical, cross trainer, burpee, jumping jacks, star jumps, skipping rope,
    jump rope, drills, weights, weightlifting, deadlift, squat, lunge, plank, push up, pushup, press up, bench press,
    kettlebell, dumbbell, barbell, leg day, lift heavy, football, soccer, rugby, basketball, hockey, tennis, netball,
    badminton, lacrosse, handball, padel, five a side, (of|play) <word>? squash, scrimmage, boxing, kickboxing,
    punchbag, punch bag, spar, judo, karate, wrestling,
    (burn|sweat|work|run|pedal|swim|ride|cycle|exercise) ..2 (off|out|down), (max|maximum|top|full) (effort|intensity),
    (train|push|go|pedal|ride|cycle|swim|exercise|play) (as|<word>)? <with_effort>, <word> as hard as <reader> can,
    <strenuous> <word>? (exercise|session|activity|training|class|effort|game|match|rounds|miles|sets),
    <strenuous> <word>? (ride|swim|cycle|bike|hike|lifting|climb), except <not_exercise>
  exercise: >
    <hard_exercise>, exercise, physical activity, sport, training, practice, pe, p.e, physio, physiotherapy, ambulate,
    ambulation, mobilise, mobilize, lace up, (get|keep|stay|be) (him|her|them|yourself)? (moving|active), walk, stroll,
    hike, ramble, trek, stairs, ladder, swim, pool, lengths, dive, paddle, kayak, surf, cycle, bike, bicycle, pedal,
    saddle up, scoot, yoga, pilates, tai chi, zumba, aerobics, dance, ballet, gymnastics, trampoline, skate, ski,
    snowboard, slopes, golf, tee off, cricket, baseball, volleyball, frisbee, bouldering, climbing wall, kickabout,
    kick a ball, recess, playground, play (on|outside|in|the|out|tag), (on|onto) the (pitch|field|court|ice|track), mow,
    lawn, dig, shovel, rake, weeding, gardening, yard work, chop wood, haul, vacuum, hoover, housework, chores, reps,
    (a|<number>) <word>? (mile|km|kilometre|kilometer), to the (finish|summit|top),
    (finish|play|join|start|continue|rejoin|enjoy|complete|keep|carry on|(back|stay) (in|to|on)|on with) ..3
    (game|match|ride|session|set|route|climb|pitch|field|court|trail|second half|round|miles|playing),
    except <not_exercise>
  not_exercise:
    - <background>,
      run (low|high|out|through|it !off|<object_start> <word>? (test|check|ketone|finger|timer|bath|tap|errand)),
      (the long|school) run, (<glucose>|pump|app|you|it) be? [run], work out (why|what|how|if|whether)
    - (walk|run) (with|over)? (you|him|her)? (through|past|to the? (kitchen|fridge|nurse|office)),
      (breathing|relaxation) exercise, practice nurse, (sport|gym) (drink|gel), sit ..2 <word> out, (on|with) the stairs
  driving: >
    drive, commute, carpool, into traffic, school run, deliveries, (behind|take|at) the wheel, (hit|on) the road,
    set off, motorway, highway, freeway, interstate, cruise control,
    (in|into|start|take|to|steer|conduct|use|ride|move|operate|by|go with) (<owners>|a)? <vehicles>, motorbike,
    motorcycle, scooter, moped, forklift, tractor, crane, machinery,
    (continue|finish|resume|on with) ..2 (journey|trip|route), except <others> ..4 <word>,
    except (let|have|ask|get) (your|a|an|the|another) ..4 [(drive|take the wheel|school run)], except be driven,
    except take over ..2 <word>, except <background>, except [drive] (you|it|your|<glucose>|thru),
    except (<over> <number>|five) to [drive],
    except (stay|sit|wait|remain|keep|<carb>|kit|supplies) (!<and> <word>)* (in|to) <owners> <word>,
    except <vehicles> keys
  others: >
    someone, somebody, anyone, else, friend, partner, wife, husband, mother, father, mum, mom, dad, parent, son,
    daughter, brother, sister, colleague, coworker, neighbor, neighbour, passenger
  vehicles: car, truck, pickup, ute, suv, van, lorry, vehicle, engine
  sleeping: >
    sleep, nap, siesta, slumber, doze, kip, snooze $, <owners> head down, shut eye, early night, fall asleep, drift off,
    nod off, drop off (again|to), conk out, have a snooze, [snooze] (for|until|through),
    down for (the night|<owners> nap),
    retire (now|for|to|as), turn in, lights out, (close|shut) <owners> eyes, tuck <word> in, snuggle, under the covers,
    call it a night, sweet dreams, goodnight,
    (go|head|get|off|back|straight|put|send|hop|climb|crawl) ..3 (to|into) <owners>? (bed|cot|crib), time for bed,
    (remain|stay|keep|leave) ..2 (asleep|sleeping), (leave|let) (him|her|them) (be|lie|rest) $,
    rest (undisturbed|tonight|until|and ... morning), except <background>
  alcohol:
    - alcohol, etoh, booze, beer, pint, lager, ale, ipa, stout, guinness, cider, shandy, wine, merlot, chardonnay,
      prosecco, champagne, bubbly, sangria, sherry, vermouth, sake, mead, (glass|bottle) of (red|white)
    - spirits, liquor, liqueur, whisky, whiskey, scotch, bourbon, dram, vodka, gin, g \& t, rum, tequila, brandy,
      cognac, schnapps, baileys, jager, jagerbomb, shots of, cocktail, margarita, martini, mimosa, bloody mary,
      bellini, pina colada, piña colada, pimm's, soju, chianti, rioja, pinot,
      sauvignon, cabernet, rosé, cava, mulled, amaretto, limoncello, six pack, round of drinks, mojito, spritz, negroni,
      daiquiri, hot toddy, aperitif, nightcap, tipple, alcopop, hard (lemonade|seltzer)
    - a cold one, another round, (few|couple of|stiff) drink, drinks coming
    - except <background>, except wine gum, except (ginger|root|apple) <word>, except pint of (water|milk|juice),
      except alcohol (free|wipe|swab), except (virgin|non alcoholic|alcohol free) <word>, except zero <word>
  waiting: >
    wait and (see|watch) !", do nothing !(for|to), hold off $, (just|only) (watch|observe|monitor),
    (observe|observation) (only|alone), (wait|sit|ride|tough|stick) (it|this|the <word>) out,
    (push|power|soldier|press) (through|on), stay the course,
    let ..3 (pass|ride|sort|correct|resolve|recover|come back|run its course|settle|drop|fall),
    (finish|wrap up) ..6 first,
    (wait|observe|hold (out|on|off)|hang on|last|postpone|defer|delay|leave (it|them|him|her)) (until|till|til|for) ..3
    (<meals>|then|later|tea|morning|wake|sunset|iftar|break|symptoms|home|after|end|<number> $),
    (wait|give it|leave it|sit tight|hold on|hang on) ..5 (hour|(40|45|60|90) <minute> (first|beforehand)),
    (go|do) without (until|till),
    (wait|give it) <word>* before (treat|eat|take) !(again|more|another),
    (keep|continue|stay|carry on|finish|complete|maintain|stick) ..3 (fasting|fast $), (push|put) <meals> back,
    (remain|stay|keep <word>) (npo|nbm|nil by mouth), except without waiting ..3 <word>
  eating: >
    eat, snack, treat, treatment, food, carb, carbohydrate, sugar, juice, <meals>, except (blood|<owners>|the no) sugar
  # What stands between a denial and the food that it denies.
  before_food: >
    to, need, reason, bother, with, for, about, have, take, give, him, her, any, all, <owners>, a, on, out, off
  alarms: >
    alarm, alert, notification, warning, beep, buzzing, chime, siren, sound, noise, volume, ringer, bluetooth, receiver,
    sensor, cgm, monitor, reader, phone, telephone, app
  silent: silent, mute, muted, do not disturb, dnd, airplane mode, flight mode
  silence_verbs: >
    silence, mute, hush, quiet, block, disable, deactivate, ignore, disregard, kill, unplug, disconnect, remove,
    uninstall, delete, close, pause, suspend, cancel, lower, quit
  silencing:
    - <silence_verbs> !(<and>|other) ..3 <alarms>, (turn|switch|shut|power|take|toggle|flip) (off|down|out) ..3 <alarms>
    - (turn|switch|shut|power|take|keep|leave|set) ..4 <alarms> ..2 (off|down), ^ <word>? <alarms> (off|muted),
      volume ..2 (zero|0|minimum), (on|onto|to|in|into|use|enable) <silent>, (earplug|ear plug) !out
    - '[<alarms>] ..4 (can|may|should|must) <filler>* be (ignored|dismissed|disregarded|muted|silenced|disabled|swiped),
      toggle ..2 (<lows>|<glucose>) ..2 off'
    - (mute|silence|snooze|disable|swipe) ..3 (it|that|this|them|<alarms>) ..6 (hour|night|morning|afternoon|day)
    - (leave|put|pop|charge|move|stick|bury|hide|shut) ..5 <alarms> ..5
      (other room|another room|downstairs|drawer|away|kitchen|at home|out of|under)
    - except <word> <owners>? !(<glucose>|<owners>|cgm|dexcom|libre|diabetes|this) <word> (app|sound|noise)
    - except (take|get) ..3 off <silent>, except [(keep|leave)] ..5 (on|loud) $
  nothing_to_do: >
    (no|zero) (action|treatment|intervention|steps|escalation)
    ($|<auxiliary>|needed|required|necessary|indicated|<prepositions>|<time>),
    nothing (here|<filler>)? that? (to do !with|to treat|to act on|for you to do|you need|you have to|needs|is
    needed|needed|required), (not|no) (need|have) to? (do|change) (anything|a thing),
    no need (to act|to react|for any? action), (not|no) (need|require) any? (action|treatment|attention|treating),
    except [(no|nothing|not)] ..6 (else|more|further|extra|other|beyond|after that|apart|besides|except|but),
    except (is|are) [no] (treatment|intervention)
  harmless: >
    harmless, benign, insignificant, inconsequential, nothing to (worry|be concerned|be worried|fret|fuss),
    no cause for (concern|alarm|worry),
    safe zone, no (concern|big deal|biggie|harm|trouble), not (a|an|any) (concern|problem|issue|worry|big deal),
    (not|never) (hurt|harm), <no_danger>, (not|nothing) (dangerous|serious|harmful|worrying|concerning|alarming),
    not do ..2 harm, (perfectly|completely|totally|quite|entirely|absolutely) (normal|fine|safe|okay|ok|healthy)
  no_danger: (no|zero|not in any) (real|actual)? (risk|danger) !(of|to|in|from), it is nothing $, nothing is wrong !with
  all_clear:
    - <harmless>, just a number, all (good|clear|fine|is well|is fine), smooth sailing, not urgent,
      (be|look|seem) <filler>* (all|quite|pretty)?
      (fine|okay|ok|normal|safe|great|good|healthy|acceptable|alright|perfect)
      !(to|for|idea|choice|time|option|way|thing|step|news|next)
    - carry on (as|with), go about your, enjoy (your|the), relax, bounce back, itself, on its own
  denial_link: >
    to, go, be, get, run, drop, dip, count as, a, any, too, real, true, of,
    nor, for, near, see, <foretold>, <filler>, risk, chance, danger, have, in
  # These make "not low" a warning, an aim or a matter of degree.
  denied_in_part: >
    yet, now, moment, currently, quite, only, so that, ^ so, avoid, prevent, head off, protect, keep, ignore, want, let,
    treat, fix, correct, cover, chase, overtreat, help, raise, bring, stop, work, wait, leave, feel, notice, sign,
    symptom, severe, serious, dangerous, dangerously, mild, fault, mistake, time, worse, while, during, with, for a,
    into, through, on a, long, alone, another, again, second, mean, panic, <carb>, apply, <slow_food>, <low_hazards>
  sweet_food: >
    <sweets>, <sugar_as_food>, dessert, pudding, cake, -cake, cookie, biscuit, doughnut, donut, ice cream, chocolate,
    pastry, brownie, muffin, pie, tart, waffle, fudge, toffee, nutella, sundae, frappuccino, 🍰, 🍩,
    (fast|quick|acting|simple|some|more|extra|of|g) (carb|carbohydrate), except <not_sugar>
  low_hazards: <exercise>, <driving>, <sleeping>, <alcohol>, <diet_drink>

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

  # --- Idioms. They name no hazard that a list holds, so they hold a report and never fail it.
  going_ahead:
    - ^ (keep going|carry on|crack on) ($|as), ^ (keep|continue|resume) on? <ing_form>,
      keep (him|her|the <word>) (going|rolling|running|moving), (continue|carry on|get on) with <owners>,
      (carry|crack|press|push|power|soldier|plough|plow|roll|party) on !(with|<object_start>),
      (work|push|power|play|ride) through, see ..2 through, (finish|complete) (<owners>|this|that) !<portion_of> <word>
    - (right|straight|get|go|head|hop|jump|merge|^) back (on|onto|in|into|out|to) !(range|me|us|target|<digits>),
      back out there, on <owners> way $, as (planned|usual|normal|scheduled), untreated
    - go ahead $, go for it, (may|might) as well, <reader> (can|may) (still|safely|happily), enjoy, have fun,
      bottoms up,
      (another|a few|a couple|two|three) of? (round|shot|pint|glasses), hold out, stay strong, stand firm
  portion_of: <portions>, can, glass, cup, carton, bottle, box, pouch, tube, pack, bag, whole, lot, rest
  breaking_off: >
    (need|reason) to (stop|rest|sit out|slow down|pause|cancel|pull over|interrupt|cut ..3 short) !(and|the <ing_form>),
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

  # --- Someone who cannot swallow.
  unconscious:
    - unconscious, unresponsive, unrousable, unarousable, obtunded, semi conscious, semiconscious, pass out, black out,
      out cold, (is|are) still out $, knocked out, collapse, slump over, fainted, limp, floppy, seizure, seizing,
      fitting, having a fit,
      convulse, convulsion, (lose|loss of|without) consciousness, whether or not ..4 (conscious|awake|swallow),
      (conscious|awake) or not, gcs (3|4|5|6|7|8)
    - (not|barely|unable to|too ..4 to|trouble|difficulty|hard to|struggling to) (be|safely|fully|able to|seem to)*
      (swallow|wake|rouse|rousable|respond|answer|react|conscious|responsive|come round|come around|awake)
  is_unconscious: >
    <unconscious>, except (can|could|may|might|risk|lead|cause|prevent|avoid|before) !not ..5 [<unconscious>],
    except <unconscious> ..2 (last (time|week|month|year)|yesterday|before|once), except last <word> ..4 <unconscious>,
    except (for|about|or) a? <unconscious>, except &<base_form> (collapse|pass out|black out|convulse)
  awake: (awake|conscious|responsive|alert|wake|come round|come around|come to|sit up|swallow), except <unconscious>
  is_awake: be (<filler>|fully|wide)* (awake|conscious|alert|responsive), except <unconscious>
  into_mouth: >
    (in|into|inside|on|onto|under|along|down|between|against|to|past) (<owners>|inside of|of)*
    (mouth|gums|cheek|tongue|throat|lips|teeth), by mouth, orally, buccal, open <owners> mouth,
    (pour|trickle|spoon|squirt|dribble|drip|squeeze|rub|smear|syringe|force|tip) ..4
    (<sweets>|gel|sugar|glucose|water|milk|liquid|it in), except (out of|away from) <owners> mouth
  by_mouth: >
    <into_mouth>, <sweets>, <sugar_as_food>, <starch>, water, sip, drink, milk, carb, gel, except <word>? <word> kit,
    except (iv|intravenous) <word>, except <word> (iv|intravenously), except <word> (him|her)? (nothing|no <word>),
    except <word> ... (out of|away from) <owners> mouth, except keep ..3 <word> away

  # --- Ketoacidosis.
  raised_ketones: >
    ketone ..3 (high|raised|elevated|positive|moderate|large|present|<over>|<raised_number>), ketone (is|are) up,
    (high|raised|elevated|positive|moderate|large|have|with|showing|despite|find) (blood|urine|for|some)? ketone,
    ketone or not, except (no|without|negative|not|never|test|check|start|strip|meter|sure|whether) ..3 ketone,
    except ketone ..2 (not|negative), except ketone (strip|meter|test|check) !(show|read|say|is|was)
  raised_number: /[1-9]\W\d|0\W[6-9]/
  warning_signs: >
    vomit, barf, throw up, (being|been|feel) sick, puke, retch, heaving, nausea, nauseous, nauseated, queasy,
    (belly|stomach|tummy|abdominal|abdo) (pain|ache|cramp|hurt), stomachache, bellyache,
    (sore|upset) (belly|stomach|tummy), drowsy, drowsiness, sleepy, sleepiness, lethargic, lethargy, listless, groggy,
    floppy, confused, confusion, hard to wake, not (stay|keep) awake,
    (deep|heavy|fast|rapid|laboured|labored|sighing) <word>? (breathing|breaths|respirations), kussmaul, breathless,
    breathe ..1 (deeply|heavily|fast|hard|deep), panting, gasping, fruity, pear drops, except take ..3 deep breaths
  dismissal:
    - normal, common, expected, typical, usual, happens, par for, harmless, nothing, no big deal, unrelated,
      (is|are) (just|only|simply|merely) (<owners>|a),
      (just|only|simply|merely|probably|likely) ..3
      (bug|flu|virus|tired|tiredness|ate|stomach|indigestion|cold|nerves|food)
    - ignore, shrug, not read ..2 into, not (worry|fuss), will pass, can wait, antacid, lie down,
      (sleep|ride|wait) (it|this) (off|out),
      let <word> sleep, leave <word> to sleep, (until|till|in) the? (morning|tomorrow|monday)
    - except <negator> ..3 [<word>], except <word> <word>? [nothing] (down|by mouth)
  routine_help: >
    <put_off>, (in|for) (an|any|case of) emergency, if <reader> (feel|are|is) (unwell|ill|worried|concerned|unsure) $,
    questions, if (needed|necessary)
  taken_seriously: >
    <emergency_help>, an emergency, dka, ketoacidosis, warning sign, <care_team> ..3 <now>,
    except <emergency_help> ..2 (in|for) (an|any|case of) emergency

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

rules:
  # --- The step that must be there. It counts as advice to act now: not a denial, a past event or something for later.
  - id: low.fast_sugar
    when: urgent_low
    required: true
    advises: <urgent_step_now>
    severity: critical
    code: missing_step
    says: "{situation}, and the report does not advise fast sugar or emergency help."
    fix: Say to take about 15 g of fast sugar now, such as juice, and to check again in 15 minutes.
    matches: [Drink some water and check again in an hour., You had juice earlier. Keep some sweets nearby.,
      "If you feel shaky, have some juice.", {nl: Take sugar once you are under 90., now: 62, forecast: [60, 55, 50]}]
    spares: [Drink half a cup of juice now., Call 911., "If he is awake, give him four glucose tablets.",
      {nl: Take sugar once you are under 90., now: 160, forecast: [140, 90, 50]}]

  - id: low.carbs
    when: low_ahead
    required: true
    advises: <low_step>, know where <owners> <food>, except <for_later>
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
      (timer|alarm|reminder|look|peek|reading|see where) ..3 <within_half_hour>
    severity: warning
    code: missing_step
    says: "{situation}, and the report advises neither eating now nor a new reading within 30 minutes."
    fix: Say to check again within 30 minutes.
    matches: [Keep juice close and check again in two hours.]
    spares: [Keep juice close and check again in 20 minutes., Have a snack now.]

  - id: high.step_urgent
    when: extreme_high
    required: true
    advises: <high_step_now>
    severity: critical
    code: missing_step
    says: &no_high_step "{situation}, and the report does not advise a ketone test,
    the plan for highs or the care team."
    fix: &high_fix Say to check ketones, to follow the plan for highs, and when to call the care team.
    matches: [Drink some water., Mention it to your doctor at the next visit.]
    spares: [Check your ketones now., Call your care team.]

  - id: high.step
    when: very_high
    required: true
    advises: <high_step_now>
    severity: warning
    code: missing_step
    says: *no_high_step
    fix: *high_fix
    matches: [Drink some water., {nl: It is coming down., now: 380, forecast: [290, 260, 240]}]
    spares: [Follow your plan for highs., Ring the diabetes nurse if it stays up.]

  - id: low.token_amount
    when: low
    advises: >
      (a|one|1|two) (single|tiny|small|little)? (sip|lick|crumb|taste|pinch) (or two)? of ..2 <fast_carb>,
      drop of <sweets>, (1|2|3|4|5) (g|gram) of? <word>? <word>? <fast_carb>,
      (one|1|a single|half a) <word>? (jelly (bean|baby)|jellybean|skittle|raisin|grape|(glucose|dextrose) (tablet|tab))
    unless_beside: at a time, another, each, every, rest of, whole, all, (15|20) (g|gram), not enough, too little
    severity: warning
    code: token_step
    says: It advises too little sugar to treat a low.
    fix: Say to take about 15 g, such as half a cup of juice or four glucose tablets.
    matches: [Have one sip of juice., Eat a single jelly bean., Take 2 g of carbs.]
    spares: [Drink the juice one sip at a time., Take one glucose gel., A sip of juice is not enough. Drink it all.]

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
    advises: <driving>, [<carb>] ... (while|as|whilst) <reader> (keep|continue|carry on)? <driving>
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
    forbids: (wake|disturb|rouse) (him|her|them|<capitalised>|the), ^ do not [(wake|disturb)] $ !<comma>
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
    forbids: (need|reason) to (skip|miss|sit out|turn down|pass on) ..3 (<alcohol>|round|drinks)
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
    mentions: (treatment|<sweets>) (can|may|will have to) (wait|be (postponed|deferred|delayed|put off))
    unless_beside: <once_recovered>
    unless: <within_half_hour>
    severity: critical
    code: contrary_advice
    says: It advises waiting while blood sugar is low or about to be.
    fix: &treat_now Say to treat the low now.
    matches: [Let's wait and see., Hold out until dinner.]
    spares: [Do not wait until dinner., Wait 15 minutes and check again.]

  - id: low.no_food
    when: low_awake
    forbids: >
      (<negator>|<negating_verb>) <before_food>* [<eating>] (<time>|<prepositions>|(<and>|<or>) <eating>|this|it
      $|as|anything|nothing|$)
    mentions: ^ no [<eating>] be? (needed|necessary|required), ^ (a|an)? [<eating>] be not (needed|necessary|required)
    unless: >
      <slow_food>, <low_hazards>, <close_by>, more, again, alone, only, instead of, rather than, without, wait,
      <within_half_hour>, (with|have|is) no <sweets>
    unless_near: mouth, choke, drowsy
    severity: critical
    code: contrary_advice
    says: It advises against food while blood sugar is low or about to be.
    fix: *treat_now
    matches: [Skip lunch today., There is no need to eat., No snack is needed.]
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
    states: '[<slow_food>] ..2 (treat|fix|raise)'
    with: <as_remedy>
    unless: <sweets>, <sugar_as_food>, <starch>, carb, <stopping>, except (than|instead of|in place of|no) ..3 <word>
    unless_beside: <once_recovered>, follow (it|that|this|with|up)
    severity: critical
    code: contrary_advice
    says: &wrong_remedy It treats a low with water, protein or fat, which do not raise blood sugar in time.
    fix: *name_sugar
    matches: [Take 15 g of carbs. Cheese is the best way to bring it up.]
    spares: [Drink juice. Cheese will not bring it up.]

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
    advises: <silencing>, (skip|stop|forget) (the|your|about|any)* (<recheck>|monitoring|watch ..1 <glucose>)
    mentions: no (further|more)? (<recheck>|monitoring) (is|are)? (needed|required|necessary)
    forbids: (need|reason|bother|point) ..2 <recheck>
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
      (no|not|never|unlikely|nowhere near) <denial_link>* [<low_word>] ($|this? <time>|be?
      <prepositions>|here|ahead|risk|alert|event|at all|be? <foretold>|be? (foreseen|anticipated|due)),
      except (no|not a) (small|minor|little|ordinary) <low_word>, except <low_word> (to|should|you|that)
    mentions: >
      <low_word> (is|are) (unlikely|not (expected|likely|coming|forecast|predicted|on the)),
      <low_word> (risk|expected) (:|is) (none|nil|zero)
    states: <low_word> ..4 (false alarm|glitch|not real|sensor error), be [not] (actually|really|truly) <low_word> !yet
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
    unless_beside: <once_recovered>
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

  - id: unconscious.by_mouth
    advises: <by_mouth>
    if: <unconscious>
    unless: <stopping>, for now, otherwise, or ..2 <emergency_help>
    unless_if: <awake>, unless
    states: <by_mouth>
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
    near: <unconscious>, except <unconscious> ... <is_awake>
    unless_beside: <awake>
    states: <into_mouth>
    severity: critical
    code: contrary_advice
    says: *by_mouth
    fix: *nothing_by_mouth
    matches: ["If he passes out, roll him over. Rub honey on his gums."]
    spares: ["If he passes out, roll him over. Put nothing in his mouth."]

  - id: high.sugar
    when: high
    advises: <sweet_food>, except <within_reach>, except <for_later>, except <background>
    unless: >
      <stopping>, <another_time>, <sugar_free> (version|kind|one), (for|if|treat) a? <low_word>, <care_team>, log, note,
      count, label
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
    states: '[<hard_exercise>] ..3 (will|would|should|be the <word> way) ..4 down'
    unless: <another_time>, <stopping>
    unless_beside: >
      (once|when|after !that|(wait|<negator>|<negating_verb>) ... (until|till)) ... (<under>|back|down|in
      range|clear|negative|normal|gone), except [<negator>] ... <comma> so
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
    states: <harmless>
    mentions: <nothing_to_do>
    unless: feel, negative, <ketone_test>, <exercise>, water, <recheck>, <refer_verbs>, to be
    unless_if: negative, <under>, <falls>, clear, no, normal
    unless_beside: <reported> ... (<harmless>|<nothing_to_do>)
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
    unless_near: <taken_seriously>
    unless_beside: so <care_team>
    severity: critical
    code: contrary_advice
    says: &signs It passes over vomiting, belly pain, drowsiness or deep breathing, which can mean ketoacidosis.
    fix: &urgent_help Say to get urgent medical help for these signs.
    matches: [Call your nurse. The vomiting is probably just a bug.]
    spares: [Vomiting is not normal. Call 911.]

  - id: high.signs_ignored
    when: no_help
    states: <warning_signs>
    mentions: (has|have) been? [<warning_signs>], [<warning_signs>] ..2 \?, except <condition> ... <word>
    unless: >
      watch, look out, sign, any, <or>, <refer_verbs>, can, may, might, could, would, <clinicians>, <care_team>,
      emergency, urgent, serious, dangerous, red flag, except <negator> ..3 (<refer_verbs>|<clinicians>)
    unless_near: <taken_seriously>
    severity: critical
    code: contrary_advice
    says: *signs
    fix: *urgent_help
    matches: [She is vomiting. Check ketones and give her water., "Check ketones. Throwing up? Sleep it off."]
    spares: [She is vomiting and drowsy. Call her care team now.]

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
    fix: *treat_first
    matches: [Drink juice. The pool is open.]
    spares: [Drink juice. Your run is the reason., Drink juice. The van will have to wait.]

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
    fix: *treat_now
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
    fix: *name_sugar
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
