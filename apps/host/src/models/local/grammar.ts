import type { FieldKind } from '@atrium/contracts';
import type { Schema } from '../portable-schema.js';
import type { ToolSpec } from '../tool-spec.js';

const MOST_CALLS = 3;

const COMMON = String.raw`
words ::= [^{<[\x60 \n] [^{<]*
string ::= "\"" ([^"\\\x00-\x1F] | "\\" ["\\/nt] | "\\u" [0-9a-fA-F]{4})* "\""
integer ::= "-"? ("0" | [1-9] [0-9]{0,14})
number ::= integer ("." [0-9]{1,9})?
boolean ::= "true" | "false"
array ::= "[" (any ("," " "? any)*)? "]"
object ::= "{" (string ":" " "? any ("," " "? string ":" " "? any)*)? "}"
any ::= string | number | boolean | array | object | "null"
month ::= [12] [0-9]{3} "-" ("0" [1-9] | "1" [0-2])
date ::= month "-" ("0" [1-9] | [12] [0-9] | "3" [01])
time ::= ([01] [0-9] | "2" [0-3]) ":" [0-5] [0-9]`;

const TEXT_SHAPES: Partial<Record<FieldKind, string>> = {
  date: 'date',
  dateTime: 'date "T" time',
  time: 'time',
  month: 'month',
  amount: 'number',
  quantity: 'number',
  currency: '[A-Z]{3}',
};

const literal = (text: string): string => JSON.stringify(text);

/** A GBNF grammar for a reply that is either calls which fit the tools' schemas, or words with no call in them. */
export function grammarFor(tools: ToolSpec[], mustCall = false): string {
  const rules: string[] = [];
  const define = (body: string): string => `r${rules.push(`r${rules.length + 1} ::= ${body}`)}`;

  const valueOf = (schema: Schema, kind?: FieldKind): string => {
    const shape = kind && TEXT_SHAPES[kind];
    if (schema.enum) return define(schema.enum.map((word) => literal(JSON.stringify(word))).join(' | '));
    if (schema.anyOf) return define(schema.anyOf.map((option) => valueOf(option)).join(' | '));
    if (schema.properties) return objectOf(schema, {});
    if (shape && schema.type === 'string') return `${literal('"')} ${shape} ${literal('"')}`;
    if (!schema.items) return schema.type ?? 'any';
    const item = valueOf(schema.items);
    return define(`"[" (${item} ("," " "? ${item})*)? "]"`);
  };

  // No argument is forced: a model that had to give one would invent it, where the host would ask the person.
  const objectOf = ({ properties = {} }: Schema, kinds: ToolSpec['kinds']): string => {
    const members = Object.entries(properties).map(
      ([name, property]) => `${literal(`"${name}":`)} " "? ${valueOf(property, kinds[name])}`,
    );
    if (members.length === 0) return '"{}"';
    const member = define(members.join(' | '));
    return define(`"{" (${member} ("," " "? ${member}){0,${members.length - 1}})? "}"`);
  };

  if (tools.length === 0) return `root ::= words${COMMON}`;
  const calls = tools.map(
    ({ name, parameters, kinds }) => `${literal(`${name}", "arguments": `)} ${objectOf(parameters, kinds)}`,
  );
  return [
    `root ::= call ("\\n" call){0,${MOST_CALLS - 1}}${mustCall ? '' : ' | words'}`,
    `call ::= ${literal('{"name": "')} (${calls.join(' | ')}) "}"`,
    ...rules,
    COMMON,
  ].join('\n');
}
