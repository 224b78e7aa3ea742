import { afterAll, expect, test } from "vitest";
import { SESSION_COOKIE } from "../../apps/api/src/http/tokens.ts";
import { Classroom, freshLocation, setUpInstructor, startServer, type Caller } from "../server/index.ts";
import { clan, HOARDER, ROOMY } from "../server/support/clans.ts";
import { launchBrowser } from "./launch.ts";
import { Visitor } from "./visitor.ts";

const cleanUp = new AsyncDisposableStack();
afterAll(() => cleanUp.disposeAsync());
const browser = cleanUp.use(await launchBrowser());
const location = cleanUp.use(await freshLocation());

test("staff see who sits out before they publish, and what a rerun with more memory changes", async () => {
  const small = cleanUp.use(await startServer(location, ["--memory", "300"]));
  const room = await Classroom.open(await setUpInstructor(small), ROOMY);
  const [{ student }] = await room.enrol([HOARDER, clan("Ants"), clan("Bees", { size: 25 })]);
  const visit = async ({ token }: Caller, path: string) => {
    const visitor = await Visitor.arrive(browser);
    await visitor.page.context().addCookies([{ name: SESSION_COOKIE, value: token!, url: small.url }]);
    await visitor.page.goto(small.url + path);
    return visitor;
  };

  const grace = await visit(room.instructor, `${room.path}/rehearsal`);
  await grace.press("Play a rehearsal");
  await grace.sees("may sit out at 1K");
  await grace.inspect("rehearsal-too-large");
  await grace.follow("Evaluations");
  await grace.press("Start the final");
  await grace.sees("sat out round 2");
  await grace.page.getByRole("link", { name: "Present" }).waitFor();
  const final = new URL(grace.page.url()).pathname;
  await grace.page.goto(`${small.url}${room.path}/evaluations`);
  await grace.sees("--memory 700");
  await grace.inspect("sat-out-before-publishing");
  await grace.press("Publish the results");
  await grace.sees("The seed is:");
  await grace.page.close();

  const ada = await visit(student, `${final}/rounds/2`);
  await ada.sees("It costs no marks");
  await ada.sees("It did not play.");
  expect(await ada.text()).not.toMatch(/--memory|largest loss/);
  await ada.inspect("sat-out-round");
  await ada.page.close();

  await small.stop();
  cleanUp.use(await startServer(location, ["--memory", "700", "--port", new URL(small.url).port]));
  const again = await visit(room.instructor, final);
  await again.press("Rerun");
  await again.sees("Hoarder sat out for lack of memory in the earlier run, and kept within its limits in this one.");
  await again.page.getByRole("link", { name: "Present" }).waitFor();
  await again.inspect("rerun-differences");
});
