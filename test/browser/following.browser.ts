import type { ServerResponse } from "node:http";
import { buildApi } from "@clanmelee/api";
import { afterAll, expect, test } from "vitest";
import { SESSION_COOKIE } from "../../apps/api/src/http/tokens.ts";
import { gameAssets } from "../../apps/cli/src/server/game-assets.ts";
import { Caller, Classroom, formOf, PASSWORD, setUpInstructor } from "../server/index.ts";
import { clan, SMALL } from "../server/support/clans.ts";
import { log, openPlatform } from "../server/support/platform.ts";
import { launchBrowser, PLAIN_HOST } from "./launch.ts";
import { Visitor } from "./visitor.ts";

// One story: each test goes on where the one before it stopped. The pages come from one API, and changes are made
// through another. The host is not localhost, so that the pages are in no secure context.
const SOON = { timeout: 30_000 };
const cleanUp = new AsyncDisposableStack();
afterAll(() => cleanUp.disposeAsync());
const browser = cleanUp.use(await launchBrowser());
const platform = cleanUp.adopt(await openPlatform(), (it) => it.close());
cleanUp.use(await platform.startWorker());
const instructor = await setUpInstructor(platform);
const room = await Classroom.open(instructor, SMALL);
const [{ student, submission }] = await room.enrol([clan("Steady"), clan("Stout", { size: 20 })]);
const { token: link } = await instructor.call("PUT", `${room.path}/public-link`);

const streams = new Set<ServerResponse>();
async function servePages(port: number) {
  const api = await buildApi(platform.store, log, gameAssets);
  api.server.on("request", ({ url }, response) => {
    if (!url!.includes("/events")) return;
    streams.add(response);
    response.on("close", () => streams.delete(response));
  });
  const address = new URL(await api.listen({ host: "127.0.0.1", port }));
  const stop = async () => {
    const closed = api.close();
    api.server.closeAllConnections();
    await closed;
  };
  return { port: Number(address.port), stop };
}
let server = await servePages(0);
cleanUp.defer(() => server.stop());
const site = `http://${PLAIN_HOST}:${server.port}`;

async function arriveAs({ token }: Caller, path: string): Promise<Visitor> {
  const visitor = await Visitor.arrive(browser);
  await visitor.page.context().addCookies([{ name: SESSION_COOKIE, value: token!, url: site }]);
  await visitor.page.goto(site + path);
  return visitor;
}
const rename = (name: string) => instructor.call("PATCH", room.path, { name });
let [ada, onPublicPage]: Visitor[] = [];

test("seven tabs follow the server over one stream, also once the first has been closed", async () => {
  const first = await arriveAs(student, room.path);
  await first.sees("No results yet");
  expect(await first.page.evaluate("isSecureContext")).toBe(false);
  await expect.poll(() => streams.size, SOON).toBe(1);
  const paths = [room.path, `/public/${link}`, ...Array<string>(4).fill(`${room.path}/evaluations`)];
  const tabs = await Promise.all(paths.map((path) => first.openTab(site + path)));
  [ada, onPublicPage] = tabs;
  await rename("Renamed");
  for (const tab of [first, ...tabs]) await tab.sees("Renamed");
  await expect.poll(() => streams.size, SOON).toBe(1);

  await first.page.close();
  await room.evaluate();
  for (const tab of [ada, onPublicPage]) await tab.sees("Present");
  for (const tab of tabs.slice(2)) await tab.page.close();
});

test("a page says that it is cut off, and catches up when the server is back", async () => {
  await server.stop();
  await ada.sees("This page may be out of date.");
  await ada.inspect("cut-off", /ERR_CONNECTION|ERR_EMPTY_RESPONSE/);
  await rename("Missed");
  server = await servePages(server.port);
  for (const tab of [ada, onPublicPage]) await tab.sees("Missed");
  await ada.page.getByText("out of date").waitFor({ state: "detached" });
});

test("a page shows a deadline passing", async () => {
  await instructor.call("PATCH", room.path, { deadline: new Date(Date.now() + 1500) });
  await ada.sees("The deadline was");
});

test("pages drop what they showed when the link is withdrawn, or the student is removed", async () => {
  await instructor.call("DELETE", `${room.path}/public-link`);
  await onPublicPage.sees("This link is wrong, or has been withdrawn.");
  expect(await onPublicPage.page.content()).not.toContain("Stout");

  await instructor.call("DELETE", `/courses/${room.course.id}/members/${submission.owner.id}`);
  await ada.sees("This page cannot be shown");
  expect(await ada.page.content()).not.toContain("Stout");
  await ada.page.context().close();
  await expect.poll(() => streams.size, SOON).toBe(0);
});

test("without shared workers only the tab that is shown holds a stream, and a hidden one catches up", async () => {
  const phone = await Visitor.arrive(browser);
  await phone.page.addInitScript("delete window.SharedWorker");
  const setHidden = (value: boolean) =>
    phone.page.evaluate(`Object.defineProperty(document, "hidden", { value: ${value}, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"))`);
  await phone.page.goto(`${site}/public/${(await instructor.call("PUT", `${room.path}/public-link`)).token}`);
  await phone.sees("Stout");
  await expect.poll(() => streams.size, SOON).toBe(1);
  await setHidden(true);
  await expect.poll(() => streams.size, SOON).toBe(0);
  await rename("Unseen");
  await setHidden(false);
  await phone.sees("Unseen");
  await phone.page.context().close();
});

test("Grades follows an upload, and a login that ends hides the pages but keeps what was typed", async () => {
  const credentials = { email: "grace@example.edu", password: PASSWORD };
  const login = new Caller(platform.url, (await new Caller(platform.url).post("/login", credentials)).token);
  const { id } = await (await room.join()).get("/me");
  const onGrades = await arriveAs(login, `${room.path}/grades`);
  const marking = await onGrades.openTab(`${site}${room.path}/grades/${id}`);
  await onGrades.sees("nothing submitted");
  const upload = await instructor.post(`${room.path}/students/${id}/submissions`, formOf(clan("Latecomer")));
  await instructor.settled(`/submissions/${upload.id}`);
  await expect.poll(onGrades.text, SOON).not.toMatch(/nothing submitted|checking/);

  await marking.sees("Latecomer");
  const comment = marking.page.getByRole("textbox", { name: "Comment" });
  await comment.fill("Not saved yet");
  await login.post("/logout");
  await onGrades.sees("Your login has ended. Log in again to go on.");
  expect(await onGrades.page.content()).not.toContain("A student");
  await marking.sees("Log in again to get back to what you typed.");
  expect(await marking.page.locator("body").innerText()).not.toMatch(/A student|Account/);
  await marking.inspect("login-ended", /status of 401/);

  await marking.fill({ Email: credentials.email, Password: PASSWORD }, "Log in");
  expect(await comment.inputValue()).toBe("Not saved yet");
  await rename("Back again");
  await onGrades.sees("Back again");
});
