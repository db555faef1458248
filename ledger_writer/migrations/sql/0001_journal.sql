create table ledger.companies (
    org text primary key,
    base_currency text not null check (base_currency ~ '^[A-Z]{3}$'),
    minor_units smallint not null check (minor_units between 0 and 4)
);

create table ledger.fiscal_periods (
    org text not null references ledger.companies,
    period text not null check (period ~ '^[0-9]{4}-(0[1-9]|1[0-2])$'),
    status text not null check (status in ('open', 'closed')),
    primary key (org, period)
);

create table ledger.event_stream (
    checksum_version smallint not null,
    org text not null,
    event_no bigint not null,
    prev_checksum text collate "C" not null,
    event_type text not null,
    subject text not null,
    actor text not null,
    digest text,
    row_count integer,
    reason text,
    occurred_at timestamptz not null,
    checksum text collate "C" not null,
    primary key (org, event_no),
    -- The checksum leads, or the planner may pick this index to find a company's rows.
    unique (prev_checksum, org)
);
create index on ledger.event_stream (org, event_type, subject)
where event_type <> 'entry_posted';

create table ledger.journal_entries (
    checksum_version smallint not null,
    org text not null,
    entry_no bigint not null,
    prev_checksum text collate "C" not null,
    event_no bigint not null,
    posted_at timestamptz not null,
    status text not null constraint invariant_13_posted check (status = 'posted'),
    line_count integer not null constraint invariant_1_two_lines check (line_count >= 2),
    source_type text not null,
    source_id text not null,
    entry_set integer not null,
    entry_date date not null,
    reference text not null,
    memo text,
    journal text,
    voucher_type text,
    document_date date,
    entered_at timestamptz,
    posted_by text not null,
    reverses bigint,
    source_file text,
    source_sha256 text,
    source_row integer,
    checksum text collate "C" not null,
    constraint invariant_11_one_number primary key (org, entry_no),
    constraint invariant_10_one_source unique (source_id, org, source_type, entry_set),
    constraint invariant_16_one_successor unique (prev_checksum, org)
);
create index on ledger.journal_entries (entry_date, org);
create unique index reversed_once on ledger.journal_entries (org, reverses)
where reverses is not null;

create table ledger.journal_lines (
    org text not null,
    entry_no bigint not null,
    line_no integer not null check (line_no >= 1),
    entry_date date not null,
    account text not null,
    debit numeric not null,
    credit numeric not null,
    currency text not null,
    rate numeric,
    debit_base numeric not null,
    credit_base numeric not null,
    party text,
    document text,
    memo text,
    dimensions jsonb,
    negated boolean not null,
    source_row integer,
    primary key (org, entry_no, line_no),
    -- Deferred, because lines are written before the header that vouches for them.
    foreign key (org, entry_no) references ledger.journal_entries
    deferrable initially deferred,
    constraint invariant_2_one_side check (
        (debit_base = 0) <> (credit_base = 0)
        and (debit = 0 or credit_base = 0) and (credit = 0 or debit_base = 0)
    ),
    -- NaN sorts above every number, so the upper bound refuses it too.
    constraint invariant_3_amounts check (
        least(debit, credit, debit_base, credit_base) >= 0
        and greatest(debit, credit, debit_base, credit_base) < 1e18
    ),
    constraint invariant_6_rate check (
        length(currency) = 3
        and coalesce(rate > 0 and rate < 'infinity', debit = 0 and credit = 0)
    )
);
create index on ledger.journal_lines (account, org);

create function ledger.refuse_change() returns trigger language plpgsql as $$
begin
    raise sqlstate 'TL015' using message = format(
        '%s of %s.%s refused: the book is append-only', tg_op, tg_table_schema, tg_table_name
    );
end $$;

create function ledger.lock_chain(company text) returns void language plpgsql as $$
begin
    if current_setting('transaction_isolation') <> 'read committed' then
        raise sqlstate 'TL016' using message = 'the book is written under READ COMMITTED only';
    end if;
    perform pg_advisory_xact_lock(hashtextextended('tieout chain ' || company, 0));
end $$;

create function ledger.is_open(company text, day date) returns boolean language sql stable
return coalesce(
    (
        select status = 'open' from ledger.fiscal_periods
        where org = company and period = to_char(day, 'YYYY-MM')
    ),
    not exists (
        select from ledger.fiscal_periods
        where org = company and period > to_char(day, 'YYYY-MM') and status = 'closed'
    )
);

-- Raises, so that a check with no company in scope fails instead of passing on no rows.
create function ledger.scoped_org() returns text language plpgsql stable as $$
declare
    company text := coalesce(current_setting('tieout.org', true), '');
begin
    if not exists (select from ledger.companies where org = company) then
        raise 'tieout.org is "%", which is no company', company;
    end if;
    return company;
end $$;

-- Only a table's owner may analyse it, and stale statistics stall the checks.
create function ledger.refresh_statistics(only_tables text[] default null) returns void
language plpgsql security definer set search_path = pg_catalog, pg_temp as $$
declare
    name text;
begin
    for name in
        select tablename from pg_tables
        where schemaname = 'ledger' and coalesce(tablename = any(only_tables), true) order by 1
    loop
        execute format('analyze ledger.%I', name);
    end loop;
end $$;
revoke all on function ledger.refresh_statistics from public;
