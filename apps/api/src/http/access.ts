// What a route declares about its callers, and what it then learns of them. ../access/ enforces it.
import type { Account, Role, Tournament } from "@clanmelee/store";

export type CourseAccess =
  | { who: "members" | "staff" | "instructors" | "students"; of: "course" | "tournament" | "submission" | "evaluation" }
  | { who: "owner" | "owner and staff"; of: "submission" };

export type Access = (
  { who: "anyone" | "link holders" | "accounts" | "course creators" | "administrators" } | CourseAccess
) & {
  /** For a read that whole classes repeat: a caller who has been let in is let in again for a few seconds unchecked. */
  isCached?: true;
};

/** What the access rules have found out about a request. */
export interface Caller {
  /** Set unless the route is open to anyone, or to link holders. */
  account: Account;
  /** These three are about the course that the route's `:id` leads to. */
  enrolmentId: string;
  role: Role;
  isStaff: boolean;
  /** For link holders: the tournament that the route's `:token` opens. */
  published: Tournament;
}

declare module "fastify" {
  interface FastifyContextConfig {
    access?: Access;
  }
  interface FastifyRequest extends Caller {}
}

export const isStaff = (role: Role): boolean => role !== "student";
