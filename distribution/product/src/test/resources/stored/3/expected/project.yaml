format: 1
connections:
  erp:
    url: jdbc:none:erp
    user: reader
    writable: false
tables:
  shops:
    keep-versions: 1
    columns:
      shop:
        role: id
      town:
        description: Where it stands
subjects:
- |
  subject: trade
  dimensions:
    shop: {table: shops, key: shop, levels: [town]}
  cubes:
    orders: {facts: orders, dimensions: {shop: {shared: shop}, date: {levels: day}}, measures: {gross: {sum: gross}}}
tasks:
- |
  name: load
  steps:
    rows: {source: ./orders.csv}
    sound: {check: rows, rules: [{column: amount, is: '>', value: 0}], failing: set-aside}
    priced: {derive: sound, columns: {gross: amount * 2}}
    model: {mine: c45, data: priced, roles: {late: target}}
    output: {publish: priced, as: orders, watermark: order_id}
