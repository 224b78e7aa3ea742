import { expect, test } from "vitest";
import { Classroom, freshLocation, PASSWORD, setUpInstructor, startServer } from "../server/index.ts";
import { clan } from "../server/support/clans.ts";
import { launchChromium, Visitor } from "./visitor.ts";

test("a live leaderboard carries on when the server comes back", async () => {
  await using browser = await launchChromium();
  await using location = await freshLocation();
  await using server = await startServer(location, ["--jobs", "1"]);
  const classroom = await Classroom.open(await setUpInstructor(server), { hitPoints: [1_000_000], repeat: 500 });
  await classroom.enrol([clan("Steady", { size: 10 }), clan("Stout", { size: 20 })]);
  const viewer = await Visitor.arrive(browser);
  await viewer.page.goto(`${server.url}${classroom.path}`);
  await classroom.start();
  await viewer.fill({ Email: "grace@example.edu", Password: PASSWORD }, "Log in");
  await viewer.sees(/[1-9]\d* of 500 rounds/);

  await server.stop();
  await viewer.sees("reconnecting");
  const played = () => viewer.page.locator(".played").count();
  const before = await played();
  await using _restarted = await startServer(location, ["--jobs", "1", "--port", new URL(server.url).port]);
  await viewer.sees(/about .* left/);
  await expect.poll(played).toBeGreaterThan(before);
});
