import type { WorkFile } from "@clanmelee/client";
import { Card, Empty } from "@clanmelee/view-kit";
import { useSuspenseQuery } from "@tanstack/react-query";
import { useMemo, useState, type ReactNode } from "react";
import { useAnswer } from "../api/cache.ts";
import { api } from "../api/client.ts";
import { highlight } from "../submissions/highlight.tsx";
import { WhenLoaded } from "../ui/when-loaded.tsx";

const CODE = /\.[cm]?[jt]s$/i;
const MAX_LINES = 5000;
const GROUPS = ["Source", "Unit tests", "Diagrams and documents", "Git log", "Other files"] as const;

function groupOf({ path, kind }: WorkFile): (typeof GROUPS)[number] {
  if (path === "git-log.txt") return "Git log";
  if (/\.(config|d)\.\w+$|(^|\/)vendor\//.test(path)) return "Other files";
  if (CODE.test(path)) return /(^|[/._-])(tests?|specs?)[/._]/i.test(path) ? "Unit tests" : "Source";
  return kind === "image" || /uml|\.(pdf|md|mmd|drawio|docx)$/i.test(path) ? "Diagrams and documents" : "Other files";
}

function Text({ submission, path }: { submission: string; path: string }): ReactNode {
  const { data: text } = useSuspenseQuery({
    queryKey: ["work file", submission, path],
    async queryFn() {
      const file = await api.download("get", "/api/submissions/{id}/work/file", {
        path: { id: submission },
        query: { path },
      });
      return (await file.text()).replaceAll(/\r\n?/g, "\n");
    },
    staleTime: "static",
  });
  const lines = useMemo(() => (CODE.test(path) ? highlight(text) : text.split("\n")), [path, text]);
  return (
    <>
      <ol className="source" aria-label={path}>
        {lines.slice(0, MAX_LINES).map((code, index) => (
          <li key={index}>
            <code>{code}</code>
          </li>
        ))}
      </ol>
      {lines.length > MAX_LINES && <p className="notice">Download the file to read the rest.</p>}
    </>
  );
}

export function WorkReader({ submission }: { submission: string }): ReactNode {
  const grouped = Map.groupBy(useAnswer("/api/submissions/{id}/work", { path: { id: submission } }), groupOf);
  const [chosen, choose] = useState<WorkFile>();
  const { path, kind } = chosen ?? GROUPS.flatMap((group) => grouped.get(group) ?? [])[0]!;
  const url = api.url("/api/submissions/{id}/work/file", { path: { id: submission }, query: { path } });
  return (
    <Card
      title="Files"
      aside={
        <a href={url} download>
          Download this file
        </a>
      }
    >
      <dl className="files">
        {GROUPS.map((group) => (
          <div key={group}>
            <dt>{group}</dt>
            <dd>
              {grouped.get(group)?.map((file) => (
                <button key={file.path} className="link" aria-current={file.path === path} onClick={() => choose(file)}>
                  {file.path}
                </button>
              )) ?? <span className="muted">none</span>}
            </dd>
          </div>
        ))}
      </dl>
      {kind === "image" && <img className="diagram" src={url} alt={`The student's picture ${path}`} />}
      {kind === "other" && <Empty title="This file cannot be shown here">Download it to read it.</Empty>}
      {kind === "text" && (
        <WhenLoaded>
          <Text submission={submission} path={path} />
        </WhenLoaded>
      )}
    </Card>
  );
}
