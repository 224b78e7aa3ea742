-- AlterEnum
ALTER TYPE "Role" ADD VALUE 'assistant';

-- AlterTable
ALTER TABLE "Course" ALTER COLUMN "joinCode" DROP NOT NULL;

-- AlterTable
ALTER TABLE "Membership" ADD COLUMN     "email" TEXT,
ADD COLUMN     "invitationToken" TEXT,
ADD COLUMN     "login" TEXT,
ADD COLUMN     "name" TEXT,
ADD COLUMN     "section" TEXT,
ADD COLUMN     "studentId" TEXT;

-- AlterTable
ALTER TABLE "User" ADD COLUMN     "login" TEXT,
ALTER COLUMN "email" DROP NOT NULL,
ALTER COLUMN "passwordHash" DROP NOT NULL;

-- CreateIndex
CREATE UNIQUE INDEX "Membership_invitationToken_key" ON "Membership"("invitationToken");

-- CreateIndex
CREATE UNIQUE INDEX "User_login_key" ON "User"("login");
