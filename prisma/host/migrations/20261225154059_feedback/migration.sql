-- CreateTable
CREATE TABLE "feedback" (
    "turn_id" UUID NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "message" TEXT NOT NULL,
    "reply" TEXT,
    "comment" TEXT NOT NULL,

    CONSTRAINT "feedback_pkey" PRIMARY KEY ("turn_id")
);

-- CreateTable
CREATE TABLE "turn_stats" (
    "id" BIGSERIAL NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "channel" TEXT NOT NULL,
    "via" TEXT NOT NULL,
    "outcome" TEXT NOT NULL,
    "milliseconds" INTEGER NOT NULL,

    CONSTRAINT "turn_stats_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "feedback_at_idx" ON "feedback"("at");

-- CreateIndex
CREATE INDEX "turn_stats_at_idx" ON "turn_stats"("at");

-- AddForeignKey
ALTER TABLE "feedback" ADD CONSTRAINT "feedback_turn_id_fkey" FOREIGN KEY ("turn_id") REFERENCES "turns"("id") ON DELETE CASCADE ON UPDATE CASCADE;
