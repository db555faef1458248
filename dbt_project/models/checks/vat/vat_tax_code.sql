select
    document as ref, party, date, tax_code,
    claimed as recorded,
    case when has_valid_tax_code then claimed else 0 end as expected,
    case when has_valid_tax_code then 0 else claimed end as difference,
    case when tax_code is null then 'missing' else 'invalid' end as cause
from {{ ref('int_input_vat') }}
where claimed > 0
