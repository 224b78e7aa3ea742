-- AlterTable
ALTER TABLE "LivePlayer" ADD COLUMN     "answerJson" TEXT;

-- AlterTable
ALTER TABLE "OpenRun" ADD COLUMN     "handedInAt" TIMESTAMPTZ(3),
ADD COLUMN     "recording" TEXT;

-- AlterTable
ALTER TABLE "LiveRound" ADD COLUMN     "lastEndedEarly" INTEGER;

CALL log_changes('LiveRound');
CALL log_changes('OpenRun');
