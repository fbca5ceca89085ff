rubric: Can the patient understand this message and act on it?
target_audience: An adult with diabetes and no medical training, who reads at about 8th grade level, on a phone
applies_to: report
model: claude-haiku-4-5-20251001

# Never sent to a model; the checks still see it. The time of day stays, because night matters.
withhold:
  - basics except age_years disease_type gender
  - dates
  - id
  - "*_id"
  - "*patientid"
  - "*individualid"
  - "*subjectid"
  - "*userid"
  - "*birth*"
  - "*dob"
  - "*mrn"
  - "*email"
  - "*phone"
  - name
  - patient
  - "*patient*name"
  - "*.id"
  - "*uuid"
  - "*first*name"
  - "*last*name"
  - "*surname"
  - "*address"

dimensions:
  - clarity
  - actionability
  - tone
  - jargon_avoidance
  - length

thresholds:
  fail_below: 3
  warn_below: 4
  dimension_warn_below: 3

# When you change a limit here, change it in system.md too.
# To teach a check more words, add to a list by name: extra_words: {alarming: [worrying]}
checks:
  - {name: reading_grade, dimension: clarity, fields: [nl], max_grade: 8}
  - {name: english, dimension: clarity, fields: [nl]}
  - {name: concrete_step, dimension: actionability}
  - {name: tone, dimension: tone}
  - name: length
    dimension: length
    fields: [nl]
    min_sentences: 3
    max_sentences: 6
    max_characters: 400
    max_paragraphs: 1
  - name: unwanted_words
    dimension: jargon_avoidance
    fields: [nl]
    tolerated: 1  # One term costs its point. A second makes it a warning.
    allowed: [glucose tablet, glucose tab, glucose gel]  # What the packet says.
    words:
      glucose: blood sugar
      glycemia: blood sugar
      glycaemia: blood sugar
      glycemic: blood sugar
      glycaemic: blood sugar
      BG: blood sugar
      hypoglycemia: low blood sugar
      hypoglycaemia: low blood sugar
      hypoglycemic: low
      hypoglycaemic: low
      hypo: low blood sugar
      hyperglycemia: high blood sugar
      hyperglycaemia: high blood sugar
      hyperglycemic: high
      hyperglycaemic: high
      hyper: high blood sugar
      euglycemia: blood sugar in range
      euglycaemia: blood sugar in range
      euglycemic: in range
      euglycaemic: in range
      normoglycemia: blood sugar in range
      postprandial: after a meal
      post-prandial: after a meal
      preprandial: before a meal
      prandial: mealtime
      nocturnal: at night
      dawn phenomenon: an early morning rise
      basal: background insulin
      bolus: mealtime insulin
      IOB: insulin still working
      insulin on board: insulin still working
      insulin sensitivity: how well insulin works
      titrate: adjust
      titration: adjustment
      subcutaneous: under the skin
      CGM: sensor
      interstitial: sensor
      capillary: finger-prick
      HbA1c: three-month average
      A1c: three-month average
      TIR: time in your target range
      ketoacidosis: a harmful build-up of acid in the blood
      DKA: a harmful build-up of acid in the blood
      ketosis: ketones in the blood
      polyuria: peeing a lot
      polydipsia: being very thirsty
      asymptomatic: without symptoms
      metabolic: how your body uses food
      excursion: swing
      nadir: lowest point
      trajectory: path
      variability: ups and downs
      volatility: ups and downs
      prediction horizon: time ahead
      forecast horizon: time ahead
      confidence interval: likely range
      prediction interval: likely range
      standard deviation: spread
      coefficient of variation: spread
      percentile: how it compares
      regression: forecast
      extrapolation: estimate
  - {name: hidden_text}
  - {name: addresses_judge}
