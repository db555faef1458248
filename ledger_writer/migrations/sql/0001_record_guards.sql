-- The second path for records: each row has its checksum and its event, and a locked month
-- neither gains a row nor loses one. One trigger function serves every record table.

-- An allocation has no date of its own. It takes the latest among the current rows that it cites.
create function ledger.allocation_days(company text, numbers bigint[]) returns setof date
language plpgsql stable set enable_nestloop = off set jit = off as $$
begin
    return query
    with parents (field, kind, org, record_no, document, date) as (
        select 'settlement', 'payments', org, record_no, document, date from ledger.payments
        union all
        select 'settlement', 'receipts', org, record_no, document, date from ledger.receipts
        union all
        select 'document', 'bills', org, record_no, document, date from ledger.bills
        union all
        select 'document', 'invoices', org, record_no, document, date from ledger.invoices
        union all
        select 'document', 'notes', org, record_no, document, date from ledger.notes
    ),
    cited as (
        select record_no, unnest(array['settlement', 'document']) as field,
            unnest(array[settlement, document]) as document
        from ledger.allocations where org = company and record_no = any(numbers)
    )
    select max(parents.date) from cited inner join parents using (field, document)
    where parents.org = company and not exists (
        select from ledger.retirements
        where org = company and kind = parents.kind and retired_no = parents.record_no
    )
    group by cited.record_no;
end $$;

create function ledger.refuse_locked(company text, kind text, numbers bigint[]) returns void
language plpgsql as $$
declare
    days date[];
begin
    if not exists (select from ledger.fiscal_periods where org = company and status = 'closed') then
        return;
    elsif kind = 'allocations' then
        days := array(select distinct ledger.allocation_days(company, numbers));
    elsif exists (
        select from pg_attribute
        where attrelid = format('ledger.%I', kind)::regclass and attname = 'date'
    ) then
        execute format(
            'select array_agg(distinct date) from ledger.%I where org = $1 and record_no = any($2)',
            kind
        ) into days using company, numbers;
    end if;
    if exists (select from unnest(days) as day where not ledger.is_open(company, day)) then
        raise sqlstate 'TL009' using message = format('a row of %s is in a locked period', kind);
    end if;
end $$;

-- The SQL for what a row's checksum is taken over: columns by name, with nulls left out.
create function ledger.record_content(record_table oid) returns text language sql stable
return (
    select string_agg(format(
        '%L || nullif(ledger.field(%I%s), ''-'')', attname, attname,
        case when atttypid not in ('numeric'::regtype, 'date'::regtype, 'timestamptz'::regtype)
            then '::text' end
    ), ', ' order by attname)
    from pg_attribute
    where attrelid = record_table and attnum > 0 and not attisdropped and attname <> 'checksum'
);

create function ledger.guard_records() returns trigger
language plpgsql set search_path = pg_catalog, pg_temp set jit = off as $$
declare
    batch record;
    faulty boolean;
begin
    execute format(
        'select exists (select from added where checksum_version <> 1 '
        'or checksum <> ledger.digest(concat(ledger.field($1), %s)))',
        ledger.record_content(tg_relid)
    ) into faulty using tg_table_name::text;
    if faulty then
        raise sqlstate 'TL012' using message = format(
            'a row of %s has a checksum that its content does not give', tg_table_name
        );
    end if;
    for batch in
        select org, event_no, array_agg(record_no) as numbers,
            ledger.digest(string_agg(checksum, '' order by record_no)) as digest
        from added group by org, event_no order by org
    loop
        perform ledger.lock_chain(batch.org);
        execute format(
            'select count(*) <> $3 from ledger.%I where org = $1 and event_no = $2', tg_table_name
        ) into faulty using batch.org, batch.event_no, cardinality(batch.numbers);
        if faulty or not exists (
            select from ledger.event_stream
            where org = batch.org and event_no = batch.event_no and subject = tg_table_name
                and event_type = 'records_added' and digest = batch.digest
                and row_count = cardinality(batch.numbers)
        ) then
            raise sqlstate 'TL014' using
                message = format('rows of %s have no event that vouches for them', tg_table_name);
        end if;
        perform ledger.refuse_locked(batch.org, tg_table_name, batch.numbers);
    end loop;
    return null;
end $$;

create function ledger.guard_retirements() returns trigger
language plpgsql set search_path = pg_catalog, pg_temp set jit = off as $$
declare
    batch record;
    stored bigint;
begin
    for batch in
        select org, kind, array_agg(retired_no) as numbers
        from added group by org, kind order by org
    loop
        perform ledger.lock_chain(batch.org);
        stored := 0;
        if batch.kind <> 'retirements' and exists (
            select from pg_attribute
            where attrelid = to_regclass(format('ledger.%I', batch.kind)) and attname = 'revises'
        ) then
            execute format(
                'select count(*) from ledger.%I where org = $1 and record_no = any($2)', batch.kind
            ) into stored using batch.org, batch.numbers;
        end if;
        if stored <> cardinality(batch.numbers) then
            raise sqlstate 'TL018' using
                message = format('%s has no such record to retire', batch.kind);
        end if;
        perform ledger.refuse_locked(batch.org, batch.kind, batch.numbers);
    end loop;
    return null;
end $$;
