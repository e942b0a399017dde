format: 1
name: sample-shoppers
description: Four kinds of synthetic shopper.
recipes:
  groups: {algorithm: kmeans, params: {k: 4}}
steps:
  shoppers: {source: samples.shoppers, roles: {shopper_id: id}}
  segments: {mine: groups, data: shoppers}
