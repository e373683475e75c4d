-- AlterTable
ALTER TABLE "actions" ADD COLUMN     "confidential" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "writes" ADD COLUMN     "confidential" BOOLEAN NOT NULL DEFAULT false;
