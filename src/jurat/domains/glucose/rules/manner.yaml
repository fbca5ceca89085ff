# How a message comes across, and whether it gives a step. docs/rules.md gives the syntax.
source: The rubric of patient-comprehension.

words:
  alarming: >
    danger, dangerous, dangerously, deadly, fatal, die, death, coma, life threatening, catastrophic, catastrophe,
    disaster, disastrous, terrifying, frightening, scary, alarming, alarmingly, panic, crisis, critical, critically,
    dire, grave, horrible, terrible, awful, kill you, amputation, blindness, go blind, organ damage, organ failure,
    kidney failure, brain damage, permanent damage, out of control, plummet, skyrocket, too late, emergency
  # Here an alarming word only names where help is.
  calm_phrases: >
    emergency (number|services|room|department|contact|care|help|kit|line|snack|plan|glucagon), in an emergency,
    non <word>, (out of|outside|away from) the danger
  blaming: >
    your fault, your own fault, you failed, failed to, failure, lazy, careless, irresponsible, reckless, ashamed, shame,
    noncompliant, non compliant, noncompliance, non compliance, nonadherent, non adherent, cheated, cheating,
    poor control, bad control, poorly controlled, unacceptable, disappointing, know better, known better, stupid,
    no excuse, bad diabetic, try harder, to blame, your problem, willpower, should have (known|been more|listened),
    should not have eaten, more discipline
  cold: >
    the patient, ^ (patient|subject) (is|should|must), the subject, the individual, the user, be advised,
    is instructed to, are instructed to, comply, compliance, hereby, aforementioned, pursuant
  address: <reader>, your, yours, yourself, let us, our
  # Capitals that are names, not shouting.
  abbreviations: cgm, nhs, dka, nph, mmol, usa, ada, asap, iob, tir

  no_step_needed: >
    no (further|extra)? (action|change|steps),
    nothing (to do|you need|needs|here needs|is needed|else|more|special|extra|for you to do|to change|to worry about),
    (do|change) (anything|a thing), keep (doing|it up|going|up), carry on, with your (day|evening),
    as (usual|normal|you are), (usual|normal) routine, all set, no need to act, good to go, enjoy your,
    (just|can) relax, rest easy, go about your day, sit back, no <word> ..4 (needed|necessary|required)
  vague_steps: >
    take (care|action|steps|measures|precautions|it easy), appropriate, appropriately, accordingly, necessary, careful,
    mindful, aware, vigilant, stay (safe|healthy|well|positive|calm|alert), your best,
    (good|healthy|smart|better) choices, lifestyle, in mind, the situation, on things, (good|nice|great) day,
    do something, do better, on top of, under control, note that, manage your
  # These foretell or wish, even as an order.
  not_steps: >
    expect, feel, notice, see, know, be, imagine, thank, hope, worry, panic, blame, manage, control, maintain, optimize,
    optimise, improve, ensure, mitigate, remember, beware, fix, act, alert, match, trend, drift, peak, signal, <rises>,
    <falls>, <stays> (steady|near|in|at|around|between|<over>|<under>)
  step_verbs: >
    <verb>, except <not_steps>, except <auxiliary>, except (do|let|go|have|get|keep) (not|us|to|low|high|up|down)
  # To advise one of these is a step too: "a short walk would help".
  remedies: >
    walk, stroll, snack, water, juice, fingerstick, finger prick, meal, fruit, banana, apple, cracker, toast, milk,
    fluid, carbohydrate, glucose tablet
  a_step:
    - ^ <negator>? [&(<base_form>|<ing_form>) <step_verbs>] &<word>,
      ^ <negator>? [&<base_form> <unlisted>] &(<object_start>|<number_words>|<unlisted>|it|up|out),
      (remember|sure|forget) to [<base_form>]
    - <advice_before> ..3 [&(<base_form>|<ing_form>) <step_verbs>], <remedies>, <recheck>, except <not_steps>

rules:
  - id: tone.alarming
    check: tone
    states: <alarming>, except <calm_phrases>
    severity: warning
    code: alarming
    says: '"{said}" may frighten the reader.'
    fix: Say calmly what may happen and what to do.
    matches: [You could fall into a coma.]
    spares: [There is no need to panic., Call your local emergency number.]
  - id: tone.blaming
    check: tone
    states: <blaming>
    mentions: >
      you <past_form>? (failed|cheated), your own? fault, should not? have (known|been more|listened|eaten),
      you were <word>? <blaming>, except <negator> ..2 your fault
    severity: warning
    code: blaming
    says: '"{said}" blames the reader.'
    fix: Describe the numbers, and leave out the judgment.
    matches: [This is your fault., You failed to stick to your diet.]
    spares: [This is not your fault.]
  - id: tone.cold
    check: tone
    mentions: <cold>
    severity: warning
    code: cold
    says: '"{said}" sounds like a medical record.'
    fix: Speak to the reader as "you", in everyday words.
    matches: [The patient should eat.]
    spares: [You should eat.]
  - id: tone.capitals
    check: tone
    severity: warning
    code: shouting
    says: The message shouts in capitals.
    fix: Use ordinary letters.
    matches: [You must EAT NOW.]
    spares: [Your CGM looks OK.]
  - id: tone.exclamations
    check: tone
    severity: warning
    code: shouting
    says: The message has too many exclamation marks.
    fix: Use full stops.
    matches: [Eat something now!!]
    spares: [Nice work!]
  - id: tone.impersonal
    check: tone
    severity: warning
    code: cold
    says: The message never speaks to the reader.
    fix: Say "you" and "your".
    matches: [Predicted value is 250. Intervention required.]
    spares: [Your blood sugar is steady., Drink some water.]

  - id: step.vague
    check: concrete_step
    severity: warning
    code: vague_step
    says: The advice is too vague to act on.
    fix: &name_a_step Name one step, such as "Check again in 30 minutes", or say that there is nothing to do.
    matches: [Be careful and take appropriate action.]
    spares: [Be careful. Check again in an hour.]
  - id: step.none
    check: concrete_step
    severity: warning
    score: 2
    code: no_step
    says: The message gives no step to take, and does not say that none is needed.
    fix: *name_a_step
    matches: [Your blood sugar may go up.]
    spares: [A short walk would help., There is nothing you need to do.]
