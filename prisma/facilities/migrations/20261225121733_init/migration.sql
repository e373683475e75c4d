-- CreateTable
CREATE TABLE "offices" (
    "code" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "aliases" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "time_zone" TEXT NOT NULL,

    CONSTRAINT "offices_pkey" PRIMARY KEY ("code")
);

-- CreateTable
CREATE TABLE "rooms" (
    "id" UUID NOT NULL,
    "office_code" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "aliases" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "seats" INTEGER NOT NULL,
    "equipment" TEXT[] DEFAULT ARRAY[]::TEXT[],

    CONSTRAINT "rooms_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "bookings" (
    "id" UUID NOT NULL,
    "organizer_id" UUID NOT NULL,
    "title" TEXT,
    "private" BOOLEAN NOT NULL DEFAULT false,
    "people" INTEGER,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "bookings_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "occurrences" (
    "id" UUID NOT NULL,
    "booking_id" UUID NOT NULL,
    "room_id" UUID NOT NULL,
    "starts_at" TIMESTAMPTZ(3) NOT NULL,
    "ends_at" TIMESTAMPTZ(3) NOT NULL,
    "released_at" TIMESTAMPTZ(3),
    "released_by" TEXT,

    CONSTRAINT "occurrences_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "rooms_office_code_name_key" ON "rooms"("office_code", "name");

-- CreateIndex
CREATE INDEX "bookings_organizer_id_idx" ON "bookings"("organizer_id");

-- CreateIndex
CREATE INDEX "occurrences_booking_id_idx" ON "occurrences"("booking_id");

-- CreateIndex
CREATE INDEX "occurrences_room_id_ends_at_idx" ON "occurrences"("room_id", "ends_at");

-- AddForeignKey
ALTER TABLE "rooms" ADD CONSTRAINT "rooms_office_code_fkey" FOREIGN KEY ("office_code") REFERENCES "offices"("code") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "occurrences" ADD CONSTRAINT "occurrences_booking_id_fkey" FOREIGN KEY ("booking_id") REFERENCES "bookings"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "occurrences" ADD CONSTRAINT "occurrences_room_id_fkey" FOREIGN KEY ("room_id") REFERENCES "rooms"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- Prisma cannot express these. Ranges exclude their end, so bookings may touch.
CREATE EXTENSION IF NOT EXISTS btree_gist;

ALTER TABLE "occurrences"
    ADD CONSTRAINT "occurrences_end_after_start" CHECK ("ends_at" > "starts_at"),
    ADD CONSTRAINT "occurrences_never_overlap"
        EXCLUDE USING gist ("room_id" WITH =, tstzrange("starts_at", "ends_at") WITH &&)
        WHERE ("released_at" IS NULL);
