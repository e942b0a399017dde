template:
  title: Segmentation
  about: Finds the best number of groups of customers, publishes each one's segment, and keeps the model to assign later customers.
  asks:
    customers: {label: Customers, kind: table, help: A row for each customer.}
    id: {label: Identifier column, kind: column, of: customers, optional: true}
    unused: {label: Columns to leave out, kind: columns, of: customers, optional: true}
    segments: {label: Table for the segments, kind: new-table, default: customer_segments}
    model: {label: Model name, default: segments}
    name: {label: Task name, default: segmentation}
format: 1
name: <name>
description: Finds the kinds of customer in <customers>.
parameters:
  k: {type: text, default: 2-10, description: 'How many segments, or a range in which to find the best number.'}
recipes:
  groups: {algorithm: kmeans, params: {k-range: $k}}
steps:
  customers: {source: <customers>, roles: {<id>: id}}
  chosen: {select: customers, drop: <unused>}
  segments: {mine: groups, data: chosen}
  # The published segments and the champion always come from the same run.
  version: {register: segments, as: <model>, champion: true}
  assigned: {apply: segments, data: customers}
  output: {publish: assigned, as: <segments>}
