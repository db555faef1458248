{{ outstanding('receivable', 'ar_control', direction=1, tables='invoices,receipts') }}
