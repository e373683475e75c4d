ALTER TABLE "punches" ADD COLUMN "import_id" UUID;
ALTER TABLE "payslips" ADD COLUMN "import_id" UUID;

-- Withdrawing a mistaken import is the one way in which a punch goes.
DROP TRIGGER "punches_only_added" ON "punches";
CREATE TRIGGER "punches_only_added" BEFORE UPDATE ON "punches"
    FOR EACH ROW EXECUTE FUNCTION "refuse_rewrite"();
CREATE TRIGGER "punches_only_withdrawn" BEFORE DELETE ON "punches"
    FOR EACH ROW WHEN (OLD."import_id" IS NULL) EXECUTE FUNCTION "refuse_rewrite"();
