-- CreateEnum
CREATE TYPE "company_day_kind" AS ENUM ('day_off', 'make_up', 'ordinary');

-- CreateEnum
CREATE TYPE "correction_status" AS ENUM ('pending', 'approved', 'rejected', 'withdrawn');

-- AlterTable
ALTER TABLE "employees" ADD COLUMN     "announce_at" TIMESTAMPTZ(3),
ADD COLUMN     "version" INTEGER NOT NULL DEFAULT 1;

-- AlterTable
ALTER TABLE "employments" ADD COLUMN     "closed" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "offices" ADD COLUMN     "version" INTEGER NOT NULL DEFAULT 1;

-- AlterTable
ALTER TABLE "schedules" ADD COLUMN     "replaced" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "version" INTEGER NOT NULL DEFAULT 1;

-- CreateTable
CREATE TABLE "company_days" (
    "office_id" UUID NOT NULL,
    "date" DATE NOT NULL,
    "kind" "company_day_kind" NOT NULL,
    "name" TEXT NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 1,

    CONSTRAINT "company_days_pkey" PRIMARY KEY ("office_id","date")
);

-- CreateTable
CREATE TABLE "departments" (
    "id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 1,

    CONSTRAINT "departments_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "delegations" (
    "id" UUID NOT NULL,
    "employee_id" UUID NOT NULL,
    "delegate_id" UUID NOT NULL,
    "first_day" DATE NOT NULL,
    "last_day" DATE NOT NULL,

    CONSTRAINT "delegations_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "remote_days" (
    "employee_id" UUID NOT NULL,
    "date" DATE NOT NULL,

    CONSTRAINT "remote_days_pkey" PRIMARY KEY ("employee_id","date")
);

-- CreateTable
CREATE TABLE "corrections" (
    "id" UUID NOT NULL,
    "employee_id" UUID NOT NULL,
    "date" DATE NOT NULL,
    "clock_in" TIMESTAMPTZ(3),
    "clock_out" TIMESTAMPTZ(3),
    "reason" TEXT,
    "status" "correction_status" NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 1,
    "requested_at" TIMESTAMPTZ(3) NOT NULL,
    "decided_at" TIMESTAMPTZ(3),
    "decided_by" TEXT,
    "note" TEXT,

    CONSTRAINT "corrections_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "departments_name_key" ON "departments"("name");

-- CreateIndex
CREATE INDEX "delegations_employee_id_idx" ON "delegations"("employee_id");

-- CreateIndex
CREATE INDEX "delegations_delegate_id_idx" ON "delegations"("delegate_id");

-- CreateIndex
CREATE INDEX "corrections_employee_id_date_idx" ON "corrections"("employee_id", "date");

-- CreateIndex
CREATE INDEX "corrections_status_idx" ON "corrections"("status");

-- CreateIndex
CREATE INDEX "employees_announce_at_idx" ON "employees"("announce_at");

-- CreateIndex
CREATE INDEX "employees_name_idx" ON "employees"("name");

-- CreateIndex
CREATE INDEX "employments_closed_last_day_idx" ON "employments"("closed", "last_day");

INSERT INTO "departments" ("id", "name") SELECT gen_random_uuid(), "department" FROM "placements" GROUP BY "department";

-- AddForeignKey
ALTER TABLE "company_days" ADD CONSTRAINT "company_days_office_id_fkey" FOREIGN KEY ("office_id") REFERENCES "offices"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "placements" ADD CONSTRAINT "placements_department_fkey" FOREIGN KEY ("department") REFERENCES "departments"("name") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "delegations" ADD CONSTRAINT "delegations_employee_id_fkey" FOREIGN KEY ("employee_id") REFERENCES "employees"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "delegations" ADD CONSTRAINT "delegations_delegate_id_fkey" FOREIGN KEY ("delegate_id") REFERENCES "employees"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "remote_days" ADD CONSTRAINT "remote_days_employee_id_fkey" FOREIGN KEY ("employee_id") REFERENCES "employees"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "corrections" ADD CONSTRAINT "corrections_employee_id_fkey" FOREIGN KEY ("employee_id") REFERENCES "employees"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- What Prisma's schema language cannot say.
CREATE UNIQUE INDEX "corrections_one_pending" ON "corrections" ("employee_id", "date") WHERE "status" = 'pending';
ALTER TABLE "corrections" ADD CONSTRAINT "corrections_in_order" CHECK (
    coalesce("clock_in", "clock_out") IS NOT NULL AND "clock_out" > "clock_in"
);
ALTER TABLE "delegations" ADD CONSTRAINT "delegations_make_sense" CHECK (
    "last_day" >= "first_day" AND "delegate_id" <> "employee_id"
);
