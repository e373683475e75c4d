import { portableName } from './tool-spec.js';

test('a name that every provider takes is kept', () => {
  for (const name of ['hr_get_payslip', 'wiki__extract-text', 'extract_text'])
    expect(portableName(name)).toBe(name);
});

test('any other gets one of its own, which providers take and the agent runs', () => {
  const given = ['a.b', 'a b', '7up', 'extract-text', 'x'.repeat(65), 'x'.repeat(66)];
  const names = given.map(portableName);
  expect(new Set(names).size).toBe(given.length);
  for (const name of names) {
    expect(name).toMatch(/^[A-Za-z_][\w-]{0,63}$/);
    expect(name).not.toMatch(/^extract-/);
    expect(portableName(name)).toBe(name);
  }
});
