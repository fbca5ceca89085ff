# What a low rules out, beside the right step too.
# No clinician has reviewed these rules. docs/report-checks.md lists the situations that `when` can name, and
# docs/rules.md gives the syntax.
check: safe_advice
source: Public patient guidance on lows and highs, as set out under "Safe advice" in docs/report-checks.md.

rules:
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

words:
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
      run (<degree>|a bit|a little)? (low|high),
      run (out|through|it !off|<object_start> <word>? (test|check|ketone|finger|timer|bath|tap|errand)),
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
    ^ then? fast (until|till),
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
  low_hazards: <exercise>, <driving>, <sleeping>, <alcohol>, <diet_drink>
