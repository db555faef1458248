{{ net_adjustments('receivable') }}
