import { randomBytes } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { ListedSubmission, Receipt, SubmissionView } from "@clanmelee/client";
import { packLocation } from "@clanmelee/compiler";
import type { Upload } from "@clanmelee/runner";
import pMap from "p-map";
import { Caller, Classroom, formOf, PASSWORD } from "../../test/server/index.ts";
import { inMs, inSeconds, percentile, timed } from "../support/figures.ts";
import { report } from "../support/tables.ts";
import { USUAL_CLASS, type Installation } from "./installation.ts";
import { changesTo } from "./page.ts";

const STUDENTS = 300;
const WITHIN_MS = 30_000;
const UPLOAD_BYTES = 20_000;
const FLOOD = 50;

/** Notes that do not shrink in a zip bring it to the size. */
async function padded(folder: string): Promise<Upload> {
  await writeFile(join(folder, "NOTES.md"), randomBytes(UPLOAD_BYTES).toString("base64"));
  return packLocation(folder);
}

/** The last place in the queue that was shown. */
async function awaitCheck(student: Caller, id: string): Promise<number> {
  let lastPlace = 0;
  for await (const _change of changesTo(student, `/submissions/${id}`)) {
    const { status, placeInQueue } = await student.get<SubmissionView>(`/submissions/${id}`);
    if (status === "accepted") return lastPlace;
    if (placeInQueue === null) throw new Error(`An upload is ${status}, and has no place in the queue.`);
    lastPlace = Math.max(lastPlace, placeInQueue);
  }
  throw new Error("The stream of changes ended before the check did.");
}

/** A class logs in and uploads from one address, while an evaluation that outlasts all this is running. */
export async function deadline(installation: Installation): Promise<void> {
  const count = installation.scaled(STUDENTS);
  const { classroom: busy } = await installation.enrol(installation.scaled(USUAL_CLASS), { repeat: 500 });
  const classroom = await Classroom.open(installation.instructor);
  const uploads = await pMap(await installation.generate(count), padded, { concurrency: 2 });
  const emailOf = (index: number): string => `student${index}@example.edu`;
  await pMap(uploads, (_, index) => classroom.join(emailOf(index)), { concurrency: 4 });
  const evaluation = await busy.start();

  const { url } = installation.instructor;
  const before = await installation.apiCpuMs();
  const started = performance.now();
  const handIn = async (upload: Upload, index: number): Promise<Record<"loginMs" | "uploadMs" | "place", number>> => {
    await sleep((index / STUDENTS) * WITHIN_MS);
    const credentials = { email: emailOf(index), password: PASSWORD };
    const [loginMs, { token }] = await timed(() => new Caller(url).post<{ token: string }>("/login", credentials));
    const student = new Caller(url, token);
    const [uploadMs, { id }] = await timed(() =>
      student.post<Receipt>(`${classroom.path}/submissions`, formOf(upload)),
    );
    return { loginMs, uploadMs, place: await awaitCheck(student, id) };
  };
  const students = await Promise.all(uploads.map(handIn));
  const checkedMs = performance.now() - started;
  const cpuMs = await installation.apiCpuMs();
  const stored = await installation.instructor.get<ListedSubmission[]>(`${classroom.path}/submissions`);
  await installation.instructor.post(`${evaluation}/cancel`);

  const p99 = (times: number[]): string => inMs(percentile(times, 0.99));
  report("Uploads accepted and entered", `${stored.filter(({ entered }) => entered).length} of ${count}`);
  report("Login, p99", p99(students.map(({ loginMs }) => loginMs)));
  report("Upload acknowledged, p99", p99(students.map(({ uploadMs }) => uploadMs)));
  report("All checked after", inSeconds(checkedMs));
  report("Last place in the queue that was shown", String(Math.max(...students.map(({ place }) => place))));
  report("CPU time of the API's process, for each student", inMs((cpuMs - before) / count));
}

/** Times one student's check, alone and just after another student's flood of uploads. */
export async function flood(installation: Installation): Promise<void> {
  const classroom = await Classroom.open(installation.instructor);
  const [flooder, student] = [await classroom.join(), await classroom.join()];
  const [first, second, third, ...rest] = await pMap(
    await installation.generate(3 + installation.scaled(FLOOD)),
    packLocation,
  );
  await classroom.submit(student, first!);
  const [aloneMs] = await timed(() => classroom.submit(student, second!));
  await Promise.all(rest.map((upload) => flooder.post(`${classroom.path}/submissions`, formOf(upload))));
  const [behindMs] = await timed(() => classroom.submit(student, third!));
  report("A check, alone", inSeconds(aloneMs));
  report(`A check, behind another student's ${rest.length} uploads`, inSeconds(behindMs));
}
