-- AlterEnum
ALTER TYPE "EvaluationKind" ADD VALUE 'rehearsal';

-- AlterTable
ALTER TABLE "Evaluation" ADD COLUMN     "linedUpAt" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "Round" ADD COLUMN     "milliseconds" INTEGER,
ADD COLUMN     "peakMb" INTEGER;

-- AlterTable
ALTER TABLE "Tournament" ADD COLUMN     "lateWorkDue" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "luckSeedsLeft" INTEGER NOT NULL DEFAULT 0;

-- CreateTable
CREATE TABLE "WorkerPost" (
    "id" UUID NOT NULL,
    "jobs" INTEGER NOT NULL,
    "memoryMb" INTEGER NOT NULL,
    "seenAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "WorkerPost_pkey" PRIMARY KEY ("id")
);
