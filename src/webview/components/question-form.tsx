import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Question } from "../rows/row";
import { BankList, useBank } from "./bank-list";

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
  const draftSaved = useRef(false);
  const { fields } = question;
  const isComment = fields.some(({ multiline }) => multiline);
  const [typed, setTyped] = useState(fields[0]?.value ?? "");
  const [chosen, setChosen] = useState(-1);
  const [fault, setFault] = useState<string>();
  const offered = useBank(isComment, typed, question.item);
  const retype = (text: string) => {
    if (inputs.current[0]) inputs.current[0].value = text;
    setTyped(text);
    setChosen(-1);
  };

  const values = () => inputs.current.map(({ value }) => value);
  const submit = () => question.submit(values());
  const close = (submitted: boolean) => {
    if (closed.current) return;
    const found = submitted ? question.faultIn?.(values()) : undefined;
    setFault(found);
    if (found !== undefined) {
      inputs.current[0]?.select();
      return;
    }
    closed.current = true;
    if (submitted) submit();
    else if (draftSaved.current) question.submit(fields.map(({ value }) => value));
    onClose(submitted);
  };

  useLayoutEffect(() => {
    closed.current = false;
    draftSaved.current = false;
    inputs.current = [...(form.current?.querySelectorAll<Input>("input, textarea") ?? [])];
    inputs.current.forEach((input, index) => (input.value = fields[index]?.value ?? ""));
    const [first] = inputs.current;
    first?.focus();
    if (!fields[0]?.typing) first?.select();
    // Words are kept if the marker moves on without Enter. A half-typed number is not a decision.
    return () => (isComment && !closed.current ? submit() : undefined);
  }, [question]);

  const onKeyDown = (event: KeyboardEvent) => {
    const atEnd = inputs.current[0]?.selectionStart === typed.length;
    const step = { ArrowDown: atEnd && offered.length > 0 && 1, ArrowUp: chosen >= 0 && -1 }[event.key];
    if (step) {
      event.preventDefault();
      setChosen((earlier) => Math.min(earlier + step, offered.length - 1));
      return;
    }
    const enters =
      event.key === "Enter" &&
      !event.shiftKey &&
      !event.isComposing &&
      !(event.target instanceof HTMLButtonElement);
    if (!enters && event.key !== "Escape") return;
    event.preventDefault();
    event.stopPropagation();
    const banked = offered[chosen];
    if (enters && banked) retype(banked.text);
    close(enters);
  };
  const onFocusOut = ({ relatedTarget }: FocusEvent) => {
    if (closed.current || (relatedTarget instanceof Node && form.current?.contains(relatedTarget))) return;
    // A marker who only looks at the code comes back to the same form.
    if (relatedTarget !== null) close(isComment);
    else if (isComment) {
      draftSaved.current = true;
      submit();
    }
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
              <textarea
                rows={3}
                aria-controls={offered.length > 0 ? "bank" : undefined}
                aria-activedescendant={offered[chosen] && `bank-${chosen}`}
                onInput={({ currentTarget }) => {
                  setTyped(currentTarget.value);
                  setChosen(-1);
                }}
              />
            ) : (
              <input type="text" placeholder={placeholder} autocomplete="off" />
            )}
          </label>
        ))}
        {fault && (
          <p class="banner error" role="alert">
            {fault}
          </p>
        )}
        <BankList comments={offered} chosen={chosen} onPick={retype} />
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
