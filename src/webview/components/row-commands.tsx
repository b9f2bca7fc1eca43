import type { Cursor } from "../cursor";
import { runCommand } from "../keyboard";

/** What the cursor's row means and what can be done to it, with the key for each. */
export function RowCommands({ cursor }: { cursor: Cursor }) {
  const { detail, advice, commands = [] } = cursor.line?.row ?? {};
  const labelled = commands.filter(({ label }) => label);
  if (!detail && labelled.length === 0) return null;
  return (
    <footer>
      {advice && <p class="advice">{advice}</p>}
      {detail && <p class="detail">{detail}</p>}
      <div class="commands" role="group" aria-label="Commands for the selected row">
        {labelled.map((command) => {
          const [key] = command.keys;
          return (
            <button
              type="button"
              class="secondary"
              aria-keyshortcuts={key}
              onClick={() => runCommand(command, key ?? "", cursor)}
            >
              {key !== undefined && <kbd aria-hidden="true">{command.hint ?? keyName(key)}</kbd>}
              {command.label}
            </button>
          );
        })}
      </div>
    </footer>
  );
}

function keyName(key: string): string {
  return key === "Enter" ? "↵" : key.replace(/^[A-Z]$/, "⇧$&");
}
