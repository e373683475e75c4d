import { type Arguments, argumentsSchema, type ToolInfo } from '@atrium/contracts';
import { useQuery } from '@tanstack/react-query';
import { readTool } from '../tools/requests.js';
import { useTool } from '../tools/use-tools.js';

/**
 * What the record that a form changes holds now, for a tool that takes only the changes. Undefined while it is read.
 * If it cannot be, the form still works, and opens empty.
 */
export function useCurrentValues(tool: ToolInfo, given: Arguments): Arguments | undefined {
  const [name = '', field] =
    Object.entries(tool.fields).find(
      ([key, { kind, readBy }]) => kind === 'record' && readBy && given[key],
    ) ?? [];
  const reader = useTool(field?.readBy);
  const { data } = useQuery({
    queryKey: ['current', reader?.name, given[name]],
    async queryFn() {
      const answer = reader && (await readTool(reader, { [name]: given[name] }).catch(() => undefined));
      return argumentsSchema.safeParse(answer?.data.arguments).data ?? {};
    },
    enabled: reader !== undefined,
    // Read once for each form, since its changes are told from these values.
    staleTime: Infinity,
    gcTime: 0,
  });
  return reader ? data : {};
}
