-- A sweep supplies the rows. Anyone else reads the book from its beginning.
select null::text as settled_document
where false
