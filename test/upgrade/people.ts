// Two courses, with every way in which the release lets someone into one.
import { Caller, formOf } from "../server/support/caller.ts";

export interface Person {
  id: string;
  token: string;
  /** What they log in with. */
  login: string;
}

export interface Course {
  id: string;
  joinCode: string;
}

const ROSTER = `Name,Email,Login,Student ID,Section
Ada Lovelace,ada@example.edu,alovelace,1001,A
Bob Müller,,bmueller,1002,A
Cleo Park,cleo.park@example.edu,cpark,1003,B
Dev Rao,dev.rao@example.edu,drao,1004,B
Eve Stone,eve@example.edu,estone,1005,A
Finn Olsen,finn@example.edu,,1006,
Gus Brandt,gus@example.edu,,1007,B
`;

const SECOND_ROSTER = `Name,Email,Login,Student ID
"Lovelace, A.",ada@example.edu,ada2,77
Eve Stone,eve@example.edu,estone,1005
`;

export const passwordOf = (name: string) => `${name}'s own password`;
export const tokenIn = (link: string) => new URL(link).searchParams.get("token")!;

/** People go by their first names, in lower case. */
export class People {
  readonly accounts: Record<string, Person> = {};
  /** The ids that roster entries had before anyone claimed them. */
  readonly entryIds: string[] = [];
  readonly anyone: Caller;

  constructor(url: string) {
    this.anyone = new Caller(url);
  }

  as(name: string, url = this.anyone.url): Caller {
    return new Caller(url, this.accounts[name]!.token);
  }

  idOf(name: string): string {
    return this.accounts[name]!.id;
  }

  async #enter(name: string, path: string, body: object, login = `${name}@example.edu`): Promise<void> {
    const { token } = await this.anyone.post(path, { ...body, password: passwordOf(name) });
    const { id } = await new Caller(this.anyone.url, token).get("/me");
    this.accounts[name] = { id, token, login };
  }

  setUp(name: string, token: string): Promise<void> {
    return this.#enter(name, "/setup", { token, name: "Grace Hopper", email: `${name}@example.edu` });
  }

  join(name: string, { joinCode }: Course): Promise<void> {
    return this.#enter(name, "/join", { code: joinCode, name: `${name} by code`, email: `${name}@example.edu` });
  }

  accept(name: string, invitation: string, login?: string): Promise<void> {
    return this.#enter(name, "/invitation", { token: invitation }, login);
  }

  /** The entries, by first name. */
  async importRoster(staff: Caller, { id }: Course, csv: string) {
    await staff.post(`/courses/${id}/roster`, formOf({ fileName: "roster.csv", bytes: Buffer.from(csv) }));
    const invitations: any[] = await staff.get(`/courses/${id}/invitations`);
    this.entryIds.push(...invitations.map((entry) => entry.id));
    return Object.fromEntries(
      invitations.map(({ id, name, link }) => [/\w+/.exec(name)![0].toLowerCase(), { id, invitation: tokenIn(link) }]),
    ) as Record<string, { id: string; invitation: string }>;
  }
}

/** Grace teaches the first course, and Edsger the second. Ada and Cleo are in both. */
export async function openCourses(url: string, setupToken: string) {
  const people = new People(url);
  await people.setUp("grace", setupToken);
  const grace = people.as("grace");
  const first: Course = await grace.post("/courses", { name: "Design Patterns" });
  for (const name of ["edsger", "alan", "dev", "hana", "ivan", "jo", "kim", "lea"]) await people.join(name, first);
  await grace.call("PUT", `/courses/${first.id}/members/${people.idOf("alan")}`, { role: "assistant" });
  await grace.post("/course-creators", { email: "edsger@example.edu" });
  await grace.call("DELETE", `/courses/${first.id}/members/${people.idOf("edsger")}`);

  const entries = await people.importRoster(grace, first, ROSTER);
  await people.accept("ada", entries.ada!.invitation);
  await people.accept("bob", entries.bob!.invitation, "bmueller");

  const edsger = people.as("edsger");
  const second: Course = await edsger.post("/courses", { name: "Algorithms" });
  await people.join("cleo", second);
  const secondEntries = await people.importRoster(edsger, second, SECOND_ROSTER);
  await people.as("ada").post("/invitation", { token: secondEntries.lovelace!.invitation });
  // A student of one course assists in the other.
  await people.as("jo").post("/join", { code: second.joinCode });
  await edsger.call("PUT", `/courses/${second.id}/members/${people.idOf("jo")}`, { role: "assistant" });
  await edsger.call("DELETE", `/courses/${second.id}/join-code`);
  return { people, first, second, entries };
}

export type Courses = Awaited<ReturnType<typeof openCourses>>;
