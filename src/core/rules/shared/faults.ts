import type { Variable } from "../../python/scopes/model";

/**
 * The `fault` key for one mistake that several rules see: a variable set up as a constant and then changed.
 * Other faults of the same variable, such as a vague name, are separate mistakes and take no key.
 */
export function bindingFault({ name, bindings }: Variable): string {
  return `binding ${name} at ${bindings[0].node.start}`;
}
