// A subject is what a caller follows: the start of some routes' addresses. Whoever may read it may follow it.
import type { Database, Prisma } from "@clanmelee/store";
import type { FastifyRequest } from "fastify";
import type { Caller, CourseAccess } from "../http/access.ts";
import { HttpError } from "../http/problems.ts";
import { admit } from "./rules.ts";
import { topic, type Audience, type Topic } from "./topics.ts";

export const SUBJECT =
  /^(me|(courses|tournaments|submissions|evaluations)\/[\w-]+|public\/[\w-]+(\/evaluations\/[\w-]+)?)$/;

export interface Interest {
  /** The caller hears of these. */
  topics: Topic[];
  /** The caller also hears when one of these passes, since a deadline changes answers without any write. */
  times: Date[];
  /** After a change to one of these, the interest must be decided again. */
  dependsOn: Topic[];
}

type Member = Caller & { courseId: string };

const audiencesOf = ({ enrolmentId, isStaff }: Member): Audience[] => [
  "public",
  "members",
  `enrolment ${enrolmentId}`,
  ...(isStaff ? (["staff"] as const) : []),
];

async function deadlinesOf(db: Database, where: Prisma.TournamentWhereInput, { enrolmentId }: Member): Promise<Date[]> {
  const own = { where: { members: { some: { enrolmentId } } }, select: { extendedUntil: true } };
  const tournaments = await db.tournament.findMany({ where, select: { deadline: true, participants: own } });
  return tournaments
    .flatMap(({ deadline, participants }) => [deadline, participants[0]?.extendedUntil])
    .filter((time) => time instanceof Date);
}

async function interestOfMember(db: Database, of: CourseAccess["of"], id: string, member: Member): Promise<Interest> {
  const { account, courseId, enrolmentId } = member;
  const own: Audience = `enrolment ${enrolmentId}`;
  const dependsOn = [topic.account(account.id), topic.course(courseId, own), topic.terms(courseId)];
  if (of === "evaluation") return { topics: [topic.evaluation(id)], times: [], dependsOn };
  if (of === "submission") {
    const { participantId, tournamentId, status } = await db.submission.findUniqueOrThrow({
      where: { id },
      select: { participantId: true, tournamentId: true, status: true },
    });
    const topics = [
      topic.work(participantId),
      topic.tournament(tournamentId, "members"),
      ...(status === "checking" ? [topic.checkQueue] : []),
    ];
    const times = await deadlinesOf(db, { id: tournamentId }, member);
    return { topics, times, dependsOn: [...dependsOn, topic.work(participantId)] };
  }
  const inTournaments = (audience: Audience): Topic =>
    of === "course" ? topic.anyTournament(id, audience) : topic.tournament(id, audience);
  return {
    topics: audiencesOf(member).flatMap((audience) => [topic.course(courseId, audience), inTournaments(audience)]),
    times: await deadlinesOf(db, of === "course" ? { courseId } : { id }, member),
    dependsOn: [...dependsOn, inTournaments(own)],
  };
}

async function interestOfAccount(db: Database, { account }: Caller): Promise<Interest> {
  const enrolments = await db.enrolment.findMany({ where: { accountId: account.id, removedAt: null } });
  const own = [
    topic.account(account.id),
    ...enrolments.map(({ id, mergedIntoId, courseId }) => topic.course(courseId, `enrolment ${mergedIntoId ?? id}`)),
  ];
  const courses = enrolments.map(({ courseId }) => topic.course(courseId, "members"));
  const topics = [...own, ...courses, ...(account.isAdministrator ? [topic.anyAccount] : [])];
  return { topics, times: [], dependsOn: own };
}

function interestOfLinkHolder({ published }: Caller, evaluationId: string | undefined): Interest {
  const topics = [evaluationId ? topic.evaluation(evaluationId) : topic.tournament(published.id, "public")];
  return { topics, times: [], dependsOn: [topic.terms(published.courseId)] };
}

async function requireInterest(db: Database, request: FastifyRequest, subject: string): Promise<Interest> {
  const [section, name, , evaluationId] = subject.split("/") as [string, string, string?, string?];
  if (section === "me") return interestOfAccount(db, (await admit(db, request, { who: "accounts" }, {})) as Caller);
  if (section === "public") {
    const holder = await admit(db, request, { who: "link holders" }, { token: name, id: evaluationId });
    return interestOfLinkHolder(holder as Caller, evaluationId?.toLowerCase());
  }
  const [of, id] = [section.slice(0, -1) as CourseAccess["of"], name.toLowerCase()];
  const caller = (await admit(db, request, { who: "members", of }, { id })) as Caller;
  if (of === "submission") await admit(db, request, { who: "owner and staff", of }, { id });
  const { courseId } = await db.enrolment.findUniqueOrThrow({ where: { id: caller.enrolmentId } });
  return interestOfMember(db, of, id, { ...caller, courseId });
}

/** What the request's caller may hear of a subject, or null if they may not read it. */
export function interestIn(db: Database, request: FastifyRequest, subject: string): Promise<Interest | null> {
  return requireInterest(db, request, subject).catch((error: unknown) => {
    if (error instanceof HttpError) return null;
    throw error;
  });
}
