CREATE TABLE "requests" (
    "id" UUID NOT NULL,
    "employee_id" UUID NOT NULL,
    "text" TEXT NOT NULL,
    "sent_at" TIMESTAMPTZ NOT NULL,

    CONSTRAINT "requests_pkey" PRIMARY KEY ("id")
);

CREATE INDEX "requests_employee_id_sent_at_idx" ON "requests"("employee_id", "sent_at");
