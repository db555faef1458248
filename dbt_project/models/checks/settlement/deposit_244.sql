{{ balance_by_party('deposits_paid', direction=1) }}
