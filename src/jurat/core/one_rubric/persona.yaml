# The persona behind --rubric. Its text takes the place of RUBRIC in system.md.
rubric: The text of --rubric
target_audience: Whoever the item was written for
dimensions: [rubric]
checks: [hidden_text, addresses_judge]
