-- AlterTable
ALTER TABLE "accounts" ADD COLUMN     "groups_leased_until" TIMESTAMPTZ(3),
ADD COLUMN     "groups_stale_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP;
