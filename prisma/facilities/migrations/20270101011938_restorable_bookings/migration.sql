-- AlterTable
ALTER TABLE "occurrences" ADD COLUMN     "evicted" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "replaces_id" UUID;

-- CreateIndex
CREATE INDEX "occurrences_replaces_id_idx" ON "occurrences"("replaces_id");

-- Marks the bookings that earlier removals and closures cancelled, so that undoing those brings them back too.
UPDATE "occurrences" o SET "evicted" = true FROM "rooms" r
WHERE r."id" = o."room_id" AND o."released_at" = r."removed_at";

-- The audit trail says who closed a room. It is absent where only this folder is applied.
DO $$ BEGIN
  IF to_regclass('kit.audit') IS NOT NULL THEN
    UPDATE "occurrences" o SET "evicted" = true
    FROM "rooms" r, "closures" c JOIN kit.audit a ON a.tool = 'facilities_close_room' AND a.record_id = c."id"::text
    WHERE r."id" = o."room_id" AND c."office_code" = r."office_code" AND coalesce(c."room_id", r."id") = r."id"
      AND o."starts_at" < c."ends_at" AND o."ends_at" > c."starts_at" AND o."released_by" = a.subject;
  END IF;
END $$;
