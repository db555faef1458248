-- Invariant 13: no line is committed without its header. A foreign key looked up and locked that
-- header once for every line. Entry numbers have no gaps, so one count serves a whole statement.
alter table ledger.journal_lines drop constraint journal_lines_org_entry_no_fkey;

create function ledger.has_headers(company text, first bigint, last bigint) returns boolean
language plpgsql set search_path = pg_catalog, pg_temp set enable_seqscan = off set enable_sort = off
set jit = off set plan_cache_mode = force_generic_plan as $$
begin
    return last::numeric - first + 1 = (
        select count(*) from (
            select from ledger.journal_entries
            where org = company and entry_no between first and last order by entry_no offset 0
        ) as headers
    );
end $$;

-- Only a row's trigger can be deferred. It fires though its row is gone, so this stays empty.
create table intake.awaited_headers (
    org text not null,
    first_no bigint not null,
    last_no bigint not null
);

create function ledger.guard_headers() returns trigger
language plpgsql set search_path = pg_catalog, pg_temp as $$
begin
    if not ledger.has_headers(new.org, new.first_no, new.last_no) then
        raise foreign_key_violation using
            message = 'lines cannot be committed without their header',
            constraint = 'invariant_13_header';
    end if;
    return null;
end $$;

create constraint trigger invariant_13_header after insert on intake.awaited_headers
deferrable initially deferred for each row execute function ledger.guard_headers();

create function ledger.await_headers() returns trigger language plpgsql
set search_path = pg_catalog, pg_temp set enable_seqscan = off set jit = off as $$
declare
    span record;
    written tid;
begin
    for span in select org, min(entry_no) as first, max(entry_no) as last from added group by org loop
        if not ledger.has_headers(span.org, span.first, span.last) then
            insert into intake.awaited_headers values (span.org, span.first, span.last)
            returning ctid into written;
            delete from intake.awaited_headers where ctid = written;
        end if;
    end loop;
    return null;
end $$;

create trigger guard_headers after insert on ledger.journal_lines referencing new table as added
for each statement execute function ledger.await_headers();
