"""People's labels, held against the judged items. The review page shares these."""
