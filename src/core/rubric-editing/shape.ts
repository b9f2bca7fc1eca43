import * as z from "zod";
import { markerGuideSchema } from "../rubric/marker-guide";
import { removal, rubricSchema, ruleMessage } from "../rubric/schema";
import { RULES } from "../rules/registry";
import type { DocumentKind } from "../rubric/file-kind";
import type { Steps } from "./words";

/** What may be written somewhere: the part of JSON Schema that our zod schemas come to. */
export interface Shape {
  readonly type?: string | readonly string[];
  readonly description?: string;
  readonly default?: unknown;
  readonly const?: string | number;
  readonly enum?: readonly string[];
  readonly properties?: Readonly<Record<string, Shape>>;
  readonly additionalProperties?: Shape | false;
  readonly required?: readonly string[];
  readonly items?: Shape;
  readonly anyOf?: readonly Shape[];
  readonly $ref?: string;
  readonly $defs?: Readonly<Record<string, Shape>>;
}

const shapeOf = (schema: z.ZodType) => z.toJSONSchema(schema, { io: "input" }) as Shape;

function rubricWithRules(): z.ZodType {
  const settings = RULES.map(({ id, title, options }) => {
    const setting = z.union([z.boolean(), options.safeExtend({ message: ruleMessage })]);
    return [id, setting.optional().describe(title)] as const;
  });
  const rules = z.strictObject(Object.fromEntries(settings)).optional();
  return rubricSchema.extend({ rules: rules.describe(rubricSchema.shape.rules.description ?? "") });
}

const roots: Partial<Record<DocumentKind, Shape>> = {};

export function rootShape(kind: DocumentKind): Shape {
  return (roots[kind] ??= shapeOf(kind === "guide" ? markerGuideSchema : rubricWithRules()));
}

export const REMOVAL: Shape = { type: "boolean", description: removal.description };

/** Each form that the value at `path` may take. */
export function formsAt(kind: DocumentKind, path: Steps): Shape[] {
  const root = rootShape(kind);
  const formsOf = (shape: Shape | undefined): Shape[] => {
    if (shape?.$ref) return formsOf(root.$defs?.[shape.$ref.replace("#/$defs/", "")]);
    return shape ? (shape.anyOf?.flatMap(formsOf) ?? [shape]) : [];
  };
  const inside = (form: Shape, step: Steps[number]) =>
    formsOf(typeof step === "number" ? form.items : (keysOf([form]).get(step) ?? valueOfAnyKey(form)));
  return path.reduce((forms, step) => forms.flatMap((form) => inside(form, step)), [root]);
}

function valueOfAnyKey({ additionalProperties }: Shape): Shape | undefined {
  return additionalProperties === false ? undefined : additionalProperties;
}

export function keysOf(forms: readonly Shape[]): Map<string, Shape> {
  return new Map(forms.flatMap(({ properties }) => Object.entries(properties ?? {})));
}

/** The values of a closed list. */
export function choicesOf(forms: readonly Shape[]): string[] {
  const choices = forms.flatMap((form): readonly unknown[] => {
    if (form.type === "boolean") return ["true", "false"];
    return form.const === undefined ? (form.enum ?? []) : [form.const];
  });
  return [...new Set(choices.map(String))];
}

/** The key of the list that `path` is an entry of. */
export function listAround(path: Steps): string {
  // The items of a scenario are only ids, with none of the keys or snippets of an item.
  if (path[0] === "scenarios" && path[2] === "items" && path.length === 4) return "item ids";
  return typeof path.at(-1) === "number" ? String(path.at(-2)) : "";
}

/** The last key on a path, whether its value is a list or stands alone. */
export function lastKey(path: Steps): string {
  return path.findLast((step) => typeof step === "string") ?? "";
}
