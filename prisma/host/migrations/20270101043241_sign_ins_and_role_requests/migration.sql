-- CreateEnum
CREATE TYPE "sign_in_kind" AS ENUM ('link', 'provider');

-- AlterTable
ALTER TABLE "accounts" ADD COLUMN     "email_in_doubt" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "notices_after" BIGINT NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "conversations" ADD COLUMN     "address" TEXT,
ADD COLUMN     "sign_in_id" UUID;

-- AlterTable
ALTER TABLE "credentials" ADD COLUMN     "address" TEXT,
ADD COLUMN     "sign_in_id" UUID;

-- CreateTable
CREATE TABLE "sign_ins" (
    "id" UUID NOT NULL,
    "account_id" UUID NOT NULL,
    "kind" "sign_in_kind" NOT NULL,
    "issued_by" UUID,
    "opened_at" TIMESTAMPTZ(3),
    "vouch_code" TEXT,
    "device_code" TEXT,
    "opens" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "sees_all" BOOLEAN NOT NULL DEFAULT false,
    "addresses" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "sign_ins" UUID[] DEFAULT ARRAY[]::UUID[],
    "notices_after" BIGINT NOT NULL DEFAULT 0,

    CONSTRAINT "sign_ins_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "role_requests" (
    "id" UUID NOT NULL,
    "account_id" UUID NOT NULL,
    "role" TEXT NOT NULL,
    "asked_by" UUID NOT NULL,
    "asked_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "role_requests_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "held_roles" (
    "role" TEXT NOT NULL,

    CONSTRAINT "held_roles_pkey" PRIMARY KEY ("role")
);

-- CreateIndex
CREATE INDEX "sign_ins_account_id_idx" ON "sign_ins"("account_id");

-- CreateIndex
CREATE UNIQUE INDEX "role_requests_account_id_role_key" ON "role_requests"("account_id", "role");

-- CreateIndex
CREATE INDEX "credentials_sign_in_id_idx" ON "credentials"("sign_in_id");

-- AddForeignKey
ALTER TABLE "sign_ins" ADD CONSTRAINT "sign_ins_account_id_fkey" FOREIGN KEY ("account_id") REFERENCES "accounts"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "role_requests" ADD CONSTRAINT "role_requests_account_id_fkey" FOREIGN KEY ("account_id") REFERENCES "accounts"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "credentials" ADD CONSTRAINT "credentials_sign_in_id_fkey" FOREIGN KEY ("sign_in_id") REFERENCES "sign_ins"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "accounts" ADD COLUMN "slack_user_id" TEXT;
UPDATE accounts a SET slack_user_id = l.user_id FROM slack_links l WHERE l.account_id = a.id AND l.email = a.email;

-- Roles that someone holds, or held.
INSERT INTO held_roles (role)
SELECT unnest(granted_roles) FROM accounts
UNION SELECT detail FROM account_audit WHERE change IN ('role_granted', 'role_withdrawn') AND detail IS NOT NULL;

-- Those who are linked to the identity provider keep their conversations, and their sessions keep their 12 hours.
INSERT INTO sign_ins (id, account_id, kind, opens, addresses)
SELECT id, id, 'provider', '{pay,hr,finance}', ARRAY[email] FROM accounts WHERE oidc_subject IS NOT NULL;
UPDATE credentials c SET sign_in_id = s.id FROM sign_ins s
WHERE s.account_id = c.account_id AND c.kind = 'session' AND c.expires_at < c.created_at + interval '1 day';

-- A link that is still unopened is an admin's, unless the audit log shows that the operator issued it.
INSERT INTO sign_ins (id, account_id, kind, issued_by)
SELECT c.id, c.account_id, 'link', invited.actor_id
FROM credentials c LEFT JOIN LATERAL (
  SELECT actor_id, true AS found FROM account_audit
  WHERE account_id = c.account_id AND change = 'invited'
  ORDER BY abs(extract(epoch FROM at - c.created_at)) LIMIT 1) invited ON true
WHERE c.kind = 'invitation' AND (invited.actor_id IS NOT NULL OR invited.found IS NULL);
UPDATE credentials SET sign_in_id = id WHERE kind = 'invitation' AND id IN (SELECT id FROM sign_ins);

-- A session from an earlier link opens all that it did. Its owner can now see it, and end it.
INSERT INTO sign_ins (id, account_id, kind, issued_by, opened_at, opens, sees_all)
SELECT c.id, c.account_id, 'link', (
    SELECT actor_id FROM account_audit WHERE account_id = c.account_id AND change = 'invited' AND at <= c.created_at
    ORDER BY at DESC LIMIT 1), c.created_at, '{pay,hr,finance}', true
FROM credentials c WHERE c.kind = 'session' AND c.name IS NULL AND c.sign_in_id IS NULL;
UPDATE credentials SET sign_in_id = id WHERE kind = 'session' AND id IN (SELECT id FROM sign_ins WHERE kind = 'link');
