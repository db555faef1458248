select
    null::text as agreement, null::text as side, null::bigint as invoice_id, null::integer as number,
    null::numeric as total, null::bigint as entry_no, null::text as document, null::text as party,
    null::date as dated, null::boolean as cites_invoice
where false
