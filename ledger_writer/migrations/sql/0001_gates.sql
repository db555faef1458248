-- The second path for the human gates: a document moves on only with the approval that it needs.

create schema checkpoints;

create index on intake.documents (org, group_key);
create index on intake.documents (org, file_sha256);

create function intake.content_hash(document intake.documents) returns text language sql stable
return ledger.digest(jsonb_build_array(document.doc_type, document.content)::text);

create function intake.same_person(one text, other text) returns boolean language sql immutable
return lower(normalize(trim(one))) = lower(normalize(trim(other)));

create function intake.guard_approvals() returns trigger
language plpgsql security definer set search_path = pg_catalog, pg_temp as $$
declare
    document intake.documents;
begin
    select * into document from intake.documents where org = new.org and intake_id = new.intake_id;
    if not found or new.actor_kind <> 'human' then
        raise sqlstate 'TL018' using message = 'only a person decides, and only on a staged document';
    elsif new.decision = 'approved' and (
        intake.same_person(new.actor, document.made_by)
        or new.gate = 'posting' and exists (
            select from ledger.approvals
            where org = new.org and intake_id = new.intake_id and gate = 'intake'
                and decision = 'approved' and intake.same_person(actor, new.actor)
        )
    ) then
        raise sqlstate 'TL018' using message = 'the maker cannot be the checker';
    elsif new.content_hash <> intake.content_hash(document) then
        raise sqlstate 'TL018' using message = 'the document is not the one that was shown';
    end if;
    return new;
end $$;

create function intake.guard_documents() returns trigger
language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
    needed text := case
        when new.status in ('posted', 'recorded') then 'posting'
        -- The Accountant's adjustments have no document to review, only their entry.
        when new.status = 'active' and not (new.doc_type = 'adjusting_entry' and new.made_by = 'accountant')
            then 'intake'
    end;
begin
    if tg_op = 'UPDATE' and (
        old.status in ('posted', 'recorded', 'rejected')
        or (old.org, old.made_by) <> (new.org, new.made_by)
        or (needed = 'posting' and old.status <> 'active')
    ) then
        raise sqlstate 'TL018' using message = format('intake %s cannot change so', old.intake_id);
    elsif needed is not null and not exists (
        select from ledger.approvals
        where org = new.org and intake_id = new.intake_id and gate = needed
            and decision = 'approved' and content_hash = intake.content_hash(new)
    ) then
        raise sqlstate 'TL018' using
            message = format('intake %s has no %s approval for this content', new.intake_id, needed);
    end if;
    new.updated_at := now();
    return new;
end $$;

create trigger gate before insert on ledger.approvals
for each row execute function intake.guard_approvals();
create trigger gate before insert or update on intake.documents
for each row execute function intake.guard_documents();
