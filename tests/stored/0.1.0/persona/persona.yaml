dimensions:
- accuracy
- tone
rubric: bare
target_audience: reader
