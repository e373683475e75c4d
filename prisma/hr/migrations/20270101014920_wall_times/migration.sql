-- AlterTable
ALTER TABLE "corrections" ADD COLUMN     "read_in" TEXT;

-- AlterTable
ALTER TABLE "punches" ADD COLUMN     "read_in" TEXT;

-- CreateTable
CREATE TABLE "zone_changes" (
    "id" BIGSERIAL NOT NULL,
    "tx" BIGINT NOT NULL DEFAULT txid_current(),
    "employee_id" UUID NOT NULL,

    CONSTRAINT "zone_changes_pkey" PRIMARY KEY ("id")
);
UPDATE "corrections" SET "read_in" = (
    SELECT "time_zone" FROM "placements" JOIN "offices" ON "offices"."id" = "office_id"
    WHERE "placements"."employee_id" = "corrections"."employee_id" AND "valid_from" <= "date"
    ORDER BY "valid_from" DESC LIMIT 1);

-- Whose wall times may have to be read again, for `WallTimes`.
CREATE FUNCTION "note_office_zone"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO "zone_changes" ("employee_id") SELECT DISTINCT "employee_id" FROM "placements" WHERE "office_id" = NEW."id";
    UPDATE "punch_periods" SET
        "starts_at" = "starts_at" AT TIME ZONE OLD."time_zone" AT TIME ZONE NEW."time_zone",
        "ends_at" = "ends_at" AT TIME ZONE OLD."time_zone" AT TIME ZONE NEW."time_zone"
    WHERE "office_id" = NEW."id";
    RETURN NULL;
END $$;
CREATE TRIGGER "offices_zone_noted" AFTER UPDATE ON "offices"
    FOR EACH ROW WHEN (NEW."time_zone" <> OLD."time_zone") EXECUTE FUNCTION "note_office_zone"();

CREATE FUNCTION "note_placement_zone"() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE post "placements" := coalesce(NEW, OLD);
BEGIN
    IF NEW."office_id" <> OLD."office_id" OR EXISTS (
        SELECT FROM "placements" WHERE "employee_id" = post."employee_id" AND "office_id" <> post."office_id"
    ) THEN
        INSERT INTO "zone_changes" ("employee_id") VALUES (post."employee_id");
    END IF;
    RETURN NULL;
END $$;
CREATE TRIGGER "placements_zone_noted" AFTER INSERT OR UPDATE OR DELETE ON "placements"
    FOR EACH ROW EXECUTE FUNCTION "note_placement_zone"();
