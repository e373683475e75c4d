-- AlterTable
ALTER TABLE "notifications" ADD COLUMN     "relayed" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "slack_links" (
    "account_id" UUID NOT NULL,
    "user_id" TEXT,
    "email" TEXT NOT NULL,
    "checked_at" TIMESTAMPTZ(3) NOT NULL,
    "muted" TEXT[] DEFAULT ARRAY[]::TEXT[],

    CONSTRAINT "slack_links_pkey" PRIMARY KEY ("account_id")
);

-- CreateTable
CREATE TABLE "slack_jobs" (
    "id" BIGSERIAL NOT NULL,
    "key" TEXT NOT NULL,
    "queue" TEXT NOT NULL,
    "lane" TEXT NOT NULL,
    "work" JSONB,
    "progress" JSONB,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "faults" INTEGER NOT NULL DEFAULT 0,
    "stopped" BOOLEAN NOT NULL DEFAULT false,
    "run_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "done_at" TIMESTAMPTZ(3),

    CONSTRAINT "slack_jobs_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "slack_threads" (
    "account_id" UUID NOT NULL,
    "thread" TEXT NOT NULL,
    "conversation_id" UUID NOT NULL,
    "used_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "slack_threads_pkey" PRIMARY KEY ("account_id","thread")
);

-- CreateTable
CREATE TABLE "slack_action_posts" (
    "action_id" UUID NOT NULL,
    "account_id" UUID NOT NULL,
    "user_id" TEXT NOT NULL,
    "channel" TEXT NOT NULL,
    "ts" TEXT NOT NULL,
    "shown" TEXT NOT NULL,
    "shown_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "slack_action_posts_pkey" PRIMARY KEY ("action_id")
);

-- CreateTable
CREATE TABLE "slack_request_posts" (
    "notification_id" BIGINT NOT NULL,
    "account_id" UUID NOT NULL,
    "channel" TEXT NOT NULL,
    "ts" TEXT NOT NULL,
    "check_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "slack_request_posts_pkey" PRIMARY KEY ("notification_id")
);

-- CreateIndex
CREATE INDEX "slack_links_user_id_idx" ON "slack_links"("user_id");

-- CreateIndex
CREATE UNIQUE INDEX "slack_jobs_key_key" ON "slack_jobs"("key");

-- CreateIndex
CREATE INDEX "slack_jobs_done_at_queue_lane_id_idx" ON "slack_jobs"("done_at", "queue", "lane", "id");

-- CreateIndex
CREATE INDEX "slack_request_posts_account_id_idx" ON "slack_request_posts"("account_id");

-- CreateIndex
CREATE INDEX "slack_request_posts_check_at_idx" ON "slack_request_posts"("check_at");

-- CreateIndex
CREATE INDEX "notifications_relayed_id_idx" ON "notifications"("relayed", "id");
