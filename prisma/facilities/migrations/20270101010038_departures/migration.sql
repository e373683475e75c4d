-- CreateTable
CREATE TABLE "departures" (
    "employee_id" UUID NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "booking_ids" UUID[],
    "feed_secret" TEXT,

    CONSTRAINT "departures_pkey" PRIMARY KEY ("employee_id")
);
