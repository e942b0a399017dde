format: 1
name: everything
description: A step of each kind, and a result of each form.
seed: 7
recipes:
  tree: {algorithm: c45, params: {confidence: 0.25}, prepare: [{algorithm: impute}]}
steps:
  customers: {source: crm.customers, roles: {left: target}}
  earlier: {source: crm.customers@1}
  shop: {source: shop}
  model: {mine: tree, data: customers}
  gaps: {mine: impute, data: customers}
  groups: {mine: kmeans, data: customers, params: {k: 2}}
  rules: {mine: fp-growth, data: shop, params: {min-count: 2}}
  dealt: {evaluate: tree, data: customers, folds: 2, repeats: 2}
  given: {evaluate: tree, data: customers, fold-column: plan}
  tested: {evaluate: tree, data: customers, test: earlier}
  scores: {apply: model, data: earlier}
  output: {publish: scores, as: crm.scores}
