-- CreateTable
CREATE TABLE "rates" (
    "base" VARCHAR(3) NOT NULL,
    "quote" VARCHAR(3) NOT NULL,
    "date" DATE NOT NULL,
    "rate" DECIMAL(24,12) NOT NULL,

    CONSTRAINT "rates_pkey" PRIMARY KEY ("base","quote","date")
);

-- CreateTable
CREATE TABLE "claims" (
    "id" UUID NOT NULL,
    "employee_id" UUID NOT NULL,
    "office_code" TEXT NOT NULL,
    "spent_on" DATE NOT NULL,
    "category" TEXT NOT NULL,
    "description" TEXT NOT NULL,
    "amount" DECIMAL(16,4) NOT NULL,
    "currency" VARCHAR(3) NOT NULL,
    "home_currency" VARCHAR(3) NOT NULL,
    "home_amount" DECIMAL(65,30),
    "rate_from" DECIMAL(65,30),
    "rate_to" DECIMAL(65,30),
    "rate_date" DATE,
    "needs_receipt" BOOLEAN,
    "status" TEXT NOT NULL,
    "submitted_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "claims_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "claim_steps" (
    "id" SERIAL NOT NULL,
    "claim_id" UUID NOT NULL,
    "status" TEXT NOT NULL,
    "actor_id" UUID NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "claim_steps_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "rates_quote_date_idx" ON "rates"("quote", "date");

-- CreateIndex
CREATE INDEX "claims_employee_id_spent_on_idx" ON "claims"("employee_id", "spent_on");

-- CreateIndex
CREATE INDEX "claim_steps_claim_id_idx" ON "claim_steps"("claim_id");

-- AddForeignKey
ALTER TABLE "claim_steps" ADD CONSTRAINT "claim_steps_claim_id_fkey" FOREIGN KEY ("claim_id") REFERENCES "claims"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
