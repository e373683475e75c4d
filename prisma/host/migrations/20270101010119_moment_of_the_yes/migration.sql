-- AlterTable
ALTER TABLE "actions" ADD COLUMN     "confirmed_at" TIMESTAMPTZ(3);
