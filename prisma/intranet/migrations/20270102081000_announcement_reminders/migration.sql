ALTER TABLE "announcements" ADD COLUMN "reminded_at" TIMESTAMPTZ;
