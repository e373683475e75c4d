-- AlterTable
ALTER TABLE "employees" ADD COLUMN "phone" TEXT, ADD COLUMN "preferred_name" TEXT;

-- CreateTable
CREATE TABLE "private_details" (
    "employee_id" UUID NOT NULL,
    "address" TEXT,
    "emergency_contact" TEXT,
    "version" INTEGER NOT NULL DEFAULT 1,

    CONSTRAINT "private_details_pkey" PRIMARY KEY ("employee_id")
);

-- CreateTable
CREATE TABLE "letters" (
    "id" UUID NOT NULL,
    "employee_id" UUID NOT NULL,
    "reference" TEXT NOT NULL,
    "language" TEXT NOT NULL,
    "purpose" TEXT,
    "payslip_ids" UUID[],
    "content" JSONB NOT NULL,
    "digest" TEXT NOT NULL,
    "prepared_at" TIMESTAMPTZ(3) NOT NULL,
    "issued_at" TIMESTAMPTZ(3),

    CONSTRAINT "letters_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "letter_templates" (
    "language" TEXT NOT NULL,
    "parts" JSONB,
    "version" INTEGER NOT NULL DEFAULT 1,

    CONSTRAINT "letter_templates_pkey" PRIMARY KEY ("language")
);

-- CreateTable
CREATE TABLE "letterheads" (
    "id" UUID NOT NULL,
    "office_id" UUID,
    "company" TEXT NOT NULL,
    "address" TEXT,
    "signature" TEXT,
    "version" INTEGER NOT NULL DEFAULT 1,

    CONSTRAINT "letterheads_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "letters_reference_key" ON "letters"("reference");

-- CreateIndex
CREATE INDEX "letters_issued_at_idx" ON "letters"("issued_at");

-- CreateIndex
CREATE UNIQUE INDEX "letters_employee_id_digest_key" ON "letters"("employee_id", "digest");

-- CreateIndex
CREATE UNIQUE INDEX "letterheads_office_id_key" ON "letterheads"("office_id");

-- AddForeignKey
ALTER TABLE "private_details" ADD CONSTRAINT "private_details_employee_id_fkey" FOREIGN KEY ("employee_id") REFERENCES "employees"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "letters" ADD CONSTRAINT "letters_employee_id_fkey" FOREIGN KEY ("employee_id") REFERENCES "employees"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "letterheads" ADD CONSTRAINT "letterheads_office_id_fkey" FOREIGN KEY ("office_id") REFERENCES "offices"("id") ON DELETE CASCADE ON UPDATE CASCADE;
