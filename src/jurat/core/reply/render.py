"""The schema of a reply is in `instructions`."""

from jurat.core.instructions import reply_schema as reply_schema
