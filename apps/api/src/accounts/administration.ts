import { Role, type Account, type Prisma, type Store } from "@clanmelee/store";
import * as z from "zod";
import type { Api } from "../http/api.ts";
import { byId, named } from "../http/fields.ts";
import type { LinkTo } from "../http/links.ts";
import { HttpError, notFound } from "../http/problems.ts";
import { auditAccount } from "./audit.ts";
import { changeDetails } from "./change.ts";
import { issueReset } from "./reset.ts";
import { account, accountDetails, oneTimeLink } from "./schemas.ts";

const listedAccount = account.extend({ courses: z.array(named.extend({ role: z.enum(Role) })) });
const accountChanges = accountDetails
  .extend(account.pick({ mayCreateCourses: true, isAdministrator: true }).partial().shape)
  .extend({ login: z.null().optional().describe("Removes the login name") });

const config = { access: { who: "administrators" } } as const;

async function requireExisting(tx: Prisma.TransactionClient, id: string): Promise<void> {
  if (!(await tx.account.count({ where: { id } }))) throw notFound("account");
}

async function changeAccount(
  tx: Prisma.TransactionClient,
  id: string,
  actorId: string,
  { name, email, seen, ...others }: z.infer<typeof accountChanges>,
): Promise<Account> {
  // Two administrators may be taking each other's right away at once.
  await tx.$executeRaw`SELECT FROM "Installation" FOR NO KEY UPDATE`;
  await requireExisting(tx, id);
  const corrected = await changeDetails(tx, id, actorId, { name, email, seen });
  if (others.login === null && !corrected.email)
    throw new HttpError(409, "Give the account an email first, to log in with.");
  const changed = await tx.account.update({ where: { id }, data: others });
  if (await tx.account.count({ where: { isAdministrator: true } })) return changed;
  throw new HttpError(409, "The installation must keep an administrator. Make someone else one first.");
}

export function administrationRoutes(api: Api, { db }: Store, linkTo: LinkTo): void {
  api.get(
    "/api/accounts",
    { config, schema: { summary: "Every account of the installation", response: { 200: z.array(listedAccount) } } },
    async () => {
      const accounts = await db.account.findMany({ orderBy: [{ name: "asc" }, { createdAt: "asc" }] });
      const enrolments = await db.$queryRaw<{ accountId: string; id: string; name: string; role: Role }[]>`
        SELECT e."accountId", c.id, c.name, coalesce(kept.role, e.role)::text AS role
        FROM "Enrolment" e JOIN "Course" c ON c.id = e."courseId" LEFT JOIN "Enrolment" kept ON kept.id = e."mergedIntoId"
        WHERE e."accountId" IS NOT NULL AND e."removedAt" IS NULL ORDER BY c."createdAt" DESC`;
      const coursesOf = Map.groupBy(enrolments, ({ accountId }) => accountId);
      return accounts.map((one) => ({ ...one, courses: coursesOf.get(one.id) ?? [] }));
    },
  );

  api.patch(
    "/api/accounts/:id",
    {
      config,
      schema: {
        summary: "Change an account's name, email or rights",
        params: byId,
        body: accountChanges,
        response: { 200: account },
      },
    },
    (request) => db.$transaction((tx) => changeAccount(tx, request.params.id, request.account.id, request.body)),
  );

  api.post(
    "/api/accounts/:id/reset",
    {
      config,
      schema: {
        summary: "A one-time link to set a new password. It ends the one before",
        params: byId,
        response: { 200: oneTimeLink },
      },
    },
    (request) =>
      db.$transaction(async (tx) => {
        const [{ id }, actorId] = [request.params, request.account.id];
        await requireExisting(tx, id);
        const summary = "An administrator made a link to reset the password.";
        await auditAccount(tx, id, { actorId, action: "member.reset", summary });
        return { link: linkTo(request, "reset", await issueReset(tx, actorId, id)) };
      }),
  );
}
