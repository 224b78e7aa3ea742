import { Fragment, type ReactNode } from "react";
import { useAnswer } from "../api/cache.ts";
import { api } from "../api/client.ts";
import { Heading } from "../ui/heading.tsx";
import "./manual.css";
import { outline, type Schema } from "./outline.ts";

interface Message {
  content?: Record<string, { schema: Schema }>;
}

interface Operation {
  summary: string;
  description: string;
  requestBody?: Message;
  responses: Record<string, Message>;
}

function Messages({ operation: { requestBody = {}, responses } }: { operation: Operation }): ReactNode {
  const answers = Object.entries(responses).filter(([status]) => status !== "default");
  const messages: [string, Message][] = [
    ["Send", requestBody],
    ...answers.map(([status, answer]): [string, Message] => [`Answer ${status}`, answer]),
  ];
  return messages.flatMap(([label, { content = {} }]) =>
    Object.entries(content).map(([type, { schema }]) => (
      <Fragment key={label + type}>
        <p>
          <b>{label}</b> <span className="muted">{type}</span>
        </p>
        <pre>{outline(schema)}</pre>
      </Fragment>
    )),
  );
}

export default function ReferencePage(): ReactNode {
  const { paths } = useAnswer("/api/openapi.json") as { paths: Record<string, Record<string, Operation>> };
  return (
    <article className="card manual">
      <Heading title="The HTTP API">
        <a className="button" href={api.url("/api/openapi.json")}>
          OpenAPI document
        </a>
      </Heading>
      <p>
        Send the token from logging in as <code>Authorization: Bearer &lt;token&gt;</code>. An error's{" "}
        <code>detail</code> names its cause.
      </p>
      <ul className="list">
        {Object.keys(paths)
          .sort()
          .flatMap((path) =>
            Object.entries(paths[path]!).map(([method, operation]) => (
              <li key={method + path}>
                <details>
                  <summary>
                    <span className={method === "get" ? "tag good" : "tag gold"}>{method.toUpperCase()}</span>{" "}
                    <code>{path}</code> <span className="muted">{operation.summary}</span>
                  </summary>
                  <p>{operation.description}</p>
                  <Messages operation={operation} />
                </details>
              </li>
            )),
          )}
      </ul>
    </article>
  );
}
