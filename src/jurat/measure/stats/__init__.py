"""Intervals, resampling and the wording of a statistic."""
