import { useLayoutEffect, useRef } from "preact/hooks";
import type { Question } from "../rows/row";

type Input = HTMLInputElement | HTMLTextAreaElement;

export function QuestionForm({
  question,
  onClose,
}: {
  question: Question;
  onClose: (submitted: boolean) => void;
}) {
  const form = useRef<HTMLFormElement>(null);
  const inputs = useRef<Input[]>([]);
  const closed = useRef(false);
  const { fields } = question;
  const isComment = fields.some(({ multiline }) => multiline);

  const submit = () => question.submit(inputs.current.map(({ value }) => value));
  const close = (submitted: boolean) => {
    if (closed.current) return;
    closed.current = true;
    if (submitted) submit();
    onClose(submitted);
  };

  useLayoutEffect(() => {
    closed.current = false;
    inputs.current = [...(form.current?.querySelectorAll<Input>("input, textarea") ?? [])];
    inputs.current.forEach((input, index) => (input.value = fields[index]?.value ?? ""));
    const [first] = inputs.current;
    first?.focus();
    if (!fields[0]?.typing) first?.select();
    // Words are kept if the marker moves on without Enter. A half-typed number is not a decision.
    return () => (isComment && !closed.current ? submit() : undefined);
  }, [question]);

  const onKeyDown = (event: KeyboardEvent) => {
    const enters =
      event.key === "Enter" &&
      !event.shiftKey &&
      !event.isComposing &&
      !(event.target instanceof HTMLButtonElement);
    if (!enters && event.key !== "Escape") return;
    event.preventDefault();
    event.stopPropagation();
    close(enters);
  };
  const onFocusOut = ({ relatedTarget }: FocusEvent) => {
    if (closed.current || (relatedTarget instanceof Node && form.current?.contains(relatedTarget))) return;
    // A marker who only looks at the code comes back to the same form.
    if (relatedTarget !== null) close(isComment);
    else if (isComment) submit();
  };

  return (
    <footer>
      <form
        ref={form}
        onKeyDown={onKeyDown}
        onFocusOut={onFocusOut}
        onSubmit={(event) => event.preventDefault()}
      >
        {fields.map(({ label, placeholder, multiline }) => (
          <label>
            {label}
            {multiline ? (
              <textarea rows={3} />
            ) : (
              <input type="text" placeholder={placeholder} autocomplete="off" />
            )}
          </label>
        ))}
        <div class="commands">
          <button type="button" class="primary" onClick={() => close(true)}>
            <kbd aria-hidden="true">↵</kbd>Save
          </button>
          <button type="button" class="secondary" onClick={() => close(false)}>
            <kbd aria-hidden="true">Esc</kbd>Cancel
          </button>
        </div>
      </form>
    </footer>
  );
}
