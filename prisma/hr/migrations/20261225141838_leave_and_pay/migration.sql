-- CreateEnum
CREATE TYPE "leave_accrual" AS ENUM ('yearly', 'monthly');

-- DropForeignKey
ALTER TABLE "leave_allowances" DROP CONSTRAINT "leave_allowances_office_id_fkey";

-- AlterTable
ALTER TABLE "leave_allowances" DROP CONSTRAINT "leave_allowances_pkey",
ADD COLUMN     "accrual" "leave_accrual" NOT NULL DEFAULT 'yearly',
ADD COLUMN     "carry_over_days" DECIMAL(6,2) NOT NULL DEFAULT 0,
ADD COLUMN     "carry_over_months" INTEGER NOT NULL DEFAULT 12,
ADD COLUMN     "from_year" INTEGER NOT NULL DEFAULT 1900,
ADD COLUMN     "id" UUID NOT NULL DEFAULT gen_random_uuid(),
ALTER COLUMN "office_id" DROP NOT NULL,
ADD CONSTRAINT "leave_allowances_pkey" PRIMARY KEY ("id");

-- A type's own yearly days become its allowance for every office.
INSERT INTO "leave_allowances" ("type_code", "yearly_days")
SELECT "code", "yearly_days" FROM "leave_types" WHERE "yearly_days" IS NOT NULL;
UPDATE "leave_allowances" SET "carry_over_days" = 5 WHERE "type_code" = 'annual';
ALTER TABLE "leave_allowances" ALTER COLUMN "id" DROP DEFAULT;

-- AlterTable
ALTER TABLE "leave_entries" ADD COLUMN     "reason" TEXT,
ADD COLUMN     "recorded_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
ADD COLUMN     "recorded_by" TEXT;

-- AlterTable
ALTER TABLE "leave_requests" ADD COLUMN     "comment" TEXT,
ADD COLUMN     "decided_at" TIMESTAMPTZ(3),
ADD COLUMN     "decided_by" TEXT,
ADD COLUMN     "revision" INTEGER NOT NULL DEFAULT 1;

-- AlterTable
ALTER TABLE "leave_types" DROP COLUMN "yearly_days",
ADD COLUMN     "active" BOOLEAN NOT NULL DEFAULT true,
ADD COLUMN     "paid" BOOLEAN NOT NULL DEFAULT true,
ADD COLUMN     "version" INTEGER NOT NULL DEFAULT 1;

-- AlterTable
ALTER TABLE "payslips" ADD COLUMN     "revision" INTEGER NOT NULL DEFAULT 1,
ADD COLUMN     "withdrawn_at" TIMESTAMPTZ(3);

-- CreateTable
CREATE TABLE "leave_ledgers_due" (
    "employee_id" UUID NOT NULL,
    "due_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "leave_ledgers_due_pkey" PRIMARY KEY ("employee_id")
);

-- CreateTable
CREATE TABLE "paydays" (
    "office_id" UUID NOT NULL,
    "day" INTEGER NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 1,

    CONSTRAINT "paydays_pkey" PRIMARY KEY ("office_id")
);

-- CreateIndex
CREATE INDEX "leave_requests_status_last_day_idx" ON "leave_requests"("status", "last_day");

-- CreateIndex
CREATE INDEX "payslips_month_idx" ON "payslips"("month");

-- AddForeignKey
ALTER TABLE "leave_allowances" ADD CONSTRAINT "leave_allowances_office_id_fkey" FOREIGN KEY ("office_id") REFERENCES "offices"("id") ON DELETE CASCADE ON UPDATE CASCADE;

UPDATE "leave_types" SET "paid" = false WHERE "code" = 'unpaid';

CREATE UNIQUE INDEX "leave_allowances_one_a_year"
    ON "leave_allowances" ("type_code", coalesce("office_id", '00000000-0000-0000-0000-000000000000'), "from_year");
ALTER TABLE "leave_allowances" ADD CONSTRAINT "leave_allowances_in_range" CHECK (
    "yearly_days" >= 0 AND "carry_over_days" >= 0 AND "carry_over_months" BETWEEN 1 AND 12
);
ALTER TABLE "paydays" ADD CONSTRAINT "paydays_in_a_month" CHECK ("day" BETWEEN 1 AND 31);
