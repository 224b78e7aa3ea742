import { storable, type Database, type Prisma, type Role, type Tournament, type User } from "@clanmelee/store";
import type { FastifyRequest } from "fastify";
import { tokenOf, userOf } from "../accounts/tokens.ts";
import { THE_PUBLIC } from "../evaluations/viewer.ts";
import { requireOpenTo } from "../evaluations/visibility.ts";
import type { Api } from "./api.ts";
import { refuseCrossSite } from "./cross-site.ts";
import { id } from "./fields.ts";
import { noSuchRoute, notFound, Refusal } from "./problems.ts";

/** What a route's `:id` can name, and how that leads to a course. */
const COURSE_OF = {
  course: (id) => ({ id }),
  tournament: (id) => ({ tournaments: { some: { id } } }),
  submission: (id) => ({ tournaments: { some: { submissions: { some: { id } } } } }),
  evaluation: (id) => ({ tournaments: { some: { evaluations: { some: { id } } } } }),
} satisfies Record<string, (id: string) => Prisma.CourseWhereInput>;

type CourseAccess =
  | { who: "members" | "staff" | "instructors" | "students"; of: keyof typeof COURSE_OF }
  | { who: "owner" | "owner and staff"; of: "submission" };

export type Access = { who: "anyone" | "link holders" | "accounts" | "course creators" } | CourseAccess;

declare module "fastify" {
  interface FastifyContextConfig {
    access?: Access;
  }
  interface FastifyRequest {
    /** Set unless the route is open to anyone, or to link holders. */
    user: User;
    /** Whether the caller is staff of the course that the route's `:id` leads to. */
    isStaff: boolean;
    /** For link holders: the tournament that the route's `:token` opens. */
    published: Tournament;
  }
}

export const isStaff = (role: Role): boolean => role !== "student";

export async function requireUser(db: Database, request: FastifyRequest): Promise<User> {
  const token = tokenOf(request);
  const user = token && (await userOf(db, token));
  if (user) return user;
  const detail = token ? "This login has ended. Log in again." : "Log in first.";
  throw new Refusal(401, detail, { "www-authenticate": "Bearer" });
}

async function admitToCourse(db: Database, request: FastifyRequest, { who, of }: CourseAccess): Promise<void> {
  const userId = request.user.id;
  const target = id.safeParse((request.params as { id?: string }).id).data;
  const membership = target && (await db.membership.findFirst({ where: { userId, course: COURSE_OF[of](target) } }));
  if (!membership) throw notFound(of);
  request.isStaff = isStaff(membership.role);
  if (of === "evaluation" && who === "members" && !request.isStaff) {
    await requireOpenTo(db, { id: target }, request);
  }

  if (who === "members" || (request.isStaff && (who === "staff" || who === "owner and staff"))) return;
  if (who === "instructors") {
    if (membership.role !== "instructor") throw new Refusal(403, "Only the course's instructors may do this.");
    return;
  }
  if (who === "staff") throw new Refusal(403, "Only the course's staff may do this.");
  if (who === "students") {
    if (request.isStaff) throw new Refusal(403, "Only the course's students may do this. Use a student's account.");
    return;
  }
  if (await db.submission.count({ where: { id: target, ownerId: userId } })) return;
  throw request.isStaff ? new Refusal(403, "Only the submission's owner may do this.") : notFound(of);
}

/** A link opens one tournament's evaluations, which a route's `:id` may name. */
async function admitByLink(db: Database, request: FastifyRequest): Promise<void> {
  const params = request.params as { token: string; id?: string };
  const tournament = await db.tournament.findUnique({ where: { publicToken: storable(params.token) } });
  if (!tournament) throw new Refusal(404, "This link is wrong, or has been withdrawn. Ask the instructor for another.");
  request.published = tournament;
  if (params.id === undefined) return;
  if (!id.safeParse(params.id).success) throw notFound("evaluation");
  await requireOpenTo(db, { id: params.id, tournamentId: tournament.id }, THE_PUBLIC);
}

/** Every route must say who may call it. Callers are checked before their request's body is read. */
export function enforceAccess(api: Api, db: Database, publicUrl: string | undefined): void {
  api.decorateRequest("user");
  api.decorateRequest("published");
  api.decorateRequest("isStaff", false);

  api.addHook("onRoute", ({ config, method, url }) => {
    if (!config?.access) throw new Error(`${String(method)} ${url} must say who may call it, in config.access.`);
  });

  api.addHook("onRequest", async (request) => {
    const { access } = request.routeOptions.config;
    if (!access) throw noSuchRoute();
    refuseCrossSite(request, publicUrl);
    if (access.who === "anyone") return;
    if (access.who === "link holders") return admitByLink(db, request);
    request.user = await requireUser(db, request);
    if ("of" in access) await admitToCourse(db, request, access);
    if (access.who === "course creators" && !request.user.mayCreateCourses) {
      throw new Refusal(403, "This account lacks the right to create courses. An instructor who has it can grant it.");
    }
  });
}
