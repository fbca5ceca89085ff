"""Measure a judge: agreement, calibration, audit and trends."""
