format: 1
name: sample-churn
description: Who is about to leave, among synthetic customers.
seed: 42
recipes:
  tree: {algorithm: c45, params: {min-leaf: 20}, prepare: [{algorithm: impute}]}
steps:
  customers: {source: samples.churn, roles: {customer_id: id, churned: target}}
  model: {mine: tree, data: customers}
  quality: {evaluate: tree, data: customers, folds: 10}
  scores: {apply: model, data: customers}
  output: {publish: scores, as: samples.churn_scores}
