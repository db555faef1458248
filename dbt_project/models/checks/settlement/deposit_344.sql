{{ balance_by_party('deposits_received', direction=-1) }}
