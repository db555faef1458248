"""Electronic invoices: Vietnamese XML, UBL, CII and Factur-X."""
