import { setTimeout as sleep } from "node:timers/promises";
import type { Receipt, SubmissionView } from "@clanmelee/api";
import { packLocation } from "@clanmelee/sandbox/package";
import { FOUND_AN_ERROR } from "../exit-status.ts";
import { formatReport } from "../print/report.ts";
import { formatCount, printable } from "../print/text.ts";
import { readLogin } from "./saved-login.ts";
import { Server, UnreachableError } from "./server.ts";
import { findTournament, type TournamentFlags } from "./tournaments.ts";

export interface SubmitFlags extends TournamentFlags {
  switchTo?: number;
}

const LONGEST_PAUSE_MS = 5000;
const OUTAGES_BORNE = 20;

const say = (text: string): void => console.log(printable(text));

/** Returns early if the server has put the check off. It outlasts a restart of the server. */
async function awaitCheck(server: Server, id: string): Promise<SubmissionView> {
  for (let pause = 200, outages = 0; ; pause = Math.min(pause * 1.3, LONGEST_PAUSE_MS)) {
    await sleep(pause);
    try {
      const submission = await server.get<SubmissionView>(`/api/submissions/${id}`);
      if (submission.status !== "checking" || submission.notice) return submission;
    } catch (error) {
      if (!(error instanceof UnreachableError) || ++outages > OUTAGES_BORNE) throw error;
    }
  }
}

async function sayWhatIsEntered(server: Server, submission: SubmissionView): Promise<void> {
  const { version, status, entered, notice, betterSubmissionId } = submission;
  say(notice ?? `Version ${version} is ${status}, and ${entered ? "" : "not "}entered.`);
  if (!betterSubmissionId) return;
  const better = await server.get<SubmissionView>(`/api/submissions/${betterSubmissionId}`);
  say(`To switch back: clanmelee submit --switch-to ${better.version}`);
}

async function upload(server: Server, path: string, clan: string): Promise<void> {
  const { fileName, bytes } = await packLocation(clan);
  const form = new FormData();
  form.set("file", new Blob([bytes]), fileName);
  const receipt = await server.post<Receipt>(path, form);
  say(`Received as version ${receipt.version} at ${receipt.createdAt}`);
  say(`  receipt  ${receipt.id}`);
  say(`  file     ${receipt.fileName}, ${formatCount(receipt.size)} bytes`);
  say(`  sha256   ${receipt.sha256}`);
  say("Waiting for the check. The upload counts even if you stop here.\n");

  const submission = await awaitCheck(server, receipt.id);
  if (!submission.report) throw new Error(submission.notice!);
  console.log(`${formatReport(submission.report)}\n`);
  await sayWhatIsEntered(server, submission);
  if (!submission.report.ok) process.exitCode = FOUND_AN_ERROR;
}

async function switchTo(server: Server, path: string, version: number): Promise<void> {
  const versions = await server.get<Receipt[]>(path);
  const chosen = versions.find((candidate) => candidate.version === version);
  if (!chosen) throw new Error(`There is no version ${version}. You have uploaded ${versions.length}.`);
  await sayWhatIsEntered(server, await server.post<SubmissionView>(`/api/submissions/${chosen.id}/enter`));
}

export async function submit(clan: string | undefined, flags: SubmitFlags): Promise<void> {
  if ((clan === undefined) === (flags.switchTo === undefined)) {
    throw new Error("Give either a clan to upload, such as `clanmelee submit .`, or --switch-to with a version.");
  }
  const server = new Server(await readLogin());
  const tournament = await findTournament(server, flags.tournament, true);
  say(tournament.label);
  const path = `/api/tournaments/${tournament.id}/submissions`;
  await (clan === undefined ? switchTo(server, path, flags.switchTo!) : upload(server, path, clan));
}
