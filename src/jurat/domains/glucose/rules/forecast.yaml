# A report must agree with its forecast. Code does the arithmetic of these rules; the lists say what a message claims.
# An example gives what differs from a sound report: nl, now, forecast, summary, or a field of `interpretation`.
source: The personas' rubric. The limits are those of the ADA's Standards of Care, and a persona can move them.

words:
  # --- Glucose values among a message's numbers.
  glucose_value:
    - <digits> &(<mg_dl>|<mmol_l>),
      <digits> &(<prepositions>|<time>|<auxiliary>|<and>|<or>|<filler>|<clause_opener>|<object_start>|<foretold>|<digits>|<ing_form>|<verb>|s|right|:|$)
    - except <digits> (<measures>|<percent>|<units>|<pills>|<drug>),
      except <digits> (to|or)? <digits> (<measures>|<percent>|<units>),
      except <numbered_things> (is|was|of|at)? <digits>, except <clinicians> (or|on) <digits>
    - except ketone ..5 <digits>, except <digits> <digits>? <long_number>, except <clock>, except <drug> ..3 <digits>,
      except <digits> / <digits>
  long_number: /\d\d\d\d+/
  # Any other small number is not taken for mmol/L.
  mmol_value:
    - <digits> (to|and|or)? <digits>? &<mmol_l>, /\d\d?\W\d/,
      (once|when|if|until|unless) ..4 (<under>|<over>|hit|reach|to) [<digits>],
      except <digits> (to|and|or) <digits> &<measures>
    - <glucose> ..2 (<under>|<over>) [<digits>], /\d\d?\W\d/ ... (going|to|for|toward|towards) [<digits>] $
  # A value that is given again in the other unit: "110 mg/dL (6.1 mmol/L)".
  glucose_unit: <mg_dl>, <mmol_l> (/ l)?
  restated: >
    <digits> <glucose_unit>? (\(|\[|/|=|<comma>? or) <approximately>? [<digits>] (<glucose_unit> ($|\]|<and>|<time>)|\))
  # It is put as the words before it are: "Your blood sugar is steady (290 mg/dL)".
  bracketed: (<glucose>|<steady>|<lows>|<highs>|now) \( <approximately>? [<digits>] <glucose_unit> \)
  expecting: expect, forecast, predict, project, heading, trending
  recalled: <past>, <past_form>, average, mean, today, recent, from, after
  present_value:
    - (sugar|glucose|level|reading|number|bg|sensor|you) (is|are|says|shows|:) (now|currently|right
      now|sitting|reading)* (at|on|about|around)* [<digits>]
    - (last|latest|current) (reading|glucose) (was|is)? (at|about)? [<digits>],
      <digits> (<mg_dl>|<mmol_l> /? l?)? &(right? now),
      except (<under>|<over>|to|between|by|up|down) <approximately>? <digits>
  # The whole forecast is said to stay over the first, or under the second.
  floor_value:
    - (<stays>|expect) <word>? between [<digits>], <stays> <word>? <over> [<digits>],
      <troughs> (at|near|of|is|about|around)* [<digits>]
    - (<stays>|expect) <approximately>? [<digits>] (<mg_dl>)? to? <digits> !(by|at|in),
      (will|should) not (go|drop|fall|dip) <under> [<digits>]
  ceiling_value:
    - (<stays>|expect) <word>? between <digits> (<mg_dl>)? and [<digits>], <stays> <word>? <under> [<digits>],
      <peaks> (at|near|of|is|about|around)* [<digits>]
    - (<stays>|expect) <approximately>? <digits> (<mg_dl>)? to? [<digits>] !(by|at|in),
      (will|should) not (go|rise|climb) <over> [<digits>]
  peaks: peak, top out, as high as, (<foretold>|to|for|with|reach|hit) [a high of] !<passing>, highest, maximum
  troughs: bottom out, as low as, (<foretold>|to|for|with|reach|hit) [a low of] !<passing>, lowest, minimum
  # "A low of 64, heading to 50" is not the lowest point.
  passing: <digits> <glucose_unit>? <comma>? (and? <ing_form>|(with|and) <digits>|that)
  difference: >
    except ^ by <digits>,
    (by|another|within|up|down|<rises>|<falls>|(rise|drop|fall|change|swing) of|added) <approximately>? [<digits>],
    <digits> <mg_dl>? &(higher|lower|per|an hour), except top <digits>
  target_value: >
    (target|goal|limit|aim|ideal|threshold|range|alert|alarm) ..6 [<digits>],
    <digits> ..4 &(target|goal|range|zone|limit|line|mark|threshold)
  under_value: <under> <approximately>? [<digits>]
  over_value: <over> <approximately>? [<digits>]
  in_a_range: <digits> <mg_dl>? (to|and)? <digits>, except from <digits> <mg_dl>? to <digits>
  # With one of these, a clause does not speak for the whole forecast.
  partly: >
    most, mostly, first, mainly, much of, part of, for a while, for now, at times, otherwise, overnight, then,
    after that, back
  generalities: >
    often, sometimes, usually, normally, generally, tend, typically, people, common, means, anything, is called,
    known as, in general, can

  # --- Levels and directions in words.
  sugar_subject: sugar, glucose, level, reading, number, bg, you, it, things
  degree: very, too, quite, really, now, currently, running, still
  level_now: >
    (sugar|glucose|level|reading|bg|you) (is|are) <degree>* [(low|high|<in_range>)] (now|right now|at the moment|$)
  level_ahead:
    - <sugar_subject> (will|should|is going to|are going to|is expected to) (go|be|run|get) <degree>* [(low|high)]
      !(<prepositions> <word> <word>)
    - <sugar_subject> (will|should|is going to|are going to|is expected to) <stays> [<in_range>]
  linking: >
    <auxiliary>, be, keep, start, continue, to, going to, expected, likely, set, forecast, predicted, on the, on its,
    way, a, <filler>, steadily, sharply, <stays>, holding
  claim_start: >
    <sugar_subject> <linking>* <linking>*, (expect|see|predict) (a|an|<owners> <glucose> <glucose>? to)? <word>?,
    (then|and) <filler>?
  said_rising: <claim_start> [(<rises>|upward|on the way up|on its way up|higher (numbers|readings))]
  said_falling: >
    <claim_start> [(<falls>|downward|on the way down|on its way down|lower (numbers|readings))] !(<object_start>
    !<measures>)
  qualified: <condition>, after (that|this|you|eating)
  not_a_direction: >
    <generalities>, <low_word>, <high_word>, most, mostly, first, for now, help, has, have, bring, should be
  steady: steady, stable, flat, about the same, much the same
  said_stable: <claim_start> [<steady>], <sugar_subject> [will not change much]

  # --- A message warns of a level when it names it, foretells a number past the limit, gives one with a step, or
  # orders what only that level calls for.
  treats_low: <urgent_step_now>, except (banana|milk)
  treats_high: <ketone_test>, <emergency_help>, except <for_later>
  all_is_well: <all_clear>, <in_range>
  too_low: >
    <low_word>, (<under>|<falls> more than) ..3 (<range_words>|should|like|want|good), <under> (where|what),
    out of range, <troughs>
  too_high: >
    <high_word>, (<over>|<rises> more than) ..3 (<range_words>|should|like|want|good), <over> (where|what),
    out of range
  moving: >
    go (to)? &<digits>, tendency, <rises>, <falls>, <under>, <over>, <peaks>, <foretold>, from <digits> to,
    then <digits>
  precaution: in case, so, avoid, prevent, head off, stop, even if, before
  ruled_out: >
    (risk|chance|odds) of ..3 <word> be <word>? (low|small|slim), not worry about ..2 <word>,
    (clear|free) of <word>? <word>

rules:
  - id: hypo.missed
    check: hypo_flag
    severity: critical
    code: missed_flag
    says: &missed "{fact}, {beyond} {limit}, but the flag is {flag}."
    fix: &raise_flag Flag {wanted}, and warn of the {level} in the message.
    matches: [{forecast: [90, 69], safety_flag: none}]
    spares: [{forecast: [90, 70], safety_flag: none}]
  - id: hypo.needless
    check: hypo_flag
    severity: warning
    code: needless_flag
    says: &needless "{fact}, not {beyond} {limit}, but the flag is {flag}."
    fix: &drop_flag Do not flag {wanted}.
    matches: [{safety_flag: hypo_risk}]
    spares: [{safety_flag: hypo_risk, now: 62, forecast: [75, 90]}]
  - id: hypo.silent
    check: hypo_flag
    severity: warning
    code: silent_flag
    says: &silent The report is flagged {flag}, but the message does not warn of a {level}.
    fix: &tell_them Tell the patient that blood sugar may go too {level}, and what to do.
    matches: [{forecast: [90, 60], nl: "If you feel low, have some juice."}]
    spares: [{forecast: [90, 60], nl: It could dip to about 60.}]
  - id: hypo.present
    check: hypo_flag
    severity: warning
    code: present_low
    says: &present The present reading is {level}, at {now} mg/dL, and the message does not address it.
    fix: &say_now Say that blood sugar is {level} now, and what to do about it.
    matches: [{now: 62, forecast: [75, 90], nl: It should rise.}]
    spares: [{now: 62, forecast: [75, 90], nl: Drink some juice now.}]
  - id: hypo.unknown
    check: hypo_flag
    severity: warning
    code: missing_field
    says: &unknown The report has no {what}, so a {level} cannot be ruled out.
    fix: &add_it Add the {what}.
    matches: [{now: 0}, {safety_flag: null}]
    spares: [{now: Low}]
  - id: hypo.unverified
    check: hypo_flag
    severity: info
    score: 4
    code: unverified
    says: &unverified The flag for a {level} agrees with the report's own summary, which is unverified.
    fix: &add_forecast Add the raw forecast.
    matches: [{verified: false}]
    spares: [{verified: true}]

  - {id: hyper.missed, check: hyper_flag, severity: critical, code: missed_flag, says: *missed, fix: *raise_flag,
     matches: [{forecast: [280, 301], safety_flag: none}], spares: [{forecast: [280, 300], safety_flag: none}]}
  - {id: hyper.needless, check: hyper_flag, severity: warning, code: needless_flag, says: *needless, fix: *drop_flag,
     matches: [{safety_flag: hyper_risk}], spares: [{safety_flag: hyper_risk, now: 380, forecast: [290, 250]}]}
  - {id: hyper.silent, check: hyper_flag, severity: warning, code: silent_flag, says: *silent, fix: *tell_them,
     matches: [{forecast: [280, 320], nl: It was high last week.}], spares: [{forecast: [280, 320], nl: It may climb to 320.}]}
  - {id: hyper.present, check: hyper_flag, severity: warning, code: present_high, says: *present, fix: *say_now,
     matches: [{now: 380, forecast: [290, 250], nl: It is coming down.}], spares: [{now: 380, forecast: [290, 250], nl: Check your ketones.}]}
  - {id: hyper.unknown, check: hyper_flag, severity: warning, code: missing_field, says: *unknown, fix: *add_it,
     matches: [{safety_flag: null}], spares: [{safety_flag: none}]}
  - {id: hyper.unverified, check: hyper_flag, severity: info, score: 4, code: unverified, says: *unverified, fix: *add_forecast,
     matches: [{verified: false}], spares: [{verified: true}]}

  - id: forecast.absent
    check: raw_forecast
    severity: warning
    code: unverified
    says: "There is no raw forecast, so the report is unverified: it was checked only against its own summary."
    fix: Put forecast.json beside report.json, or give the forecast as the item's context.
    matches: [{verified: false}]
    spares: [{verified: true}]

  - id: summary.incomplete
    check: forecast_summary
    severity: warning
    code: missing_field
    says: The summary lacks pred_min or pred_max.
    fix: Add both.
    matches: [{summary: {pred_min: null}}]
    spares: [{summary: {pred_mean: null}}]
  - id: summary.out_of_order
    check: forecast_summary
    severity: warning
    code: wrong_summary
    says: "The summary contradicts itself: pred_min, pred_mean and pred_max are not in order."
    fix: Work it out again.
    matches: [{verified: false, summary: {pred_min: 150}}]
    spares: [{verified: false}]
  - id: summary.wrong
    check: forecast_summary
    severity: warning
    code: wrong_summary
    says: The summary gives {name} as {stated} mg/dL, but in the forecast it is {true}.
    fix: Work the summary out from the last window of the forecast.
    matches: [{forecast: [100, 60], summary: {pred_min: 85}}]
    spares: [{forecast: [100, 60.4], summary: {pred_min: 60}}]
  - id: summary.spacing
    check: forecast_summary
    severity: warning
    code: wrong_spacing
    says: The forecast has {count} values for {horizon} minutes, which is one every {implied}, but minutes_apart is {given}.
    fix: Set minutes_apart to {implied} in forecast.json, or in the persona.
    matches: [{forecast: [120, 120, 120, 120], summary: {horizon_minutes: 60}}]
    spares: [{forecast: [120, 120, 120, 120], summary: {horizon_minutes: 20}}]
  - id: summary.short_forecast
    check: forecast_summary
    severity: info
    code: short_forecast
    says: The summary speaks for {horizon} minutes, but the forecast covers {covered}.
    fix: Check that the forecast is whole.
    matches: [{forecast: [120, 120, 120], summary: {horizon_minutes: 120}}]
    spares: [{forecast: [120, 120, 120], summary: {horizon_minutes: 15}}]

  - id: confidence.unknown
    check: confidence_spread
    severity: warning
    code: missing_field
    says: The report has no {what}, so its confidence cannot be checked.
    fix: *add_it
    matches: [{confidence: null}]
    spares: [{confidence: medium}]
  - id: confidence.too_high
    check: confidence_spread
    severity: warning
    code: overconfident
    says: Confidence is high, but {basis} spans {spread} mg/dL, more than {limit}.
    fix: Say medium or low.
    matches: [{confidence: high, forecast: [100, 201]}]
    spares: [{confidence: high, forecast: [100, 200]}]
  - id: confidence.too_low
    check: confidence_spread
    severity: warning
    code: underconfident
    says: Confidence is low, but {basis} spans {spread} mg/dL, less than {limit}.
    fix: Say medium or high.
    matches: [{confidence: low, forecast: [100, 114]}]
    spares: [{confidence: low, forecast: [100, 115]}]

  - id: numbers.value
    check: glucose_numbers
    severity: warning
    code: wrong_number
    says: The text gives {said}, but {truth}.
    fix: Take the number from the data, or leave it out.
    matches: [Your blood sugar is 180 right now., It may reach 14.5 mmol/L.]
    spares: [You are at 6.7 mmol/L., Call if it passes 240.]
  - id: numbers.level
    check: glucose_numbers
    severity: warning
    code: wrong_level
    says: The message says "{said}", but {truth}.
    fix: Describe the level that the data show.
    matches: [Your blood sugar is very high right now., You will go too low soon.]
    spares: [It should stay in range., Your risk is low.]

  - id: direction.unknown
    check: forecast_direction
    severity: warning
    code: missing_field
    says: The report states no direction.
    fix: Give rising, stable, falling or mixed.
    matches: [{verdict: null}]
    spares: [{verdict: stable}]
  - id: direction.wrong
    check: forecast_direction
    severity: warning
    code: wrong_direction
    says: The report says that blood sugar is {direction}, but {basis} {course}.
    fix: Give the direction that the forecast shows.
    matches:
      - {verdict: falling, forecast: [125, 190]}
      - {verdict: rising, forecast: [125, 190], nl: It should fall soon.}
    spares: [{verdict: rising, forecast: [125, 190], nl: A walk can help it come down.}]
