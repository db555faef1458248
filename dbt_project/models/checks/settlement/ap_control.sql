{{ control_tie('payable') }}
