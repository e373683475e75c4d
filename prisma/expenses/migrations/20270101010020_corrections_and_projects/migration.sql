-- AlterTable
ALTER TABLE "batches" ADD COLUMN     "exported_at" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "claim_steps" ADD COLUMN     "amount_after" DECIMAL(65,30),
ADD COLUMN     "amount_before" DECIMAL(65,30),
ADD COLUMN     "cause" TEXT;

-- AlterTable
ALTER TABLE "claims" ADD COLUMN     "approval" JSONB,
ADD COLUMN     "distance" DECIMAL(16,6),
ADD COLUMN     "distance_unit" TEXT;

-- CreateTable
CREATE TABLE "rate_writes" (
    "id" SERIAL NOT NULL,
    "import_id" UUID,
    "pair" VARCHAR(6) NOT NULL,
    "before" JSONB NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "rate_writes_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "projects" (
    "id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "open" BOOLEAN NOT NULL,
    "member_ids" UUID[],

    CONSTRAINT "projects_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "job_marks" (
    "job" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "job_marks_pkey" PRIMARY KEY ("job")
);

-- CreateIndex
CREATE INDEX "rate_writes_import_id_idx" ON "rate_writes"("import_id");

-- The audit trail knows which batches were already exported. It is absent where only this folder is applied.
DO $$ BEGIN
  IF to_regclass('kit.audit') IS NOT NULL THEN
    UPDATE "batches" SET "exported_at" = (
      SELECT min(at) FROM kit.audit
      WHERE tool = 'download:batch_payments' AND outcome = 'ok' AND lower(record_id) = "batches"."id"::text)
    WHERE "id"::text IN (SELECT lower(record_id) FROM kit.audit WHERE tool = 'download:batch_payments');
  END IF;
END $$;
