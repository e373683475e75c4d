-- CreateTable
CREATE TABLE "duties" (
    "employee_id" UUID NOT NULL,
    "duty" TEXT NOT NULL,

    CONSTRAINT "duties_pkey" PRIMARY KEY ("employee_id","duty")
);
