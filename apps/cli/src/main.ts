import * as backup from "./commands/backup.ts";
import * as collect from "./commands/collect.ts";
import * as create from "./commands/new.ts";
import * as recover from "./commands/recover.ts";
import * as serve from "./commands/serve.ts";
import * as verify from "./commands/verify.ts";
import * as worker from "./commands/worker.ts";
import { run, STUDENT_COMMANDS } from "./program.ts";

await run([create, ...STUDENT_COMMANDS, collect, verify, serve, worker, backup, recover]);
