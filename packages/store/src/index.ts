export type {
  Account,
  Course,
  Criterion,
  Enrolment,
  Entry,
  Evaluation,
  LivePlayer,
  Participant,
  PasswordReset,
  Prisma,
  Score,
  Submission,
  Tournament,
} from "../generated/client.ts";
export { EvaluationKind, EvaluationStatus, Role, SubmissionStatus } from "../generated/enums.ts";
export * from "./audit.ts";
export * from "./changes.ts";
export * from "./check-queue.ts";
export type { Database } from "./database.ts";
export * from "./errors.ts";
export * from "./evaluation-kinds.ts";
export * from "./evaluations.ts";
export * from "./heartbeats.ts";
export { LeftToOthers, type Attempt } from "./job-queue.ts";
export * from "./json-columns.ts";
export * from "./location.ts";
export * from "./locks.ts";
export { withDatabase } from "./locate-database.ts";
export * from "./readiness.ts";
export * from "./outage.ts";
export * from "./participants.ts";
export * from "./people.ts";
export * from "./repeat.ts";
export * from "./results.ts";
export * from "./store.ts";
export * from "./submissions.ts";
export * from "./text.ts";
export * from "./version-labels.ts";
