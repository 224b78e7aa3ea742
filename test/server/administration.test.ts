import { afterAll, expect, test } from "vitest";
import { Caller, Classroom, PASSWORD, setUpInstructor } from "./index.ts";
import { openPlatform } from "./support/platform.ts";
import { sheetOf } from "./support/sheets.ts";

// Correcting accounts: by their owners, and by the installation's administrators.
const platform = await openPlatform();
afterAll(platform.close);
const grace = await setUpInstructor(platform);
const room = await Classroom.open(grace);
const nobody = new Caller(platform.url);

const tokenOf = ({ link }) => new URL(link).searchParams.get("token");
const logIn = async (email: string, password = PASSWORD) =>
  new Caller(platform.url, (await nobody.post("/login", { email, password })).token).get("/me");

async function invite({ course }: Classroom, list: string) {
  await grace.post(`/courses/${course.id}/roster?same=all`, sheetOf(list));
  return (await grace.get(`/courses/${course.id}/invitations`))[0];
}

test("an administrator resets a student of two instructors' courses, which lifts the lockout", async () => {
  const colleague = await room.join("colleague@example.edu");
  await grace.call("PATCH", `/accounts/${(await colleague.get("/me")).id}`, { mayCreateCourses: true });
  const theirs = await Classroom.open(colleague);
  const student = await theirs.join("al@example.edu");
  await student.post("/join", { code: room.course.joinCode });
  const { id } = await student.get("/me");
  await expect(colleague.post(`/courses/${theirs.course.id}/members/${id}/reset`)).rejects.toThrow("administrator");
  expect((await grace.get("/accounts")).find((one) => one.id === id)).toEqual({
    id,
    name: "A student",
    email: "al@example.edu",
    login: null,
    mayCreateCourses: false,
    isAdministrator: false,
    courses: [theirs, room].map(({ course }) => ({ id: course.id, name: "Design Patterns", role: "student" })),
  });

  for (let guess = 0; guess < 10; guess++) await expect(logIn("al@example.edu", "wrong")).rejects.toThrow("401");
  await expect(logIn("al@example.edu")).rejects.toThrow("429");
  await nobody.post("/reset", { token: tokenOf(await grace.post(`/accounts/${id}/reset`)), password: "a new one" });
  expect(await logIn("al@example.edu", "a new one")).toMatchObject({ id });
  expect((await colleague.get(`/courses/${theirs.course.id}/audit`)).entries).toMatchObject([
    { action: "member.reset", actor: { name: "Grace" }, student: { id } },
  ]);
});

test("an administrator's link ends with the right, staff cannot reset one, and the last one stays", async () => {
  const [deputy, student] = [await room.join(), await room.join()];
  const [own, deputys, students] = await Promise.all(
    [grace, deputy, student].map(async (one) => (await one.get("/me")).id),
  );
  const appoint = (id: string, isAdministrator: boolean) => grace.call("PATCH", `/accounts/${id}`, { isAdministrator });
  await appoint(deputys, true);
  await grace.call("PUT", `/courses/${room.course.id}/members/${students}`, { role: "assistant" });
  await expect(student.post(`/courses/${room.course.id}/members/${deputys}/reset`)).rejects.toThrow("409");
  const token = tokenOf(await deputy.post(`/accounts/${own}/reset`));
  await appoint(deputys, false);
  await expect(nobody.post("/reset", { token, password: "taken over" })).rejects.toThrow("404");
  await expect(appoint(own, false)).rejects.toThrow("409 The installation must keep an administrator");
});

test("people correct their own name, and with their password their email", async () => {
  const student = await room.join("tpyo@example.edu");
  const change = (details: object) => student.call("PATCH", "/me", details);
  const { id } = await change({ name: "Bo Ito", email: "tpyo@example.edu" });
  await expect(change({ email: "bo@example.edu" })).rejects.toThrow("400 You log in with your email");
  await expect(change({ email: "bo@example.edu", password: "wrong" })).rejects.toThrow("403");
  await expect(change({ email: "grace@example.edu", password: PASSWORD })).rejects.toThrow("409 Another account");
  await expect(change({ isAdministrator: true })).rejects.toThrow("400");
  await change({ email: "Bo@example.edu", password: PASSWORD });

  expect(await logIn("bo@example.edu")).toMatchObject({ id, name: "Bo Ito" });
  await expect(logIn("tpyo@example.edu")).rejects.toThrow("401");
  expect((await grace.get(`/courses/${room.course.id}/audit?studentId=${id}`)).entries).toMatchObject([
    { summary: "Changed the account's email from tpyo@example.edu to bo@example.edu." },
    { summary: "Changed the account's name from A student to Bo Ito." },
  ]);
});

test("every login name that is shown works: of a second course, a changed roster, and one that two people have", async () => {
  const [first, second, third] = [
    await Classroom.open(grace),
    await Classroom.open(grace),
    await Classroom.open(grace),
  ];
  const accept = (entry, password = PASSWORD) => nobody.post("/invitation", { token: tokenOf(entry), password });
  await accept(await invite(first, "Name,Email,Login\nCy Ng,cy@example.edu,cng"));
  await accept(await invite(second, "Name,Email,Login\nCy Ng,cy@example.edu,s123"));
  await invite(first, "Name,Email,Login\nCy Ng,cy@example.edu,cyng");
  await accept(await invite(third, "Name,Email,Login\nCleo Ng,cleo@example.edu,cng"), "cleo's own");

  const { id, loginNames } = await logIn("cy@example.edu");
  expect(loginNames.toSorted()).toEqual(["cng", "cy@example.edu", "cyng", "s123"]);
  for (const name of loginNames) expect(await logIn(name), name).toMatchObject({ id });
  await expect(logIn("s123", "cleo's own")).rejects.toThrow("401");

  // Each of these is also a wrong guess at the other account, and resetting this one must not lift that lockout.
  for (let login = 0; login < 11; login++) expect(await logIn("cng", "cleo's own")).toMatchObject({ name: "Cleo Ng" });
  const reset = await grace.post(`/accounts/${(await logIn("cng", "cleo's own")).id}/reset`);
  await nobody.post("/reset", { token: tokenOf(reset), password: "a new one" });
  await expect(logIn("cy@example.edu", "another guess")).rejects.toThrow("429");
});
