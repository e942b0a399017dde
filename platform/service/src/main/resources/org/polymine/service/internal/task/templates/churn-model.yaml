template:
  title: Churn, choosing a model
  about: All methods compete, each tested on later months than it learned from. The winner becomes a named model.
  asks:
    history: {label: History, kind: table, help: 'A row for each customer and month, with whether they then left.'}
    customer: {label: Customer column, kind: column, of: history}
    month: {label: Month column, kind: column, of: history, help: 'Dates, or periods such as 2026-03.'}
    left: {label: Outcome column, kind: column, of: history}
    leaver: {label: Its value for one who left, kind: value, of: left}
    model: {label: Model name, default: churn}
    name: {label: Task name, default: churn model}
format: 1
name: <name>
description: Finds the method that best tells who will leave, from <history>.
steps:
  history: {source: <history>, roles: {<customer>: id, <month>: time, <left>: target}}
  contest: {compare: all, data: history, task: classification, order-by: <month>, positive: <leaver>, budget: 60s}
  # The first version is the champion. A later one waits on the model's page until you promote it.
  version: {register: contest, as: <model>}
