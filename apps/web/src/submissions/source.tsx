import type { Problem, SourceLocation } from "@clanmelee/engine";
import { Card, Empty } from "@clanmelee/view-kit";
import { useEffect, useMemo, useRef, type ReactNode } from "react";
import { useSource } from "../api/reads.ts";
import { highlight } from "./highlight.tsx";

interface Props {
  submission: string;
  problems: Problem[];
  /** Where the reader has asked to look. */
  place: Partial<SourceLocation> | undefined;
  onLocate: (place: Partial<SourceLocation>) => void;
}

const worstOf = (problems: Problem[] = []): Problem["severity"] | undefined =>
  (problems.find(({ severity }) => severity === "error") ?? problems[0])?.severity;

export function Source({ submission, problems, place, onLocate }: Props): ReactNode {
  const { files, entry } = useSource(submission);
  const wanted = place?.file ?? problems.find((problem) => problem.file)?.file ?? entry;
  const file = files.find(({ path }) => path === wanted) ?? files[0];
  const lines = useMemo(() => highlight(file?.text ?? ""), [file]);
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    if (place?.line) list.current?.children[place.line - 1]?.scrollIntoView({ block: "center" });
  }, [place]);
  if (!file) return <Empty title="No source could be read">The check report says why.</Empty>;

  const byLine = Map.groupBy(
    problems.filter((problem) => problem.file === file.path),
    ({ line }) => line,
  );
  const chooser = (
    <select aria-label="File" value={file.path} onChange={(event) => onLocate({ file: event.target.value })}>
      {files.map(({ path }) => (
        <option key={path}>{path}</option>
      ))}
    </select>
  );
  return (
    <Card title="Source" aside={chooser}>
      <ol ref={list} className="source" aria-label={file.path}>
        {lines.map((code, index) => (
          <li key={index} data-marked={worstOf(byLine.get(index + 1))}>
            <code>{code}</code>
            {byLine.get(index + 1)?.map(({ severity, message }, at) => (
              <p key={at} className={severity}>
                <b>{severity}:</b> {message.split("\n")[0]}
              </p>
            ))}
          </li>
        ))}
      </ol>
    </Card>
  );
}
