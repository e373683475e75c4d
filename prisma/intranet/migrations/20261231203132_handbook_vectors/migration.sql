-- CreateTable
CREATE TABLE "encoders" (
    "id" TEXT NOT NULL,
    "baseline" DOUBLE PRECISION[],
    "used_at" TIMESTAMPTZ NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "encoders_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "passage_vectors" (
    "encoder_id" TEXT NOT NULL,
    "passage_id" UUID NOT NULL,
    "document_id" UUID NOT NULL,
    "sentences" BYTEA NOT NULL,
    "signs" BYTEA NOT NULL,
    "words" TEXT[],

    CONSTRAINT "passage_vectors_pkey" PRIMARY KEY ("passage_id","encoder_id")
);

-- CreateTable
CREATE TABLE "word_vectors" (
    "encoder_id" TEXT NOT NULL,
    "word" TEXT NOT NULL,
    "vector" BYTEA NOT NULL,

    CONSTRAINT "word_vectors_pkey" PRIMARY KEY ("encoder_id","word")
);

-- CreateIndex
CREATE INDEX "passage_vectors_document_id_encoder_id_idx" ON "passage_vectors"("document_id", "encoder_id");

-- AddForeignKey
ALTER TABLE "passage_vectors" ADD CONSTRAINT "passage_vectors_encoder_id_fkey" FOREIGN KEY ("encoder_id") REFERENCES "encoders"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "passage_vectors" ADD CONSTRAINT "passage_vectors_passage_id_fkey" FOREIGN KEY ("passage_id") REFERENCES "passages"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "passage_vectors" ADD CONSTRAINT "passage_vectors_document_id_fkey" FOREIGN KEY ("document_id") REFERENCES "documents"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "word_vectors" ADD CONSTRAINT "word_vectors_encoder_id_fkey" FOREIGN KEY ("encoder_id") REFERENCES "encoders"("id") ON DELETE CASCADE ON UPDATE CASCADE;
