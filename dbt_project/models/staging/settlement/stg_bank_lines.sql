select record_no, rail, date, amount, reference, description, {{ stated_balance('lines') }} as balance
from {{ current_rows('bank_lines') }} as lines
where {{ is_open('date') }}
