-- CreateTable
CREATE TABLE "client_connections" (
    "id" UUID NOT NULL,
    "client_id" TEXT NOT NULL,
    "client_name" TEXT NOT NULL,
    "department" TEXT,

    CONSTRAINT "client_connections_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "oauth_records" (
    "model" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "payload" JSONB NOT NULL,
    "connection_id" UUID,
    "consumed_at" TIMESTAMPTZ(3),
    "expires_at" TIMESTAMPTZ(3),

    CONSTRAINT "oauth_records_pkey" PRIMARY KEY ("model","hash")
);

-- CreateIndex
CREATE INDEX "oauth_records_connection_id_idx" ON "oauth_records"("connection_id");

-- CreateIndex
CREATE INDEX "oauth_records_expires_at_idx" ON "oauth_records"("expires_at");

-- AddForeignKey
ALTER TABLE "client_connections" ADD CONSTRAINT "client_connections_id_fkey" FOREIGN KEY ("id") REFERENCES "credentials"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "oauth_records" ADD CONSTRAINT "oauth_records_connection_id_fkey" FOREIGN KEY ("connection_id") REFERENCES "client_connections"("id") ON DELETE CASCADE ON UPDATE CASCADE;
