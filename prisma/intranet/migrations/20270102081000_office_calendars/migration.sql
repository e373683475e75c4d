CREATE TABLE "office_calendars" (
    "office" TEXT NOT NULL,
    "days_off" TEXT[],
    "make_up_days" TEXT[],

    CONSTRAINT "office_calendars_pkey" PRIMARY KEY ("office")
);
