select party, name, nullif(translate(tax_code, ' .-', ''), '') as tax_code
from {{ current_rows('parties') }} as parties
