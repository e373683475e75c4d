CREATE TABLE "lost_people" (
    "id" UUID NOT NULL,
    "email" TEXT NOT NULL,
    "person" JSONB NOT NULL,

    CONSTRAINT "lost_people_pkey" PRIMARY KEY ("id")
);

-- An erasure may clear an entry's reason. Nothing else about an entry can change.
DROP TRIGGER "leave_entries_only_added" ON "leave_entries";
CREATE TRIGGER "leave_entries_never_deleted" BEFORE DELETE ON "leave_entries"
    FOR EACH ROW EXECUTE FUNCTION "refuse_rewrite"();
CREATE TRIGGER "leave_entries_never_changed" BEFORE UPDATE ON "leave_entries"
    FOR EACH ROW WHEN (NEW."reason" IS NOT NULL OR to_jsonb(NEW) - 'reason' <> to_jsonb(OLD) - 'reason')
    EXECUTE FUNCTION "refuse_rewrite"();
