import { useState } from "preact/hooks";
import { attempt } from "./attempt.ts";

/** `handlers` go on a form. `error` is what `submit` last threw, until something in the form is changed. */
export function useSubmit(submit: () => void) {
  const [error, setError] = useState<unknown>();
  const handlers = {
    onSubmit(event: Event) {
      event.preventDefault();
      setError(attempt(submit).error);
    },
    onInput: () => setError(undefined),
  };
  return { error, handlers };
}
