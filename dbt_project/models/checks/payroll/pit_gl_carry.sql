{{ payable_tie('pit') }}
