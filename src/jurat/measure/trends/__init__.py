"""How scores and verdicts move from round to round."""
