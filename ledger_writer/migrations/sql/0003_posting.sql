-- Plans are kept for the session, whatever the tables held at first, so each is pinned to indexes.

-- Locks a company's chains and returns their ends. Only under READ COMMITTED does a statement after
-- the lock see what its last holder wrote, so any other level is returned alone.
create function ledger.lock_chain_ends(
    company text, out isolation text, out locked_at timestamptz,
    out last_entry bigint, out entry_checksum text, out last_event bigint, out event_checksum text,
    out currency text, out places smallint
) language plpgsql
set enable_seqscan = off set enable_sort = off set jit = off
set plan_cache_mode = force_generic_plan as $$
begin
    isolation := current_setting('transaction_isolation');
    if isolation <> 'read committed' then
        return;
    end if;
    perform ledger.lock_chain(company);
    locked_at := clock_timestamp();
    select entry_no, checksum into last_entry, entry_checksum from ledger.journal_entries
    where org = company order by entry_no desc limit 1;
    select event_no, checksum into last_event, event_checksum from ledger.event_stream
    where org = company order by event_no desc limit 1;
    select base_currency, minor_units into currency, places from ledger.companies
    where org = company;
end $$;

-- What a batch is held against. `keys` are its entries' [source_type, source_id, entry_set].
create function ledger.posting_facts(company text, codes jsonb, keys jsonb) returns json
language plpgsql stable
set enable_seqscan = off set enable_sort = off set jit = off
set plan_cache_mode = force_generic_plan as $$
begin
    return json_build_object(
        'accounts', (
            select json_agg(json_build_array(account.code, active, dimensions))
            from jsonb_array_elements_text(codes) as used (code)
            cross join lateral (
                select * from ledger.live_accounts where org = company and code = used.code offset 0
            ) as account
        ),
        'periods', (
            select json_object_agg(period, status) from ledger.fiscal_periods where org = company
        ),
        'is_mirror', (
            select source_type = 'import' from ledger.journal_entries
            where org = company order by entry_no limit 1
        ),
        -- No `org =` is given. Statistics that predate a company say that it has no entries, and
        -- all of them would be read for every key. Only the index of sources can serve this order.
        'replayed', (
            select json_agg(next.entry_no)
            from (
                select key ->> 0, key ->> 1, (key ->> 2)::integer
                from jsonb_array_elements(keys) as key
            ) as key (type, id, set)
            cross join lateral (
                select entry_no, source_id, org, source_type, entry_set from ledger.journal_entries
                where (source_id, org, source_type, entry_set)
                    >= (key.id, company, key.type, key.set)
                order by source_id, org, source_type, entry_set limit 1
            ) as next
            where (source_id, org, source_type, entry_set) = (key.id, company, key.type, key.set)
        )
    );
end $$;

-- Only the primary key can serve the order of `posted`. Without it, PostgreSQL 18 may skip through
-- the index of dates, and read all of a company's entries for each one that it posts.
create or replace function ledger.guard_lines() returns trigger language plpgsql
set search_path = pg_catalog, pg_temp set enable_seqscan = off set enable_sort = off set jit = off
set plan_cache_mode = force_generic_plan as $$
declare
    span record;
begin
    for span in select org, min(entry_no) as first from added group by org order by org loop
        -- Without the lock, lines could wait uncommitted for a header that another session posts.
        perform ledger.lock_chain(span.org);
        -- A posted entry has all of its lines, so any other either repeats a key or lies beyond them.
        if exists (
            select from (
                select entry_no, line_count from ledger.journal_entries
                where org = span.org and entry_no >= span.first order by entry_no offset 0
            ) as posted
            inner join added as l on l.org = span.org and l.entry_no = posted.entry_no
            where l.line_no > posted.line_count
        ) then
            raise sqlstate 'TL015' using message = 'no line can be added to a posted entry';
        end if;
    end loop;
    return null;
end $$;
