import { z } from 'zod';
import { decisionInput } from '../authoring/approvals.js';
import type { Permission } from '../authoring/permission.js';
import {
  defineTool,
  type Dependencies,
  type Handler,
  type NoDependencies,
  type Services,
  type ToolDefinition,
  type ToolOptions,
  type ToolProvider,
} from '../authoring/tool.js';
import { messages } from './messages.js';
import type { Party, RequestKind, StoredRequest } from './request-kind.js';
import { Workflow } from './workflow.js';

type NamesRequest = z.ZodObject<{ id: z.ZodString }>;
const decision = z.object(decisionInput);

interface MoveOptions<
  Row,
  Input extends z.ZodObject,
  Output extends z.ZodObject,
  Of extends Dependencies,
> extends Omit<ToolDefinition<Input, Output>, 'effect'> {
  inject?: Of;
  /** Gets the request locked, once the caller may make this move, and stores the change. */
  run: Handler<z.output<Input>, z.output<NoInfer<Output>>, Services<Of> & { request: Row; party: Party }>;
}

export interface Requests<Row extends StoredRequest, Move extends string> extends RequestKind<Row, Move> {
  /** The roles that can ever decide one. */
  deciders: Permission;
  /** The tool that approves and rejects. */
  decide<Output extends z.ZodObject, Of extends Dependencies = NoDependencies>(
    options: Omit<MoveOptions<Row, typeof decision, Output, Of>, 'name' | 'permission' | 'input'>,
  ): ToolProvider<typeof decision, Output>;
  /** A tool that makes any other move, such as withdrawing. */
  move<Input extends NamesRequest, Output extends z.ZodObject, Of extends Dependencies = NoDependencies>(
    move: Move,
    options: MoveOptions<Row, Input, Output, Of>,
  ): ToolProvider<Input, Output>;
}

/** A kind of request that someone else decides. Its tools share the lock and the checks of `Workflow`. */
export function defineRequests<Row extends StoredRequest, Move extends string>(
  kind: RequestKind<Row, Move>,
): Requests<Row, Move | 'approve' | 'reject'> {
  type AnyMove = Move | 'approve' | 'reject';
  const deciders: Permission = ['manager', 'delegate', kind.admins];
  const what = kind.noun ?? messages.aRequest();

  function moveTool<Input extends NamesRequest, Output extends z.ZodObject, Of extends Dependencies>(
    moveOf: (input: z.output<Input>) => AnyMove,
    { run, inject, ...tool }: MoveOptions<Row, Input, Output, Of>,
  ): ToolProvider<Input, Output> {
    const options: ToolOptions<Input, Output, { workflow: typeof Workflow }> = {
      ...tool,
      effect: 'change',
      inject: { ...inject, workflow: Workflow },
      async run(input, context, services) {
        const locked = await services.workflow.lockFor<Row, AnyMove>(context, kind, moveOf(input), input);
        return run(input, context, { ...(services as Services<Of>), ...locked });
      },
    };
    return defineTool(options);
  }

  return {
    ...kind,
    deciders,
    decide: (options) =>
      moveTool((input) => input.decision, {
        ...options,
        name: kind.decideWith,
        permission: deciders,
        input: decision,
        deeds: { approve: messages.approved({ what }), reject: messages.rejected({ what }) },
      }),
    move: (move, options) => moveTool(() => move, options),
  };
}
