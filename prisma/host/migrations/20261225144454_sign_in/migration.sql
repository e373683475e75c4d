-- AlterEnum
ALTER TYPE "credential_kind" ADD VALUE 'token';

-- AlterTable
ALTER TABLE "account_audit" ADD COLUMN     "actor_id" UUID;

-- AlterTable
ALTER TABLE "accounts" ADD COLUMN     "blocked" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "group_roles" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "oidc_issuer" TEXT,
ADD COLUMN     "oidc_subject" TEXT,
ADD COLUMN     "signed_in_at" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "credentials" ADD COLUMN     "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
ADD COLUMN     "id" UUID NOT NULL DEFAULT gen_random_uuid(),
ADD COLUMN     "name" TEXT,
ADD COLUMN     "scopes" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- CreateTable
CREATE TABLE "secrets" (
    "name" TEXT NOT NULL,
    "sealed" TEXT NOT NULL,

    CONSTRAINT "secrets_pkey" PRIMARY KEY ("name")
);

-- CreateIndex
CREATE UNIQUE INDEX "accounts_oidc_issuer_oidc_subject_key" ON "accounts"("oidc_issuer", "oidc_subject");

-- CreateIndex
CREATE UNIQUE INDEX "credentials_id_key" ON "credentials"("id");
