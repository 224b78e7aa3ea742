import { run, STUDENT_COMMANDS } from "./program.ts";

await run({ "Commands:": STUDENT_COMMANDS });
