import { lockTournament, type Prisma } from "@clanmelee/store";
import * as z from "zod";
import { audit } from "../audit/record.ts";
import { requireStudent } from "../courses/members.ts";
import type { Routes } from "../http/api.ts";
import { byId, byStudent, line, noContent } from "../http/fields.ts";
import { Refusal } from "../http/problems.ts";
import { extensionOf, listExtensions } from "./extensions.ts";
import { deadline, extension } from "./schemas.ts";

const newExtension = z.strictObject({
  until: deadline,
  reason: line(500).optional().describe("For the audit log, which only staff see"),
});

interface Change {
  params: z.infer<typeof byStudent>;
  user: { id: string };
}

async function grant(
  tx: Prisma.TransactionClient,
  { params: { id: tournamentId, userId: studentId }, user }: Change,
  { until, reason }: z.infer<typeof newExtension>,
): Promise<void> {
  const tournament = await lockTournament(tx, tournamentId, "to change");
  await requireStudent(tx, tournament, studentId);
  const end = tournament.closedAt ?? tournament.deadline;
  if (!end) throw new Refusal(409, "There is no deadline to extend. Set one first.");
  if (until <= end) throw new Refusal(400, `Everyone may hand in until ${end.toISOString()}. Give a later time.`);

  const before = await extensionOf(tx, tournamentId, studentId);
  await tx.extension.upsert({
    where: { tournamentId_studentId: { tournamentId, studentId } },
    create: { tournamentId, studentId, until },
    update: { until },
  });
  const summary = [
    `An extension until ${until.toISOString()} was given${before ? `, in place of ${before.toISOString()}` : ""}.`,
    reason && `Reason: ${reason}`,
  ];
  await audit(tx, tournament, {
    actorId: user.id,
    studentId,
    action: "extension.given",
    summary: summary.join(" ").trim(),
  });
}

async function withdraw(
  tx: Prisma.TransactionClient,
  { params: { id: tournamentId, userId: studentId }, user }: Change,
): Promise<void> {
  const tournament = await lockTournament(tx, tournamentId, "to change");
  const before = await extensionOf(tx, tournamentId, studentId);
  if (!before) return;
  await tx.extension.deleteMany({ where: { tournamentId, studentId } });
  const summary = `The extension until ${before.toISOString()} was withdrawn.`;
  await audit(tx, tournament, { actorId: user.id, studentId, action: "extension.withdrawn", summary });
}

export const extensionRoutes: Routes = (api, { db }) => {
  const config = { access: { who: "staff", of: "tournament" } } as const;
  const path = "/api/tournaments/:id/students/:userId/extension";

  api.get(
    "/api/tournaments/:id/extensions",
    { config, schema: { summary: "The students' own deadlines", params: byId, response: { 200: z.array(extension) } } },
    async ({ params }) => listExtensions(db, await db.tournament.findUniqueOrThrow({ where: params })),
  );

  api.put(
    path,
    {
      config,
      schema: {
        summary: "Give a student a later deadline",
        params: byStudent,
        body: newExtension,
        response: noContent,
      },
    },
    async (request, reply) => {
      await db.$transaction((tx) => grant(tx, request, request.body));
      return reply.code(204).send();
    },
  );

  api.delete(
    path,
    {
      config,
      schema: {
        summary: "Withdraw an extension. What was handed in under it stays",
        params: byStudent,
        response: noContent,
      },
    },
    async (request, reply) => {
      await db.$transaction((tx) => withdraw(tx, request));
      return reply.code(204).send();
    },
  );
};
