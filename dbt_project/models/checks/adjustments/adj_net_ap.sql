{{ net_adjustments('payable') }}
