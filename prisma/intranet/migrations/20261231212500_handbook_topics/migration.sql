-- The server indexes the handbook anew.
DELETE FROM "encoders";

ALTER TABLE "encoders" ADD COLUMN "topics" BYTEA NOT NULL;
