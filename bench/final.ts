// A class from the rehearsal to a verified export: `node bench/final.ts [students]`.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { RehearsalView } from "@clanmelee/api";
import { Classroom, freshLocation, setUpInstructor, startServer, temporaryFolder } from "../test/server/index.ts";
import { generateClass } from "./generate-class.ts";
import { succeed, timed } from "./timings.ts";

const students = Number(process.argv[2] ?? 24);
const SETTINGS = { hitPoints: [100, 1000, 10_000, 100_000, 1_000_000] };

await using folder = await temporaryFolder();
await using location = await freshLocation();
await using server = await startServer(location);
const instructor = await setUpInstructor(server);
const classroom = await Classroom.open(instructor, SETTINGS);
await classroom.enrol(await generateClass(folder.path, "final", students));

const path = `${classroom.path}/rehearsal`;
const [rehearsal] = await timed(async () => instructor.settled(`/evaluations/${(await instructor.post(path)).id}`));
await instructor.get(path);
const [report, { forecast }] = await timed(() => instructor.get<RehearsalView>(path));
const [final, { id }] = await timed(() => classroom.evaluate({ final: true }));
await instructor.post(`${classroom.path}/publish`);
const [exporting, exported] = await timed(async () =>
  (await instructor.send("GET", `/evaluations/${id}/export`)).text(),
);
const file = join(folder.path, "final.json");
await writeFile(file, exported);
const [verifying] = await timed(() => succeed(["verify", file]));

console.log(`${students} students, in the five tiers up to 1,000,000 hit points`);
console.log(`Rehearsal  ${rehearsal.toFixed(1)} s, and its report ${Math.round(report * 1000)} ms`);
console.log(`Final      ${final.toFixed(1)} s, forecast as ${forecast.seconds} s`);
console.log(`Export     ${Math.round(exporting * 1000)} ms, ${Math.round(exported.length / 1024)} KB`);
console.log(`Verify     ${verifying.toFixed(1)} s`);
