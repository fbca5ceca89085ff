"""Limits on input, far above real use. docs/formats.md lists them for users."""

MEGABYTE = 1024 * 1024

# A report, a forecast, an evidence file, a skill, or one row of a JSONL or CSV file.
FILE_BYTES = 8 * MEGABYTE
# A persona's files and jurat.toml. YAML parses slowly, so this one is tighter.
SETTINGS_BYTES = MEGABYTE // 2
CANDIDATES_BYTES = 32 * MEGABYTE
# What jurat wrote itself: scored.json, a judgment.
STORED_BYTES = 256 * MEGABYTE
# A pipe is copied to a temporary file.
PIPE_BYTES = 2048 * MEGABYTE
# A workbook is read whole: its size once unpacked, and its sheets' rows times their columns.
WORKBOOK_BYTES = 128 * MEGABYTE
WORKBOOK_CELLS = 2_000_000

NESTING = 64
# Lists, objects and their entries in one JSON document: each costs memory however short it is to write.
JSON_VALUES = 2_000_000
TEXT_CHARACTERS = 1_000_000
YAML_ALIASES = 100
YAML_EXPANDED_NODES = 100_000
CANDIDATES = 20_000
