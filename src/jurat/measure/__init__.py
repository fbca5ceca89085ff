"""Measure a judge: agreement, calibration, audit, comparison and trends."""
