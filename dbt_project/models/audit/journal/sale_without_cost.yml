models:
  - name: sale_without_cost
    description: >-
      Sales of goods with no cost of sales, in the month or, where each sale has its own, on the
      sale.
    config:
      meta:
        severity: warning
        monthly: true
        messages:
          sale_uncosted: >-
            Voucher {entry} of {date} sells {amount} with no cost of sales, which the month's other
            sales have. If goods left the warehouse, book their issue.
          day_uncosted: >-
            On {date}, the sales {suspects} have fewer issues of goods than there are sales. Find
            the one with no cost of sales, and book its issue.
          month_uncosted: >-
            The month to {date} has sales of {amount} on account {ref}, such as {suspects}, and no
            cost of sales. Price the month's issues and book their cost.
    data_tests: [must_be_zero]
