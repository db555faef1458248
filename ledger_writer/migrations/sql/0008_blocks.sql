-- A block of an export that was found equal to the entries or records in `numbers`. It only saves
-- work, so any row can be deleted. `summary` stands in for reading the block, whose bytes gave
-- `summary_key`. The type json keeps the order of keys.
create table intake.matched_blocks (
    org text not null references ledger.companies,
    source_table text not null,
    digest text not null,
    release text not null,
    numbers int8multirange not null,
    stamp text not null,
    adjustments json not null,
    summary_key text,
    summary json,
    primary key (org, source_table, digest)
);

-- Changes when any of these entries or records is reversed, retired, edited, removed or restored:
-- every version of a row has the xmin of the transaction that wrote it. Statistics may predate the
-- rows, so each scan asks for an order that only the right index has.
create function intake.stamp_of(company text, source_table text, numbers int8multirange)
returns text language plpgsql stable
set enable_seqscan = off set enable_sort = off set enable_bitmapscan = off set jit = off as $$
declare
    part record;
    own text;
    stamp text := '';
begin
    for part in
        select name, number, filter from (values
            (true, 'journal_entries', 'entry_no', ''),
            (true, 'journal_lines', 'entry_no', ''),
            (true, 'journal_entries', 'reverses', ''),
            (false, source_table, 'record_no', ''),
            (false, 'retirements', 'retired_no', 'and kind = $3')
        ) as parts (is_journal, name, number, filter)
        where is_journal = (source_table = 'journal')
    loop
        execute format(
            -- The sum of the xmins. Going by their ages is twice as fast as a cast through text.
            'select concat(count(*), '':'', count(*) * age(''3''::xid) - sum(age(writer))) '
            'from unnest($2) as span, '
            'lateral (select xmin as writer from ledger.%1$I where org = $1 %3$s '
            'and %2$I >= lower(span) and %2$I < upper(span) order by %2$I offset 0) as found',
            part.name, part.number, part.filter
        ) into own using company, numbers, source_table;
        stamp := stamp || own || ' ';
    end loop;
    return stamp;
end $$;
