{{ crossfoot('receipts', direction=1) }}
