-- AlterTable
ALTER TABLE "occurrences" ADD COLUMN     "evicted" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "replaces_id" UUID;

-- CreateIndex
CREATE INDEX "occurrences_replaces_id_idx" ON "occurrences"("replaces_id");

-- Marks the bookings that earlier removals and closures cancelled, so that undoing those brings them back too.
UPDATE "occurrences" o SET "evicted" = true FROM "rooms" r
WHERE r."id" = o."room_id" AND o."released_at" = r."removed_at";

-- The audit trail says who closed a room. It is absent where only this folder is applied.
-- Its clock may not be the app's, so no times are compared with it: a closure released its bookings at one moment, and last.
DO $$ BEGIN
  IF to_regclass('kit.audit') IS NOT NULL THEN
    UPDATE "occurrences" SET "evicted" = true WHERE "id" IN (
      SELECT "id" FROM (
        SELECT o."id", o."booking_id", a.subject, rank() OVER (PARTITION BY c."id" ORDER BY o."released_at" DESC) AS place
        FROM "closures" c
        JOIN kit.audit a ON a.tool = 'facilities_close_room' AND a.record_id = c."id"::text
        JOIN "rooms" r ON r."office_code" = c."office_code" AND r."id" = coalesce(c."room_id", r."id")
        JOIN "occurrences" o ON o."room_id" = r."id" AND o."starts_at" < c."ends_at" AND o."ends_at" > c."starts_at"
          AND o."released_by" = a.subject
      ) found
      -- A closure that found its rooms empty released nothing, and then the last release was a cancellation.
      WHERE place = 1 AND NOT EXISTS (
        SELECT FROM kit.audit cancel
        WHERE cancel.subject = found.subject AND cancel.tool = 'facilities_cancel_booking' AND cancel.outcome = 'ok'
          AND lower(cancel.record_id) IN (found."id"::text, found."booking_id"::text)
          AND NOT EXISTS (
            SELECT FROM kit.audit undo
            WHERE undo.subject = cancel.subject AND undo.tool = 'facilities_restore_bookings' AND undo.id > cancel.id)));
  END IF;
END $$;

-- Each date that its organiser booked afterwards for the same time replaces one of them.
WITH dates AS (
  SELECT o.*, b."organizer_id", b."created_at" FROM "occurrences" o JOIN "bookings" b ON b."id" = o."booking_id"
), lost AS (
  SELECT *, row_number() OVER (PARTITION BY "organizer_id", "starts_at", "ends_at" ORDER BY "released_at", "id") AS place
  FROM dates WHERE "evicted"
), booked AS (
  SELECT *, row_number() OVER (PARTITION BY "organizer_id", "starts_at", "ends_at" ORDER BY "released_at" NULLS FIRST, "id") AS place
  FROM dates d WHERE NOT "evicted" AND EXISTS (
    SELECT FROM lost l
    WHERE (l."organizer_id", l."starts_at", l."ends_at") = (d."organizer_id", d."starts_at", d."ends_at")
      AND l."released_at" <= d."created_at")
)
UPDATE "occurrences" o SET "replaces_id" = lost."id"
FROM booked JOIN lost USING ("organizer_id", "starts_at", "ends_at", place) WHERE o."id" = booked."id";

-- One whose replacement was cancelled is no longer wanted.
UPDATE "occurrences" SET "evicted" = false
WHERE "id" IN (SELECT "replaces_id" FROM "occurrences" WHERE "released_at" IS NOT NULL);
