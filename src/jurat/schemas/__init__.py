"""The JSON Schema of each format that jurat reads or writes."""
