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

-- AddForeignKey
ALTER TABLE "OpenRun" ADD CONSTRAINT "OpenRun_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "HighScore" ADD CONSTRAINT "HighScore_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;
