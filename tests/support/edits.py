from jurat.domains.skill_edits.edit import Edit, item_of, read_edit
from jurat.domains.skill_edits.plan import APPEND, Plan

SKILL = """---
name: deploy
allowed-tools: Read, Bash(git:*)
disable-model-invocation: true
---

# Deploy

## Check

Run the test suite before every deploy.
If a test fails, stop and report the failure to the user.

### Timing

Deploys take about ten minutes on the staging cluster.

## Ship

```bash
# upload the bundle
make ship
```

Never deploy from a dirty working tree.
"""


def item(*lines, action=APPEND, heading="## Notes", skill=SKILL, updates=None, **described):
    return item_of(Edit(Plan(action, heading, lines, updates or {}), skill, **described), "edit")


def edit(*lines, **rest):
    return read_edit(item(*lines, **rest))


def findings(check, *lines, **rest):
    return list(check.run(item(*lines, **rest)))


def codes(check, *lines, **rest):
    return {finding.code for finding in findings(check, *lines, **rest)}
