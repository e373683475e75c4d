-- CreateTable
CREATE TABLE "concern_handlers" (
    "employee_id" UUID NOT NULL,

    CONSTRAINT "concern_handlers_pkey" PRIMARY KEY ("employee_id")
);

-- CreateTable
CREATE TABLE "concerns" (
    "id" UUID NOT NULL,
    "reporter_id" UUID,
    "anonymous" BOOLEAN NOT NULL,
    "reader_ids" UUID[],
    "reported_at" TIMESTAMPTZ NOT NULL,
    "acknowledged_at" TIMESTAMPTZ,
    "answered_at" TIMESTAMPTZ,
    "closed_at" TIMESTAMPTZ,
    "remind_at" TIMESTAMPTZ,

    CONSTRAINT "concerns_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "concern_messages" (
    "id" SERIAL NOT NULL,
    "concern_id" UUID NOT NULL,
    "handler_id" UUID,
    "internal" BOOLEAN NOT NULL DEFAULT false,
    "text" TEXT NOT NULL,
    "at" TIMESTAMPTZ NOT NULL,

    CONSTRAINT "concern_messages_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "help_contacts" (
    "id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "contact" TEXT NOT NULL,
    "office" TEXT,
    "version" INTEGER NOT NULL DEFAULT 1,

    CONSTRAINT "help_contacts_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "concerns_reporter_id_idx" ON "concerns"("reporter_id");

-- CreateIndex
CREATE INDEX "concerns_remind_at_idx" ON "concerns"("remind_at");

-- CreateIndex
CREATE INDEX "concern_messages_concern_id_id_idx" ON "concern_messages"("concern_id", "id");

-- AddForeignKey
ALTER TABLE "concern_messages" ADD CONSTRAINT "concern_messages_concern_id_fkey" FOREIGN KEY ("concern_id") REFERENCES "concerns"("id") ON DELETE CASCADE ON UPDATE CASCADE;
