-- CreateTable
CREATE TABLE "mounted_servers" (
    "id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "address" TEXT NOT NULL,
    "roles" TEXT[],
    "trust_read_only" BOOLEAN NOT NULL,
    "tools_on" BOOLEAN NOT NULL,
    "switched_on" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "switched_off" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "version" INTEGER NOT NULL DEFAULT 1,

    CONSTRAINT "mounted_servers_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "mounted_servers_name_key" ON "mounted_servers"("name");
