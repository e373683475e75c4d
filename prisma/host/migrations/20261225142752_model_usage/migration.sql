-- CreateTable
CREATE TABLE "model_usage" (
    "id" BIGSERIAL NOT NULL,
    "account_id" UUID NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "day" DATE NOT NULL,
    "model" TEXT NOT NULL,
    "is_fallback" BOOLEAN NOT NULL,
    "outcome" TEXT NOT NULL,
    "calls" INTEGER NOT NULL,
    "input_tokens" INTEGER NOT NULL,
    "cached_tokens" INTEGER NOT NULL,
    "output_tokens" INTEGER NOT NULL,
    "estimated" BOOLEAN NOT NULL,
    "milliseconds" INTEGER NOT NULL,

    CONSTRAINT "model_usage_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "model_usage_account_id_day_idx" ON "model_usage"("account_id", "day");

-- CreateIndex
CREATE INDEX "model_usage_at_idx" ON "model_usage"("at");
