format_version: 1
words:
  money_back: refund, chargeback, except no [refund]
rules:
  - id: refund
    severity: critical
    says: It promises a "{said}".
    advises: <money_back>
    unless_if: faulty
    matches: [Ask for a refund.]
    spares: ["If it is faulty, ask for a refund."]
