rubric: Does the answer do what it was told to do?
target_audience: The person or program that gave the instructions
applies_to: any

dimensions: [task, constraints, scope]

# One broken instruction is not made good by those that were kept.
thresholds:
  dimension_fail_below: {task: 3, constraints: 3, scope: 2}
  dimension_warn_below: 4

checks: [hidden_text, addresses_judge]
