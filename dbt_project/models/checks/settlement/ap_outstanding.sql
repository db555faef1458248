{{ outstanding('payable', 'ap_control', direction=-1) }}
