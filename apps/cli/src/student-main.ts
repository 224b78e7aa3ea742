import { run, STUDENT_COMMANDS } from "./program.ts";

await run(STUDENT_COMMANDS);
