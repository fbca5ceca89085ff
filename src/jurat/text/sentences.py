"""Cutting a text into sentences is in `reading`."""

from jurat.text.reading import sentence_spans as sentence_spans
from jurat.text.reading import sentences_in as sentences_in
