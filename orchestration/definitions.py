"""What Dagster loads, through workspace.yaml."""

import dagster as dg

from orchestration.pipelines import eval_board
from orchestration.pipelines.close import MANIFEST, checks
from orchestration.pipelines.intake import approvals, bookkeeper, clerk, inbox
from orchestration.pipelines.jobs import close, nightly, nightly_sweep
from orchestration.pipelines.pack import close_pack, pack
from orchestration.pipelines.partitions import new_companies
from orchestration.pipelines.register import findings_register
from orchestration.pipelines.translator import outer_specs
from orchestration.pipelines.verdict import sweeps_of_this_run

defs = dg.Definitions(
    assets=[checks, findings_register, close_pack, *outer_specs(MANIFEST)],
    jobs=[close, pack, nightly_sweep, clerk, bookkeeper],
    schedules=[nightly],
    sensors=[new_companies, inbox, approvals],
    resources={"sweeps": sweeps_of_this_run},
    executor=dg.in_process_executor,
)
if eval_board.IS_AVAILABLE:
    defs = dg.Definitions.merge(
        defs, dg.Definitions(assets=[eval_board.eval_board], schedules=[eval_board.nightly_evals])
    )
