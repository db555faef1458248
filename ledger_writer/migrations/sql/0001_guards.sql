-- The second path of each invariant: these refuse a client that goes round the Python writer.
-- They run once per statement, so a COPY is checked as a set. Their plans are kept for the
-- session, whatever the tables held at first, so each is pinned to index look-ups.

create function ledger.field(value text) returns text language sql immutable
return coalesce(length(value)::text || ':' || value, '-');
create function ledger.field(value numeric) returns text language sql immutable
return coalesce(length(trim_scale(value)::text)::text || ':' || trim_scale(value)::text, '-');
create function ledger.field(value bigint) returns text language sql immutable
return ledger.field(value::text);
create function ledger.field(value date) returns text language sql immutable
return ledger.field((value - date '1970-01-01')::text);
create function ledger.field(value timestamptz) returns text language sql stable
return ledger.field(extract(epoch from value) * 1000000);
create function ledger.digest(value text) returns text language sql stable
return encode(sha256(convert_to(value, 'UTF8')), 'hex');

create function ledger.guard_events() returns trigger
language plpgsql set search_path = pg_catalog, pg_temp set enable_seqscan = off set jit = off as $$
declare
    faulty bigint;
begin
    perform ledger.lock_chain(org) from (select distinct org from added order by org) as orgs;
    select e.event_no into faulty
    from (
        select *, case when lag(event_no) over chain = event_no - 1
            then lag(checksum) over chain
        end as added_before
        from added window chain as (partition by org order by event_no)
    ) as e
    where (e.added_before is null and not exists (select from ledger.companies where org = e.org))
        or e.prev_checksum is distinct from case when e.event_no = 1 then repeat('0', 64) else
            coalesce(e.added_before, (
                select checksum from ledger.event_stream
                where org = e.org and event_no = e.event_no - 1
            ))
        end
        or e.checksum_version <> 1
        or e.checksum <> ledger.digest(concat(
            '1:1', ledger.field(e.org), ledger.field(e.event_no), ledger.field(e.prev_checksum),
            ledger.field(e.event_type), ledger.field(e.subject), ledger.field(e.actor),
            ledger.field(e.digest), ledger.field(e.row_count::text), ledger.field(e.reason),
            ledger.field(e.occurred_at)
        ))
    limit 1;
    if found then
        raise sqlstate 'TL014' using message = format('event %s does not extend the chain', faulty);
    end if;
    return null;
end $$;

create function ledger.guard_lines() returns trigger
language plpgsql set search_path = pg_catalog, pg_temp set enable_seqscan = off set jit = off as $$
begin
    -- Without the lock, lines could wait uncommitted for a header that another session posts.
    perform ledger.lock_chain(org) from (select distinct org from added order by org) as orgs;
    -- A posted entry has all of its lines, so any other either repeats a key or lies beyond them.
    if exists (
        select from (select org, min(entry_no) as first from added group by org) as span
        cross join lateral (
            select entry_no, line_count from ledger.journal_entries
            where org = span.org and entry_no >= span.first offset 0
        ) as posted
        inner join added as l on l.org = span.org and l.entry_no = posted.entry_no
        where l.line_no > posted.line_count
    ) then
        raise sqlstate 'TL015' using message = 'no line can be added to a posted entry';
    end if;
    return null;
end $$;

create function ledger.guard_entries() returns trigger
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
            when coalesce((
                select status <> 'open' from ledger.fiscal_periods
                where org = e.org and period = to_char(e.entry_date, 'YYYY-MM')
            ), true) then '009 is not dated in an open period'
            when e.entry_no <> 1 and previous.checksum is null then '011 skips a number'
            when e.prev_checksum <> coalesce(previous.checksum, repeat('0', 64))
                then '012 does not follow the previous checksum'
            when e.checksum_version <> 1 or e.checksum <> ledger.digest(concat(
                '1:1', ledger.field(e.org), ledger.field(e.entry_no), ledger.field(e.prev_checksum),
                ledger.field(e.event_no), ledger.field(e.posted_at), ledger.field(e.status),
                ledger.field(e.line_count::text), ledger.field(e.source_type),
                ledger.field(e.source_id), ledger.field(e.entry_set::text),
                ledger.field(e.entry_date), ledger.field(e.reference), ledger.field(e.memo),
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
        from added as e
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
                bool_or(currency = c.base_currency and (
                    rate is distinct from 1 or debit <> debit_base or credit <> credit_base
                )) as bad_rate,
                bool_or(min_scale(debit_base + credit_base) > c.minor_units) as too_fine,
                sum(abs((debit + credit) * rate - debit_base - credit_base)) as drift,
                string_agg(concat(
                    ledger.field(line_no::text), ledger.field(entry_date), ledger.field(account),
                    ledger.field(debit), ledger.field(credit), ledger.field(currency),
                    ledger.field(rate), ledger.field(debit_base), ledger.field(credit_base),
                    ledger.field(party), ledger.field(document), ledger.field(memo),
                    ledger.field(dimensions::text), ledger.field(negated::text),
                    ledger.field(source_row::text)
                ), '' order by line_no) as content
            from ledger.journal_lines where org = e.org and entry_no = e.entry_no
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

create function ledger.guard_periods() returns trigger
language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
    perform ledger.lock_chain(new.org);
    if tg_op = 'UPDATE' and (new.org, new.period) <> (old.org, old.period) then
        raise sqlstate 'TL015' using message = 'only the status of a period can change';
    end if;
    if new.status is distinct from coalesce(
        (
            select case event_type when 'period_locked' then 'closed' else 'open' end
            from ledger.event_stream
            where org = new.org and subject = new.period
                and event_type in ('period_locked', 'period_reopened')
            order by event_no desc limit 1
        ),
        case when ledger.is_open(new.org, (new.period || '-01')::date) then 'open' end
    ) then
        raise sqlstate 'TL009' using
            message = format('%s cannot be %s without its event', new.period, new.status);
    end if;
    return new;
end $$;

create trigger guard after insert on ledger.event_stream referencing new table as added
for each statement execute function ledger.guard_events();
create trigger guard after insert on ledger.journal_lines referencing new table as added
for each statement execute function ledger.guard_lines();
create trigger guard after insert on ledger.journal_entries referencing new table as added
for each statement execute function ledger.guard_entries();
create trigger guard before insert or update on ledger.fiscal_periods
for each row execute function ledger.guard_periods();
create trigger append_only before delete or truncate on ledger.fiscal_periods
for each statement execute function ledger.refuse_change();
