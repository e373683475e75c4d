CREATE TABLE "announced_calendars" (
    "basis" TEXT NOT NULL,

    CONSTRAINT "announced_calendars_pkey" PRIMARY KEY ("basis")
);
