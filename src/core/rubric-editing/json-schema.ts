import { ITEM_KINDS, MERGED_BY_ID } from "../rubric/merge";
import { SCENARIO_TEXT_KEYS, SWITCH_KEYS, SWITCHES, TEXT_KEYS } from "../rubric/read-yaml";
import { RULES } from "../rules/registry";
import { REMOVAL, rootShape, type Shape } from "./shape";

type JsonSchema = Record<string, unknown>;

const SWITCH_WORDS = [...SWITCHES.keys()].flatMap((word) => [
  word,
  word.toUpperCase(),
  word.charAt(0).toUpperCase() + word.slice(1),
]);

const reference = (name: string) => ({ $ref: `#/definitions/${name}` });

/**
 * The schema of a rubric file. The zod schemas describe a rubric after reading and merging,
 * so this adds what those steps allow: null, numbers as text, and partial entries under `extends`.
 */
export function rubricJsonSchema(): JsonSchema {
  const { $defs, properties, ...root } = rootShape("rubric");
  const { rules = {}, ...keys } = properties ?? {};
  const [item = {}] = Object.values($defs ?? {});
  const rubric = (partial: boolean) => {
    const own = mapping({ ...root, properties: keys }, "", partial);
    return {
      ...own,
      $schema: undefined,
      properties: { ...own.properties, rules: reference("ruleSettings") },
    };
  };
  const kinds = ITEM_KINDS.map((kind) => ({
    required: [kind],
    properties: { [kind]: { not: { type: "null" } } },
  }));
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    $comment: "Made from src/core/rubric/schema.ts and the rules by `npm run generate`. Edit it there.",
    title: "Rubricate rubric",
    type: "object",
    if: { required: ["extends"], properties: { extends: { not: { type: "null" } } } },
    then: reference("extendingRubric"),
    else: reference("wholeRubric"),
    definitions: {
      wholeRubric: rubric(false),
      extendingRubric: rubric(true),
      item: { ...mapping(item, "items", false), oneOf: kinds },
      itemChange: mapping(item, "items", true),
      ruleSettings: orNull(ruleSettings(rules)),
      ruleId: { enum: RULES.map(({ id }) => id) },
      switch: { enum: [true, false, ...SWITCH_WORDS] },
    },
  };
}

function ruleSettings(rules: Shape): JsonSchema {
  const settings = Object.entries(rules.properties ?? {}).map(([id, { description, anyOf = [] }]) => {
    const forms = anyOf.map((form) => (form.properties ? mapping(form, id, false) : reference("switch")));
    return [id, orNull({ description, anyOf: forms })] as const;
  });
  return { ...rules, properties: Object.fromEntries(settings) };
}

/** `key` is the one that the value stands under. A `partial` value is laid over an inherited one. */
function written(shape: Shape, key: string, partial: boolean): JsonSchema {
  const { description, anyOf, items } = shape;
  if (shape.$ref) return reference(partial ? "itemChange" : "item");
  if (anyOf) return { ...shape, anyOf: anyOf.map((form) => written(form, key, partial)) };
  if (items) return { ...shape, items: written(items, key, partial && MERGED_BY_ID.has(key)) };
  if (shape.properties) return mapping(shape, key, partial);
  if (shape.additionalProperties) {
    return { ...shape, additionalProperties: written(shape.additionalProperties, "", partial) };
  }
  if (key === "rule" || key === "rules") return { description, anyOf: [reference("ruleId")] };
  if (key === "format") return { description, enum: [shape.const, String(shape.const)] };
  if (SWITCH_KEYS.has(key)) return { description, anyOf: [reference("switch")] };
  const isText = TEXT_KEYS.has(key) || SCENARIO_TEXT_KEYS.has(key);
  return isText ? { ...shape, type: ["string", "number", "boolean"] } : { ...shape };
}

function mapping(shape: Shape, key: string, partial: boolean) {
  const required = shape.required?.filter((name) => !partial || name === "id" || name === "format");
  const all = { ...shape.properties, ...(partial && MERGED_BY_ID.has(key) ? { remove: REMOVAL } : {}) };
  const properties = Object.entries(all).map(([name, value]) => {
    const schema = written(value, name, partial && name !== "rules");
    return [name, required?.includes(name) ? schema : orNull(schema)] as const;
  });
  return {
    ...shape,
    required: required?.length ? required : undefined,
    properties: Object.fromEntries(properties),
  };
}

function orNull({ description, ...schema }: JsonSchema): JsonSchema {
  if (schema.type !== undefined && schema.enum === undefined) {
    return { description, ...schema, type: [schema.type, "null"].flat() };
  }
  const forms: unknown[] = Array.isArray(schema.anyOf) ? schema.anyOf : [schema];
  return { description, anyOf: [...forms, { type: "null" }] };
}
