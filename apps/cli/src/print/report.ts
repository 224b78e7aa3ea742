import { styleText } from "node:util";
import type { CheckReport, Mark, Problem } from "@clanmelee/engine";
import { labelOf } from "@clanmelee/engine/wording";
import { formatPlace } from "@clanmelee/messages";
import { counted, indent, printable } from "./text.ts";

function formatProblem(problem: Problem): string {
  const severity = styleText(problem.severity === "error" ? "red" : "yellow", problem.severity);
  return `${severity}${printable(` (${labelOf(problem.kind)})${formatPlace(problem)}\n${indent(problem.message)}`)}`;
}

function formatMark({ points, outOf, parts }: Mark): string {
  const lines = parts.map((part) => `${part.points} of ${part.outOf}: ${part.title}`);
  return printable(`Likely correctness mark: ${points} of ${outOf}\n${indent(lines.join("\n"))}`);
}

export function formatReport(report: CheckReport): string {
  const errors = report.problems.filter((problem) => problem.severity === "error").length;
  const warnings = report.problems.length - errors;
  const sections = [
    report.output && printable(`Console output\n${indent(report.output)}`),
    report.kinds.length > 0 && printable(`Kinds found\n${indent(report.kinds.join("\n"))}`),
    ...report.problems.map(formatProblem),
    formatMark(report.mark),
    styleText(
      report.ok ? "green" : "red",
      `${report.ok ? "Passed" : "Failed"}: ${counted(errors, "error")}, ${counted(warnings, "warning")}.`,
    ),
  ];
  return sections.filter(Boolean).join("\n\n");
}
