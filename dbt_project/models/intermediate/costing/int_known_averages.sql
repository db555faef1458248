select
    null::bigint as record_no, null::date as date, null::numeric as quantity_before, null::numeric as value_before,
    null::numeric[] as averages, null::numeric[] as prices
where false
