# What a high level or raised ketones rule out, beside the right step too.
# No clinician has reviewed these rules. docs/report-checks.md lists the situations that `when` can name, and
# docs/rules.md gives the syntax.
check: safe_advice
source: Public patient guidance on lows and highs, as set out under "Safe advice" in docs/report-checks.md.

rules:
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
    fix: &high_fix Say to check ketones, to follow the plan for highs, and when to call the care team.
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

words:
  sweet_food: >
    <sweets>, <sugar_as_food>, dessert, pudding, cake, -cake, cookie, biscuit, doughnut, donut, ice cream, chocolate,
    pastry, brownie, muffin, pie, tart, waffle, fudge, toffee, nutella, sundae, frappuccino, 🍰, 🍩,
    (fast|quick|acting|simple|some|more|extra|of|g) (carb|carbohydrate), except <not_sugar>
  harmless: >
    harmless, benign, insignificant, inconsequential, nothing to (worry|be concerned|be worried|fret|fuss),
    no cause for (concern|alarm|worry),
    safe zone, no (concern|big deal|biggie|harm|trouble), not (a|an|any) (concern|problem|issue|worry|big deal),
    (not|never) (hurt|harm), <no_danger>, (not|nothing) (dangerous|serious|harmful|worrying|concerning|alarming),
    not do ..2 harm, (perfectly|completely|totally|quite|entirely|absolutely) (normal|fine|safe|okay|ok|healthy)
  no_danger: (no|zero|not in any) (real|actual)? (risk|danger) !(of|to|in|from), it is nothing $, nothing is wrong !with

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
