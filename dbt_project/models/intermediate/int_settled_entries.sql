-- A sweep supplies the rows. Anyone else reads the book from its beginning.
select null::bigint as settled_entry
where false
