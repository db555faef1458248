{{ rail_lines(direction=-1) }}
