"""Derives every asset's group, tags and description from the dbt manifest."""

from collections.abc import Mapping
from typing import Any

import dagster as dg
from dagster_dbt import DagsterDbtTranslator, DbtProject

from orchestration.pipelines.partitions import COMPANY_MONTHS


class Translator(DagsterDbtTranslator):
    def get_group_name(self, dbt_resource_props: Mapping[str, Any]) -> str:
        """A model's folder is its family."""
        if dbt_resource_props["resource_type"] == "seed":
            return "law"
        return str(dbt_resource_props["fqn"][-2])

    def get_tags(self, dbt_resource_props: Mapping[str, Any]) -> Mapping[str, str]:
        meta = dbt_resource_props["config"].get("meta", {})
        tags = {name: meta[name] for name in ("kind", "phase", "layer", "code") if name in meta}
        return tags | ({"family": dbt_resource_props["fqn"][-2]} if tags else {})

    def get_description(self, dbt_resource_props: Mapping[str, Any]) -> str:
        meta = dbt_resource_props["config"].get("meta", {})
        parts = [
            f"**{meta['code']}.**" if "code" in meta else "",
            dbt_resource_props.get("description", ""),
            f"\n\nUsual cause of a break: {meta['usual_cause']}" if "usual_cause" in meta else "",
        ]
        return " ".join(parts).strip()

    def get_asset_check_spec(
        self,
        asset_spec: dg.AssetSpec,
        manifest: Mapping[str, Any],
        unique_id: str,
        project: DbtProject | None,
    ) -> dg.AssetCheckSpec | None:
        spec = super().get_asset_check_spec(asset_spec, manifest, unique_id, project)
        test = manifest["nodes"][unique_id]
        name = test.get("test_metadata", {}).get("name", test["name"])
        # A key test is about our SQL, and says nothing about the book.
        if spec is None or name == "one_row_per":
            return None
        # Not blocking: a break fails its check, and the run goes on to the others.
        return dg.AssetCheckSpec(
            name=name,
            asset=spec.asset_key,
            description=asset_spec.description,
            metadata=spec.metadata,
            partitions_def=COMPANY_MONTHS,
        )


def outer_specs(manifest: Mapping[str, Any]) -> list[dg.AssetSpec]:
    """The tables that the checks read, and the explainable balances, which are dbt exposures."""
    translator = Translator()
    sources = [
        dg.AssetSpec(
            translator.get_asset_key(source),
            group_name=source["source_name"],
            description=source["description"] or source["source_description"],
            kinds={"postgres"},
        )
        for source in manifest["sources"].values()
    ]
    exposures = []
    for exposure in manifest["exposures"].values():
        [model] = (manifest["nodes"][name] for name in exposure["depends_on"]["nodes"])
        exposures.append(
            dg.AssetSpec(
                ["balances", exposure["name"]],
                deps=[translator.get_asset_key(model)],
                group_name="balances",
                description=translator.get_description(model),
                tags={"exposure": exposure["label"]},
            )
        )
    return sources + exposures
