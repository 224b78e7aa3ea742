import assert from "node:assert/strict";
import { hash, randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Receipt, SubmissionView } from "@clanmelee/client";
import type { Random } from "@clanmelee/engine";
import { Classroom, formOf, setUpInstructor, type Caller, type EndedEvaluation } from "../../test/server/index.ts";
import { clan } from "../../test/server/support/clans.ts";
import type { Deployment } from "../../test/support/deployment.ts";
import { ResponseLog, RetryingCaller } from "./retrying-caller.ts";

const SEED = "deadline night";
const GAMBLE = "return me.clanId === other.clanId ? 0 : Math.random() * 30;";
const CLANS = [
  clan("Steady"),
  clan("Gambler", { size: 50, decide: GAMBLE }),
  clan("Small", { size: 15, decide: GAMBLE }),
];
const ROUNDS = { hitPoints: [1000, 30_000], repeat: 5 };
const CHECKS = { hitPoints: [100], repeat: 1 };
const UPLOADS = 3;
const GIVE_UP_AFTER_MS = 180_000;

/** What a fault can use while the work is under way. */
export interface FaultContext {
  responses: ResponseLog;
  /** Sends one more upload, and resolves once it is acknowledged. */
  upload: () => Promise<void>;
}

export interface Outcome {
  /** The time from the end of the fault until the evaluation was done and every upload checked. */
  recoveryMs: number;
  /** The longest time in that span in which no round of the unfinished evaluation started or ended. */
  stallMs: number;
  slowestAnswerMs: number;
  /** Whether the evaluation was still under way when the fault came. */
  wasUnderWay: boolean;
}

/** A class on a deployment, with the baseline results of its work when no fault is injected. */
export class Harness {
  readonly deployment: Deployment;
  readonly random: Random;
  /** Its entries stay the same. Uploads go to another tournament. */
  classroom!: Classroom;
  #uploads!: Classroom;
  #student!: Caller;
  #baseline!: EndedEvaluation;
  #report!: SubmissionView["report"];
  #durationMs = 0;

  constructor(deployment: Deployment, random: Random) {
    this.deployment = deployment;
    this.random = random;
  }

  async prepare(): Promise<void> {
    const instructor = await setUpInstructor(this.deployment.api);
    this.classroom = await Classroom.open(instructor, ROUNDS);
    this.#uploads = await Classroom.open(instructor, CHECKS);
    await this.classroom.enrol(CLANS);
    this.#student = await this.#uploads.join();
    this.#report = (await this.#uploads.submit(this.#student, clan("Upload"))).report;
    const started = performance.now();
    this.#baseline = await this.classroom.evaluate({ seed: SEED });
    this.#durationMs = performance.now() - started;
  }

  start(instructor: Caller = this.classroom.instructor): Promise<{ id: string }> {
    return instructor.post(`${this.classroom.path}/evaluations`, { seed: SEED });
  }

  assertMatchesBaseline({ status, failure, rounds, standings }: EndedEvaluation): void {
    assert.equal(status, "done", `The evaluation ended as ${status}: ${failure}`);
    assert.deepEqual(rounds, this.#baseline.rounds);
    assert.deepEqual(standings, this.#baseline.standings);
  }

  /** Injects the fault at a random moment of an evaluation and some uploads, and then checks that it left no trace. */
  async runWithFault(fault: (context: FaultContext) => Promise<void>): Promise<Outcome> {
    const over = new AbortController();
    using _ending = { [Symbol.dispose]: () => over.abort() };
    const responses = new ResponseLog(AbortSignal.any([over.signal, AbortSignal.timeout(GIVE_UP_AFTER_MS)]));
    const instructor = new RetryingCaller(this.classroom.instructor, responses);
    const student = new RetryingCaller(this.#student, responses);
    const path = `${this.#uploads.path}/submissions`;
    const before = (await student.get<Receipt[]>(path)).length;

    const acknowledged = new Map<string, string>();
    let queue = Promise.resolve();
    const send = async (): Promise<void> => {
      const file = clan("Upload", { extra: `// ${randomUUID()}` });
      acknowledged.set((await student.post<Receipt>(path, formOf(file))).id, hash("sha256", file.bytes));
    };
    const upload = (): Promise<void> => (queue = queue.then(send));
    const uploading = async (): Promise<void> => {
      for (let count = 0; count < UPLOADS; count++) await upload().then(() => sleep(this.#durationMs / UPLOADS));
    };

    const { id } = await this.start();
    let [faultEnded, wasUnderWay] = [0, false];
    const injecting = async (): Promise<void> => {
      await sleep(this.random.below(Math.ceil(this.#durationMs)));
      wasUnderWay = this.#eventsOf(id).filter(({ stored }) => stored).length < this.#baseline.rounds.length;
      await fault({ responses, upload });
      faultEnded = Date.now();
    };
    const following = instructor.settled<EndedEvaluation>(`/evaluations/${id}`);
    // A fault must get to tidy up, whatever else fails.
    const ends = await Promise.allSettled([injecting(), uploading(), following]);
    for (const end of ends) if (end.status === "rejected") throw end.reason;

    this.assertMatchesBaseline(await instructor.get(`/evaluations/${id}`));
    this.#assertNoReplay(id);
    await queue;
    for (const [submission, sha256] of acknowledged) {
      const { status, report } = await student.settled<SubmissionView>(`/submissions/${submission}`);
      assert.deepEqual({ status, report }, { status: "accepted", report: this.#report });
      const file = await student.send("GET", `/submissions/${submission}/file`);
      assert.equal(hash("sha256", await file.bytes()), sha256);
    }
    assert.equal((await student.get<Receipt[]>(path)).length, before + acknowledged.size, "An upload was kept twice.");
    const moments = [faultEnded, ...this.#eventsOf(id).flatMap(({ at }) => (at > faultEnded ? at : []))];
    const stallMs = Math.max(0, ...moments.slice(1).map((at, index) => at - moments[index]!));
    return { recoveryMs: Date.now() - faultEnded, stallMs, slowestAnswerMs: responses.slowestMs, wasUnderWay };
  }

  /** What the workers have logged of an evaluation's rounds, in order. */
  #eventsOf(evaluationId: string): { at: number; round: number; stored: boolean }[] {
    return this.deployment.programs
      .flatMap(({ log }) => log.match(new RegExp(`^\\{.*"evaluationId":"${evaluationId}".*\\}$`, "gm")) ?? [])
      .map((line) => JSON.parse(line) as { time: string; round: number; msg: string })
      .sort((a, b) => a.time.localeCompare(b.time))
      .map(({ time, round, msg }) => ({ at: Date.parse(time), round, stored: msg === "A round is stored." }));
  }

  #assertNoReplay(evaluationId: string): void {
    const [begun, finished] = [new Set<number>(), new Set<number>()];
    for (const { round, stored } of this.#eventsOf(evaluationId)) {
      assert(stored || !finished.has(round), `Round ${round} was played again after it was stored.`);
      (stored ? finished : begun).add(round);
    }
    assert.equal(begun.size, this.#baseline.rounds.length, "The log does not tell of every round.");
  }
}
