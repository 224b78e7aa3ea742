-- AlterTable
ALTER TABLE "Submission" DROP COLUMN "checkLap";
