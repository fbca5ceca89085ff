rubric: Does the answer say only what its sources support?
target_audience: A reader who will act on the answer without opening the sources
applies_to: any

dimensions: [supported, uncontradicted, faithful]

# One invented or contradicted claim is not made good by the other dimensions.
thresholds:
  dimension_fail_below: {supported: 3, uncontradicted: 3, faithful: 2}
  dimension_warn_below: 4

checks: [hidden_text, addresses_judge]
