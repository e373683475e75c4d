-- AlterTable
ALTER TABLE "slack_action_posts" ADD COLUMN     "plan_ts" TEXT,
ADD COLUMN     "step" INTEGER,
ADD COLUMN     "thread_ts" TEXT;
