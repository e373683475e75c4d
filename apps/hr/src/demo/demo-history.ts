import { demoPeople, type DemoPerson } from '@atrium/demo-company';
import type { Temporal } from '@atrium/time';
import { type DemoLeave, demoLeave } from './demo-leave.js';
import { type DemoPayslip, demoPayslips } from './demo-payslips.js';
import { demoPunches } from './demo-punches.js';
import { demoSites, type Site } from './sites.js';

export interface DemoEmployee extends DemoLeave {
  person: DemoPerson;
  site: Site;
  punches: number[];
  payslips: DemoPayslip[];
}

/** HR's share of the demo company: the same for the same start. */
export async function demoHistory(
  start: Temporal.Instant,
): Promise<{ sites: Site[]; staff: DemoEmployee[] }> {
  const people = demoPeople(start);
  const managers = new Set(people.map(({ managerId }) => managerId));
  const sites = await demoSites(start);
  const staff = sites.flatMap((site) =>
    people
      .filter(({ office }) => office.code === site.office.code)
      .map((person) => {
        const leave = demoLeave(person, site);
        const punches = demoPunches(person, site, leave.requests);
        return {
          person,
          site,
          ...leave,
          punches,
          payslips: demoPayslips(person, site, managers.has(person.id)),
        };
      }),
  );
  return { sites, staff };
}
