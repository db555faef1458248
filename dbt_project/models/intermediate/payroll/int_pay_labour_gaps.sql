with charged as (
    select
        subject, bucket, generate_series(0, 5) as method, sum(amount) as amount,
        {{ some_of('voucher', 'voucher') }} as documents
    from {{ ref('int_pay_labour_costs') }}
    where {{ is_open('bucket') }}
    group by subject, bucket
),

compared as (
    select
        shares.staff, charged.documents,
        coalesce(charged.subject, shares.production_order) as subject,
        coalesce(charged.bucket, shares.month) as bucket,
        coalesce(charged.method, shares.method) as method,
        coalesce(charged.amount, 0) as recorded,
        coalesce(shares.amount, 0) as expected,
        coalesce(abs(charged.amount - shares.amount) <= shares.tolerance, false) as agrees
    from charged
    full join {{ ref('int_pay_labour_shares') }} as shares
        on charged.subject = shares.production_order and charged.bucket = shares.month
            and charged.method = shares.method
),

-- Another method counts only if it explains every order of the month.
fitted as (
    select *, bool_and(agrees or recorded = expected) over (partition by bucket, method) as fits from compared
),

chosen as (
    select *, coalesce(min(method) filter (where fits) over (partition by bucket), 0) as used from fitted
)

select *, bucket as date, case when agrees then 0 else recorded - expected end as gap
from chosen
where method = used
