"""Judge a cohort on a Ray cluster."""
