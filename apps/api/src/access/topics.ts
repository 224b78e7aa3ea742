// Who may hear of a change. Even the time of one can tell something, so nobody hears of what they could not read.
import { EVALUATION_KINDS, type Change } from "@clanmelee/store";

/** A name under which changes are announced. It never leaves the server. */
export type Topic = string;

/** The public includes the course's members, and the members include its staff. */
export type Audience = "public" | "members" | "staff" | `enrolment ${string}`;

export const topic = {
  /** The course itself and its people, without its tournaments. */
  course: (id: string, audience: Audience): Topic => `course ${id} for ${audience}`,
  tournament: (id: string, audience: Audience): Topic => `tournament ${id} for ${audience}`,
  anyTournament: (courseId: string, audience: Audience): Topic => `tournaments of ${courseId} for ${audience}`,
  /** A link, a deadline or a seal in the course. Nobody hears of it, but access is decided again. */
  terms: (courseId: string): Topic => `terms of ${courseId}`,
  account: (id: string): Topic => `account ${id}`,
  /** One participant's uploads, and the runs that are for them alone. */
  work: (participantId: string): Topic => `work of ${participantId}`,
  evaluation: (id: string): Topic => `evaluation ${id}`,
  anyAccount: "accounts",
  /** A check has ended, so those that wait have moved up. */
  checkQueue: "check queue",
} as const;

const STAFFS_COLUMNS = new Set(["publicToken", "lateWorkDue", "luckSeedsLeft", "luckSeedsDrawn"]);

const touches = ({ columns }: Change, ...names: string[]): boolean =>
  columns.length === 0 || names.some((name) => columns.includes(name));

function audiencesOf(change: Change): Audience[] {
  const { table, columns, enrolmentId, kind } = change;
  const staffAndOwner: Audience[] = enrolmentId ? ["staff", `enrolment ${enrolmentId}`] : ["staff"];
  switch (table) {
    case "Course":
    case "Criterion":
      return ["members"];
    case "Tournament":
      if (touches(change, "name")) return ["public"];
      return columns.every((name) => STAFFS_COLUMNS.has(name)) ? ["staff"] : ["members"];
    case "Enrolment":
    case "Participant":
    case "ParticipantMember":
    case "Submission":
      return staffAndOwner;
    case "Score":
      return change.areMarksPublished ? staffAndOwner : ["staff"];
    case "Evaluation":
      if (kind === "luck" && change.areResultsPublished) return ["members"];
      // A sealed final is listed with its status too.
      return kind && EVALUATION_KINDS[kind].audience === "course" ? ["public"] : staffAndOwner;
    case "LiveRound":
      // Pages learn of every other new round from their own clock.
      return columns.includes("lastEndedEarly") ? ["members"] : [];
    case "Round":
      return [];
    default:
      return ["staff"];
  }
}

export function* topicsOf(change: Change): Generator<Topic> {
  const { table, columns, accountId, courseId, tournamentId, participantId, evaluationId } = change;
  if (accountId) yield topic.account(accountId);
  if (evaluationId) yield topic.evaluation(evaluationId);
  if (participantId && table !== "Round") yield topic.work(participantId);
  if (table === "Account") yield topic.anyAccount;
  if (table === "Submission" && columns.includes("status")) yield topic.checkQueue;
  if (!courseId) return;
  if (table === "Tournament" && touches(change, "publicToken", "deadline")) yield topic.terms(courseId);
  if (table === "Evaluation" && columns.includes("publishedAt")) yield topic.terms(courseId);
  for (const audience of audiencesOf(change)) {
    if (tournamentId) yield* [topic.tournament(tournamentId, audience), topic.anyTournament(courseId, audience)];
    else yield topic.course(courseId, audience);
  }
}
