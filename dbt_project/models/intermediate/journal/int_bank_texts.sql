select m.entry_no, m.entry, m.date, m.amount, bank.description
from {{ ref('int_bank_matches') }} as m
inner join {{ ref('int_bank_items') }} as bank on m.bank_ids[1] = bank.id
where
    m.status in ('cleared', 'in_transit') and m.amount = bank.amount and bank.description is not null
    and {{ under_review('m.date') }}
union all
select entry_no, entry, date, amount, description from {{ ref('int_bank_left_out') }}
where description is not null and {{ under_review('date') }}
