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

-- AddForeignKey
ALTER TABLE "LiveRound" ADD CONSTRAINT "LiveRound_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LivePlayer" ADD CONSTRAINT "LivePlayer_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LivePlayer" ADD CONSTRAINT "LivePlayer_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;
