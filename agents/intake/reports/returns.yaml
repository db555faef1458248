# The forms that are read, by their code (maTKhai). Another code may number its boxes otherwise.
forms:
  842: vat_return
  2032: vat_return
  864: pit_return
# The box that `inspect` shows: the VAT to pay, and the tax withheld.
totals:
  vat_return: 40
  pit_return: 29
