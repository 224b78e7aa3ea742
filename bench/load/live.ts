import { setTimeout as sleep } from "node:timers/promises";
import type { LiveRanking, LiveStatus } from "@clanmelee/client";
import { LIVE_STAGES, startOf, type LiveStage } from "@clanmelee/engine/live";
import { Classroom, type Caller } from "../../test/server/index.ts";
import { inMs, inSeconds } from "../support/figures.ts";
import { report } from "../support/tables.ts";
import type { Installation } from "./installation.ts";

const PLAYERS = 300;
const ANSWER = "tea eat ate sea set sat net ten tan ant tin sin sit rat art tar".split(" ");

const sleepUntil = (instant: number): Promise<void> => sleep(Math.max(0, instant - Date.now()) + 1);

/** A class plays a round, and all make each stage's calls in its first instant, as their pages do. */
export async function live(installation: Installation): Promise<void> {
  const classroom = await Classroom.open(installation.instructor, { stageSeconds: { play: 5 } }, "wwwordz");
  const path = `${classroom.path}/live`;
  const players = await installation.admit(classroom, installation.scaled(PLAYERS));
  // This loads the word list, and the next call opens the first round.
  await installation.instructor.get("/games/wwwordz/practice");
  const round = await installation.instructor.get<LiveStatus>(path);
  const calls: Record<LiveStage, (player: Caller) => Promise<unknown>> = {
    join: (player) => player.post(`${path}/join`),
    play: (player) => player.get(`${path}/puzzle`),
    report: (player) => player.call("PUT", `${path}/report`, { round: round.round, answer: ANSWER }),
    ranking: (player) => player.get<LiveRanking>(`${path}/ranking`),
  };

  for (const stage of LIVE_STAGES) {
    await sleepUntil(startOf(round, stage));
    const cpuBefore = await installation.apiCpuMs();
    const outcomes = await Promise.allSettled(players.map(calls[stage]));
    const served = outcomes.filter(({ status }) => status === "fulfilled").length;
    const tookMs = Date.now() - startOf(round, stage);
    const cpu = `${inMs((await installation.apiCpuMs()) - cpuBefore)} of CPU`;
    report(`The ${stage} stage, of 5 s`, `${served} of ${players.length} served in ${inSeconds(tookMs)}`, cpu);
  }
}
