import { expect, test } from "vitest";
import { example, writeTrainer } from "../pokemon/trainers.ts";
import { Classroom, freshLocation, PASSWORD, setUpInstructor, startServer } from "../server/index.ts";
import { launchBrowser } from "./launch.ts";
import { Visitor } from "./visitor.ts";

test("an instructor sets a Pokemon tournament up, and watches its battles", async () => {
  await using location = await freshLocation();
  await using server = await startServer(location);
  await using browser = await launchBrowser();
  const classroom = await Classroom.open(await setUpInstructor(server), { repeat: 1, battles: 2 }, "pokemon");
  // Its check has too few battles to reach the mistake.
  const tiring = writeTrainer({
    name: "Tiring",
    top: "let battles = 0;",
    team: `return ++battles < 5 ? ["Rattata"] : [];`,
  });
  await classroom.enrol([example("champion"), example("rookie"), tiring]);

  const grace = await Visitor.arrive(browser);
  const { page } = grace;
  await page.goto(`${server.url}${classroom.path}/settings`);
  await grace.fill({ Email: "grace@example.edu", Password: PASSWORD }, "Log in");
  await grace.fill({ "Battles in a round": "12" }, "Save settings");
  await grace.sees("Saved.");
  await grace.inspect("pokemon-settings");

  const { id, standings } = await classroom.evaluate({ seed: "viewer" });
  expect(standings.map(({ name }) => name)).toEqual(["Champion", "Rookie", "Tiring"]);
  await page.goto(`${server.url}/evaluations/${id}`);
  await grace.sees("Leg 2");
  await grace.inspect("pokemon-leaderboard");
  await grace.follow(/^Round 1/);
  await grace.sees("Forfeits gave each of the others 6 wins.");
  expect(
    await page
      .getByRole("row", { name: /Champion/ })
      .first()
      .innerText(),
  ).toMatch(/12$/);

  await grace.press("Battle 2 against Rookie: won");
  await grace.press("Play");
  await grace.sees(/takes \d+ damage/);
  await grace.press("Pause");
  await page.getByLabel("Position").fill("14");
  await grace.inspect("pokemon-battle");
  await page.getByLabel("Position").press("End");
  await grace.sees("Champion wins the battle!");
  const health = page.getByRole("region", { name: "Rookie" }).getByRole("progressbar");
  expect(await health.evaluateAll((bars) => bars.map((bar) => bar.getAttribute("value")))).toEqual(Array(7).fill("0"));

  await page.getByRole("radio", { name: "Tiring" }).check();
  await grace.sees("has no battles to watch: it was out of this round.");
  await page.goto(`${server.url}/rules/pokemon`);
  await grace.sees("Writing a trainer");
  await grace.inspect("pokemon-rules");
});
