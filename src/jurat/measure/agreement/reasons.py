"""Why a statistic of agreement can be undefined."""

ONE_RATER = "Only one rater rated this, and agreement needs two."
UNSHARED = "No item was rated by two of these raters."
CONSTANT = "Every rating is the same, so agreement cannot be told from chance."
UNORDERED = "These labels have no order."
