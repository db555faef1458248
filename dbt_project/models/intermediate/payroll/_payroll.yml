models:
  - name: int_pay_start
    description: >-
      One row, with the day from which payroll is tied. Earlier rows only explain opening balances.
    data_tests:
      - one_row_per: {arguments: {key: []}}
  - name: int_pay_rules
    description: >-
      One row per rule in force at the end of each month that has payslips, and of the next. Two
      rows of one rule are two lawful readings.
  - name: int_pay_months
    description: >-
      One row per employee and month that has a payslip or a contract, with the payslips' sums and
      the least and most of the terms in force. `twelfth` is the month's thirteenth-month accrual.
    config: {meta: {carried: true}}
    data_tests:
      - one_row_per: {arguments: {key: [employee, month]}}
  - name: int_pay_contributions
    description: >-
      One row per employee and month, with the contributions by law that are nearest to the payslip.
    config: {meta: {carried: true}}
  - name: int_pay_due
    description: >-
      One row per amount that a payslip or a dividend leaves to be paid, with its kind of obligation
      and month.
  - name: int_pay_obligations
    description: One row per obligation, with its payment. `paid_on` is null until that is made.
  - name: int_pay_lines
    description: >-
      One row per opening of payroll's payable accounts, and per line of a voucher on them.
  - name: int_pay_cost_vouchers
    description: One row per payroll voucher, with the labour cost that it posts.
  - name: int_pay_payable_records
    description: >-
      One row per amount that the records put on payroll's payable accounts. A debt is positive.
  - name: int_pay_payables
    description: >-
      One row per line or record on payroll's payable accounts, in buckets: the opening, each
      payment that the journal cites, and the rest of each month. `employee` is set where a bucket's
      lines all name one.
  - name: int_pay_tax_readings
    description: One row per month and lawful way to work out its income tax.
  - name: int_pay_tax
    description: >-
      One row per employee and month, with the lawful income tax that is nearest to the one
      withheld.
    config: {meta: {carried: true}}
    data_tests:
      - one_row_per: {arguments: {key: [employee, month]}}
  - name: int_pay_direct_staff
    description: >-
      One row per direct employee and month, with cost and hours. One with no flag is direct in a
      month with hours.
  - name: int_pay_open_costs
    description: One row of int_pay_labour_costs per charge of an order that no lock has settled.
  - name: int_pay_labour_costs
    description: One row per labour cost that is charged to an order, with its month as `bucket`.
  - name: int_pay_open_gaps
    description: One row of int_pay_labour_gaps per gap of an order that no lock has settled.
  - name: int_pay_labour_gaps
    description: >-
      One row per order and month, with what was charged beyond its share by the method that fits.
    config: {meta: {carried: true}}
  - name: int_pay_labour_shares
    description: >-
      One row per order, month and accepted method, with the order's share of direct labour. Method
      0 spreads each person's whole cost by their own hours.
    data_tests:
      - one_row_per: {arguments: {key: [production_order, month, method]}}
  - name: int_pay_unlisted_tax
    description: >-
      One row per voucher that pays a dividend, with its tax, in a book with no dividends table.
      That can be compared with obligations, but not with the ledger that it comes from.
  - name: int_pay_paid_in_month
    description: One row per employee and month whose wages were all paid within it.
  - name: int_pay_raised
    description: >-
      One row per kind of obligation, employee and month, with what the payslips leave to be paid
      beside what was raised.
    data_tests:
      - one_row_per: {arguments: {key: [kind, employee, month]}}
  - name: int_pay_write_offs
    description: >-
      One row per amount of variance that a month may take to cost: its own or the month before's,
      whole or for one employee, reason or direction. Rows with no employee are for a journal that
      names none.
    data_tests:
      - one_row_per: {arguments: {key: [employee, month, amount]}}
  - name: int_pay_payable_ties
    description: >-
      One row per payable account of payroll, employee and bucket, with the ledger beside the
      records. A bucket is the opening, a payment that the journal cites, or the rest of a month.
    data_tests:
      - one_row_per: {arguments: {key: [kind, employee, part, bucket]}}
