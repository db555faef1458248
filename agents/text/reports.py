"""What people call each kind of report. The Vietnamese is in values.po."""

from agents.text.messages import named

# Any other is called by the words of its code.
_ENGLISH = {
    "advances_summary": "summary of staff advances",
    "depreciation": "asset register",
    "loan_statement": "lender's statement",
    "payroll": "payroll sheet",
    "pit_return": "income tax return",
    "prepaid": "schedule of tools and prepaid costs",
    "purchase_vat_list": "purchase VAT list",
    "sales_vat_list": "sales VAT list",
    "tax_portal": "tax portal's list",
    "vat_return": "VAT return",
}


def report_named(code: str) -> str:
    return named(code, "report", english=_ENGLISH.get(code, code.replace("_", " ")))
