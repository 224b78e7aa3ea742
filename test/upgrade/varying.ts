// What differs between two servers of one version too, and is left out of the comparison.
import type { Answer } from "./answers.ts";

const VARYING: Record<string, (body: any) => unknown> = {
  // No route may go. Their descriptions are free to change.
  "/api/openapi.json": ({ paths }) =>
    Object.fromEntries(
      Object.entries<object>(paths).flatMap(([path, methods]) =>
        Object.keys(methods).map((one) => [`${one} ${path}`, true]),
      ),
    ),
  // It holds the version's own code.
  "/api/games/{id}/starter.zip": (files) => Object.fromEntries(files.map(([path]: string[]) => [path, true])),
  "/api/games/{id}/practice": ({ puzzle, solution }) => [typeof puzzle, typeof solution[0]],
  "/api/tournaments/{id}/live": (live) => ({ ...live, now: typeof live.now, msToNextPlay: typeof live.msToNextPlay }),
};

/** `interrupted` is the id of the evaluation that each server has finished in its own time. */
export function withoutVarying(route: string, answer: Answer, interrupted: string): Answer {
  if (answer.status !== 200) {
    const detail = answer.body.detail?.replace(/starts in \d+ seconds/, "starts in some seconds");
    return { ...answer, body: { ...answer.body, detail } };
  }
  const text = JSON.stringify(VARYING[route]?.(answer.body) ?? answer.body);
  const body = JSON.parse(text, (_, value) =>
    value?.id === interrupted && value.endedAt ? { ...value, endedAt: "some time" } : value,
  );
  return { ...answer, body };
}
