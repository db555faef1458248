{{ outstanding('payable', 'ap_control', direction=-1, tables='bills,payments') }}
