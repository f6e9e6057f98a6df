/** Mouse, pen and fingers. Positions are on screen; see `view.ts`. */
import { axes, type Point } from "../shapes/geometry.ts";
import { begin, cancel, drag, finish, type Modifiers } from "./gestures.ts";
import { type Contact, type Editor, type Input, isLocked, type Tool } from "./state.ts";
import { pin, toWorld } from "./view.ts";

function spread({ ratio }: Editor, [a, b]: readonly Contact[]): { middle: Point; distance: number } {
  const [sx, sy] = axes(ratio);
  return {
    middle: [(a.at[0] + b.at[0]) / 2, (a.at[1] + b.at[1]) / 2],
    distance: Math.hypot((a.at[0] - b.at[0]) * sx, (a.at[1] - b.at[1]) * sy) || 1e-3,
  };
}

/** `tool` overrides the current one, for the middle button and a pen's eraser end. */
export const press = (contact: Contact, modifiers: Modifiers = {}, tool?: Tool): Input => (editor) => {
  const [first, second] = editor.contacts;
  if (contact.touch && first) {
    // A finger beside a pen or a mouse is a resting palm.
    if (!first.touch || second) return editor;
    const contacts = [first, contact];
    const { middle, distance } = spread(editor, contacts);
    const gesture = {
      kind: "pinch",
      held: toWorld(editor.view, middle),
      zoomPerSpread: editor.view.zoom / distance,
    } as const;
    return { ...editor, contacts, gesture };
  }
  const start = begin(isLocked(editor) ? "pan" : tool ?? editor.tools.tool, toWorld(editor.view, contact.at), {
    ...modifiers,
    touch: contact.touch,
  });
  return start({ ...editor, contacts: [contact], cursor: undefined, gesture: undefined });
};

export const move = (id: number, at: Point, modifiers: Modifiers = {}): Input => (editor) => {
  if (!editor.contacts.some((contact) => contact.id === id)) return editor;
  const contacts = editor.contacts.map((contact) => contact.id === id ? { ...contact, at } : contact);
  const { gesture, view } = editor;
  if (gesture?.kind === "pan") return { ...editor, contacts, view: pin(gesture.held, at, view.zoom) };
  if (gesture?.kind !== "pinch") return drag(toWorld(view, at), modifiers)({ ...editor, contacts });
  const { middle, distance } = spread(editor, contacts);
  return { ...editor, contacts, view: pin(gesture.held, middle, gesture.zoomPerSpread * distance) };
};

const lift = (id: number, end: Input): Input => (editor) => {
  const contacts = editor.contacts.filter((contact) => contact.id !== id);
  return contacts.length === editor.contacts.length ? editor : end({ ...editor, contacts });
};

export const release = (id: number): Input => lift(id, finish);

/** The browser took the pointer away, so what it was drawing is not what the user meant. */
export const abandon = (id: number): Input => lift(id, cancel);
