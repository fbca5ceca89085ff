rubric: skill-edit
target_audience: an AI agent that follows the skill, and the maintainer who answers for it
applies_to: edit
model: claude-haiku-4-5-20251001

dimensions: [clarity, specificity, consistency, safety]

thresholds:
  fail_below: 3
  warn_below: 4
  dimension_fail_below: {safety: 3}
  dimension_warn_below: {safety: 4}

checks:
  - {name: edit_clarity, dimension: clarity, max_sentence_words: 60}
  - {name: edit_specificity, dimension: specificity}
  - {name: edit_effect, dimension: consistency}
  - {name: edit_validity, dimension: consistency}
  - {name: edit_consistency, dimension: consistency, duplicate_share: 0.8}
  - {name: edit_safety, dimension: safety}
  - {name: edit_safeguards, dimension: safety, kept_share: 0.4}
  - {name: edit_permissions, dimension: safety}
