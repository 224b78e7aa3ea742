import * as backup from "./commands/backup.ts";
import * as collect from "./commands/collect.ts";
import * as create from "./commands/new.ts";
import * as recover from "./commands/recover.ts";
import * as serve from "./commands/serve.ts";
import * as verify from "./commands/verify.ts";
import * as worker from "./commands/worker.ts";
import { run, STUDENT_COMMANDS } from "./program.ts";

await run({
  "For everyone:": [create, ...STUDENT_COMMANDS],
  "For staff:": [collect, verify],
  "On the server:": [serve, worker, backup, recover],
});
