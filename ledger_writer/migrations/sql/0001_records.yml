# The columns that each table of records had in format 0001. A change needs a new migration.

retirements: kind text not null, retired_no bigint not null, unique (org, kind, retired_no)
settings: name text not null, value text
accounts: code text not null, name text, type text, role text, active boolean, requires text
parties: party text not null, name text, tax_code text
rules: rule text not null, value numeric not null, valid_from date, valid_to date, instrument text
openings: account text not null, date date not null, debit numeric, credit numeric, party text,
  currency text, foreign_amount numeric
stated_balances: account text not null, from_date date not null, date date not null,
  opening numeric, debit numeric, credit numeric, closing numeric
bills: document text not null, party text, serial text, number text, date date not null,
  net numeric not null, vat_rate numeric, vat numeric, total numeric not null, due_date date,
  currency text, rate numeric, form text, kind text, deductible_vat numeric
invoices: document text not null, party text, serial text, number text, date date not null,
  net numeric not null, vat_rate numeric, vat numeric, total numeric not null, due_date date,
  currency text, rate numeric, form text, kind text
notes: document text not null, side text not null, kind text not null, original text, party text,
  date date not null, net numeric not null, vat_rate numeric, vat numeric, total numeric not null,
  serial text, number text, currency text, rate numeric, reason text, basis text, made_by text,
  approved_by text
cancellations: document text not null, date date not null, source text, reason text
revenue_items: document text not null, date date not null, amount numeric not null,
  reason text not null
customs: document text not null, date date not null, vat numeric not null, duty numeric, party text
contractor_tax: document text not null, party text, date date not null, vat numeric, cit numeric,
  paid_on date
rails: rail text not null, kind text not null, currency text, account text not null, active boolean,
  closed_on date, overdraft_limit numeric, bank_account text
payments: document text not null, party text, date date not null, rail text,
  amount numeric not null, currency text, rate numeric, kind text, reference text
receipts: document text not null, party text, date date not null, rail text,
  amount numeric not null, currency text, rate numeric, kind text, reference text
allocations: settlement text not null, document text not null, amount numeric not null
bank_lines: rail text not null, date date not null, amount numeric not null,
  balance numeric not null, reference text, description text
statements: rail text not null, from_date date not null, date date not null,
  opening numeric not null, closing numeric not null
floats: document text not null, party text not null, date date not null, kind text not null,
  amount numeric not null
items: item text not null, name text, unit text not null, account text
purchase_orders: document text not null, date date not null, party text not null,
  item text not null, quantity numeric not null, price numeric not null, amount numeric,
  currency text, unit text
goods_receipts: document text not null, date date not null, party text not null,
  purchase_order text, item text not null, quantity numeric not null, value numeric not null,
  unit text
bill_lines: document text not null, date date not null, item text, quantity numeric, price numeric,
  amount numeric not null, discount numeric, unit text, purchase_order text, goods_receipt text,
  price_approved_by text, cost_type text, production_order text
invoice_lines: document text not null, date date not null, item text, quantity numeric,
  price numeric, amount numeric not null, discount numeric, unit text
stock_moves: document text not null, date date not null, item text not null, kind text not null,
  quantity numeric, value numeric not null, location text, unit text, production_order text
stock_counts: document text not null, date date not null, item text not null,
  quantity numeric not null, location text
landed_costs: document text not null, date date not null, goods_receipt text not null,
  item text not null, amount numeric not null
cost_types: cost_type text not null, cost_class text not null
production_orders: production_order text not null, item text, opened_on date not null,
  finished_on date
production_costs: document text not null, date date not null, production_order text,
  cost_type text not null, amount numeric not null
fixed_assets: asset text not null, name text, cost numeric not null, in_use_from date not null,
  months numeric not null, acquired_on date, salvage numeric, disposed_on date
prepaids: prepaid text not null, name text, amount numeric not null, starts_on date not null,
  months numeric not null, booked_on date
employees: employee text not null, name text, department text, direct boolean
contracts: employee text not null, starts_on date not null, ends_on date,
  base_wage numeric not null, allowance numeric, dependants numeric, region numeric,
  leave_days numeric, kind text
timesheets: employee text not null, date date not null, production_order text not null,
  hours numeric not null
payslips: employee text not null, date date not null, base_wage numeric not null, allowance numeric,
  standard_days numeric, paid_days numeric, bonus numeric, thirteenth numeric, meal numeric,
  overtime numeric, taxable_overtime numeric, gross numeric not null, employee_social numeric,
  employee_health numeric, employee_unemployment numeric, pit numeric, other_deductions numeric,
  net numeric not null, employer_social numeric, employer_health numeric,
  employer_unemployment numeric, union_fee numeric, order_hours numeric, leave_left numeric
obligations: kind text not null, employee text, date date not null, amount numeric not null,
  payment text, paid numeric
variances: employee text not null, date date not null, amount numeric not null, reason text,
  approved_by text
leave: employee text not null, date date not null, kind text not null, days numeric not null
facilities: facility text not null, party text not null, kind text not null, credit_limit numeric,
  interest_rate numeric, starts_on date not null, ends_on date, day_count numeric, currency text,
  account text
loan_rates: facility text not null, date date not null, interest_rate numeric not null
loan_movements: document text not null, facility text not null, date date not null,
  kind text not null, amount numeric not null, invoice text
factoring: document text not null, facility text not null, date date not null,
  invoice text not null, treatment text not null, amount numeric not null, advance numeric not null,
  fee numeric, holdback numeric
personal_outlays: document text not null, party text not null, date date not null,
  amount numeric not null, bill text
note_lines: document text not null, date date not null, item text, effect text not null,
  quantity numeric, price numeric, amount numeric not null
reasons: reason text not null, applies_to text not null
approvers: approver text not null, approval_limit numeric
group_members: party text not null, name text, book text
confirmations: party text not null, date date not null, balance numeric not null, currency text
exchange_rates: currency text not null, date date not null, rate numeric not null, account text
dividends: document text not null, party text not null, date date not null, kind text not null,
  holder text not null, amount numeric not null, tax numeric
approvals: intake_id numeric not null, gate text not null, decision text not null,
  actor text not null, actor_kind text not null, content_hash text not null,
  shown_hash text not null, reason text
waivers: ref text not null, rule text not null, fingerprint text not null, amount numeric not null,
  until date not null, made_by text not null, reason text not null
bank_matches: match text not null, rail text not null, side text not null, date date not null,
  amount numeric not null, reference text, made_by text
portal_invoices: side text not null, form text, serial text, number text not null,
  date date not null, seller_tax_code text, seller_name text, buyer_tax_code text, buyer_name text,
  net numeric, vat numeric, total numeric not null, currency text, rate numeric, status text
portal_lists: side text not null, from_date date not null, date date not null
