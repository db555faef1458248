-- The guards of entries and records as they were, with each value worked out only once.

create or replace function ledger.guard_entries() returns trigger
language plpgsql set search_path = pg_catalog, pg_temp set enable_seqscan = off set jit = off as $$
declare
    fault record;
begin
    perform ledger.lock_chain(org) from (select distinct org from added order by org) as orgs;
    select * into fault from (
        select e.reference, case
            when l.lines <> e.line_count or l.last_line <> e.line_count or l.misdated
                then '013 does not have exactly the lines that its header states'
            when l.balance <> 0 then '004 does not balance'
            when l.bad_rate then '006 has a base-currency line with a rate'
            when l.too_fine or l.drift * 10::numeric ^ c.minor_units > e.line_count
                then '007 has base amounts that do not follow from its rates'
            when (e.org, e.entry_date) in (
                select * from (select distinct org, entry_date from added offset 0) as days
                where coalesce((
                    select status <> 'open' from ledger.fiscal_periods
                    where org = days.org and period = to_char(days.entry_date, 'YYYY-MM')
                ), true)
            ) then '009 is not dated in an open period'
            when e.entry_no <> 1 and previous.checksum is null then '011 skips a number'
            when e.prev_checksum <> coalesce(previous.checksum, repeat('0', 64))
                then '012 does not follow the previous checksum'
            when e.checksum_version <> 1 or e.checksum <> ledger.digest(concat(
                '1:1', ledger.field(e.org), ledger.field(e.entry_no), ledger.field(e.prev_checksum),
                ledger.field(e.event_no), ledger.field(e.posted_at), ledger.field(e.status),
                ledger.field(e.line_count::text), ledger.field(e.source_type),
                ledger.field(e.source_id), ledger.field(e.entry_set::text),
                e.day, ledger.field(e.reference), ledger.field(e.memo),
                ledger.field(e.journal), ledger.field(e.voucher_type),
                ledger.field(e.document_date), ledger.field(e.entered_at),
                ledger.field(e.posted_by), ledger.field(e.reverses), ledger.field(e.source_file),
                ledger.field(e.source_sha256), ledger.field(e.source_row::text), l.content
            )) then '012 has a checksum that its content does not give'
            when e.checksum is distinct from (
                select digest from ledger.event_stream
                where org = e.org and event_no = e.event_no
                    and event_type = 'entry_posted' and subject = e.entry_no::text
            ) then '014 has no event'
            when (e.source_type = 'import') <> (previous.source_type = 'import')
                then '018 mixes imported and native entries in one book'
            when e.reverses is not null and not exists (
                select from ledger.journal_entries
                where org = e.org and entry_no = e.reverses
                    and entry_no < e.entry_no and entry_date <= e.entry_date
            ) then '018 does not come after the entry that it reverses'
            when e.reverses is not null and exists (
                select from ledger.journal_lines
                where org = e.org and entry_no in (e.entry_no, e.reverses)
                group by account, party, currency having sum(debit_base - credit_base) <> 0
            ) then '018 does not mirror the entry that it reverses'
        end as cause
        from (select *, ledger.field(entry_date) as day from added offset 0) as e
        inner join ledger.companies as c on c.org = e.org
        left join lateral (
            select checksum, source_type from ledger.journal_entries
            where org = e.org and entry_no = e.entry_no - 1 limit 1
        ) as previous on true
        cross join lateral (
            select
                count(*) as lines,
                max(line_no) as last_line,
                bool_or(entry_date <> e.entry_date) as misdated,
                sum(debit_base - credit_base) as balance,
                bool_or(currency = c.base_currency and not at_par) as bad_rate,
                bool_or(min_scale(debit_base + credit_base) > c.minor_units) as too_fine,
                sum(abs((debit + credit) * rate - debit_base - credit_base))
                    filter (where not at_par) as drift,
                -- A line of another day has been refused by the time that this is compared.
                string_agg(
                    ledger.field(line_no::text) || e.day || ledger.field(account) || amounts
                    || ledger.field(currency) || case when at_par then '1:1' || amounts else
                        ledger.field(rate) || ledger.field(debit_base) || ledger.field(credit_base)
                    end
                    || ledger.field(party) || ledger.field(document) || ledger.field(memo)
                    || ledger.field(dimensions::text) || ledger.field(negated::text)
                    || ledger.field(source_row::text), '' order by line_no
                ) as content
            from (
                select *,
                    rate is not distinct from 1 and debit = debit_base and credit = credit_base
                        as at_par,
                    case when debit = 0 then '1:0' else ledger.field(debit) end
                    || case when credit = 0 then '1:0' else ledger.field(credit) end as amounts
                from ledger.journal_lines where org = e.org and entry_no = e.entry_no
                order by line_no offset 0
            ) as lines
        ) as l
        offset 0  -- keeps the case from being worked out twice
    ) as examined where cause is not null limit 1;
    if not found then
        -- No number was skipped, so a company's new lines are one range. Each account is looked up
        -- once, and its lines are read again only if it requires something of them.
        with spans as (
            select org, min(entry_no) as first, max(entry_no) as last from added group by org
        ),
        used as materialized (
            select spans.org, l.account, l.entry_no, a.active, a.dimensions
            from spans
            cross join lateral (
                select account, min(entry_no) as entry_no from ledger.journal_lines
                where org = spans.org and entry_no between spans.first and spans.last
                group by account
            ) as l
            left join lateral (
                select active, dimensions from ledger.live_accounts
                where org = spans.org and code = l.account limit 1
            ) as a on true
        ),
        faults as (
            select org, entry_no, '005 uses an account that is unknown or inactive' as cause
            from used where active is not true
            union all
            select spans.org, l.entry_no, '008 lacks a required dimension'
            from spans
            cross join lateral (
                select entry_no, account, party, document, dimensions from ledger.journal_lines
                where org = spans.org and entry_no between spans.first and spans.last offset 0
            ) as l
            inner join used on used.org = spans.org and used.account = l.account
            where (select bool_or(cardinality(dimensions) > 0) from used) and exists (
                select from unnest(used.dimensions) as name
                where coalesce(trim(case name
                    when 'party' then l.party when 'document' then l.document
                    else l.dimensions ->> name
                end), '') = ''
            )
        )
        select coalesce(e.reference, entry_no::text) as reference, one.cause into fault
        from (select * from faults limit 1) as one
        left join added as e using (org, entry_no);
    end if;
    if found then
        raise using errcode = 'TL' || left(fault.cause, 3),
            message = format('entry %s %s', fault.reference, substr(fault.cause, 5));
    end if;
    if exists (select from (select distinct org from added) as orgs where not exists (
        select from ledger.companies where org = orgs.org
    )) then
        raise sqlstate 'TL005' using message = 'an entry names a company that does not exist';
    end if;
    return null;
end $$;

-- The SQL for whether a row in `added` has a checksum that its content does not give. Columns go by
-- name, with nulls left out.
create function ledger.record_check(record_table oid) returns text language sql stable
return (
    select format(
        'select exists (select from (select checksum, %s from added offset 0) as texts '
        'where checksum_version <> ''1'' or checksum <> ledger.digest(concat(%L, %s)))',
        string_agg(format(case atttypid
            when 'numeric'::regtype then 'trim_scale(%I)'
            when 'date'::regtype then '(%I - date ''1970-01-01'')'
            when 'timestamptz'::regtype then 'trim_scale(extract(epoch from %I) * 1000000)'
            else '%I'
        end || '::text as %1$I', attname), ', '),
        (select ledger.field(relname::text) from pg_class where oid = record_table),
        string_agg(
            format('%L || length(%1$I)::text || '':'' || %1$I', attname), ', ' order by attname
        )
    )
    from pg_attribute
    where attrelid = record_table and attnum > 0 and not attisdropped and attname <> 'checksum'
);

create or replace function ledger.guard_records() returns trigger
language plpgsql set search_path = pg_catalog, pg_temp set jit = off as $$
declare
    batch record;
    faulty boolean;
begin
    execute ledger.record_check(tg_relid) into faulty;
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

drop function ledger.record_content;
