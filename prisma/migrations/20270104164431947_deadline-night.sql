-- AlterTable
ALTER TABLE "Evaluation" ADD COLUMN     "orderHash" TEXT;

-- AlterTable
ALTER TABLE "Submission" ADD COLUMN     "checkLap" INTEGER NOT NULL DEFAULT 1;

-- CreateTable
CREATE TABLE "GuessCount" (
    "key" TEXT NOT NULL,
    "count" INTEGER NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "GuessCount_pkey" PRIMARY KEY ("key")
);
