"""Judge AI-written text against a rubric."""
