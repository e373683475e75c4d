/** The part of JSON Schema that every provider takes. The tool's server still checks its whole schema. */
export interface Schema {
  type?: string;
  description?: string;
  enum?: string[];
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  anyOf?: Schema[];
}

type Node = Record<string, unknown>;

const TYPES = ['string', 'integer', 'number', 'boolean', 'array', 'object'];
/** Anthropic refuses a whole request over one other name. */
const PROPERTY_NAME = /^[\w.-]{1,64}$/;
const DEEPEST = 6;
/** References can make a small schema unfold into a vast one. */
const MOST_NODES = 400;
const LONGEST_DESCRIPTION = 600;

const isNode = (value: unknown): value is Node =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** An object at the root, with no references, no unions there, and no patterns or bounds. */
export function portableSchema(root: Node): Schema {
  let nodes = 0;

  const convert = (node: unknown, depth: number): Schema => {
    if (!isNode(node) || depth > DEEPEST || ++nodes > MOST_NODES) return {};
    const inner = (child: unknown): Schema => convert(child, depth + 1);
    const { anyOf, oneOf, allOf, $ref } = node;
    const parts = [...(typeof $ref === 'string' ? [follow($ref, root)] : []), ...listOf(allOf)].map(inner);
    const typed = Array.isArray(node.type)
      ? node.type.map((type: unknown) => ({ ...node, type }))
      : undefined;
    const options = (typed ?? listOf(anyOf ?? oneOf))
      .filter((option) => !isNode(option) || option.type !== 'null')
      .map(inner);
    const own = typed ? {} : plain(node, inner);
    const isUnion = options.length > 1 && depth > 0 && !own.properties;
    if (isUnion) return { description: own.description, anyOf: options };
    return [...parts, eitherOf(options), own].reduce(both);
  };

  const { properties = {}, required } = convert(root, 0);
  return JSON.parse(JSON.stringify({ type: 'object', properties, required })) as Schema;
}

function plain(node: Node, inner: (child: unknown) => Schema): Schema {
  const values = 'const' in node ? [node.const] : listOf(node.enum).filter((value) => value !== null);
  const words = values.filter((value) => typeof value === 'string');
  // Gemini's enums hold only strings.
  const isEnum = words.length > 0 && words.length === values.length;
  const description = [
    typeof node.description === 'string' ? node.description.slice(0, LONGEST_DESCRIPTION).toWellFormed() : '',
    typeof node.format === 'string' ? `(${node.format})` : '',
    values.length > 0 && !isEnum ? `(one of: ${JSON.stringify(values)})` : '',
  ];
  const entries = Object.entries(isNode(node.properties) ? node.properties : {});
  const properties = entries.filter(([name]) => PROPERTY_NAME.test(name));
  const type = isEnum ? 'string' : TYPES.find((each) => each === (node.type ?? typeof values[0]));
  return {
    type: type ?? (entries.length > 0 ? 'object' : undefined),
    description: description.filter(Boolean).join(' ') || undefined,
    enum: isEnum ? words : undefined,
    properties:
      entries.length > 0
        ? Object.fromEntries(properties.map(([name, child]) => [name, inner(child)]))
        : undefined,
    required: listOf(node.required).filter((name) => typeof name === 'string'),
    items: type === 'array' ? inner(node.items) : undefined,
  };
}

function both(first: Schema, second: Schema): Schema {
  const properties = (first.properties ?? second.properties) && { ...first.properties, ...second.properties };
  const required = [...new Set([...(first.required ?? []), ...(second.required ?? [])])].filter(
    (name) => properties && Object.hasOwn(properties, name),
  );
  return {
    type: second.type ?? first.type,
    description: second.description ?? first.description,
    enum: second.enum ?? first.enum,
    properties,
    required: required.length > 0 ? required : undefined,
    items: second.items ?? first.items,
    anyOf: properties ? undefined : (second.anyOf ?? first.anyOf),
  };
}

/** One object with the properties of all the options, of which it requires those that all require. */
function eitherOf(options: Schema[]): Schema {
  const merged = options.reduce(both, {});
  for (const [name, property] of Object.entries(merged.properties ?? {})) {
    const enums = options.flatMap(({ properties }) => properties?.[name] ?? []).map((each) => each.enum);
    property.enum = enums.every(Boolean) ? [...new Set(enums.flatMap((words) => words ?? []))] : undefined;
  }
  const required = merged.required?.filter((name) => options.every((each) => each.required?.includes(name)));
  return { ...merged, required };
}

/** Only within the schema: a reference to anything else is never fetched. */
function follow(reference: string, root: Node): unknown {
  const [start, ...steps] = reference.split('/');
  if (start !== '#') return undefined;
  return steps.reduce<unknown>(
    (node, step) => (isNode(node) ? node[step.replaceAll('~1', '/').replaceAll('~0', '~')] : undefined),
    root,
  );
}
