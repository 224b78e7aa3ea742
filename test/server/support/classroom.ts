import { randomUUID } from "node:crypto";
import type { SubmissionView } from "@clanmelee/client";
import { packLocation } from "@clanmelee/compiler";
import type { EvaluationResult } from "@clanmelee/engine";
import type { Upload } from "@clanmelee/runner";
import { Caller, formOf } from "./caller.ts";
import type { Address } from "../../support/processes.ts";

export const PASSWORD = "correct horse battery";

type Order = { seed?: string; final?: boolean; cutExtensions?: boolean; skipChecks?: boolean };

export type EndedEvaluation = EvaluationResult & { id: string; status: string; failure: string | null };

export async function setUpInstructor({ url, setupToken }: Address): Promise<Caller> {
  const account = { name: "Grace", email: "grace@example.edu", password: PASSWORD };
  return new Caller(url, (await new Caller(url).post("/setup", { token: setupToken, ...account })).token);
}

/** A course with one tournament. */
export class Classroom {
  readonly instructor: Caller;
  readonly course: { id: string; joinCode: string };
  readonly tournamentId: string;

  private constructor(instructor: Caller, course: Classroom["course"], tournamentId: string) {
    this.instructor = instructor;
    this.course = course;
    this.tournamentId = tournamentId;
  }

  static async open(instructor: Caller, settings: object = {}, game: string = "melee"): Promise<Classroom> {
    const course = await instructor.post("/courses", { name: "Design Patterns" });
    const { id } = await instructor.post(`/courses/${course.id}/tournaments`, {
      name: "Melee",
      game,
      settings,
    });
    return new Classroom(instructor, course, id);
  }

  get path(): string {
    return `/tournaments/${this.tournamentId}`;
  }

  async join(email: string = `${randomUUID()}@example.edu`): Promise<Caller> {
    const { url } = this.instructor;
    const account = { name: "A student", email, password: PASSWORD };
    return new Caller(url, (await new Caller(url).post("/join", { code: this.course.joinCode, ...account })).token);
  }

  /** Waits for the check. */
  async submit(student: Caller, upload: Upload): Promise<SubmissionView> {
    const { id } = await student.post(`${this.path}/submissions`, formOf(upload));
    return student.settled(`/submissions/${id}`);
  }

  /** Gives each clan, an upload or a place on disk, to a new student. */
  enrol(clans: (Upload | string)[]): Promise<{ student: Caller; submission: SubmissionView }[]> {
    const enrolOne = async (clan: Upload | string) => {
      const student = await this.join();
      const submission = await this.submit(student, typeof clan === "string" ? await packLocation(clan) : clan);
      if (submission.status !== "accepted") throw new Error(`Not accepted: ${JSON.stringify(submission.report)}`);
      return { student, submission };
    };
    return Promise.all(clans.map(enrolOne));
  }

  /** The new evaluation's path. */
  async start(order: Order = {}): Promise<string> {
    return `/evaluations/${(await this.instructor.post(`${this.path}/evaluations`, order)).id}`;
  }

  async evaluate(order: Order = {}): Promise<EndedEvaluation> {
    return this.instructor.settled(await this.start(order));
  }
}
