import { hash } from "node:crypto";
import { readFile } from "node:fs/promises";
import type { MemberView, StudentStatus } from "@clanmelee/api";
import { readSheetText } from "@clanmelee/api/sheets";
import { packLocation } from "@clanmelee/compiler";
import { describeHandIn } from "@clanmelee/messages";
import pMap from "p-map";
import { FOUND_AN_ERROR } from "../exit-status.ts";
import { counted, printable } from "../print/text.ts";
import type { Student } from "./listed-student.ts";
import { readAssignments, type Assignment } from "./repository-list.ts";
import { readLogin } from "./saved-login.ts";
import { Server } from "./server.ts";
import { send } from "./submit.ts";
import { findTournament, type TournamentFlags } from "./tournaments.ts";

export interface CollectFlags extends TournamentFlags {
  late?: boolean;
  local?: boolean;
}

type Outcome = "submitted" | "unchanged" | "failed";

const PULLS_AT_ONCE = 4;

/** One student's trouble does not stop the others. */
async function collectOne(server: Server, path: string, { student, repository }: Assignment): Promise<Outcome> {
  const report = (outcome: Outcome, text: string): Outcome => {
    console.log(printable(`${student.name}: ${outcome}. ${text.replaceAll("\n", " ")}`));
    return outcome;
  };
  try {
    const upload = await packLocation(repository);
    const { latest } = student;
    if (latest?.sha256 === hash("sha256", upload.bytes)) return report("unchanged", `It is version ${latest.version}.`);
    const { version, sha256 } = await send(server, `${path}/students/${student.id}/submissions`, upload);
    return report("submitted", `Version ${version}, SHA-256 ${sha256}`);
  } catch (error) {
    return report("failed", (error as Error).message);
  }
}

async function readStudents(server: Server, courseId: string, path: string): Promise<Student[]> {
  const members = await server.get<MemberView[]>(`/api/courses/${courseId}/members`);
  const byId = new Map(members.map((member) => [member.id, member]));
  const students = await server.get<StudentStatus[]>(`${path}/students`);
  return students.map((student) => ({ ...byId.get(student.id), ...student }));
}

export async function collect(list: string, flags: CollectFlags): Promise<void> {
  const bytes = await readFile(list).catch((error: Error) => {
    throw new Error(`Cannot read the list: ${error.message}. Check the file's name.`);
  });
  const { text } = await readSheetText(bytes);
  const server = new Server(await readLogin());
  const tournament = await findTournament(server, flags.tournament, true);
  const path = `/api/tournaments/${tournament.id}`;
  const students = await readStudents(server, tournament.courseId, path);
  const assignments = readAssignments(text, students, flags.local ?? false);
  const effect = describeHandIn(tournament);
  if (effect && tournament.finalStatus !== "stopped" && !flags.late) throw new Error(`${effect} Give --late to go on.`);
  if (effect) console.log(effect);

  const outcomes = await pMap(assignments, (one) => collectOne(server, path, one), { concurrency: PULLS_AT_ONCE });
  const count = (outcome: Outcome): string => `${outcomes.filter((one) => one === outcome).length} ${outcome}`;
  const unlisted = counted(students.length - assignments.length, "student");
  console.log(`\n${count("submitted")}, ${count("unchanged")}, ${count("failed")}; ${unlisted} not in the list.`);
  console.log("The tournament's Submissions tab shows each check as it ends. Running this again is safe.");
  if (outcomes.includes("failed")) process.exitCode = FOUND_AN_ERROR;
}
