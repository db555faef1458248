select
    report, part, item, from_date, date, starts_on, cost, monthly, charge, accumulated,
    coalesce(remaining, cost - accumulated) as remaining,
    array[case report when 'prepaid' then 'PREPAID-TIE' else 'FIXED-ASSET-TIE' end] as feeds
from (
    select
        *,
        -- A register and its table of charges list the same things.
        rank() over (
            partition by report, case when report = 'prepaid' then split_part(part, ' ', 1) end
            order by part like '%table'
        ) as choice
    from {{ reported('schedule_lines') }} as lines
) as ranked
where choice = 1
