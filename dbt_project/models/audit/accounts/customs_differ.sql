with declared as materialized (
    select c.document, min(c.date) as date, d.prefix, sum(d.amount) as expected
    from {{ current_rows('customs') }} as c
    cross join lateral (values ('33312', c.vat), ('3333', coalesce(c.duty, 0))) as d (prefix, amount)
    where c.date between {{ first_day_of_book() }} and {{ period_end() }}
    group by c.document, d.prefix
),

accounts as materialized (
    select account, substring(statutory_code from '^(33312|3333)') as prefix from {{ ref('int_account_totals') }}
    where statutory_code ~ '^(33312|3333)'
),

cited as materialized (
    select
        p.document, p.entry, p.amount, accounts.prefix,
        bool_or({{ has_role('bank cash', 'p.account') }}) over (partition by p.entry_no) as is_payment
    from {{ ref('int_occasional_postings') }} as p
    left join accounts on p.account = accounts.account
    where p.document in (select declared.document from declared) and not p.is_opening
),

compared as (
    select
        d.document, d.date, d.expected, max(c.entry) as entry,
        (select min(a.account) from accounts as a where a.prefix = d.prefix) as account,
        coalesce(-sum(c.amount) filter (where c.prefix = d.prefix and (c.amount < 0 or not c.is_payment)), 0)
            as recorded,
        bool_or(c.is_payment) as is_paid
    from declared as d
    inner join cited as c on d.document = c.document
    where d.prefix in (select accounts.prefix from accounts)
    group by d.document, d.date, d.prefix, d.expected
)

select
    document as ref, entry, account, date, recorded, expected, recorded - expected as amount,
    -- Tax that is paid on the spot need not pass through the account.
    (recorded <> expected and not (recorded = 0 and is_paid))::integer as difference,
    'tax_differs' as cause
from compared
