-- AlterTable
ALTER TABLE "accounts" ADD COLUMN     "groups_due_at" TIMESTAMPTZ(3),
ADD COLUMN     "groups_seen_at" TIMESTAMPTZ(3);

-- CreateIndex
CREATE INDEX "accounts_groups_due_at_idx" ON "accounts"("groups_due_at");
