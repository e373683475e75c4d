-- CreateTable
CREATE TABLE "imported_values" (
    "employee_id" UUID NOT NULL,
    "digests" TEXT[],

    CONSTRAINT "imported_values_pkey" PRIMARY KEY ("employee_id")
);

-- CreateTable
CREATE TABLE "erased_keys" (
    "digest" TEXT NOT NULL,

    CONSTRAINT "erased_keys_pkey" PRIMARY KEY ("digest")
);

-- AddForeignKey
ALTER TABLE "imported_values" ADD CONSTRAINT "imported_values_employee_id_fkey" FOREIGN KEY ("employee_id") REFERENCES "employees"("id") ON DELETE CASCADE ON UPDATE CASCADE;
