// What people play themselves. The release's own rules stand in for their skill.
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import type { Caller } from "../server/support/caller.ts";
import type { Courses } from "./people.ts";
import { importReleased } from "./release.ts";

/** The longest that a stage can be. A round stays in such a stage until the test has ended. */
const LONGEST_STAGE_SECONDS = 600;
const STAGES = ["join", "play", "report", "ranking"];

export async function setHighScores({ people }: Courses): Promise<void> {
  const { playOut } = await importReleased("games/maze-runner/src/rules/test-runs.ts");
  const { default: Scavenger } = await importReleased("games/maze-runner/bots/scavenger/src/index.ts");
  async function setScore(player: Caller): Promise<void> {
    const { run, luck } = await player.post("/games/maze-runner/runs", { board: "easy" });
    const { recording } = playOut(new Scavenger(), "easy", luck);
    await player.post("/games/maze-runner/high-scores", { run, recording });
  }
  for (const name of ["ada", "cleo", "dev", "ivan", "edsger"]) await setScore(people.as(name));
}

async function locateDatabase(player: Caller, live: string, stage: string): Promise<void> {
  const stageNow = async () => (await player.get(live)).stage;
  while (STAGES.indexOf(await stageNow()) < STAGES.indexOf(stage)) await sleep(300);
}

/** Leaves one tournament showing its ranking, and one its puzzle. */
export async function playLiveRounds({ people, first }: Courses): Promise<void> {
  const { solve } = await importReleased("games/wwwordz/src/levels/solve.ts");
  const { words } = (await importReleased("games/wwwordz/src/word-list.ts")).wordList();
  const { Table } = await importReleased("packages/sdk/src/wwwordz/index.ts");
  const grace = people.as("grace");
  async function open(name: string, stageSeconds: object): Promise<string> {
    const body = { name, game: "wwwordz", settings: { stageSeconds } };
    return `/tournaments/${(await grace.post(`/courses/${first.id}/tournaments`, body)).id}/live`;
  }
  const inPlay = await open("Words in play", { join: 1, play: LONGEST_STAGE_SECONDS });
  await grace.get(inPlay);

  const live = await open("Words ranked", { join: 4, play: 4, report: 4, ranking: LONGEST_STAGE_SECONDS });
  const players = ["ada", "dev", "ivan", "grace"].map((name) => people.as(name));
  await Promise.all(players.map((player) => player.post(`${live}/join`)));
  await locateDatabase(grace, live, "play");
  const { round, puzzle } = await grace.get(`${live}/puzzle`);
  const found: string[] = solve(new Table(puzzle), words);
  await locateDatabase(grace, live, "report");
  await Promise.all(
    players.map((player, index) => player.call("PUT", `${live}/report`, { round, answer: found.slice(index) })),
  );
  await locateDatabase(grace, live, "ranking");
  expect((await players[0]!.get(live)).total).toBeGreaterThan(0);
}
