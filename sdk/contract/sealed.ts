/** Marks a message that DSH or the SDK made. A private member survives neither an object literal nor a spread. */
export declare class Sealed {
  private readonly "Build an injected message with contextMessage(): a wrong id or source damages the stored log": true;
}
