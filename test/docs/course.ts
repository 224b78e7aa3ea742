import { cpSync } from "node:fs";
import { join } from "node:path";
import { Caller } from "../server/support/caller.ts";
import { PASSWORD } from "../server/support/classroom.ts";
import { copyBlankDatabase } from "../server/support/location.ts";
import { startServer } from "../support/processes.ts";
import { UserShell } from "./user-shell.ts";
import { API, BLOCKS } from "./manual.ts";

export type Course = Awaited<ReturnType<typeof openCourse>>;

export const INSTRUCTOR_EMAIL = "grace@example.edu";
export const API_SAMPLE = BLOCKS.find(({ page, language }) => page === API && language === "js")!;

/** The course that the API's sample makes, with the students whom the manual names. */
export async function openCourse(parts: AsyncDisposableStack) {
  const [reader, student, instructor] = [new UserShell(), new UserShell(), new UserShell()];
  const dataFolder = join(instructor.home, "clanmelee-data");
  await copyBlankDatabase(dataFolder);
  const { url, setupToken } = parts.use(await startServer({ dataFolder }));
  for (const shell of [reader, student, instructor]) shell.server = url;
  const anyone = new Caller(url);

  instructor.write("course.mjs", API_SAMPLE.text);
  const sampleOutput = await instructor.run(`node course.mjs '${url}/setup?token=${setupToken}' '${PASSWORD}'`);
  const code = /with the code (\S+)/.exec(sampleOutput)![1];
  for (const name of ["ada", "bob"]) {
    await anyone.post("/join", { code, name, email: `${name}@example.edu`, password: PASSWORD });
  }
  await student.run("clanmelee new my-clan");
  cpSync(join(student.home, "my-clan"), join(student.home, "old-clan"), { recursive: true });
  student.enterStarter("my-clan");
  student.logInAs("ada@example.edu", PASSWORD);

  return {
    reader,
    student,
    instructor,
    anyone,
    sampleOutput,
    /** The instructor's, which a page has her replace. */
    password: PASSWORD,
    async logIn() {
      const { token } = await anyone.post("/login", { email: INSTRUCTOR_EMAIL, password: this.password });
      const grace = new Caller(url, token);
      const [{ id }] = await grace.get("/courses");
      const [tournament] = await grace.get(`/courses/${id}/tournaments`);
      const [evaluation] = await grace.get(`/tournaments/${tournament.id}/evaluations`);
      return { grace, tournament: `/tournaments/${tournament.id}`, evaluation: `/evaluations/${evaluation.id}` };
    },
  };
}
