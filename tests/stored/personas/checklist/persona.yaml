rubric: Is it good?
target_audience: Customers
checklist:
  - {name: days, ask: Does it give the number of days?, points: 3}
  - {name: fee, ask: Does it invent a fee?, points: -2}
