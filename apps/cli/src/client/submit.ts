import { setTimeout as sleep } from "node:timers/promises";
import type { Receipt, SubmissionView, TournamentView } from "@clanmelee/api";
import { packLocation, type Upload } from "@clanmelee/compiler";
import { describeHandIn, describePlaceInQueue, formatInstant } from "@clanmelee/messages";
import { FOUND_AN_ERROR } from "../exit-status.ts";
import { CLANMELEE } from "../own-name.ts";
import { formatReport } from "../print/report.ts";
import { formatCount, printable } from "../print/text.ts";
import { readLogin } from "./saved-login.ts";
import { Server, UnreachableError } from "./server.ts";
import { findTournament, type TournamentFlags } from "./tournaments.ts";

export interface SubmitFlags extends TournamentFlags {
  switchTo?: number;
}

const LONGEST_PAUSE_MS = 5000;
const PAUSE_IN_OUTAGE_MS = 3000;
const OUTAGES_BORNE = 20;

const say = (text: string): void => console.log(printable(text));

/** It outlasts a restart of the server. The request must be safe to repeat. */
async function persist<T>(request: () => Promise<T>): Promise<T> {
  for (let outages = 1; ; outages++) {
    try {
      return await request();
    } catch (error) {
      if (!(error instanceof UnreachableError) || outages > OUTAGES_BORNE) throw error;
      if (outages === 1) console.error(printable(`${error.message} Trying again for a minute…`));
      await sleep(PAUSE_IN_OUTAGE_MS);
    }
  }
}

/** Returns early if the server has put the check off. */
async function awaitCheck(server: Server, id: string): Promise<SubmissionView> {
  for (let pause = 200, shownPlace = Infinity; ; pause = Math.min(pause * 1.3, LONGEST_PAUSE_MS)) {
    await sleep(pause);
    const submission = await persist(() => server.get<SubmissionView>(`/api/submissions/${id}`));
    const place = submission.placeInQueue;
    if (place === null) return submission;
    if (place > 1 && place !== shownPlace) say(describePlaceInQueue(place));
    shownPlace = place;
  }
}

async function sayWhatIsEntered(server: Server, submission: SubmissionView): Promise<void> {
  const { version, status, entered, notice, betterSubmissionId } = submission;
  say(notice ?? `Version ${version} is ${status}, and ${entered ? "" : "not "}entered.`);
  if (!betterSubmissionId) return;
  const better = await server.get<SubmissionView>(`/api/submissions/${betterSubmissionId}`);
  say(`To switch back: ${CLANMELEE} submit --switch-to ${better.version}`);
}

export function send(server: Server, path: string, { fileName, bytes }: Upload): Promise<Receipt> {
  const form = new FormData();
  form.set("file", new Blob([bytes]), fileName);
  return persist(() => server.post<Receipt>(path, form));
}

async function upload(server: Server, path: string, clan: string): Promise<void> {
  const receipt = await send(server, path, await packLocation(clan));
  say(`Received as version ${receipt.version} on ${formatInstant(receipt.createdAt)}`);
  say(`  receipt  ${receipt.id}`);
  say(`  file     ${receipt.fileName}, ${formatCount(receipt.size)} bytes`);
  say(`  sha256   ${receipt.sha256}`);
  // Read anew, since the final may have been started during the upload.
  const tournament = await server.get<TournamentView>(`/api/tournaments/${receipt.tournamentId}`);
  const effect = describeHandIn(tournament);
  if (effect && (receipt.late || tournament.finalStatus === "stopped")) say(effect);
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
    throw new Error(`Give either a clan to upload, such as \`${CLANMELEE} submit .\`, or --switch-to with a version.`);
  }
  const server = new Server(await readLogin());
  const tournament = await findTournament(server, flags.tournament, true);
  say(tournament.label);
  const path = `/api/tournaments/${tournament.id}/submissions`;
  await (clan === undefined ? switchTo(server, path, flags.switchTo!) : upload(server, path, clan));
}
