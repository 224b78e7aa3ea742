import { setTimeout as sleep } from "node:timers/promises";
import type { ApiClient, SubmissionView } from "@clanmelee/client";
import { packLocation } from "@clanmelee/compiler";
import { describeHandIn, describePlaceInQueue, formatInstant } from "@clanmelee/messages";
import { FOUND_AN_ERROR } from "../exit-status.ts";
import { CLANMELEE } from "../own-name.ts";
import { formatReport } from "../print/report.ts";
import { formatCount, printable } from "../print/text.ts";
import { connect } from "./connect.ts";
import { withRetries } from "./retry.ts";
import { readLogin } from "./saved-login.ts";
import { findTournament, type TournamentFlags } from "./tournaments.ts";
import { toForm } from "./upload-form.ts";

export interface SubmitFlags extends TournamentFlags {
  switchTo?: string;
}

const MAX_POLL_MS = 5000;

const print = (text: string): void => console.log(printable(text));

/** Returns early if the server has postponed the check. */
async function waitForCheck(api: ApiClient, id: string): Promise<SubmissionView> {
  for (let pause = 200, shownPlace = Infinity; ; pause = Math.min(pause * 1.3, MAX_POLL_MS)) {
    await sleep(pause);
    const submission = await withRetries(() => api.get("/api/submissions/{id}", { path: { id } }));
    const place = submission.placeInQueue;
    if (place === null) return submission;
    if (place > 1 && place !== shownPlace) print(describePlaceInQueue(place));
    shownPlace = place;
  }
}

async function printEnteredVersion(api: ApiClient, submission: SubmissionView): Promise<void> {
  const { versionLabel, status, entered, notice, betterSubmissionId, ownerMayHandIn } = submission;
  print(notice ?? `Version ${versionLabel} is ${status}, and ${entered ? "" : "not "}entered.`);
  if (!betterSubmissionId || !ownerMayHandIn) return;
  const better = await api.get("/api/submissions/{id}", { path: { id: betterSubmissionId } });
  print(`To switch back: ${CLANMELEE} submit --switch-to ${better.versionLabel}`);
}

async function upload(api: ApiClient, id: string, clan: string): Promise<void> {
  const form = toForm(await packLocation(clan));
  const receipt = await withRetries(() => api.post("/api/tournaments/{id}/submissions", { path: { id }, form }));
  print(`Received as version ${receipt.version} on ${formatInstant(receipt.createdAt)}`);
  print(`  receipt  ${receipt.id}`);
  print(`  file     ${receipt.fileName}, ${formatCount(receipt.size)} bytes`);
  print(`  sha256   ${receipt.sha256}`);
  // Read again, since the final may have been started during the upload.
  const tournament = await api.get("/api/tournaments/{id}", { path: { id } });
  const effect = describeHandIn(tournament);
  if (effect && (receipt.late || tournament.finalStatus === "stopped")) print(effect);
  print("Waiting for the check. The upload counts even if you stop here.\n");

  const submission = await waitForCheck(api, receipt.id);
  if (!submission.report) throw new Error(submission.notice!);
  console.log(`${formatReport(submission.report)}\n`);
  await printEnteredVersion(api, submission);
  if (!submission.report.ok) process.exitCode = FOUND_AN_ERROR;
}

async function switchTo(api: ApiClient, id: string, label: string): Promise<void> {
  const versions = await api.get("/api/tournaments/{id}/submissions", { path: { id } });
  const chosen = versions.find((candidate) => candidate.versionLabel === label);
  if (!chosen) {
    const alike = versions.filter(({ version }) => String(version) === label).map(({ versionLabel }) => versionLabel);
    if (alike.length > 0) throw new Error(`Several versions have that number. Give ${alike.sort().join(" or ")}.`);
    throw new Error(`There is no version ${label}. You have uploaded ${versions.length}.`);
  }
  await printEnteredVersion(api, await api.post("/api/submissions/{id}/enter", { path: { id: chosen.id } }));
}

export async function submit(clan: string | undefined, flags: SubmitFlags): Promise<void> {
  if ((clan === undefined) === (flags.switchTo === undefined)) {
    throw new Error(`Give either a clan to upload, such as \`${CLANMELEE} submit .\`, or --switch-to with a version.`);
  }
  const api = connect(await readLogin());
  const tournament = await findTournament(api, flags.tournament, true);
  print(tournament.label);
  await (clan === undefined ? switchTo(api, tournament.id, flags.switchTo!) : upload(api, tournament.id, clan));
}
