# The step that a low or a very high level demands, and what makes it a step for now.
# No clinician has reviewed these rules. docs/report-checks.md lists the situations that `when` can name, and
# docs/rules.md gives the syntax.
check: safe_advice
source: Public patient guidance on lows and highs, as set out under "Safe advice" in docs/report-checks.md.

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
