-- AlterTable
ALTER TABLE "company_days" ADD COLUMN     "import_id" UUID;

-- CreateTable
CREATE TABLE "spare_drafts" (
    "id" BIGSERIAL NOT NULL,
    "employee_id" UUID NOT NULL,
    "month" DATE NOT NULL,
    "import_id" UUID,
    "payslip" JSONB NOT NULL,

    CONSTRAINT "spare_drafts_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "replaced_company_days" (
    "id" BIGSERIAL NOT NULL,
    "office_id" UUID NOT NULL,
    "date" DATE NOT NULL,
    "kind" "company_day_kind" NOT NULL,
    "name" TEXT NOT NULL,
    "import_id" UUID,

    CONSTRAINT "replaced_company_days_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "punch_repeats" (
    "id" BIGSERIAL NOT NULL,
    "import_id" UUID NOT NULL,
    "employee_id" UUID NOT NULL,
    "moments" TIMESTAMPTZ(3)[],

    CONSTRAINT "punch_repeats_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "punch_periods" (
    "import_id" UUID NOT NULL,
    "office_id" UUID NOT NULL,
    "starts_at" TIMESTAMPTZ(3) NOT NULL,
    "ends_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "punch_periods_pkey" PRIMARY KEY ("import_id","office_id","starts_at")
);

-- CreateIndex
CREATE INDEX "spare_drafts_month_employee_id_idx" ON "spare_drafts"("month", "employee_id");

-- CreateIndex
CREATE INDEX "replaced_company_days_office_id_date_idx" ON "replaced_company_days"("office_id", "date");

-- CreateIndex
CREATE INDEX "punch_repeats_import_id_idx" ON "punch_repeats"("import_id");

-- CreateIndex
CREATE INDEX "punch_repeats_employee_id_idx" ON "punch_repeats"("employee_id");

-- AddForeignKey
ALTER TABLE "spare_drafts" ADD CONSTRAINT "spare_drafts_employee_id_fkey" FOREIGN KEY ("employee_id") REFERENCES "employees"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "replaced_company_days" ADD CONSTRAINT "replaced_company_days_office_id_date_fkey" FOREIGN KEY ("office_id", "date") REFERENCES "company_days"("office_id", "date") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "punch_repeats" ADD CONSTRAINT "punch_repeats_employee_id_fkey" FOREIGN KEY ("employee_id") REFERENCES "employees"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "punch_periods" ADD CONSTRAINT "punch_periods_office_id_fkey" FOREIGN KEY ("office_id") REFERENCES "offices"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- CreateTable
CREATE TABLE "punch_files" (
    "import_id" UUID NOT NULL,
    "digest" TEXT NOT NULL,

    CONSTRAINT "punch_files_pkey" PRIMARY KEY ("import_id")
);

-- CreateIndex
CREATE UNIQUE INDEX "punch_files_digest_key" ON "punch_files"("digest");

-- A punch may pass from an import that is withdrawn to another that had it too. Nothing else about it can change.
DROP TRIGGER "punches_only_added" ON "punches";
CREATE TRIGGER "punches_only_added" BEFORE UPDATE ON "punches"
    FOR EACH ROW WHEN (OLD."import_id" IS NULL OR OLD."employee_id" <> NEW."employee_id" OR OLD."at" <> NEW."at")
    EXECUTE FUNCTION "refuse_rewrite"();
