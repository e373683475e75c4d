import { PrismaPg } from '@prisma/adapter-pg';
import { ColumnTypeEnum } from '@prisma/driver-adapter-utils';
import type pg from 'pg';

const OID = { char: 18, text: 25, nameArray: 1003, textArray: 1009 };

/** Prisma's adapter, taught the two catalog types that the schema engine reads: `"char"` and `name[]`. */
export class CatalogAdapter extends PrismaPg {
  private readonly charColumns = new Set<string>();

  constructor(pool: pg.Pool) {
    super(pool);
    pool.on('connect', (client) =>
      // Ahead of the client's own listener, which picks a parser for each column.
      client.connection.prependListener('rowDescription', ({ fields }: { fields: pg.FieldDef[] }) => {
        for (const field of fields) this.disguise(field);
      }),
    );
  }

  private disguise(field: pg.FieldDef): void {
    if (field.dataTypeID === OID.nameArray) field.dataTypeID = OID.textArray;
    if (field.dataTypeID !== OID.char) return;
    field.dataTypeID = OID.text;
    this.charColumns.add(field.name);
  }

  override async connect(): ReturnType<PrismaPg['connect']> {
    const adapter = await super.connect();
    const queryRaw = adapter.queryRaw.bind(adapter);
    adapter.queryRaw = async (query) => {
      this.charColumns.clear();
      const result = await queryRaw(query);
      const columnTypes = result.columnTypes.map((type, index) =>
        this.charColumns.has(result.columnNames[index] ?? '') ? ColumnTypeEnum.Character : type,
      );
      return { ...result, columnTypes };
    };
    return adapter;
  }
}
