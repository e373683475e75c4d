-- CreateEnum
CREATE TYPE "leave_change_cause" AS ENUM ('calendar', 'post', 'first_day', 'last_day', 'leave', 'allowance', 'allowance_for_all');

-- AlterTable
ALTER TABLE "employments" ADD COLUMN     "handed_on" JSONB NOT NULL DEFAULT '[]';

-- AlterTable
ALTER TABLE "leave_days" ADD COLUMN     "share" INTEGER NOT NULL DEFAULT 100;

-- AlterTable
ALTER TABLE "leave_ledgers_due" ADD COLUMN     "outlook" JSONB;

-- AlterTable
ALTER TABLE "leave_requests" ADD COLUMN     "half" "half_day",
ADD COLUMN     "lapsed_from" "leave_status",
ADD COLUMN     "lapsed_spells" INTEGER;

-- AlterTable
ALTER TABLE "leave_types" ADD COLUMN     "interrupts" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "offices" ADD COLUMN     "leave_from_year" INTEGER;
UPDATE "offices" SET "leave_from_year" = extract(year FROM "records_from");
ALTER TABLE "offices" ALTER COLUMN "leave_from_year" SET NOT NULL;

-- AlterTable
ALTER TABLE "shifts" ADD COLUMN     "breaks" INTEGER[] DEFAULT ARRAY[]::INTEGER[];

-- CreateTable
CREATE TABLE "leave_recharges" (
    "id" UUID NOT NULL,
    "request_id" UUID NOT NULL,
    "days_before" DOUBLE PRECISION NOT NULL,
    "days_after" DOUBLE PRECISION NOT NULL,
    "recorded_by" TEXT NOT NULL,
    "recorded_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "leave_recharges_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "imported_balances" (
    "employee_id" UUID NOT NULL,
    "type_code" TEXT NOT NULL,
    "year" INTEGER NOT NULL,
    "stated_on" DATE NOT NULL,
    "days" DOUBLE PRECISION,
    "earned" DOUBLE PRECISION NOT NULL,
    "earned_then" DOUBLE PRECISION,

    CONSTRAINT "imported_balances_pkey" PRIMARY KEY ("employee_id","type_code","year")
);

-- CreateTable
CREATE TABLE "leave_changes" (
    "id" BIGSERIAL NOT NULL,
    "tx" BIGINT NOT NULL DEFAULT txid_current(),
    "cause" "leave_change_cause" NOT NULL,
    "employee_id" UUID,
    "office_id" UUID,
    "since" DATE NOT NULL,
    "until" DATE,

    CONSTRAINT "leave_changes_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "leave_reviews" (
    "employee_id" UUID NOT NULL,
    "stale" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "leave_reviews_pkey" PRIMARY KEY ("employee_id")
);

-- CreateIndex
CREATE INDEX "leave_recharges_request_id_idx" ON "leave_recharges"("request_id");

-- AddForeignKey
ALTER TABLE "leave_recharges" ADD CONSTRAINT "leave_recharges_request_id_fkey" FOREIGN KEY ("request_id") REFERENCES "leave_requests"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "placements" ADD COLUMN "pinned" TEXT[] DEFAULT ARRAY[]::TEXT[];
ALTER TABLE "schedules" ADD COLUMN "earns_whole_days" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "leave_days" ADD CONSTRAINT "leave_days_part_of_a_day" CHECK ("share" BETWEEN 1 AND 100);

-- What was stored before, in the new columns. None of this changes a balance.
UPDATE "schedules" SET "earns_whole_days" = true;
UPDATE "leave_types" SET "interrupts" = true WHERE "code" = 'sick';
UPDATE "leave_requests" SET "half" = day."half"
FROM "leave_days" AS day WHERE day."request_id" = "id" AND day."half" IS NOT NULL;

-- Only a leaver's leave was cancelled by nobody. Whether it had been approved was not kept.
UPDATE "leave_requests"
SET "lapsed_from" = CASE WHEN type."needs_approval" THEN 'pending' ELSE 'approved' END::"leave_status",
    "lapsed_spells" = (SELECT count(*) FROM "employments" AS spell WHERE spell."employee_id" = "leave_requests"."employee_id")
FROM "leave_types" AS type
WHERE type."code" = "type_code" AND "status" = 'cancelled' AND "decided_by" IS NULL AND "decided_at" IS NOT NULL
    AND NOT EXISTS (
        SELECT FROM "employments" AS spell
        WHERE spell."employee_id" = "leave_requests"."employee_id"
            AND daterange(spell."first_day", spell."last_day", '[]') @> "leave_requests"."first_day");

UPDATE "employments" AS spell SET "handed_on" = coalesce((
    SELECT jsonb_agg(jsonb_build_object('employeeId', "employee_id", 'from', "valid_from", 'until', NULL, 'to', "manager_id"))
    FROM (
        SELECT *, lag("manager_id") OVER (PARTITION BY "employee_id" ORDER BY "valid_from") AS "before" FROM "placements"
        WHERE "employee_id" IN (SELECT "employee_id" FROM "placements" WHERE "manager_id" = spell."employee_id")
    ) AS post
    WHERE "before" = spell."employee_id" AND "valid_from" = spell."last_day" + 1), '[]')
WHERE "closed";

INSERT INTO "imported_balances" ("employee_id", "type_code", "year", "stated_on", "days", "earned")
SELECT DISTINCT ON (1, 2, 3) "employee_id", "type_code", extract(year FROM "effective_on"), "effective_on",
    held."then" - spent."then", held."earned"
FROM "leave_entries" AS import, LATERAL (
    SELECT sum("days") FILTER (WHERE "recorded_at" <= import."recorded_at") AS "then",
        sum("days") FILTER (WHERE "kind" = 'grant') AS "earned"
    FROM "leave_entries" AS entry
    WHERE (entry."employee_id", entry."type_code") = (import."employee_id", import."type_code")
        AND entry."effective_on" BETWEEN date_trunc('year', import."effective_on"::timestamp) AND import."effective_on"
) AS held, LATERAL (
    SELECT coalesce(sum(CASE WHEN day."half" IS NULL THEN 1 ELSE 0.5 END), 0) AS "then"
    FROM "leave_requests" AS request JOIN "leave_days" AS day ON day."request_id" = request."id"
    WHERE (request."employee_id", request."type_code") = (import."employee_id", import."type_code")
        AND "status" IN ('pending', 'approved') AND "requested_at" <= import."recorded_at"
        AND extract(year FROM day."date") = extract(year FROM import."effective_on")
) AS spent
WHERE "reason" IN ('Imported balance', '导入的余额', 'Saldo z importu') AND held."earned" IS NOT NULL
ORDER BY 1, 2, 3, "recorded_at" DESC;

INSERT INTO "leave_reviews" ("employee_id")
SELECT DISTINCT "employee_id" FROM "leave_requests" WHERE "status" IN ('pending', 'approved');

-- A ledger goes only with a record that was added by mistake, whose employment is deleted first.
CREATE FUNCTION "refuse_while_on_record"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF EXISTS (SELECT FROM "employments" WHERE "employee_id" = OLD."employee_id") THEN
        RAISE EXCEPTION 'Rows of % are only ever added', TG_TABLE_NAME;
    END IF;
    RETURN OLD;
END $$;
DROP TRIGGER "leave_entries_never_deleted" ON "leave_entries";
CREATE TRIGGER "leave_entries_never_deleted" BEFORE DELETE ON "leave_entries"
    FOR EACH ROW EXECUTE FUNCTION "refuse_while_on_record"();

-- All that leave rests on. Each change is noted, whichever code makes it, for `LeaveRecalculation`.
CREATE FUNCTION "note_company_day"() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE day "company_days" := coalesce(NEW, OLD);
BEGIN
    INSERT INTO "leave_changes" ("cause", "office_id", "since", "until") VALUES ('calendar', day."office_id", day."date", day."date");
    RETURN NULL;
END $$;
CREATE TRIGGER "company_days_noted" AFTER INSERT OR UPDATE OR DELETE ON "company_days"
    FOR EACH ROW EXECUTE FUNCTION "note_company_day"();

CREATE FUNCTION "note_holiday_region"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO "leave_changes" ("cause", "office_id", "since") VALUES ('calendar', NEW."id", '1900-01-01');
    RETURN NULL;
END $$;
CREATE TRIGGER "offices_noted" AFTER UPDATE ON "offices"
    FOR EACH ROW WHEN (NEW."holiday_region" IS DISTINCT FROM OLD."holiday_region") EXECUTE FUNCTION "note_holiday_region"();

CREATE FUNCTION "note_placement"() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    post "placements" := coalesce(NEW, OLD);
    other "placements" := OLD;
BEGIN
    IF TG_OP <> 'UPDATE' THEN
        SELECT * INTO other FROM "placements" WHERE "employee_id" = post."employee_id" AND "valid_from" < post."valid_from"
        ORDER BY "valid_from" DESC LIMIT 1;
    END IF;
    -- A first post has nothing to differ from: its employment is noted.
    IF (post."office_id", post."schedule_id") <> (other."office_id", other."schedule_id") THEN
        INSERT INTO "leave_changes" ("cause", "employee_id", "since") VALUES ('post', post."employee_id", post."valid_from");
    END IF;
    RETURN NULL;
END $$;
CREATE TRIGGER "placements_noted" AFTER INSERT OR UPDATE OR DELETE ON "placements"
    FOR EACH ROW EXECUTE FUNCTION "note_placement"();

CREATE FUNCTION "note_employment"() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE spell "employments" := coalesce(NEW, OLD);
BEGIN
    IF NEW."first_day" IS DISTINCT FROM OLD."first_day" THEN
        INSERT INTO "leave_changes" ("cause", "employee_id", "since", "until")
        VALUES ('first_day', spell."employee_id", least(NEW."first_day", OLD."first_day"),
            CASE WHEN TG_OP = 'UPDATE' THEN greatest(NEW."first_day", OLD."first_day") - 1 END);
    END IF;
    IF TG_OP = 'UPDATE' AND NEW."last_day" IS DISTINCT FROM OLD."last_day" THEN
        INSERT INTO "leave_changes" ("cause", "employee_id", "since")
        VALUES ('last_day', spell."employee_id", least(NEW."last_day", OLD."last_day") + 1);
    END IF;
    RETURN NULL;
END $$;
CREATE TRIGGER "employments_noted" AFTER INSERT OR UPDATE OR DELETE ON "employments"
    FOR EACH ROW EXECUTE FUNCTION "note_employment"();

CREATE FUNCTION "note_allowance"() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE terms "leave_allowances" := coalesce(NEW, OLD);
BEGIN
    INSERT INTO "leave_changes" ("cause", "office_id", "since") VALUES ('allowance', terms."office_id", make_date(terms."from_year", 1, 1));
    RETURN NULL;
END $$;
CREATE TRIGGER "leave_allowances_noted" AFTER INSERT OR UPDATE OR DELETE ON "leave_allowances"
    FOR EACH ROW EXECUTE FUNCTION "note_allowance"();

-- A request matters to others only where their dates meet, as with sickness inside a holiday.
CREATE FUNCTION "note_request"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO "leave_changes" ("cause", "employee_id", "since", "until")
    SELECT 'leave', NEW."employee_id", greatest(own.since, other."first_day"), least(own.until, other."last_day")
    FROM "leave_requests" AS other JOIN (VALUES (NEW."first_day", NEW."last_day"), (OLD."first_day", OLD."last_day")) AS own (since, until)
        ON other."first_day" <= own.until AND other."last_day" >= own.since
    WHERE other."employee_id" = NEW."employee_id" AND other."id" <> NEW."id" AND other."status" IN ('pending', 'approved');
    RETURN NULL;
END $$;
CREATE TRIGGER "leave_requests_noted" AFTER INSERT OR UPDATE OF "status", "first_day", "last_day", "half", "type_code" ON "leave_requests"
    FOR EACH ROW EXECUTE FUNCTION "note_request"();
