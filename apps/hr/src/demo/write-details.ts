import type { Db } from '../db.js';
import type { DemoEmployee } from './demo-history.js';

/** The numbers belong to nobody: they begin with zeros, or with the 555-01 that is kept for fiction. */
const SITES: Record<string, { phone: string; address: string; contact: string }> = {
  warsaw: { phone: '+48 000 000 0', address: 'ul. Przykładowa #\n00-000 Warszawa', contact: 'Jan Przykład' },
  shanghai: { phone: '+86 21 0000 00', address: '上海市示例区样本路 # 号', contact: '示例芳' },
  'new-york': {
    phone: '+1 212 555 01',
    address: '# Sample Street\nNew York, NY 00000',
    contact: 'Pat Sample',
  },
};

/** Everyone has a phone, and two in three have given the rest. */
export async function writeDetails(db: Db, staff: DemoEmployee[]): Promise<void> {
  const rows = [...Map.groupBy(staff, ({ person }) => person.office.code)].flatMap(([code, own]) => {
    const site = SITES[code];
    if (!site) return [];
    return own.map(({ person: { id } }, index) => ({
      id,
      phone: `${site.phone}${String(index + 1).padStart(2, '0')}`,
      details: index % 3 < 2 && {
        employeeId: id,
        address: site.address.replace('#', String(index + 1)),
        emergencyContact: `${site.contact}, ${site.phone}99`,
      },
    }));
  });
  await db.$executeRaw`
    UPDATE employees SET phone = given.phone
    FROM jsonb_to_recordset(${JSON.stringify(rows)}::jsonb) AS given (id uuid, phone text) WHERE employees.id = given.id`;
  await db.privateDetails.createMany({ data: rows.flatMap(({ details }) => details || []) });
}
