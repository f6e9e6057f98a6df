declare const refusal: unique symbol;

/** A type that nothing satisfies. The compiler prints it, and with it the advice that it carries. */
export interface Refused<Advice extends string> {
  /** No value has this property. */
  readonly [refusal]: Advice;
}
