import { ensureParticipant, findParticipant, keptIdOf, lockTournament, type Prisma } from "@clanmelee/store";
import * as z from "zod";
import { audit } from "../audit/record.ts";
import { findEnrolment, requireStudent } from "../people/find.ts";
import type { Routes } from "../http/api.ts";
import { requireAsSeen, seen } from "../http/conflicts.ts";
import { byId, byStudent, line, noContent } from "../http/fields.ts";
import { HttpError } from "../http/problems.ts";
import { listExtensions } from "./extensions.ts";
import { deadline, extension } from "./schemas.ts";

const newExtension = z.strictObject({
  until: deadline,
  reason: line(500).optional().describe("For the audit log, which only staff see"),
  seen,
});

interface Change {
  params: z.infer<typeof byStudent>;
  account: { id: string };
}

async function grant(
  tx: Prisma.TransactionClient,
  { params: { id: tournamentId, userId }, account }: Change,
  { until, reason, ...request }: z.infer<typeof newExtension>,
): Promise<void> {
  const tournament = await lockTournament(tx, tournamentId, "exclusive");
  const { enrolmentId } = await requireStudent(tx, tournament.courseId, userId);
  const end = tournament.closedAt ?? tournament.deadline;
  if (!end) throw new HttpError(409, "There is no deadline to extend. Set one first.");
  if (until <= end) throw new HttpError(400, `Everyone may hand in until ${end.toISOString()}. Give a later time.`);

  const { id, extendedUntil: before } = await ensureParticipant(tx, tournamentId, enrolmentId);
  requireAsSeen(request.seen, { until: before }, { until });
  await tx.participant.update({ where: { id }, data: { extendedUntil: until } });
  const summary = [
    `An extension until ${until.toISOString()} was given${before ? `, in place of ${before.toISOString()}` : ""}.`,
    reason && `Reason: ${reason}`,
  ];
  await audit(tx, tournament, {
    actorId: account.id,
    enrolmentId,
    action: "extension.given",
    summary: summary.join(" ").trim(),
  });
}

async function withdraw(
  tx: Prisma.TransactionClient,
  { params: { id: tournamentId, userId }, account }: Change,
): Promise<void> {
  const tournament = await lockTournament(tx, tournamentId, "exclusive");
  const enrolment = await findEnrolment(tx, tournament.courseId, userId);
  if (!enrolment) return;
  const enrolmentId = keptIdOf(enrolment);
  const participant = await findParticipant(tx, tournamentId, enrolmentId);
  if (!participant?.extendedUntil) return;
  await tx.participant.update({ where: { id: participant.id }, data: { extendedUntil: null } });
  const summary = `The extension until ${participant.extendedUntil.toISOString()} was withdrawn.`;
  await audit(tx, tournament, { actorId: account.id, enrolmentId, action: "extension.withdrawn", summary });
}

export const extensionRoutes: Routes = (api, { db }) => {
  const config = { access: { who: "staff", of: "tournament" } } as const;
  const path = "/api/tournaments/:id/students/:userId/extension";

  api.get(
    "/api/tournaments/:id/extensions",
    { config, schema: { summary: "The students' own deadlines", params: byId, response: { 200: z.array(extension) } } },
    ({ params }) => listExtensions(db, params.id),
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
