select name, value from {{ current_rows('settings') }} as settings
where value is not null
