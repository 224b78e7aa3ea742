import type { EvaluationEvent } from "@clanmelee/client";
import type { Caller } from "./caller.ts";

/** Gathers an evaluation's events as they come. `ended` resolves when the server ends the stream. */
export async function listen(caller: Caller, evaluationPath: string) {
  const response = await caller.send("GET", `${evaluationPath}/events`, undefined, { accept: "text/event-stream" });
  if (response.headers.get("content-type") !== "text/event-stream") throw new Error(await response.text());
  let text = "";
  const gather = new WritableStream<string>({ write: (chunk) => void (text += chunk) });
  return {
    ended: response.body!.pipeThrough(new TextDecoderStream()).pipeTo(gather),
    events: (): EvaluationEvent[] => Array.from(text.matchAll(/^data: (.*)\n\n/gm), ([, data]) => JSON.parse(data!)),
  };
}
