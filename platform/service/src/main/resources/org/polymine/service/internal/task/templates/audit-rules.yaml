template:
  title: Audit by an expert's rules
  about: Measures your own rules against audited cases, and lists the new cases that they flag, each with its rule.
  asks:
    audited: {label: Audited cases, kind: table}
    finding: {label: Finding column, kind: column, of: audited}
    fraud: {label: Its value for fraud, kind: value, of: finding}
    rules: {label: Rules, kind: lines, help: 'One on each line, such as "if amount > 5000 then fraud", and last "otherwise sound".'}
    cases: {label: New cases, kind: table}
    list: {label: Table for the audit list, kind: new-table, default: flagged_cases}
    name: {label: Task name, default: audit rules}
format: 1
name: <name>
description: Flags the cases of <cases> by an expert's rules.
recipes:
  expert:
    algorithm: expert-rules
    params:
      rules: <rules>
steps:
  audited: {source: <audited>, roles: {<finding>: target}}
  quality: {evaluate: expert, data: audited, positive: <fraud>}
  model: {mine: expert, data: audited}
  cases: {source: <cases>}
  judged: {apply: model, data: cases, reasons: 1}
  flagged: {filter: judged, where: [{column: prediction, is: '=', value: <fraud>}]}
  output: {publish: flagged, as: <list>}
