-- AlterTable
ALTER TABLE "LivePlayer" ADD COLUMN     "answerJson" TEXT;

-- AlterTable
ALTER TABLE "OpenRun" ADD COLUMN     "handedInAt" TIMESTAMPTZ(3),
ADD COLUMN     "recording" TEXT;
