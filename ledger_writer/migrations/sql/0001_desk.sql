create schema desk;

create table desk.users (
    name text primary key,
    password_hash text not null,
    language text check (language in ('en', 'vi'))
);
-- The gates take names that differ only in case for one person.
create unique index on desk.users (lower(name));

-- A role may be given before the company exists. Its first import or upload then creates it.
create table desk.roles (
    org text not null,
    name text not null references desk.users on delete cascade,
    role text not null check (role in ('viewer', 'clerk', 'accountant', 'controller')),
    primary key (org, name)
);

create table desk.sessions (
    token_hash text primary key,
    name text not null references desk.users on delete cascade,
    csrf_token text not null,
    expires_at timestamptz not null
);

create table desk.login_attempts (
    name text not null,
    tried_at timestamptz not null default now()
);
