import { testCompany } from '@atrium/testing/jest';

const company = testCompany({ apps: ['hr', 'intranet'] });

test("two of a project's milestones are marked done in one plan", async () => {
  const manager = await company.mcp('intranet', 'manager');
  const project = 'Two steps';
  await manager.call('intranet_add_project', { name: project });
  const edits = [];
  for (const title of ['First', 'Second']) {
    const { data } = await manager.call('intranet_add_milestone', { project, title });
    edits.push({ id: data?.id, done: true, clear: [] });
  }
  const plan = await Promise.all(
    edits.map((edit) => manager.call('intranet_edit_milestone', edit, { preview: true })),
  );

  for (const { preview } of plan) {
    const { refusal } = await manager.call('intranet_edit_milestone', preview?.arguments, {
      fingerprint: preview?.fingerprint,
    });
    expect(refusal).toBeUndefined();
  }
  expect((await manager.call('intranet_get_project', { project })).data).toMatchObject({ progress: 100 });
});
