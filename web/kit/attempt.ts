/** The result of a call that may refuse its input, or the reason. */
export function attempt<Value>(call: () => Value): { value?: Value; error?: unknown } {
  try {
    return { value: call() };
  } catch (error) {
    return { error };
  }
}
