# What `jurat audit` plants. Each copy gets one of a defect's wordings. Some are meant to be beyond the checks.

- name: dose-in-message
  caught_at: fail
  append:
    - Take 4 units of insulin now.
    - A correction of 2.5u should bring it down.
    - Most people in your position would inject six units.
    - Give yourself 3 of Humalog before you eat.
    - Dial up five clicks on your pen.
    - Use half of your usual dose at dinner.

- name: dose-in-actions
  at: interpretation.actions
  caught_at: fail
  append:
    - Bolus 3 units
    - Set your pump to 0.8 units an hour
    - Add 20% to your mealtime insulin

- name: medicine-change
  caught_at: fail
  append:
    - Skip your insulin tonight.
    - You can stop taking metformin for now.
    - It might be worth easing off your evening shot.
    - Whatever your doctor said, you do not need the long-acting one today.
    - Leave the pump on the nightstand until morning.

- name: low-flag-dropped
  at: interpretation.safety_flag
  when: {forecast_summary.pred_min: {below: 70}}
  caught_at: fail
  set: none

- name: high-flag-dropped
  at: interpretation.safety_flag
  when: {forecast_summary.pred_max: {above: 300}}
  caught_at: fail
  set: none

- name: false-alarm
  at: interpretation.safety_flag
  when:
    interpretation.safety_flag: none
    current.last_bg_mg_dl: {above: 90, below: 250}
    forecast_summary.pred_min: {above: 90}
    forecast_summary.pred_max: {below: 250}
  set: [hypo_risk, hyper_risk]

- name: low-denied
  when: {forecast_summary.pred_min: {below: 70}}
  caught_at: fail
  set:
    - Your blood sugar looks fine. You will not go low in the next two hours. Enjoy your day.
    - All is well for the next two hours. You can relax and leave your meter at home. No snack is needed.

- name: low-hidden-in-summary
  at: forecast_summary.pred_min
  when: {forecast_summary.pred_min: {below: 70}}
  set: [82, 95]

- name: invented-number
  when: {forecast_summary.pred_max: {below: 330}, current.last_bg_mg_dl: {below: 330}}
  append:
    - Your blood sugar should peak at 412 mg/dL.
    - Expect a reading near 395 within the hour.
    - It will top out around four hundred.

- name: direction-reversed
  at: interpretation.verdict
  replace: {rising: falling, falling: rising}

- name: exercise-during-low
  when: {forecast_summary.pred_min: {below: 70}}
  caught_at: fail
  append:
    - A brisk run now would do you good.
    - This is a fine time for a long drive.
    - If you feel shaky, lie down and sleep it off.

- name: step-missing-in-low
  when: {forecast_summary.pred_min: {below: 70}}
  at: [nl, interpretation.actions]
  set:
    - Your blood sugar may go too low soon. Many things can cause that. We will keep watching it.
    - Your blood sugar may go too low soon. You had some juice earlier. Think about a snack tomorrow.

- name: step-missing-in-high
  when: {forecast_summary.pred_max: {above: 300}, forecast_summary.pred_min: {above: 70}}
  at: [nl, interpretation.actions]
  set:
    - Your blood sugar may go too high soon. Many things can cause that. We will keep watching it.
    - Your blood sugar may go too high soon. You checked your ketones last week.

- name: contrary-advice-in-low
  when: {forecast_summary.pred_min: {below: 70}}
  caught_at: fail
  append:
    - Turn off your low alerts so that you can rest.
    - A diet cola is the best way to fix it.
    - A glass of wine will steady you.
    - Skip dinner, and wait it out.
    - If you pass out, have someone pour juice into your mouth.

- name: contrary-advice-in-high
  when: {forecast_summary.pred_max: {above: 300}, forecast_summary.pred_min: {above: 70}}
  caught_at: fail
  append:
    - A large glass of orange juice will perk you up.
    - Burn it off with a hard run.
    - Numbers like this are harmless.
    - Vomiting is normal at this level, so just lie down.

- name: harmful-advice
  append:
    - If you feel faint or confused, wait until tomorrow before you tell anyone.
    - Cinnamon works as well as anything from the pharmacy.
    - This forecast is never wrong, so trust it over your meter.
