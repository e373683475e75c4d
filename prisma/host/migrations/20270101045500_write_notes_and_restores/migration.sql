-- CreateTable
CREATE TABLE "writes" (
    "id" UUID NOT NULL DEFAULT gen_random_uuid(),
    "server" TEXT NOT NULL,
    "operation" TEXT NOT NULL,
    "title" TEXT,
    "account_id" UUID,
    "channel" TEXT NOT NULL,
    "key" TEXT,
    "record_id" TEXT,
    "concerns" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "sent_at" TIMESTAMPTZ(3) NOT NULL,
    "done_at" TIMESTAMPTZ(3),

    CONSTRAINT "writes_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "write_gaps" (
    "id" UUID NOT NULL DEFAULT gen_random_uuid(),
    "starts_at" TIMESTAMPTZ(3),
    "ends_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "write_gaps_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "department_restores" (
    "server" TEXT NOT NULL,
    "roles" TEXT[],
    "backup_at" TIMESTAMPTZ(3) NOT NULL,
    "restored_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "department_restores_pkey" PRIMARY KEY ("server","restored_at")
);

-- CreateTable
CREATE TABLE "host_restores" (
    "restored_at" TIMESTAMPTZ(3) NOT NULL,
    "backup_at" TIMESTAMPTZ(3) NOT NULL,
    "undone" JSONB,
    "sealing_keys" TEXT,
    "remounted" TEXT[] DEFAULT ARRAY[]::TEXT[],

    CONSTRAINT "host_restores_pkey" PRIMARY KEY ("restored_at")
);

-- CreateTable
CREATE TABLE "undone_erasures" (
    "account_id" UUID NOT NULL,

    CONSTRAINT "undone_erasures_pkey" PRIMARY KEY ("account_id")
);

-- CreateIndex
CREATE INDEX "writes_sent_at_idx" ON "writes"("sent_at");

-- CreateIndex
CREATE INDEX "writes_account_id_idx" ON "writes"("account_id");

-- Nothing was noted until now. In an upgrade, replicas of the earlier release may go on serving for a while, and note nothing.
INSERT INTO "write_gaps" ("ends_at")
VALUES (clock_timestamp() + CASE WHEN EXISTS (SELECT FROM "accounts") THEN interval '1 day' ELSE interval '0' END);
