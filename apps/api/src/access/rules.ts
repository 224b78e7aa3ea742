import { keptOf, storable, withMember, type Account, type Database, type Prisma } from "@clanmelee/store";
import type { FastifyRequest } from "fastify";
import { THE_PUBLIC } from "../evaluations/viewer.ts";
import { requireOpenTo } from "../evaluations/visibility.ts";
import { isStaff, type Access, type Caller, type CourseAccess } from "../http/access.ts";
import { id } from "../http/fields.ts";
import { HttpError, notFound } from "../http/problems.ts";
import { requireAccount } from "../http/tokens.ts";

interface Params {
  token?: string;
  id?: string;
}

/** What a route's `:id` can name, and how that leads to a course. */
const COURSE_OF: Record<CourseAccess["of"], (id: string) => Prisma.CourseWhereInput> = {
  course: (id) => ({ id }),
  tournament: (id) => ({ tournaments: { some: { id } } }),
  submission: (id) => ({ tournaments: { some: { submissions: { some: { id } } } } }),
  evaluation: (id) => ({ tournaments: { some: { evaluations: { some: { id } } } } }),
};

async function admitToCourse(
  db: Database,
  account: Account,
  target: string | undefined,
  { who, of }: CourseAccess,
): Promise<Partial<Caller>> {
  const where = { accountId: account.id, removedAt: null };
  const own = target && (await db.enrolment.findFirst({ where: { ...where, course: COURSE_OF[of](target) } }));
  if (!own) throw notFound(of);
  const { id: enrolmentId, role } = await keptOf(db, own);
  const caller = { account, enrolmentId, role, isStaff: isStaff(role) };
  switch (who) {
    case "members":
      if (of === "evaluation" && !caller.isStaff) await requireOpenTo(db, { id: target }, caller);
      return caller;
    case "instructors":
      if (role === "instructor") return caller;
      throw new HttpError(403, "Only the course's instructors may do this.");
    case "staff":
      if (caller.isStaff) return caller;
      throw new HttpError(403, "Only the course's staff may do this.");
    case "students":
      if (!caller.isStaff) return caller;
      throw new HttpError(403, "Only the course's students may do this. Use a student's account.");
    case "owner":
    case "owner and staff":
      if (who === "owner and staff" && caller.isStaff) return caller;
      if (await db.submission.count({ where: { id: target, participant: withMember(enrolmentId) } })) return caller;
      throw caller.isStaff ? new HttpError(403, "Only the submission's owner may do this.") : notFound(of);
  }
}

/** A link opens one tournament's evaluations, which a route's `:id` may name. */
async function admitByLink(db: Database, params: Params): Promise<Partial<Caller>> {
  const published = await db.tournament.findUnique({ where: { publicToken: storable(params.token!) } });
  if (!published)
    throw new HttpError(404, "This link is wrong, or has been withdrawn. Ask the instructor for another.");
  if (params.id !== undefined) {
    if (!id.safeParse(params.id).success) throw notFound("evaluation");
    await requireOpenTo(db, { id: params.id, tournamentId: published.id }, THE_PUBLIC);
  }
  return { published };
}

/** Throws unless the caller may use a route that is open to these. */
export async function admit(
  db: Database,
  request: FastifyRequest,
  access: Access,
  params = request.params as Params,
): Promise<Partial<Caller>> {
  if (access.who === "anyone") return {};
  if (access.who === "link holders") return admitByLink(db, params);
  const account = await requireAccount(db, request);
  if ("of" in access) return admitToCourse(db, account, id.safeParse(params.id).data, access);
  if (access.who === "course creators" && !account.mayCreateCourses) {
    throw new HttpError(403, "This account lacks the right to create courses. An instructor who has it can grant it.");
  }
  if (access.who === "administrators" && !account.isAdministrator) {
    throw new HttpError(403, "Only the installation's administrators may do this.");
  }
  return { account };
}
