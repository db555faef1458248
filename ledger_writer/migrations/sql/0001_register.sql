create table register.sweeps (
    org text not null references ledger.companies,
    sweep_no integer not null,
    period text,
    as_of timestamptz not null,
    event_no bigint not null,
    verdict text not null,
    recorded_at timestamptz not null default now(),
    primary key (org, sweep_no)
);

-- Where each finding stands. `horizon` is the earliest day as of which it was found, and `months`
-- are those in which a rule that looks at one month at a time still finds it.
create table register.findings (
    org text not null references ledger.companies,
    fingerprint text not null,
    rule text not null,
    instance text,
    ref text not null,
    family text not null,
    layer text,
    cause text not null,
    severity text not null,
    amount numeric not null,
    message text not null,
    first_seen timestamptz not null,
    last_seen timestamptz not null,
    seen_count integer not null,
    horizon date not null,
    months text[] not null,
    cleared_at timestamptz,
    lapsed_waiver bigint,
    assignee text,
    task_status text check (task_status in ('open', 'done')),
    notified_severity text,
    notified_amount numeric,
    primary key (org, fingerprint)
);

create table register.history (
    org text not null,
    step_no bigint generated always as identity,
    fingerprint text not null,
    what text not null,
    sweep_no integer,
    severity text,
    amount numeric,
    actor text,
    note text,
    happened_at timestamptz not null default now(),
    primary key (org, fingerprint, step_no),
    foreign key (org, fingerprint) references register.findings
);

create trigger append_only before update or delete or truncate on register.history
for each statement execute function ledger.refuse_change();
create trigger append_only before update or delete or truncate on register.sweeps
for each statement execute function ledger.refuse_change();
create trigger append_only before delete or truncate on register.findings
for each statement execute function ledger.refuse_change();
