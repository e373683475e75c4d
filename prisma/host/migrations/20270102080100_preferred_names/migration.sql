-- AlterTable
ALTER TABLE "employees" ADD COLUMN "preferred_name" TEXT;
