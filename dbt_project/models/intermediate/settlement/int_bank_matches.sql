with items as materialized (
    select
        s.id, s.channel, s.in_book, s.date, s.amount, s.entry_no, s.entry, s.document, s.reference, s.description,
        s.is_later, s.window_days, s.bank_ids, s.bank_date, s.bank_amount, s.is_estimate, s.may_be_carried,
        coalesce(s.entry, s.reference, s.description, s.channel || ' ' || s.date) as ref,
        s.is_unsure,
        case
            when s.is_carried then 'before_the_book'
            when s.is_part_paid then 'part_pending'
            else s.status
        end as status
    from {{ ref('int_bank_unsure') }} as s
),

leftovers as materialized (
    select * from items where status in ('only_in_book', 'not_yet_cleared', 'not_covered', 'only_on_statement')
),

by_reference as materialized ({{ pair_by_reference('leftovers', same_amount=false) }}),

-- Among very many leftovers, some would look like a slip by chance.
loose as materialized (
    select l.*, rails.currency from (
        select *, count(*) over (partition by channel, in_book, date) as of_its_day
        from ({{ unpaired('leftovers', 'by_reference') }}) as unreferenced
    ) as l
    inner join (select distinct channel, currency from {{ ref('int_bank_rails') }}) as rails
        on l.channel = rails.channel
    where l.of_its_day <= 20
),

near as materialized (
    select
        book.id as book_id, bank.id as bank_id, book.channel = bank.channel as is_same_account,
        book.amount, bank.amount as bank_amount, book.is_estimate, abs(bank.date - book.date) as days
    from (select *, date + generate_series(-window_days, window_days) as day from loose where in_book) as book
    inner join loose as bank on book.currency = bank.currency and book.day = bank.date and not bank.in_book
),

likely as (
    select
        book_id, bank_id, days,
        case
            when not is_same_account then case when amount = bank_amount then 1 end
            when amount = -bank_amount then 2
            when amount * bank_amount < 0 then null
            when {{ is_slip('amount', 'bank_amount') }} then 3
            -- As when the bank took its fee out of a receipt. An estimate has no digits to compare.
            when days <= 1 and (is_estimate or 50 * abs(amount - bank_amount) <= abs(bank_amount)) then 4
            -- Long amounts that differ in only two digits.
            when days <= 1 and {{ digits_apart('amount', 'bank_amount') }} <= 2 then 5
        end as kind,
        abs(ln(abs(amount / bank_amount))) as ratio
    from near
),

slips as materialized (
    select book_id, bank_id from by_reference
    union all
    select book_id, bank_id from ({{ mutually_nearest(
        'select book_id, bank_id, array[kind, days, ratio] as distance from likely where kind is not null',
        'book_id', 'bank_id'
    ) }}) as nearest
),

unclaimed as materialized (
    select *, row_number() over (partition by channel, date, amount order by id) as nth
    from ({{ unpaired('leftovers', 'slips') }}) as rest
    where not in_book and not is_unsure
),

-- A fee and its VAT want one voucher, so the fee's line stands for both.
taxes as materialized (
    select distinct on (fee.id) fee.id as fee_id, vat.id, vat.amount, vat.description
    from ({{ with_vat('unclaimed') }}) as fee
    inner join unclaimed as vat
        on (fee.channel, fee.date, fee.vat, fee.nth) = (vat.channel, vat.date, vat.amount, vat.nth)
    where fee.reference = vat.reference or {{ speaks_of_fees('vat.description') }}
    order by fee.id asc, vat.id asc
),

taxed as materialized (
    select distinct on (id) * from taxes where fee_id not in (select others.id from taxes as others) order by id, fee_id
),

unbooked as materialized (
    select u.id, u.channel, u.date, u.amount + coalesce(taxed.amount, 0) as amount
    from unclaimed as u
    left join taxed on u.id = taxed.fee_id
),

-- A voucher that may be the line's: of its amount on another day or in a till, or else of its day.
hints as (
    select bank.id, book.entry, book.date, 1 as strength, abs(book.date - bank.date) as days
    from unbooked as bank
    inner join ({{ unpaired('items', 'slips') }}) as book
        on bank.channel = book.channel and bank.amount = book.amount
    where book.status in ('only_in_book', 'not_yet_cleared', 'not_covered', 'later') and abs(book.date - bank.date) < 45
    union all
    select bank.id, lines.entry, lines.date, 2 as strength, abs(lines.date - bank.date) as days
    from unbooked as bank
    inner join {{ ref('stg_lines') }} as lines on bank.amount = lines.amount
    where
        {{ has_role('cash bank', 'lines.account') }} and abs(lines.date - bank.date) <= 1
        and lines.account not in (select r.account from {{ ref('int_bank_rails') }} as r where not isempty(r.covered))
    union all
    select near.bank_id as id, book.entry, book.date, 3 as strength, near.days
    from near
    inner join ({{ unpaired('leftovers', 'slips') }}) as book on near.book_id = book.id
    where near.is_same_account and near.days <= 1 and near.amount / near.bank_amount between 0.1 and 10
),

suspects as (
    select distinct on (id) id, entry, date from hints
    where entry is not null and id in (select unbooked.id from unbooked)
    order by id, strength, days, entry
)

select
    i.id, i.channel, i.in_book, i.date, i.entry_no, i.document, i.is_estimate, i.may_be_carried,
    i.amount + coalesce(taxed.amount, 0) as amount,
    coalesce(voucher.entry, i.entry) as entry,
    coalesce(voucher.ref, i.ref) as ref,
    coalesce(bank.description, i.description || '; ' || nullif(taxed.description, i.description), i.description)
        as description,
    case when coalesce(bank.id, taxed.id) is null then i.bank_ids else array[coalesce(bank.id, taxed.id)] end
        as bank_ids,
    coalesce(bank.date, i.bank_date) as bank_date,
    coalesce(bank.amount, i.bank_amount) as bank_amount,
    bank.ref as bank_ref, bank.channel as other_rail,
    suspects.entry as suspect, suspects.date as suspect_date,
    case
        when voucher.id is not null then 'booked_elsewhere'
        when bank.channel <> i.channel then 'wrong_account'
        when i.is_unsure then 'unsure'
        when bank.amount = -i.amount then 'wrong_side'
        when bank.id is not null then 'amount_differs'
        else i.status
    end as status
from items as i
left join slips as own on i.id = own.book_id
left join leftovers as bank on own.bank_id = bank.id
left join slips as taken on i.id = taken.bank_id
left join leftovers as voucher on taken.book_id = voucher.id
left join suspects on i.id = suspects.id
left join taxed on i.id = taxed.fee_id
-- A line that was booked on another account is still missing from its own.
where not i.is_later and coalesce(voucher.channel <> i.channel, true) and i.id not in (select t.id from taxed as t)
union all
select
    id, channel, in_book, date, entry_no, document, is_estimate, false as may_be_carried, amount, entry,
    coalesce(entry, reference, description, channel || ' ' || date) as ref, description,
    array[bank_id] as bank_ids, bank_date, amount as bank_amount, null as bank_ref, null as other_rail,
    null as suspect, null as suspect_date, 'cleared' as status
from {{ ref('int_bank_lone_pairs') }}
