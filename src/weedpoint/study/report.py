"""A finished study as one page, with its JSON and CSV."""

import math
from collections.abc import Callable, Sequence

import numpy as np
from matplotlib.axes import Axes

from weedpoint.measure.report import Report, Result
from weedpoint.study.exhibits import exhibits
from weedpoint.study.findings import Finding, Findings, p_text
from weedpoint.study.grid import Grid
from weedpoint.study.run import MODEL, Outcome
from weedpoint.study.tables import json_and_tables

LEAST_AXIS = 0.2
Table = tuple[list[str], list[list[str]]]


def write_report(grid: Grid) -> tuple[Result, Findings]:
    study, count = grid.study, len(grid.study.variants)
    flat = [outcome for run in grid.runs if (outcome := grid.outcome(run))]
    assert len(flat) == len(grid.runs)
    outcomes = [flat[start : start + count] for start in range(0, len(flat), count)]
    findings = Findings(study, outcomes)
    photo = sorted(grid.photos.measured, key=lambda p: len(p.plants))[len(grid.photos.measured) * 3 // 4]
    costs, strips = exhibits([grid.out / run.place / MODEL for run in grid.runs[:count]], photo)

    report = Report(study.file.title)
    for line in findings.verdict():
        report.notice(line)
    if study.file.about:
        report.text(study.file.about)
    report.text(_method(grid, findings))
    report.table(*means_table(findings))
    first = next(iter(findings.each.values()))
    report.plot(f"Each {findings.replicate}, and the mean as a bar.", _dots(first))
    report.heading("Costs")
    report.text(
        "Of the first seed's model. FLOPs are for 640 x 640 px of the network's input, with a multiply and "
        "an add as two. Size is that of the float ONNX. Latency runs from a frame of "
        f"{photo.width} x {photo.height} to its plants, in float on the CPU that wrote this page: "
        "the best of several laps, taken by turns. If the median is far above it, the machine was busy; "
        "the same command times again."
    )
    report.table(
        ["Variant", "Parameters, M", "GFLOPs", "Size, MB", "Latency, ms", "Median lap, ms"],
        [
            [
                name,
                f"{c['parameters'] / 1e6:.2f}",
                *(f"{c[k]:.1f}" for k in ("gflops", "size_mb", "latency_ms", "median_ms")),
            ]
            for name, c in zip(_names(findings), costs, strict=True)
        ],
    )
    _analysis(report, findings)
    report.heading("Precision and recall")
    shapes = [shape for shape in ("box", "mask") if any(shape in outcome.curves for outcome in flat)]
    report.plot(
        "At IoU 0.5, as means over classes and seeds. Lines carry their variant's number.",
        *(_curves(outcomes, shape) for shape in shapes),
    )
    report.heading("Feature heat maps")
    report.text(
        f"The mean size of the neck's features on {photo.path.name}, for the first seed. Bright is large. "
        "Each map has its own scale."
    )
    for name, strip in zip(_names(findings), strips, strict=True):
        report.picture(name, strip)
    return report.write(grid.out, *json_and_tables(findings, costs)), findings


def means_table(findings: Findings) -> Table:
    def cells(finding: Finding) -> list[str]:
        return [
            "-"
            if math.isnan(mean)
            else f"{mean:.3f}{'' if math.isnan(sd) else f' ± {sd:.3f}'} {marks}".strip()
            for mean, sd, marks in zip(finding.means, finding.sds, finding.letters, strict=True)
        ]

    columns = [_names(findings), *map(cells, findings.each.values())]
    header = ["Variant", *(finding.measure.title for finding in findings.each.values())]
    return header, [list(row) for row in zip(*columns, strict=True)]


def _names(findings: Findings) -> list[str]:
    return [f"{number}. {variant.name}" for number, variant in enumerate(findings.study.variants, 1)]


def _method(grid: Grid, findings: Findings) -> str:
    photos, dataset, count = grid.photos, grid.photos.dataset, len(findings.rows)
    tuned = "These also chose the thresholds, which flatters figures at a threshold a little"
    if photos.test:
        tuned = f"Thresholds were chosen on {len(photos.tuning)} others"
    text = (
        f"Each model trained for {grid.study.budget.steps:,} steps on up to {len(photos.train)} photos of "
        f"{(dataset.archive or dataset.root).resolve().name}, and was measured on {len(photos.measured)}. "
        f"{tuned}. "
    )
    if count > 1:
        text += f"Figures are the mean ± sd of {count} {findings.replicate}s. "
    if any(finding.measure.section == "own" for finding in findings.each.values()):
        text += "A figure that names no shape is of masks for a model that has them, else of boxes. "
    if any(finding.letters[0] for finding in findings.each.values()):
        text += (
            "In a column, means that share a letter do not differ by Fisher's protected LSD at 0.05, "
            "and a is best. A column without letters shows no difference. "
        )
    return text + "Variants stand in the order of the study's file."


def _analysis(report: Report, findings: Findings) -> None:
    anovas = {f.measure.title: f.anova for f in findings.each.values() if f.anova}
    if not anovas:
        return
    report.heading("Factorial ANOVA")
    some = next(iter(anovas.values()))
    report.text(
        f"The {findings.replicate}s are blocks, and leave {some.error_df} degrees of freedom for error. "
        "Cells give F and p. Among many terms and measures, one in twenty is under 0.05 by chance."
    )
    tests = [[a.overall, *a.terms] if len(a.terms) > 1 else a.terms for a in anovas.values()]
    rows = [
        [terms[0].name, terms[0].df, *(f"{term.f:.2f}, p {p_text(term.p)}" for term in terms)]
        for terms in zip(*tests, strict=True)
    ]
    rows.append(["LSD between variants", "", *(f"{anova.cells.lsd:.3f}" for anova in anovas.values())])
    report.table(["Term", "df", *anovas], rows)
    if len(findings.study.factors) == 1:
        return
    report.text(
        "The mean of each level over the other factors. Letters need a significant test both of all "
        "variants and of that factor. Where an interaction is significant too, read the variants instead."
    )
    rows = []
    for factor, levels in findings.study.factors.items():
        compared = [anova.factors[factor] for anova in anovas.values()]
        for n, level in enumerate(levels):
            means = [f"{c.means[n]:.3f} {c.letters[n] if c.letters else ''}" for c in compared]
            rows.append([f"{factor}: {level}", *means])
    report.table(["Level", *anovas], rows)


def _dots(finding: Finding) -> Callable[[Axes], None]:
    def draw(axes: Axes) -> None:
        numbers = np.arange(len(finding.means)) + 1
        axes.plot(numbers, finding.values.T, "oC0", alpha=0.6)
        axes.hlines(finding.means, numbers - 0.3, numbers + 0.3, "black")
        axes.set(xlabel="Variant", ylabel=finding.measure.title, xticks=numbers[:: len(numbers) // 17 + 1])
        axes.locator_params(axis="y", nbins=5)
        low, high = axes.get_ylim()  # a tight axis would make noise look like a difference
        low = max(min(low, (low + high - LEAST_AXIS) / 2), -0.005)
        axes.set_ylim(low, max(high, low + LEAST_AXIS))

    return draw


def _curves(outcomes: Sequence[Sequence[Outcome]], shape: str) -> Callable[[Axes], None]:
    def draw(axes: Axes) -> None:
        recall = np.linspace(0, 1, 101)
        for n, seeds in enumerate(zip(*outcomes, strict=True)):
            if any(shape in outcome.curves for outcome in seeds):
                curve = np.mean([outcome.curves.get(shape, 0 * recall) for outcome in seeds], axis=0)
                style = ("-", "--", ":", "-.", (0, (5, 5)))[n // 10]
                axes.plot(recall, curve, color=f"C{n % 10}", linestyle=style, label=str(n + 1))
        axes.set(xlabel=f"{shape} recall", ylabel=f"{shape} precision", xlim=(0, 1), ylim=(0, 1.02))
        axes.legend(ncols=len(outcomes[0]) // 9 + 1, fontsize=8)

    return draw
