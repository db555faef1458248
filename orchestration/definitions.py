"""What Dagster loads, through workspace.yaml."""

import dagster as dg

from orchestration.assets.close import MANIFEST, checks, close
from orchestration.assets.partitions import new_companies
from orchestration.assets.translator import outer_specs

defs = dg.Definitions(
    assets=[checks, *outer_specs(MANIFEST)], jobs=[close], sensors=[new_companies]
)
