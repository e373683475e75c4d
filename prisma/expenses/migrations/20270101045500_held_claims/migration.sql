-- AlterTable
ALTER TABLE "claims" ADD COLUMN     "held" TEXT;

-- CreateTable
CREATE TABLE "lost_claimants" (
    "id" SERIAL NOT NULL,
    "employee_id" UUID,
    "up_to" DATE NOT NULL,

    CONSTRAINT "lost_claimants_pkey" PRIMARY KEY ("id")
);
