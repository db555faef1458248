# The files that a close can ask for, by the input that each supplies.
# `report` is its name in JSON, if another. `where` is the menu in MISA, and `source` anything else.
trial_balance: {name: trial balance, where: Báo cáo > Báo cáo tài chính}
bank_statement: {name: bank statement, source: Download it from the bank's website.}
stock_summary: {name: stock summary, where: Báo cáo > Kho}
stock_ledger: {name: stock ledger, where: Báo cáo > Kho}
receivables_summary: {name: receivables summary, where: Báo cáo > Bán hàng}
receivables_detail: {name: receivables detail}
payables_summary: {name: payables summary, where: Báo cáo > Mua hàng}
payables_detail: {name: payables detail}
advances_summary:
  name: summary of staff advances
  report: receivables_summary
  source: Export the summary of debts for the account of advances.
purchase_vat_list: {name: purchase VAT list, where: Báo cáo > Thuế}
sales_vat_list: {name: sales VAT list, where: Báo cáo > Thuế}
payroll: {name: payroll sheet, source: Ask whoever works out the month's wages.}
depreciation: {name: asset register, where: Báo cáo > Tài sản cố định}
prepaid: {name: schedule of tools and prepaid costs, where: Báo cáo > Công cụ dụng cụ}
stock_count: {name: stock count, source: Ask the storekeeper for the month's count sheet.}
loan_statement:
  name: lender's statement
  report: confirmation
  source: Ask each lender for the balance on the month's last day.
vat_return: {name: VAT return}
pit_return: {name: income tax return}
insurance_notice: {name: insurance notice}
