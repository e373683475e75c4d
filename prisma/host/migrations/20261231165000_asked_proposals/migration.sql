-- AlterTable
ALTER TABLE "conversations" ADD COLUMN     "asked" UUID[] DEFAULT ARRAY[]::UUID[];
