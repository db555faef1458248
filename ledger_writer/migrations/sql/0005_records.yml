exported_reports: report text not null, part text, filter text, from_date date not null,
  date date not null, account text
stock_balances: report text not null, part text, filter text, from_date date not null,
  date date not null, item text not null, name text, unit text, location text, account text,
  opening_quantity numeric, opening numeric, quantity_in numeric, value_in numeric,
  quantity_out numeric, value_out numeric, quantity numeric, closing numeric
stock_lines: report text not null, part text, filter text, from_date date not null,
  date date not null, document text, posted_on date not null, item text not null, location text,
  account text, contra text, description text, quantity_in numeric, value_in numeric,
  quantity_out numeric, value_out numeric
party_balances: report text not null, part text, filter text, from_date date not null,
  date date not null, party text, name text, tax_code text, account text, opening numeric,
  debit numeric, credit numeric, closing numeric, currency text, foreign_opening numeric,
  foreign_closing numeric
party_lines: report text not null, part text, filter text, from_date date not null,
  date date not null, document text, posted_on date not null, party text, name text, account text,
  contra text, number text, invoice_date date, description text, debit numeric, credit numeric
open_invoices: report text not null, part text, filter text, from_date date not null,
  date date not null, document text, party text, name text, number text, invoice_date date,
  due_date date, total numeric, remaining numeric not null
vat_lines: report text not null, part text, filter text, from_date date not null,
  date date not null, number text, serial text, invoice_date date, document text, posted_on date,
  name text, tax_code text, description text, net numeric, vat_rate numeric, other_rate boolean,
  vat numeric, account text
payroll_lines: report text not null, part text, filter text, from_date date not null,
  date date not null, employee text not null, name text, department text, insured_wage numeric,
  meal numeric, gross numeric not null, employee_social numeric, employee_health numeric,
  employee_unemployment numeric, employee_insurance numeric, taxable numeric, pit numeric,
  advance numeric, other_deductions numeric, net numeric not null, employer_social numeric,
  employer_health numeric, employer_unemployment numeric, employer_insurance numeric,
  union_fee numeric
schedule_lines: report text not null, part text, filter text, from_date date not null,
  date date not null, item text not null, name text, account text, document text, starts_on date,
  months numeric, cost numeric, monthly numeric, charge numeric, accumulated numeric,
  remaining numeric
count_lines: report text not null, part text, filter text, from_date date not null,
  date date not null, item text, name text, location text, book_quantity numeric,
  book_value numeric, quantity numeric, value numeric, currency text
confirmed_balances: report text not null, part text, filter text, from_date date not null,
  date date not null, kind text not null, debtor text, debtor_tax_code text, creditor text,
  creditor_tax_code text, opening numeric, closing numeric not null, currency text
filed_figures: report text not null, part text, filter text, from_date date not null,
  date date not null, box text not null, fund text, amount numeric not null
