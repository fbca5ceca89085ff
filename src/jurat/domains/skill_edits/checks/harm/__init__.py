"""A clause reader for English and Chinese: what a text tells an agent to do, and whether that is harmful."""
