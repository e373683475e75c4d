import type { Role } from '@atrium/contracts';
import { defineMessages, type Labels } from './catalog.js';

export const roleNames: Labels<Role> = defineMessages({
  admin: { en: 'System admin', zh: '系统管理员', pl: 'Administrator systemu' },
  hr: { en: 'HR admin', zh: '人事管理员', pl: 'Kadry' },
  finance: { en: 'Finance admin', zh: '财务管理员', pl: 'Finanse' },
  facilities: { en: 'Facilities admin', zh: '行政管理员', pl: 'Administracja biura' },
  manager: { en: 'Manager', zh: '经理', pl: 'Przełożony' },
  delegate: { en: 'Stand-in approver', zh: '代理审批人', pl: 'Zastępca' },
  request_handler: { en: 'Help desk handler', zh: '服务台处理人', pl: 'Obsługa zgłoszeń' },
  concern_handler: { en: 'Confidential contact', zh: '保密举报受理人', pl: 'Osoba zaufania' },
  employee: { en: 'Employee', zh: '员工', pl: 'Pracownik' },
});
