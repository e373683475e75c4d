-- CreateTable
CREATE TABLE "announced_projects" (
    "id" UUID NOT NULL,
    "version" INTEGER NOT NULL,

    CONSTRAINT "announced_projects_pkey" PRIMARY KEY ("id")
);
