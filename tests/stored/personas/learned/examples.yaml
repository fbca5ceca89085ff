- item:
    answer: No refunds.
  verdict: fail
  scores:
    helpful: 2
  why: The policy allows 30 days.
  digest: 5aa87827405606a55bc0d9074722d9a3211765c0cf83bbd149a029b95c45fc6c
