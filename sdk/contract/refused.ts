declare const refusal: unique symbol;

/** A type that nothing satisfies. The compiler prints it, and with it the advice that it carries. */
export interface Refused<Advice extends string> {
  /** No value has this property. */
  readonly [refusal]: Advice;
}

/** Adds nothing to a type but advice, which the compiler prints when a property is missing from that type. */
export interface Advice<Text extends string> {
  /** No value has this property. */
  readonly [refusal]?: Text;
}

/** A type whose advice comes first in the compiler's messages. The look-up keeps an alias's name from hiding it. */
export type Advised<Text extends string, Type> = [Advice<Text> & Type][Type extends unknown ? 0 : never];
