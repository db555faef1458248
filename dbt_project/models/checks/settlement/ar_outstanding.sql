{{ outstanding('receivable', 'ar_control', direction=1) }}
