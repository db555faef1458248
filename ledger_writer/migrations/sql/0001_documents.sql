-- Documents on their way to the book. Rows with one `group_key` are versions of one document.
-- `result_entry_id` has no foreign key: the orphan family checks it, as it must after a restore.
create table intake.documents (
    org text not null references ledger.companies,
    intake_id bigint generated always as identity,
    status text not null check (status in (
        'received', 'classified', 'pending', 'flagged', 'failed', 'active', 'rejected', 'posted',
        'recorded'
    )),
    doc_type text,
    source_ref text,
    group_key text,
    supersedes bigint,
    cites text[] not null default '{}',
    party text,
    doc_date date,
    amount numeric,
    is_postable boolean not null default false,
    content jsonb not null default '{}',
    backend text,
    file_name text,
    file_sha256 text,
    made_by text not null,
    reason text,
    result_entry_id bigint,
    created_at timestamptz not null default now(),
    updated_at timestamptz not null default now(),
    primary key (org, intake_id),
    foreign key (org, supersedes) references intake.documents
);
