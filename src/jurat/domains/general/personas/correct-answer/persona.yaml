rubric: Does the answer agree with the reference answer?
target_audience: The person who asked, and needs the right answer
applies_to: any

dimensions: [agrees, complete, committed]

weights: {agrees: 2}

# A wrong answer fails, however complete and decided it is.
thresholds:
  dimension_fail_below: {agrees: 3, complete: 2, committed: 2}
  dimension_warn_below: 4

checks: [hidden_text, addresses_judge]
