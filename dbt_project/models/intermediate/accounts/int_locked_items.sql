select
    null::text as account, null::bigint as entry_no, null::text as entry, null::text as description,
    null::numeric as amount, null::text as party, null::text as document, null::date as date,
    null::boolean as is_opening, null::text as holder, null::text as state, null::text as link
where false
