-- Accounts. Whoever set the installation up becomes its administrator.
ALTER TABLE "User" RENAME TO "Account";
ALTER TABLE "Account" RENAME CONSTRAINT "User_pkey" TO "Account_pkey";
ALTER INDEX "User_email_key" RENAME TO "Account_email_key";
ALTER INDEX "User_login_key" RENAME TO "Account_login_key";
ALTER TABLE "Account" ADD COLUMN "isAdministrator" BOOLEAN NOT NULL DEFAULT false;
UPDATE "Account" SET "isAdministrator" = true
WHERE id = (SELECT id FROM "Account" WHERE "mayCreateCourses" ORDER BY "createdAt", id LIMIT 1);

ALTER TABLE "Token" RENAME COLUMN "userId" TO "accountId";
ALTER TABLE "Token" RENAME CONSTRAINT "Token_userId_fkey" TO "Token_accountId_fkey";
ALTER TABLE "PasswordReset" RENAME COLUMN "userId" TO "accountId";
ALTER TABLE "PasswordReset" RENAME CONSTRAINT "PasswordReset_userId_fkey" TO "PasswordReset_accountId_fkey";
ALTER TABLE "LivePlayer" RENAME COLUMN "userId" TO "accountId";
ALTER TABLE "LivePlayer" RENAME CONSTRAINT "LivePlayer_userId_fkey" TO "LivePlayer_accountId_fkey";
ALTER TABLE "OpenRun" RENAME COLUMN "userId" TO "accountId";
ALTER TABLE "OpenRun" RENAME CONSTRAINT "OpenRun_userId_fkey" TO "OpenRun_accountId_fkey";
ALTER TABLE "HighScore" RENAME COLUMN "userId" TO "accountId";
ALTER TABLE "HighScore" RENAME CONSTRAINT "HighScore_userId_fkey" TO "HighScore_accountId_fkey";
ALTER INDEX "Token_userId_idx" RENAME TO "Token_accountId_idx";

-- These counts last a quarter of an hour at most.
DROP TABLE "GuessCount";
CREATE TABLE "RateLimitCount" (
  "key" TEXT NOT NULL,
  "subject" TEXT NOT NULL,
  "count" INTEGER NOT NULL,
  "expiresAt" TIMESTAMPTZ(3) NOT NULL,
  CONSTRAINT "RateLimitCount_pkey" PRIMARY KEY ("key")
);

-- Enrolments. "userId" leads from the old tables to the new rows, and is dropped at the end.
ALTER TABLE "Membership" RENAME TO "Enrolment";
ALTER TABLE "Enrolment" RENAME CONSTRAINT "Membership_courseId_fkey" TO "Enrolment_courseId_fkey";
ALTER INDEX "Membership_invitationToken_key" RENAME TO "Enrolment_invitationToken_key";
ALTER TABLE "Enrolment"
  ADD COLUMN "id" UUID,
  ADD COLUMN "accountId" UUID,
  ADD COLUMN "removedAt" TIMESTAMPTZ(3),
  ADD COLUMN "mergedIntoId" UUID,
  ADD COLUMN "mergedAt" TIMESTAMPTZ(3),
  ADD COLUMN "mergeJson" TEXT;

-- Removing someone used to delete the membership, and leave what referred to them.
INSERT INTO "Enrolment" ("courseId", "userId", role, "removedAt")
SELECT "courseId", "userId", 'student', now() FROM (
  SELECT t."courseId", held."userId" FROM (
    SELECT "tournamentId", "ownerId" AS "userId" FROM "Submission"
    UNION SELECT "tournamentId", "studentId" FROM "Marks"
    UNION SELECT "tournamentId", "studentId" FROM "Extension"
  ) held JOIN "Tournament" t ON t.id = held."tournamentId"
  UNION SELECT "courseId", "studentId" FROM "AuditEntry" WHERE "studentId" IS NOT NULL
) mentioned
ON CONFLICT ("courseId", "userId") DO NOTHING;

-- A user with no way to log in stood in for one roster entry, which keeps that id.
UPDATE "Enrolment" e SET id = a.id, name = coalesce(e.name, a.name)
FROM "Account" a WHERE a.id = e."userId" AND a."passwordHash" IS NULL;
UPDATE "Enrolment" SET id = gen_random_uuid(), "accountId" = "userId" WHERE id IS NULL;
ANALYZE "Enrolment";

-- Participants: each has one member so far.
CREATE TABLE "Participant" (
  "id" UUID NOT NULL,
  "tournamentId" UUID NOT NULL,
  "lastVersion" INTEGER NOT NULL DEFAULT 0,
  "extendedUntil" TIMESTAMPTZ(3),
  "userId" UUID,
  CONSTRAINT "Participant_pkey" PRIMARY KEY ("id")
);
CREATE TABLE "ParticipantMember" (
  "tournamentId" UUID NOT NULL,
  "enrolmentId" UUID NOT NULL,
  "participantId" UUID NOT NULL,
  CONSTRAINT "ParticipantMember_pkey" PRIMARY KEY ("enrolmentId", "tournamentId")
);
INSERT INTO "Participant"
SELECT gen_random_uuid(), "tournamentId", max(version), max(until), "userId" FROM (
  SELECT "tournamentId", "ownerId" AS "userId", version, NULL AS until FROM "Submission"
  UNION ALL SELECT "tournamentId", "studentId", 0, until FROM "Extension"
) held GROUP BY "tournamentId", "userId";
ANALYZE "Participant";
INSERT INTO "ParticipantMember"
SELECT p."tournamentId", e.id, p.id
FROM "Participant" p JOIN "Tournament" t ON t.id = p."tournamentId" JOIN "Enrolment" e USING ("courseId", "userId");
ANALYZE "ParticipantMember";

ALTER TABLE "Submission" ADD COLUMN "participantId" UUID, ADD COLUMN "enrolmentId" UUID;
UPDATE "Submission" s SET "participantId" = p.id, "enrolmentId" = m."enrolmentId"
FROM "Participant" p JOIN "ParticipantMember" m ON m."participantId" = p.id
WHERE p."tournamentId" = s."tournamentId" AND p."userId" = s."ownerId";

ALTER TABLE "AuditEntry" ADD COLUMN "enrolmentId" UUID, ADD COLUMN "otherId" UUID;
UPDATE "AuditEntry" a SET "enrolmentId" = e.id FROM "Enrolment" e WHERE e."courseId" = a."courseId" AND e."userId" = a."studentId";

-- The rubric and the scores.
CREATE TABLE "Criterion" (
  "tournamentId" UUID NOT NULL,
  "key" TEXT NOT NULL,
  "position" INTEGER NOT NULL,
  "title" TEXT NOT NULL,
  "outOf" DOUBLE PRECISION NOT NULL,
  "isAutomatic" BOOLEAN NOT NULL,
  CONSTRAINT "Criterion_pkey" PRIMARY KEY ("tournamentId", "key")
);
INSERT INTO "Criterion"
SELECT t.id, c.key, c.place, c.title, coalesce((t."weightsJson"::json ->> c.key)::float8, c.usual), c.place < 2
FROM "Tournament" t, (VALUES
  (0, 'compiles', 'Compiles', 5),
  (1, 'playsWithoutFault', 'Plays without a fault', 15),
  (2, 'design', 'Design', 20),
  (3, 'style', 'Style', 20),
  (4, 'tests', 'Unit tests', 20),
  (5, 'git', 'Use of git', 20)
) c (place, key, title, usual);

CREATE TABLE "Score" (
  "tournamentId" UUID NOT NULL,
  "enrolmentId" UUID NOT NULL,
  "part" TEXT NOT NULL,
  "points" DOUBLE PRECISION,
  "text" TEXT,
  "submissionId" UUID,
  CONSTRAINT "Score_pkey" PRIMARY KEY ("tournamentId", "enrolmentId", "part")
);
-- A mark whose version is not known counts as given for the one that is graded now.
INSERT INTO "Score"
SELECT m."tournamentId", e.id, given.part, given.points, given.text,
  CASE WHEN m."givenForJson"::jsonb -> given.part IS NOT NULL THEN (m."givenForJson"::jsonb ->> given.part)::uuid ELSE (
    SELECT s.id FROM "Submission" s WHERE s."tournamentId" = m."tournamentId" AND s."ownerId" = m."studentId"
    ORDER BY s.status = 'accepted' DESC, s.precedence DESC LIMIT 1
  ) END
FROM "Marks" m
JOIN "Tournament" t ON t.id = m."tournamentId"
JOIN "Enrolment" e ON e."courseId" = t."courseId" AND e."userId" = m."studentId",
LATERAL (VALUES
  ('design', m.design, NULL),
  ('style', m.style, NULL),
  ('tests', m.tests, NULL),
  ('git', m.git, NULL),
  ('correctness', m.correctness, m."correctnessReason"),
  ('overall', m.overall, m."overallReason"),
  ('bonus', m.bonus, m."bonusReason"),
  ('comment', NULL, m.comment)
) given (part, points, text)
WHERE given.points IS NOT NULL OR given.text IS NOT NULL;

-- Evaluations.
ALTER TABLE "Tournament" ADD COLUMN "luckSeedsDrawn" INTEGER NOT NULL DEFAULT 0, DROP COLUMN "weightsJson";
UPDATE "Tournament" t SET "luckSeedsDrawn" = (SELECT count(*) FROM "Evaluation" e WHERE e."tournamentId" = t.id AND e.kind = 'luck');
ALTER TABLE "Evaluation" ADD COLUMN "submissionId" UUID;
UPDATE "Evaluation" SET "submissionId" = coalesce("sparringSubmissionId", "lateSubmissionId");
ALTER TABLE "Evaluation" DROP COLUMN "sparringSubmissionId", DROP COLUMN "lateSubmissionId";

-- What has been replaced.
DROP TABLE "Marks", "Extension";
ALTER TABLE "AuditEntry" DROP COLUMN "studentId";
ALTER TABLE "Participant" DROP COLUMN "userId";
ALTER TABLE "Submission" DROP COLUMN "ownerId", ALTER COLUMN "participantId" SET NOT NULL, ALTER COLUMN "enrolmentId" SET NOT NULL;
ALTER TABLE "Enrolment" DROP COLUMN "userId", ADD CONSTRAINT "Enrolment_pkey" PRIMARY KEY ("id");
DELETE FROM "Account" WHERE "passwordHash" IS NULL;

-- Indexes and foreign keys.
CREATE INDEX "AuditEntry_enrolmentId_idx" ON "AuditEntry"("enrolmentId");
CREATE INDEX "Enrolment_accountId_idx" ON "Enrolment"("accountId");
CREATE INDEX "Enrolment_mergedIntoId_idx" ON "Enrolment"("mergedIntoId");
CREATE INDEX "Enrolment_login_idx" ON "Enrolment"("login");
CREATE UNIQUE INDEX "Enrolment_courseId_accountId_key" ON "Enrolment"("courseId", "accountId");
CREATE INDEX "Evaluation_submissionId_idx" ON "Evaluation"("submissionId");
CREATE INDEX "Participant_tournamentId_idx" ON "Participant"("tournamentId");
CREATE INDEX "ParticipantMember_participantId_idx" ON "ParticipantMember"("participantId");
CREATE INDEX "ParticipantMember_tournamentId_idx" ON "ParticipantMember"("tournamentId");
CREATE INDEX "Score_enrolmentId_idx" ON "Score"("enrolmentId");
CREATE INDEX "Submission_tournamentId_idx" ON "Submission"("tournamentId");
CREATE INDEX "Submission_participantId_precedence_idx" ON "Submission"("participantId", "precedence");
CREATE INDEX "Submission_enrolmentId_idx" ON "Submission"("enrolmentId");
ALTER TABLE "Enrolment" ADD CONSTRAINT "Enrolment_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE SET NULL ON UPDATE CASCADE;
ALTER TABLE "Enrolment" ADD CONSTRAINT "Enrolment_mergedIntoId_fkey" FOREIGN KEY ("mergedIntoId") REFERENCES "Enrolment"("id") ON DELETE SET NULL ON UPDATE CASCADE;
ALTER TABLE "Participant" ADD CONSTRAINT "Participant_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
ALTER TABLE "ParticipantMember" ADD CONSTRAINT "ParticipantMember_enrolmentId_fkey" FOREIGN KEY ("enrolmentId") REFERENCES "Enrolment"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
ALTER TABLE "ParticipantMember" ADD CONSTRAINT "ParticipantMember_participantId_fkey" FOREIGN KEY ("participantId") REFERENCES "Participant"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
ALTER TABLE "Criterion" ADD CONSTRAINT "Criterion_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "Score" ADD CONSTRAINT "Score_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
ALTER TABLE "Score" ADD CONSTRAINT "Score_enrolmentId_fkey" FOREIGN KEY ("enrolmentId") REFERENCES "Enrolment"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
ALTER TABLE "Score" ADD CONSTRAINT "Score_submissionId_fkey" FOREIGN KEY ("submissionId") REFERENCES "Submission"("id") ON DELETE SET NULL ON UPDATE CASCADE;
ALTER TABLE "AuditEntry" ADD CONSTRAINT "AuditEntry_enrolmentId_fkey" FOREIGN KEY ("enrolmentId") REFERENCES "Enrolment"("id") ON DELETE SET NULL ON UPDATE CASCADE;
ALTER TABLE "AuditEntry" ADD CONSTRAINT "AuditEntry_otherId_fkey" FOREIGN KEY ("otherId") REFERENCES "Enrolment"("id") ON DELETE SET NULL ON UPDATE CASCADE;
ALTER TABLE "Submission" ADD CONSTRAINT "Submission_participantId_fkey" FOREIGN KEY ("participantId") REFERENCES "Participant"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
ALTER TABLE "Submission" ADD CONSTRAINT "Submission_enrolmentId_fkey" FOREIGN KEY ("enrolmentId") REFERENCES "Enrolment"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
ALTER TABLE "Evaluation" ADD CONSTRAINT "Evaluation_submissionId_fkey" FOREIGN KEY ("submissionId") REFERENCES "Submission"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
