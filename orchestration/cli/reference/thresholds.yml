# What each of Tieout's own defaults in dbt_project/seeds/rules.csv means.
bank_rate_tolerance_percent: How far a voucher with no foreign amount may be from the account's usual rate
bank_window_days: How far a voucher may lie from its bank line
closing_rate_window_days: How long before the month's end its closing rate may be dated
cost_rounding_minor_units: Rounding on each stock move, and each month of an asset or schedule
cut_off_days: The days on each side of the period's end that the cut-off list covers
cut_off_search_days: How far that list looks for a voucher whose invoice or delivery is in the other period
delivery_without_invoice_critical_days: The age at which a delivery with no invoice is critical
delivery_without_invoice_error_days: The age at which a delivery with no invoice is an error
delivery_without_invoice_warning_days: The age at which a delivery with no invoice is a warning
exchange_tolerance_percent: How far a settlement's or a foreign bank balance's rate may be from its documents'
graph_fresh_hours: The age at which the graph that links documents is stale
intake_stuck_hours: How long a document may wait
interest_rounding_minor_units: Rounding on a month's interest
journal_habit_percent: Sales are judged one by one if this share of them have their own cost
journal_insurance_tolerance_percent: How far the insurance funds may be out of proportion
journal_rounding_minor_units: The largest difference that the journal's rules take as rounding
materiality_equity_percent: Materiality, when equity is the benchmark
materiality_profit_before_tax_percent: Materiality, when profit is the benchmark
materiality_revenue_percent: Materiality, when revenue is the benchmark
materiality_total_assets_percent: Materiality, when total assets are the benchmark
most_daily_hours: The most hours in a day of a timesheet
movement_percent: The least movement that is listed, as a share of the usual month's sales. The rule `movement_threshold` gives an amount in its place
portal_claim_days: How late a voucher that cites an invoice's number may be
portal_match_days: How far a voucher may lie from its invoice on the tax portal
portal_rate_tolerance_percent: The difference allowed on a foreign invoice booked with no foreign amount
price_tolerance_percent: How far a billed price may differ from the order's without approval
receipt_tolerance_percent: Goods received beyond the order
receipt_without_bill_critical_days: The age at which a goods receipt with no bill is critical
receipt_without_bill_error_days: The age at which a goods receipt with no bill is an error
receipt_without_bill_warning_days: The age at which a goods receipt with no bill is a warning
return_tolerance_percent: How far a return with no original in the book may differ from known costs
risk_backdated_days: A voucher is listed if it is keyed this much later than usual, or dated this long before its document
risk_duplicate_days: The days between two equal payments with no bill
risk_fewest_entries: A smaller book has no habits to compare with
risk_findings_per_thousand: The findings that each rule lists for each 1,000 vouchers, beyond its largest three
risk_large_percentile: Which vouchers count as large
risk_late_days: A voucher is listed if it is dated this long after its document
risk_rare_day_percent: The share of vouchers on an unusual weekday
risk_rare_entries: The most vouchers that a rare account pair or user has
risk_reversal_days: The days of the next month in which a reversal is flagged
risk_round_digits: The significant digits in a round amount
risk_small_percentile: Which vouchers count as small
risk_swing_factor: How far a month may lie from earlier ones
risk_swing_percent: The least change that counts as a swing
unit_cost_decimals: The decimals to which a unit cost may be rounded before it is multiplied
vat_rounding_minor_units: Rounding on an invoice's VAT
