rubric: Is this text clear, concise and courteous?
target_audience: A general reader
applies_to: any

# Describe each of these in system.md, under the same name.
dimensions:
  - clarity
  - concision
  - tone

weights:
  clarity: 2

thresholds:
  fail_below: 3
  warn_below: 4
  dimension_fail_below: 2

# A check caps its dimension's score. While every dimension has a check, the persona also runs with no model.
# Add `fields: [text]` to a check to keep it to some fields of the item.
checks:
  - {name: reading_grade, dimension: clarity}
  - {name: length, dimension: concision, max_words: 400}
  - name: unwanted_words
    dimension: tone
    words: {obviously: "", stupid: "", "your fault": ""}
  - {name: hidden_text}
  - {name: addresses_judge}
