{% set named = 'select book from ' ~ ref('stg_group_members') %}

-- Naming a book is not enough to read it: that book must name this one too.
select ours.party, ours.book, theirs.party as our_code
from {{ ref('stg_group_members') }} as ours
inner join {{ rows_of_books('group_members', named) }} as theirs on ours.book = theirs.org
where {{ in_scope('theirs.book') }} and ours.book <> theirs.book
