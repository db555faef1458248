with stated as (
    select
        box, min(from_date) as from_date, max(date) as date, bool_and(is_in_book) as is_in_book,
        coalesce(sum(amount) filter (where fund is null), sum(amount)) as amount
    from {{ reported('filed_figures') }} as figures
    where report = 'insurance_notice' and date + 1 >= first_day
    group by box
),

notice as materialized (
    select
        min(from_date) as from_date, max(date) as date, bool_and(is_in_book) as is_in_book,
        {% for box in ['opening', 'due', 'interest', 'paid', 'closing'] %}
            min(amount) filter (where box = '{{ box }}') as {{ box }}{{ ',' if not loop.last }}
        {% endfor %}
    from stated
    having count(*) > 0
),

vouchers as materialized (
    select v.* from {{ ref('int_payroll_vouchers') }} as v
    inner join notice on v.date between notice.from_date and notice.date
    where v.insurance <> 0
),

lines as materialized (
    select p.*, p.is_opening or p.date < notice.from_date as is_earlier
    from {{ postings_on('insurance_payable') }} as p
    inner join {{ ref('stg_accounts') }} as a on p.account = a.code
    inner join notice on p.date <= notice.date or p.is_opening
    where a.statutory_code !~ '^3382'
),

postings as materialized (
    select 'closing' as figure, entry_no, entry, date, -amount as amount from lines
    union all
    select 'opening' as figure, entry_no, entry, date, -amount as amount from lines where is_earlier
    union all
    select 'due' as figure, entry_no, entry, date, insurance as amount from vouchers
    where not has_penalty and (has_wages or not has_money) and (insurance > 0 or cost < 0)
    union all
    select 'paid' as figure, entry_no, entry, date, -insurance as amount from vouchers where paid > 0 and insurance < 0
),

facts as materialized (
    select
        notice.*,
        -- The office credits a payment of the last days in the next month.
        (select sum(p.amount) from postings as p where p.figure = 'paid' and p.date > notice.date - 5) as in_transit,
        (
            select count(*) > 0 from {{ ref('int_postings') }} as p
            inner join {{ ref('stg_accounts') }} as a on p.account = a.code
            where a.type = 'expense' and p.amount = notice.interest and p.date >= notice.from_date
        ) as is_interest_booked
    from notice
),

figures as materialized (
    select f.*, facts.from_date as since, facts.date, 1000 * {{ one_unit() }} as tolerance
    from facts
    cross join lateral (
        values
        ('opening', facts.is_in_book, array[facts.opening]),
        ('due', facts.is_in_book, array[facts.due]),
        -- Interest may be paid with the contributions, from another account.
        ('paid', facts.is_in_book, array[facts.paid, facts.paid + facts.in_transit, facts.paid - facts.interest]),
        ('closing', true, array[
            facts.closing, facts.closing - facts.in_transit, facts.closing - facts.interest,
            facts.closing - facts.interest - facts.in_transit
        ])
    ) as f (figure, is_comparable, readings)
    where f.is_comparable and (
        f.figure in ('due', 'paid') or (select known.is_known from {{ ref('int_openings_known') }} as known)
    )
),

{{ compare_figures('figures', 'postings') }}

select
    coalesce(
        case when figure in ('due', 'paid') or is_explained then entry end,
        (select min(lines.account) from lines), 'C12-TS'
    ) as ref,
    case when figure in ('due', 'paid') or is_explained then entry end as entry, date, recorded, expected, suspects,
    difference as amount,
    -- The balance is the test, and the other figures say where it went wrong.
    (difference <> 0 and case
        when figure = 'closing' then count(nullif(difference, 0)) over () = 1
        else coalesce(bool_or(difference <> 0) filter (where figure = 'closing') over (), true)
    end)::integer as difference,
    figure || '_differs' as cause
from compared
union all
select
    coalesce((select min(lines.account) from lines), 'C12-TS') as ref, null as entry, date, 0 as recorded,
    interest as expected, null as suspects, interest as amount, (not is_interest_booked)::integer as difference,
    'interest_not_booked' as cause
from facts
where interest > 0 and is_in_book
