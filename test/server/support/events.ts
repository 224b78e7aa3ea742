import type { AnswerOf, EvaluationEvent } from "@clanmelee/client";
import type { Caller } from "./caller.ts";

/** Gathers a stream's events as they come. `ended` resolves when the server ends the stream, and `close` rejects it. */
async function gatherEvents<Event>(caller: Caller, path: string) {
  const response = await caller.send("GET", path, undefined, { accept: "text/event-stream" });
  if (response.headers.get("content-type") !== "text/event-stream") throw new Error(await response.text());
  let text = "";
  const gather = new WritableStream<string>({ write: (chunk) => void (text += chunk) });
  const closing = new AbortController();
  return {
    close: () => closing.abort(),
    ended: response.body!.pipeThrough(new TextDecoderStream()).pipeTo(gather, { signal: closing.signal }),
    events: (): Event[] => Array.from(text.matchAll(/^data: (.*)\n\n/gm), ([, data]) => JSON.parse(data!)),
  };
}

export const listen = (caller: Caller, evaluationPath: string) =>
  gatherEvents<EvaluationEvent>(caller, `${evaluationPath}/events`);

/** Opens the stream that a browser holds. Each path is a subject with a slash before it. */
export const follow = (caller: Caller, ...paths: string[]) =>
  gatherEvents<AnswerOf<"get", "/api/events">>(caller, `/events?subjects=${paths.map((path) => path.slice(1)).join()}`);
