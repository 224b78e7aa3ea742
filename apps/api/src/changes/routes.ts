import { deleteOldChanges, repeat, type Store } from "@clanmelee/store";
import * as z from "zod";
import { SUBJECT } from "../access/subjects.ts";
import type { Api } from "../http/api.ts";
import { evaluationEventRoutes } from "./evaluation-events.ts";
import type { ChangeFeed } from "./feed.ts";
import { Followers } from "./followers.ts";
import { send } from "./send.ts";

const POLL_EVERY_MS = 250;
const DELETE_EVERY_MS = 60_000;
/** A browser shows a script no comments, so only an event can tell a page that its connection still works. */
const EMPTY_EVENT_EVERY_MS = 15_000;
const MOST_SUBJECTS = 100;

const subjects = z.object({
  subjects: z
    .string()
    .refine(
      (list) => list.split(",").every((subject, index) => index < MOST_SUBJECTS && SUBJECT.test(subject)),
      `List up to ${MOST_SUBJECTS} subjects with commas between them, as in me,tournaments/<id>`,
    )
    .describe(
      "With commas between them: me, courses/:id, tournaments/:id, submissions/:id, evaluations/:id, public/:token " +
        "and public/:token/evaluations/:id",
    ),
});

const changeEvent = z.object({
  changedMsAgo: z.record(z.string(), z.int()).describe("By subject. An answer that was asked for since is up to date"),
  refused: z.array(z.string()).describe("The subjects that the caller may not read, of which nothing more is told"),
});
type ChangeEvent = z.infer<typeof changeEvent>;

const events = {
  description: "First all the subjects, then each that changes. The stream ends when access to one of them does.",
  content: { "text/event-stream": { schema: changeEvent } },
};

const eventOf = (changedAt: [subject: string, at: number][], refused: string[] = []): ChangeEvent => ({
  changedMsAgo: Object.fromEntries(changedAt.map(([subject, at]) => [subject, Math.floor(performance.now() - at)])),
  refused,
});

function startFollowers(api: Api, { db }: Store, feed: ChangeFeed): Followers {
  const followers = new Followers(db, feed);
  const poll = (): Promise<void> => feed.poll().then(() => followers.takeTurn());
  const chores = new AsyncDisposableStack();
  chores.use(repeat("Reading changes", POLL_EVERY_MS, poll, api.log));
  chores.use(repeat("Deleting old changes", DELETE_EVERY_MS, () => deleteOldChanges(db), api.log));
  api.addHook("preClose", async () => followers.close());
  api.addHook("onClose", () => chores.disposeAsync());
  return followers;
}

export function changeRoutes(api: Api, store: Store, feed: ChangeFeed): void {
  const followers = startFollowers(api, store, feed);
  evaluationEventRoutes(api, store.db, followers);

  api.get(
    "/api/events",
    {
      // Access is decided for each subject, so that one stream can serve a login and public links.
      config: { access: { who: "anyone" } },
      sse: { kind: "manual", heartbeat: false },
      exposeHeadRoute: false,
      schema: {
        summary: "Server-sent events that tell when to read again",
        querystring: subjects,
        response: { 200: events },
      },
    },
    async ({ query }, reply) => {
      const [first, refused] = [new Map<string, number>(), [] as string[]];
      let hasStarted = false;
      for (const subject of new Set(query.subjects.split(","))) {
        const isAdmitted = await followers.add(reply, subject, (at) => {
          if (hasStarted) send(reply, eventOf([[subject, at]]));
          else first.set(subject, at);
        });
        if (!isAdmitted) refused.push(subject);
      }
      // It is closed if the caller has left, or has lost an earlier subject meanwhile.
      if (!reply.sse.isConnected) return void reply.hijack().raw.end();
      hasStarted = true;
      send(reply, eventOf([...first], refused));
      const timer = setInterval(() => send(reply, eventOf([])), EMPTY_EVENT_EVERY_MS);
      reply.sse.onClose(() => clearInterval(timer));
      followers.hold(reply);
    },
  );
}
