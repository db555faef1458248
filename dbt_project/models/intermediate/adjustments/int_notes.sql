select
    r.side, r.document,
    min(r.party) as party,
    min(r.date) as date,
    min(r.currency) as currency,
    min(r.rate) as rate,
    array_agg(distinct r.original) filter (where r.original is not null) as originals,
    sum(r.net) as net,
    sum(r.total) as total,
    sum(r.total * r.rate) as base_total,
    sum(r.total) < 0 or (sum(r.total) = 0 and min(r.kind) = 'credit') as is_credit,
    -- A note of several rows may give these on its first row only.
    array_agg(distinct n.reason) filter (where n.reason is not null) as reasons,
    min(n.basis) as basis,
    min(n.made_by) as made_by,
    array_agg(distinct n.approved_by) filter (where n.approved_by is not null) as approvers,
    bool_or(r.is_live) as is_live,
    min(r.date) < (select start.carried_before from {{ ref('int_book_start') }} as start) as is_carried_in
from {{ ref('int_recent_trade') }} as r
inner join {{ current_rows('notes') }} as n on r.record_no = n.record_no
where r.source = 'notes' and r.date <= {{ period_end() }}
group by r.side, r.document
