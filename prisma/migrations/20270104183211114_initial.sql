-- CreateEnum
CREATE TYPE "Role" AS ENUM ('instructor', 'assistant', 'student');

-- CreateEnum
CREATE TYPE "SubmissionStatus" AS ENUM ('checking', 'accepted', 'rejected');

-- CreateEnum
CREATE TYPE "EvaluationKind" AS ENUM ('practice', 'final', 'sparring', 'late', 'luck', 'rehearsal');

-- CreateEnum
CREATE TYPE "EvaluationStatus" AS ENUM ('waiting', 'queued', 'running', 'done', 'failed', 'cancelled');

-- CreateTable
CREATE TABLE "Installation" (
    "id" INTEGER NOT NULL,
    "queuePrefix" TEXT NOT NULL,
    "setupTokenHashes" TEXT[],

    CONSTRAINT "Installation_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "User" (
    "id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "email" TEXT,
    "login" TEXT,
    "passwordHash" TEXT,
    "mayCreateCourses" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "User_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Token" (
    "hash" TEXT NOT NULL,
    "userId" UUID NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Token_pkey" PRIMARY KEY ("hash")
);

-- CreateTable
CREATE TABLE "GuessCount" (
    "key" TEXT NOT NULL,
    "count" INTEGER NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "GuessCount_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "PasswordReset" (
    "userId" UUID NOT NULL,
    "hash" TEXT NOT NULL,
    "issuerId" UUID NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "PasswordReset_pkey" PRIMARY KEY ("userId")
);

-- CreateTable
CREATE TABLE "Course" (
    "id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "joinCode" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Course_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Membership" (
    "courseId" UUID NOT NULL,
    "userId" UUID NOT NULL,
    "role" "Role" NOT NULL,
    "name" TEXT,
    "email" TEXT,
    "login" TEXT,
    "studentNumber" TEXT,
    "canvasId" TEXT,
    "section" TEXT,
    "invitationToken" TEXT,

    CONSTRAINT "Membership_pkey" PRIMARY KEY ("courseId","userId")
);

-- CreateTable
CREATE TABLE "Tournament" (
    "id" UUID NOT NULL,
    "courseId" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "settingsJson" TEXT NOT NULL,
    "finalSeed" TEXT NOT NULL,
    "opponents" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "publicToken" TEXT,
    "deadline" TIMESTAMPTZ(3),
    "closedAt" TIMESTAMPTZ(3),
    "publishedAt" TIMESTAMPTZ(3),
    "lateWorkDue" BOOLEAN NOT NULL DEFAULT false,
    "luckSeedsLeft" INTEGER NOT NULL DEFAULT 0,
    "scheduleJson" TEXT,
    "nextPracticeAt" TIMESTAMPTZ(3),
    "weightsJson" TEXT,
    "marksPublishedAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Tournament_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LiveRound" (
    "tournamentId" UUID NOT NULL,
    "number" INTEGER NOT NULL,
    "startsAt" TIMESTAMPTZ(3) NOT NULL,
    "durationsJson" TEXT NOT NULL,
    "seed" TEXT NOT NULL,

    CONSTRAINT "LiveRound_pkey" PRIMARY KEY ("tournamentId")
);

-- CreateTable
CREATE TABLE "LivePlayer" (
    "tournamentId" UUID NOT NULL,
    "userId" UUID NOT NULL,
    "round" INTEGER NOT NULL,
    "points" INTEGER NOT NULL DEFAULT 0,
    "earlierPoints" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "LivePlayer_pkey" PRIMARY KEY ("tournamentId","userId")
);

-- CreateTable
CREATE TABLE "OpenRun" (
    "userId" UUID NOT NULL,
    "id" UUID NOT NULL,
    "game" TEXT NOT NULL,
    "board" TEXT NOT NULL,
    "seed" TEXT NOT NULL,
    "dealtAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "OpenRun_pkey" PRIMARY KEY ("userId")
);

-- CreateTable
CREATE TABLE "HighScore" (
    "game" TEXT NOT NULL,
    "rulesVersion" INTEGER NOT NULL,
    "board" TEXT NOT NULL,
    "userId" UUID NOT NULL,
    "score" INTEGER NOT NULL,
    "milliseconds" INTEGER NOT NULL,
    "seed" TEXT NOT NULL,
    "recording" TEXT NOT NULL,
    "achievedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "HighScore_pkey" PRIMARY KEY ("game","rulesVersion","board","userId")
);

-- CreateTable
CREATE TABLE "Marks" (
    "tournamentId" UUID NOT NULL,
    "studentId" UUID NOT NULL,
    "design" DOUBLE PRECISION,
    "style" DOUBLE PRECISION,
    "tests" DOUBLE PRECISION,
    "git" DOUBLE PRECISION,
    "comment" TEXT,
    "correctness" DOUBLE PRECISION,
    "correctnessReason" TEXT,
    "bonus" DOUBLE PRECISION,
    "bonusReason" TEXT,
    "overall" DOUBLE PRECISION,
    "overallReason" TEXT,

    CONSTRAINT "Marks_pkey" PRIMARY KEY ("tournamentId","studentId")
);

-- CreateTable
CREATE TABLE "Extension" (
    "tournamentId" UUID NOT NULL,
    "studentId" UUID NOT NULL,
    "until" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Extension_pkey" PRIMARY KEY ("tournamentId","studentId")
);

-- CreateTable
CREATE TABLE "AuditEntry" (
    "id" SERIAL NOT NULL,
    "courseId" UUID NOT NULL,
    "tournamentId" UUID,
    "actorId" UUID,
    "studentId" UUID,
    "action" TEXT NOT NULL,
    "summary" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "AuditEntry_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Submission" (
    "id" UUID NOT NULL,
    "tournamentId" UUID NOT NULL,
    "ownerId" UUID NOT NULL,
    "version" INTEGER NOT NULL,
    "precedence" SERIAL NOT NULL,
    "fileName" TEXT NOT NULL,
    "size" INTEGER NOT NULL,
    "sha256" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "late" BOOLEAN NOT NULL DEFAULT false,
    "byStaff" BOOLEAN NOT NULL DEFAULT false,
    "status" "SubmissionStatus" NOT NULL DEFAULT 'checking',
    "checkLap" INTEGER NOT NULL DEFAULT 1,
    "checkFailedAt" TIMESTAMPTZ(3),
    "reportJson" TEXT,
    "botName" TEXT,
    "sourceHash" TEXT,
    "entrantJson" TEXT,

    CONSTRAINT "Submission_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Upload" (
    "submissionId" UUID NOT NULL,
    "bytes" BYTEA NOT NULL,
    "sourceJson" TEXT,

    CONSTRAINT "Upload_pkey" PRIMARY KEY ("submissionId")
);

-- CreateTable
CREATE TABLE "Evaluation" (
    "id" UUID NOT NULL,
    "tournamentId" UUID NOT NULL,
    "kind" "EvaluationKind" NOT NULL,
    "startedById" UUID,
    "sparringSubmissionId" UUID,
    "lateSubmissionId" UUID,
    "rerunOfId" UUID,
    "linedUpAt" TIMESTAMPTZ(3),
    "setAsideAt" TIMESTAMPTZ(3),
    "publishedAt" TIMESTAMPTZ(3),
    "seed" TEXT NOT NULL,
    "settingsJson" TEXT NOT NULL,
    "rulesVersion" INTEGER NOT NULL,
    "roundCount" INTEGER NOT NULL,
    "planJson" TEXT NOT NULL,
    "status" "EvaluationStatus" NOT NULL DEFAULT 'queued',
    "failure" TEXT,
    "standingsJson" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "startedAt" TIMESTAMPTZ(3),
    "endedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Evaluation_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Entry" (
    "evaluationId" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "submissionId" UUID,
    "opponentJson" TEXT,
    "name" TEXT NOT NULL,

    CONSTRAINT "Entry_pkey" PRIMARY KEY ("evaluationId","position")
);

-- CreateTable
CREATE TABLE "WorkerPost" (
    "id" UUID NOT NULL,
    "jobs" INTEGER NOT NULL,
    "memoryMb" INTEGER NOT NULL,
    "seenAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "WorkerPost_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Round" (
    "evaluationId" UUID NOT NULL,
    "round" INTEGER NOT NULL,
    "summaryJson" TEXT NOT NULL,
    "detailsJson" TEXT NOT NULL,
    "logsJson" TEXT NOT NULL,
    "milliseconds" INTEGER,
    "peakMb" INTEGER,

    CONSTRAINT "Round_pkey" PRIMARY KEY ("evaluationId","round")
);

-- CreateIndex
CREATE UNIQUE INDEX "User_email_key" ON "User"("email");

-- CreateIndex
CREATE UNIQUE INDEX "User_login_key" ON "User"("login");

-- CreateIndex
CREATE INDEX "Token_userId_idx" ON "Token"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "PasswordReset_hash_key" ON "PasswordReset"("hash");

-- CreateIndex
CREATE UNIQUE INDEX "Course_joinCode_key" ON "Course"("joinCode");

-- CreateIndex
CREATE UNIQUE INDEX "Membership_invitationToken_key" ON "Membership"("invitationToken");

-- CreateIndex
CREATE INDEX "Membership_userId_idx" ON "Membership"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "Tournament_publicToken_key" ON "Tournament"("publicToken");

-- CreateIndex
CREATE INDEX "Tournament_courseId_idx" ON "Tournament"("courseId");

-- CreateIndex
CREATE INDEX "AuditEntry_courseId_id_idx" ON "AuditEntry"("courseId", "id");

-- CreateIndex
CREATE INDEX "AuditEntry_studentId_idx" ON "AuditEntry"("studentId");

-- CreateIndex
CREATE INDEX "Submission_ownerId_idx" ON "Submission"("ownerId");

-- CreateIndex
CREATE INDEX "Submission_status_idx" ON "Submission"("status");

-- CreateIndex
CREATE UNIQUE INDEX "Submission_tournamentId_ownerId_version_key" ON "Submission"("tournamentId", "ownerId", "version");

-- CreateIndex
CREATE INDEX "Evaluation_tournamentId_kind_createdAt_idx" ON "Evaluation"("tournamentId", "kind", "createdAt");

-- CreateIndex
CREATE INDEX "Evaluation_startedById_createdAt_idx" ON "Evaluation"("startedById", "createdAt");

-- CreateIndex
CREATE INDEX "Evaluation_lateSubmissionId_idx" ON "Evaluation"("lateSubmissionId");

-- CreateIndex
CREATE INDEX "Evaluation_status_idx" ON "Evaluation"("status");

-- CreateIndex
CREATE INDEX "Entry_submissionId_idx" ON "Entry"("submissionId");

-- AddForeignKey
ALTER TABLE "Token" ADD CONSTRAINT "Token_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PasswordReset" ADD CONSTRAINT "PasswordReset_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Membership" ADD CONSTRAINT "Membership_courseId_fkey" FOREIGN KEY ("courseId") REFERENCES "Course"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Membership" ADD CONSTRAINT "Membership_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Tournament" ADD CONSTRAINT "Tournament_courseId_fkey" FOREIGN KEY ("courseId") REFERENCES "Course"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LiveRound" ADD CONSTRAINT "LiveRound_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LivePlayer" ADD CONSTRAINT "LivePlayer_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LivePlayer" ADD CONSTRAINT "LivePlayer_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "OpenRun" ADD CONSTRAINT "OpenRun_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "HighScore" ADD CONSTRAINT "HighScore_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Marks" ADD CONSTRAINT "Marks_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Marks" ADD CONSTRAINT "Marks_studentId_fkey" FOREIGN KEY ("studentId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Extension" ADD CONSTRAINT "Extension_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Extension" ADD CONSTRAINT "Extension_studentId_fkey" FOREIGN KEY ("studentId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AuditEntry" ADD CONSTRAINT "AuditEntry_courseId_fkey" FOREIGN KEY ("courseId") REFERENCES "Course"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AuditEntry" ADD CONSTRAINT "AuditEntry_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AuditEntry" ADD CONSTRAINT "AuditEntry_actorId_fkey" FOREIGN KEY ("actorId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AuditEntry" ADD CONSTRAINT "AuditEntry_studentId_fkey" FOREIGN KEY ("studentId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Submission" ADD CONSTRAINT "Submission_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Submission" ADD CONSTRAINT "Submission_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Upload" ADD CONSTRAINT "Upload_submissionId_fkey" FOREIGN KEY ("submissionId") REFERENCES "Submission"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Evaluation" ADD CONSTRAINT "Evaluation_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Evaluation" ADD CONSTRAINT "Evaluation_startedById_fkey" FOREIGN KEY ("startedById") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Evaluation" ADD CONSTRAINT "Evaluation_sparringSubmissionId_fkey" FOREIGN KEY ("sparringSubmissionId") REFERENCES "Submission"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Evaluation" ADD CONSTRAINT "Evaluation_lateSubmissionId_fkey" FOREIGN KEY ("lateSubmissionId") REFERENCES "Submission"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Entry" ADD CONSTRAINT "Entry_evaluationId_fkey" FOREIGN KEY ("evaluationId") REFERENCES "Evaluation"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Entry" ADD CONSTRAINT "Entry_submissionId_fkey" FOREIGN KEY ("submissionId") REFERENCES "Submission"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Round" ADD CONSTRAINT "Round_evaluationId_fkey" FOREIGN KEY ("evaluationId") REFERENCES "Evaluation"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
