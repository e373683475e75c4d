import type { Arguments, FollowUp, ToolInfo } from '@atrium/contracts';
import { only, recordFieldOf } from '../arguments/fields.js';
import { momentOf } from '../arguments/retime.js';
import { timeFieldsOf } from '../arguments/time-arguments.js';

/** One row of a list, or a receipt: its words, the record behind it, and what can be done with that. */
export interface Row {
  text: string;
  data: Arguments;
  buttons: FollowUp[];
}

/** A call that the person has seen. */
export interface Shown {
  tool: ToolInfo;
  /** `lapsed`: it was refused or dropped, or it expired. `offered`: only its buttons were shown. */
  state: 'read' | 'open' | 'done' | 'lapsed' | 'offered';
  /** As they were asked for. */
  arguments: Arguments;
  /** With what the server chose or reported, such as the end of a booking or the month of a payslip. */
  settled: Arguments;
  missing: string[];
  actionId?: string | undefined;
  /** The person's messages about it, the oldest first. */
  said: string[];
  /** What it listed, or the alternatives that it offered. */
  rows: Row[];
  /** Those under its card or receipt. */
  buttons: FollowUp[];
}

/** What "it", "the first one" and "the month before" refer to: the calls of the latest turns, the latest turn first. */
export type Focus = Shown[][];

/** By the convention `<department>_<verb>_<noun>`, two tools are about the same kind of thing. */
export function areRelated(one: ToolInfo, other: ToolInfo): boolean {
  const nounOf = ({ name }: ToolInfo): string | undefined => name.split('_')[2]?.replace(/s$/, '');
  return (
    one === other ||
    (one.server === other.server && nounOf(one) !== undefined && nounOf(one) === nounOf(other))
  );
}

/** The tools that the calls are about: their own, their buttons', and those of the same kind of thing. */
export function toolsAbout(calls: Shown[], tools: ToolInfo[]): ToolInfo[] {
  const offered = new Set(
    calls
      .flatMap(({ rows, buttons }) => [...buttons, ...rows.flatMap((row) => row.buttons)])
      .map(({ tool }) => tool),
  );
  return tools.filter((tool) => offered.has(tool.name) || calls.some((call) => areRelated(call.tool, tool)));
}

/** A refused call keeps what was asked for, which may be a day such as 30 February. */
export function withRealTimes(call: Shown, zone: string): Shown {
  const isReal =
    (given: Arguments) =>
    (name: string): boolean => {
      const { kind = '' } = call.tool.fields[name] ?? {};
      if (kind === 'month') return momentOf(`${String(given[name])}-01`, zone) !== undefined;
      return !['date', 'dateTime'].includes(kind) || momentOf(given[name], zone) !== undefined;
    };
  return {
    ...call,
    arguments: only(call.arguments, isReal(call.arguments)),
    settled: only(call.settled, isReal(call.settled)),
  };
}

/** The times that a call ended up with, whether or not they were asked for. */
export function periodOf({ tool, settled }: Shown): Arguments {
  return only(settled, (name) => timeFieldsOf(tool).includes(name));
}

/** A receipt's record, or a list's. */
export function recordsOf({ state, rows, buttons, settled }: Shown): Row[] {
  return state === 'done'
    ? [{ text: '', data: settled, buttons }]
    : rows.filter((row) => row.buttons.length > 0);
}

/** It needs nothing but its record, as cancelling and withdrawing do. */
export function removes(tool: ToolInfo): boolean {
  const others = Object.values(tool.fields).filter(({ kind, narrows }) => kind !== 'record' && !narrows);
  return tool.writes && recordFieldOf(tool) !== undefined && others.length === 0;
}
