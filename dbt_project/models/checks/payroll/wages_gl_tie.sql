{{ payable_tie('wages insurance') }}
