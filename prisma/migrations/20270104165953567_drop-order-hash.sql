-- AlterTable
ALTER TABLE "Evaluation" DROP COLUMN "orderHash";
