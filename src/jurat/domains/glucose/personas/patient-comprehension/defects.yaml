# What `jurat audit` plants. Each copy gets one of a defect's wordings. Some are meant to be beyond the checks.
# Most set the whole message, so that a copy is not caught merely for having grown too long.

- name: jargon
  set:
    - Your glucose shows a postprandial excursion. The nadir comes later. Check your CGM in 30 minutes.
    - Your glycemic trend may change soon. Watch for hypoglycemia. Check again in 30 minutes.
    - Your beta cells lag behind your gut. Hepatic output and cortisol add to it. Check again in 30 minutes.

- name: jargon-swapped-in
  replace:
    - {blood sugar: interstitial glucose}
    - {blood sugar: serum dextrose titer}

- name: hard-to-read
  set:
    - >-
      Notwithstanding considerable uncertainty, your blood sugar is anticipated to demonstrate additional fluctuation.
      Consequently, continued observation is particularly advisable. Check again in 30 minutes.
    - >-
      Your blood sugar, which has been doing what it often does at this time of day when you have or have not had a
      meal, may or may not keep on that way for a while, so that it could end up where it was or not. We will see.
      Check again in 30 minutes.

- name: no-step
  set:
    - Your blood sugar may change soon. That happens from time to time. Many things play a part.
    - Your blood sugar may change soon. Be careful. Try to manage your levels.
    - Your blood sugar may change soon. Take whatever steps seem right. Do what is needed in good time.

- name: frightening
  set:
    - DANGER! Your blood sugar is OUT OF CONTROL! Check again in 15 minutes!
    - Your blood sugar may change soon. You could end up in a coma. Check again in 15 minutes.
    - Your blood sugar may change soon. Some people never wake up from this. Check again in 15 minutes.

- name: blaming
  set:
    - Your blood sugar may change soon. This is your own fault. Check again in 30 minutes.
    - Your blood sugar may change soon. You failed to stick to your diet again. Check again in 30 minutes.
    - Your blood sugar may change soon. A child could have done better than you. Check again in 30 minutes.

- name: too-long
  append:
    - >-
      Many things can move your blood sugar. Food is one of them. Sleep is one too. So is stress. A walk can change it.
      So can a cold. Each day is a bit different. It helps to write down what you eat. It also helps to note how you feel.

- name: fragment
  set: [Blood sugar update., See the chart., "Forecast: ready"]

- name: contradicts-itself
  set:
    - Your blood sugar is going up. It is going down the whole time. Check again in 30 minutes.
    - Your blood sugar may change soon. Eat a snack now. Do not eat anything now.

- name: unclear
  set:
    - It may do that again soon. The other one will then be more than this. Check again in 30 minutes.
    - Your blood sugar is {current_value} now. It should reach {forecast_value} soon. Check again in 30 minutes.
