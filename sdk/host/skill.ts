import type { HostScope } from "./context.ts";

/** Instructions that the model loads when it needs them. */
export interface Skill {
  /** In kebab-case. */
  readonly name: string;
  /** What it is for; the model sees this in DSH's catalogue. */
  readonly description: string;
  /** When to load it. */
  readonly whenToUse?: string;
  /** The instructions, in Markdown. */
  readonly content: string;
}

/** Adds a skill to DSH's catalogue. */
export function addSkill(ctx: HostScope, skill: Skill): () => void {
  return ctx.when(
    "skills",
    (skills) => skills.register({ ...skill, content: skill.content.toWellFormed(), source: "runtime" }),
  );
}
