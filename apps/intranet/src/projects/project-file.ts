import { defineImport } from '@atrium/mcp-kit';
import { column, excerpt, Invalid, keywords } from '@atrium/tabular';
import { messages } from './messages.js';

const stateOf = keywords({
  done: [
    'done, complete, completed, finished, closed, yes, y, true, x, ✓, ✔, √, 1, 100%',
    '已完成, 完成, 是, gotowe, zrobione, ukończony, ukończone, zakończony, zakończone, tak, prawda',
  ].flatMap((line) => line.split(', ')),
  open: [
    'open, to do, not started, planned, pending, in progress, on track, at risk, blocked, late',
    'overdue, no, n, false, 0, -, 未完成, 未开始, 进行中, 延期, 已延期, 否, do zrobienia, w toku',
    'w trakcie, planowany, planowane, otwarte, opóźniony, po terminie, nie, fałsz',
  ].flatMap((line) => line.split(', ')),
});

/** People write a status, a tick, or the day on which it was done. */
const doneColumn = column.custom<boolean>({
  type: 'flag',
  read(cell, conventions) {
    const state = stateOf(String(cell));
    if (state) return state === 'done';
    const isShare =
      typeof cell === 'number' ? cell > 0 && cell < 1 : /^\d{1,2} ?%$/.test(String(cell).trim());
    if (isShare) return false;
    const isDate = typeof column.date(messages.done()).read(cell, conventions) === 'string';
    return isDate || new Invalid(messages.unknownStatus({ value: excerpt(cell) }));
  },
});

export const projectFile = defineImport({
  kind: 'projects',
  title: messages.allProjects(),
  description: messages.files(),
  permission: ['admin', 'hr'],
  pages: ['intranet_list_all_projects'],
  limits: { rows: 20_000 },
  columns: {
    name: column.text(messages.project(), {
      required: true,
      names: ['Project name', 'Name', '项目名称', '名称', 'Nazwa projektu', 'Nazwa'],
    }),
    description: column.longText(messages.description(), {
      names: ['Summary', 'Goal', '描述', '说明', '项目描述', 'Cel'],
    }),
    owner: column.code(messages.owner(), {
      names: [
        'Project owner',
        'Owner email',
        'Lead',
        'Project manager',
        'Manager',
        'PM',
        '项目负责人',
        '项目经理',
        'Właściciel',
        'Kierownik',
        'Kierownik projektu',
      ],
    }),
    members: column.custom<string>({ type: 'text', read: (cell) => String(cell) })(messages.members(), {
      names: ['Team', 'Team members', 'Member', '项目成员', '团队', 'Zespół', 'Uczestnicy'],
    }),
    open: column.flag(messages.openToAll(), { names: ['Public', '公开', 'Publiczny'] }),
    milestone: column.text(messages.milestone(), {
      names: ['Milestone name', 'Milestones', 'Phase', 'Task', '阶段', '节点', 'Etap', 'Zadanie'],
    }),
    due: column.date(messages.due(), {
      names: ['Due date', 'Deadline', 'Target date', 'Date', '截止时间', '计划完成日期', '日期', 'Data'],
    }),
    done: doneColumn(messages.done(), {
      names: [
        'Status',
        'Completed',
        'Completed on',
        'Milestone status',
        '状态',
        '完成',
        '是否完成',
        'Stan',
        'Ukończono',
        'Zrobione',
      ],
    }),
  },
});
