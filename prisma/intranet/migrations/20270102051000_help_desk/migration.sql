CREATE TYPE "help_status" AS ENUM ('open', 'answered', 'closed');

CREATE TYPE "help_entry_kind" AS ENUM ('reply', 'answer', 'correction', 'note', 'moved', 'closed', 'reopened', 'rated');

CREATE TABLE "help_queues" (
    "id" TEXT NOT NULL,
    "name" TEXT,
    "description" TEXT,
    "role" TEXT,
    "handler_ids" UUID[],
    "answer_hours" INTEGER NOT NULL,
    "opens" TEXT NOT NULL DEFAULT '09:00',
    "closes" TEXT NOT NULL DEFAULT '17:00',
    "office" TEXT,
    "retired" BOOLEAN NOT NULL DEFAULT false,
    "version" INTEGER NOT NULL DEFAULT 1,

    CONSTRAINT "help_queues_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "help_requests" (
    "id" UUID NOT NULL,
    "number" SERIAL NOT NULL,
    "queue_id" TEXT NOT NULL,
    "asker_id" UUID NOT NULL,
    "text" TEXT NOT NULL,
    "status" "help_status" NOT NULL DEFAULT 'open',
    "assignee_id" UUID,
    "opened_at" TIMESTAMPTZ NOT NULL,
    "updated_at" TIMESTAMPTZ NOT NULL,
    "closed_at" TIMESTAMPTZ,
    "due_at" TIMESTAMPTZ,
    "remind_at" TIMESTAMPTZ,
    "first_answer_minutes" INTEGER,
    "unseen" BOOLEAN NOT NULL DEFAULT false,
    "rating" INTEGER,
    "document_id" UUID,

    CONSTRAINT "help_requests_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "help_entries" (
    "id" SERIAL NOT NULL,
    "request_id" UUID NOT NULL,
    "kind" "help_entry_kind" NOT NULL,
    "queue_id" TEXT NOT NULL,
    "author_id" UUID,
    "text" TEXT,
    "at" TIMESTAMPTZ NOT NULL,

    CONSTRAINT "help_entries_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "help_attachments" (
    "id" UUID NOT NULL,
    "request_id" UUID NOT NULL,
    "entry_id" INTEGER,
    "file_id" UUID NOT NULL,
    "filename" TEXT NOT NULL,

    CONSTRAINT "help_attachments_pkey" PRIMARY KEY ("id")
);

CREATE UNIQUE INDEX "help_requests_number_key" ON "help_requests"("number");
CREATE INDEX "help_requests_asker_id_updated_at_idx" ON "help_requests"("asker_id", "updated_at");
CREATE INDEX "help_requests_queue_id_status_due_at_idx" ON "help_requests"("queue_id", "status", "due_at");
CREATE INDEX "help_requests_status_updated_at_idx" ON "help_requests"("status", "updated_at");
CREATE INDEX "help_requests_remind_at_idx" ON "help_requests"("remind_at");
CREATE INDEX "help_requests_closed_at_idx" ON "help_requests"("closed_at");
CREATE INDEX "help_entries_request_id_id_idx" ON "help_entries"("request_id", "id");
CREATE INDEX "help_entries_author_id_idx" ON "help_entries"("author_id");
CREATE INDEX "help_attachments_request_id_idx" ON "help_attachments"("request_id");
CREATE INDEX "help_attachments_entry_id_idx" ON "help_attachments"("entry_id");
CREATE INDEX "help_attachments_file_id_idx" ON "help_attachments"("file_id");

ALTER TABLE "help_requests" ADD CONSTRAINT "help_requests_queue_id_fkey" FOREIGN KEY ("queue_id") REFERENCES "help_queues"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
ALTER TABLE "help_entries" ADD CONSTRAINT "help_entries_request_id_fkey" FOREIGN KEY ("request_id") REFERENCES "help_requests"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "help_entries" ADD CONSTRAINT "help_entries_queue_id_fkey" FOREIGN KEY ("queue_id") REFERENCES "help_queues"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
ALTER TABLE "help_attachments" ADD CONSTRAINT "help_attachments_request_id_fkey" FOREIGN KEY ("request_id") REFERENCES "help_requests"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "help_attachments" ADD CONSTRAINT "help_attachments_entry_id_fkey" FOREIGN KEY ("entry_id") REFERENCES "help_entries"("id") ON DELETE CASCADE ON UPDATE CASCADE;

INSERT INTO "help_queues" ("id", "role", "handler_ids", "answer_hours")
VALUES ('hr', 'hr', '{}', 16), ('it', 'admin', '{}', 8), ('facilities', 'facilities', '{}', 8);

-- Each question keeps its id. The server gives those that wait a due time, counted from the upgrade, and closes the old
-- answered ones, whose retention so starts now.
INSERT INTO "help_requests" ("id", "queue_id", "asker_id", "text", "status", "opened_at", "updated_at")
SELECT "id", 'hr', "asker_id", "text", (CASE WHEN "answer" IS NULL THEN 'open' ELSE 'answered' END)::"help_status",
    "asked_at", coalesce("answered_at", "asked_at")
FROM "questions" ORDER BY "asked_at", "id";

INSERT INTO "help_entries" ("request_id", "kind", "queue_id", "author_id", "text", "at")
SELECT "id", 'answer', 'hr', "answerer_id", "answer", coalesce("answered_at", "asked_at")
FROM "questions" WHERE "answer" IS NOT NULL ORDER BY "answered_at", "id";

DROP TABLE "questions";
