# Production orders and their costs, and the costs that are spread over time.

roles:
  wip: Work in progress
  direct_materials: Direct materials, on their way to work in progress
  direct_labour: Direct labour, on its way to work in progress
  overhead: The pool of factory overhead
  samples: Sampling costs not yet charged to an order
  fixed_assets: Fixed assets at cost
  accumulated_depreciation: Accumulated depreciation
  prepaid: Deferred costs

tables:
  cost_types:
    help: Your own names for kinds of cost. The name of each class is a cost type already.
    key: [cost_type]
    master: true
    fields:
      cost_type: [required, word, "Your name for it, such as washing."]
      cost_class: [required, word, "Opening is work in progress brought in. Unabsorbed is overhead
        sent to cost of sales. Landed is freight or duty to be added to stock.",
        [opening, labour, outside_processing, overhead, unabsorbed, sample, landed, expense]]

  production_orders:
    help: The orders that costs are gathered on. A journal line names one in its dim_order column.
    key: [production_order]
    master: true
    cumulative: true
    fields:
      production_order: [required, text, "The order's number."]
      item: [blankable, text, "What it makes."]
      opened_on: [required, date, "When work began."]
      finished_on: [blankable, date, "When it ended. It may still take that month's labour and
        overhead."]

  production_costs:
    help: Costs charged to each order, in the base currency. Materials and output are in
      stock_moves.
    key: [document, production_order, cost_type]
    fields:
      document: common
      date: [required, date, "When. Opening rows take the day before the book starts."]
      production_order: [blankable, text, "The order; blank for unabsorbed overhead."]
      cost_type: [required, word, "What kind of cost it is (see cost_types)."]
      amount: [required, money, "How much."]

  fixed_assets:
    help: The asset register. Depreciation is straight-line.
    key: [asset]
    master: true
    fields:
      asset: [required, text, "The asset's code, which journal lines may cite as document."]
      name: [blankable, text, "Its name."]
      cost: [required, money, "Its cost, in the base currency."]
      in_use_from: [required, date, "When depreciation starts."]
      months: [required, number, "Its useful life."]
      acquired_on: [optional, date, "When its cost was booked, if earlier."]
      salvage: [optional, money, "The part of its cost that is not depreciated."]
      disposed_on: [optional, date, "When it was sold or scrapped."]

  prepaids:
    help: Deferred costs, each expensed in equal parts.
    key: [prepaid]
    master: true
    fields:
      prepaid: [required, text, "Its code, which journal lines may cite as document."]
      name: [blankable, text, "What it is."]
      amount: [required, money, "The whole cost, in the base currency."]
      starts_on: [required, date, "When expensing starts."]
      months: [required, number, "Over how long."]
      booked_on: [optional, date, "When the cost was booked, if on another day."]
