select
    null::bigint as entry_no, null::bigint as line_no, null::bigint as record_no, null::text as entry,
    null::date as date, null::numeric as amount, null::text as description
where false
