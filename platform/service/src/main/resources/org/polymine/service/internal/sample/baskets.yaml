format: 1
name: sample-baskets
description: Which items sell together, in synthetic shopping baskets.
recipes:
  miner: {algorithm: fp-growth, params: {min-support: 0.02, min-confidence: 0.6, max-length: 3}}
steps:
  baskets: {source: samples.baskets}
  rules: {mine: miner, data: baskets}
