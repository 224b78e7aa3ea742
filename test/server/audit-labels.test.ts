import { afterAll, expect, test } from "vitest";
import { Classroom, setUpInstructor } from "./support/classroom.ts";
import { openPlatform } from "./support/platform.ts";

const platform = await openPlatform();
afterAll(platform.close);
const instructor = await setUpInstructor(platform);

async function loggedFor(game: string, rest: string, changes: object): Promise<string> {
  const { path, course } = await Classroom.open(instructor, {}, game);
  await instructor.call("PATCH", path + rest, changes);
  return (await instructor.get(`/courses/${course.id}/audit`)).entries[0].summary;
}

test.each([
  ["melee", { repeat: 2, limits: { maxMembers: 9 } }, "Rounds in each tier from 5 to 2; Most members from none to 9"],
  ["melee", { bonus: [] }, "Bonus from 3, 2, 1 to none"],
  ["pokemon", { repeat: 1, battleCpuMs: 0 }, "Round robins from 3 to 1; CPU for a battle from 20 to 0"],
  [
    "wwwordz",
    { limits: { memoryMb: 99 }, stageSeconds: { play: 9 } },
    "Memory from 192 to 99; The play stage from 30 to 9",
  ],
  ["maze-runner", { difficulty: "hard" }, "Difficulty from medium to hard"],
  [
    "dungeon",
    { design: { goals: ["exit"], enemies: { hound: 2 } } },
    "Goals from none to exit; Treasures from none to 0; Hunters from none to 0; Strategists from none to 0; " +
      "Hounds from none to 2; Cowards from none to 0",
  ],
])("the audit log names the settings of %s by their labels: %j", async (game, settings, phrases) => {
  expect(await loggedFor(game, "", { settings })).toBe(`Settings were changed: ${phrases}.`);
});

test("the audit log names weights by their labels", async () => {
  expect(await loggedFor("melee", "/weights", { playsWithoutFault: 1, git: 0 })).toBe(
    "Changed the weights: Plays without a fault from 15 to 1, Use of git from 20 to 0.",
  );
});
