"""The close pack, as an asset with a job of its own."""

from urllib.parse import quote

import dagster as dg
from dagster import AssetExecutionContext
from pydantic import Field

from orchestration import language
from orchestration.base.environment import home
from orchestration.close.pack import close_and_pack
from orchestration.custody import signing
from orchestration.database import open_database
from orchestration.pipelines.partitions import COMPANY_MONTHS, company_and_month
from orchestration.pipelines.register import findings_register
from orchestration.sweep import Sweep, scope_of


class PackConfig(dg.Config):
    language: str = Field("", pattern="^(en|vi|)$", description="en or vi, or else the book's.")


@dg.asset(
    deps=[findings_register], partitions_def=COMPANY_MONTHS, group_name="register", kinds={"excel"}
)
def close_pack(
    context: AssetExecutionContext, config: PackConfig, sweeps: dg.ResourceParam[list[Sweep]]
) -> dg.MaterializeResult[None]:
    """The signed page, workbook and journal extract. It runs its own close, on their snapshot."""
    database = open_database()
    org, month = company_and_month(context.partition_key)
    scope = scope_of(database, org, month)
    # A company's name may hold slashes and dots, and must not lead out of the folder.
    folder = home("packs") / quote(org, safe="").replace(".", "%2E") / month
    with language.speaking(config.language or scope.company.settings.get("language")):
        close = close_and_pack(database, scope, folder, warn=context.log.warning)
    sweeps.append(close)
    return dg.MaterializeResult(
        metadata={
            "verdict": close.verdict.value,
            "folder": dg.MetadataValue.path(folder),
            "public key": signing.public_key(),
        }
    )


pack = dg.define_asset_job(
    "pack", [close_pack], description="Closes a month and writes its pack in TIEOUT_HOME/packs."
)
