import { expect } from "vitest";
import { clanSource, writeClan, writePackage } from "../support/clans.ts";
import { run } from "../support/processes.ts";
import { API_SAMPLE, type Course } from "./course.ts";
import type { Block } from "./manual.ts";

/** The check has the types checked and trial rounds played. */
async function expectFullMark(files: Record<string, string>, ...flags: string[]): Promise<void> {
  const { stdout, stderr } = await run(["check", writePackage(files), "--json", ...flags]);
  expect(stdout && JSON.parse(stdout), stderr).toMatchObject({ ok: true, mark: { points: 20 } });
}

export const checkBot = ({ text }: Block) => expectFullMark({ "index.ts": text });

export function checkStrategy({ text }: Block): Promise<void> {
  const name = /export class (\w+)/.exec(text)![1];
  const top = `import { ${name} } from "./strategy.ts"; const strategy = new ${name}();`;
  const clan = clanSource({ top, decide: "return strategy.decideActionPoints(me, other);" });
  return expectFullMark({ "index.js": clan, "strategy.ts": text }, "--hit-points", "100");
}

export async function playDesign({ text }: Block, { reader }: Course): Promise<void> {
  reader.write("design.json", text);
  await reader.run("clanmelee evaluate --game dungeon --settings design.json games/dungeon/bots/{drifter,magpie}");
}

/** Saves the list for the commands that follow it. Each of its repositories becomes one on this machine. */
export async function provideRepositories({ text, label }: Block, { instructor }: Course): Promise<void> {
  const repository = writeClan();
  const aliases = text.replace(/.*\n/, "").replaceAll(/^.*,/gm, "insteadOf = ");
  instructor.write(".gitconfig", `[user]\nname = A\nemail = a@example.edu\n[url "file://${repository}"]\n${aliases}\n`);
  await instructor.run(`cd '${repository}' && git init && git add . && git commit --message Start`);
  instructor.write(label!, text);
}

export function expectStandings(block: Block, { sampleOutput }: Course): void {
  expect(block).toBe(API_SAMPLE);
  expect(sampleOutput).toMatch(/rank.*name.*wins.*Owls/s);
}

function shapeOf(value: unknown): unknown {
  if (Array.isArray(value)) return [shapeOf(value[0])];
  if (!(value instanceof Object)) return typeof value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, shapeOf(inner)]));
}

export async function compareResult({ text }: Block): Promise<void> {
  const clans = [writeClan(), writeClan({ decide: "throw new Error('Oh');" })];
  const { stdout } = await run(["evaluate", ...clans, "--hit-points=100", "--repeat=1", "--seed=one", "--json"]);
  expect(shapeOf(JSON.parse(text))).toEqual(shapeOf(JSON.parse(stdout)));
}

export async function compareEvent({ text }: Block, course: Course): Promise<void> {
  const { grace, evaluation } = await course.logIn();
  const response = await grace.send("GET", `${evaluation}/events`, undefined, { accept: "text/event-stream" });
  const shapeOfFirst = (events: string) => shapeOf(JSON.parse(/^data: (.*)/m.exec(events)![1]));
  expect(shapeOfFirst(text)).toEqual(shapeOfFirst(await response.text()));
}

export async function compareGradeColumns({ text }: Block, course: Course): Promise<void> {
  const { grace, tournament } = await course.logIn();
  const response = await grace.send("GET", `${tournament}/grades.csv`);
  expect((await response.text()).split("\r\n")[0]).toBe(text);
}

/** Each member in the diagram becomes a type, so one that the SDK lacks is a type error. */
export function compareClassDiagram({ text }: Block): Promise<void> {
  const members = [...text.matchAll(/class (\w+) \{([^}]*)\}/g)].flatMap(([, name, body]) =>
    body.match(/(?<=\+)\w+/g)!.map((member) => `sdk.${name}["${member}"]`),
  );
  expect(members).not.toEqual([]);
  const types = `import type * as sdk from "@clanmelee/sdk"; export type Members = [${members.join(", ")}];`;
  const clan = clanSource({ top: 'import "./diagram.ts";' });
  return expectFullMark({ "index.js": clan, "diagram.ts": types }, "--hit-points", "100");
}
