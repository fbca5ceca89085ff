rubric: Could a beginner cook this from the text alone?
target_audience: A home cook with little experience

dimensions: [precision, order, readability]
weights: {order: 2}
thresholds:
  dimension_fail_below: 2

checks:
  - name: unwanted_words
    dimension: precision
    fields: [text]
    words: {a while: the minutes, enough: the amount, whatever: the ingredient, etc: ""}
  - {name: reading_grade, dimension: readability, fields: [text]}
  - {name: length, dimension: order, fields: [text], min_sentences: 3}
  # With examples/recipes/checks installed, add:
  # - {name: oven_first, dimension: order}
