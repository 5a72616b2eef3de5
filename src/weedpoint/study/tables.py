"""A study's figures for other programs: its JSON and its CSV tables."""

import math
from dataclasses import asdict
from typing import Any

from weedpoint.study.findings import Findings


def json_and_tables(
    findings: Findings, costs: list[dict[str, float]]
) -> tuple[dict[str, Any], dict[str, list[dict[str, Any]]]]:
    study = findings.study
    names = [
        {"variant": v.name} | {f"factor {k}": level for k, level in v.levels.items()} for v in study.variants
    ]
    variants: list[dict[str, Any]] = [{**name, **cost} for name, cost in zip(names, costs, strict=True)]
    for key, finding in findings.each.items():
        for row, *figures, marks in zip(variants, finding.means, finding.sds, finding.letters, strict=True):
            mean, sd = (None if math.isnan(figure) else round(float(figure), 6) for figure in figures)
            row |= {key: mean, f"{key}_sd": sd, f"{key}_letters": marks}
    replicates = [
        {**name, findings.replicate: number, **measures}
        for number, row in enumerate(findings.rows)
        for name, measures in zip(names, row, strict=True)
    ]
    anovas = {key: finding.anova for key, finding in findings.each.items() if finding.anova}
    terms = [
        {"measure": key, **asdict(term), "error_df": anova.error_df}
        for key, anova in anovas.items()
        for term in (anova.overall, *anova.terms)
    ]
    tables = {"variants": variants, "replicates": replicates, "anova": terms}
    summary = {"version": 1, "title": study.file.title, "verdict": findings.verdict()}
    summary |= {"budget": study.budget.model_dump(), **tables}
    return summary | {"anova": {key: asdict(anova) for key, anova in anovas.items()}}, tables
