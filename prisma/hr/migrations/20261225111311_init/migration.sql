-- CreateEnum
CREATE TYPE "leave_entry_kind" AS ENUM ('grant', 'carry_over', 'expiry', 'adjustment');

-- CreateEnum
CREATE TYPE "leave_status" AS ENUM ('pending', 'approved', 'rejected', 'cancelled');

-- CreateEnum
CREATE TYPE "half_day" AS ENUM ('morning', 'afternoon');

-- CreateEnum
CREATE TYPE "pay_line_kind" AS ENUM ('earning', 'deduction');

-- CreateTable
CREATE TABLE "offices" (
    "id" UUID NOT NULL,
    "code" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "time_zone" TEXT NOT NULL,
    "currency" CHAR(3) NOT NULL,
    "holiday_region" TEXT,
    "records_from" DATE NOT NULL,

    CONSTRAINT "offices_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "schedules" (
    "id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "grace_minutes" INTEGER NOT NULL,

    CONSTRAINT "schedules_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "shifts" (
    "schedule_id" UUID NOT NULL,
    "weekday" INTEGER NOT NULL,
    "start_minute" INTEGER NOT NULL,
    "end_minute" INTEGER NOT NULL,

    CONSTRAINT "shifts_pkey" PRIMARY KEY ("schedule_id","weekday")
);

-- CreateTable
CREATE TABLE "employees" (
    "id" UUID NOT NULL,
    "staff_number" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "search_words" TEXT[],
    "locale" TEXT NOT NULL,

    CONSTRAINT "employees_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "employments" (
    "employee_id" UUID NOT NULL,
    "first_day" DATE NOT NULL,
    "last_day" DATE,

    CONSTRAINT "employments_pkey" PRIMARY KEY ("employee_id","first_day")
);

-- CreateTable
CREATE TABLE "placements" (
    "employee_id" UUID NOT NULL,
    "valid_from" DATE NOT NULL,
    "office_id" UUID NOT NULL,
    "schedule_id" UUID NOT NULL,
    "manager_id" UUID,
    "department" TEXT NOT NULL,
    "title" TEXT NOT NULL,

    CONSTRAINT "placements_pkey" PRIMARY KEY ("employee_id","valid_from")
);

-- CreateTable
CREATE TABLE "punches" (
    "employee_id" UUID NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "punches_pkey" PRIMARY KEY ("employee_id","at")
);

-- CreateTable
CREATE TABLE "leave_types" (
    "code" TEXT NOT NULL,
    "names" JSONB NOT NULL,
    "words" TEXT[],
    "position" INTEGER NOT NULL,
    "needs_approval" BOOLEAN NOT NULL,
    "yearly_days" DECIMAL(6,2),
    "backdate_days" INTEGER NOT NULL,

    CONSTRAINT "leave_types_pkey" PRIMARY KEY ("code")
);

-- CreateTable
CREATE TABLE "leave_allowances" (
    "office_id" UUID NOT NULL,
    "type_code" TEXT NOT NULL,
    "yearly_days" DECIMAL(6,2) NOT NULL,

    CONSTRAINT "leave_allowances_pkey" PRIMARY KEY ("office_id","type_code")
);

-- CreateTable
CREATE TABLE "leave_entries" (
    "id" UUID NOT NULL,
    "employee_id" UUID NOT NULL,
    "type_code" TEXT NOT NULL,
    "kind" "leave_entry_kind" NOT NULL,
    "effective_on" DATE NOT NULL,
    "days" DECIMAL(6,2) NOT NULL,

    CONSTRAINT "leave_entries_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "leave_requests" (
    "id" UUID NOT NULL,
    "employee_id" UUID NOT NULL,
    "type_code" TEXT NOT NULL,
    "first_day" DATE NOT NULL,
    "last_day" DATE NOT NULL,
    "note" TEXT,
    "status" "leave_status" NOT NULL,
    "requested_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "leave_requests_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "leave_days" (
    "request_id" UUID NOT NULL,
    "date" DATE NOT NULL,
    "half" "half_day",

    CONSTRAINT "leave_days_pkey" PRIMARY KEY ("request_id","date")
);

-- CreateTable
CREATE TABLE "payslips" (
    "id" UUID NOT NULL,
    "employee_id" UUID NOT NULL,
    "month" DATE NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 1,
    "currency" CHAR(3) NOT NULL,
    "gross" DECIMAL(18,4) NOT NULL,
    "net" DECIMAL(18,4) NOT NULL,
    "paid_on" DATE,
    "published_at" TIMESTAMPTZ(3),

    CONSTRAINT "payslips_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "payslip_lines" (
    "payslip_id" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "kind" "pay_line_kind" NOT NULL,
    "code" TEXT,
    "label" TEXT NOT NULL,
    "amount" DECIMAL(18,4) NOT NULL,

    CONSTRAINT "payslip_lines_pkey" PRIMARY KEY ("payslip_id","position")
);

-- CreateIndex
CREATE UNIQUE INDEX "offices_code_key" ON "offices"("code");

-- CreateIndex
CREATE UNIQUE INDEX "employees_email_key" ON "employees"("email");

-- CreateIndex
CREATE INDEX "employees_search_words_idx" ON "employees" USING GIN ("search_words");

-- CreateIndex
CREATE INDEX "placements_manager_id_idx" ON "placements"("manager_id");

-- CreateIndex
CREATE INDEX "leave_entries_employee_id_effective_on_idx" ON "leave_entries"("employee_id", "effective_on");

-- CreateIndex
CREATE INDEX "leave_requests_employee_id_last_day_idx" ON "leave_requests"("employee_id", "last_day");

-- CreateIndex
CREATE UNIQUE INDEX "payslips_employee_id_month_version_key" ON "payslips"("employee_id", "month", "version");

-- AddForeignKey
ALTER TABLE "shifts" ADD CONSTRAINT "shifts_schedule_id_fkey" FOREIGN KEY ("schedule_id") REFERENCES "schedules"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "employments" ADD CONSTRAINT "employments_employee_id_fkey" FOREIGN KEY ("employee_id") REFERENCES "employees"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "placements" ADD CONSTRAINT "placements_employee_id_fkey" FOREIGN KEY ("employee_id") REFERENCES "employees"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "placements" ADD CONSTRAINT "placements_office_id_fkey" FOREIGN KEY ("office_id") REFERENCES "offices"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "placements" ADD CONSTRAINT "placements_schedule_id_fkey" FOREIGN KEY ("schedule_id") REFERENCES "schedules"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "placements" ADD CONSTRAINT "placements_manager_id_fkey" FOREIGN KEY ("manager_id") REFERENCES "employees"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "punches" ADD CONSTRAINT "punches_employee_id_fkey" FOREIGN KEY ("employee_id") REFERENCES "employees"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "leave_allowances" ADD CONSTRAINT "leave_allowances_office_id_fkey" FOREIGN KEY ("office_id") REFERENCES "offices"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "leave_allowances" ADD CONSTRAINT "leave_allowances_type_code_fkey" FOREIGN KEY ("type_code") REFERENCES "leave_types"("code") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "leave_entries" ADD CONSTRAINT "leave_entries_employee_id_fkey" FOREIGN KEY ("employee_id") REFERENCES "employees"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "leave_entries" ADD CONSTRAINT "leave_entries_type_code_fkey" FOREIGN KEY ("type_code") REFERENCES "leave_types"("code") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "leave_requests" ADD CONSTRAINT "leave_requests_employee_id_fkey" FOREIGN KEY ("employee_id") REFERENCES "employees"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "leave_requests" ADD CONSTRAINT "leave_requests_type_code_fkey" FOREIGN KEY ("type_code") REFERENCES "leave_types"("code") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "leave_days" ADD CONSTRAINT "leave_days_request_id_fkey" FOREIGN KEY ("request_id") REFERENCES "leave_requests"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "payslips" ADD CONSTRAINT "payslips_employee_id_fkey" FOREIGN KEY ("employee_id") REFERENCES "employees"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "payslip_lines" ADD CONSTRAINT "payslip_lines_payslip_id_fkey" FOREIGN KEY ("payslip_id") REFERENCES "payslips"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- What Prisma's schema language cannot say.
CREATE UNIQUE INDEX "employees_staff_number_key" ON "employees" (lower(ltrim("staff_number", '0')));
ALTER TABLE "employees" ADD CONSTRAINT "employees_email_lower_case" CHECK ("email" = lower("email"));
ALTER TABLE "employments" ADD CONSTRAINT "employments_in_order" CHECK ("last_day" >= "first_day");
ALTER TABLE "placements" ADD CONSTRAINT "placements_not_own_manager" CHECK ("manager_id" <> "employee_id");
ALTER TABLE "shifts" ADD CONSTRAINT "shifts_within_a_day" CHECK (
    "weekday" BETWEEN 1 AND 7 AND "start_minute" BETWEEN 0 AND 1439
    AND "end_minute" - "start_minute" BETWEEN 1 AND 1440
);
ALTER TABLE "leave_requests" ADD CONSTRAINT "leave_requests_in_order" CHECK ("last_day" >= "first_day");
ALTER TABLE "payslips" ADD CONSTRAINT "payslips_whole_month" CHECK (extract(day FROM "month") = 1);

CREATE FUNCTION "refuse_rewrite"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION 'Rows of % are only ever added', TG_TABLE_NAME;
END $$;
CREATE TRIGGER "punches_only_added" BEFORE UPDATE OR DELETE ON "punches"
    FOR EACH ROW EXECUTE FUNCTION "refuse_rewrite"();
CREATE TRIGGER "leave_entries_only_added" BEFORE UPDATE OR DELETE ON "leave_entries"
    FOR EACH ROW EXECUTE FUNCTION "refuse_rewrite"();

-- The leave types that every company starts with.
INSERT INTO "leave_types"
    ("code", "position", "needs_approval", "yearly_days", "backdate_days", "names", "words")
VALUES
    ('annual', 1, true, 20, 30,
     '{"en": "Annual leave", "zh": "年假", "pl": "Urlop wypoczynkowy"}',
     ARRAY['vacation', 'holiday', 'PTO', 'paid time off', 'paid leave', '年休假', '带薪假', 'wypoczynkowy', 'wypoczynkowego', 'wakacje']),
    ('sick', 2, false, NULL, 90,
     '{"en": "Sick leave", "zh": "病假", "pl": "Zwolnienie chorobowe"}',
     ARRAY['sick', 'ill', 'unwell', 'flu', 'fever', 'medical leave', 'not feeling well', '生病', '不舒服', '发烧', '感冒', '病了', '看病', 'L4', 'chorobowe', 'chorobowego', 'chory', 'chora', 'choroba', 'choruję', 'zachorowałem', 'zachorowałam', 'gorączka', 'grypa', 'zwolnienie lekarskie']),
    ('unpaid', 3, true, NULL, 30,
     '{"en": "Unpaid leave", "zh": "无薪事假", "pl": "Urlop bezpłatny"}',
     ARRAY['unpaid', 'without pay', 'no pay', '事假', '无薪', '不带薪', 'bezpłatny', 'bezpłatnego']);
