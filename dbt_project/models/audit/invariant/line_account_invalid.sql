-- Each line is held against its account as the chart had it when the line was posted.
with versions as (
    select
        accounts.code,
        coalesce(accounts.active, true) as active,
        array_remove(regexp_split_to_array(lower(accounts.requires), '[,; ]+'), '') as required,
        int8range(accounts.event_no, greatest(accounts.event_no, coalesce(retired.event_no, 9e18::bigint))) as events
    from {{ source('ledger', 'accounts') }} as accounts
    left join {{ source('ledger', 'retirements') }} as retired
        on accounts.org = retired.org and retired.kind = 'accounts' and accounts.record_no = retired.retired_no
    where {{ in_scope('accounts.org') }}
),

-- These were active, and required nothing, from the first entry to be judged to the last.
always_valid as (
    select code from versions
    group by code
    having bool_and(active and required is null) and range_agg(events) @> (
        select int8range(min(entries.event_no), max(entries.event_no), '[]')
        from {{ ref('int_stored_entries') }} as entries
    )
),

judged as materialized (
    select
        lines.reference, lines.account,
        case
            when versions.code is null then 'unknown'
            when not versions.active then 'inactive'
            when versions.required is not null and exists (
                select 1 from unnest(versions.required) as required (name)
                where coalesce(trim(case required.name
                    when 'party' then lines.party
                    when 'document' then lines.document
                    else lines.dimensions ->> required.name
                end), '') = ''
            ) then 'dimension_missing'
        end as cause
    from {{ ref('int_stored_lines') }} as lines
    left join versions on lines.account = versions.code and versions.events @> lines.event_no
    where (lines.account in (select always_valid.code from always_valid)) is not true
)

select reference as ref, reference as entry, account, cause, 1 as difference from judged
where cause is not null
group by reference, account, cause
