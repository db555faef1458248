create schema intake;
create schema register;

-- `fingerprint` covers the files and the options, and `event_no` is where the import left the
-- book. While both still hold, importing again cannot change anything, and is skipped.
create table intake.imports (
    org text not null references ledger.companies,
    import_no integer not null,
    fingerprint text not null,
    event_no bigint not null,
    imported_by text not null,
    imported_at timestamptz not null default now(),
    primary key (org, import_no)
);

create table intake.source_files (
    org text not null,
    import_no integer not null,
    name text not null,
    sha256 text not null,
    primary key (org, import_no, name, sha256),
    foreign key (org, import_no) references intake.imports
);

-- Vouchers that were read and could not be posted. A later import of their month clears them.
create table intake.unposted_vouchers (
    org text not null,
    intake_id bigint generated always as identity,
    import_no integer not null,
    reference text not null,
    entry_date date not null,
    amount numeric not null,
    cause text not null,
    lines jsonb not null,
    source_file text not null,
    source_row integer not null,
    cleared_by integer,
    primary key (org, intake_id),
    foreign key (org, import_no) references intake.imports,
    foreign key (org, cleared_by) references intake.imports
);

-- Where the source differs from the book in a locked month. A later export that agrees clears it.
-- `book_no` is the entry or record that the book holds, and `source_key` is what a later export
-- knows the source's side by. A side that does not exist has no date.
create table intake.source_drift (
    org text not null,
    drift_id bigint generated always as identity,
    import_no integer not null,
    source_table text not null,
    reference text not null,
    change text not null check (change in ('changed', 'renumbered', 'added', 'deleted')),
    period text not null,
    before text,
    after text,
    amount numeric not null,
    source_file text,
    source_row integer,
    book_no bigint,
    book_date date,
    source_date date,
    source_key jsonb,
    cleared_by integer,
    primary key (org, drift_id),
    foreign key (org, import_no) references intake.imports,
    foreign key (org, cleared_by) references intake.imports
);

-- What a person has said that a column of their exports holds. The newest row of a title counts.
create table intake.column_mappings (
    org text not null,
    import_no integer not null,
    title text not null,
    field text not null,
    primary key (org, import_no, title),
    foreign key (org, import_no) references intake.imports
);
