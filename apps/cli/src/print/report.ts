import { styleText } from "node:util";
import {
  FAULT_LABELS,
  type CheckReport,
  type FaultKind,
  type Mark,
  type Problem,
  type SourceLocation,
} from "@clanmelee/engine";
import { counted, indent, printable } from "./text.ts";

export const formatPlace = ({ file, line }: Partial<SourceLocation>): string =>
  file === undefined ? "" : ` at ${file}${line === undefined ? "" : `:${line}`}`;

function formatProblem(problem: Problem): string {
  const severity = styleText(problem.severity === "error" ? "red" : "yellow", problem.severity);
  const label = Object.hasOwn(FAULT_LABELS, problem.kind) ? FAULT_LABELS[problem.kind as FaultKind] : problem.kind;
  return `${severity}${printable(` (${label})${formatPlace(problem)}\n${indent(problem.message)}`)}`;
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
