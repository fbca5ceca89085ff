"""Judge a cohort through a service's half-price batch API."""
