# Staff, what they earn, and what is owed to them and to the state.

roles:
  wages_payable: Wages payable
  insurance_payable: Social, health and unemployment insurance and the union fee, payable
  pit_payable: Personal income tax withheld
  thirteenth_accrual: Thirteenth-month pay accrued
  accruals: Other accrued costs

tables:
  employees:
    help: The staff.
    key: [employee]
    master: true
    cumulative: true
    fields:
      employee: &employee [required, text, "The employee's code."]
      name: [blankable, text, "Their name."]
      department: [blankable, text, "Their department."]
      direct: [optional, flag, "Yes, if their cost is spread over orders by timesheet."]

  contracts:
    help: Terms of employment. A raise, or a new dependant, ends one row and starts another.
    key: [employee, starts_on]
    master: true
    fields:
      employee: *employee
      starts_on: [required, date, "First day in force."]
      ends_on: [blankable, date, "Last day in force."]
      base_wage: [required, money, "The monthly wage."]
      allowance: [optional, money, "Fixed monthly allowances, which are insured too."]
      dependants: [optional, number, "How many are registered for income tax."]
      region: [optional, number, "The minimum wage region, 1 to 4, if not the book's."]
      leave_days: [optional, number, "Leave earned in a year, if not the legal least."]
      kind: [optional, word, "Casual is under three months: no insurance, and tax at a flat rate.",
        [standard, casual]]

  timesheets:
    help: Hours that direct staff worked on each order, by day or by month.
    key: [employee, date, production_order]
    fields:
      employee: *employee
      date: [required, date, "The day, or the month's last day."]
      production_order: [required, text, "The order."]
      hours: [required, number, "How long."]

  payslips:
    help: The payroll sheet, one row per employee and month.
    key: [employee, date]
    fields:
      employee: *employee
      date: &month [required, date, "The last day of the month that it is for."]
      base_wage: [required, money, "The contract's monthly wage, before any proration."]
      allowance: [optional, money, "The contract's fixed allowances, likewise."]
      standard_days: [optional, number, "Working days in the month."]
      paid_days: [optional, number, "Days paid, if fewer. Wage and allowance are prorated."]
      bonus: [optional, money, "Bonuses and other taxable pay."]
      thirteenth: [optional, money, "Thirteenth-month pay paid out of its accrual."]
      meal: [optional, money, "Meal allowance in cash."]
      overtime: [optional, money, "Overtime and night pay."]
      taxable_overtime: [optional, money, "The part of that which is not exempt."]
      gross: [required, money, "All of the above."]
      employee_social: [blankable, money, "Social insurance withheld."]
      employee_health: [blankable, money, "Health insurance withheld."]
      employee_unemployment: [blankable, money, "Unemployment insurance withheld."]
      pit: [blankable, money, "Income tax withheld."]
      other_deductions: [optional, money, "Anything else withheld, such as union dues."]
      net: [required, money, "What is owed to the employee."]
      employer_social: [blankable, money, "The employer's social insurance."]
      employer_health: [blankable, money, "The employer's health insurance."]
      employer_unemployment: [blankable, money, "The employer's unemployment insurance."]
      union_fee: [blankable, money, "The employer's union fee."]
      order_hours: [optional, number, "Hours on orders, by the attendance sheet."]
      leave_left: [optional, number, "Days of leave earned so far and not yet used."]
      pension: [optional, money, "Voluntary pension and life insurance premiums, which lower taxable
        pay up to a cap. If they are withheld, count them in other_deductions too."]
      other_relief: [optional, money, "Gifts to charity and the like, deducted for tax."]

  obligations:
    help: What each payroll left to be paid, and how it was paid. One that is paid in parts takes a
      row per part. List those still unpaid when the book starts too.
    key: [kind, employee, date]
    fields:
      kind: [required, word, "Insurance is both shares, with the union fee.",
        [wages, insurance, pit]]
      employee: [blankable, text, "Whose wages; blank for insurance and tax."]
      date: *month
      amount: [required, money, "What is owed."]
      payment: [blankable, text, "The payment that paid it; blank while unpaid."]
      paid: [optional, money, "What was paid, if not the amount owed."]

  variances:
    help: Why an employee was paid other than their net pay.
    key: [employee, date, reason]
    fields:
      employee: *employee
      date: *month
      amount: [required, money, "Paid less net pay."]
      reason: [blankable, word, "One of the reasons table's."]
      approved_by: [blankable, text, "Who approved it."]

  leave:
    help: Annual leave. It is earned by the contract, from the opening row on.
    key: [employee, date, kind]
    fields:
      employee: *employee
      date: [required, date, "When."]
      kind: [required, word, "Opening is the balance then.", [opening, taken, paid_out]]
      days: [required, number, "How many days."]
