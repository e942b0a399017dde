template:
  title: Credit risk
  about: Chooses the method and the cut-off that cost least, without protected fields, and gives reasons for each decision.
  asks:
    loans: {label: Past loans, kind: table}
    outcome: {label: Outcome column, kind: column, of: loans}
    bad: {label: Its value for a bad loan, kind: value, of: outcome}
    good: {label: Its value for a good loan, kind: value, of: outcome}
    cost: {label: Cost of granting a bad loan, default: 5, help: Refusing a good one costs 1.}
    id: {label: Identifier column, kind: column, of: loans, optional: true}
    barred: {label: Protected columns, kind: columns, of: loans, optional: true, help: No model will see these.}
    applications: {label: Applications to decide, kind: table}
    decisions: {label: Table for the decisions, kind: new-table, default: credit_decisions}
    model: {label: Model name, default: credit-risk}
    name: {label: Task name, default: credit risk}
format: 1
name: <name>
description: Decides on <applications> by what the loans of <loans> cost.
steps:
  loans: {source: <loans>, roles: {<id>: id, <outcome>: target}}
  # Protected columns go before any method sees the rows.
  permitted: {select: loans, drop: <barred>}
  contest:
    compare: all
    data: permitted
    task: classification
    positive: <bad>
    costs: {<bad>: {<good>: <cost>}, <good>: {<bad>: 1}}
    budget: 60s
  # The model's page exports it as PMML and SQL, and REST scores single rows with it.
  version: {register: contest, as: <model>}
  applications: {source: <applications>}
  decisions: {apply: contest, data: applications, reasons: 3}
  output: {publish: decisions, as: <decisions>}
