-- AlterTable
ALTER TABLE "Membership" DROP COLUMN "studentId",
ADD COLUMN     "canvasId" TEXT,
ADD COLUMN     "studentNumber" TEXT;

-- AlterTable
ALTER TABLE "Tournament" ADD COLUMN     "marksPublishedAt" TIMESTAMPTZ(3),
ADD COLUMN     "weightsJson" TEXT;

-- CreateTable
CREATE TABLE "PasswordReset" (
    "userId" UUID NOT NULL,
    "hash" TEXT NOT NULL,
    "issuerId" UUID NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "PasswordReset_pkey" PRIMARY KEY ("userId")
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

-- CreateIndex
CREATE UNIQUE INDEX "PasswordReset_hash_key" ON "PasswordReset"("hash");

-- AddForeignKey
ALTER TABLE "PasswordReset" ADD CONSTRAINT "PasswordReset_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Marks" ADD CONSTRAINT "Marks_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Marks" ADD CONSTRAINT "Marks_studentId_fkey" FOREIGN KEY ("studentId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
