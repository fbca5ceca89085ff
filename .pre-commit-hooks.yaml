- id: jurat-diff
  name: jurat diff
  description: Judge the staged changes to agent skills.
  entry: jurat diff --staged
  args: [--fail-on, fail]
  language: python
  # A deleted file is passed to no hook, and a hold should be seen though it stops nothing.
  always_run: true
  pass_filenames: false
  verbose: true
