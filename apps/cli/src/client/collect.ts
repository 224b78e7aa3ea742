import { hash } from "node:crypto";
import { readFile } from "node:fs/promises";
import type { ApiClient, TournamentView } from "@clanmelee/client";
import { readSheetText } from "@clanmelee/api/sheets";
import { packLocation } from "@clanmelee/compiler";
import { describeHandIn } from "@clanmelee/messages";
import pMap from "p-map";
import { FOUND_AN_ERROR } from "../exit-status.ts";
import { counted, printable } from "../print/text.ts";
import { connect } from "./connect.ts";
import type { Student } from "./listed-student.ts";
import { readAssignments, type Assignment } from "./repository-list.ts";
import { withRetries } from "./retry.ts";
import { readLogin } from "./saved-login.ts";
import { findTournament, type TournamentFlags } from "./tournaments.ts";
import { toForm } from "./upload-form.ts";

export interface CollectFlags extends TournamentFlags {
  late?: boolean;
  local?: boolean;
}

type Outcome = "submitted" | "unchanged" | "failed";

const CONCURRENT_PULLS = 4;

/** One student's failure does not stop the others. */
async function collectOne(api: ApiClient, id: string, { student, repository }: Assignment): Promise<Outcome> {
  const report = (outcome: Outcome, text: string): Outcome => {
    console.log(printable(`${student.name}: ${outcome}. ${text.replaceAll("\n", " ")}`));
    return outcome;
  };
  try {
    const upload = await packLocation(repository);
    const { latest } = student;
    if (latest?.sha256 === hash("sha256", upload.bytes))
      return report("unchanged", `It is version ${latest.versionLabel}.`);
    const { version, sha256 } = await withRetries(() =>
      api.post("/api/tournaments/{id}/students/{userId}/submissions", {
        path: { id, userId: student.id },
        form: toForm(upload),
      }),
    );
    return report("submitted", `Version ${version}, SHA-256 ${sha256}`);
  } catch (error) {
    return report("failed", (error as Error).message);
  }
}

async function readStudents(api: ApiClient, { id, courseId }: TournamentView): Promise<Student[]> {
  const members = await api.get("/api/courses/{id}/members", { path: { id: courseId } });
  const byId = new Map(members.map((member) => [member.id, member]));
  const students = await api.get("/api/tournaments/{id}/students", { path: { id } });
  return students.map((student) => ({ ...byId.get(student.id), ...student }));
}

export async function collect(list: string, flags: CollectFlags): Promise<void> {
  const bytes = await readFile(list).catch((error: Error) => {
    throw new Error(`Cannot read the list: ${error.message}. Check the file's name.`);
  });
  const { text } = await readSheetText(bytes);
  const api = connect(await readLogin());
  const tournament = await findTournament(api, flags.tournament, true);
  const students = await readStudents(api, tournament);
  const assignments = readAssignments(text, students, flags.local ?? false);
  const effect = describeHandIn(tournament);
  if (effect && tournament.finalStatus !== "stopped" && !flags.late) throw new Error(`${effect} Give --late to go on.`);
  if (effect) console.log(effect);

  const outcomes = await pMap(assignments, (one) => collectOne(api, tournament.id, one), {
    concurrency: CONCURRENT_PULLS,
  });
  const count = (outcome: Outcome): string => `${outcomes.filter((one) => one === outcome).length} ${outcome}`;
  const unlisted = counted(students.length - assignments.length, "student");
  console.log(`\n${count("submitted")}, ${count("unchanged")}, ${count("failed")}; ${unlisted} not in the list.`);
  console.log("The tournament's Submissions tab shows each check as it ends. Running this again is safe.");
  if (outcomes.includes("failed")) process.exitCode = FOUND_AN_ERROR;
}
