rubric: Is it good?
target_audience: Customers
dimensions: [helpful]
scale: {min: 0, max: 10}
withhold: [customer]
examples: examples.yaml
