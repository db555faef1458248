{{ control_tie('receivable') }}
