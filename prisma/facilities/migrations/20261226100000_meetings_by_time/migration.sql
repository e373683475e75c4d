-- With the time first, the same index finds every room's meetings at one time.
ALTER TABLE "occurrences"
    DROP CONSTRAINT "occurrences_never_overlap",
    ADD CONSTRAINT "occurrences_never_overlap"
        EXCLUDE USING gist (tstzrange("starts_at", "ends_at") WITH &&, "room_id" WITH =)
        WHERE ("released_at" IS NULL);
