CREATE TABLE "erasures" (
    "account_id" UUID NOT NULL,
    "employee_id" UUID NOT NULL,
    "actor_id" UUID NOT NULL,
    "waiting_for" TEXT[],

    CONSTRAINT "erasures_pkey" PRIMARY KEY ("account_id")
);
CREATE INDEX "erasures_employee_id_idx" ON "erasures"("employee_id");

CREATE TABLE "announced_people" (
    "id" UUID NOT NULL,
    "person" JSONB NOT NULL,

    CONSTRAINT "announced_people_pkey" PRIMARY KEY ("id")
);

ALTER TABLE "actions" ADD COLUMN "done_at" TIMESTAMPTZ(3);

CREATE INDEX "turns_started_at_idx" ON "turns"("started_at");
CREATE INDEX "actions_expires_at_idx" ON "actions"("expires_at");
CREATE INDEX "notifications_at_idx" ON "notifications"("at");
