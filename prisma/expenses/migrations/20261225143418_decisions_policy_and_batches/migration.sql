-- AlterTable
ALTER TABLE "claim_steps" ADD COLUMN     "note" TEXT,
ALTER COLUMN "actor_id" DROP NOT NULL;

-- AlterTable
ALTER TABLE "claims" DROP COLUMN "needs_receipt",
ADD COLUMN     "batch_id" UUID,
ADD COLUMN     "flags" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "justification" TEXT,
ADD COLUMN     "kind" TEXT NOT NULL DEFAULT 'expense',
ADD COLUMN     "merchant" TEXT,
ADD COLUMN     "needs_finance" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "project" TEXT,
ADD COLUMN     "quantity" DECIMAL(16,6),
ADD COLUMN     "receipt_hash" TEXT,
ADD COLUMN     "receipt_id" UUID,
ADD COLUMN     "receipt_name" TEXT,
ADD COLUMN     "revision" INTEGER NOT NULL DEFAULT 1,
ADD COLUMN     "status_changed_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
ADD COLUMN     "unit" TEXT,
ADD COLUMN     "unit_rate" DECIMAL(18,6);

-- CreateTable
CREATE TABLE "policy_rules" (
    "category" TEXT NOT NULL,
    "currency" VARCHAR(3) NOT NULL,
    "cap" DECIMAL(16,4),
    "receipt_from" DECIMAL(16,4),
    "finance_from" DECIMAL(16,4),
    "oldest_days" INTEGER,
    "version" INTEGER NOT NULL DEFAULT 1,

    CONSTRAINT "policy_rules_pkey" PRIMARY KEY ("category","currency")
);

-- CreateTable
CREATE TABLE "allowances" (
    "kind" TEXT NOT NULL,
    "currency" VARCHAR(3) NOT NULL,
    "valid_from" DATE NOT NULL,
    "unit" TEXT NOT NULL,
    "rate" DECIMAL(18,6) NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 1,

    CONSTRAINT "allowances_pkey" PRIMARY KEY ("kind","currency","valid_from")
);

-- CreateTable
CREATE TABLE "batches" (
    "id" UUID NOT NULL,
    "reference" TEXT NOT NULL,
    "currency" VARCHAR(3) NOT NULL,
    "total" DECIMAL(65,30) NOT NULL,
    "claim_count" INTEGER NOT NULL,
    "status" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "closed_at" TIMESTAMPTZ(3),

    CONSTRAINT "batches_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "batches_reference_key" ON "batches"("reference");

-- CreateIndex
CREATE INDEX "claims_status_status_changed_at_idx" ON "claims"("status", "status_changed_at");

-- CreateIndex
CREATE INDEX "claims_spent_on_idx" ON "claims"("spent_on");

-- CreateIndex
CREATE INDEX "claims_receipt_hash_idx" ON "claims"("receipt_hash");

-- CreateIndex
CREATE INDEX "claims_project_idx" ON "claims"("project");

-- CreateIndex
CREATE INDEX "claims_batch_id_idx" ON "claims"("batch_id");

-- AddForeignKey
ALTER TABLE "claims" ADD CONSTRAINT "claims_batch_id_fkey" FOREIGN KEY ("batch_id") REFERENCES "batches"("id") ON DELETE SET NULL ON UPDATE CASCADE;
