-- AlterTable
ALTER TABLE "bookings" ADD COLUMN     "attendee_ids" UUID[] DEFAULT ARRAY[]::UUID[],
ADD COLUMN     "series_zone" TEXT;

-- AlterTable
ALTER TABLE "occurrences" ADD COLUMN     "detached" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "revision" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "rooms" ADD COLUMN     "closes_at" TEXT,
ADD COLUMN     "furthest_days" INTEGER,
ADD COLUMN     "longest_hours" INTEGER,
ADD COLUMN     "open_days" INTEGER[] DEFAULT ARRAY[1, 2, 3, 4, 5, 6, 7]::INTEGER[],
ADD COLUMN     "opens_at" TEXT,
ADD COLUMN     "removed_at" TIMESTAMPTZ(3),
ADD COLUMN     "version" INTEGER NOT NULL DEFAULT 1;

-- CreateTable
CREATE TABLE "closures" (
    "id" UUID NOT NULL,
    "office_code" TEXT NOT NULL,
    "room_id" UUID,
    "starts_at" TIMESTAMPTZ(3) NOT NULL,
    "ends_at" TIMESTAMPTZ(3) NOT NULL,
    "reason" TEXT NOT NULL,

    CONSTRAINT "closures_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "calendar_feeds" (
    "employee_id" UUID NOT NULL,
    "secret" TEXT NOT NULL,

    CONSTRAINT "calendar_feeds_pkey" PRIMARY KEY ("employee_id")
);

-- CreateIndex
CREATE INDEX "closures_office_code_ends_at_idx" ON "closures"("office_code", "ends_at");

-- CreateIndex
CREATE UNIQUE INDEX "calendar_feeds_secret_key" ON "calendar_feeds"("secret");

-- CreateIndex
CREATE INDEX "bookings_attendee_ids_idx" ON "bookings" USING GIN ("attendee_ids");

-- CreateIndex
CREATE INDEX "occurrences_ends_at_idx" ON "occurrences"("ends_at");

-- AddForeignKey
ALTER TABLE "closures" ADD CONSTRAINT "closures_office_code_fkey" FOREIGN KEY ("office_code") REFERENCES "offices"("code") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "closures" ADD CONSTRAINT "closures_room_id_fkey" FOREIGN KEY ("room_id") REFERENCES "rooms"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
