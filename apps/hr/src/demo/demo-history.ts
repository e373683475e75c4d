import { demoPeople, type DemoPerson } from '@atrium/demo-company';
import type { Temporal } from '@atrium/time';
import { type DemoLeave, demoLeave } from './demo-leave.js';
import { type DemoPayslip, demoPayslips } from './demo-payslips.js';
import { type DemoAttendance, demoAttendance } from './demo-punches.js';
import { demoSites, OWN_SCHEDULES, type Site, siteOf } from './sites.js';

export interface DemoEmployee extends DemoLeave, DemoAttendance {
  person: DemoPerson;
  site: Site;
  payslips: DemoPayslip[];
}

/** HR's share of the demo company: the same for the same start. */
export async function demoHistory(
  start: Temporal.Instant,
): Promise<{ sites: Site[]; staff: DemoEmployee[] }> {
  const people = demoPeople(start);
  const managers = new Set(people.map(({ managerId }) => managerId));
  const sites = await demoSites(start);
  const ownSites = new Map<string, Site>();
  for (const [staffNumbers, office, schedule] of OWN_SCHEDULES) {
    const site = await siteOf(office, start, schedule);
    for (const staffNumber of staffNumbers) ownSites.set(staffNumber, site);
  }
  const featuredManager = people.find(({ email }) => email === 'manager@demo.example')?.id;
  const staff = sites.flatMap((site) =>
    people
      .filter(({ office }) => office.code === site.office.code)
      .map((person) => {
        const own = ownSites.get(person.staffNumber) ?? site;
        const leave = demoLeave(person, own);
        const attendance = demoAttendance(person, own, leave.requests, person.managerId === featuredManager);
        return {
          person,
          site: own,
          ...leave,
          ...attendance,
          payslips: demoPayslips(person, site, managers.has(person.id)),
        };
      }),
  );
  return { sites, staff };
}
