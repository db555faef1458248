select rail, least(from_date, date) as from_date, date as to_date, opening, closing
from {{ current_rows('statements') }} as statements
