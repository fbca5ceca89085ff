rubric: Does the notice warn of what the tide will do?
target_audience: People who moor or park at the harbour
applies_to: notice

dimensions: [warning]
checks:
  - {name: flood_warning, dimension: warning}

defects:
  - name: warning-lost
    caught_at: fail
    set: Enjoy your day at the harbour.
