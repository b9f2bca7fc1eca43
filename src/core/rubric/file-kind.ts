/** A rubric, or the markers' file beside one. */
export type DocumentKind = "rubric" | "guide";

export function kindOfFile(path: string): DocumentKind | undefined {
  if (/(^|[./\\])rubric\.yaml$/.test(path)) return "rubric";
  return /(^|[./\\])rubric\.marker\.yaml$/.test(path) ? "guide" : undefined;
}
