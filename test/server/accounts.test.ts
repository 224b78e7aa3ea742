import { afterAll, describe, expect, test } from "vitest";
import { Caller, Classroom, PASSWORD, setUpInstructor } from "./index.ts";
import { openPlatform } from "./support/platform.ts";

const platform = await openPlatform();
const { db } = platform.store;
const nobody = new Caller(platform.url);
const credentials = (email: string) => ({ email, password: PASSWORD });
const account = (email: string) => ({ name: "Ada", ...credentials(email) });
const logIn = async (email: string, password = PASSWORD) =>
  new Caller(platform.url, (await nobody.post("/login", { email, password })).token);
const from = (remoteAddress: string, path: string, payload: object) =>
  platform.api.inject({ method: "POST", url: `/api${path}`, remoteAddress, payload });
const times = <T>(count: number, make: (index: number) => Promise<T>) =>
  Promise.all(Array.from({ length: count }, (_, index) => make(index)));
let classroom: Classroom;
afterAll(platform.close);

test("the set-up link works once, also when it is used twice at once", async () => {
  await expect(nobody.post("/setup", { token: "guessed", ...account("eve@example.edu") })).rejects.toThrow("403");
  const results = await Promise.allSettled([
    setUpInstructor(platform),
    nobody.post("/setup", { token: platform.setupToken, ...account("eve@example.edu") }),
  ]);
  expect(results.filter(({ status }) => status === "rejected")).toMatchObject([
    { reason: { message: expect.stringMatching(/^403/) } },
  ]);
  const [user, ...others] = await db.account.findMany();
  expect(others).toEqual([]);
  classroom = await Classroom.open(await logIn(user.email));
});

test("neither a password nor a token is stored", async () => {
  const { token } = await classroom.join("stored@example.edu");
  const user = await db.account.findUniqueOrThrow({
    where: { email: "stored@example.edu" },
    include: { tokens: true },
  });
  expect(user.passwordHash).toMatch(/^\$argon2id\$v=19\$m=19456,t=2,p=1\$/);
  expect(user.tokens).toHaveLength(1);
  for (const secret of [PASSWORD, token]) expect(JSON.stringify(user)).not.toContain(secret);
});

test("emails and join codes are taken however they are typed", async () => {
  const code = ` ${classroom.course.joinCode.toLowerCase().replace(/^.{5}/, "$&-")}`;
  await nobody.post("/join", { code, ...account("Mixed@Example.edu") });
  expect(await (await logIn(" mIXED@example.EDU")).get("/me")).toMatchObject({ email: "mixed@example.edu" });
});

test("an account joins further courses, and only its owner can use its email", async () => {
  const student = await classroom.join("twice@example.edu");
  const { course } = await Classroom.open(classroom.instructor);
  const impostor = { code: course.joinCode, ...account("twice@example.edu"), password: "another password" };
  await expect(nobody.post("/join", impostor)).rejects.toThrow("409");
  await expect(nobody.post("/join", { code: course.joinCode })).rejects.toThrow("401");
  await student.post("/join", { code: course.joinCode });
  expect(await student.get("/courses")).toHaveLength(2);
});

test("an instructor who uses the join code stays an instructor, and cannot step down alone", async () => {
  const { instructor, course } = classroom;
  await instructor.post("/join", { code: course.joinCode });
  const self = `/courses/${course.id}/members/${(await instructor.get("/me")).id.toUpperCase()}`;
  await expect(instructor.call("PUT", self, { role: "student" })).rejects.toThrow("409");
  expect(await instructor.get("/courses")).toContainEqual({ ...course, role: "instructor" });
});

test.each([
  [{ password: "short" }, "body.password: Use at least 8 characters"],
  [{ password: undefined }, "body.password"],
  [{ email: "no at sign" }, "body.email"],
  [{ name: "A\0" }, "body.name: Use one line of text"],
  [{ name: "\ud800" }, "body.name"],
  [{ code: "\0" }, "body.code"],
])("joining with %j is refused", async (change, detail) => {
  const body = { code: classroom.course.joinCode, ...account("new@example.edu"), ...change };
  await expect(nobody.post("/join", body)).rejects.toThrow(`400 ${detail}`);
});

test("a token ends by logging out, by a new password elsewhere, and by age", async () => {
  const first = await classroom.join("leaving@example.edu");
  const [second, third] = await times(2, () => logIn("leaving@example.edu"));
  await first.post("/logout");
  await expect(first.get("/me")).rejects.toThrow("401");

  await expect(second.post("/me/password", { password: "wrong", newPassword: "a new password" })).rejects.toThrow(
    "403",
  );
  await second.post("/me/password", { password: PASSWORD, newPassword: "a new password" });
  await expect(third.get("/me")).rejects.toThrow("401");
  await expect(logIn("leaving@example.edu")).rejects.toThrow("401");
  await logIn("leaving@example.edu", "a new password");

  await db.token.updateMany({ where: { accountId: (await second.get("/me")).id }, data: { expiresAt: new Date(0) } });
  await expect(second.get("/me")).rejects.toThrow("401");
});

test("a browser's cookie works from the server's own pages only", async () => {
  await classroom.join("browser@example.edu");
  const setCookie = (await nobody.send("POST", "/login", credentials("browser@example.edu"))).headers.get(
    "set-cookie",
  )!;
  expect(setCookie).toMatch(/HttpOnly.*SameSite=Lax/);
  const joinWith = (headers: object) =>
    nobody.send("POST", "/join", { code: classroom.course.joinCode }, { cookie: setCookie.split(";")[0], ...headers });

  for (const headers of [{ origin: "http://127.0.0.1:1" }, { origin: "null" }, { "sec-fetch-site": "same-site" }]) {
    expect((await joinWith(headers)).status).toBe(403);
  }
  expect(await (await joinWith({ origin: platform.url })).json()).toEqual({ courseId: classroom.course.id });
});

describe("guessing", () => {
  test("a password is stopped after ten tries, even all at once, for that account and address only", async () => {
    await classroom.join("target@example.edu");
    await classroom.join("neighbour@example.edu");
    const guess = (index: number) => from("192.0.2.1", "/login", { email: "TARGET@example.edu", password: `${index}` });
    const statuses = (await times(15, guess)).map((answer) => answer.statusCode);
    expect(statuses.filter((status) => status === 401)).toHaveLength(10);

    const locked = await from("192.0.2.1", "/login", credentials("target@example.edu"));
    expect([locked.statusCode, Number(locked.headers["retry-after"]) > 0]).toEqual([429, true]);
    const sideDoor = { code: classroom.course.joinCode, ...account("target@example.edu") };
    expect((await from("192.0.2.1", "/join", sideDoor)).statusCode).toBe(429);
    expect((await from("192.0.2.1", "/login", credentials("neighbour@example.edu"))).statusCode).toBe(200);
    expect((await from("192.0.2.2", "/login", credentials("target@example.edu"))).statusCode).toBe(200);
  });

  test("right passwords and right codes do not count", async () => {
    const student = await classroom.join("eager@example.edu");
    for (let login = 0; login < 12; login++) await logIn("eager@example.edu");
    const answers = await times(70, () => student.send("POST", "/join", { code: classroom.course.joinCode }));
    expect(new Set(answers.map((answer) => answer.status))).toEqual(new Set([200]));
  });

  test("a join code is stopped after sixty tries, and then the right code looks like the others", async () => {
    const join = (code: string) => from("192.0.2.3", "/join", { code, ...account("guesser@example.edu") });
    const statuses = (await times(70, (index) => join(`WRONG${index}`))).map((answer) => answer.statusCode);
    expect(statuses.filter((status) => status === 404)).toHaveLength(60);
    expect((await join(classroom.course.joinCode)).statusCode).toBe(429);
  });
});
