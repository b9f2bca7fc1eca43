import type { View } from "../../protocol/view";
import type { Failure, Saving } from "../saving";
import { Icon, IconButton } from "./icon";

/** What the marker typed, so that it can be copied if it cannot be saved. */
function wordsIn({ request: { edit } }: Failure): string[] {
  if (typeof edit === "string") return [];
  return edit
    .map((action) => ("text" in action ? action.text : "reason" in action ? action.reason : ""))
    .filter(Boolean);
}

export function Failures({ saving, view }: { saving: Saving; view: View | undefined }) {
  const retry = (failure: Failure) => {
    const { request, name } = failure;
    const shown =
      view?.kind === "marking" &&
      view.id === request.target.student &&
      view.target.root === request.target.root;
    saving.forget(failure);
    saving.save(shown ? { ...request, target: view.target } : request, name);
  };
  return (
    <div class="failures" role="alert">
      {saving.failures.map((failure) => (
        <div key={failure.ticket} class="banner error">
          <Icon name="error" />
          <p>
            <strong>{failure.name}:</strong> {failure.reason}
            {wordsIn(failure).map((words) => (
              <q>{words}</q>
            ))}
          </p>
          <IconButton icon="refresh" label="Try again" onClick={() => retry(failure)} />
          <IconButton icon="close" label="Put this message away" onClick={() => saving.forget(failure)} />
        </div>
      ))}
    </div>
  );
}
