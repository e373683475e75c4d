generator client {
  provider            = "prisma-client"
  output              = "../../apps/__name__/src/generated/prisma"
  moduleFormat        = "esm"
  importFileExtension = "js"
}

datasource db {
  provider = "postgresql"
}

model Request {
  id         String   @id @default(uuid()) @db.Uuid
  employeeId String   @map("employee_id") @db.Uuid
  text       String
  sentAt     DateTime @map("sent_at") @db.Timestamptz

  @@index([employeeId, sentAt])
  @@map("requests")
}
