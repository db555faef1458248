select party, name, book from {{ current_rows('group_members') }} as members
