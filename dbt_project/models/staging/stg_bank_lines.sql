select record_no, rail, date, amount, balance, reference, description
from {{ current_rows('bank_lines') }} as bank_lines
